//! What a script may do to a unit's abilities and buffs, and to a hero. Each action says whether it took.

use ability_api::{Millis, Rawcode, Traits, Unit};
use hotcast_model::Attribute;

use super::{BuffFacts, ScriptActions};
use crate::Sim;
use crate::mechanics::heroes::needed_for;

impl ScriptActions<'_> {
    /// Sets the level of an alias that it has, as its own or by an item.
    pub fn set_ability_level(&mut self, unit: Unit, alias: Rawcode, level: u32) -> bool {
        self.ask(unit, |sim, ix| sim.set_ability_level(ix, alias, level))
    }

    /// Takes an alias away, with its cooldown and the fields that were set on it.
    pub fn remove_ability(&mut self, unit: Unit, alias: Rawcode) -> bool {
        self.ask(unit, |sim, ix| sim.remove_ability(ix, alias))
    }

    /// Counts one more, or one fewer, reason for which an alias of its does not work.
    pub fn disable_ability(&mut self, unit: Unit, alias: Rawcode, is_disabled: bool) -> bool {
        self.on(unit, |sim, ix| sim.disable_ability(ix, alias, is_disabled))
    }

    /// Sets how long it is until an alias, its own or an item's, is ready.
    pub fn set_cooldown(&mut self, unit: Unit, alias: Rawcode, time: Millis) -> bool {
        self.ask(unit, |sim, ix| {
            sim.set_cooldown(ix, alias, time) || sim.set_item_cooldown(ix, alias, time)
        })
    }

    /// Ends whatever shows a buff. Says whether anything did.
    pub fn remove_buff(&mut self, unit: Unit, buff: Rawcode) -> bool {
        self.ask(unit, |sim, ix| sim.remove_buff(ix, buff))
    }

    /// Ends the chosen buffs.
    pub fn remove_buffs(&mut self, unit: Unit, chosen: impl Fn(BuffFacts) -> bool) -> bool {
        self.on_living(unit, |sim, ix| sim.remove_buffs(ix, chosen))
    }

    /// Sets a hero's experience. Its level may rise, and never falls.
    pub fn set_experience(&mut self, hero: Unit, experience: u32) -> bool {
        self.is_hero(hero)
            && self.on(hero, |sim, ix| sim.set_experience_within_level(ix, experience))
    }

    /// Gives a hero the experience that a higher level needs.
    pub fn set_level(&mut self, hero: Unit, level: u32) -> bool {
        self.set_experience(hero, needed_for(&self.0.rules, level))
    }

    /// Takes levels from a hero, with the skills and points that came with them.
    pub fn strip_levels(&mut self, hero: Unit, levels: u32) -> bool {
        self.is_hero(hero) && self.on(hero, |sim, ix| sim.strip_levels(ix, levels))
    }

    /// Sets whether a hero gains experience from kills.
    pub fn set_earning(&mut self, hero: Unit, earns: bool) -> bool {
        self.on(hero, |sim, ix| {
            sim.world.units.states[ix].scripted_mut().earns_no_experience = !earns
        })
    }

    /// Gives it an alias at a level, or with 0 takes it away, even if its type has it.
    pub fn set_ability(&mut self, unit: Unit, alias: Rawcode, level: u32) -> bool {
        self.ask(unit, |sim, ix| sim.learn(ix, alias, level).is_ok())
    }

    /// Makes all its abilities and items ready.
    pub fn reset_cooldowns(&mut self, unit: Unit) -> bool {
        self.on(unit, Sim::reset_cooldowns)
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

    fn is_hero(&self, unit: Unit) -> bool {
        self.actor(unit).is_some_and(|actor| actor.traits().contains(Traits::HERO))
    }
}
