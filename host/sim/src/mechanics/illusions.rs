//! Copies of units.

use ability_api::{Stat, Traits};
use glam::Vec2;
use hotcast_model::Overrides;

use crate::Sim;
use crate::world::{Changes, Learned, Origin, UnitIx, UnitState};

impl Sim {
    /// Summons a copy of a unit near a point. Destructables have none.
    pub(crate) fn create_illusion(
        &mut self,
        of: UnitIx,
        origin: Origin,
        at: Vec2,
    ) -> Option<UnitIx> {
        let original =
            Some(&self.world.units.states[of]).filter(|state| !state.is_destructable)?.clone();
        let unit_type = original.unit_type;
        let traits = original.overrides.traits | Traits::SUMMONED | Traits::ILLUSION;
        let own = original.abilities.iter().filter(|learned| !learned.is_granted);
        let mut state = UnitState {
            name: self.world.number(unit_type),
            unit_type,
            overrides: Overrides { traits, ..original.overrides },
            level: original.level,
            experience: original.experience,
            abilities: own
                .map(|&Learned { alias, level, innate, .. }| Learned {
                    alias,
                    level,
                    innate,
                    ..Learned::default()
                })
                .collect(),
            scripted: original.scripted,
            ..UnitState::default()
        };
        if let Some(scripted) = &mut state.scripted {
            (scripted.conditions, scripted.counted_pauses) = Default::default();
        }
        let at = self.room_for_type(unit_type, at)?;
        let ix = self.spawn(state, origin.player, at, self.world.units.bodies[of].facing);
        for id in original.items {
            let (item_type, charges) =
                (self.world.items[id].item_type, self.world.items[id].charges);
            if let Some(copy) = self.create_item(item_type, None) {
                self.world.items[copy].charges = charges;
                self.stow(ix, copy);
            }
        }
        // Shares, since its passives have yet to add to its maximums.
        let theirs = self.world.units.vitals[of];
        let ours = &mut self.world.units.vitals[ix];
        ours.life = (theirs.life / theirs.max_life * ours.max_life).max(f32::MIN_POSITIVE);
        ours.mana =
            if theirs.max_mana > 0.0 { theirs.mana / theirs.max_mana * ours.max_mana } else { 0.0 };
        self.note_summon(ix, origin);
        Some(ix)
    }
}

/// The stats that statuses can raise on an illusion only if a constant says so.
const BONUSES: [(Stat, &str); 4] = [
    (Stat::AttackDamage, "IllusionsGetAttackBonus"),
    (Stat::AttackSpeed, "IllusionsGetAttackSpeedBonus"),
    (Stat::Armor, "IllusionsGetDefenseBonus"),
    (Stat::MoveSpeed, "IllusionsGetMoveSpeedBonus"),
];

impl Sim {
    /// Leaves an illusion only the penalties, of each stat whose bonuses the game's constants deny it.
    pub(super) fn deny_illusion_bonuses(&self, ix: UnitIx, changes: &mut Changes) {
        for (stat, _) in
            BONUSES.into_iter().filter(|(_, constant)| self.rules.number(constant) == 0.0)
        {
            let statuses = self.world.statuses(ix).filter(|status| !status.ended);
            changes
                .keep_penalties(stat, statuses.flat_map(|status| status.modifiers.iter().copied()));
        }
    }

    /// Whether a unit is an illusion, and this constant forbids it something.
    pub(super) fn is_denied_as_illusion(&self, ix: UnitIx, constant: &str) -> bool {
        self.world.units.stats[ix].is_illusion() && self.rules.number(constant) == 0.0
    }
}
