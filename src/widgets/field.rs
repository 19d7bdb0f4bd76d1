//! A labelled input with its hint and its error.

use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use leptos::ev::{Event, KeyboardEvent};
use leptos::prelude::*;

use super::{Live, Part, Source, State, block, el, follow};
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
    value: Live<String>,
    /// Empty while the value is fine.
    error: Live<String>,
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
    pub fn new(label: &str, name: &'static str, value: impl Source<String>, edit: impl Fn(String) + 'static) -> Self {
        Self::boxed(label, name, Arc::new(value), Rc::new(edit))
    }

    /// A field whose text is kept for its own sake.
    pub fn bound(label: &str, name: &'static str, text: State<String>) -> Self {
        Self::new(label, name, move || text.get(), move |typed| text.set(typed))
    }

    fn boxed(label: &str, name: &'static str, value: Live<String>, edit: Rc<dyn Fn(String)>) -> Self {
        let (control, nothing) = (Control::Line { keyboard: "text" }, Rc::new(|| ()));
        let error = Arc::new(String::new);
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

    pub fn error(self, error: impl Source<String>) -> Self {
        Self { error: Arc::new(error), ..self }
    }

    /// When a choice is made, or changed text is left.
    pub fn on_commit(self, commit: impl Fn() + 'static) -> Self {
        Self { commit: Rc::new(commit), ..self }
    }

    /// A sandboxed frame never submits a form, so Enter is watched for instead.
    pub fn on_enter(self, enter: impl Fn() + 'static) -> Self {
        Self { enter: Rc::new(enter), ..self }
    }

    pub fn view(self) -> Part {
        let Self { label, name, control, hint, class, value, error, edit, commit, enter } = self;
        let id = unique_id();
        let (hint_id, error_id) = (format!("{id}-hint"), format!("{id}-error"));
        // Laying out a pasted megabyte would stall the page, and every limit is far below this.
        let shown = |value: Live<String>| Arc::new(move || shortened(&value(), 30_000));
        let press = move |key: KeyboardEvent| {
            if key.key() == "Enter" && !key.is_composing() && !key.repeat() {
                enter();
            }
        };
        let (typed, has_error) = (edit.clone(), error.clone());
        let control = match control {
            Control::Line { keyboard } => el("input")
                .attrs(&[("type", "text"), ("inputmode", keyboard), ("autocomplete", "off"), ("autocapitalize", "off")])
                .property("value", shown(value))
                .on("keydown", press),
            Control::Lines => el("textarea").attr("rows", "4").property("value", shown(value)),
            // Not every way of choosing sends an input event first.
            Control::Menu(options) => el("select")
                .child(menu_options(options, value))
                .on("change", move |change: Event| edit(event_target_value(&change))),
        };
        let control = control
            .attrs(&[
                ("id", &id),
                ("name", name),
                ("spellcheck", "false"),
                ("aria-describedby", &format!("{error_id} {hint_id}")),
            ])
            .flag("aria-invalid", "true", Arc::new(move || !has_error().is_empty()))
            .on("input", move |input: Event| typed(event_target_value(&input)))
            .on("change", move |_: Event| commit());
        block(
            &format!("field {class}"),
            vec![
                el("label").attr("for", &id).text(&label),
                control.done(),
                el("p").class("error").attr("id", &error_id).boxed_text(error),
                el("p").class("hint").attr("id", &hint_id).text(hint),
            ],
        )
    }
}

/// A value from a link that is none of the options is shown as one more, so that it is not lost.
fn menu_options(options: Vec<(&'static str, &'static str)>, value: Live<String>) -> Part {
    let chosen = value.clone();
    let option = move |key: &str, label: &str| {
        let (own, chosen) = (key.to_owned(), chosen.clone());
        el("option")
            .attr("value", key)
            .property("selected", Arc::new(move || if chosen() == own { "on" } else { "" }.to_owned()))
            .text(label)
    };
    let known: Part = options.iter().map(|(key, label)| option(key, label)).collect();
    let unknown = move || Some(value()).filter(|value| options.iter().all(|(key, _)| key != value));
    Part::all(vec![
        known,
        follow(unknown, move |unknown| {
            unknown.as_ref().map(|key| option(key, &shortened(key, 20))).unwrap_or_default()
        }),
    ])
}
