//! Ways to make and change an expression without writing notation.

use std::fmt;

use super::{End, Expression, Faces, Modifier, Node, Operator, Pool, Roll, Selection};
use crate::ParseError;

/// How a single d20 is rolled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Once.
    #[default]
    Normal,
    /// Twice, keeping the higher.
    Advantage,
    /// Twice, keeping the lower.
    Disadvantage,
}

/// Advantage or disadvantage was asked of dice that are not a single d20.
#[derive(Debug, Clone, PartialEq)]
pub struct AdvantageError {
    rewrite: Option<Expression>,
}

impl AdvantageError {
    /// The same rolls with the mode written onto their d20, if they have one among other dice.
    pub fn rewrite(&self) -> Option<&Expression> {
        self.rewrite.as_ref()
    }
}

impl fmt::Display for AdvantageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(crate::notation::NEEDS_ONE_D20)
    }
}

impl std::error::Error for AdvantageError {}

impl Expression {
    /// `count` dice of `sides` sides, with `modifier` added once to their sum.
    ///
    /// ```
    /// assert_eq!(pips_engine::Expression::dice(3, 6, -2)?.to_string(), "3d6-2");
    /// # Ok::<(), pips_engine::ParseError>(())
    /// ```
    pub fn dice(count: u32, sides: u32, modifier: i64) -> Result<Self, ParseError> {
        let dice = Node::Dice(Box::new(Pool::plain(Node::Number(count.into()), Faces::Sides(sides))));
        Self { rolls: vec![Roll { repeats: 1, node: dice.plus(modifier), label: None }] }.checked()
    }

    /// The count, sides and modifier, if [`Expression::dice`] could have made this expression.
    pub fn as_dice(&self) -> Option<(u32, u32, i64)> {
        let node = &self.rolls[0].node;
        let (count, sides) = node.pools().first()?.count_and_sides()?;
        (Self::dice(count, sides, node.constant()).ok()? == *self).then(|| (count, sides, node.constant()))
    }

    /// Applies `mode` to each roll that is a single d20. At least one must be.
    pub fn with_mode(&self, mode: Mode) -> Result<Self, AdvantageError> {
        if mode == Mode::Normal {
            return Ok(self.clone());
        }
        let applied = |among_other_dice: bool| {
            let mut edited = self.clone();
            for roll in &mut edited.rolls {
                if among_other_dice || roll.node.pools().len() == 1 {
                    roll.node.give_first_d20(mode);
                }
            }
            edited.checked().ok().filter(|edited| edited != self)
        };
        applied(false).ok_or_else(|| AdvantageError { rewrite: applied(true) })
    }

    /// Twice the dice, as for a critical hit. The d20 of an attack is left alone, if it is
    /// followed by other rolls.
    pub fn with_doubled_dice(&self) -> Result<Self, ParseError> {
        let is_attack =
            |roll: &Roll| roll.node.pools().iter().any(|pool| pool.faces == Faces::Sides(20) && pool.most_kept() == 1);
        let has_damage = !self.rolls.iter().all(is_attack);
        let mut edited = self.clone();
        for roll in edited.rolls.iter_mut().filter(|roll| !(has_damage && is_attack(roll))) {
            roll.node.double_dice();
        }
        edited.checked()
    }

    /// How many plain dice of `sides` sides the last roll adds up.
    pub fn dice_of(&self, sides: u32) -> u32 {
        self.last_sum().iter().filter_map(|term| term.added_dice(sides)).sum()
    }

    /// One more die in the last roll.
    pub fn with_die(&self, sides: u32) -> Result<Self, ParseError> {
        let mut terms = self.last_sum();
        match terms.iter_mut().find_map(|term| Some((term.added_dice(sides)?, term))) {
            Some((count, term)) => *term = Term::dice(count + 1, sides),
            None => {
                let after_dice =
                    terms.iter().rposition(|term| !matches!(term.1, Node::Number(_))).map_or(0, |last| last + 1);
                terms.insert(after_dice, Term::dice(1, sides));
            }
        }
        self.with_last_sum(terms)
    }

    /// One die fewer in the last roll, or `None` if that would leave it no dice.
    pub fn without_die(&self, sides: u32) -> Option<Self> {
        let mut terms = self.last_sum();
        match terms.iter().enumerate().find_map(|(place, term)| Some((place, term.added_dice(sides)?))) {
            Some((place, count @ 2..)) => terms[place] = Term::dice(count - 1, sides),
            Some((place, _)) => drop(terms.remove(place)),
            None => {}
        }
        self.with_last_sum(terms).ok()
    }

