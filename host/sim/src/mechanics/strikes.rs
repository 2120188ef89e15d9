//! An attack, from its roll to its last victim.

use ability_api::host::Hook;
use ability_api::{Conditions, Hit, Rawcode, Unit};
use glam::Vec2;
use hotcast_model::{ChangeStage, Course, Delivery, HitStages, Splash, Spread, Weapon};

use super::stats::weapon;
use crate::Sim;
use crate::events::{GameEvent, HitLabels, HitStage};
use crate::packs::Request;
use crate::world::{
    MELEE_RANGE, Order, Origin, Strike, StrikeExtras, TOLERANCE, UnitIx, Viewpoint,
};

/// An attack with no missile that has been rolled. Nothing that happens to the attacker can stop it now.
pub(crate) struct RolledAttack {
    strike: Strike,
    foe: UnitIx,
}

/// Why an attack is let go.
#[derive(Clone, Copy)]
pub(crate) enum Release {
    Swing {
        beyond_range: f32,
    },
    /// An ability has it go in place of a swing, with its own orb effect.
    Cast(Origin),
    /// An ability has it go besides the swings, with nothing on it.
    Extra,
}

/// What brings an attack to its target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Carrier {
    Hand,
    Missile,
    /// A missile on its way back, which is not deflected again.
    DeflectedMissile,
}

impl Sim {
    /// Has a unit let go of an attack now, if one of its weapons can hit the target.
    pub(crate) fn strike_now(&mut self, ix: UnitIx, target: Unit, why: Release) -> bool {
        let Some((foe, index, _)) = self.reach_against(ix, target) else { return false };
        let (row, units) = (self.rules.row(&self.world, ix), &mut self.world.units);
        if let (Release::Cast(_), Some(weapon)) =
            (why, weapon(row, &units.states[ix], index.into()))
        {
            units.orders[ix].ready_at =
                self.world.now + weapon.cooldown * units.stats[ix].attack_speed.recip();
            units.orders[ix].fought_at = self.world.now;
        }
        self.release(ix, foe, index, why).into_iter().for_each(|blow| self.land_blow(blow));
        true
    }

    /// Rolls an attack. Launches its missile, or gives its blow.
    #[inline]
    pub(crate) fn release(
        &mut self,
        ix: UnitIx,
        foe: UnitIx,
        index: u8,
        why: Release,
    ) -> Option<RolledAttack> {
        let rules = self.rules.clone();
        let weapon =
            weapon(rules.row(&self.world, ix), &self.world.units.states[ix], index.into())?;
        if matches!(why, Release::Swing { beyond_range } if beyond_range > weapon.range_buffer + TOLERANCE)
        {
            return None;
        }
        let misses = self.misses_uphill(ix, foe, &weapon);
        let units = &self.world.units;
        let mut strike = Strike {
            attacker: units.handle(ix),
            player: units.bodies[ix].owner,
            amount: self.world.random.roll(weapon.damage) + units.stats[ix].damage_bonus,
            attack_type: weapon.attack_type,
            splash: None,
            misses,
            extras: StrikeExtras {
                is_ranged: weapon.range > MELEE_RANGE,
                cannot_miss: matches!(weapon.delivery, Delivery::Artillery(_)),
                ..StrikeExtras::default()
            },
        };
        if let Release::Cast(origin) = why {
            strike.extras.orb =
                self.packs.passive(origin.code).map(|_| (origin.alias, origin.level));
        }
        if !matches!(why, Release::Extra) {
            strike.splash = weapon.splash;
            strike.extras.spread = weapon.spread.map(|spread| (spread, units.bodies[ix].at));
            if self.may_listen_to(strike.attacker, Hook::Striking) {
                self.offer_strike(ix, foe, &mut strike.extras);
            }
        }
        if weapon.delivery == Delivery::Instant {
            return Some(RolledAttack { strike, foe });
        }
        self.shoot(ix, foe, strike, index, &weapon);
        None
    }

    fn offer_strike(&mut self, ix: UnitIx, foe: UnitIx, extras: &mut StrikeExtras) {
        let units = &self.world.units;
        let mut event = GameEvent::Striking {
            attacker: units.handle(ix),
            target: units.handle(foe),
            is_ranged: extras.is_ranged,
            is_ordered: !matches!(units.orders[ix].order, Order::Idle | Order::Hold),
            multiplier: 1.0,
            bonus: 0.0,
            cannot_miss: extras.cannot_miss,
            orb: extras.orb.map(|(alias, _)| alias),
            orb_level: extras.orb.map_or(0, |(_, level)| level),
            orb_rank: extras.orb.map_or(0, |_| u32::MAX),
            critical_by: None,
        };
        self.offer(&mut event);
        if let GameEvent::Striking {
            multiplier,
            bonus,
            cannot_miss,
            orb,
            orb_level,
            critical_by,
            ..
        } = event
        {
            let is_critical =
                (multiplier, bonus) != (1.0, 0.0) && multiplier.is_finite() && bonus.is_finite();
            extras.critical = is_critical.then_some((multiplier, bonus));
            extras.critical_by = critical_by.filter(|_| is_critical);
            extras.cannot_miss |= cannot_miss;
            extras.orb = orb.map(|alias| (alias, orb_level.max(1)));
        }
    }

