//! Projectiles, a weapon's or a pack's.

use ability_api::{Cause, Place};
use hotcast_model::{Ballistics, Delivery, Weapon};

use crate::Sim;
use crate::events::GameEvent;
use crate::packs::Handler;
use crate::world::{Missile, Origin, Payload, StateBytes, Strike, UnitIx, to_vec};

/// How far from a unit's edge a spell that does not home may land and still hit it.
const GRAZE: f32 = 32.0;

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
        let shooter = self.world.units.states[ix].unit_type;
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

    pub(crate) fn fire(
        &mut self,
        from: UnitIx,
        at: Place,
        leeway: f32,
        payload: Payload,
        cause: Cause,
    ) {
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
        self.emit(GameEvent::MissileLaunched { by: cause });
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
}
