//! What is said under a notation field: where an error is, notes, and rewrites to tap.

use pips_engine::{ParseError, Reading, Rewrite};

use super::{Part, button, el, text};
use crate::format::shortened;

/// Notation that one tap would put in the field.
pub trait Offer: Fn(&str) + Copy + 'static {}

impl<F: Fn(&str) + Copy + 'static> Offer for F {}

/// A button for each of `rewrites`.
pub fn offers<'a>(rewrites: impl IntoIterator<Item = &'a str>, take: impl Offer) -> Vec<Part> {
    let offer = |text: &str| {
        let text = text.to_owned();
        button(&format!("Use {}", shortened(&text, 40)), "offer", move || take(&text))
    };
    rewrites.into_iter().map(offer).collect()
}

pub fn notation_remarks(typed: &str, reading: &Result<Reading, ParseError>, take: impl Offer) -> Part {
    match reading {
        Ok(reading) => {
            let notes = reading
                .notes
                .iter()
                .map(|note| remark(note.to_string(), offers(note.rewrite().map(Rewrite::text), take)));
            notes.collect::<Part>()
        }
        Err(error) => marked(typed, error, offers(error.fix().map(Rewrite::text), take)),
    }
}

pub fn remark(note: String, offers: Vec<Part>) -> Part {
    el("div").class("note").attr("role", "note").child(el("p").text(&note)).holding(offers)
}

fn marked(typed: &str, error: &ParseError, offers: Vec<Part>) -> Part {
    const CONTEXT: usize = 24;
    let span = error.span();
    let before = &typed[..span.start];
    let before = before
        .char_indices()
        .nth_back(CONTEXT)
        .map_or_else(|| before.to_owned(), |(start, _)| format!("…{}", &before[start..]));
    let marked = el("mark").text(&shortened(&typed[span.clone()], CONTEXT));
    let code = el("code").holding(vec![text(&before), marked, text(&shortened(&typed[span.end..], CONTEXT))]);
    el("div").class("place").child(code).holding(offers)
}
