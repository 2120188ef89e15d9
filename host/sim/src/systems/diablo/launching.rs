//! Making missiles.

use ability_api::diablo::{Cell, MissileFlags, Path};
use ability_api::host::{ROption, RawExtras, RawLaunch};
use ability_api::{Place, Player, Rawcode, Unit};
use hotcast_model::Firing;
use hotcast_model::diablo::{Missile, MissileId, SkillId, Slot, Stat};

use crate::Sim;
use crate::events::GameEvent;
use crate::world::diablo::{
    Bonus, Details, Dice, FunctionCall, LEVELS, Motion, Shot, ShotIx, Side, VEL, cell_at, scaled,
};
use crate::world::{Aim, Refusal, UnitIx, to_vec};

/// How many real shots there may be. It stops a row that spawns without end.
const SHOT_LIMIT: usize = 250_000;
/// The same for phantoms.
const PHANTOM_LIMIT: usize = 20_000;
/// A moving missile is not made if it is aimed this many cells away on either axis.
const FARTHEST_AIM: u32 = 100;
const MOST_PIERCES: usize = 4;
/// How far ahead of its owner a missile with no aim is aimed.
const AHEAD: f32 = 20.0 * Cell::SIDE;
/// How many shots may be striking as they are made, each inside the last. Deeper ones fly instead.
const STRIKE_DEPTH: u32 = 4;
/// The key of the warning about the limit, which no ability or function has.
const LIMIT_WARNING: Rawcode = Rawcode::from_u32(1);

/// What a new shot inherits.
#[derive(Clone, Copy)]
pub(crate) struct Maker {
    pub(crate) owner: Unit,
    pub(crate) player: Player,
    pub(crate) skill: Option<SkillId>,
    pub(crate) level: i32,
    pub(crate) extras: RawExtras,
}

impl Maker {
    fn level_for(self, launch: &RawLaunch) -> i32 {
        launch.level.unwrap_or(self.level).clamp(*LEVELS.start(), *LEVELS.end())
    }
}

impl Sim {
    /// Carries out a map's or a player's order to fire a row.
    pub(crate) fn obey_firing(
        &mut self,
        unit: UnitIx,
        firing: &Firing,
        aim: Aim,
    ) -> Result<(), Refusal> {
        let (diablo_index, units) = (&self.rules.diablo_index, &self.world.units);
        let row = diablo_index.missiles.get(&firing.missile).ok_or(Refusal::UnknownMissile)?;
        let skill = firing
            .skill
            .as_ref()
            .map(|name| diablo_index.skills.get(name).ok_or(Refusal::UnknownSkill));
        let (owner, player) = (units.handle(unit), units.bodies[unit].owner);
        let maker = Maker {
            owner,
            player,
            skill: skill.transpose()?,
            level: firing.level,
            extras: RawExtras::default(),
        };
        let launch = RawLaunch {
            row: ROption::RSome(row.0),
            from: firing.from.map(cell_at).into(),
            life: firing.life.into(),
            loops: firing.loops,
            path: firing.path.code(),
            memory: [firing.count, 0, 0, 0],
            ..RawLaunch::default()
        };
        self.fire_row(maker, launch, aim.place())
    }

    /// Fires a row from its owner at a place, or with none the way that the owner faces. A row that has no
    /// speed is put at the place.
    pub(crate) fn fire_row(
        &mut self,
        mut maker: Maker,
        mut launch: RawLaunch,
        at: Option<Place>,
    ) -> Result<(), Refusal> {
        let (units, tables) = (&self.world.units, &self.rules.tables.diablo);
        let id = self.row_of(&launch).ok_or(Refusal::UnknownMissile)?;
        let body = units.bodies[units.find(maker.owner).ok_or(Refusal::Absent)?];
        let level = maker.level_for(&launch);
        let moves = launch.velocity.unwrap_or(velocity(&tables[id], level)) > 0;
        let goal = cell_at(match at {
            Some(Place::Unit(unit)) => {
                launch.target = unit;
                units.bodies[units.find(unit).ok_or(Refusal::TargetDeadOrGone)?].at
            }
            Some(Place::Point(point)) => self.world.clamp(to_vec(point)),
            None if moves => body.at + body.facing * AHEAD,
            None => body.at,
        });
        let start = launch.from.unwrap_or(cell_at(body.at));
        launch.from = ROption::RSome(if moves { start } else { launch.from.unwrap_or(goal) });
        launch.aim = goal - start;
        maker.skill = maker.skill.or(self.rules.diablo_index.usual_skills[id.index()]);
        self.make_shot(Side::Real, maker, &launch, None)
    }

