use std::sync::Arc;

use ability_api::Player;
use glam::Vec2;
use hotcast_model::{EventKind, Placement};

use crate::Sim;
use crate::world::{Body, Gait, Learned, Name, Phase, Sheet, UnitIx};

impl Sim {
    /// Puts a map's unit, or block of them, in the world.
    pub(crate) fn place(&mut self, placement: &Placement, is_destructable: bool) {
        let stem: Option<Arc<str>> = placement.name.as_deref().map(Arc::from);
        let facing = Vec2::new(libm::cosf(placement.facing), libm::sinf(placement.facing));
        for (index, &at) in (0..).zip(&placement.positions) {
            let name = match stem.clone() {
                Some(stem) if placement.is_block => Name::Member(stem, index),
                Some(stem) => Name::Given(stem),
                None => self.world.number(placement.unit_type),
            };
            let given = placement.abilities.iter();
            let sheet = Sheet {
                name,
                unit_type: placement.unit_type,
                is_destructable,
                overrides: placement.overrides,
                level: placement.level,
                abilities: given
                    .map(|&(alias, level)| Learned { alias, level, ..Learned::default() })
                    .collect(),
                ..Sheet::default()
            };
            let ix = self.spawn(sheet, placement.player, at, facing);

            let vitals = &mut self.world.units.vitals[ix];
            // A most that is given alone is also what it starts with.
            let mana = placement.mana.or(placement.overrides.max_mana).unwrap_or(vitals.mana);
            vitals.life = placement.life.map_or(vitals.life, |life| life.min(vitals.max_life));
            vitals.mana = mana.min(vitals.max_mana);
            placement.autocast.iter().for_each(|&alias| self.set_switch(ix, alias, true));
            if self.world.units.vitals[ix].life <= 0.0 {
                self.kill(ix, ability_api::Unit::default());
                self.settle();
            }
        }
    }

    pub(crate) fn spawn(
        &mut self,
        mut sheet: Sheet,
        owner: Player,
        at: Vec2,
        facing: Vec2,
    ) -> UnitIx {
        let at = self.world.clamp(at);
        let is_destructable = sheet.is_destructable;
        sheet.post = Some(at).filter(|_| owner == Player::NEUTRAL_HOSTILE && !is_destructable);
        let body = Body { at, facing, owner, phase: Phase::Alive, gait: Gait::Standing };
        let ix = self.world.units.insert(body, sheet);
        self.world.index_name(ix);
        self.world.players[owner].has_played |= !is_destructable;
        self.derive_stats(ix);
        self.space.displaced(&self.world.units.stats[ix]);
        self.grant_starting_experience(ix);

        let row = self.rules.row(&self.world, ix);
        let vitals = &mut self.world.units.vitals[ix];
        vitals.life = vitals.max_life;
        vitals.mana = if row.hero.is_some() {
            vitals.max_mana
        } else {
            row.starting_mana.clamp(0.0, vitals.max_mana)
        };
        self.record(|world| EventKind::Spawn {
            unit: world.name(ix),
            r#type: world.units.sheets[ix].unit_type.to_string(),
        });
        self.update_abilities(ix);
        ix
    }
}
