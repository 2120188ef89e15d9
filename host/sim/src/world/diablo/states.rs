//! Diablo II's states: what a missile or a skill leaves on a unit for a number of frames.

use ability_api::diablo::Blow;
use ability_api::host::{Operation, RawModifier};
use ability_api::{Conditions, Millis, Player, Unit};
use hotcast_model::diablo::Stat;
use serde::{Deserialize, Serialize};

use super::{Character, FRAME, Tag};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub(crate) name: String,
    pub(crate) serial: u64,
    pub(crate) began: Millis,
    /// In frames. With none it lasts until its holder dies.
    pub(crate) left: Option<i32>,
    pub(crate) bonuses: Vec<(String, i32)>,
    pub(crate) conditions: Conditions,
    pub(crate) harm: Option<DamageOverTime>,
    pub(crate) grant: Option<Box<Grant>>,
}

/// Where a skill's state came from, so that it can answer events and follow an edit of its row.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Grant {
    pub(crate) skill: String,
    pub(crate) level: i32,
    pub(crate) caster: Unit,
    pub(crate) player: Player,
    /// A bit for each aura stat that it has.
    pub(crate) stats: u32,
    pub(crate) has_passives: bool,
    /// Whether it lasts for `auralencalc`.
    pub(crate) has_row_length: bool,
}

impl State {
    pub(super) fn lasting(name: &str, serial: u64) -> Self {
        Self { serial, ..Self::named(name) }
    }

    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub(crate) fn remaining(&self) -> Option<Millis> {
        self.left.map(|left| FRAME * left as f32)
    }

    /// Whether each frame, or a hit, has to look at it.
    pub(crate) fn is_active(&self) -> bool {
        self.left.is_some() || self.grant.is_some()
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.left.is_some_and(|left| left <= 0)
    }

    pub(crate) fn imposing(name: &str, conditions: Conditions) -> Self {
        Self { conditions, ..Self::named(name) }
    }
}

/// Damage on each frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct DamageOverTime {
    pub(crate) rate: i32,
    pub(crate) source: Unit,
    pub(crate) player: Player,
    pub(crate) missile: Tag,
}

impl Character {
    pub(crate) fn has_state(&self, name: &str) -> bool {
        self.states.iter().any(|state| state.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn conditions(&self) -> Conditions {
        self.states.iter().map(|state| state.conditions).collect()
    }

    /// What its stats do to those that Warcraft's rules read.
    pub(crate) fn modifiers(&self) -> impl Iterator<Item = RawModifier> {
        use ability_api::Stat::{AttackSpeed, LifeRegen, ManaRegen, MaxLife, MaxMana, MoveSpeed};
        const PER_SECOND: f32 = 1000.0 / FRAME.0 as f32 / Blow::POINT as f32;
        [
            (Stat::SpeedPercent, MoveSpeed, Operation::Multiply, 0.01),
            (Stat::AttackRate, AttackSpeed, Operation::Add, 0.01),
            (Stat::LifePercent, MaxLife, Operation::AddShare, 0.01),
            (Stat::ManaPercent, MaxMana, Operation::AddShare, 0.01),
            (Stat::LifeRegen, LifeRegen, Operation::Add, PER_SECOND),
            (Stat::ManaRegen, ManaRegen, Operation::Add, PER_SECOND),
            (Stat::ManaRegenPercent, ManaRegen, Operation::AddShare, 0.01),
        ]
        .into_iter()
        .map(|(stat, changed, operation, unit)| {
            let amount = self.stat(stat) as f32 * unit;
            let value =
                if operation == Operation::Multiply { (1.0 + amount).max(0.0) } else { amount };
            RawModifier { stat: changed.code(), operation: operation.code(), value }
        })
    }
}
