//! Flying and landing projectiles.

use std::cell::Cell;

use ability_api::host::{Hook, RawPlace};
use ability_api::{Blocking, Cause, Place, Unit};
use glam::Vec2;
use hotcast_model::{Ballistics, Medium};

use crate::Sim;
use crate::mechanics::strikes::Carrier;
use crate::world::{Missile, Origin, Payload, Strike, StrikeExtras, UnitIx, Viewpoint, to_point};

/// What a missile flew in this tick.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    from: Vec2,
    has_arrived: bool,
}

/// What becomes of a pack's missile after one of its hooks.
#[derive(PartialEq)]
enum Fate {
    FliesOn,
    Redirected,
    Stopped,
}

impl Sim {
    /// All fly before any touches or lands, so each does so whatever the others do. Missiles that are launched
    /// meanwhile first move in the next tick.
    pub(crate) fn run_missiles(&mut self) {
        let (mut flying, mut busy) =
            (std::mem::take(&mut self.world.missiles), std::mem::take(&mut self.landed));
        let leg = Cell::new(None);
        let eventful = flying.extract_if(.., |missile| {
            leg.set(
                self.fly(missile).filter(|leg| leg.has_arrived || self.acts_in_flight(missile)),
            );
            leg.get().is_some()
        });
        busy.extend(eventful.filter_map(|missile| Some((missile, leg.get()?))));
        self.world.missiles = flying;
        busy.sort_unstable_by_key(|(missile, _)| {
            (self.world.precedence(missile.player()), missile.serial)
        });
        let mut any_flies_on = false;
        for (mut missile, leg) in busy.drain(..) {
            if self.follow_leg(&mut missile, leg) {
                self.world.missiles.push(missile);
                any_flies_on = true;
            }
            self.settle();
        }
        if any_flies_on {
            self.world.missiles.sort_by_key(|missile| missile.serial);
        }
        self.landed = busy;
    }

    /// Moves a missile for one tick, unless its pack is missing.
    #[inline]
    fn fly(&self, missile: &mut Missile) -> Option<Leg> {
        if matches!(missile.payload, Payload::Spell { kind, .. } if self.world.is_dormant(kind)) {
            return None;
        }
        let (flight, units) = (self.flight(missile), &self.world.units);
        match missile.target.and_then(|target| units.find_living(target)) {
            Some(target) if flight.homing || flight.speed <= 0.0 => {
                missile.to = units.bodies[target].at
            }
            Some(_) => {}
            None => missile.target = None,
        }
        let (from, left) = (missile.at, missile.at.distance(missile.to));
        let stride = flight.speed * self.world.step.0 as f32 / 1000.0;
        let mut has_arrived = stride <= 0.0 || left <= stride;
        missile.at =
            if has_arrived { missile.to } else { from + (missile.to - from) * (stride / left) };
        missile.flown += if has_arrived { left } else { stride };
        if matches!(&missile.payload, Payload::Spell { sweep: Some(sweep), .. } if sweep.hitbox.is_stopped_by_walls)
        {
            let reached =
                self.space.ground(&self.world, Medium::Land).slide(from, missile.at, 0.0, |_| true);
            if reached != missile.at {
                (missile.at, missile.to, missile.target, has_arrived) =
                    (reached, reached, None, true);
            }
        }
        Some(Leg { from, has_arrived })
    }

    #[inline]
    fn acts_in_flight(&self, missile: &Missile) -> bool {
        let Payload::Spell { kind, ref sweep, .. } = missile.payload else { return false };
        sweep.is_some()
            || self.packs.handler_of(kind).is_some_and(|it| self.packs.may_have(it, Hook::Fly))
    }

    /// Deals with all that a missile met on its leg, and says whether it flies on.
    fn follow_leg(&mut self, missile: &mut Missile, leg: Leg) -> bool {
        let Payload::Spell { origin, .. } = missile.payload else {
            self.land_attack(missile);
            return false;
        };
        let mut has_arrived = leg.has_arrived;
        for unit in self.touched_by(missile, leg.from) {
            if let Payload::Spell { sweep: Some(sweep), .. } = &mut missile.payload {
                sweep.touched.insert(unit);
            }
            match self.ask_missile(missile, Hook::Touch, Place::Unit(unit)) {
                Fate::Stopped => return false,
                fate => has_arrived &= fate == Fate::FliesOn,
            }
            self.settle();
        }
        if has_arrived {
            return self.land_spell(missile, origin);
        }
        self.ask_missile(missile, Hook::Fly, Place::Point(to_point(missile.at))) != Fate::Stopped
    }

