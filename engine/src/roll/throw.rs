//! What a roll came to, die by die.

use std::sync::Arc;

use crate::expr::Faces;

/// One roll made once: its dice and their total.
#[derive(Debug, Clone, PartialEq)]
pub struct Throw {
    pub(super) roll: usize,
    pub(super) total: Option<i64>,
    pub(super) verdict: Option<Verdict>,
    pub(super) dice: Vec<Die>,
}

impl Throw {
    /// Its place among [`Expression::rolls`](crate::Expression::rolls).
    pub fn roll(&self) -> usize {
        self.roll
    }

    /// The total, or `None` if the dice show words. A test totals 1 or 0.
    pub fn total(&self) -> Option<i64> {
        self.total
    }

    /// The two sides of the comparison, if the roll is a test.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Every die thrown, each followed by those that replaced it or that it added.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// How many dice show each word, in order of first appearance.
    pub fn tally(&self) -> Vec<(&str, u32)> {
        let mut tally: Vec<(&str, u32)> = Vec::new();
        for word in self.dice.iter().filter_map(Die::word) {
            match tally.iter_mut().find(|(seen, _)| *seen == word) {
                Some((_, count)) => *count += 1,
                None => tally.push((word, 1)),
            }
        }
        tally
    }
}

/// How a test came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The total on the left of the comparison.
    pub tested: i64,
    /// The total on its right.
    pub target: i64,
    /// Whether the comparison holds.
    pub passed: bool,
}

/// What a die looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum DieKind {
    /// Numbered from 1 to this.
    Sides(u32),
    /// A tens die and a units die.
    Percentile,
    /// Minus, blank or plus.
    Fudge,
    /// Faces from a list, of numbers or words.
    Listed,
}

impl DieKind {
    pub(super) fn of(faces: &Faces) -> Self {
        match faces {
            Faces::Sides(sides) => Self::Sides(*sides),
            Faces::Percentile => Self::Percentile,
            Faces::Fudge => Self::Fudge,
            Faces::Numbers(_) | Faces::Words(_) => Self::Listed,
        }
    }
}

/// Something that happened to a die.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It was left as it lay from the roll before.
    Held,
    /// It was thrown because another exploded.
    Added,
    /// It was thrown again, and no longer counts.
    Rerolled,
    /// It brought another die.
    Exploded,
    /// Others could be dropped, and it was not.
    Kept,
    /// It no longer counts.
    Dropped,
    /// It counts as a success.
    Success,
    /// It takes a success away.
    Failure,
    /// It is a critical on a single d20.
    Critical,
    /// It is a fumble on a single d20.
    Fumble,
}

/// A thrown die.
#[derive(Debug, Clone, PartialEq)]
pub struct Die {
    pub(super) kind: DieKind,
    pub(super) face: i64,
    pub(super) value: i64,
    pub(super) word: Option<Arc<str>>,
    /// Which term it belongs to and its place there. Dice added by explosions have none.
    pub(super) seat: Option<(u32, u32)>,
    /// Whether its value has gone into the die that it compounds.
    pub(super) absorbed: bool,
    pub(super) marks: u16,
}

impl Die {
    /// What it looks like.
    pub fn kind(&self) -> DieKind {
        self.kind
    }

    /// The number that came up. For a word, that is its place in the list, from 0.
    pub fn face(&self) -> i64 {
        self.face
    }

    /// The word that came up, on a die with words.
    pub fn word(&self) -> Option<&str> {
        self.word.as_deref()
    }

    /// What it is worth, after any clamping, compounding or penetration.
    pub fn value(&self) -> i64 {
        self.value
    }

    /// Whether `mark` happened to it.
    pub fn is(&self, mark: Mark) -> bool {
        self.marks & (1 << mark as u16) != 0
    }

    /// Whether it can be passed to [`Expression::roll_holding`](crate::Expression::roll_holding).
    pub fn can_be_held(&self) -> bool {
        self.seat.is_some() && !self.is(Mark::Rerolled)
    }

    pub(super) fn mark(&mut self, mark: Mark) {
        self.marks |= 1 << mark as u16;
    }

    pub(super) fn select(&mut self, kept: bool) {
        self.marks &= !(1 << Mark::Kept as u16);
        self.mark(if kept { Mark::Kept } else { Mark::Dropped });
    }

    pub(super) fn counts(&self) -> bool {
        !(self.absorbed || self.is(Mark::Rerolled) || self.is(Mark::Dropped))
    }
}
