//! Weapons: from the swing to the hit.

use std::cmp::Reverse;

use ability_api::{Activity, Conditions, Hit, Millis};
use glam::Vec2;
use hotcast_model::{Delivery, Splash, Weapon};

use crate::Sim;
use crate::events::GameEvent;
use crate::world::{Aim, Lot, MELEE_RANGE, Strike, Swing, TOLERANCE, UnitIx, Viewpoint};

/// Kept only for its capacity.
#[derive(Default)]
pub(crate) struct AttackScratch {
    due: Vec<(Initiative, Lot, UnitIx)>,
    blows: Vec<Blow>,
}

/// Of the attacks in one tick, the lower of these comes first: the one that was due earlier, and then that of the
/// attacker with more life. Equal ones are simultaneous.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Initiative {
    due_at: Millis,
    /// The bits of a positive float sort as it does.
    life: Reverse<u32>,
}

/// An attack with no missile that has been rolled. Nothing that happens to the attacker can stop it now.
struct Blow {
    strike: Strike,
    foe: UnitIx,
}

/// What brings an attack to its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Carrier {
    Hand,
    Missile,
    /// A missile on its way back, which is not deflected again.
    DeflectedMissile,
}

impl Sim {
    pub(crate) fn run_attacks(&mut self) {
        let AttackScratch { mut due, mut blows } = std::mem::take(&mut self.attacks);
        due.extend(self.turns.engaged.iter().filter_map(|&ix| {
            let initiative = self.initiative(ix)?;
            Some((initiative, self.world.precedence(self.world.units.bodies[ix].owner), ix))
        }));
        due.sort_unstable();
        // Simultaneous blows are all struck before any is dealt, so two units can kill each other.
        for together in due.chunk_by(|one, other| one.0 == other.0) {
            for &(.., ix) in together {
                blows.extend(self.attack(ix));
                self.settle();
            }
            for blow in blows.drain(..) {
                self.land_blow(blow);
                self.settle();
            }
        }
        due.clear();
        self.attacks = AttackScratch { due, blows };
    }

    /// `None` if the unit has no swing to begin or to land in this tick.
    #[inline]
    fn initiative(&self, ix: UnitIx) -> Option<Initiative> {
        let units = &self.world.units;
        let due_at =
            units.orders[ix].swing.map_or_else(|| self.swing_start(ix), |swing| swing.lands_at);
        (due_at <= self.world.now)
            .then(|| Initiative { due_at, life: Reverse(units.vitals[ix].life.to_bits()) })
    }

    /// When a unit's next swing begins. An unbroken run of swings counts from each deadline, so that it does not drift.
    #[inline]
    fn swing_start(&self, ix: UnitIx) -> Millis {
        let (now, ready_at) = (self.world.now, self.world.units.orders[ix].ready_at);
        if now < ready_at + self.world.step { ready_at } else { now }
    }

    /// Begins a swing, or completes one. Anything may have changed since movement, so all is checked again.
    fn attack(&mut self, ix: UnitIx) -> Option<Blow> {
        let units = &self.world.units;
        let is_able = units.is_alive(ix) && units.stats[ix].can_act();
        let foe = units.orders[ix].foe.filter(|_| is_able);
        let (foe, index, reach) = self.reach_against(ix, foe?)?;
        let (gap, _) = self.chase_bearing(ix, Aim::Unit(units.handle(foe)));
        let swing = match units.orders[ix].swing {
            Some(swing) => swing,
            None if gap <= reach.range + TOLERANCE => self.begin_swing(ix, index),
            None => return None,
        };
        if self.world.units.orders[ix].swing.replace(swing).is_none() {
            self.announce_act(ix, Activity::Fighting);
            let [attacker, target] = [ix, foe].map(|ix| self.world.units.handle(ix));
            self.offer(&mut GameEvent::Attacked { attacker, target });
        }
        // The hooks may have called the swing off.
        let now = self.world.now;
        self.world.units.orders[ix].swing.take_if(|swing| swing.lands_at <= now)?;
        self.release(ix, foe, swing.weapon, gap - reach.range)
    }

