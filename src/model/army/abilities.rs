//! What a list said that was not applied, and the effects that its words seem to describe.

use pips_roster::Suggestion;

use super::effects::Owner;
use crate::model::format::{counted, shortened};
use crate::store::{Ability, Army, Effect, Reach, Unapplied};

/// Longer than the reader leaves any, but a file of saved things may hold anything.
const LONGEST_TEXT: usize = 2_000;

/// An ability, with the effects that one tap would add for it.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub ability: Ability,
    pub effects: Vec<Effect>,
}

impl Offer {
    pub fn new(ability: &Ability) -> Self {
        let ability = Ability { name: shortened(&ability.name, 100), text: shortened(&ability.text, LONGEST_TEXT) };
        let effect = |Suggestion { keyword, reach, is_shared, .. }| {
            let reach = match reach {
                pips_roster::Reach::Attacks => Reach::Attacks,
                pips_roster::Reach::Ranged => Reach::Ranged,
                pips_roster::Reach::Melee => Reach::Melee,
                pips_roster::Reach::Defence => Reach::Defence,
            };
            Effect { keyword, reach, is_on: true, is_shared, source: ability.name.clone() }
        };
        Self {
            effects: pips_roster::suggestions(&ability.name, &ability.text).into_iter().map(effect).collect(),
            ability,
        }
    }

    /// Its effects, and any of `chosen` that the user added for it.
    pub fn with_chosen(&self, chosen: &[Effect]) -> Vec<Effect> {
        let is_extra = |effect: &&Effect| {
            effect.source == self.ability.name && !self.effects.iter().any(|own| own.is_like(effect))
        };
        self.effects.iter().chain(chosen.iter().filter(is_extra)).cloned().collect()
    }
}

impl Army {
    pub fn unapplied_of(&self, owner: Owner) -> Option<&Unapplied> {
        if let Owner::Unit(key) = owner { Some(&self.unit(key)?.unapplied) } else { Some(&self.unapplied) }
    }

    /// The army and its units, as far as any has something that was not applied.
    pub fn with_unapplied(&self) -> Vec<Owner> {
        let owners = [Owner::Army].into_iter().chain(self.units.iter().map(|unit| Owner::Unit(unit.key)));
        owners.filter(|&owner| self.unapplied_of(owner).is_some_and(|own| *own != Unapplied::default())).collect()
    }

    /// Such as "12 abilities not applied, 1 note". An ability counts until an effect is switched on for it.
    pub fn unapplied_summary(&self) -> Option<String> {
        let notes =
            self.unapplied.notes.len() + self.units.iter().map(|unit| unit.unapplied.notes.len()).sum::<usize>();
        let abilities = match self.unapplied_count() {
            0 => None,
            1 => Some("1 ability not applied".to_owned()),
            count => Some(format!("{count} abilities not applied")),
        };
        abilities
            .into_iter()
            .chain((notes > 0).then(|| counted(notes, "note")))
            .reduce(|first, second| format!("{first}, {second}"))
    }

    fn unapplied_count(&self) -> usize {
        let open = |own: &Unapplied, effects: &[Effect]| {
            own.abilities
                .iter()
                .filter(|ability| !effects.iter().any(|effect| effect.is_on && effect.source == ability.name))
                .count()
        };
        open(&self.unapplied, &self.effects)
            + self.units.iter().map(|unit| open(&unit.unapplied, &unit.effects)).sum::<usize>()
    }
}
