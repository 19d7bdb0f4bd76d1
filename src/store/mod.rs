//! What is kept in the browser, and the care taken never to lose it.

mod history;
mod json;
mod library;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use history::{Entry, History};
pub use json::{MOST_BYTES, decode, encode};
pub use library::{Library, SavedRoll, SavedUnit};

/// Somewhere to keep text.
pub trait Shelf {
    fn read(&self, key: &str) -> Result<Option<String>, Trouble>;
    fn write(&self, key: &str, text: &str) -> Result<(), Trouble>;
}

/// Why changes are held only in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Unreadable,
    Newer,
}

impl Trouble {
    pub fn cause(self) -> &'static str {
        match self {
            Self::Blocked => "this browser blocks storage here",
            Self::Full => "this browser’s storage is full",
            Self::Unreadable => "what is stored cannot be read, and has been left as it is",
            Self::Newer => "what is stored is from a newer version of Pips, and has been left as it is",
        }
    }

    /// Whether data is in the way that only the user may discard.
    pub fn guards_data(self) -> bool {
        matches!(self, Self::Unreadable | Self::Newer)
    }
}

/// The contents of one key.
pub trait Stored: Default + Serialize + DeserializeOwned {
    const KEY: &str;

    fn is_within_limits(&self) -> bool;
}

/// Stored data, with a copy in memory that goes on working whatever happens to the shelf.
#[derive(Debug, Default)]
pub struct Store<T> {
    pub data: T,
    pub trouble: Option<Trouble>,
}

impl<T: Stored> Store<T> {
    pub fn open(shelf: &dyn Shelf) -> Self {
        let mut store = Self { data: T::default(), trouble: None };
        store.refresh(shelf);
        store
    }

    /// Takes in what another tab has written.
    pub fn refresh(&mut self, shelf: &dyn Shelf) {
        match shelf.read(T::KEY).and_then(|text| text.map_or_else(|| Ok(T::default()), |text| decode(&text))) {
            // The shelf is behind memory then, and would undo the changes that did not fit.
            Ok(_) if self.trouble == Some(Trouble::Full) => {}
            Ok(data) => *self = Self { data, trouble: None },
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    /// Changes the data as it stands on the shelf, so that tabs do not erase each other's work.
    pub fn change<R>(&mut self, shelf: &dyn Shelf, change: impl FnOnce(&mut T) -> R) -> R {
        self.refresh(shelf);
        let result = change(&mut self.data);
        if matches!(self.trouble, None | Some(Trouble::Full)) {
            self.overwrite(shelf);
        }
        result
    }

    /// Writes over whatever is on the shelf.
    pub fn overwrite(&mut self, shelf: &dyn Shelf) {
        let text = encode(&self.data);
        self.trouble = if text.len() > MOST_BYTES { Some(Trouble::Full) } else { shelf.write(T::KEY, &text).err() };
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    struct Memory {
        text: RefCell<Option<String>>,
        is_full: Cell<bool>,
    }

    impl Shelf for Memory {
        fn read(&self, _: &str) -> Result<Option<String>, Trouble> {
            Ok(self.text.borrow().clone())
        }

        fn write(&self, _: &str, text: &str) -> Result<(), Trouble> {
            (!self.is_full.get()).then(|| drop(self.text.replace(Some(text.to_owned())))).ok_or(Trouble::Full)
        }
    }

    fn record(store: &mut Store<History>, shelf: &Memory, total: &str) {
        store.change(shelf, |history| history.record(Entry { total: total.to_owned(), ..Entry::default() }));
    }

    fn totals(store: &Store<History>) -> String {
        store.data.0.iter().map(|entry| entry.total.as_str()).collect()
    }

    #[test]
    fn two_tabs_keep_each_others_rolls() {
        let shelf = Memory::default();
        let (mut first, mut second) = (Store::open(&shelf), Store::open(&shelf));
        record(&mut first, &shelf, "1");
        record(&mut second, &shelf, "2");
        assert_eq!(totals(&Store::open(&shelf)), "21");
    }

    #[test]
    fn what_cannot_be_read_is_kept_until_it_is_discarded() {
        for (text, trouble) in [
            ("{oops", Trouble::Unreadable),
            (r#"{"version":1,"data":7}"#, Trouble::Unreadable),
            (r#"{"version":2}"#, Trouble::Newer),
        ] {
            let shelf = Memory { text: RefCell::new(Some(text.to_owned())), ..Memory::default() };
            let mut store = Store::open(&shelf);
            record(&mut store, &shelf, "1");
            assert_eq!(
                (totals(&store), store.trouble, shelf.text.borrow().as_deref()),
                ("1".into(), Some(trouble), Some(text))
            );
            store.overwrite(&shelf);
            assert_eq!((totals(&Store::open(&shelf)), store.trouble), ("1".into(), None));
        }
    }

    #[test]
    fn rolls_made_while_storage_is_full_are_saved_once_there_is_room() {
        let shelf = Memory { is_full: Cell::new(true), ..Memory::default() };
        let mut store = Store::open(&shelf);
        record(&mut store, &shelf, "1");
        assert_eq!(store.trouble, Some(Trouble::Full));
        shelf.is_full.set(false);
        record(&mut store, &shelf, "2");
        assert_eq!((totals(&Store::open(&shelf)), store.trouble), ("21".into(), None));
    }

    #[test]
    fn version_1_opens_whole() {
        let (history, library) =
            (include_str!("../../tests/fixtures/history-1.json"), include_str!("../../tests/fixtures/library-1.json"));
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        assert_eq!(json(&encode(&decode::<History>(history).unwrap())), json(history));
        assert_eq!(json(&encode(&decode::<Library>(library).unwrap())), json(library));
    }
}