    fn begin_swing(&mut self, ix: UnitIx, index: u8) -> Swing {
        let (now, start) = (self.world.now, self.swing_start(ix));
        let row = self.rules.row(&self.world, ix);
        let weapon =
            crate::mechanics::stats::weapon(row, &self.world.units.states[ix], index.into())
                .expect("it has a reach");
        let pace = self.world.units.stats[ix].attack_speed.recip();
        let orders = &mut self.world.units.orders[ix];
        orders.ready_at = start + weapon.cooldown * pace;
        orders.fought_at = now;
        Swing { weapon: index, lands_at: start + weapon.damage_point * pace }
    }

    /// Rolls an attack. Launches its missile, or gives its blow.
    fn release(&mut self, ix: UnitIx, foe: UnitIx, index: u8, beyond_range: f32) -> Option<Blow> {
        let rules = self.rules.clone();
        let row = rules.row(&self.world, ix);
        let weapon =
            crate::mechanics::stats::weapon(row, &self.world.units.states[ix], index.into())?;
        if beyond_range > weapon.range_buffer + TOLERANCE {
            return None;
        }
        let misses = self.misses_uphill(ix, foe, &weapon);
        let units = &self.world.units;
        let strike = Strike {
            attacker: units.handle(ix),
            player: units.bodies[ix].owner,
            amount: self.world.random.roll(weapon.damage) + units.stats[ix].damage_bonus,
            attack_type: weapon.attack_type,
            splash: weapon.splash,
            misses,
        };
        match weapon.delivery {
            Delivery::Instant => Some(Blow { strike, foe }),
            Delivery::Missile(_) | Delivery::Artillery(_) => {
                self.shoot(ix, foe, strike, index, &weapon);
                None
            }
        }
    }

    fn land_blow(&mut self, Blow { strike, foe }: Blow) {
        if self.world.units.is_alive(foe) {
            self.land_strike(strike, Some(foe), self.world.units.bodies[foe].at, Carrier::Hand);
        }
    }

    /// Deals an attack to the unit that it reached, if any, and its splash around `at`. Says whether that unit
    /// deflected it.
    pub(super) fn land_strike(
        &mut self,
        strike: Strike,
        target: Option<UnitIx>,
        at: Vec2,
        carrier: Carrier,
    ) -> bool {
        let mut hit =
            strike.hit(target.map(|ix| self.world.units.handle(ix)).unwrap_or_default(), at, 1.0);
        hit.is_attack = true;
        hit.is_weapon_missile = carrier == Carrier::Missile;
        hit.is_reflected = carrier == Carrier::DeflectedMissile;
        if strike.misses {
            if target.is_some() {
                self.miss(hit);
            }
            return false;
        }
        let outcome = self.deal_hit(hit, strike.player);
        if let Some(splash) = strike.splash {
            self.splash(strike, splash, target, at);
        }
        outcome.is_deflected
    }

    fn splash(
        &mut self,
        strike: Strike,
        Splash { targets, rings }: Splash,
        target: Option<UnitIx>,
        at: Vec2,
    ) {
        let mut found = Vec::new();
        let widest = rings.iter().map(|ring| ring.0).fold(0.0, f32::max);
        self.search(
            at,
            widest,
            targets,
            Viewpoint { unit: strike.attacker, player: strike.player },
            &mut found,
        );
        let bystanders = found.into_iter().filter(|&(_, other)| Some(other) != target);
        let hits: Vec<Hit> = bystanders
            .filter_map(|(squared, other)| {
                let (_, share) =
                    rings.into_iter().find(|&(radius, _)| squared <= radius * radius)?;
                Some(strike.hit(self.world.units.handle(other), at, share))
                    .filter(|hit| hit.target != strike.attacker)
            })
            .collect();
        for hit in hits {
            self.deal_hit(hit, strike.player);
        }
    }

    /// Rolls whether a ranged attack misses because its target is on higher ground. Artillery never does.
    fn misses_uphill(&mut self, ix: UnitIx, foe: UnitIx, weapon: &Weapon) -> bool {
        let units = &self.world.units;
        let is_grounded = |ix: UnitIx| {
            !units.stats[ix].flies || units.stats[ix].conditions.contains(Conditions::GROUNDED)
        };
        self.world.cliff_level(units.bodies[foe].at) > self.world.cliff_level(units.bodies[ix].at)
            && is_grounded(ix)
            && is_grounded(foe)
            && weapon.range > MELEE_RANGE
            && !matches!(weapon.delivery, Delivery::Artillery(_))
            && self.world.random.fraction() < self.rules.number("ChanceToMiss")
    }
}
