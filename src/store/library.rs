//! What the user has saved by name, and the file that carries it to another browser.

use pips_engine::Expression;
use pips_engine::attack::{self, Group, Profile, Weapon};
use serde::{Deserialize, Serialize};

use super::{Stored, Trouble, decode};
use crate::format::shortened;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Library {
    pub rolls: Vec<SavedRoll>,
    pub attackers: Vec<SavedUnit>,
    pub targets: Vec<SavedUnit>,
    pub asian_pips: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRoll {
    pub name: String,
    pub notation: String,
}

/// The weapons of an attacker, or the groups of a target, as the rows of a link.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedUnit {
    pub name: String,
    /// 0 if it has no cost.
    pub points: u32,
    pub rows: Vec<String>,
}

impl Library {
    pub const MOST_UNITS: usize = 30;
    const MOST_ROLLS: usize = 100;
    pub const MOST_POINTS: i64 = 100_000;
    pub const LONGEST_NAME: usize = 60;
    const FULL: &str = "There is no room. The limits are 100 rolls, 30 attackers and 30 targets.";

    /// The name, trimmed, if it can be one.
    pub fn name(typed: &str) -> Result<String, &'static str> {
        match typed.trim() {
            "" => Err("Give it a name."),
            name if name.chars().nth(Self::LONGEST_NAME).is_some() => {
                Err("That name is too long. The limit is 60 characters.")
            }
            name => Ok(name.to_owned()),
        }
    }

    /// Adds whatever is not already here, or if that is too much, nothing. Gives the number added.
    pub fn merge(&mut self, other: &Self) -> Result<usize, &'static str> {
        fn add<T: Clone + PartialEq>(ours: &mut Vec<T>, theirs: &[T]) -> usize {
            let before = ours.len();
            for item in theirs {
                if !ours.contains(item) {
                    ours.push(item.clone());
                }
            }
            ours.len() - before
        }
        let mut merged = self.clone();
        let added = add(&mut merged.rolls, &other.rolls)
            + add(&mut merged.attackers, &other.attackers)
            + add(&mut merged.targets, &other.targets);
        if !merged.is_within_limits() {
            return Err(Self::FULL);
        }
        *self = merged;
        Ok(added)
    }

    pub fn units(&mut self, attackers: bool) -> &mut Vec<SavedUnit> {
        if attackers { &mut self.attackers } else { &mut self.targets }
    }

    /// Replaces any unit of the same name.
    pub fn save_unit(&mut self, is_attacker: bool, unit: SavedUnit) -> Result<(), &'static str> {
        let units = self.units(is_attacker);
        match units.iter().position(|saved| saved.name == unit.name) {
            Some(place) => units[place] = unit,
            None if units.len() < Self::MOST_UNITS => units.push(unit),
            None => return Err(Self::FULL),
        }
        Ok(())
    }

    /// Puts a deleted roll back where it was.
    pub fn restore_roll(&mut self, place: usize, roll: SavedRoll) -> Result<(), &'static str> {
        if self.merge(&Self { rolls: vec![roll], ..Self::default() })? > 0 {
            let place = place.min(self.rolls.len() - 1);
            self.rolls[place..].rotate_right(1);
        }
        Ok(())
    }

    /// Reads an exported file, and checks that everything in it can be used.
    pub fn from_file(text: &str) -> Result<Self, String> {
        let library: Self = decode(text.trim_start_matches('\u{FEFF}')).map_err(|trouble| match trouble {
            Trouble::Newer => "This file is from a newer version of Pips.",
            _ => "This is not a file of saved rolls as Pips exports them, or it is damaged.",
        })?;
        let fault =
            |name: &str, fault: &dyn std::fmt::Display| format!("“{}”: {fault}", shortened(name, Self::LONGEST_NAME));
        for SavedRoll { name, notation } in &library.rolls {
            Self::name(name).map_err(|error| fault(notation, &error))?;
            notation.parse::<Expression>().map_err(|error| fault(name, &error))?;
        }
        for (units, are_attackers) in [(&library.attackers, true), (&library.targets, false)] {
            for SavedUnit { name, rows, .. } in units {
                Self::name(name).map_err(|error| fault(name, &error))?;
                let errors = |row: &String| {
                    if are_attackers {
                        Weapon::read(&Profile::weapon(row)).err()
                    } else {
                        Group::read(&Profile::group(row)).err()
                    }
                };
                if let Some(errors) = rows.iter().find_map(errors) {
                    return Err(fault(name, &errors[0]));
                }
            }
        }
        Ok(library)
    }
}

impl Stored for Library {
    const KEY: &str = "pips.library";

    fn is_within_limits(&self) -> bool {
        let fit = |units: &[SavedUnit]| {
            units.len() <= Self::MOST_UNITS && units.iter().all(|unit| unit.rows.len() <= attack::MOST_WEAPONS)
        };
        self.rolls.len() <= Self::MOST_ROLLS && fit(&self.attackers) && fit(&self.targets)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("../../tests/fixtures/library-1.json");

    #[test]
    fn importing_twice_adds_nothing_more() {
        let (file, mut library) = (Library::from_file(FILE).unwrap(), Library::default());
        assert_eq!([library.merge(&file), library.merge(&file)], [Ok(4), Ok(0)]);
    }

    #[test]
    fn a_bad_import_names_its_fault() {
        let fault = |from, to| Library::from_file(&FILE.replace(from, to)).unwrap_err();
        assert_eq!(fault("1d8+4", "1d8+"), "“Longsword”: Dice or a number are missing here.");
        assert!(fault("T4", "Tx").starts_with("“Guards”: This is empty."));
        assert!(fault("\"version\": 1", "\"version\": 9").contains("newer"));
    }

    #[test]
    fn an_import_that_does_not_fit_changes_nothing() {
        let roll = |number: usize| SavedRoll { name: number.to_string(), notation: "1d6".into() };
        let mut library = Library { rolls: (0..99).map(roll).collect(), ..Library::default() };
        assert!(library.merge(&Library::from_file(FILE).unwrap()).is_err());
        assert_eq!((library.rolls.len(), library.targets.len()), (99, 0));
    }
}
