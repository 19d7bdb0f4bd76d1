//! A labelled input with its hint and its error.

use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use crate::format::shortened;

enum Control {
    Line {
        keyboard: &'static str,
    },
    Lines,
    /// Each value with its label.
    Menu(Vec<(&'static str, &'static str)>),
}

pub struct Field {
    label: String,
    name: &'static str,
    control: Control,
    hint: &'static str,
    class: &'static str,
    value: Signal<String>,
    /// Empty while the value is fine.
    error: Signal<String>,
    edit: Rc<dyn Fn(String)>,
    commit: Rc<dyn Fn()>,
    enter: Rc<dyn Fn()>,
}

pub fn unique_id() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    format!("id{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

impl Field {
    /// `edit` is told of every keystroke.
    pub fn new(
        label: &str,
        name: &'static str,
        value: impl Fn() -> String + Send + Sync + 'static,
        edit: impl Fn(String) + 'static,
    ) -> Self {
        Self::boxed(label, name, Signal::derive(value), Rc::new(edit))
    }

    /// A field whose text is kept for its own sake.
    pub fn bound(label: &str, name: &'static str, text: RwSignal<String>) -> Self {
        Self::new(label, name, move || text.get(), move |typed| text.set(typed))
    }

    fn boxed(label: &str, name: &'static str, value: Signal<String>, edit: Rc<dyn Fn(String)>) -> Self {
        let (control, nothing) = (Control::Line { keyboard: "text" }, Rc::new(|| ()));
        let error = Signal::derive(String::new);
        Self {
            label: label.to_owned(),
            name,
            control,
            hint: "",
            class: "",
            value,
            error,
            edit,
            commit: nothing.clone(),
            enter: nothing,
        }
    }

    /// Asks a phone for its digit keys, which have no minus.
    pub fn digits(self) -> Self {
        Self { control: Control::Line { keyboard: "numeric" }, ..self }
    }

    pub fn lines(self) -> Self {
        Self { control: Control::Lines, ..self }
    }

    pub fn menu(self, options: &[(&'static str, &'static str)]) -> Self {
        Self { control: Control::Menu(options.to_vec()), ..self }
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn error(self, error: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self { error: Signal::derive(error), ..self }
    }

    /// When a choice is made, or changed text is left.
    pub fn on_commit(self, commit: impl Fn() + 'static) -> Self {
        Self { commit: Rc::new(commit), ..self }
    }

    /// A sandboxed frame never submits a form, so Enter is watched for instead.
    pub fn on_enter(self, enter: impl Fn() + 'static) -> Self {
        Self { enter: Rc::new(enter), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, name, control, hint, class, value, error, edit, commit, enter } = self;
        let id = unique_id();
        let (hint_id, error_id) = (format!("{id}-hint"), format!("{id}-error"));
        let described_by = format!("{error_id} {hint_id}");
        let is_invalid = move || error.with(|error| (!error.is_empty()).then_some("true"));
        // Laying out a pasted megabyte would stall the page, and every limit is far below this.
        let shown = move || value.with(|value| shortened(value, 60_000));

        let control = match control {
            Control::Line { keyboard } => view! {
                <input
                    type="text" id=id.clone() name=name inputmode=keyboard
                    autocomplete="off" autocapitalize="off" spellcheck="false"
                    aria-invalid=is_invalid aria-describedby=described_by prop:value=shown
                    on:input=move |input| edit(event_target_value(&input))
                    on:change=move |_| commit()
                    on:keydown=move |key: KeyboardEvent| if key.key() == "Enter" && !key.is_composing() && !key.repeat() { enter() }
                />
            }
            .into_any(),
            Control::Lines => view! {
                <textarea
                    id=id.clone() name=name rows="4" spellcheck="false"
                    aria-invalid=is_invalid aria-describedby=described_by prop:value=shown
                    on:input=move |input| edit(event_target_value(&input))
                ></textarea>
            }
            .into_any(),
            Control::Menu(options) => view! {
                <select
                    id=id.clone() name=name aria-invalid=is_invalid aria-describedby=described_by
                    on:change=move |change| {
                        edit(event_target_value(&change));
                        commit();
                    }
                >
                    {menu_options(options, value)}
                </select>
            }
            .into_any(),
        };
        view! {
            <div class=format!("field {class}")>
                <label for=id>{label}</label>
                {control}
                <p class="error" id=error_id>{move || error.get()}</p>
                <p class="hint" id=hint_id>{hint}</p>
            </div>
        }
        .into_any()
    }
}

/// A value from a link that is none of the options is shown as one more, so that it is not lost.
fn menu_options(options: Vec<(&'static str, &'static str)>, value: Signal<String>) -> Vec<AnyView> {
    let option = move |key: String, label: String| {
        let own = key.clone();
        view! { <option value=key prop:selected=move || value.with(|value| *value == own)>{label}</option> }.into_any()
    };
    let mut views: Vec<AnyView> =
        options.iter().map(|&(key, label)| option(key.to_owned(), label.to_owned())).collect();
    let unknown = move || Some(value.get()).filter(|value| options.iter().all(|(key, _)| key != value));
    views.push(super::follow(unknown, move |unknown| {
        unknown.as_ref().map(|key| option(key.clone(), shortened(key, 20))).into_any()
    }));
    views
}
