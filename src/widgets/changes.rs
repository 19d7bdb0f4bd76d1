//! Reacting only when a value has really changed.
//!
//! The generic parts are kept thin, so that the page holds one copy of a memo and one of an effect
//! rather than one for each type that is followed.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

use super::{Live, Part, Source};

/// Whether `source` has given something new, and a way to use the latest that it gave.
fn latest<T: PartialEq + Send + 'static, R: Default>(
    source: impl Source<T>,
    with: impl Fn(&T) -> R + Send + Sync + 'static,
) -> (Live<bool>, Live<R>) {
    let written = Arc::new(Mutex::new(None));
    let read = written.clone();
    let has_changed = move || {
        let new = source();
        let Ok(mut latest) = written.lock() else { return false };
        let is_new = latest.as_ref() != Some(&new);
        *latest = Some(new);
        is_new
    };
    (
        Arc::new(has_changed),
        Arc::new(move || read.lock().ok().and_then(|latest| latest.as_ref().map(&with)).unwrap_or_default()),
    )
}

/// A part that is drawn afresh when `source` gives something new, and otherwise keeps its focus and folds.
pub fn follow<T: PartialEq + Send + 'static>(
    source: impl Source<T>,
    draw: impl Fn(&T) -> Part + Send + Sync + 'static,
) -> Part {
    fn redraw((has_changed, draw): (Live<bool>, Live<Part>)) -> Part {
        let changes = Memo::new(move |changes: Option<&u32>| changes.unwrap_or(&0).wrapping_add(has_changed().into()));
        Part::live(Arc::new(move || {
            changes.get();
            untrack(&*draw)
        }))
    }
    redraw(latest(source, draw))
}

pub fn shown_if(wanted: impl Source<bool>, draw: impl Source<Part>) -> Part {
    fn any(wanted: Live<bool>, draw: Live<Part>) -> Part {
        follow(move || wanted(), move |&wanted| if wanted { draw() } else { Part::nothing() })
    }
    any(Arc::new(wanted), Arc::new(draw))
}

/// Calls `react` at first, and whenever `source` gives something new.
pub fn watch<T: PartialEq + Send + 'static>(source: impl Source<T>, react: impl Fn(&T) + Send + Sync + 'static) {
    fn effect((has_changed, react): (Live<bool>, Live<()>)) {
        Effect::new(move || {
            if has_changed() {
                untrack(&*react);
            }
        });
    }
    effect(latest(source, react));
}