    /// The units that a missile's hitbox has swept over since `from`, and had not touched before; nearest first.
    fn touched_by(&self, missile: &Missile, from: Vec2) -> Vec<Unit> {
        let Payload::Spell { origin, sweep: Some(ref sweep), .. } = missile.payload else {
            return Vec::new();
        };
        let (units, hitbox, way) = (&self.world.units, sweep.hitbox, missile.at - from);
        let share = missile.flown / (missile.flown + missile.at.distance(missile.to)).max(1.0);
        let radius = hitbox
            .final_radius
            .map_or(hitbox.radius, |last| hitbox.radius + (last - hitbox.radius) * share);
        let mask =
            hitbox.mask.or_else(|| Some(self.rules.level(origin)?.targets)).unwrap_or_default();
        let viewer = Viewpoint { unit: origin.caster, player: origin.player };
        let reach = way.length() / 2.0 + radius + self.space.bounds.body;
        let mut found = Vec::new();
        self.space.each_within(&self.world, from.midpoint(missile.at), reach, |ix, _| {
            let (unit, offset) = (units.handle(ix), units.bodies[ix].at - from);
            let nearest =
                from + way * (offset.dot(way) / way.length_squared().max(1e-6)).clamp(0.0, 1.0);
            if units.gap_to_point(ix, nearest) <= radius
                && unit != origin.caster
                && !sweep.touched.contains(&unit)
                && self.world.accepts(mask, viewer, ix)
            {
                found.push((offset.length_squared(), unit));
            }
        });
        found.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        found.into_iter().map(|(_, unit)| unit).collect()
    }

    fn ask_missile(&mut self, missile: &mut Missile, hook: Hook, about: Place) -> Fate {
        let Some(answer) = self.call_missile(&mut missile.payload, hook, RawPlace::from(about))
        else {
            return Fate::FliesOn;
        };
        match answer.chosen.and_then(|to| self.locate_place(to.into())) {
            _ if answer.stop => Fate::Stopped,
            Some((target, to)) => {
                (missile.target, missile.to) = (target.map(|ix| self.world.units.handle(ix)), to);
                Fate::Redirected
            }
            None => Fate::FliesOn,
        }
    }

    /// The unit that a missile has come down on.
    fn reached_by(&self, missile: &Missile) -> Option<UnitIx> {
        let units = &self.world.units;
        let target = missile.target.and_then(|target| units.find_living(target));
        target.filter(|&target| units.gap_to_point(target, missile.to) <= missile.leeway)
    }

    fn land_attack(&mut self, missile: &Missile) {
        let Payload::Attack { strike, flight, shooter, weapon, deflected, ref struck } =
            missile.payload
        else {
            return;
        };
        let target = self.reached_by(missile);
        let victim = target.map(|ix| self.world.units.handle(ix));
        let deflects = if struck.is_empty() {
            let carrier = if deflected { Carrier::DeflectedMissile } else { Carrier::Missile };
            self.land_strike(strike, target, missile.to, carrier)
        } else {
            // What comes with an attack goes with its first hit only.
            self.deal_hit(strike.hit(victim.unwrap_or_default(), missile.to, 1.0), strike.player);
            false
        };
        let Some((ix, victim)) = target.filter(|&ix| self.world.units.is_present(ix)).zip(victim)
        else {
            return;
        };
        let (strike, to, struck) = if deflects {
            let Viewpoint { unit: attacker, player } = self.world.viewpoint(ix);
            let extras = StrikeExtras { is_ranged: true, ..StrikeExtras::default() };
            (Strike { attacker, player, extras, ..strike }, strike.attacker, Vec::new())
        } else if strike.extras.spread.is_some() {
            let struck = [struck, &[victim][..]].concat();
            let Some((strike, next)) = self.next_bounce(strike, missile.to, &struck) else {
                return;
            };
            (strike, next, struck)
        } else {
            return;
        };
        let flight = Ballistics { homing: true, ..flight };
        let payload =
            Payload::Attack { strike, flight, shooter, weapon, deflected: deflects, struck };
        self.fire(Place::Unit(victim), Place::Unit(to), missile.leeway, payload, Cause::Attack);
    }

    /// Says whether it flies on.
    fn land_spell(&mut self, missile: &mut Missile, origin: Origin) -> bool {
        let target = self.reached_by(missile);
        let at = target.map_or(Place::Point(to_point(missile.to)), |ix| {
            Place::Unit(self.world.units.handle(ix))
        });
        let ability = self.packs.ability(origin.code).map(|ability| self.packs.export(ability));
        let meets_shields = ability.is_some_and(|ability| ability.blocking == Blocking::AtImpact);
        let is_blocked =
            matches!(at, Place::Unit(target) if meets_shields && self.is_blocked(origin, target));
        if is_blocked || self.ask_missile(missile, Hook::Land, at) != Fate::Redirected {
            return false;
        }
        (missile.flown, missile.launch_height) = (0.0, target.map_or(0.0, |ix| self.height(ix)));
        if let Payload::Spell { sweep: Some(sweep), .. } = &mut missile.payload {
            sweep.touched.clear();
        }
        true
    }
}
