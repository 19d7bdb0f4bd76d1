//! Leptos elements, built through one concrete type.
//!
//! `view!` makes a type for each tag, attribute and closure, and the code for all of them would not
//! fit the page's budget. Here every element takes the same few paths.

use std::sync::Arc;

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev::{self, Event};
use leptos::prelude::*;
use leptos::tachys::html::element::inner_html;
use leptos::tachys::html::property::prop;
use leptos::{html, svg};
use wasm_bindgen::JsCast;

/// A value that is worked out afresh whenever a signal that it reads changes.
pub type Live<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A closure that can become a [`Live`] value.
pub trait Source<T>: Fn() -> T + Send + Sync + 'static {}

impl<T, F: Fn() -> T + Send + Sync + 'static> Source<T> for F {}

fn in_effect<T>(value: &Live<T>) -> T {
    super::changes::unsubscribe_on_cleanup();
    value()
}

/// Boxed, so that it is cheap to pass along a chain of calls.
pub struct Element(Box<Parts>);

struct Parts {
    tag: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

/// A finished part of the page. Boxed for the same reason.
pub struct Part(Box<AnyView>);

pub fn el(tag: &'static str) -> Element {
    Element(Box::new(Parts { tag, attributes: Vec::new(), children: Vec::new() }))
}

pub fn text(text: &str) -> Part {
    Part::of(text.to_owned())
}

impl Part {
    pub fn of(view: impl IntoAny) -> Self {
        Self(Box::new(view.into_any()))
    }

    pub fn nothing() -> Self {
        Self::all(Vec::new())
    }

    /// Side by side, with no element around them.
    pub fn all(parts: Vec<Self>) -> Self {
        Self::of(parts.into_iter().map(Self::into_view).collect::<Vec<_>>())
    }

    pub fn into_view(self) -> AnyView {
        *self.0
    }

    pub(super) fn live(draw: Live<Self>) -> Self {
        Self::of(move || in_effect(&draw).into_view())
    }
}

impl Default for Part {
    fn default() -> Self {
        Self::nothing()
    }
}

impl FromIterator<Self> for Part {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self::all(parts.into_iter().collect())
    }
}

impl Element {
    fn with(mut self, attribute: impl IntoAnyAttribute) -> Self {
        self.0.attributes.push(attribute.into_any_attr());
        self
    }

    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.with(custom_attribute(name, value.to_owned()))
    }

    pub fn attr_if(self, wanted: bool, name: &'static str, value: &str) -> Self {
        if wanted { self.attr(name, value) } else { self }
    }

    pub fn attrs(self, attributes: &[(&'static str, &str)]) -> Self {
        attributes.iter().fold(self, |element, (name, value)| element.attr(name, value))
    }

    pub fn class(self, class: &str) -> Self {
        self.attr("class", class)
    }

    /// An attribute that is left out while it is `None`.
    pub fn live(self, name: &'static str, value: impl Source<Option<String>>) -> Self {
        self.boxed_live(name, Arc::new(value))
    }

    /// An attribute that has `value` while `is_on`, and is otherwise left out.
    pub fn flag(self, name: &'static str, value: &'static str, is_on: Live<bool>) -> Self {
        self.live(name, move || is_on().then(|| value.to_owned()))
    }

    fn boxed_live(self, name: &'static str, value: Live<Option<String>>) -> Self {
        self.with(custom_attribute(name, move || in_effect(&value)))
    }

    /// A property such as `value` or `checked`. For a flag, empty text is false.
    pub fn property(self, name: &'static str, value: Live<String>) -> Self {
        self.with(prop(name, move || in_effect(&value)))
    }

    /// `markup` is the page's own, and never holds a user's text.
    pub fn markup(self, markup: &'static str) -> Self {
        self.with(inner_html(markup))
    }

    pub fn on<E: JsCast>(self, event: &'static str, handler: impl Fn(E) + 'static) -> Self {
        self.boxed_on(event, Box::new(move |event| handler(event.unchecked_into())))
    }

    fn boxed_on(self, event: &'static str, handler: Box<dyn FnMut(Event)>) -> Self {
        self.with(ev::on(ev::Custom::<Event>::new(event), handler))
    }

    pub fn child(mut self, part: Part) -> Self {
        self.0.children.push(part.into_view());
        self
    }

    pub fn done(self) -> Part {
        let Parts { tag, attributes, children } = *self.0;
        match tag {
            "svg" => Part::of(svg::svg().child(children).add_any_attr(attributes)),
            "path" => Part::of(svg::path().child(children).add_any_attr(attributes)),
            "text" => Part::of(svg::text().child(children).add_any_attr(attributes)),
            _ => Part::of(html::custom(tag).child(children).add_any_attr(attributes)),
        }
    }

    pub fn holding(self, parts: Vec<Part>) -> Part {
        parts.into_iter().fold(self, Self::child).done()
    }

    pub fn text(self, words: &str) -> Part {
        self.child(text(words)).done()
    }

    pub fn live_text(self, words: impl Source<String>) -> Part {
        self.boxed_text(Arc::new(words))
    }

    pub(super) fn boxed_text(self, words: Live<String>) -> Part {
        self.child(Part::live(Arc::new(move || Part::of(words())))).done()
    }
}