    pub(crate) fn ahead_of(&self, unit: UnitIx) -> glam::Vec2 {
        let body = &self.world.units.bodies[unit];
        self.world.clamp(body.at + body.facing * AHEAD)
    }

    /// Makes a sub-missile for the function that is running.
    pub(crate) fn launch_child(
        &mut self,
        turn: FunctionCall,
        launch: &RawLaunch,
        extras: RawExtras,
    ) -> bool {
        if self.dress_twin(turn, launch) {
            return true;
        }
        let side = if turn.showing.is_some() { Side::Phantom } else { Side::Real };
        let (player, &Details { owner, level, .. }) =
            (self.shot(turn.shot).player, self.details(turn.shot));
        let maker = Maker { owner, player, level, skill: self.skill_of(turn), extras };
        self.make_shot(side, maker, launch, Some(turn.shot)).is_ok()
    }

    /// Makes a missile along its own aim, by default from its owner's cell.
    pub(crate) fn launch_for_skill(&mut self, maker: Maker, mut launch: RawLaunch) -> bool {
        let Some(owner) = self.world.units.find(maker.owner) else { return false };
        launch.from = launch.from.or(ROption::RSome(cell_at(self.world.units.bodies[owner].at)));
        self.make_shot(Side::Real, maker, &launch, None).is_ok()
    }

    pub(super) fn row_of(&self, launch: &RawLaunch) -> Option<MissileId> {
        let id = MissileId(launch.row.into_option()?);
        self.rules
            .tables
            .diablo
            .missiles
            .get(id.index())
            .filter(|row| !row.name.is_empty())
            .map(|_| id)
    }

