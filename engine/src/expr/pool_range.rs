//! The range of a term of dice.
//!
//! It is tight, except for some terms that explode before they keep or drop: those that also count,
//! change their dice again, or have a rolled or very large number of dice. There it holds every total,
//! and perhaps a little more.

use super::{Conditions, Explosion, Explosions, Modifier, Operator, Pool, Range, Selection, Tally, Values, kept_ranks};

const ANY_NUMBER_OF: Range = Range::new(0.0, f64::INFINITY);

impl Pool {
    pub(super) fn range(&self, count: Range, explosions: Explosions) -> Range {
        let followed =
            |modifier: &&Modifier| explosions == Explosions::Followed || !matches!(modifier, Modifier::Explode(..));
        let modifiers: Vec<&Modifier> = self.modifiers.iter().filter(followed).collect();
        let die = DieRules { fresh: self.faces.values(), tally: self.counting() };

        let last_selection = modifiers.iter().rposition(|modifier| modifier.selection().is_some());
        let (selecting, after) = modifiers.split_at(last_selection.map_or(0, |place| place + 1));
        if let (Some(range), [], None, true) =
            (die.explode_then_select(count.low as usize, selecting), after, die.tally, count.low == count.high)
        {
            return range;
        }

        let (mut count, mut values) = (count, die.fresh.clone());
        for modifier in selecting {
            values = die.values_after(&values, modifier);
            count = match modifier {
                Modifier::Select(Selection::Keep(_, kept)) => count.apply(Operator::Min, Range::only(f64::from(*kept))),
                Modifier::Select(Selection::Drop(_, dropped)) => {
                    count.plus(Range::only(-f64::from(*dropped))).apply(Operator::Max, Range::only(0.0))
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

    /// For one explosion that is followed only by selections. Each die either stays calm or starts a
    /// chain, so the pool is four kinds of dice, and a total is most extreme when each kind is.
    fn explode_then_select(&self, count: usize, modifiers: &[&Modifier]) -> Option<Range> {
        const MOST_TRIED: usize = 20_000;
        let (before, rest) = modifiers
            .split_at(modifiers.iter().position(|modifier| modifier.adds_dice() || modifier.selection().is_some())?);
        let Modifier::Explode(how, on) = rest[0] else { return None };
        let selections: Vec<Selection> =
            rest[1..].iter().map(|modifier| modifier.selection()).collect::<Option<_>>()?;
        // Past the dice that the selections name, each more in a chain changes the sum alike.
        let named: usize = selections.iter().map(|(Selection::Keep(_, n) | Selection::Drop(_, n))| *n as usize).sum();
        if (count + 1).saturating_mul(named + 2).saturating_mul(selections.len()) > MOST_TRIED {
            return None;
        }

        let (on, is_once) = (on.values(), *how == Explosion::Once);
        let first = before.iter().fold(self.fresh.clone(), |values, modifier| self.values_after(&values, modifier));
        let added = |faces: Values| span(&faces.map(|face| face - how.penalty()));
        let last = added(if is_once { self.fresh.clone() } else { self.fresh.outside(&on) })?;
        let kinds = [span(&first.outside(&on))?, span(&first.within(&on))?, added(self.fresh.within(&on))?, last];
        if kinds.iter().any(|kind| kind.min().is_none() || kind.max().is_none()) {
            return None;
        }
        let sums = |chains: usize, links: usize| {
            let counts = [count - chains, chains, links, chains];
            let kept = kept_ranks(counts.iter().sum(), selections.iter().copied());
            Range::new(
                kept_sum(kinds.map(|kind| kind.low), counts, &kept),
                kept_sum(kinds.map(|kind| kind.high), counts, &kept),
            )
        };
        let mut range = sums(0, 0);
        for chains in 1..=count {
            range = (0..=if is_once { 0 } else { named }).map(|links| sums(chains, links)).fold(range, Range::hull);
            let (long, longer) = (sums(chains, named), sums(chains, named + usize::from(!is_once)));
            range =
                range.hull(long.plus(Range::new(longer.low - long.low, longer.high - long.high).times(ANY_NUMBER_OF)));
        }
        Some(range)
    }
}

/// The sum of the `kept` ranks, among so many dice of each value.
fn kept_sum(values: [f64; 4], counts: [usize; 4], kept: &std::ops::Range<usize>) -> f64 {
    let sum = |kind: usize| {
        let start: usize =
            (0..4).filter(|&other| (values[other], other) < (values[kind], kind)).map(|other| counts[other]).sum();
        values[kind] * (start + counts[kind]).min(kept.end).saturating_sub(start.max(kept.start)) as f64
    };
    (0..4).map(sum).sum()
}

fn span(values: &Values) -> Option<Range> {
    let end = |end: i64| if end.abs() == Values::ENDLESS { end as f64 * f64::INFINITY } else { end as f64 };
    values.ends().map(|(first, last)| Range::new(end(first), end(last)))
}
