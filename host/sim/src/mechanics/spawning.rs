//! Putting units in the world, and changing their type.

use std::sync::Arc;

use ability_api::{End, Millis, Player, Rawcode, Traits, Unit};
use glam::{UVec2, Vec2};
use hotcast_model::{Overrides, Placement, TerrainGrid, UnitType};

use crate::Sim;
use crate::events::GameEvent;
use crate::world::diablo::Character;
use crate::world::{Body, Gait, Learned, Name, Origin, Phase, Refusal, Route, UnitIx, UnitState};

impl Sim {
    /// Puts a map's unit, or block of them, in the world. Gives the last.
    pub(crate) fn place(&mut self, placement: &Placement, is_destructable: bool) -> Option<Unit> {
        let mut last = None;
        let stem: Option<Arc<str>> = placement.name.as_deref().map(Arc::from);
        let facing = Vec2::new(libm::cosf(placement.facing), libm::sinf(placement.facing));
        for (index, &at) in (0..).zip(&placement.positions) {
            let name = match stem.clone() {
                Some(stem) if placement.is_block => Name::Member(stem, index),
                Some(stem) => Name::Given(stem),
                None => self.world.number(placement.unit_type),
            };
            let given = placement.abilities.iter();
            let state = UnitState {
                name,
                unit_type: placement.unit_type,
                is_destructable,
                overrides: placement.overrides,
                level: placement.level,
                stock: placement.stock,
                character: Character::placed(placement, &mut self.world),
                abilities: given
                    .map(|&(alias, level)| Learned { alias, level, ..Learned::default() })
                    .chain(self.trained_abilities(placement))
                    .collect(),
                ..UnitState::default()
            };
            let ix = self.spawn(state, placement.player, at, facing);
            self.pay_for_skills(ix);
            for &(alias, level) in &placement.abilities {
                if let Some(skill) = self.rules.skill_of(alias) {
                    self.train(ix, skill, level);
                }
            }
            let unit = *last.insert(self.world.units.handle(ix));
            if placement.scale.is_some() || placement.variation > 0 {
                let looks = self.stage.looks_of(unit);
                (looks.scale, looks.variation) = (placement.scale, placement.variation);
            }

            let vitals = &mut self.world.units.vitals[ix];
            // A unit that is given only a maximum of mana starts with that much.
            let mana = placement.mana.or(placement.overrides.max_mana).unwrap_or(vitals.mana);
            let life = placement.life.or(placement.life_share.map(|share| share * vitals.max_life));
            vitals.life = life.map_or(vitals.life, |life| life.min(vitals.max_life));
            vitals.mana = mana.min(vitals.max_mana);
            for &item_type in &placement.items {
                if let Some(item) = self.create_item(item_type, None) {
                    self.stow(ix, item);
                }
            }
            placement.autocast.iter().for_each(|&alias| self.set_switch(ix, alias, true));
            if self.world.units.vitals[ix].life <= 0.0 {
                // It was dead all along, so nothing answers its death.
                self.strip(ix, End::Removed);
                self.perish(ix);
                self.world.units.states[ix].raisable_at = Millis::ZERO;
                self.settle();
            }
        }
        last
    }

    /// The place nearest to `at` where a new unit of a type fits; `None` if there is no such type.
    pub(super) fn room_for_type(&mut self, unit_type: UnitType, at: Vec2) -> Option<Vec2> {
        let row = self.rules.tables.units.get(unit_type)?;
        let needs_room = !row.flies && row.footprint.is_none();
        Some(if needs_room { self.free_spot(at, row.radius, None) } else { at })
    }

    pub(super) fn spawn(
        &mut self,
        mut state: UnitState,
        owner: Player,
        at: Vec2,
        facing: Vec2,
    ) -> UnitIx {
        let at = self.world.clamp(at);
        let is_destructable = state.is_destructable;
        state.post = Some(at).filter(|_| owner == Player::NEUTRAL_HOSTILE && !is_destructable);
        let body = Body { at, facing, owner, phase: Phase::Alive, gait: Gait::Standing };
        let ix = self.world.units.insert(body, state);
        self.world.index_name(ix);
        self.world.players[owner].has_played |= !is_destructable;
        self.derive_stats(ix);
        self.space.displaced(&self.world, ix);
        self.find_footing(ix);
        self.grant_starting_experience(ix);

        let row = self.rules.row(&self.world, ix);
        let vitals = &mut self.world.units.vitals[ix];
        vitals.life = vitals.max_life;
        vitals.mana = if row.hero.is_some() {
            vitals.max_mana
        } else {
            row.starting_mana.clamp(0.0, vitals.max_mana)
        };
        self.emit(GameEvent::Spawned { unit: self.world.units.handle(ix) });
        self.update_abilities(ix);
        ix
    }

