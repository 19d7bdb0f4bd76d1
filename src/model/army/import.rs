//! From a list file to a saved army, keeping what the user added to an earlier copy of it.

use flate2::Crc;
use pips_engine::attack::{Edition, Profile};
use pips_roster::Roster;

use super::limits::MOST_UNITS;
use crate::model::library::Edit;
use crate::store::{Ability, Army, Camp, Id, Kind, Library, Models, Unapplied, Unit};

/// A list that has been read for a camp, and the units of it to keep.
#[derive(Debug, Clone, PartialEq)]
pub struct Arrival {
    pub camp: Camp,
    pub army: Army,
    pub is_kept: Vec<bool>,
}

impl Arrival {
    pub fn read(camp: Camp, bytes: &[u8]) -> Result<Self, pips_roster::Refusal> {
        let army = army(pips_roster::read(bytes)?);
        Ok(Self { camp, is_kept: (0..army.units.len()).map(|place| place < MOST_UNITS).collect(), army })
    }

    /// Whether the user must say which units to keep.
    pub fn is_too_long(&self) -> bool {
        self.army.units.len() > MOST_UNITS
    }

    pub fn labels(&self) -> Vec<String> {
        self.army.units.iter().map(|unit| format!("{} ({} points)", unit.title(), unit.points)).collect()
    }

    pub fn kept(&self) -> usize {
        self.is_kept.iter().filter(|&&is_kept| is_kept).count()
    }

    pub fn into_edit(self, library: &Library) -> Edit {
        let Self { camp, mut army, is_kept } = self;
        let dropped: Vec<u32> =
            army.units.iter().zip(is_kept).filter(|(_, is_kept)| !is_kept).map(|(unit, _)| unit.key).collect();
        dropped.into_iter().for_each(|key| army.remove(key));
        let earlier = earlier_copy(library, camp, &army);
        let replacing = earlier.as_ref().filter(|(_, earlier)| earlier.is_called(&army.name)).map(|(id, _)| *id);
        if let Some((_, earlier)) = earlier {
            army.inherit(earlier);
        }
        Edit::Field { camp, army, replacing }
    }
}

fn army(roster: Roster) -> Army {
    let unapplied = |abilities: Vec<pips_roster::Ability>, notes| Unapplied {
        abilities: abilities.into_iter().map(|ability| Ability { name: ability.name, text: ability.text }).collect(),
        notes,
    };
    let models = |own: &pips_roster::Models| Models {
        row: own.profile.to_string(),
        lost: 0,
        weapons: own.weapons.iter().map(Profile::to_string).collect(),
    };
    let unit = |unit: pips_roster::Unit| Unit {
        models: unit.models.iter().map(models).collect(),
        name: unit.name,
        points: unit.points,
        leads: unit.joins.map(|place| place as u32 + 1),
        origin: Some(unit.id),
        unapplied: unapplied(unit.abilities, unit.notes),
        ..Unit::default()
    };
    let summed = |unit: Unit| Unit { checksum: Some(checksum(&unit)), ..unit };
    Army {
        edition: Some(if roster.edition == Edition::Tenth { 10 } else { 11 }),
        unapplied: unapplied(roster.abilities, roster.notes),
        ..Army::new(
            if roster.name.trim().is_empty() { "Unnamed list" } else { &roster.name },
            roster.units.into_iter().map(unit).map(summed),
        )
    }
}

fn checksum(unit: &Unit) -> u32 {
    let (mut sum, points) = (Crc::new(), unit.points.to_string());
    let rows = unit.models.iter().flat_map(|models| [&models.row].into_iter().chain(&models.weapons));
    [&unit.name, &points].into_iter().chain(rows).for_each(|text| sum.update(text.as_bytes()));
    sum.sum()
}

/// A saved army of the same name with a unit in common, or else the camp's own if most of its units are.
///
/// The other camp's is left alone: two players' lists can both be called "New Roster".
fn earlier_copy(library: &Library, camp: Camp, army: &Army) -> Option<(Id, Army)> {
    let lineup = library.lineup();
    let (own, opposed) = (lineup[camp as usize], lineup[camp.other() as usize]);
    let saved = own.into_iter().chain(library.order(Kind::Armies).into_iter().filter(|&id| Some(id) != opposed));
    let saved: Vec<_> = saved.filter_map(|id| Some((id, library.army(id)?))).collect();
    let in_common = |earlier: &Army| matches(earlier, army).into_iter().flatten().count();
    let namesake = saved.iter().find(|(_, earlier)| earlier.is_called(&army.name) && in_common(earlier) > 0);
    let renamed =
        || saved.first().filter(|(id, earlier)| Some(*id) == own && 2 * in_common(earlier) > army.units.len());
    namesake.or_else(renamed).cloned()
}

/// For each unit of `army`, the place of the same one in `earlier`: by its id in the list, its contents or its name.
fn matches(earlier: &Army, army: &Army) -> Vec<Option<usize>> {
    let tests: [fn(&Unit, &Unit) -> bool; 3] = [
        |old, new| old.origin == new.origin && old.origin.as_ref().is_some_and(|id| !id.is_empty()),
        |old, new| old.checksum == new.checksum,
        |old, new| old.name == new.name,
    ];
    let mut found = vec![None; army.units.len()];
    for is_same in tests {
        for (place, unit) in army.units.iter().enumerate() {
            let is_free = |old: &usize| !found.contains(&Some(*old)) && earlier.units[*old].origin.is_some();
            found[place] = found[place]
                .or_else(|| (0..earlier.units.len()).filter(is_free).find(|&old| is_same(&earlier.units[old], unit)));
        }
    }
    found
}

impl Army {
    /// Takes the effects and attachments of `earlier`, and the units that were added to it by hand. Units keep their
    /// keys. An attachment that the list itself makes comes first.
    fn inherit(&mut self, mut earlier: Self) {
        let (found, listed) = (matches(&earlier, self), std::mem::take(&mut self.units));
        let new_key = |earlier: &mut Self| earlier.add(Unit { origin: Some(String::new()), ..Unit::default() });
        let keys: Vec<u32> = found
            .iter()
            .map(|old| old.map(|old| earlier.units[old].key).unwrap_or_else(|| new_key(&mut earlier)))
            .collect();
        let rekeyed = |key: u32| Some(keys[listed.iter().position(|unit| unit.key == key)?]);
        for (unit, &key) in listed.iter().zip(&keys) {
            let old = earlier.unit(key).cloned().unwrap_or_default();
            let mut unit =
                Unit { key, leads: unit.leads.and_then(rekeyed).or(old.leads), effects: old.effects, ..unit.clone() };
            if unit.checksum == old.checksum {
                (unit.name, unit.points, unit.models) = (old.name, old.points, old.models);
            }
            self.units.push(unit);
        }
        let room = MOST_UNITS.saturating_sub(self.units.len());
        self.units.extend(earlier.units.into_iter().filter(|unit| unit.origin.is_none()).take(room));
        self.effects = earlier.effects;
        self.restore_models();
        for place in 0..self.units.len() {
            self.units[place].leads = self.led_by(&self.units[place]).map(|led| led.key);
        }
    }
}
