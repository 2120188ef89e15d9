//! A unit's Diablo II stats, skills and states, and the calcs that read them.

use std::collections::BTreeMap;

use hotcast_model::diablo::{SkillId, Stat};
use hotcast_model::{Placement, SkillLevel, Training};
use serde::{Deserialize, Serialize};

use super::State;
use crate::world::World;
use crate::world::units::UnitIx;

/// Most units have none.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Character {
    pub(crate) training: Training,
    /// Oldest first.
    pub(crate) states: Vec<State>,
    /// How many missiles that can pierce it has made, which seeds their rolls.
    pub(crate) piercing: u32,
    pub(crate) drops_nothing: bool,

    /// Its own stats, its skills' passives and its states' bonuses together.
    #[serde(skip)]
    pub(crate) totals: BTreeMap<String, i32>,
    /// The totals that the rules read, in the order of `Stat::ALL`. Searching by name is too slow for a hit.
    #[serde(skip)]
    pub(crate) ruled: Vec<i32>,
    #[serde(skip)]
    pub(crate) learned: Vec<(SkillId, SkillLevel)>,
}

impl Character {
    pub(crate) fn placed(
        Placement { training, states, .. }: &Placement,
        world: &mut World,
    ) -> Option<Box<Self>> {
        let is_needed = *training != Training::default() || !states.is_empty();
        let states = states.iter().map(|name| State::lasting(name, world.next_serial()));
        is_needed.then(|| {
            Box::new(Self {
                training: training.clone(),
                states: states.collect(),
                ..Self::default()
            })
        })
    }

    pub(crate) fn total(&self, name: &str) -> i32 {
        self.totals.get(name).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn stat(&self, stat: Stat) -> i32 {
        self.ruled.get(stat as usize).copied().unwrap_or(0)
    }

    pub(crate) fn add(&mut self, name: &str, amount: i32) {
        let total = self.totals.entry(name.into()).or_default();
        *total = total.saturating_add(amount);
        if let Some(position) = Stat::ALL.iter().position(|stat| stat.name() == name) {
            self.ruled.resize(Stat::ALL.len(), 0);
            self.ruled[position] = *total;
        }
    }

    pub(crate) fn skill(&self, id: SkillId) -> SkillLevel {
        self.learned
            .iter()
            .find(|learned| learned.0 == id)
            .map(|learned| learned.1)
            .unwrap_or_default()
    }
}

/// For each unit slot, a bit for each `Stat` that may be other than 0. A hit reads dozens that are nearly always 0,
/// and this answers for those without following two pointers.
#[derive(Clone, Default)]
pub(crate) struct StatMask(Vec<u128>);

const _: () = assert!(Stat::ALL.len() <= u128::BITS as usize);

impl StatMask {
    pub(crate) fn note(&mut self, unit: UnitIx, character: &Character) {
        let slot = unit.0 as usize;
        self.0.resize(self.0.len().max(slot + 1), 0);
        let bits =
            character.ruled.iter().enumerate().map(|(bit, &total)| u128::from(total != 0) << bit);
        self.0[slot] = bits.sum();
    }

    #[inline]
    fn may_have(&self, unit: UnitIx, stat: Stat) -> bool {
        self.0.get(unit.0 as usize).is_some_and(|bits| bits >> stat as u32 & 1 != 0)
    }
}

impl World {
    #[inline]
    pub(crate) fn stat_total(&self, unit: UnitIx, stat: Stat) -> i32 {
        if !self.stat_mask.may_have(unit, stat) {
            return 0;
        }
        self.units.states[unit].character.as_ref().map_or(0, |character| character.stat(stat))
    }

    pub(crate) fn states(&self, unit: UnitIx) -> &[State] {
        self.units.states[unit].character.as_ref().map_or(&[], |character| &character.states)
    }

    pub(crate) fn character_mut(&mut self, unit: UnitIx) -> &mut Character {
        self.units.states[unit].character.get_or_insert_default()
    }
}
