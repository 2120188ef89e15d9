//! What a script may do to units and destructables. Each action says whether it took.

use ability_api::{Cause, Conditions, Damage, Hit, Millis, Player, Rawcode, Stat, Traits, Unit};
use glam::Vec2;
use hotcast_model::UnitType;

use super::{HitLabels, ScriptActions};
use crate::Sim;
use crate::world::{UNIT_LIMIT, UnitIx};

/// What a script can switch on for a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switchable {
    /// Its time stands still.
    Paused,
    /// It takes no damage.
    Invulnerable,
    /// It cannot be seen or reached, and still obeys orders.
    Hidden,
    /// It walks through other units.
    Unpathed,
    /// It cannot walk.
    Rooted,
}

impl Switchable {
    pub(super) fn condition(self) -> Conditions {
        match self {
            Self::Paused => Conditions::PAUSED,
            Self::Invulnerable => Conditions::INVULNERABLE,
            Self::Hidden => Conditions::HIDDEN,
            Self::Unpathed => Conditions::PHASING,
            Self::Rooted => Conditions::ROOTED,
        }
    }
}

impl ScriptActions<'_> {
    /// Puts a unit at the free place nearest to `at`, facing that many radians anticlockwise from east.
    pub fn create_unit(
        &mut self,
        owner: Player,
        unit_type: UnitType,
        at: Vec2,
        facing: f32,
    ) -> Option<Unit> {
        self.can_create(unit_type, false, at.extend(facing).is_finite())?;
        self.0.scripting.opening.iter_mut().for_each(|opening| opening.units.push((owner, at)));
        let unit = self.0.place_unit(unit_type, owner, at, facing).ok();
        self.0.settle();
        unit
    }

    /// Puts a destructable exactly there. As the map begins, the editor's own at that place is given instead.
    pub fn create_destructable(
        &mut self,
        unit_type: UnitType,
        at: Vec2,
        facing: f32,
        (scale, variation): (f32, u8),
    ) -> Option<Unit> {
        let opening = self.0.scripting.opening.as_mut();
        opening.and_then(|opening| opening.claim(unit_type, at)).or_else(|| {
            self.can_create(unit_type, true, at.extend(facing).extend(scale).is_finite())?;
            let unit = self.0.place_destructable(unit_type, at, facing, (Some(scale), variation));
            self.0.settle();
            unit
        })
    }

    fn can_create(
        &mut self,
        unit_type: UnitType,
        is_destructable: bool,
        is_finite: bool,
    ) -> Option<()> {
        if self.0.rules.types(is_destructable).position(unit_type).is_none() {
            let message =
                || format!("the script creates the type {unit_type}, which the data does not have");
            self.0.warn_once(unit_type.0, message);
            return None;
        }
        (is_finite && self.0.world.units.count() < UNIT_LIMIT).then_some(())
    }

    /// Kills it, with nobody to credit.
    pub fn kill(&mut self, unit: Unit) -> bool {
        self.on_living(unit, |sim, ix| sim.kill_outright(ix, None, ability_api::Cause::Script))
    }

    /// Takes it out of the world with its items. That is no death.
    pub fn remove(&mut self, unit: Unit) -> bool {
        self.on(unit, Sim::withdraw)
    }

    /// Brings a corpse, a dead hero or a stump back at full life, at the free place nearest to `at` or to where it
    /// lies.
    pub fn revive(&mut self, unit: Unit, at: Option<Vec2>) -> bool {
        self.ask(unit, |sim, ix| sim.revive(ix, at.filter(|at| at.is_finite())))
    }

    /// Has it die after a time, which shows as a buff whose removal kills it too.
    pub fn set_timed_life(&mut self, unit: Unit, buff: Option<Rawcode>, length: Millis) -> bool {
        self.on_living(unit, |sim, ix| sim.set_timed_life(ix, buff, length))
    }

    /// Stops the clock of its timed life, or starts it again.
    pub fn hold_timed_life(&mut self, unit: Unit, is_held: bool) -> bool {
        self.on_living(unit, |sim, ix| sim.hold_timed_life(ix, is_held))
    }

    /// Keeps its corpse for good, or has that begin to decay again.
    pub fn suspend_decay(&mut self, unit: Unit, is_suspended: bool) -> bool {
        self.on(unit, |sim, ix| sim.suspend_decay(ix, is_suspended))
    }

    /// Hurts it as a spell of `source` would. An amount below zero heals it.
    pub fn damage(
        &mut self,
        source: Unit,
        target: Unit,
        damage: Damage,
        labels: HitLabels,
    ) -> bool {
        let player = self.actor(source).map_or(Player::NEUTRAL_PASSIVE, |actor| actor.owner());
        self.on_living(target, |sim, _| {
            sim.damage_by_script(Hit::new(source, target, damage, Cause::Script), labels, player);
        })
    }

    /// Sets a living unit's life. With none left it dies.
    pub fn set_life(&mut self, unit: Unit, life: f32) -> bool {
        !life.is_nan() && self.on_living(unit, |sim, ix| sim.set_life(ix, life))
    }

    /// Sets its mana.
    pub fn set_mana(&mut self, unit: Unit, mana: f32) -> bool {
        !mana.is_nan() && self.on(unit, |sim, ix| sim.set_mana(ix, mana))
    }

    /// Replaces its maximum of life or mana, its speed or its armour before statuses. Any other stat is refused.
    pub fn set_stat(&mut self, unit: Unit, stat: Stat, value: f32) -> bool {
        value.is_finite() && self.ask(unit, |sim, ix| sim.set_base_stat(ix, stat, value))
    }

    /// Brings a stat, with all its bonuses, to a value. It goes on following them, and life and mana stay as they are.
    pub fn set_total(&mut self, unit: Unit, stat: Stat, value: f32) -> bool {
        value.is_finite() && self.on(unit, |sim, ix| sim.set_total(ix, stat, value))
    }

    /// Has a creep guard where it stands, or chase without limit.
    pub fn set_guarding(&mut self, unit: Unit, guards: bool) -> bool {
        self.on(unit, |sim, ix| {
            let units = &mut sim.world.units;
            units.states[ix].post = guards.then_some(units.bodies[ix].at);
        })
    }

    /// Sets how far it looks for foes.
    pub fn set_acquisition(&mut self, unit: Unit, range: f32) -> bool {
        range.is_finite() && self.on(unit, |sim, ix| sim.set_acquisition(ix, range))
    }

    /// Has it rise or sink to a height, at `rate` a second or with 0 at once.
    pub fn set_height(&mut self, unit: Unit, height: f32, rate: f32) -> bool {
        (height + rate).is_finite()
            && self.on_living(unit, |sim, ix| sim.set_height(ix, height, rate))
    }

    /// Puts it at the free place nearest to a point. Its order goes on.
    pub fn teleport(&mut self, unit: Unit, to: Vec2) -> bool {
        to.is_finite() && self.on(unit, |sim, ix| sim.teleport(ix, to))
    }

    /// Puts it exactly at a point, whatever is there.
    pub fn shift(&mut self, unit: Unit, to: Vec2) -> bool {
        to.is_finite() && self.on(unit, |sim, ix| sim.place_exactly(ix, to))
    }

    /// Turns it at once, to that many radians anticlockwise from east.
    pub fn face(&mut self, unit: Unit, radians: f32) -> bool {
        radians.is_finite() && self.on(unit, |sim, ix| sim.set_facing(ix, radians))
    }

    /// Has it turn that way on the spot: at its own rate, or over `time` if that is slower.
    pub fn turn(&mut self, unit: Unit, radians: f32, time: Millis) -> bool {
        radians.is_finite() && self.on_living(unit, |sim, ix| sim.begin_turn(ix, radians, time))
    }

    /// Counts one more, or one fewer, reason to pause it, apart from [`Switchable::Paused`].
    pub fn count_pause(&mut self, unit: Unit, is_paused: bool) -> bool {
        self.on(unit, |sim, ix| sim.count_pause(ix, is_paused))
    }

    /// Gives it to another player, and drops its orders.
    pub fn set_owner(&mut self, unit: Unit, owner: Player) -> bool {
        self.on(unit, |sim, ix| sim.set_owner(ix, owner))
    }

    /// Switches something on or off for it.
    pub fn switch(&mut self, unit: Unit, switchable: Switchable, is_on: bool) -> bool {
        self.on(unit, |sim, ix| sim.set_conditions(ix, switchable.condition(), is_on))
    }

    /// Adds to what it counts as, or takes away what a map or script added. Its kind cannot be changed.
    pub fn set_traits(&mut self, unit: Unit, traits: Traits, has: bool) -> bool {
        self.ask(unit, |sim, ix| sim.set_traits(ix, traits, has))
    }

    /// Sets the gold in a mine.
    pub fn set_stock(&mut self, unit: Unit, gold: u32) -> bool {
        self.on(unit, |sim, ix| sim.world.units.states[ix].set_stock(gold))
    }

    /// Acts on a unit that is in the world, and gives the action's answer.
    pub(super) fn ask(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx) -> bool) -> bool {
        let Some(ix) = self.slot(unit) else { return false };
        let answer = act(self.0, ix);
        self.0.settle();
        answer
    }

    pub(super) fn ask_living(
        &mut self,
        unit: Unit,
        act: impl FnOnce(&mut Sim, UnitIx) -> bool,
    ) -> bool {
        self.0.world.units.find_living(unit).is_some() && self.ask(unit, act)
    }

    /// The same for an action that always takes.
    pub(super) fn on(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx)) -> bool {
        self.ask(unit, |sim, ix| {
            act(sim, ix);
            true
        })
    }

    pub(super) fn on_living(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx)) -> bool {
        self.0.world.units.find_living(unit).is_some() && self.on(unit, act)
    }
}
