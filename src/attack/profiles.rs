//! Weapons, a target and a situation, as typed.

use pips_engine::attack::{
    Attack, AttackError, Edition, Field, FieldError, Group, MOST_GROUPS, MOST_WEAPONS, Profile, Situation, Weapon,
};
use pips_engine::text::{decimal, plain};

use crate::format::shortened;
use crate::link::Link;

/// The values of `with`, and their labels.
pub const CONDITIONS: [(&str, &str); 6] = [
    ("cover", "Target in cover"),
    ("half-range", "Within half range"),
    ("stationary", "Stationary"),
    ("charged", "Charged"),
    ("indirect", "Unseen, for Indirect Fire"),
    ("spotted", "Spotted by a friend"),
];
pub const EDITIONS: [(&str, &str); 2] = [("11", "11th"), ("10", "10th")];
pub const FIRING: [(&str, &str); 2] = [("together", "Together"), ("each", "As alternatives")];
/// Far more than any row needs, and little enough to read at once.
const LONGEST_ROW: usize = 2_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Weapons,
    Target,
}

impl Side {
    pub fn key(self) -> &'static str {
        ["weapon", "defender"][self as usize]
    }

    pub fn most_rows(self) -> usize {
        [MOST_WEAPONS, MOST_GROUPS][self as usize]
    }

    pub fn row(self, text: &str) -> Row {
        let bounded = shortened(text, LONGEST_ROW);
        let profile = if self == Self::Weapons { Profile::weapon(&bounded) } else { Profile::group(&bounded) };
        Row::new(self, text.to_owned(), profile)
    }
}

/// A profile in both its forms. Whichever is typed in stays as typed, and the other follows.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub text: String,
    pub profile: Profile,
    /// Kept, since every cell of every row asks for them on each keystroke.
    pub errors: Vec<FieldError>,
}

impl Row {
    fn new(side: Side, text: String, profile: Profile) -> Self {
        let errors = if side == Side::Weapons { Weapon::read(&profile).err() } else { Group::read(&profile).err() };
        Self { text, profile, errors: errors.unwrap_or_default() }
    }

    pub fn of(side: Side, profile: Profile) -> Self {
        Self::new(side, profile.to_string(), profile)
    }

