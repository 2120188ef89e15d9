//! Projectiles, a weapon's or a pack's.

use ability_api::host::Hook;
use ability_api::{Blocking, Place, Unit};
use glam::Vec2;
use hotcast_model::{Ballistics, Delivery, EventKind, UnitType, Weapon};
use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::combat::{Cause, Strike};
use crate::packs::{Handler, Request, to_point, to_vec};
use crate::world::{KindId, Origin, StateBytes, UnitIx};

/// How far from a unit's edge a spell that does not home may land and still hit it.
const GRAZE: f32 = 32.0;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub(crate) serial: u64,
    pub(crate) at: Vec2,
    /// Where it is heading: its target's last known place.
    pub(crate) to: Vec2,
    pub(crate) flown: f32,
    pub(crate) launch_height: f32,
    pub(crate) target: Option<Unit>,
    /// How far its target may be from where it lands.
    pub(crate) leeway: f32,
    pub(crate) payload: Payload,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Payload {
    /// The type and weapon name its art.
    Attack {
        strike: Strike,
        flight: Ballistics,
        shooter: UnitType,
        weapon: u8,
        deflected: bool,
    },
    Spell {
        kind: KindId,
        origin: Origin,
        state: StateBytes,
    },
}

impl Sim {
    pub(crate) fn shoot(
        &mut self,
        ix: UnitIx,
        foe: UnitIx,
        strike: Strike,
        index: u8,
        weapon: &Weapon,
    ) {
        let (flight, leeway) = match weapon.delivery {
            Delivery::Artillery(flight) => (Ballistics { homing: false, ..flight }, 0.0),
            Delivery::Missile(flight) => (flight, weapon.range_buffer),
            Delivery::Instant => return,
        };
        let shooter = self.world.units.sheets[ix].unit_type;
        let payload = Payload::Attack { strike, flight, shooter, weapon: index, deflected: false };
        self.fire(ix, Place::Unit(self.world.units.handle(foe)), leeway, payload, Cause::Attack);
    }

    pub(crate) fn launch(&mut self, handler: Handler, state: &[u8], origin: Origin, at: Place) {
        if let Some(caster) = self.world.units.find(origin.caster) {
            let kind = self.packs.kind_of(handler, &mut self.world.kinds);
            let payload = Payload::Spell { kind, origin, state: StateBytes(state.to_vec()) };
            self.fire(caster, at, GRAZE, payload, Cause::Ability(origin.alias));
        }
    }

    fn fire(&mut self, from: UnitIx, at: Place, leeway: f32, payload: Payload, cause: Cause) {
        let units = &self.world.units;
        let (target, to) = match at {
            Place::Point(point) => (None, self.world.clamp(to_vec(point))),
            Place::Unit(unit) => match units.find(unit) {
                Some(target) => (Some(unit), units.bodies[target].at),
                None => return,
            },
        };
        let (at, launch_height) = (units.bodies[from].at, self.height(from));
        let serial = self.world.next_serial();
        self.world.missiles.push(Missile {
            serial,
            at,
            to,
            flown: 0.0,
            launch_height,
            target,
            leeway,
            payload,
        });
        self.record(|world| EventKind::Missile { missile: cause.name(world) });
    }

    /// How a missile flies. A spell's is read from its row as it goes, so edits reach it in flight.
    pub(crate) fn flight(&self, missile: &Missile) -> Ballistics {
        match &missile.payload {
            Payload::Attack { flight, .. } => *flight,
            Payload::Spell { origin, .. } => {
                let rows =
                    [origin.alias, origin.code].map(|id| self.rules.tables.abilities.get(id));
                let mut flights = rows.into_iter().flatten().map(|row| row.missile);
                flights.find(|flight| *flight != Ballistics::default()).unwrap_or_default()
            }
        }
    }

    /// Missiles that are launched while others land first move in the next tick.
    pub(crate) fn run_missiles(&mut self) {
        let (mut flying, mut landed) =
            (std::mem::take(&mut self.world.missiles), std::mem::take(&mut self.landed));
        landed.extend(flying.extract_if(.., |missile| self.fly(missile)));
        self.world.missiles = flying;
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
                let deflects =
                    self.land_strike(strike, target, missile.to, !deflected) && !deflected;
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
