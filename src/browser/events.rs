//! Events from the window, and the few things that are read from or done to elements.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, HtmlDialogElement, HtmlElement, MouseEvent};

/// Listens for as long as the page lives, ahead of any element's own handler.
pub fn on_window(event: &str, handler: impl FnMut() + 'static) {
    let handler = Closure::wrap(Box::new(handler) as Box<dyn FnMut()>).into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

/// How far across its element the pointer is, from 0 to 1.
pub fn share_across(event: &MouseEvent) -> Option<f64> {
    let bounds = event.current_target()?.unchecked_into::<Element>().get_bounding_client_rect();
    Some((f64::from(event.client_x()) - bounds.left()) / bounds.width())
}

/// Whether a click on a link should stay in this tab, in which case the page will handle it.
pub fn take_plain_click(event: &MouseEvent) -> bool {
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
    if is_plain {
        event.prevent_default();
    }
    is_plain
}

pub fn is_open(toggle: &Event) -> bool {
    toggle.target().is_some_and(|target| target.unchecked_into::<Element>().has_attribute("open"))
}

pub(super) fn by_id<T: JsCast>(id: &str) -> Option<T> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn show_dialog(id: &str, shown: bool) {
    match by_id::<HtmlDialogElement>(id) {
        Some(dialog) if shown => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    }
}

/// Keeps a keyboard user's place when the control that they used has moved or gone.
pub fn focus_once_drawn(id: String) {
    super::time::after(0, move || drop(by_id::<HtmlElement>(&id).map(|element| element.focus())));
}

/// Brings the top of the page into view, without moving any page that frames it.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Sets an attribute of the root element, for the styles to read.
pub fn mark_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}
