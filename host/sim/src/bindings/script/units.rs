//! What a script may do to units and destructables. Each action says whether it took.

use ability_api::{Conditions, Damage, End, Hit, Player, Rawcode, Stat, Traits, Unit};
use glam::Vec2;
use hotcast_model::{Action, Attribute, EventKind, Placement, UnitType};

use crate::Sim;
use crate::events::happening::Target;
use crate::events::script::ScriptApi;
use crate::mechanics::damage::Cause;
use crate::mechanics::heroes::needed_for;
use crate::systems::orders::Given;
use crate::world::{Aim, CastStage, ItemId, Order, Route, Tie, UNIT_LIMIT, UnitIx, to_point};

/// The highest level of an ability.
const LEVEL_LIMIT: u32 = 1000;

/// What a script can switch on for a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switchable {
    /// It does nothing, its animation and its channel stand still, and orders wait.
    Paused,
    /// It takes no damage.
    Invulnerable,
    /// It is out of the world.
    Hidden,
    /// It walks through other units.
    Unpathed,
    /// It cannot walk.
    Rooted,
}

impl Switchable {
    pub(super) fn condition(self) -> Conditions {
        match self {
            Self::Paused => Conditions::STUNNED,
            Self::Invulnerable => Conditions::INVULNERABLE,
            Self::Hidden => Conditions::ABSENT,
            Self::Unpathed => Conditions::PHASING,
            Self::Rooted => Conditions::ROOTED,
        }
    }
}