    pub(crate) fn create_unit(
        &mut self,
        origin: Origin,
        unit_type: UnitType,
        at: Vec2,
        traits: Traits,
    ) -> Option<UnitIx> {
        self.require_type(unit_type, origin)?;
        let units = &self.world.units;
        let facing =
            units.find(origin.caster).map_or(Vec2::X, |caster| units.bodies[caster].facing);
        let state = UnitState {
            name: self.world.number(unit_type),
            unit_type,
            overrides: Overrides { traits, ..Overrides::default() },

            ..UnitState::default()
        };
        let at = self.room_for_type(unit_type, at)?;
        let ix = self.spawn(state, origin.player, at, facing);
        if traits.contains(Traits::SUMMONED) {
            self.note_summon(ix, origin);
        }
        Some(ix)
    }

    pub(super) fn note_summon(&mut self, ix: UnitIx, origin: Origin) {
        let units = &mut self.world.units;
        let Some(caster) = units.find(origin.caster) else { return };
        let (unit, mut summons) =
            (units.handle(ix), std::mem::take(&mut units.states[caster].summons));
        summons.retain(|&(unit, _)| units.find(unit).is_some());
        summons.push((unit, origin.code));
        units.states[caster].summons = summons;
        self.emit(GameEvent::Summoned { summoner: origin.caster, unit });
    }

    /// Whether the body or footprint of a unit of this type would lie wholly on ground that it can be on.
    pub(crate) fn has_ground_for(&self, unit_type: UnitType, at: Vec2) -> bool {
        let Some(row) = self.rules.tables.units.get(unit_type) else { return false };
        let ground = self.space.ground(&self.world, row.medium);
        let fits = |at, radius| self.world.clamp(at) == at && ground.fits(at, radius);
        let Some(half) = row.footprint else { return fits(at, row.radius) };
        let cells = (2.0 * half / TerrainGrid::CELL).ceil().as_uvec2();
        let centre =
            |x: u32, y: u32| at - half + (UVec2::new(x, y).as_vec2() + 0.5) * TerrainGrid::CELL;
        (0..cells.x).all(|x| (0..cells.y).all(|y| fits(centre(x, y), 0.0)))
    }

    /// Puts a destructable exactly at a point; `None` if there is no such type.
    pub(crate) fn place_destructable(
        &mut self,
        unit_type: UnitType,
        at: Vec2,
        facing: f32,
        (scale, variation): (Option<f32>, u8),
    ) -> Option<Unit> {
        self.rules.types(true).position(unit_type)?;
        let (player, positions) = (Player::NEUTRAL_PASSIVE, vec![at]);
        self.place(
            &Placement {
                unit_type,
                player,
                positions,
                facing,
                scale,
                variation,
                ..Placement::default()
            },
            true,
        )
    }

    /// Changes a unit's type for good. While a status gives it a form, that shows only afterwards.
    pub(crate) fn transform(
        &mut self,
        ix: UnitIx,
        unit_type: UnitType,
        origin: Origin,
    ) -> Option<()> {
        self.require_type(unit_type, origin)?;
        let state =
            Some(&mut self.world.units.states[ix]).filter(|state| !state.is_destructable)?;
        match &mut state.own_type {
            Some(own) => *own = unit_type,
            None => self.change_type(ix, unit_type, Some(origin.alias)),
        }
        Some(())
    }

    /// The ability that changes a unit's type is `kept`, so that it can change it back.
    pub(super) fn change_type(&mut self, ix: UnitIx, unit_type: UnitType, kept: Option<Rawcode>) {
        let state = &mut self.world.units.states[ix];
        state.unit_type = unit_type;
        if let Some(learned) = kept.and_then(|alias| state.learned_mut(alias)) {
            learned.innate = false;
        }
        let flew = self.world.units.stats[ix].flies;
        let orders = &mut self.world.units.orders[ix];
        (orders.swing, orders.route) = (None, Route::default());
        self.update_stats(ix);
        self.space.displaced(&self.world, ix);
        if flew {
            self.teleport(ix, self.world.units.bodies[ix].at);
        }
        self.update_abilities(ix);
    }

    pub(super) fn require_type(&mut self, unit_type: UnitType, origin: Origin) -> Option<()> {
        let found = self.rules.tables.units.position(unit_type).map(drop);
        if found.is_none() {
            let alias = origin.alias;
            self.warn_once(unit_type.0, || {
                format!("{alias} names the unit type {unit_type}, which the data does not have")
            });
        }
        found
    }

    pub(crate) fn place_unit(
        &mut self,
        unit_type: UnitType,
        player: Player,
        at: Vec2,
        facing: f32,
    ) -> Result<Unit, Refusal> {
        let placed = self.room_for_type(unit_type, at).and_then(|at| {
            let positions = vec![at];
            self.place(
                &Placement { unit_type, player, positions, facing, ..Placement::default() },
                false,
            )
        });
        placed.ok_or(Refusal::UnknownUnitType)
    }
}
