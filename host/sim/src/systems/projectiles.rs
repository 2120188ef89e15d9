//! Flying and landing projectiles.

use ability_api::host::Hook;
use ability_api::{Blocking, Cause, Place};
use hotcast_model::Ballistics;

use super::attacks::Carrier;
use crate::Sim;
use crate::packs::Request;
use crate::world::{Missile, Payload, Strike, to_point};

impl Sim {
    /// All fly before any lands, so each lands whatever the others do. Missiles that are launched while
    /// others land first move in the next tick.
    pub(crate) fn run_missiles(&mut self) {
        let (mut flying, mut landed) =
            (std::mem::take(&mut self.world.missiles), std::mem::take(&mut self.landed));
        landed.extend(flying.extract_if(.., |missile| self.fly(missile)));
        self.world.missiles = flying;
        landed.sort_unstable_by_key(|missile| {
            (self.world.precedence(missile.player()), missile.serial)
        });
        for missile in landed.drain(..) {
            self.land(missile);
            self.settle();
        }
        self.landed = landed;
    }

    /// Moves a missile for one tick, and says whether it has arrived.
    fn fly(&self, missile: &mut Missile) -> bool {
        if matches!(missile.payload, Payload::Spell { kind, .. } if self.world.is_dormant(kind)) {
            return false;
        }
        let (flight, units) = (self.flight(missile), &self.world.units);
        match missile.target.and_then(|target| units.find_living(target)) {
            Some(target) if flight.homing || flight.speed <= 0.0 => {
                missile.to = units.bodies[target].at
            }
            Some(_) => {}
            None => missile.target = None,
        }
        let (left, stride) =
            (missile.at.distance(missile.to), flight.speed * self.world.step.0 as f32 / 1000.0);
        if stride <= 0.0 || left <= stride {
            return true;
        }
        missile.at += (missile.to - missile.at) * (stride / left);
        missile.flown += stride;
        false
    }

    fn land(&mut self, missile: Missile) {
        let units = &self.world.units;
        let target = missile.target.and_then(|target| units.find_living(target));
        let target =
            target.filter(|&target| units.gap_to_point(target, missile.to) <= missile.leeway);
        match missile.payload {
            Payload::Attack { strike, flight, shooter, weapon, deflected } => {
                let carrier = if deflected { Carrier::DeflectedMissile } else { Carrier::Missile };
                let deflects = self.land_strike(strike, target, missile.to, carrier);
                if let Some(ix) = target.filter(|&ix| deflects && self.world.units.is_present(ix)) {
                    let (attacker, player) =
                        (self.world.units.handle(ix), self.world.units.bodies[ix].owner);
                    let back = Place::Unit(strike.attacker);
                    let (strike, flight) = (
                        Strike { attacker, player, ..strike },
                        Ballistics { homing: true, ..flight },
                    );
                    let payload =
                        Payload::Attack { strike, flight, shooter, weapon, deflected: true };
                    self.fire(ix, back, missile.leeway, payload, Cause::Attack);
                }
            }
            Payload::Spell { kind, origin, state } => {
                let at = target
                    .map_or(Place::Point(to_point(missile.to)), |ix| Place::Unit(units.handle(ix)));
                let meets_shields = self.packs.ability(origin.code).is_some_and(|ability| {
                    self.packs.export(ability).blocking == Blocking::AtImpact
                });
                let is_blocked = matches!(at, Place::Unit(target) if meets_shields && self.is_blocked(origin, target));
                if let Some(handler) = self.packs.handler_of(kind).filter(|_| !is_blocked) {
                    self.call_with(
                        Request::new(handler, Hook::Land, origin).aimed(at.into()),
                        &state.0,
                    );
                }
            }
        }
    }
}
