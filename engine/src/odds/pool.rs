//! The odds of a term of dice, by the order of its modifiers.
//!
//! Dice are independent until some are kept or dropped. So modifiers before a selection shape one
//! die, and those after it say what each kept die is worth.

use super::combine::PER_OUTCOME;
use super::keep::Worths;
use super::row::Binomial;
use super::{Dist, Solver};
use crate::expr::{Conditions, Explosion, Modifier, Pool, Selection, Tally, kept_ranks};
use crate::job::{Exact, OutOfReach};

/// What every die of a term has in common.
pub(super) struct Rules<'a> {
    pub fresh: Dist,
    tally: Option<&'a Tally>,
}

/// What the parts of an exploding die are worth. Its first throw is calm, or else it is wild, any
/// number more go on, and one stops the chain.
pub(super) struct Chain {
    pub calm: Dist,
    pub wild: Dist,
    pub going_on: Dist,
    pub stopping: Dist,
}

impl Solver<'_> {
    pub(super) async fn rules<'a>(&self, pool: &'a Pool) -> Exact<Rules<'a>> {
        let sides = pool.faces.sides();
        self.meter.spend(sides as usize * PER_OUTCOME).await?;
        let mut fresh = Dist::default();
        for run in pool.faces.runs() {
            let faces = Dist((run.first..=run.last).map(|face| (face, f64::from(run.weight) / sides as f64)).collect());
            fresh = if fresh.0.is_empty() { faces } else { self.mix(&fresh, 1.0, faces).await? };
        }
        Ok(Rules { fresh, tally: pool.counting() })
    }

    pub(super) async fn pool(&self, pool: &Pool, counts: &Dist) -> Exact<Dist> {
        let rules = self.rules(pool).await?;
        let is_selection = |modifier: &Modifier| modifier.selection().is_some();
        let Some(first) = pool.modifiers.iter().position(is_selection) else {
            return self.sum_of_some(counts, &self.worth(&rules, rules.fresh.clone(), &pool.modifiers).await?).await;
        };
        let (before, rest) = pool.modifiers.split_at(first);
        let selections: Vec<Selection> = rest.iter().map_while(Modifier::selection).collect();
        let after = &rest[selections.len()..];
        if after.iter().any(is_selection) {
            return Err(OutOfReach);
        }

        let mut mixture = Dist::default();
        for &(count, chance) in &counts.0 {
            let count = count as usize;
            let total = match before {
                [Modifier::Explode(how @ (Explosion::Add | Explosion::Once), on)] => {
                    self.explode_then_keep(&rules, count, (*how, on), &selections, after).await?
                }
                _ if before.iter().any(Modifier::adds_dice) => return Err(OutOfReach),
                _ => {
                    let mut die = rules.fresh.clone();
                    for modifier in before {
                        die = self.changed(&rules, &die, modifier).await?;
                    }
                    let worths = self.worths(&rules, &die, after).await?;
                    self.keep(&die, &worths, count, kept_ranks(count, selections.iter().copied())).await?
                }
            };
            mixture = if counts.0.len() == 1 { total } else { self.mix(&mixture, chance, total).await? };
        }
        Ok(mixture)
    }

    /// What a die adds to the total, together with any dice that it brings.
    pub(super) async fn worth(&self, rules: &Rules<'_>, mut die: Dist, modifiers: &[Modifier]) -> Exact<Dist> {
        for (place, modifier) in modifiers.iter().enumerate() {
            if let Modifier::Explode(how, on) = modifier
                && modifier.adds_dice()
            {
                let chain = Box::pin(self.chain(rules, &die, (*how, on), &modifiers[place + 1..])).await?;
                return self.exploded(chain).await;
            }
            die = self.changed(rules, &die, modifier).await?;
        }
        match rules.tally {
            Some(tally) => {
                self.meter.spend(die.0.len() * (tally.success.0.len() + tally.failure.0.len())).await?;
                self.map(&die, &|value| tally.score(value)).await
            }
            None => Ok(die),
        }
    }

    async fn worths(&self, rules: &Rules<'_>, die: &Dist, modifiers: &[Modifier]) -> Exact<Worths> {
        if modifiers.is_empty() {
            return Ok(Worths::Fixed(
                die.0.iter().map(|&(value, _)| rules.tally.map_or(value, |tally| tally.score(value))).collect(),
            ));
        }
        let (mut worths, mut size) = (Vec::new(), 0);
        for &(value, _) in &die.0 {
            let worth = self.worth(rules, Dist::certain(value), modifiers).await?;
            size = Self::room_for(size + Self::room_across(worth.range())? + PER_OUTCOME)?;
            worths.push(worth.to_row());
        }
        Ok(Worths::Random(worths))
    }

    /// A die after a modifier that leaves it one die.
    pub(super) async fn changed(&self, rules: &Rules<'_>, die: &Dist, modifier: &Modifier) -> Exact<Dist> {
        match modifier {
            Modifier::AtLeast(floor) => self.map(die, &|value| value.max(*floor)).await,
            Modifier::AtMost(ceiling) => self.map(die, &|value| value.min(*ceiling)).await,
            Modifier::Reroll { once, on } => {
                let (rerolled, rest) = self.split(die, on).await?;
                let replacement =
                    if *once { rules.fresh.clone() } else { self.split(&rules.fresh, on).await?.1.normalised() };
                self.mix(&rest, rerolled.mass(), replacement).await
            }
            Modifier::Explode(Explosion::Compound, on) => {
                let uncounted = Rules { fresh: rules.fresh.clone(), tally: None };
                self.exploded(Box::pin(self.chain(&uncounted, die, (Explosion::Compound, on), &[])).await?).await
            }
            Modifier::Explode(..) | Modifier::Select(_) => Err(OutOfReach),
        }
    }

    async fn split(&self, die: &Dist, on: &Conditions) -> Exact<(Dist, Dist)> {
        self.meter.spend((die.0.len() + 10) * (PER_OUTCOME + 2 * on.0.len())).await?;
        Ok(die.split(on))
    }

    pub(super) async fn chain(
        &self,
        rules: &Rules<'_>,
        die: &Dist,
        (how, on): (Explosion, &Conditions),
        rest: &[Modifier],
    ) -> Exact<Chain> {
        let (wild, calm) = self.split(die, on).await?;
        let (going_on, stopping) = match how {
            _ if wild.0.is_empty() => Default::default(),
            Explosion::Once => (Dist::default(), rules.fresh.clone()),
            _ => self.split(&rules.fresh, on).await?,
        };
        let mut parts = [calm, wild, going_on.shifted(-how.penalty()), stopping.shifted(-how.penalty())];
        for part in &mut parts {
            *part = self.worth(rules, std::mem::take(part), rest).await?;
        }
        let [calm, wild, going_on, stopping] = parts;
        Ok(Chain { calm, wild, going_on, stopping })
    }

    async fn exploded(&self, Chain { calm, wild, going_on, stopping }: Chain) -> Exact<Dist> {
        // Doubling the longest run each time uses 1 + x + x² + x³ + … = (1 + x)(1 + x²)(1 + x⁴)…
        let (mut runs, mut run) = (wild, going_on);
        while run.mass() > self.negligible {
            runs = self.mix(&runs, 1.0, self.add(&runs, &run).await?).await?;
            run = self.add(&run, &run).await?;
        }
        self.mix(&calm, 1.0, self.add(&runs, &stopping).await?).await
    }

    /// Once it is known how many dice explode, they and the calm dice are two independent pools. If
    /// all of one rank above the other, the kept places divide between them.
    async fn explode_then_keep(
        &self,
        rules: &Rules<'_>,
        count: usize,
        (how, on): (Explosion, &Conditions),
        selections: &[Selection],
        after: &[Modifier],
    ) -> Exact<Dist> {
        let (wild, calm) = self.split(&rules.fresh, on).await?;
        let wild_is_higher = wild.range().low > calm.range().high;
        if calm.0.is_empty() || !(wild_is_higher || wild.range().high < calm.range().low) {
            return Err(OutOfReach);
        }
        let sizes = self.pool_sizes(count, how, wild.mass(), calm.mass()).await?;
        let (wild_worths, calm_worths) =
            (self.worths(rules, &wild, after).await?, self.worths(rules, &calm, after).await?);

        let mut mixture = Dist::default();
        for (wild_dice, calm_dice, chance) in sizes {
            let (wild, calm) = ((&wild, &wild_worths, wild_dice), (&calm, &calm_worths, calm_dice));
            let (lower, upper) = if wild_is_higher { (calm, wild) } else { (wild, calm) };
            let kept = kept_ranks(wild_dice + calm_dice, selections.iter().copied());
            let from_lower =
                self.keep(lower.0, lower.1, lower.2, kept.start.min(lower.2)..kept.end.min(lower.2)).await?;
            let upper_ranks = kept.start.saturating_sub(lower.2)..kept.end.saturating_sub(lower.2);
            let from_upper = self.keep(upper.0, upper.1, upper.2, upper_ranks).await?;
            mixture = self.mix(&mixture, chance, self.add(&from_lower, &from_upper).await?).await?;
        }
        Ok(mixture)
    }

    /// Each number of dice on exploding faces and on calm ones that a pool can end with, and its chance.
    async fn pool_sizes(&self, count: usize, how: Explosion, wild: f64, calm: f64) -> Exact<Vec<(usize, usize, f64)>> {
        if how == Explosion::Add {
            let one_die = std::iter::successors(Some(calm), |chance| Some(chance * wild))
                .take_while(|&chance| chance > self.negligible);
            let one_die = Dist((0..).zip(one_die).take(Self::MOST_TOTALS).collect());
            let all = self.sum_of(count, &one_die).await?;
            return Ok(all.0.iter().map(|&(exploded, chance)| (exploded as usize, count, chance)).collect());
        }
        Self::room_for(count * count)?;
        self.meter.spend(count * count * PER_OUTCOME).await?;
        let mut sizes = Vec::new();
        let mut second_throws = Binomial::new(0, count, wild, calm);
        for (first, chance) in Binomial::new(count, count, wild, calm).chances.into_iter().enumerate() {
            let seconds = second_throws.chances[..=first].iter().enumerate();
            sizes.extend(seconds.map(|(second, given)| (first + second, count - second, chance * given)));
            second_throws.add_trial();
        }
        Ok(sizes)
    }
}
