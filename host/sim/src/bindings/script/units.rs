//! What a script may do to units and destructables. Each action says whether it took.

use ability_api::{Cause, Conditions, Damage, Hit, Millis, Player, Rawcode, Stat, Traits, Unit};
use glam::Vec2;
use hotcast_model::{Action, Attribute, EventKind, UnitType};

use super::{ScriptActions, Target};
use crate::Sim;
use crate::mechanics::heroes::needed_for;
use crate::systems::orders::Given;
use crate::world::{Aim, ItemId, UNIT_LIMIT, UnitIx};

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
        self.on_living(unit, |sim, ix| sim.kill(ix, None))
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
    pub fn limit_life(&mut self, unit: Unit, buff: Option<Rawcode>, length: Millis) -> bool {
        self.on_living(unit, |sim, ix| sim.limit_life(ix, buff, length))
    }

    /// Hurts it as a spell of `source` would.
    pub fn damage(&mut self, source: Unit, target: Unit, damage: Damage) -> bool {
        let player = self.actor(source).map_or(Player::NEUTRAL_PASSIVE, |actor| actor.owner());
        self.on_living(target, |sim, _| {
            sim.damage(Hit::new(source, target, damage, Cause::Script), player);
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

    /// Gives it an alias at a level, or with 0 takes it away, even if its type has it.
    pub fn set_ability(&mut self, unit: Unit, alias: Rawcode, level: u32) -> bool {
        self.ask(unit, |sim, ix| sim.learn(ix, alias, level).is_ok())
    }

    /// Ends whatever shows a buff, or with `None` dispels all that can be. Says whether there was any.
    pub fn remove_buffs(&mut self, unit: Unit, buff: Option<Rawcode>) -> bool {
        self.ask(unit, |sim, ix| match buff {
            Some(buff) => sim.remove_buff(ix, buff),
            None => sim.dispel(ix) > 0,
        })
    }

    /// Makes all its abilities and items ready.
    pub fn reset_cooldowns(&mut self, unit: Unit) -> bool {
        self.on(unit, Sim::reset_cooldowns)
    }

    /// Sets the gold in a mine.
    pub fn set_stock(&mut self, unit: Unit, gold: u32) -> bool {
        self.on(unit, |sim, ix| sim.world.units.states[ix].set_stock(gold))
    }

    /// Sets a hero's experience, and so its level.
    pub fn set_experience(&mut self, hero: Unit, experience: u32) -> bool {
        self.is_hero(hero) && self.on(hero, |sim, ix| sim.set_experience(ix, experience))
    }

    /// Gives a hero the experience that a level needs.
    pub fn set_level(&mut self, hero: Unit, level: u32) -> bool {
        self.set_experience(hero, needed_for(&self.0.rules, level))
    }

    /// Sets how many skill points a hero has to spend.
    pub fn set_skill_points(&mut self, hero: Unit, points: u32) -> bool {
        self.is_hero(hero) && self.on(hero, |sim, ix| sim.set_skill_points(ix, points))
    }

    /// Has a hero spend a point on a skill, if it may.
    pub fn learn_skill(&mut self, hero: Unit, alias: Rawcode) -> bool {
        self.ask(hero, |sim, ix| sim.learn_skill(ix, alias).is_ok())
    }

    /// Sets one of a hero's attributes. It goes on growing with its level.
    pub fn set_attribute(&mut self, hero: Unit, which: Attribute, value: f32) -> bool {
        self.is_hero(hero)
            && value.is_finite()
            && self.on(hero, |sim, ix| sim.set_attribute(ix, which, value))
    }

    /// Gives it an order in place of its others, as a player would. A paused unit still obeys one that has no
    /// target and takes no time, such as a change of form; any other waits.
    pub fn order(&mut self, unit: Unit, action: &Action, target: Target) -> bool {
        let (aim, item) = match target {
            Target::None => (Aim::None, None),
            Target::Unit(unit) => (Aim::Unit(unit), None),
            Target::Item(item) => (Aim::None, Some(ItemId::of(item))),
            Target::Point(at) if at.is_finite() => (Aim::Point(self.0.world.clamp(at)), None),
            Target::Point(_) => return false,
        };
        self.ask(unit, |sim, ix| {
            let outcome = sim
                .give_order(ix, Given { item, overrides_pause: true, ..Given::new(action, aim) });
            // Scripts try orders all the time, so a refusal is only for the trace.
            if let Err(reason) = &outcome {
                sim.record(|world| EventKind::Refused {
                    unit: world.name(ix),
                    ability: action.to_string(),
                    reason: reason.to_string(),
                });
            }
            outcome.is_ok()
        })
    }

    fn is_hero(&self, unit: Unit) -> bool {
        self.actor(unit).is_some_and(|actor| actor.traits().contains(Traits::HERO))
    }

    /// Acts on a unit that is in the world, and gives the action's answer.
    fn ask(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx) -> bool) -> bool {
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
    fn on(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx)) -> bool {
        self.ask(unit, |sim, ix| {
            act(sim, ix);
            true
        })
    }

    fn on_living(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx)) -> bool {
        self.0.world.units.find_living(unit).is_some() && self.on(unit, act)
    }
}