    /// The plain numbers that the last roll adds.
    pub fn modifier(&self) -> i64 {
        self.last_sum().iter().filter_map(Term::number).sum()
    }

    /// The same dice, with the plain numbers of the last roll replaced by `modifier`.
    pub fn with_modifier(&self, modifier: i64) -> Result<Self, ParseError> {
        let mut terms = self.last_sum();
        terms.retain(|term| term.number().is_none());
        terms.extend(Term::constant(modifier));
        self.with_last_sum(terms)
    }

    /// The sum that edits apply to: in a test, its left side.
    fn last_sum(&self) -> Vec<Term> {
        let mut node = &self.rolls[self.rolls.len() - 1].node;
        if let Node::Binary(Operator::Test(_), left, _) = node {
            node = left;
        }
        let mut terms = Vec::new();
        while let Node::Binary(sign @ (Operator::Add | Operator::Subtract), left, right) = node {
            terms.push(Term(*sign, (**right).clone()));
            node = left;
        }
        terms.push(Term(Operator::Add, node.clone()));
        terms.reverse();
        terms
    }

    fn with_last_sum(&self, terms: Vec<Term>) -> Result<Self, ParseError> {
        let sum = terms.into_iter().fold(None, |sum, Term(sign, node)| match (sum, sign) {
            (Some(sum), _) => Some(Node::binary(sign, sum, node)),
            (None, Operator::Subtract) => Some(Node::Negate(Box::new(node))),
            (None, _) => Some(node),
        });
        let sum = sum.unwrap_or(Node::Number(0));
        let mut edited = self.clone();
        match &mut edited.rolls[self.rolls.len() - 1].node {
            Node::Binary(Operator::Test(_), left, _) => **left = sum,
            node => *node = sum,
        }
        edited.checked()
    }

    /// The parser alone knows every limit, so an edit is checked by reading it back.
    fn checked(self) -> Result<Self, ParseError> {
        self.to_string().parse()
    }
}

/// A term of a sum, added or subtracted.
struct Term(Operator, Node);

impl Term {
    fn dice(count: u32, sides: u32) -> Self {
        Self(Operator::Add, Node::Dice(Box::new(Pool::plain(Node::Number(count.into()), Faces::Sides(sides)))))
    }

    fn constant(number: i64) -> Option<Self> {
        let sign = if number < 0 { Operator::Subtract } else { Operator::Add };
        (number != 0).then(|| Self(sign, Node::Number(number.saturating_abs())))
    }

    fn added_dice(&self, sides: u32) -> Option<u32> {
        let Self(Operator::Add, Node::Dice(pool)) = self else { return None };
        pool.count_and_sides().filter(|dice| dice.1 == sides).map(|dice| dice.0)
    }

    fn number(&self) -> Option<i64> {
        let Self(sign, Node::Number(number)) = self else { return None };
        sign.apply(0, *number)
    }
}

impl Pool {
    /// The count and sides of ordinary dice with nothing done to them.
    pub fn count_and_sides(&self) -> Option<(u32, u32)> {
        match (&self.count, &self.faces) {
            (Node::Number(count), Faces::Sides(sides)) if self.is_plain() => Some((*count as u32, *sides)),
            _ => None,
        }
    }
}

impl Node {
    pub fn plus(self, number: i64) -> Self {
        match Term::constant(number) {
            Some(Term(sign, number)) => Self::binary(sign, self, number),
            None => self,
        }
    }

    /// Whether there was a lone d20 to give `mode` to.
    pub fn give_first_d20(&mut self, mode: Mode) -> bool {
        let end = if mode == Mode::Advantage { End::Highest } else { End::Lowest };
        let mut given = false;
        self.edit_pools(&mut |pool| {
            let stays_one_die =
                !pool.modifiers.iter().any(|modifier| modifier.adds_dice() || modifier.selection().is_some());
            if !given && pool.count == Self::Number(1) && pool.faces == Faces::Sides(20) && stays_one_die {
                pool.count = Self::Number(2);
                pool.modifiers.push(Modifier::Select(Selection::Keep(end, 1)));
                given = true;
            }
        });
        given
    }

    pub fn double_dice(&mut self) {
        self.edit_pools(&mut |pool| {
            pool.count = match &pool.count {
                Self::Number(count) => Self::Number(count * 2),
                count => Self::binary(Operator::Multiply, count.clone(), Self::Number(2)),
            };
            for modifier in &mut pool.modifiers {
                if let Modifier::Select(Selection::Keep(_, number) | Selection::Drop(_, number)) = modifier {
                    *number *= 2;
                }
            }
        });
    }
}
