//! Attackers and targets for the grid, and what each pairing comes to.

use pips_engine::attack::Outcome;
use pips_engine::text::whole_number;

use super::profiles::{Row, Side};
use crate::format::{csv_line, csv_text, in_full, shortened};
use crate::link::Link;
use crate::store::{Library, SavedUnit};
use crate::widgets::Figure;

/// The values of `grid`, and their labels.
pub const MEASURES: [(&str, &str); 3] =
    [("slain", "Models slain"), ("wipe", "Chance to destroy"), ("points", "Damage per 100 points")];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Matchups {
    /// By [`Side`].
    pub units: [Vec<SavedUnit>; 2],
    /// What was wrong with the link.
    pub fault: &'static str,
}

impl Matchups {
    pub fn saved(library: &Library) -> Self {
        Self { units: [library.attackers.clone(), library.targets.clone()], fault: "" }
    }

    /// An `attacker` or a `target` starts a unit, and the keys that follow describe it.
    pub fn from_link(link: &Link) -> Self {
        let mut matchups = Self::default();
        for (key, value) in link.pairs() {
            let side = match key {
                "attacker" | "points" | "weapon" => Side::Weapons,
                "target" | "defender" => Side::Target,
                _ => continue,
            };
            let units = &mut matchups.units[side as usize];
            let has_room = units.len() < Library::MOST_UNITS;
            match (key, units.last_mut(), whole_number(value, 0..=Library::MOST_POINTS)) {
                ("attacker" | "target", ..) if has_room => {
                    units.push(SavedUnit { name: shortened(value, Library::LONGEST_NAME), ..SavedUnit::default() })
                }
                ("points", Some(unit), Ok(points)) => unit.points = points as u32,
                ("weapon" | "defender", Some(unit), _) if unit.rows.len() < side.most_rows() => {
                    unit.rows.push(shortened(value, 1_000))
                }
                _ => {
                    matchups.fault = "Part of this link is left out: it is damaged, or past the limit of 30 attackers and 30 targets.";
                    break;
                }
            }
        }
        matchups
    }

    pub fn to_link(&self) -> Link {
        let mut link = Link::default();
        for (side, key) in [(Side::Weapons, "attacker"), (Side::Target, "target")] {
            for unit in &self.units[side as usize] {
                link.push(key, &unit.name);
                link.push_unless("points", &unit.points.to_string(), "0");
                unit.rows.iter().for_each(|row| link.push(side.key(), row));
            }
        }
        link
    }

    pub fn rows(&self, side: Side, place: usize) -> Vec<Row> {
        self.units[side as usize][place].rows.iter().map(|row| side.row(row)).collect()
    }

    /// `cells` runs through the targets for each attacker in turn.
    pub fn to_csv(&self, cells: &[Cell]) -> String {
        let [attackers, targets] = &self.units;
        let pairs = attackers.iter().flat_map(|attacker| targets.iter().map(move |target| [attacker, target]));
        let line = |(pair, cell): ([&SavedUnit; 2], &Cell)| {
            let figures = cell.0.iter().map(|figure| figure.value.map(in_full).unwrap_or_default());
            csv_line(
                &pair
                    .map(|unit| csv_text(&unit.name))
                    .into_iter()
                    .chain(figures)
                    .chain([cell.0[0].is_estimate.to_string()])
                    .collect::<Vec<_>>(),
            )
        };
        ["attacker,target,models slain,chance to destroy,damage per 100 points,damage,estimate\r\n".to_owned()]
            .into_iter()
            .chain(pairs.zip(cells).map(line))
            .collect()
    }
}

/// Each of the [`MEASURES`], and then the damage. They are empty for a pairing that cannot be worked out.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Cell(pub [Figure; 4]);

impl Cell {
    pub fn new(outcome: &Outcome, points: u32) -> Self {
        let (damage, is_estimate) = (outcome.total().lost, outcome.damage().samples().is_some());
        let number = |number| Figure::number(number, 2).estimated(is_estimate);
        let per_100_points = if points > 0 { number(damage * 100.0 / f64::from(points)) } else { Figure::default() };
        let wipe = Figure::chance(outcome.wipe());
        // A cell has no room for 3.5e-10%.
        let is_tiny = outcome.wipe().value() < 0.001 && wipe.text != "0%";
        let wipe = if is_tiny { Figure { text: "<0.1%".to_owned(), ..wipe } } else { wipe };
        Self([number(outcome.slain().moments().mean()), wipe, per_100_points, number(damage)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_grid_reads_back_from_a_link_whose_query_is_short() {
        let unit = |number: u32| SavedUnit {
            name: format!("Unit {number}"),
            points: number,
            rows: vec!["5x Rifle [Lethal Hits] | 24\" | 2 | 3+ | 4 | -1 | 1".into(); 4],
        };
        let targets = (0..30).map(|number| SavedUnit { points: 0, ..unit(number) }).collect();
        let matchups = Matchups { units: [(0..30).map(unit).collect(), targets], fault: "" };
        let address = matchups.to_link().address();
        assert!(address.len() > 8_192 && address.find('#') < Some(100));
        assert_eq!(Matchups::from_link(&Link::parse(&address)), matchups);
        assert!(!Matchups::from_link(&Link::parse("?attacker=A&points=lots")).fault.is_empty());
    }
}
