//! Buttons and switches.
//!
//! Each takes its closures by type and at once boxes them, so that there is one copy of its markup.

use std::rc::Rc;

use leptos::prelude::*;

use super::text;

pub fn button(label: impl Into<String>, class: &'static str, action: impl Fn() + 'static) -> AnyView {
    any_button(text(label), None, class, Box::new(action))
}

/// A button whose content does not say by itself what it does.
pub fn labelled_button(content: AnyView, label: String, class: &'static str, action: impl Fn() + 'static) -> AnyView {
    any_button(content, Some(label), class, Box::new(action))
}

fn any_button(content: AnyView, label: Option<String>, class: &'static str, action: Box<dyn Fn()>) -> AnyView {
    view! { <button type="button" class=class aria-label=label on:click=move |_| action()>{content}</button> }
        .into_any()
}

/// `key` is its name and value in a link, if it has them.
pub fn checkbox(
    label: &'static str,
    key: Option<(&'static str, &'static str)>,
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    switch: impl Fn(bool) + 'static,
) -> AnyView {
    fn any(
        label: &'static str,
        key: Option<(&'static str, &'static str)>,
        is_on: Signal<bool>,
        switch: Box<dyn Fn(bool)>,
    ) -> AnyView {
        let (name, value) = key.unzip();
        view! {
            <label class="check">
                <input type="checkbox" name=name value=value prop:checked=move || is_on.get() on:change=move |change| switch(event_target_checked(&change)) />
                {label}
            </label>
        }
        .into_any()
    }
    any(label, key, Signal::derive(is_on), Box::new(switch))
}

/// A row of buttons, of which one is pressed.
pub fn choices(
    label: &'static str,
    names: Vec<String>,
    chosen: impl Fn() -> usize + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    fn any(label: &'static str, names: Vec<String>, chosen: Signal<usize>, choose: Rc<dyn Fn(usize)>) -> AnyView {
        let choice = |(place, name): (usize, String)| {
            let choose = choose.clone();
            view! { <button type="button" aria-pressed=move || (chosen.get() == place).to_string() on:click=move |_| choose(place)>{name}</button> }.into_any()
        };
        view! { <div class="choices" role="group" aria-label=label>{names.into_iter().enumerate().map(choice).collect::<Vec<AnyView>>()}</div> }.into_any()
    }
    any(label, names, Signal::derive(chosen), Rc::new(choose))
}
