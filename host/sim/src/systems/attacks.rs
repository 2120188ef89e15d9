//! Weapons: from the swing to the hit.

use ability_api::host::Hook;
use ability_api::{Activity, Conditions, Hit};
use glam::Vec2;
use hotcast_model::{Delivery, Splash, Weapon};

use crate::Sim;
use crate::events::happening::Happening;
use crate::mechanics::damage::Cause;
use crate::world::{Aim, Gait, MELEE_RANGE, Strike, Swing, TOLERANCE, UnitIx, Viewpoint};

impl Sim {
    pub(crate) fn run_attacks(&mut self) {
        let engaged = std::mem::take(&mut self.engaged);
        for &ix in &engaged {
            let orders = &self.world.units.orders[ix];
            if orders.swing.map_or(orders.ready_at, |swing| swing.lands_at) <= self.world.now {
                self.attack(ix);
                self.settle();
            }
        }
        self.engaged = engaged;
    }

    /// Whatever has happened since movement may have changed anything, so everything is checked again.
    fn attack(&mut self, ix: UnitIx) {
        let units = &self.world.units;
        let is_able =
            units.is_alive(ix) && !units.stats[ix].conditions.contains(Conditions::STUNNED);
        let foe = units.orders[ix].foe.filter(|_| is_able);
        let Some((foe, index, reach)) = foe.and_then(|foe| self.reach_against(ix, foe)) else {
            return;
        };
        // A foe that took its turn later has not escaped by that one stride.
        let has_fled = foe > ix && units.bodies[foe].gait == Gait::Walking;
        let fled = if has_fled { units.stats[foe].speed * self.world.step.seconds() } else { 0.0 };
        let gap = self.bearing(ix, Aim::Unit(units.handle(foe))).0 - fled;
        let swing = match units.orders[ix].swing {
            Some(swing) => swing,
            None if gap <= reach.range + TOLERANCE => self.begin_swing(ix, index),
            None => return,
        };
        if self.world.units.orders[ix].swing.replace(swing).is_none() {
            self.happen(|sim| {
                let [attacker, target] = [ix, foe].map(|ix| sim.world.units.handle(ix));
                Happening::Attacked { attacker, target }
            });
            self.announce_act(ix, Activity::Fighting);
        }
        // The hooks may have called the swing off.
        let now = self.world.now;
        if self.world.units.orders[ix].swing.take_if(|swing| swing.lands_at <= now).is_some() {
            self.release(ix, foe, swing.weapon, gap - reach.range);
        }
    }

    fn begin_swing(&mut self, ix: UnitIx, index: u8) -> Swing {
        let (now, step) = (self.world.now, self.world.step);
        let row = self.rules.row(&self.world, ix);
        let weapon =
            crate::mechanics::stats::weapon(row, &self.world.units.states[ix], index.into())
                .expect("it has a reach");
        let pace = self.world.units.stats[ix].attack_speed.recip();
        let orders = &mut self.world.units.orders[ix];
        // An unbroken run of swings counts from each deadline, so that it does not drift.
        let start = if now - orders.ready_at < step { orders.ready_at } else { now };
        orders.ready_at = start + weapon.cooldown * pace;
        orders.fought_at = now;
        Swing { weapon: index, lands_at: start + weapon.damage_point * pace }
    }

    fn release(&mut self, ix: UnitIx, foe: UnitIx, index: u8, beyond_range: f32) {
        let rules = self.rules.clone();
        let row = rules.row(&self.world, ix);
        let Some(weapon) =
            crate::mechanics::stats::weapon(row, &self.world.units.states[ix], index.into())
        else {
            return;
        };
        if beyond_range > weapon.range_buffer + TOLERANCE {
            return;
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
            Delivery::Instant if misses => {}
            Delivery::Instant => {
                let at = units.bodies[foe].at;
                let hit = self.offer_to_attacker(self.direct_hit(strike, Some(foe), at, false));
                self.deal_strike(strike, hit, Some(foe), at);
            }
            Delivery::Missile(_) | Delivery::Artillery(_) => {
                self.shoot(ix, foe, strike, index, &weapon)
            }
        }
    }

    /// Lands a weapon's missile, and says whether the unit that it reached deflected it. One that is on
    /// its way back is nobody's attack to alter, and is not deflected again.
    pub(super) fn land_strike(
        &mut self,
        strike: Strike,
        target: Option<UnitIx>,
        at: Vec2,
        is_outbound: bool,
    ) -> bool {
        if strike.misses {
            return false;
        }
        let hit = self.direct_hit(strike, target, at, is_outbound);
        let hit = if is_outbound { self.offer_to_attacker(hit) } else { hit };
        self.deal_strike(strike, hit, target, at)
    }

    fn direct_hit(&self, strike: Strike, on: Option<UnitIx>, at: Vec2, is_missile: bool) -> Hit {
        let mut hit =
            strike.hit(on.map(|ix| self.world.units.handle(ix)).unwrap_or_default(), at, 1.0);
        (hit.is_attack, hit.is_weapon_missile) = (true, is_missile);
        hit
    }

    #[inline]
    fn offer_to_attacker(&mut self, hit: Hit) -> Hit {
        let attacker = self.world.units.find(hit.source);
        attacker.map_or(hit, |attacker| self.offer_hit(attacker, Hook::Attack, hit))
    }

    /// Deals an attack to the unit that it reached, if any, and its splash around `at`. Says whether that
    /// unit deflected it.
    fn deal_strike(
        &mut self,
        strike: Strike,
        mut hit: Hit,
        target: Option<UnitIx>,
        at: Vec2,
    ) -> bool {
        self.damage(&mut hit, strike.player, Cause::Attack);
        if let Some(splash) = strike.splash {
            self.splash(strike, splash, target, at);
        }
        hit.deflect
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
        for mut hit in hits {
            self.damage(&mut hit, strike.player, Cause::Attack);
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
