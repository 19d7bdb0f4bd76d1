//! Throwing the dice of an expression.

mod pool;
mod throw;

use std::fmt;

pub use throw::{Die, DieKind, Mark, Throw, Verdict};

use crate::expr::{Node, Operator, Selection, kept_ranks};
use crate::{Entropy, EntropyError, Expression, Roll};

/// Why there is no result. A roll is never cut short instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RollError {
    /// The source of randomness failed.
    Entropy,
    /// Explosions and rerolls added more than [`limits::ADDED_DICE`](crate::limits::ADDED_DICE).
    TooManyDice,
    /// Explosions made a total too large to hold.
    TotalTooLarge,
}

impl From<EntropyError> for RollError {
    fn from(_: EntropyError) -> Self {
        Self::Entropy
    }
}

impl fmt::Display for RollError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entropy => EntropyError.fmt(f),
            Self::TooManyDice => {
                f.write_str("Explosions and rerolls added more than 100,000 dice, so there is no result.")
            }
            Self::TotalTooLarge => f.write_str("Explosions made the total too large to hold, so there is no result."),
        }
    }
}

impl std::error::Error for RollError {}

impl Expression {
    /// Rolls everything once: a [`Throw`] for each repeat of each roll, in order.
    pub fn roll(&self, entropy: &mut dyn Entropy) -> Result<Vec<Throw>, RollError> {
        self.roll_holding(&[], entropy)
    }

    /// Rolls again, but leaves `held` dice from an earlier roll of this expression as they lie.
    pub fn roll_holding(&self, held: &[Die], entropy: &mut dyn Entropy) -> Result<Vec<Throw>, RollError> {
        let mut table = Table::new(held, entropy);
        let repeated =
            self.rolls.iter().enumerate().flat_map(|(place, roll)| (0..roll.repeats).map(move |_| (place, roll)));
        repeated.map(|(place, roll)| table.throw(place, roll)).collect()
    }

    /// The kind of each die that is sure to be thrown, to show before any is.
    pub fn dice_ready(&self) -> Vec<DieKind> {
        let mut kinds = Vec::new();
        for roll in &self.rolls {
            for pool in roll.node.pools().repeat(roll.repeats as usize) {
                let fewest = pool.count.range().min().unwrap_or(0) as usize;
                kinds.extend(std::iter::repeat_n(DieKind::of(&pool.faces), fewest));
            }
        }
        kinds
    }
}

impl Roll {
    /// Rolls it once, whatever its repeats.
    pub fn throw(&self, entropy: &mut dyn Entropy) -> Result<Throw, RollError> {
        Table::new(&[], entropy).throw(0, self)
    }
}

/// Where the dice land.
struct Table<'a> {
    entropy: &'a mut dyn Entropy,
    held: &'a [Die],
    dice: Vec<Die>,
    /// Terms of dice thrown so far, which gives each die a seat that is the same in every roll.
    pools: u32,
    added: u32,
}

impl<'a> Table<'a> {
    fn new(held: &'a [Die], entropy: &'a mut dyn Entropy) -> Self {
        Self { entropy, held, dice: Vec::new(), pools: 0, added: 0 }
    }

    fn throw(&mut self, place: usize, roll: &Roll) -> Result<Throw, RollError> {
        let (total, verdict) = match roll.node.unlabelled() {
            Node::Binary(Operator::Test(comparison), left, right) => {
                let (tested, target) = (self.total(left)?, self.total(right)?);
                let passed = comparison.holds(tested, target);
                (passed.into(), Some(Verdict { tested, target, passed }))
            }
            node => (self.total(node)?, None),
        };
        let total = roll.word_dice().is_none().then_some(total);
        Ok(Throw { roll: place, total, verdict, dice: std::mem::take(&mut self.dice) })
    }

    fn total(&mut self, node: &Node) -> Result<i64, RollError> {
        match node {
            Node::Number(number) => Ok(*number),
            Node::Dice(pool) => self.pool(pool),
            Node::Negate(inner) => Ok(-self.total(inner)?),
            Node::Abs(inner) => Ok(self.total(inner)?.abs()),
            Node::Labelled(inner, _) => self.total(inner),
            Node::Group(members, selections) => self.group(members, selections),
            Node::Binary(operator, left, right) => {
                let (left, right) = (self.total(left)?, self.total(right)?);
                operator.apply(left, right).ok_or(RollError::TotalTooLarge)
            }
        }
    }

    fn group(&mut self, members: &[Node], selections: &[Selection]) -> Result<i64, RollError> {
        let mut totals = Vec::new();
        let mut starts = vec![self.dice.len()];
        for (place, member) in members.iter().enumerate() {
            totals.push((self.total(member)?, place));
            starts.push(self.dice.len());
        }
        let kept = kept_ranks(members.len(), selections.iter().copied());
        let mut sum = 0;
        for (rank, (total, place)) in ranked(totals).into_iter().enumerate() {
            if kept.contains(&rank) {
                sum = Operator::Add.apply(sum, total).ok_or(RollError::TotalTooLarge)?;
            }
            if !selections.is_empty() {
                let dice = self.dice[starts[place]..starts[place + 1]].iter_mut();
                dice.filter(|die| die.counts()).for_each(|die| die.select(kept.contains(&rank)));
            }
        }
        Ok(sum)
    }
}

/// Values with their places, lowest first. One copy of the sort serves the whole engine.
pub(crate) fn ranked(mut values: Vec<(i64, usize)>) -> Vec<(i64, usize)> {
    values.sort_unstable();
    values
}
