//! Pips: a dice roller and odds calculator in one static page.

mod app;
mod attack;
mod browser;
mod compare;
mod embed;
mod format;
mod link;
mod page;
mod roller;
mod share;
mod store;
mod target;
mod widgets;

fn main() {
    leptos::mount::mount_to_body(|| app::app().into_view());
}

#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
