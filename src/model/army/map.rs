//! Every unit against every unit.

use std::collections::HashMap;

use pips_engine::Chance;
use pips_engine::attack::{AttackError, Outcome, Situation};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::force::{Force, Forces, Pick};
use super::limits::MOST_UNITS;
use crate::model::csv;
use crate::model::figure::Figure;
use crate::model::shared::Shared;
use crate::model::wargame::Side;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    #[default]
    #[strum(message = "Damage")]
    Damage,
    #[strum(message = "Models slain")]
    Slain,
    #[strum(message = "Chance to destroy")]
    Wipe,
    #[strum(message = "Points destroyed")]
    Destroyed,
    #[strum(message = "Points destroyed per point spent")]
    Return,
    #[strum(message = "Damage per 100 points")]
    Points,
}

impl Measure {
    pub fn explain(self) -> &'static str {
        match self {
            Self::Damage => "The wounds that the target loses, on average.",
            Self::Slain => "The models that die, on average.",
            Self::Wipe => "The chance that every model dies, leaders too.",
            Self::Destroyed => "The target’s points, by the share of its wounds that it loses on average.",
            Self::Return => "Points destroyed, over the attacker’s own. At 1, it earns its cost in one go.",
            Self::Points => "Average damage, for each 100 points that the attacker costs.",
        }
    }
}

/// What one attack comes to, whatever its units cost.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cell {
    damage: f64,
    to_characters: f64,
    slain: f64,
    wipe: Chance,
    is_estimate: bool,
}

impl Cell {
    pub fn new(outcome: &Outcome) -> Self {
        Self {
            damage: outcome.total().lost,
            to_characters: outcome.damage_to_characters(),
            slain: outcome.slain().moments().mean(),
            wipe: outcome.wipe(),
            is_estimate: outcome.damage().samples().is_some(),
        }
    }

    /// `None` if it needs points that are not given.
    fn value(&self, measure: Measure, attacker: &Force, target: &Force) -> Option<f64> {
        let cost = Some(attacker.points).filter(|&points| points > 0.0);
        let destroyed = (target.points > 0.0).then(|| target.points_lost(self.damage, self.to_characters));
        match measure {
            Measure::Damage => Some(self.damage),
            Measure::Slain => Some(self.slain),
            Measure::Wipe => Some(self.wipe.value()),
            Measure::Destroyed => destroyed,
            Measure::Return => Some(destroyed? / cost?),
            Measure::Points => Some(self.damage * 100.0 / cost?),
        }
    }

    pub fn figure(&self, measure: Measure, attacker: &Force, target: &Force) -> Figure {
        let Some(value) = self.value(measure, attacker, target) else { return Figure::default() };
        let figure = match measure {
            Measure::Wipe => Figure::brief_chance(self.wipe),
            Measure::Destroyed => Figure::number(value, usize::from(value < 9.95)),
            _ => Figure::number(value, 2),
        };
        figure.estimated(self.is_estimate)
    }
}

/// Cells that have been worked out, by their rows and situation. An edit finds all but its own here.
#[derive(Default)]
pub struct Cells(HashMap<CellKey, Cell>);

type CellKey = (u64, u64, u64);

impl Cells {
    /// Enough for the largest map in each phase.
    const MOST: usize = 4 * MOST_UNITS * MOST_UNITS;

    pub fn key(attacker: &Force, target: &Force, situation: u64) -> CellKey {
        (attacker.digest(Side::Weapons), target.digest(Side::Target), situation)
    }

    pub fn situation_key(situation: Situation) -> u64 {
        super::force::digest(format!("{situation:?}"))
    }

    pub fn get(&self, key: CellKey) -> Option<Cell> {
        self.0.get(&key).copied()
    }

    pub fn keep(&mut self, key: CellKey, cell: Cell) {
        if self.0.len() >= Self::MOST {
            self.0.clear();
        }
        self.0.insert(key, cell);
    }
}

/// One attacker's cells, as they are shown.
#[derive(Debug)]
pub struct Row {
    cells: Vec<Result<Cell, AttackError>>,
    pub figures: Vec<Figure>,
    pub most: f64,
}

impl Row {
    pub fn new(cells: Vec<Result<Cell, AttackError>>, measure: Measure, attacker: &Force, forces: &Forces) -> Self {
        let figure = |(cell, target): (&Result<Cell, _>, &Shared<Force>)| {
            cell.as_ref().map(|cell| cell.figure(measure, attacker, target)).unwrap_or_default()
        };
        let figures: Vec<Figure> = cells.iter().zip(&forces.targets).map(figure).collect();
        Self { most: figures.iter().filter_map(|figure| figure.value).fold(0.0, f64::max), cells, figures }
    }
}

