//! `localStorage`, where there is any.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

use crate::store::{Shelf, Trouble};

pub struct Local;

/// gloo-storage throws where storage is blocked, so the window is asked first.
fn storage() -> Result<web_sys::Storage, Trouble> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(Trouble::Blocked)
}

impl Shelf for Local {
    fn read(&self, key: &str) -> Result<Option<String>, Trouble> {
        storage()?.get_item(key).map_err(|_| Trouble::Blocked)
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Trouble> {
        storage()?.set_item(key, text).map_err(|_| Trouble::Full)
    }
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests {
    use super::*;

    #[wasm_bindgen_test::wasm_bindgen_test]
    fn text_is_kept_and_a_full_store_is_reported() {
        Local.write("test", "⚅").unwrap();
        assert_eq!(Local.write("test", &"x".repeat(12_000_000)), Err(Trouble::Full));
        assert_eq!(Local.read("test"), Ok(Some("⚅".to_owned())));
        assert_eq!(Local.read("never written"), Ok(None));
    }
}