    fn make_shot(
        &mut self,
        side: Side,
        maker: Maker,
        launch: &RawLaunch,
        parent: Option<ShotIx>,
    ) -> Result<(), Refusal> {
        let id = self.row_of(launch).ok_or(Refusal::UnknownMissile)?;
        let rules = self.rules.clone();
        let (tables, row) = (&rules.tables.diablo, &rules.tables.diablo[id]);
        self.make_room(side, row)?;
        let level = maker.level_for(launch);
        let owner = self.world.units.find(maker.owner);
        let usual = velocity(row, level).saturating_add(maker.extras.faster);
        let speed = self.start_speed(row, launch.velocity.unwrap_or(usual), owner);
        if speed > 0 && launch.aim.x.unsigned_abs().max(launch.aim.y.unsigned_abs()) >= FARTHEST_AIM
        {
            return Err(Refusal::AimedTooFar);
        }

        let (serial, seed) = match side {
            Side::Real => (self.world.next_serial(), self.world.random.bits()),
            Side::Phantom => self.stage.scenery.next_identity(),
        };
        let seed = maker.extras.seed.map_or(seed, |seed| seed as u32);
        let (mut dice, path) = (Dice::seeded(seed), Path::from_code(launch.path));
        let from =
            launch.from.into_option().or(parent.map(|parent| self.shot(parent).motion.cell()));
        let from = from.unwrap_or_default();
        // Far beyond any map, and far within what a position can hold.
        let from = Cell::new(from.x.clamp(-1 << 20, 1 << 20), from.y.clamp(-1 << 20, 1 << 20));
        let (motion, route) = Motion::new(from, launch.aim, speed, path, &mut dice);
        let given_life = launch
            .life
            .into_option()
            .or((path == Path::Lob && speed > 0).then(|| motion.lob_frames(&route)));
        let left = given_life.unwrap_or_else(|| {
            let life = self
                .evaluate_for(tables, (owner, 0), &mut dice, |evaluator| evaluator.life(id, level));
            let sub_loop = row.animation.loop_stop.saturating_sub(row.animation.loop_start);
            let loops =
                if row.flags.contains(MissileFlags::SUB_LOOP) { launch.loops.max(0) } else { 0 };
            life.saturating_add(loops.saturating_mul(sub_loop))
        });
        let left = left.min(maker.extras.longest.unwrap_or(i32::MAX));
        let mut details = Details {
            serial,
            name: self.volley_mut(side).tag(&row.name),
            skill_name: maker.skill.map(|skill| self.volley_mut(side).tag(&tables[skill].name)),
            level,
            owner: maker.owner,
            target: launch.target,
            route,
            has_row_speed: launch.velocity.is_none(),
            has_row_life: given_life.is_none(),
            last_touched: maker.owner,
            dice,
            memory: launch.memory,
            activate: maker.extras.activate.into(),
            skill: maker.skill,
            ..Details::default()
        };
        if side == Side::Real {
            details.payload = self.payload_for(id, &mut details, tables, owner, parent);
            let RawExtras { physical_bonus: physical, elemental_bonus: elemental, .. } =
                maker.extras;
            details.payload.bonus = Bonus { physical, elemental };
            details.pierces = self.roll_pierces(row, owner);
            self.emit(GameEvent::MissileLaunched { by: details.name.cause() });
        }
        let shots = &mut self.volley_mut(side).shots;
        let ix = ShotIx { side, index: shots.len() };
        shots.push(Shot::new(id, maker.player, motion, left.max(1)), details);
        if self.is_watched {
            self.add_look(ix, launch.look, path == Path::Lob);
            if side == Side::Real && row.behaviour(Slot::SrvDo).function.code == 0 {
                // It never moves or ends, so its client function has a copy to run on.
                let launch = RawLaunch { from: ROption::RSome(from), ..*launch };
                self.make_shot(Side::Phantom, maker, &launch, None).ok();
            }
        }
        if let Some(unit) = launch.strike.into_option().filter(|_| self.frames.depth < STRIKE_DEPTH)
        {
            self.frames.depth += 1;
            match self.world.units.find_living(unit) {
                Some(unit) => self.contact(ix, row, unit),
                None if unit == Unit::default() => self.end_shot(ix, row, true),
                None => {}
            }
            self.frames.depth -= 1;
        }
        Ok(())
    }

    fn make_room(&mut self, side: Side, row: &Missile) -> Result<(), Refusal> {
        if self.volley(side).shots.len()
            < if side == Side::Real { SHOT_LIMIT } else { PHANTOM_LIMIT }
        {
            return Ok(());
        }
        if side == Side::Real {
            self.warn_once(LIMIT_WARNING, || {
                format!("there are {SHOT_LIMIT} missiles, which is the limit, so `{}` and others are not made; `hotcast check` finds rows that spawn without end", row.name)
            });
        }
        Err(Refusal::TooManyMissiles)
    }

    pub(super) fn start_speed(&self, row: &Missile, velocity: i32, owner: Option<UnitIx>) -> i32 {
        let slowed = owner.filter(|_| row.flags.contains(MissileFlags::CAN_SLOW));
        Motion::speed_for(
            match slowed.map_or(0, |owner| self.world.stat_total(owner, Stat::SlowedMissiles)) {
                0 => velocity,
                percent => scaled(velocity, percent, 100),
            },
        )
    }

    fn roll_pierces(&mut self, row: &Missile, owner: Option<UnitIx>) -> u8 {
        let Some(owner) = owner.filter(|_| row.flags.contains(MissileFlags::PIERCE)) else {
            return 0;
        };
        let [item, skill] =
            [Stat::ItemPierce, Stat::SkillPierce].map(|stat| self.world.stat_total(owner, stat));
        let Some(character) = &mut self.world.units.states[owner].character else { return 0 };
        character.piercing = character.piercing.wrapping_add(1);
        let mut dice = Dice::seeded(character.piercing);
        (0..MOST_PIERCES).take_while(|_| dice.chance(item.saturating_add(skill))).count() as u8
    }
}

/// A row's speed at a level, in 256ths of a unit of `Vel`.
pub(crate) fn velocity(row: &Missile, level: i32) -> i32 {
    row.motion
        .velocity
        .saturating_add(scaled(level, row.motion.velocity_per_level, 8))
        .saturating_mul(VEL)
}
