//! Copy buttons, which say "Copied" only if it was.

use leptos::prelude::*;

use super::field::unique_id;
use super::{button, labelled_button};
use crate::browser::{clipboard, time};

const BY_HAND: &str = "Could not copy. The text is selected, for you to copy.";

pub fn copy_button(label: &'static str, text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    copier(label, false, Signal::derive(text))
}

/// A small button beside the result that it copies.
pub fn copy_icon(what: &'static str, text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    copier(what, true, Signal::derive(text))
}

fn copier(label: &'static str, is_icon: bool, text: Signal<String>) -> AnyView {
    let status = RwSignal::new(String::new());
    let area_id = unique_id();
    let id = area_id.clone();
    let action = move || time::spawn(copy(text.get_untracked(), id.clone(), status));
    let control = if is_icon {
        let icon =
            view! { <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M5.5 5.5h8v8h-8zM2.5 10.5v-8h8" /></svg> };
        labelled_button(icon.into_any(), format!("Copy {}", label.to_ascii_lowercase()), "icon", action)
    } else {
        button(label, "", action)
    };
    let put_away = move |blur| {
        clipboard::hide_area(&blur);
        status.try_set(String::new());
    };
    view! {
        <span class="copier">
            {control}
            <span class="said">
                <span role="status">{move || status.get()}</span>
                <textarea id=area_id aria-label="Text to copy" readonly hidden on:blur=put_away></textarea>
            </span>
        </span>
    }
    .into_any()
}

async fn copy(text: String, area_id: String, status: RwSignal<String>) {
    const SHOWN_MS: i32 = 2_000;
    let said = if text.is_empty() {
        "Nothing to copy yet"
    } else if clipboard::copy(&text, &area_id).await {
        "Copied"
    } else {
        BY_HAND
    };
    status.try_set(said.to_owned());
    if said != BY_HAND {
        time::sleep(SHOWN_MS).await;
        status.try_set(String::new());
    }
}
