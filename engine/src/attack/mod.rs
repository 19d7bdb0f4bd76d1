//! Exact outcomes of attacks in Warhammer 40,000. Unofficial.
//!
//! ```
//! use pips_engine::attack::{Attack, Group, Profile, Situation, Weapon};
//!
//! let rifles = Weapon::read(&Profile::weapon(r#"5x Rifle [Lethal Hits] | 24" | 2 | 3+ | 4 | -1 | 1"#)).unwrap();
//! let guards = Group::read(&Profile::group("5x Guard T4 Sv3+ W2 [Infantry]")).unwrap();
//! let attack = Attack::new(vec![rifles], vec![guards], Situation::default())?;
//!
//! assert_eq!(attack.rolls_needed(0), "Hits on 3+, wounds on 4+, saved on 4+");
//! let outcome = attack.outcome().finish();
//! assert!((outcome.total().hits - 20.0 / 3.0).abs() < 1e-12);
//! assert_eq!(outcome.slain().at_least(1).to_string(), "64.9%");
//! # Ok::<(), pips_engine::attack::AttackError>(())
//! ```

mod amount;
mod branches;
mod cells;
mod exact;
mod keywords;
mod outcome;
mod paste;
mod plan;
mod play;
mod profile;
mod quick;
mod read;
mod saves;
mod twins;
mod unit;
mod words;
mod wounds;

use std::fmt;

pub use outcome::{Funnel, Outcome};
pub use paste::{Pasted, paste_groups, paste_weapons};
pub use plan::wound_roll;
pub use play::{Game, Stage, StageDie};
pub use profile::{Field, Profile};
pub use quick::Quick;
pub use read::{FieldError, Group, Weapon};

use crate::Job;
use plan::Plan;
use unit::Unit;

/// The most attacks that the weapons can roll, before Sustained Hits.
pub const MOST_ATTACKS: u32 = 2_000;
/// The most weapon profiles in one attack.
pub const MOST_WEAPONS: usize = 40;
/// The most groups in the target.
pub const MOST_GROUPS: usize = 20;
/// The most models in the target.
pub const MOST_MODELS: u32 = 200;
/// The most wounds in the target.
pub const MOST_WOUNDS: u32 = 1_000;

/// Which rules to follow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edition {
    /// 10th edition.
    Tenth,
    /// 11th edition.
    #[default]
    Eleventh,
}

/// The circumstances of an attack.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Situation {
    /// Which rules to follow.
    pub edition: Edition,
    /// The target has cover.
    pub cover: bool,
    /// Every ranged weapon is within half range. A distance overrides this.
    pub half_range: bool,
    /// The attacker did not move.
    pub stationary: bool,
    /// The attacker charged.
    pub charged: bool,
    /// Weapons with Indirect Fire cannot see the target.
    pub indirect: bool,
    /// A friend can see the target.
    pub spotted: bool,
    /// Inches to the target, which decides range and half range for each weapon.
    pub distance: Option<f64>,
}

/// Why weapons and a target do not make an attack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the message of each kind explains it")]
pub enum AttackError {
    NoWeapons,
    NoTarget,
    TooManyWeapons,
    TooManyAttacks,
    TargetTooLarge,
}

impl fmt::Display for AttackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoWeapons => "Add a weapon to attack with.",
            Self::NoTarget => "Add a group of models to the target.",
            Self::TooManyWeapons => "That is too many weapons. The limit is 40 profiles.",
            Self::TooManyAttacks => "That could be too many attacks. The limit is 2,000.",
            Self::TargetTooLarge => "The target is too large. The limits are 20 groups, 200 models and 1,000 wounds.",
        })
    }
}

impl std::error::Error for AttackError {}

/// Weapons, fired in order at one unit.
#[derive(Debug, Clone, PartialEq)]
pub struct Attack {
    weapons: Vec<Weapon>,
    unit: Unit,
    situation: Situation,
    plans: Vec<Plan>,
}

impl Attack {
    /// Groups take damage in the order given, except that characters go last.
    pub fn new(weapons: Vec<Weapon>, groups: Vec<Group>, situation: Situation) -> Result<Self, AttackError> {
        if weapons.is_empty() {
            return Err(AttackError::NoWeapons);
        } else if weapons.len() > MOST_WEAPONS {
            return Err(AttackError::TooManyWeapons);
        }
        let unit = Unit::new(groups)?;
        let (mut plans, mut attacks) = (Vec::new(), 0);
        for weapon in &weapons {
            let plan = Plan::new(weapon, &unit, &situation);
            attacks += plan.most_attacks();
            if attacks > MOST_ATTACKS {
                return Err(AttackError::TooManyAttacks);
            }
            plans.push(plan);
        }
        Ok(Self { weapons, unit, situation, plans })
    }

    /// The weapons, in firing order.
    pub fn weapons(&self) -> &[Weapon] {
        &self.weapons
    }

    /// The number of models in the target.
    pub fn models(&self) -> u32 {
        self.unit.models()
    }

    /// The exact outcome, or an estimate where that is past the budget of work.
    pub fn outcome(&self) -> Job<Outcome> {
        let attack = self.clone();
        Job::new(async move |meter| match exact::solve(&attack, meter).await {
            Ok(outcome) => outcome,
            Err(_) => attack.estimate(meter).await,
        })
    }
}