    pub fn set(&mut self, side: Side, field: Field, typed: &str) {
        self.profile.set(field, &shortened(typed, LONGEST_ROW));
        *self = Self::of(side, std::mem::take(&mut self.profile));
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Circumstances {
    pub edition: String,
    pub conditions: Vec<String>,
    pub distance: String,
}

impl Circumstances {
    pub fn from_link(link: &Link) -> Self {
        let conditions = link
            .all("with")
            .into_iter()
            .flat_map(|list| list.split(','))
            .map(|condition| plain(condition).replace(' ', "-"));
        Self {
            edition: plain(link.get("edition").unwrap_or(EDITIONS[0].0)).trim_end_matches("th").to_owned(),
            conditions: conditions.filter(|condition| !condition.is_empty()).collect(),
            distance: link.text("distance", ""),
        }
    }

    /// The edition is always written, so that a link keeps its meaning when the default moves on.
    pub fn to_link(&self) -> Link {
        let mut link = Link::default();
        link.push("edition", &self.edition);
        link.push_unless("with", &self.conditions.join(","), "");
        link.push_unless("distance", &self.distance, "");
        link
    }

    pub fn has(&self, condition: &str) -> bool {
        self.conditions.iter().any(|own| own == condition)
    }

    /// Also drops any condition from the link that is not known, which has no box to clear it by.
    pub fn switch(&mut self, condition: &str, on: bool) {
        let wanted = CONDITIONS.into_iter().filter(|(key, _)| if *key == condition { on } else { self.has(key) });
        self.conditions = wanted.map(|(key, _)| key.to_owned()).collect();
    }

    pub fn edition(&self) -> Result<Edition, String> {
        match self.edition.as_str() {
            "10" => Ok(Edition::Tenth),
            "11" => Ok(Edition::Eleventh),
            _ => Err("That is not an edition that Pips knows. Choose 10th or 11th.".to_owned()),
        }
    }

    pub fn distance(&self) -> Result<Option<f64>, String> {
        match plain(&self.distance).trim_end_matches('"') {
            "" => Ok(None),
            inches => decimal(inches)
                .map(Some)
                .ok_or_else(|| "That is not a distance. Use inches, such as 9.5, or leave it empty.".to_owned()),
        }
    }

    pub fn unknown_condition(&self) -> Option<String> {
        let unknown = self.conditions.iter().find(|own| CONDITIONS.iter().all(|(key, _)| key != own))?;
        Some(format!(
            "“{}” in the link is not one of these. Switch any box to go on without it.",
            shortened(unknown, 30)
        ))
    }

    pub fn read(&self) -> Option<Situation> {
        let mut situation = Situation::default();
        (situation.edition, situation.distance) = (self.edition().ok()?, self.distance().ok()?);
        [
            situation.cover,
            situation.half_range,
            situation.stationary,
            situation.charged,
            situation.indirect,
            situation.spotted,
        ] = CONDITIONS.map(|(key, _)| self.has(key));
        self.unknown_condition().is_none().then_some(situation)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Profiles {
    /// By [`Side`].
    pub rows: [Vec<Row>; 2],
    pub situation: Circumstances,
    pub firing: String,
    /// The number of models to slay.
    pub target: String,
}

impl Profiles {
    pub fn example() -> Self {
        Self::from_link(&Link::parse(
            "weapon=5x Rifle [Lethal Hits] | 24\" | 2 | 3+ | 4 | -1 | 1&defender=5x Armoured infantry T4 Sv3+ W2 [Infantry]",
        ))
    }

    pub fn from_link(link: &Link) -> Self {
        // One row past the limit is enough to be refused for it.
        let rows = |side: Side| {
            link.all(side.key())
                .into_iter()
                .filter(|text| !text.is_empty())
                .take(side.most_rows() + 1)
                .map(|text| side.row(text))
                .collect()
        };
        Self {
            rows: [Side::Weapons, Side::Target].map(rows),
            situation: Circumstances::from_link(link),
            firing: link.text("fire", FIRING[0].0),
            target: link.text("atleast", "1"),
        }
    }

    pub fn to_link(&self) -> Link {
        let mut link = Link::default();
        for side in [Side::Weapons, Side::Target] {
            self.rows[side as usize].iter().for_each(|row| link.push(side.key(), &row.text));
        }
        if link == Link::default() {
            link.push(Side::Weapons.key(), "");
        }
        link.append(self.situation.to_link());
        link.push_unless("fire", &self.firing, FIRING[0].0);
        link.push_unless("atleast", &self.target, "1");
        link
    }

    pub fn are_alternatives(&self) -> Result<bool, String> {
        let place = FIRING.iter().position(|(key, _)| *key == self.firing);
        place.map(|place| place == 1).ok_or_else(|| "Choose together or as alternatives.".to_owned())
    }

    /// One attack, or one for each alternative.
    pub fn attacks(&self) -> Result<Vec<Attack>, String> {
        let mend = || "Mend the marked field to see the result.".to_owned();
        let (situation, are_alternatives) = self.situation.read().zip(self.are_alternatives().ok()).ok_or_else(mend)?;
        let [weapons, groups] = &self.rows;
        let each = if are_alternatives && weapons.len() <= MOST_WEAPONS { 1 } else { usize::MAX };
        if weapons.is_empty() {
            return Err(AttackError::NoWeapons.to_string());
        }
        weapons
            .chunks(each)
            .map(|weapons| {
                attack(weapons, groups, situation).map_err(|error| error.map_or_else(mend, |error| error.to_string()))
            })
            .collect()
    }
}

/// The error is `None` if a row has a bad cell.
pub fn attack(weapons: &[Row], groups: &[Row], situation: Situation) -> Result<Attack, Option<AttackError>> {
    let weapons = weapons.iter().map(|row| Weapon::read(&row.profile).ok()).collect::<Option<_>>().ok_or(None)?;
    let groups = groups.iter().map(|row| Group::read(&row.profile).ok()).collect::<Option<_>>().ok_or(None)?;
    Attack::new(weapons, groups, situation).map_err(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_always_names_its_edition() {
        let mut profiles = Profiles::example();
        profiles.situation.switch("cover", true);
        assert!(profiles.to_link().address().ends_with("&edition=11&with=cover"));
        assert_eq!(Profiles::from_link(&profiles.to_link()), profiles);
    }

    #[test]
    fn a_bad_value_in_a_link_never_falls_back() {
        for extra in ["edition=9", "with=cover,fog", "distance=far", "fire=often"] {
            let mut link = Profiles::example().to_link();
            link.append(Link::parse(extra));
            assert!(Profiles::from_link(&link).attacks().is_err(), "{extra}");
        }
    }
}
