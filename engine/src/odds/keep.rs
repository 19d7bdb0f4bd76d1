//! Keeping some of many dice, or some of many totals.
//!
//! Both walk the faces from one end rather than the dice, so the work grows with the kept places and
//! not with the ways to roll (Liu, "Icepool", AIIDE 2022).

use super::combine::PER_OUTCOME;
use super::row::Binomial;
use super::{Dist, Row, Solver};
use crate::Range;
use crate::expr::{Operator, Selection, kept_ranks};
use crate::job::{Exact, OutOfReach};
use crate::roll::ranked;

/// Places among sorted dice, from the lowest.
type Ranks = std::ops::Range<usize>;

/// Work for each call that adds one row to another, whatever their length.
const PER_ROW: usize = 30;
/// The most chances held in all rows together, which bounds memory.
const MOST_HELD: f64 = 8e6;

/// What a kept die adds to the total, for each of its faces.
pub(super) enum Worths {
    Fixed(Vec<i64>),
    /// When dice explode or are rerolled after they are kept.
    Random(Vec<Row>),
}

impl Worths {
    fn range(&self) -> Range {
        let ends = |first: i64, len: usize| Range::new(first as f64, first as f64 + len as f64 - 1.0);
        let range = match self {
            Self::Fixed(worths) => worths.iter().map(|&worth| ends(worth, 1)).reduce(Range::hull),
            Self::Random(worths) => worths.iter().map(|worth| ends(worth.first, worth.len())).reduce(Range::hull),
        };
        range.unwrap_or(Range::only(0.0))
    }
}

impl Solver<'_> {
    /// The worth of the `kept` ranks, from the lowest, among `count` dice.
    pub(super) async fn keep(&self, die: &Dist, worths: &Worths, count: usize, kept: Ranks) -> Exact<Dist> {
        if kept.is_empty() {
            return Ok(Dist::certain(0));
        }
        // Start from the end at which the kept places are filled sooner.
        let from_top = count - kept.start <= kept.end;
        let places = if from_top { count - kept.end..count - kept.start } else { kept };
        let faces: Vec<usize> = if from_top { (0..die.0.len()).rev().collect() } else { (0..die.0.len()).collect() };
        let mut later = vec![0.0; faces.len()];
        for step in (1..faces.len()).rev() {
            later[step - 1] = later[step] + die.0[faces[step]].1;
        }

        let range = worths.range().times(Range::only(places.len() as f64));
        let width = Self::room_across(range)?;
        let rows = (places.end - 1) as f64;
        if width as f64 * rows > MOST_HELD {
            return Err(OutOfReach);
        }
        self.meter.afford(faces.len().saturating_sub(2) as f64 * rows * rows * width as f64 / 16.0)?;

        // `placed[n]` holds the totals so far, when `n` dice have shown the faces already walked.
        let mut placed = vec![Row::default(); places.end];
        placed[0] = Row::certain(0);
        let mut finished = Row::zeros(range.low as i64, width);
        for (face, later) in faces.into_iter().zip(later) {
            let chance = die.0[face].1;
            let powers = self.powers(worths, face, places.len()).await?;
            let add = |target: &mut Row, chance: f64, totals: &Row, dice: usize| match worths {
                Worths::Fixed(worths) => target.add(chance, totals, worths[face] * dice as i64),
                Worths::Random(_) => target.add_sum(chance, totals, &powers[dice]),
            };
            let widest_power = powers.last().map_or(1, Row::len);

            self.meter.spend((count + 10) * (places.end + 10)).await?;
            let mut showing =
                Binomial::new(count - places.end, places.end, chance / (chance + later), later / (chance + later));
            for before in (0..places.end).rev() {
                showing.add_trial();
                let (earlier, fuller) = placed.split_at_mut(before + 1);
                let totals = &mut earlier[before];
                if totals.len() == 0 {
                    continue;
                }
                let needed = places.end - before;
                let rows_added = if later > 0.0 { needed } else { 1 };
                self.meter.spend(((totals.len() + PER_ROW) * rows_added).saturating_mul(widest_power)).await?;

                let kept_among = |dice: usize| (before + dice).saturating_sub(places.start.max(before));
                add(&mut finished, showing.chances[needed..].iter().sum(), totals, kept_among(needed));
                for (dice, target) in (1..).zip(fuller) {
                    add(target, showing.chances[dice], totals, kept_among(dice));
                }
                totals.scale(showing.chances[0]);
                totals.trim(self.negligible);
            }
        }
        Ok(finished.to_dist())
    }

    /// The worth of 0, 1, 2… kept dice on `face`, where that is random.
    async fn powers(&self, worths: &Worths, face: usize, most: usize) -> Exact<Vec<Row>> {
        let Worths::Random(worths) = worths else { return Ok(Vec::new()) };
        let (one, mut powers) = (worths[face].to_dist(), vec![Row::certain(0)]);
        for dice in 0..most {
            powers.push(self.add(&powers[dice].to_dist(), &one).await?.to_row());
        }
        Ok(powers)
    }

    pub(super) async fn group(&self, members: &[Dist], selections: &[Selection]) -> Exact<Dist> {
        let kept = kept_ranks(members.len(), selections.iter().copied());
        let operator = match kept.len() {
            all if all == members.len() => Operator::Add,
            1 if kept.start == 0 => Operator::Min,
            1 if kept.end == members.len() => Operator::Max,
            _ => return self.keep_members(members, kept).await,
        };
        let mut total = members[0].clone();
        for member in &members[1..] {
            total = self.combine(operator, &total, member).await?;
        }
        Ok(total)
    }

    /// Members differ, so there is a row for each set of them that has shown a total already walked.
    async fn keep_members(&self, members: &[Dist], kept: Ranks) -> Exact<Dist> {
        const MOST_MEMBERS: usize = 14;
        let range = members.iter().map(Dist::range).reduce(Range::hull).ok_or(OutOfReach)?;
        let width = Self::room_across(range.times(Range::only(kept.len() as f64)))?;
        if members.len() > MOST_MEMBERS || width as f64 * f64::from(1 << members.len()) > MOST_HELD {
            return Err(OutOfReach);
        }
        let outcomes: Vec<(usize, f64)> = members
            .iter()
            .enumerate()
            .flat_map(|(member, dist)| dist.0.iter().map(move |outcome| (member, outcome.1)))
            .collect();
        self.meter.afford(outcomes.len() as f64 * f64::from(1 << members.len()) * width as f64 / 8.0)?;
        self.meter.spend(outcomes.len() * PER_OUTCOME).await?;
        let totals = members.iter().flat_map(|dist| &dist.0).map(|outcome| outcome.0);

        let mut placed = vec![Row::default(); 1 << members.len()];
        placed[0] = Row::certain(0);
        for (total, outcome) in ranked(totals.zip(0..).collect()) {
            let (member, chance) = outcomes[outcome];
            let mut work = 0;
            for set in (0..placed.len()).filter(|set| set & (1 << member) == 0) {
                let (without, with) = placed.split_at_mut(set | (1 << member));
                let is_kept = kept.contains(&(set.count_ones() as usize));
                with[0].add(chance, &without[set], if is_kept { total } else { 0 });
                work += without[set].len() + PER_ROW;
            }
            self.meter.spend(work).await?;
        }
        Ok(placed[placed.len() - 1].to_dist())
    }
}