impl ScriptApi<'_> {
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
            let (player, positions, scale) = (Player::NEUTRAL_PASSIVE, vec![at], Some(scale));
            let placement = Placement {
                unit_type,
                player,
                positions,
                facing,
                scale,
                variation,
                ..Placement::default()
            };
            let unit = self.0.place(&placement, true);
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

    /// Brings a corpse, a dead hero or a stump back at full life, where it lies.
    pub fn revive(&mut self, unit: Unit) -> bool {
        let mut is_revived = false;
        self.on(unit, |sim, ix| is_revived = sim.revive(ix)) && is_revived
    }

    /// Hurts it as a spell or an attack of `source` would.
    pub fn damage(&mut self, source: Unit, target: Unit, damage: Damage) -> bool {
        let player = self.actor(source).map_or(Player::NEUTRAL_PASSIVE, |actor| actor.owner());
        self.on_living(target, |sim, ix| {
            let mut hit = Hit::new(source, target, damage);
            hit.at = to_point(sim.world.units.bodies[ix].at);
            sim.damage(&mut hit, player, Cause::Script);
        })
    }

    /// Sets a living unit's life. With none left it dies.
    pub fn set_life(&mut self, unit: Unit, life: f32) -> bool {
        !life.is_nan()
            && self.on_living(unit, |sim, ix| match &mut sim.world.units.vitals[ix] {
                vitals if life > 0.0 => vitals.life = life.min(vitals.max_life),
                _ => sim.kill(ix, None),
            })
    }

    /// Sets its mana.
    pub fn set_mana(&mut self, unit: Unit, mana: f32) -> bool {
        !mana.is_nan()
            && self.on(unit, |sim, ix| {
                let vitals = &mut sim.world.units.vitals[ix];
                vitals.mana = mana.clamp(0.0, vitals.max_mana);
            })
    }

    /// Replaces its most life, most mana, speed or armour before statuses. Any other stat is refused.
    pub fn set_stat(&mut self, unit: Unit, stat: Stat, value: f32) -> bool {
        let is_settable =
            matches!(stat, Stat::MaxLife | Stat::MaxMana | Stat::MoveSpeed | Stat::Armor);
        is_settable
            && value.is_finite()
            && self.on(unit, |sim, ix| {
                let (slowest, fastest) = sim.rules.speed_limits[0];
                let given = &mut sim.world.units.states[ix].overrides;
                match stat {
                    Stat::MaxLife => given.max_life = Some(value.max(1.0)),
                    Stat::MaxMana => given.max_mana = Some(value.max(0.0)),
                    Stat::MoveSpeed => given.speed = Some(value.max(slowest).min(fastest)),
                    _ => given.armor = Some(value),
                }
                sim.update_stats(ix);
            })
    }

    /// Sets how far it looks for foes.
    pub fn set_acquisition(&mut self, unit: Unit, range: f32) -> bool {
        range.is_finite()
            && self.on(unit, |sim, ix| {
                sim.world.units.states[ix].scripted_mut().acquisition = Some(range.clamp(0.0, 1e5));
                sim.update_stats(ix);
            })
    }

    /// Has it rise or sink to a height, at `rate` a second or with 0 at once.
    pub fn set_height(&mut self, unit: Unit, height: f32, rate: f32) -> bool {
        (height + rate).is_finite()
            && self.on_living(unit, |sim, ix| {
                let from = sim.height(ix);
                let seconds = if rate > 0.0 { (height - from).abs() / rate } else { 0.0 };
                sim.world.units.states[ix].scripted_mut().fly_height = Some(height);
                sim.glide(ix, from, ability_api::Millis::from_seconds(seconds.min(1e6)));
            })
    }

    /// Puts it at the free place nearest to a point. Its order goes on.
    pub fn teleport(&mut self, unit: Unit, to: Vec2) -> bool {
        to.is_finite() && self.on(unit, |sim, ix| sim.teleport(ix, to))
    }

    /// Puts it exactly at a point, whatever is there.
    pub fn shift(&mut self, unit: Unit, to: Vec2) -> bool {
        to.is_finite()
            && self.on(unit, |sim, ix| {
                sim.world.units.bodies[ix].at = sim.world.clamp(to);
                sim.world.units.orders[ix].route = Route::default();
                sim.space.displaced(&sim.world, ix);
            })
    }

    /// Turns it at once, to that many radians anticlockwise from east.
    pub fn face(&mut self, unit: Unit, radians: f32) -> bool {
        let (sin, cos) = libm::sincosf(radians);
        radians.is_finite()
            && self.on(unit, |sim, ix| sim.world.units.bodies[ix].facing = Vec2::new(cos, sin))
    }

    /// Gives it to another player, and drops its orders.
    pub fn set_owner(&mut self, unit: Unit, owner: Player) -> bool {
        self.on(unit, |sim, ix| {
            let (at, world) = (sim.world.units.bodies[ix].at, &mut sim.world);
            if std::mem::replace(&mut world.units.bodies[ix].owner, owner) != owner {
                (world.players[owner].has_played, world.auras_changed) = (true, true);
                world.units.states[ix].post = Some(at).filter(|_| owner == Player::NEUTRAL_HOSTILE);
                world.units.orders[ix].queue.clear();
                sim.set_order(ix, Order::Idle);
                sim.space.displaced(&sim.world, ix);
                sim.update_abilities(ix);
            }
        })
    }

    /// Switches something on or off for it.
    pub fn switch(&mut self, unit: Unit, switchable: Switchable, is_on: bool) -> bool {
        let is_change = self.actor(unit).is_some_and(|actor| actor.is(switchable) != is_on);
        self.on(unit, |sim, ix| {
            let pauses = (is_change && switchable == Switchable::Paused).then_some(is_on);
            if let Some(is_paused) = pauses {
                sim.stage.looks_of(unit).pause(is_paused, sim.world.now);
            }
            if pauses == Some(true) {
                sim.pause_channel(ix);
            }
            if is_change {
                let given = sim.world.units.states[ix].scripted_mut();
                given.conditions.set(switchable.condition(), is_on);
                sim.update_stats(ix);
            }
            if pauses == Some(false) {
                sim.resume_channel(ix);
            }
        })
    }

    /// Adds to what it counts as, or takes away what a map or script added. Its kind cannot be changed.
    pub fn set_traits(&mut self, unit: Unit, traits: Traits, has: bool) -> bool {
        let allowed = Traits::UNDEAD
            | Traits::DEMON
            | Traits::MECHANICAL
            | Traits::SUMMONED
            | Traits::ANCIENT
            | Traits::SAPPER;
        allowed.contains(traits)
            && self.on(unit, |sim, ix| {
                sim.world.units.states[ix].overrides.traits.set(traits, has);
                sim.update_stats(ix);
                sim.update_abilities(ix);
            })
    }

    /// Gives it an alias at a level, or with 0 takes it away, even if its type has it.
    pub fn set_ability(&mut self, unit: Unit, alias: Rawcode, level: u32) -> bool {
        let mut is_learned = false;
        self.on(unit, |sim, ix| is_learned = sim.learn(ix, alias, level.min(LEVEL_LIMIT)).is_ok())
            && is_learned
    }

    /// Ends the statuses that show a buff, or with `None` dispels all that can be. Says whether there were any.
    pub fn remove_buffs(&mut self, unit: Unit, buff: Option<Rawcode>) -> bool {
        let mut ended = 0;
        self.on(unit, |sim, ix| {
            ended = match buff {
                Some(_) => sim.end_statuses(ix, End::Removed, |_, status| {
                    status.buff == buff && status.tie != Tie::Passive
                }),
                None => sim.end_statuses(ix, End::Dispelled, |_, status| status.dispellable),
            }
        });
        ended > 0
    }

    /// Makes all its abilities and items ready.
    pub fn reset_cooldowns(&mut self, unit: Unit) -> bool {
        self.on(unit, |sim, ix| {
            let state = &mut sim.world.units.states[ix];
            (state.cooldowns, state.item_cooldowns) = (Vec::new(), Vec::new());
        })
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

    /// Sets one of a hero's attributes. It goes on growing with its level.
    pub fn set_attribute(&mut self, hero: Unit, which: Attribute, value: f32) -> bool {
        let Some(before) = self.actor(hero).map(|actor| actor.attribute(which)) else {
            return false;
        };
        (self.is_hero(hero) && value.is_finite())
            && self.on(hero, |sim, ix| {
                sim.world.units.states[ix].scripted_mut().attributes[which as usize] +=
                    value.clamp(0.0, 1e6) - before;
                sim.update_stats(ix);
            })
    }

    /// Gives it an order in place of its others, as a player would. A paused unit still obeys one that
    /// takes no time, such as a change of form; any other waits.
    pub fn order(&mut self, unit: Unit, action: &Action, target: Target) -> bool {
        let is_paused = self.actor(unit).is_some_and(|actor| actor.is(Switchable::Paused));
        let (aim, item) = match target {
            Target::None => (Aim::None, None),
            Target::Unit(unit) => (Aim::Unit(unit), None),
            Target::Item(item) => (Aim::None, Some(ItemId::of(item))),
            Target::Point(at) if at.is_finite() => (Aim::Point(self.0.world.clamp(at)), None),
            Target::Point(_) => return false,
        };
        let mut is_obeyed = false;
        self.on(unit, |sim, ix| {
            let set_paused = |sim: &mut Sim, is_on| {
                if is_paused && target == Target::None {
                    sim.world.units.states[ix]
                        .scripted_mut()
                        .conditions
                        .set(Conditions::STUNNED, is_on);
                    sim.derive_stats(ix);
                }
            };
            set_paused(sim, false);
            let outcome =
                sim.give_order(ix, Given { action, aim, item, queued: false, slack: 0.0 });
            set_paused(sim, true);
            if let Order::Cast(casting) = &mut sim.world.units.orders[ix].order
                && is_paused
                && matches!(casting.stage, CastStage::WindUp { .. })
            {
                casting.stage = CastStage::Approach;
            }
            // Scripts try orders all the time, so a refusal is only for the trace.
            match outcome {
                Ok(()) => is_obeyed = true,
                Err(reason) => sim.record(|world| EventKind::Refused {
                    unit: world.name(ix),
                    ability: action.to_string(),
                    reason: reason.to_string(),
                }),
            }
        });
        is_obeyed
    }

    fn is_hero(&self, unit: Unit) -> bool {
        self.actor(unit).is_some_and(|actor| actor.traits().contains(Traits::HERO))
    }

    fn on(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx)) -> bool {
        let Some(ix) = self.slot(unit) else { return false };
        act(self.0, ix);
        self.0.settle();
        true
    }

    fn on_living(&mut self, unit: Unit, act: impl FnOnce(&mut Sim, UnitIx)) -> bool {
        self.0.world.units.find_living(unit).is_some() && self.on(unit, act)
    }
}