/// It has a row for each attacker, once that has been worked out.
#[derive(Debug, Clone)]
pub struct Map {
    pub forces: Shared<Forces>,
    pub rows: Vec<Option<Shared<Row>>>,
}

/// A line of a ranking.
#[derive(Debug, Clone, PartialEq)]
pub struct Ranked {
    /// Of the attacker and of the target.
    pub keys: [u32; 2],
    pub name: String,
    pub figure: Figure,
    pub details: String,
    /// Of the best line's figure.
    pub share: f64,
}

impl Ranked {
    /// Lines that differ in this look different.
    pub fn identity(&self) -> ([u32; 2], String) {
        (self.keys, format!("{} {} {:.2}", self.figure.text, self.details, self.share))
    }
}

impl Map {
    pub fn new(forces: Shared<Forces>) -> Self {
        Self { rows: vec![None; forces.attackers.len()], forces }
    }

    pub fn most(&self) -> f64 {
        self.rows.iter().flatten().map(|row| row.most).fold(f64::MIN_POSITIVE, f64::max)
    }

    /// Each attacker and target with their cell and its figure, as far as those are known.
    fn cells(&self) -> impl Iterator<Item = (&Force, &Force, &Result<Cell, AttackError>, &Figure)> {
        let rows =
            self.forces.attackers.iter().zip(&self.rows).filter_map(|(attacker, row)| Some((attacker, row.as_ref()?)));
        rows.flat_map(|(attacker, row)| {
            let cells = self.forces.targets.iter().zip(&row.cells).zip(&row.figures);
            cells.map(move |((target, cell), figure)| (&**attacker, &**target, cell, figure))
        })
    }

    /// An attacker's best targets, or what hurts a target most.
    pub fn ranking(&self, Pick(camp, key): Pick, measure: Measure) -> Vec<Ranked> {
        let mut ranking = Vec::new();
        for (attacker, target, cell, figure) in
            self.cells().filter(|(attacker, target, ..)| camp.either(attacker, target).key == key)
        {
            let others = [(Measure::Damage, "damage"), (Measure::Slain, "slain"), (Measure::Wipe, "wipe")];
            let details = cell.map_or_else(
                |error| error.to_string(),
                |cell| {
                    let shown = others.iter().filter(|(own, _)| *own != measure);
                    shown
                        .map(|(own, unit)| format!("{} {unit}", cell.figure(*own, attacker, target).text))
                        .collect::<Vec<_>>()
                        .join(", ")
                },
            );
            let name = camp.either(target, attacker).name.clone();
            ranking.push(Ranked {
                keys: [attacker.key, target.key],
                name,
                figure: figure.clone(),
                details,
                share: 0.0,
            });
        }
        ranking.sort_by(|a, b| b.figure.value.unwrap_or(-1.0).total_cmp(&a.figure.value.unwrap_or(-1.0)));
        let most = ranking.first().and_then(|best| best.figure.value).unwrap_or(0.0).max(f64::MIN_POSITIVE);
        ranking.iter_mut().for_each(|line| line.share = line.figure.value.unwrap_or(0.0) / most);
        ranking
    }

    /// A piece for each attacker, after the header.
    pub fn to_csv(&self) -> impl Iterator<Item = String> {
        const HEADER: &str = "attacker,target,models slain,chance to destroy,damage per 100 points,damage,estimate,points destroyed,points destroyed per point";
        let line = |(attacker, target, cell, _): (&Force, &Force, &Result<Cell, _>, _)| {
            let number =
                |measure| csv::number(cell.as_ref().ok().and_then(|cell| cell.value(measure, attacker, target)));
            let [slain, wipe, points, damage] =
                [Measure::Slain, Measure::Wipe, Measure::Points, Measure::Damage].map(number);
            let is_estimate = cell.as_ref().is_ok_and(|cell| cell.is_estimate).to_string();
            let [attacker, target] = [attacker, target].map(|force| csv::text(&force.name));
            vec![
                attacker,
                target,
                slain,
                wipe,
                points,
                damage,
                is_estimate,
                number(Measure::Destroyed),
                number(Measure::Return),
            ]
        };
        let mut lines = self.cells().map(line);
        let pieces = self.rows.iter().map(move |_| csv::lines(lines.by_ref().take(self.forces.targets.len())));
        [csv::file([HEADER.split(',').map(String::from).collect()])].into_iter().chain(pieces)
    }
}
