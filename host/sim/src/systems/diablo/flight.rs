//! One frame of one missile, and the calls to its functions.

use ability_api::diablo::{Cell, Ground, MissileFlags, Step, Verdict};
use ability_api::host::Hook;
use ability_api::{Place, Rawcode, Unit};
use hotcast_model::Medium;
use hotcast_model::diablo::{CollideType, Diablo, Meaning, Missile, Slot};

use crate::Sim;
use crate::packs::Request;
use crate::space::is_built_on;
use crate::world::Origin;
use crate::world::diablo::{Details, FunctionCall, ShotIx, Side, Trail, cell_at};

impl Sim {
    pub(super) fn run_shot(&mut self, ix: ShotIx, tables: &Diablo) {
        let shot = self.shot(ix);
        let (row, cell, is_coasting) = (&tables[shot.row], shot.motion.cell(), shot.is_coasting);
        let is_inert = ix.side == Side::Real && row.behaviour(Slot::SrvDo).function.code == 0;
        if shot.is_gone || is_inert || (self.is_watched && self.is_waiting(ix)) {
            return;
        }
        if self.is_barred_from_town(ix, row, cell) {
            return self.remove_shot(ix);
        }

        let born = self.world.volley.shots.len();
        let mut step = Step::Fly;
        if ix.side == Side::Real && !is_coasting {
            let answer = self.call_function(FunctionCall::server(ix), row, Slot::SrvDo, None);
            step = answer.map_or(Step::Fly, Step::from_code);
            self.shot_mut(ix).is_coasting = step == Step::Coast;
        }
        if self.is_watched && step != Step::Vanish {
            let shown = self.show_frame(ix, row, born);
            step = if ix.side == Side::Real { step } else { shown };
        }
        self.shot_mut(ix).was = cell;
        match step {
            Step::Rest => {}
            Step::End => self.end_shot(ix, row, false),
            Step::Vanish => self.remove_shot(ix),
            _ => self.fly_shot(ix, row, step != Step::Drift),
        }
    }

    #[inline]
    fn is_barred_from_town(&self, ix: ShotIx, row: &Missile, cell: Cell) -> bool {
        // What is only shown gets to play its ending instead.
        let plays_out = ix.side == Side::Phantom && row.animation.town_ending > 0;
        (!row.flags.contains(MissileFlags::TOWN) && self.terrain.at(cell).contains(Ground::TOWN))
            || (row.flags.contains(MissileFlags::SRC_TOWN)
                && !plays_out
                && self.is_in_town(self.details(ix).owner))
    }

    pub(super) fn is_in_town(&self, unit: Unit) -> bool {
        let units = &self.world.units;
        units
            .find(unit)
            .is_some_and(|ix| self.terrain.at(cell_at(units.bodies[ix].at)).contains(Ground::TOWN))
    }

    /// Moves, ages and collides.
    fn fly_shot(&mut self, ix: ShotIx, row: &Missile, can_touch: bool) {
        let collides = ix.side == Side::Real || row.flags.contains(MissileFlags::CLIENT_COL);
        let kind = if collides { row.collide_type } else { CollideType::Nothing };
        let stopped_by = match kind {
            CollideType::Nothing | CollideType::Fragile | CollideType::Missiles => Ground::empty(),
            CollideType::UnitsAndGround => Ground::IMPASSABLE,
            _ => Ground::BARRIER,
        };
        let terrain = &self.terrain;
        let ground = (kind == CollideType::UnitsAndGround)
            .then(|| self.space.ground(&self.world, Medium::Land));
        let is_blocked = |cell| {
            terrain.at(cell).intersects(stopped_by)
                || ground.is_some_and(|ground| is_built_on(ground, cell))
        };
        let (shot, Details { route, dice, activate, .. }) = match ix.side {
            Side::Real => &mut self.world.volley,
            Side::Phantom => &mut self.stage.scenery.phantoms,
        }
        .shots
        .whole_mut(ix.index);

        let (mut trail, is_still) = (Trail::new(), shot.motion.speed == 0);
        if is_still {
            trail.push(shot.motion.cell());
        } else if !shot.motion.advance(route, &row.motion, dice, is_blocked, &mut trail) {
            return self.end_shot(ix, row, true);
        }
        (shot.age, shot.left) = (shot.age.saturating_add(1), (shot.left - 1).max(0));
        if shot.left == 0 {
            return self.end_shot(ix, row, false);
        }
        if kind == CollideType::Nothing || trail.is_empty() {
            return;
        }
        if is_still && terrain.at(trail[0]).contains(Ground::IMPASSABLE) {
            return self.remove_shot(ix);
        }
        if can_touch && shot.age >= activate.unwrap_or(row.activate) {
            self.collide(ix, row, &trail, is_still);
        }
    }

