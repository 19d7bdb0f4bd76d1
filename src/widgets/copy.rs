//! Copy buttons, which say "Copied" only if it was.

use std::sync::Arc;

use super::field::unique_id;
use super::{Live, Part, Source, State, button, el, labelled_button};
use crate::browser::{clipboard, time};

const BY_HAND: &str = "Could not copy. The text is selected, for you to copy.";

pub fn copy_button(label: &str, text: impl Source<String>) -> Part {
    copier(label, false, Arc::new(text))
}

/// A small button beside the result that it copies.
pub fn copy_icon(what: &str, text: impl Source<String>) -> Part {
    copier(what, true, Arc::new(text))
}

fn copier(label: &str, is_icon: bool, text: Live<String>) -> Part {
    let status = State::new(String::new());
    let area_id = unique_id();
    let id = area_id.clone();
    let action = move || time::spawn(copy(text(), id.clone(), status));
    let control = if is_icon {
        let icon = el("svg")
            .attrs(&[("viewBox", "0 0 16 16"), ("aria-hidden", "true")])
            .child(el("path").attr("d", "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8").done());
        labelled_button(icon.done(), &format!("Copy {}", label.to_ascii_lowercase()), "icon", action)
    } else {
        button(label, "", action)
    };
    let put_away = move |blur| {
        clipboard::hide_area(&blur);
        status.set(String::new());
    };
    let area =
        el("textarea").attrs(&[("id", &area_id), ("aria-label", "Text to copy"), ("readonly", ""), ("hidden", "")]);
    let said =
        vec![el("span").attr("role", "status").live_text(move || status.get()), area.on("blur", put_away).done()];
    el("span").class("copier").holding(vec![control, el("span").class("said").holding(said)])
}

async fn copy(text: String, area_id: String, status: State<String>) {
    const SHOWN_MS: i32 = 2_000;
    let said = if text.is_empty() {
        "Nothing to copy yet"
    } else if clipboard::copy(&text, &area_id).await {
        "Copied"
    } else {
        BY_HAND
    };
    status.set(said.to_owned());
    if said != BY_HAND {
        time::sleep(SHOWN_MS).await;
        status.set(String::new());
    }
}