    #[inline]
    pub(crate) fn land_blow(&mut self, RolledAttack { strike, foe }: RolledAttack) {
        if self.world.units.is_alive(foe) {
            self.land_strike(strike, Some(foe), self.world.units.bodies[foe].at, Carrier::Hand);
        }
    }

    /// Deals an attack to the unit that it reached, if any, and to those round `at` and in line behind it. Says whether
    /// that unit deflected it.
    pub(crate) fn land_strike(
        &mut self,
        strike: Strike,
        target: Option<UnitIx>,
        at: Vec2,
        carrier: Carrier,
    ) -> bool {
        let StrikeExtras { is_ranged, cannot_miss, orb, spread, .. } = strike.extras;
        let mut hit =
            strike.hit(target.map(|ix| self.world.units.handle(ix)).unwrap_or_default(), at, 1.0);
        (hit.is_attack, hit.is_ranged) = (true, is_ranged);
        hit.is_weapon_missile = carrier == Carrier::Missile;
        hit.is_reflected = carrier == Carrier::DeflectedMissile;
        let goes_wide = strike.misses && !cannot_miss;
        if goes_wide && target.is_some() {
            self.miss(hit);
        }
        if goes_wide || (!cannot_miss && self.is_evaded(hit)) {
            if let Some(splash) = strike.splash {
                let amount = strike.amount * self.rules.number("MissDamageReduction");
                self.splash(Strike { amount, ..strike }, splash, None, at);
            }
            return false;
        }

        let outcome = self.tracing_hit(|sim| {
            sim.enhance(strike, &mut hit);
            sim.land_changed_hit(strike.amount, hit, HitLabels::default(), strike.player, &[])
        });
        if let Some(orb) = orb.filter(|_| outcome.life_lost > 0.0) {
            hit.damage.amount = outcome.life_lost;
            self.run_passive(strike, orb, Hook::OrbDealt, &mut hit);
        }
        if let Some(splash) = strike.splash {
            self.splash(strike, splash, target, at);
        }
        if let Some((spread @ Spread { course: Course::Line { length, radius }, .. }, from)) =
            spread
        {
            self.spill(
                strike,
                spread,
                [at, at + (at - from).normalize_or_zero() * length],
                radius,
                target,
            );
        }
        outcome.is_deflected
    }

    /// Gives an attack's hit its orb effect, its critical strike, and what a dead attacker's passives add.
    #[inline]
    fn enhance(&mut self, strike: Strike, hit: &mut Hit) {
        if let Some(orb) = strike.extras.orb {
            self.change_by_passive(strike, orb, Hook::OrbHits, hit);
        }
        if let Some((factor, bonus)) = strike.extras.critical {
            let before = hit.damage.amount;
            hit.damage.amount = before * factor + bonus;
            if let Some(by) = strike.extras.critical_by {
                self.note_change(
                    ChangeStage::Source,
                    strike.attacker,
                    by,
                    [before, hit.damage.amount],
                );
            }
        }
        if hit.is_weapon_missile {
            self.attack_after_death(strike, hit);
        }
    }

    /// Lets the passives that a dead attacker had act on its missile, if they ask to.
    fn attack_after_death(&mut self, strike: Strike, hit: &mut Hit) {
        let units = &self.world.units;
        let Some(ix) = units.find(strike.attacker).filter(|&ix| !units.is_alive(ix)) else {
            return;
        };
        for passive in
            Vec::from_iter(units.states[ix].abilities.iter().map(|it| (it.alias, it.level)))
        {
            self.change_by_passive(strike, passive, Hook::AttackAfterDeath, hit);
        }
    }

    /// Runs a passive's hook that may change a hit, and tells a trace what it did.
    fn change_by_passive(
        &mut self,
        strike: Strike,
        passive: (Rawcode, u32),
        hook: Hook,
        hit: &mut Hit,
    ) {
        let before = hit.damage.amount;
        self.run_passive(strike, passive, hook, hit);
        self.note_change(
            ChangeStage::Source,
            strike.attacker,
            passive.0,
            [before, hit.damage.amount],
        );
    }

