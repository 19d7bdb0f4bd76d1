//! The exact outcome of an attack, weapon by weapon.
//!
//! A weapon's devastating wounds land later than its others, and the two counts are not independent.
//! So the state splits into a branch for each number of devastating wounds still to land, and the
//! branches join again when they do: at once in 11th edition, and after all weapons in 10th.

use super::saves::{Board, Harm, MOST_HELD, State, after_saves};
use super::wounds::{self, NEGLIGIBLE, RESOLUTION, Wounds};
use super::{Attack, Edition, Funnel, Outcome};
use crate::job::{Exact, Meter, OutOfReach};
use crate::odds::{Basis, Dist, add_scaled};
use crate::{Distribution, Range};

pub(super) async fn solve(attack: &Attack, meter: &Meter) -> Exact<Outcome> {
    let is_eleventh = attack.situation.edition == Edition::Eleventh;
    let board = Board::new(attack);
    let mut funnels: Vec<Funnel> = attack.plans.iter().map(wounds::averages).collect();
    let mut branches = Branches::new(&board);
    let mut waiting = Vec::new();

    for (place, plan) in attack.plans.iter().enumerate() {
        let (harm, wounds) = (Harm::new(&board, plan), Wounds::of(plan, meter).await?);
        branches.take_ordinary(&harm, &wounds, is_eleventh, meter).await?;
        branches.account(&harm, &mut funnels[place]);
        waiting.push((place, harm, wounds.0.len()));
        if is_eleventh || place + 1 == attack.plans.len() {
            for (place, harm, counts) in waiting.drain(..).filter(|&(.., counts)| counts > 1) {
                branches.take_devastating(&harm, counts, meter).await?;
                branches.account(&harm, &mut funnels[place]);
            }
        }
    }

    let distribution = |range: Range, measure: &dyn Fn([usize; 2]) -> i64| {
        let outcomes: Vec<_> =
            board.levels.iter().zip(&branches.states[0]).map(|(&losses, &chance)| (measure(losses), chance)).collect();
        Distribution::new(Dist::gather(&outcomes), range, Basis::ResolvedTo(RESOLUTION), None)
    };
    let [damage, slain] = attack.bounds();
    Ok(Outcome {
        funnels,
        damage: distribution(damage, &|[guards, characters]| (guards + characters) as i64),
        slain: distribution(slain, &|losses| attack.unit.slain(losses).into()),
        models: attack.models(),
    })
}

struct Branches<'a> {
    board: &'a Board<'a>,
    /// Ordered by the first waiting weapon's count of devastating wounds, then the second's, and so on.
    states: Vec<State>,
    lost_so_far: f64,
}

impl<'a> Branches<'a> {
    fn new(board: &'a Board<'a>) -> Self {
        let mut unharmed = vec![0.0; board.len()];
        unharmed[0] = 1.0;
        Self { board, states: vec![unharmed], lost_so_far: 0.0 }
    }

    async fn take_ordinary(
        &mut self,
        harm: &Harm<'_>,
        wounds: &Wounds,
        lowest_first: bool,
        meter: &Meter,
    ) -> Exact<()> {
        let (len, most) = (self.board.len(), wounds.most_ordinary());
        // Each branch is a vector of its own, which costs about as much as a few numbers.
        if (self.states.len() * wounds.0.len()).max(most).saturating_mul(len + 4) > MOST_HELD {
            return Err(OutOfReach);
        }
        let kinds = harm.save_dice(lowest_first, meter).await?;
        for start in std::mem::take(&mut self.states) {
            let is_negligible = start.iter().sum::<f64>() < NEGLIGIBLE;
            let by_dice = if is_negligible { Vec::new() } else { after_saves(start, &kinds, most, meter).await? };
            for ordinary in &wounds.0 {
                let reached = by_dice.get(ordinary.first as usize..).unwrap_or_default();
                meter.spend((len + 10) * (1 + ordinary.len().min(reached.len()))).await?;
                let mut branch = vec![0.0; len];
                reached
                    .iter()
                    .zip(&ordinary.chances)
                    .for_each(|(state, &chance)| add_scaled(&mut branch, chance, state));
                self.states.push(branch);
            }
        }
        Ok(())
    }

    /// Lands the first waiting weapon's wounds by Horner's rule: the branches with the most take one
    /// blow, join those with one fewer, and so on down.
    async fn take_devastating(&mut self, harm: &Harm<'_>, counts: usize, meter: &Meter) -> Exact<()> {
        let blow = harm.blow(&|_| 1.0, meter).await?;
        let each = self.states.len() / counts;
        while self.states.len() > each {
            let most = self.states.split_off(self.states.len() - each);
            for (before, after) in most.iter().rev().zip(self.states.iter_mut().rev()) {
                meter.spend(blow.work()).await?;
                blow.strike(before, after);
            }
        }
        Ok(())
    }

    /// Credits all that has happened since the last account to one weapon.
    fn account(&mut self, harm: &Harm<'_>, funnel: &mut Funnel) {
        harm.collect(&mut self.states, funnel);
        let lost: f64 = self.states.iter().map(|state| self.board.lost(state)).sum();
        funnel.lost += (lost - std::mem::replace(&mut self.lost_so_far, lost)).max(0.0);
    }
}
