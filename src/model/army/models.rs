//! One kind of model in a unit: how many there are, and what they carry.

use pips_engine::attack::{Field, Profile};
use pips_engine::text::{plain, whole_number};

use crate::model::format::shortened;
use crate::model::wargame::{ProfileRow, Side};
use crate::store::Models;

/// 0 if it cannot be read.
pub(super) fn count_of(profile: &Profile) -> u32 {
    whole_number(profile.get(Field::Count), 0..=1_000).unwrap_or(0) as u32
}

pub(super) fn is_melee(weapon: &Profile) -> bool {
    plain(weapon.get(Field::Range)).starts_with("melee")
}

impl Models {
    pub fn blank() -> Self {
        Self { row: "5x Models T4 Sv3+ W2 [Infantry]".to_owned(), lost: 0, weapons: Vec::new() }
    }

    pub fn profile(&self) -> Profile {
        Side::Target.profile(&self.row)
    }

    /// At full strength. Weapons that were saved alone have no models.
    pub fn count(&self) -> u32 {
        if self.row.is_empty() { 0 } else { count_of(&self.profile()) }
    }

    pub fn left(&self) -> u32 {
        self.count().saturating_sub(self.lost)
    }

    pub fn set_left(&mut self, left: i64) {
        self.lost = (i64::from(self.count()) - left).clamp(0, self.count().into()) as u32;
    }

    /// Such as "Guard left, of 9", unless there are no models to lose.
    pub fn left_label(&self) -> Option<String> {
        let name = shortened(self.profile().get(Field::Name), 40);
        (self.count() > 0)
            .then(|| format!("{} left, of {}", if name.is_empty() { "Models" } else { &name }, self.count()))
    }

    /// If it was the first of several profiles, the next takes its place.
    pub fn remove_weapon(&mut self, place: usize) {
        let joining = Side::Weapons.profile(&self.weapons.remove(place)).get(Field::Joining).to_owned();
        if let Some(next) = self.weapons.get_mut(place).filter(|next| next.starts_with("or ")) {
            *next = ProfileRow::new(Side::Weapons, next).with(Field::Joining, &joining).text;
        }
    }

    pub fn add_weapon(&mut self) {
        self.weapons.push(format!("{}x Weapon | 24\" | 1 | 3+ | 4 | 0 | 1", self.count().max(1)));
    }

    /// Takes `moved` of the models out, with their share of the weapons. Odd copies go to each part in turn, so that
    /// neither has more guns or blades than hands for them.
    pub(super) fn split_off(&mut self, moved: u32) -> Self {
        let (count, mut taken) = (self.count(), Self::default());
        let share_of = |all: u32| (all * moved + count / 2) / count.max(1);
        let divide = |mut profile: Profile, share: u32| {
            [count_of(&profile).saturating_sub(share), share].map(|copies| {
                profile.set(Field::Count, &copies.to_string());
                (copies > 0).then(|| profile.to_string())
            })
        };
        [self.row, taken.row] = divide(self.profile(), moved).map(Option::unwrap_or_default);
        let (mut dealt, mut share) = ([0, 0], 0);
        for row in std::mem::take(&mut self.weapons) {
            let profile = Side::Weapons.profile(&row);
            if profile.get(Field::Joining) != "or" {
                let dealt = &mut dealt[usize::from(is_melee(&profile))];
                share = share_of(*dealt + count_of(&profile)) - share_of(*dealt);
                *dealt += count_of(&profile);
            }
            // A row with no count that can be read stays as it is, to be mended.
            let [kept, given] = match count_of(&profile) {
                0 => [Some(row), None],
                copies => divide(profile, share.min(copies)),
            };
            self.weapons.extend(kept);
            taken.weapons.extend(given);
        }
        taken.lost = self.lost.min(moved);
        self.lost -= taken.lost;
        taken
    }
}

pub(super) fn has_stat_line(profile: &Profile) -> bool {
    [Field::Toughness, Field::Save, Field::Wounds].into_iter().any(|field| !profile.get(field).is_empty())
}