    pub(crate) fn orb_origin(
        &self,
        strike: Strike,
        (alias, level): (Rawcode, u32),
    ) -> Option<Origin> {
        let code = self.rules.code_of(alias)?;
        Some(Origin { caster: strike.attacker, player: strike.player, alias, code, level })
    }

    /// Calls a hook of an alias's passive for an attack, with no running status.
    fn run_passive(&mut self, strike: Strike, orb: (Rawcode, u32), hook: Hook, hit: &mut Hit) {
        let Some(origin) = self.orb_origin(strike, orb) else { return };
        let Some(handler) =
            self.packs.passive(origin.code).filter(|&it| self.packs.may_have(it, hook))
        else {
            return;
        };

        self.calls.events.push(match hook {
            Hook::OrbDealt => {
                GameEvent::Damaged { hit: *hit, stages: HitStages::default(), is_fatal: false }
            }
            _ => GameEvent::hitting(HitStage::Source, *hit),
        });
        self.call(Request::new(handler, hook, origin).about_event());
        *hit = self.calls.events.pop().and_then(|event| event.hit()).expect("calls nest");
    }

    fn splash(
        &mut self,
        strike: Strike,
        Splash { targets, rings }: Splash,
        spared: Option<UnitIx>,
        at: Vec2,
    ) {
        let mut found = Vec::new();
        let widest = rings.iter().map(|ring| ring.0).fold(0.0, f32::max);
        self.search_bodies(at, widest, targets, strike.viewpoint(), &mut found);
        let units = &self.world.units;
        let bystanders = found.into_iter().filter(|&(_, other)| Some(other) != spared);
        let hits = bystanders.filter_map(|(_, other)| {
            let gap = units.gap_to_point(other, at);
            let (_, share) =
                rings.into_iter().find(|&(radius, _)| radius > 0.0 && gap <= radius)?;
            Some(strike.hit(units.handle(other), at, share))
                .filter(|hit| hit.target != strike.attacker)
        });
        for hit in Vec::from_iter(hits) {
            self.deal_hit(hit, strike.player);
        }
    }

    /// Hurts those whose bodies are within `radius` of a line, each less than the one before.
    fn spill(
        &mut self,
        strike: Strike,
        spread: Spread,
        [from, to]: [Vec2; 2],
        radius: f32,
        spared: Option<UnitIx>,
    ) {
        let (mut found, way) = (Vec::new(), to - from);
        self.search_bodies(
            from,
            way.length() + radius,
            spread.targets,
            strike.viewpoint(),
            &mut found,
        );
        let units = &self.world.units;
        found.retain(|&(_, other)| {
            let along = (units.bodies[other].at - from).dot(way) / way.length_squared().max(1e-6);
            Some(other) != spared
                && units.handle(other) != strike.attacker
                && along >= 0.0
                && units.gap_to_point(other, from + way * along.min(1.0)) <= radius
        });
        let mut share = 1.0;
        for (_, other) in found {
            share *= 1.0 - spread.loss;
            let units = &self.world.units;
            self.deal_hit(
                strike.hit(units.handle(other), units.bodies[other].at, share),
                strike.player,
            );
        }
    }

    /// What is left of a bouncing attack that has `struck` these units, and the nearest one that it can go on to.
    pub(crate) fn next_bounce(
        &mut self,
        strike: Strike,
        at: Vec2,
        struck: &[Unit],
    ) -> Option<(Strike, Unit)> {
        let (Spread { targets, loss, course: Course::Bounce { hops, radius } }, _) =
            strike.extras.spread?
        else {
            return None;
        };
        let (mut found, from) = (Vec::new(), strike.viewpoint());
        (struck.len() <= hops as usize)
            .then(|| self.search_bodies(at, radius, targets, from, &mut found))?;
        let ruled_out = if self.rules.number("AllowMultiBounce") != 0.0 {
            &struck[struck.len() - 1..]
        } else {
            struck
        };
        let (world, units) = (&self.world, &self.world.units);
        let (_, next) = found.into_iter().find(|&(_, other)| {
            !(ruled_out.contains(&units.handle(other))
                || units.stats[other].is_destructable
                || units.stats[other].conditions.contains(Conditions::UNTARGETABLE)
                || world.players.relation(from.player, units.bodies[other].owner).is_friend())
                && self.can_see(from.player, other, None)
        })?;
        Some((Strike { amount: strike.amount * (1.0 - loss), ..strike }, units.handle(next)))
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

impl Strike {
    fn viewpoint(self) -> Viewpoint {
        Viewpoint { unit: self.attacker, player: self.player }
    }
}
