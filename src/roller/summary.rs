//! A result in words: for history, the clipboard and screen readers.

use pips_engine::{Die, DieKind, Throw};

use super::session::Seat;
use crate::format::{grouped, shortened};
use crate::widgets::Face;

/// The most faces or totals in an entry of history.
const MOST_STORED: usize = 40;

pub fn seated(throws: &[Throw]) -> impl Iterator<Item = (Seat, &Die)> {
    throws
        .iter()
        .enumerate()
        .flat_map(|(throw, dice)| dice.dice().iter().enumerate().map(move |(place, die)| ((throw, place), die)))
}

pub fn total(throw: &Throw) -> String {
    match (throw.verdict(), throw.total()) {
        (Some(verdict), _) => {
            format!("{} ({})", if verdict.passed { "Success" } else { "Failure" }, grouped(verdict.tested))
        }
        (None, Some(total)) => grouped(total),
        (None, None) if throw.dice().len() == 1 => Face(&throw.dice()[0]).name(),
        (None, None) => {
            let tally = throw.tally().into_iter().map(|(word, count)| format!("{}\u{A0}×{count}", shortened(word, 40)));
            shortened(&tally.collect::<Vec<_>>().join(", "), 200)
        }
    }
}

pub fn totals(throws: &[Throw]) -> String {
    throws.iter().take(MOST_STORED).map(total).collect::<Vec<_>>().join("; ") + &more(throws.len(), MOST_STORED)
}

pub fn stored_faces(throws: &[Throw]) -> String {
    faces(throws, MOST_STORED, ", ", false)
}

pub fn faces(throws: &[Throw], most: usize, separator: &str, glyphs: bool) -> String {
    let mut text = String::new();
    for ((_, place), die) in seated(throws).take(most) {
        let before = if place > 0 { separator } else { "; " };
        text.extend([if text.is_empty() { "" } else { before }, &Face(die).text(glyphs)]);
    }
    text + &more(throws.iter().map(|throw| throw.dice().len()).sum(), most)
}

fn more(all: usize, shown: usize) -> String {
    if all > shown { format!(" and {} more", grouped((all - shown) as i64)) } else { String::new() }
}

/// What players call this throw, if they have a name for it.
pub fn nickname(throws: &[Throw]) -> &'static str {
    let dice = throws.first().map_or(&[][..], Throw::dice);
    let is_pair_of = |face| {
        throws.len() == 1
            && dice.len() == 2
            && dice.iter().all(|die| die.kind() == DieKind::Sides(6) && die.face() == face)
    };
    let has = |natural| dice.len() <= 3 && dice.iter().any(|die| Face(die).natural() == Some(natural));
    let names = [
        (is_pair_of(1), "Snake eyes"),
        (is_pair_of(6), "Boxcars"),
        (has("natural-20"), "Natural 20"),
        (has("natural-1"), "Natural 1"),
    ];
    names.into_iter().find(|(applies, _)| *applies).map_or("", |(_, name)| name)
}
