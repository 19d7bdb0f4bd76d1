//! Reacting only when a value has really changed.
//!
//! The generic parts are kept thin, so that the page holds one copy of a memo and one of an effect
//! rather than one for each type that is followed.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

use super::{Live, Part, Source};

/// Leptos leaves a dropped effect on the lists of the signals that it read, so a signal that outlives
/// many of them, as the roller's does its dice, would grow for ever. Call this from inside the effect.
pub(super) fn unsubscribe_on_cleanup() {
    if let Some(effect) = Observer::get() {
        on_cleanup(move || effect.clear_sources(&effect));
    }
}

struct Latest<T, S, U> {
    value: Option<T>,
    source: S,
    with: U,
}

trait Followed<R>: Send {
    fn has_changed(&mut self) -> bool;
    fn use_latest(&self) -> Option<R>;
}

impl<T: PartialEq + Send, R, S: Source<T>, U: Fn(&T) -> R + Send> Followed<R> for Latest<T, S, U> {
    fn has_changed(&mut self) -> bool {
        let new = (self.source)();
        let is_new = self.value.as_ref() != Some(&new);
        self.value = Some(new);
        is_new
    }

    fn use_latest(&self) -> Option<R> {
        self.value.as_ref().map(&self.with)
    }
}

/// A part that is drawn afresh when `source` gives something new, and otherwise keeps its focus and folds.
pub fn follow<T: PartialEq + Send + 'static>(
    source: impl Source<T>,
    draw: impl Fn(&T) -> Part + Send + 'static,
) -> Part {
    fn redraw(followed: Box<dyn Followed<Part>>) -> Part {
        let to_check = Arc::new(Mutex::new(followed));
        let to_draw = to_check.clone();
        let changes = Memo::new(move |changes: Option<&u32>| {
            unsubscribe_on_cleanup();
            changes.unwrap_or(&0).wrapping_add(to_check.lock().is_ok_and(|mut followed| followed.has_changed()).into())
        });
        Part::live(Arc::new(move || {
            changes.get();
            untrack(|| to_draw.lock().ok().and_then(|followed| followed.use_latest()).unwrap_or_default())
        }))
    }
    redraw(Box::new(Latest { value: None, source, with: draw }))
}

pub fn shown_if(wanted: impl Source<bool>, draw: impl Source<Part>) -> Part {
    fn any(wanted: Live<bool>, draw: Live<Part>) -> Part {
        follow(move || wanted(), move |&wanted| if wanted { draw() } else { Part::nothing() })
    }
    any(Arc::new(wanted), Arc::new(draw))
}

/// Calls `react` at first, and whenever `source` gives something new.
pub fn watch<T: PartialEq + Send + 'static>(source: impl Source<T>, react: impl Fn(&T) + Send + 'static) {
    fn effect(mut followed: Box<dyn Followed<()>>) {
        Effect::new(move || {
            if followed.has_changed() {
                untrack(|| followed.use_latest());
            }
        });
    }
    effect(Box::new(Latest { value: None, source, with: react }));
}
