//! The range of a term of dice.
//!
//! It is tight, except where dice are kept or dropped after `!o`, `!p` or a second explosion, or
//! kept and then counted after any. There it holds every total, and perhaps a little more.

use super::{Conditions, Explosion, Explosions, Modifier, Pool, Range, Selection, Tally, Values, kept_ranks};

const ANY_NUMBER_OF: Range = Range::new(0.0, f64::INFINITY);

impl Pool {
    pub(super) fn range(&self, count: Range, explosions: Explosions) -> Range {
        let followed =
            |modifier: &&Modifier| explosions == Explosions::Followed || !matches!(modifier, Modifier::Explode(..));
        let modifiers: Vec<&Modifier> = self.modifiers.iter().filter(followed).collect();
        let die = DieRules { fresh: self.faces.values(), tally: self.counting() };

        let last_selection = modifiers.iter().rposition(|modifier| modifier.selection().is_some());
        let (selecting, after) = modifiers.split_at(last_selection.map_or(0, |place| place + 1));
        if let ([Modifier::Explode(Explosion::Add, on), rest @ ..], [], None) = (selecting, after, die.tally)
            && let Some(selections) = rest.iter().map(|modifier| modifier.selection()).collect::<Option<Vec<_>>>()
            && count.low == count.high
        {
            return die.explode_then_select(count.low as usize, on, &selections);
        }

        let (mut count, mut values) = (count, die.fresh.clone());
        for modifier in selecting {
            values = die.values_after(&values, modifier);
            count = match modifier {
                Modifier::Select(Selection::Keep(_, kept)) => {
                    count.apply(super::Operator::Min, Range::only(f64::from(*kept)))
                }
                Modifier::Select(Selection::Drop(_, dropped)) => {
                    count.plus(Range::only(-f64::from(*dropped))).apply(super::Operator::Max, Range::only(0.0))
                }
                Modifier::Explode(Explosion::Once, _) => count.times(Range::new(1.0, 2.0)),
                _ if modifier.adds_dice() => count.times(Range::new(1.0, f64::INFINITY)),
                _ => count,
            };
        }
        die.worth(values, after).map_or(Range::only(0.0), |worth| worth.times(count))
    }

    /// The values that a die can have once the modifiers have applied.
    pub fn final_values(&self) -> Values {
        let die = DieRules { fresh: self.faces.values(), tally: None };
        self.modifiers.iter().fold(die.fresh.clone(), |values, modifier| die.values_after(&values, modifier))
    }
}

struct DieRules<'a> {
    fresh: Values,
    tally: Option<&'a Tally>,
}

impl DieRules<'_> {
    fn values_after(&self, values: &Values, modifier: &Modifier) -> Values {
        match modifier {
            Modifier::Select(_) => values.clone(),
            Modifier::AtLeast(floor) => values.map(|value| value.max(*floor)),
            Modifier::AtMost(ceiling) => values.map(|value| value.min(*ceiling)),
            Modifier::Explode(_, on) | Modifier::Reroll { on, .. } if values.within(&on.values()).is_empty() => {
                values.clone()
            }
            Modifier::Reroll { once: true, on } => values.outside(&on.values()).union(&self.fresh),
            Modifier::Reroll { once: false, on } => values.union(&self.fresh).outside(&on.values()),
            Modifier::Explode(Explosion::Compound, on) => {
                let alone = DieRules { fresh: self.fresh.clone(), tally: None };
                let sums = alone.exploded(values, Explosion::Compound, on, &[]).map(|Range { low, high }| {
                    let end = |end: f64| (end as i64).clamp(-Values::ENDLESS, Values::ENDLESS);
                    (end(low), end(high))
                });
                values.outside(&on.values()).union(&Values::new(sums.into_iter().collect()))
            }
            Modifier::Explode(how, _) => values.union(&self.fresh.map(|value| value - how.penalty())),
        }
    }

    /// What a die with one of `values` adds to the total, together with the dice that it brings.
    fn worth(&self, mut values: Values, modifiers: &[&Modifier]) -> Option<Range> {
        for (place, modifier) in modifiers.iter().enumerate() {
            if let Modifier::Explode(how, on) = modifier
                && modifier.adds_dice()
            {
                let rest = &modifiers[place + 1..];
                let calm = self.worth(values.outside(&on.values()), rest);
                return calm.into_iter().chain(self.exploded(&values, *how, on, rest)).reduce(Range::hull);
            }
            values = self.values_after(&values, modifier);
        }
        self.score(&values)
    }

    /// The worth of those `values` that explode.
    fn exploded(&self, values: &Values, how: Explosion, on: &Conditions, rest: &[&Modifier]) -> Option<Range> {
        let on = on.values();
        let added = |faces: Values| self.worth(faces.map(|face| face - how.penalty()), rest);
        let chain = match how {
            Explosion::Once => added(self.fresh.clone())?,
            _ => added(self.fresh.within(&on))?.times(ANY_NUMBER_OF).plus(added(self.fresh.outside(&on))?),
        };
        Some(self.worth(values.within(&on), rest)?.plus(chain))
    }

    fn score(&self, values: &Values) -> Option<Range> {
        let Some(tally) = self.tally else { return span(values) };
        let (success, failure) = (tally.success.values(), tally.failure.values());
        let (passed, others) = (values.within(&success), values.outside(&success));
        let scores = [
            (passed.outside(&failure), 1.0),
            (passed.within(&failure).union(&others.outside(&failure)), 0.0),
            (others.within(&failure), -1.0),
        ];
        scores
            .into_iter()
            .filter(|(values, _)| !values.is_empty())
            .map(|(_, score)| Range::only(score))
            .reduce(Range::hull)
    }

    /// Every die ends in one that does not explode, so the pool is `count` calm dice and any number
    /// of exploded ones. Past the dice that the selections name, each more changes the sum alike.
    fn explode_then_select(&self, count: usize, on: &Conditions, selections: &[Selection]) -> Range {
        let (Some(calm), Some(wild), 1..) =
            (span(&self.fresh.outside(&on.values())), span(&self.fresh.within(&on.values())), count)
        else {
            return Range::only(0.0);
        };
        let kept_sum = |exploded: usize, calm: f64, wild: f64| {
            let kept = kept_ranks(count + exploded, selections.iter().copied());
            let lower_dice = if calm < wild { count } else { exploded };
            let lower_kept = lower_dice.clamp(kept.start, kept.end) - kept.start;
            calm.min(wild) * lower_kept as f64 + calm.max(wild) * (kept.len() - lower_kept) as f64
        };
        let sums =
            |exploded| Range::new(kept_sum(exploded, calm.low, wild.low), kept_sum(exploded, calm.high, wild.high));

        let named: usize = selections.iter().map(|(Selection::Keep(_, n) | Selection::Drop(_, n))| *n as usize).sum();
        const MOST_TRIED: usize = 4_000;
        if named * selections.len() > MOST_TRIED {
            return calm.hull(wild).times(ANY_NUMBER_OF);
        }
        let (last, next) = (sums(named), sums(named + 1));
        let growth = Range::new(next.low - last.low, next.high - last.high);
        (0..named).map(sums).fold(last.plus(growth.times(ANY_NUMBER_OF)), Range::hull)
    }
}

fn span(values: &Values) -> Option<Range> {
    let end = |end: i64| if end.abs() == Values::ENDLESS { end as f64 * f64::INFINITY } else { end as f64 };
    values.ends().map(|(first, last)| Range::new(end(first), end(last)))
}
