//! Stored data as the views see it, with its warnings and its files.

use super::{Part, State, button, el, follow, line, row, text};
use crate::browser::files::{Download, Picked};
use crate::browser::storage::Local;
use crate::browser::{events, time};
use crate::store::{self, Library, Store, Stored, Trouble};

pub struct Kept<T: 'static>(State<Store<T>>);

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kept<T> {}

impl<T: Stored + Send + Sync> Kept<T> {
    pub fn open() -> Self {
        let store = State::new(Store::open(&Local));
        events::on_window("storage", move || store.write().refresh(&Local));
        Self(store)
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.0.read().data)
    }

    pub fn change<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.0.write().change(&Local, change)
    }

    /// Says that `what` ("History isn’t") being saved, when it is not.
    pub fn warning(self, what: &'static str) -> Part {
        follow(
            move || self.0.read().trouble,
            move |&trouble| {
                trouble
                    .map(|trouble| warning(what, trouble, Box::new(move || self.0.write().overwrite(&Local))))
                    .unwrap_or_default()
            },
        )
    }
}

fn warning(what: &str, trouble: Trouble, discard: Box<dyn Fn()>) -> Part {
    let cause = el("p").text(&format!("{what} being saved: {}.", trouble.cause()));
    let discard = trouble.guards_data().then(|| button("Discard the stored data", "", discard));
    el("div").class("warning").attr("role", "status").holding(vec![cause, discard.unwrap_or_default()])
}

/// Export and import of everything saved by name.
pub fn file_buttons(library: Kept<Library>) -> Part {
    let status = State::new(String::new());
    let import = move |change| {
        let Some(file) = Picked::take(&change) else { return };
        time::spawn(async move {
            let imported = match file.size() {
                ..=store::MOST_BYTES => Library::from_file(&file.text().await.unwrap_or_default()),
                _ => Err("This file is too large. The limit is 900 KB.".to_owned()),
            };
            let added = imported.and_then(|imported| Ok(library.change(|library| library.merge(&imported))?));
            status.set(added.map_or_else(
                |fault| format!("Nothing was imported. {fault}"),
                |added| format!("Imported {added} new."),
            ));
        });
    };
    let picker = el("input").attrs(&[("type", "file"), ("accept", ".json,application/json")]).on("change", import);
    Part::all(vec![
        row(vec![
            button("Export to a file", "", move || Download::of(&library.with(store::encode)).save("pips-saved.json")),
            el("label").class("file").holding(vec![text("Import from a file"), picker.done()]),
        ]),
        line("status", move || status.get()),
    ])
}
