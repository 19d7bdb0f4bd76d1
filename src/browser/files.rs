//! Files that are downloaded, and files that the user picks.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Event, File, HtmlElement, HtmlInputElement, Url};

/// A file that is built piece by piece, outside the memory of the wasm, which never shrinks.
#[derive(Default)]
pub struct Download(Array);

impl Download {
    pub fn of(text: &str) -> Self {
        let download = Self::default();
        download.push(text);
        download
    }

    pub fn push(&self, text: &str) {
        self.0.push(&text.into());
    }

    pub fn save(self, name: &str) {
        const LONG_ENOUGH_TO_START_MS: i32 = 60_000;
        let options = BlobPropertyBag::new();
        options.set_type(if name.ends_with(".csv") { "text/csv" } else { "application/json" });
        let blob = Blob::new_with_str_sequence_and_options(&self.0, &options);
        let (Ok(url), Ok(link)) =
            (blob.and_then(|blob| Url::create_object_url_with_blob(&blob)), document().create_element("a"))
        else {
            return;
        };
        let _ = (link.set_attribute("href", &url), link.set_attribute("download", name));
        link.unchecked_into::<HtmlElement>().click();
        super::time::after(LONG_ENOUGH_TO_START_MS, move || drop(Url::revoke_object_url(&url)));
    }
}

pub struct Picked(File);

impl Picked {
    /// Empties the input, so that the same file can be picked again.
    pub fn take(change: &Event) -> Option<Self> {
        let input: HtmlInputElement = change.target()?.unchecked_into();
        let file = input.files()?.get(0)?;
        input.set_value("");
        Some(Self(file))
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn text(&self) -> Option<String> {
        JsFuture::from(self.0.text()).await.ok()?.as_string()
    }
}
