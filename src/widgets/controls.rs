//! Buttons and switches.
//!
//! Each takes its closures by type and at once boxes them, so that there is one copy of its markup.

use std::rc::Rc;
use std::sync::Arc;

use leptos::ev::Event;
use leptos::prelude::*;

use super::{Element, Live, Part, Source, el, text};

pub fn button(label: &str, class: &str, action: impl Fn() + 'static) -> Part {
    bare_button(class, Box::new(action)).text(label)
}

/// A button whose content does not say by itself what it does.
pub fn labelled_button(content: Part, label: &str, class: &str, action: impl Fn() + 'static) -> Part {
    bare_button(class, Box::new(action)).attr("aria-label", label).child(content).done()
}

/// A button that stays pressed.
pub fn toggle(class: &str, is_pressed: Live<bool>, action: Box<dyn Fn()>) -> Element {
    bare_button(class, action)
        .live("aria-pressed", move || Some(if is_pressed() { "true" } else { "false" }.to_owned()))
}

fn bare_button(class: &str, action: Box<dyn Fn()>) -> Element {
    el("button").attr("type", "button").class(class).on("click", move |_: Event| action())
}

/// `key` is its name and value in a link, if it has them.
pub fn checkbox(
    label: &str,
    key: Option<(&str, &str)>,
    is_on: impl Source<bool>,
    switch: impl Fn(bool) + 'static,
) -> Part {
    fn any(label: &str, key: Option<(&str, &str)>, is_on: Live<bool>, switch: Box<dyn Fn(bool)>) -> Part {
        let (name, value) = key.unwrap_or(("", "on"));
        let input = el("input")
            .attrs(&[("type", "checkbox"), ("name", name), ("value", value)])
            .property("checked", Arc::new(move || if is_on() { "on" } else { "" }.to_owned()))
            .on("change", move |change| switch(event_target_checked(&change)));
        el("label").class("check").holding(vec![input.done(), text(label)])
    }
    any(label, key, Arc::new(is_on), Box::new(switch))
}

/// A row of buttons, of which one is pressed.
pub fn choices(label: &str, names: &[&str], chosen: impl Source<usize>, choose: impl Fn(usize) + 'static) -> Part {
    fn any(label: &str, names: &[&str], chosen: Live<usize>, choose: Rc<dyn Fn(usize)>) -> Part {
        let choice = |(place, name): (usize, &&str)| {
            let (chosen, choose) = (chosen.clone(), choose.clone());
            toggle("", Arc::new(move || chosen() == place), Box::new(move || choose(place))).text(name)
        };
        el("div")
            .attrs(&[("class", "choices"), ("role", "group"), ("aria-label", label)])
            .holding(names.iter().enumerate().map(choice).collect())
    }
    any(label, names, Arc::new(chosen), Rc::new(choose))
}