    /// A forced end: its time is up, or it has been blocked.
    pub(super) fn end_shot(&mut self, ix: ShotIx, row: &Missile, is_blocked: bool) {
        let is_seen = is_blocked || row.flags.contains(MissileFlags::ALWAYS_EXPLODE);
        if self.judge(ix, row, None, is_seen) != Verdict::Ignore {
            self.explode(ix, row, is_seen);
        }
    }

    /// Runs a shot's Hit functions: the server's if it is real, and the client's if the hit `is_seen`.
    pub(super) fn judge(
        &mut self,
        ix: ShotIx,
        row: &Missile,
        unit: Option<Unit>,
        is_seen: bool,
    ) -> Verdict {
        let usual = Verdict::usual(row.flags);
        let read = |answer: Option<u32>| answer.map_or(usual, Verdict::from_code);
        let born = self.world.volley.shots.len();
        let real = (ix.side == Side::Real)
            .then(|| read(self.call_function(FunctionCall::server(ix), row, Slot::SrvHit, unit)));
        if !self.is_watched || !is_seen || real == Some(Verdict::Ignore) {
            return real.unwrap_or(usual);
        }
        let turn = FunctionCall { shot: ix, showing: Some((Slot::CltHit, born)) };
        let shown = read(self.call_function(turn, row, Slot::CltHit, unit));
        let verdict = real.unwrap_or(shown);
        if let Some(sound) = row.sounds.hit.as_deref().filter(|_| verdict != Verdict::Ignore) {
            self.play_at_shot(ix, sound);
        }
        verdict
    }

    /// Calls the function in one of a row's columns, and gives the code of its `Step` or `Verdict`. `None` if
    /// there is none, or it faulted.
    #[inline]
    pub(super) fn call_function(
        &mut self,
        turn: FunctionCall,
        row: &Missile,
        slot: Slot,
        unit: Option<Unit>,
    ) -> Option<u32> {
        let function = row.behaviour(slot).function;
        if function.code == 0 {
            return None;
        }
        // Any function may change what the Do function went by.
        self.shot_mut(turn.shot).is_coasting &= turn.showing.is_some();
        let key = function.exported().key();
        let answer = self.call_keyed(turn, key, unit, &[]);
        if answer.is_none()
            && !self.packs.claims_function(key)
            && function.meaning() != Meaning::Idle
        {
            self.warn_once(key, || {
                format!(
                    "no pack implements {function}, so the missile `{}` runs without it",
                    row.name
                )
            });
        }
        answer
    }

    #[inline]
    pub(crate) fn call_keyed(
        &mut self,
        turn: FunctionCall,
        key: Rawcode,
        unit: Option<Unit>,
        argument: &[u8],
    ) -> Option<u32> {
        let (handler, shot) = (self.packs.function(key)?, self.shot(turn.shot));
        let details = self.details(turn.shot);
        let origin = Origin {
            caster: details.owner,
            player: shot.player,
            alias: Rawcode::from_u32(shot.row.0),
            code: key,
            level: details.level.max(1) as u32,
        };
        let request = Request::new(handler, Hook::Function, origin);
        self.call_reading(
            request.on_shot(turn).aimed(Place::Unit(unit.unwrap_or_default()).into()),
            argument,
            |answer| answer.conclusion,
        )
    }

    /// With trees and buildings too.
    pub(crate) fn ground_at(&mut self, cell: Cell) -> Ground {
        let is_built_on = is_built_on(self.space.ground(&self.world, Medium::Land), cell);
        self.terrain.at(cell) | if is_built_on { Ground::IMPASSABLE } else { Ground::empty() }
    }
}
