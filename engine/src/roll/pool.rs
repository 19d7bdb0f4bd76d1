//! Throwing one term of dice, and applying its modifiers in order.

use std::sync::Arc;

use super::{Die, DieKind, Mark, RollError, Table, ranked};
use crate::expr::{Conditions, Explosion, Modifier, Pool, Run, Selection, kept_ranks};
use crate::{Entropy, limits, random};

/// A die ready to be thrown many times.
struct Cup {
    kind: DieKind,
    runs: Vec<Run>,
    sides: u32,
    words: Vec<Arc<str>>,
}

impl Cup {
    fn new(pool: &Pool) -> Self {
        let words = pool.faces.words().unwrap_or_default().iter().map(|(word, _)| word.as_str().into()).collect();
        Self { kind: DieKind::of(&pool.faces), runs: pool.faces.runs(), sides: pool.faces.sides() as u32, words }
    }

    fn throw(&self, entropy: &mut dyn Entropy) -> Result<Die, RollError> {
        let mut side = i64::from(random::below(self.sides, entropy)?);
        let mut run = 0;
        while side >= self.runs[run].sides() {
            side -= self.runs[run].sides();
            run += 1;
        }
        Ok(self.showing(self.runs[run].first + side / i64::from(self.runs[run].weight)))
    }

    fn showing(&self, face: i64) -> Die {
        let word = usize::try_from(face).ok().and_then(|place| self.words.get(place)).cloned();
        Die { kind: self.kind, face, value: face, word, seat: None, absorbed: false, marks: 0 }
    }

    fn could_show(&self, die: &Die) -> bool {
        die.kind == self.kind && self.runs.iter().any(|run| (run.first..=run.last).contains(&die.face))
    }
}

impl Table<'_> {
    pub(super) fn pool(&mut self, pool: &Pool) -> Result<i64, RollError> {
        let count = self.total(&pool.count)? as u32;
        let cup = Cup::new(pool);
        self.pools += 1;

        let mut dice = Vec::with_capacity(count as usize);
        for place in 0..count {
            let seat = Some((self.pools, place));
            let held = self.held.iter().find(|held| held.seat == seat && cup.could_show(held));
            let mut die = match held {
                Some(held) => cup.showing(held.face),
                None => cup.throw(self.entropy)?,
            };
            if held.is_some() {
                die.mark(Mark::Held);
            }
            dice.push(Die { seat, ..die });
        }

        for modifier in &pool.modifiers {
            let counting = dice.iter_mut().filter(|die| die.counts());
            match modifier {
                Modifier::AtLeast(floor) => counting.for_each(|die| die.value = die.value.max(*floor)),
                Modifier::AtMost(ceiling) => counting.for_each(|die| die.value = die.value.min(*ceiling)),
                Modifier::Select(selection) => select(&mut dice, *selection),
                Modifier::Reroll { once, on } => dice = self.reroll(dice, &cup, *once, on)?,
                Modifier::Explode(how, on) => dice = self.explode(dice, &cup, *how, on)?,
            }
        }
        let total = score(pool, &mut dice);
        self.dice.append(&mut dice);
        Ok(total)
    }

    fn another(&mut self, cup: &Cup) -> Result<Die, RollError> {
        self.added += 1;
        if self.added > limits::ADDED_DICE { Err(RollError::TooManyDice) } else { cup.throw(self.entropy) }
    }

    fn reroll(&mut self, dice: Vec<Die>, cup: &Cup, once: bool, on: &Conditions) -> Result<Vec<Die>, RollError> {
        let mut after = Vec::with_capacity(dice.len());
        for mut die in dice {
            while die.counts() && !die.is(Mark::Held) && on.met_by(die.value) {
                let replacement = Die { seat: die.seat, ..self.another(cup)? };
                die.mark(Mark::Rerolled);
                after.push(std::mem::replace(&mut die, replacement));
                if once {
                    break;
                }
            }
            after.push(die);
        }
        Ok(after)
    }

    fn explode(&mut self, dice: Vec<Die>, cup: &Cup, how: Explosion, on: &Conditions) -> Result<Vec<Die>, RollError> {
        let mut after = Vec::with_capacity(dice.len());
        for mut die in dice {
            let first = after.len();
            let mut explodes = die.counts() && on.met_by(die.value);
            while explodes {
                die.mark(Mark::Exploded);
                after.push(die);
                die = self.another(cup)?;
                die.mark(Mark::Added);
                die.value -= how.penalty();
                explodes = how != Explosion::Once && on.met_by(die.face);
                if how == Explosion::Compound {
                    die.absorbed = true;
                    after[first].value += die.face;
                }
            }
            after.push(die);
        }
        Ok(after)
    }
}

fn select(dice: &mut [Die], selection: Selection) {
    let counting = dice.iter().enumerate().filter(|(_, die)| die.counts());
    let order = ranked(counting.map(|(place, die)| (die.value, place)).collect());
    let kept = kept_ranks(order.len(), [selection]);
    for (rank, (_, place)) in order.into_iter().enumerate() {
        dice[place].select(kept.contains(&rank));
    }
}

fn score(pool: &Pool, dice: &mut [Die]) -> i64 {
    let counted = pool.counting();
    let (good, bad) = if counted.is_some() { (Mark::Success, Mark::Failure) } else { (Mark::Critical, Mark::Fumble) };
    let mut total = 0;
    let mut owner_is_dropped = false;
    for die in dice {
        if !die.absorbed {
            owner_is_dropped = die.is(Mark::Dropped);
        } else if owner_is_dropped {
            die.mark(Mark::Dropped);
        }
        if die.counts() {
            for (on, mark) in [(&pool.tally.success, good), (&pool.tally.failure, bad)] {
                if on.met_by(die.value) {
                    die.mark(mark);
                }
            }
            total += counted.map_or(die.value, |tally| tally.score(die.value));
        }
    }
    total
}
