//! Projectiles, a weapon's or a pack's.

use ability_api::host::{Hook, RawPlace};
use ability_api::{Cause, Place, Unit};
use glam::Vec2;
use hotcast_model::{Ballistics, Delivery, Weapon};

use crate::Sim;
use crate::events::GameEvent;
use crate::packs::{Answer, Handler, Request};
use crate::world::{Missile, Origin, Payload, StateBytes, Strike, Sweep, UnitIx, finite};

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
        let payload = Payload::Attack {
            strike,
            flight,
            shooter,
            weapon: index,
            deflected: false,
            struck: Vec::new(),
        };
        let [from, at] = [ix, foe].map(|ix| Place::Unit(self.world.units.handle(ix)));
        self.fire(from, at, leeway, payload, Cause::Attack);
    }

    pub(crate) fn launch(
        &mut self,
        handler: Handler,
        state: &[u8],
        origin: Origin,
        [from, at]: [Place; 2],
    ) {
        if self.locate_place(from).is_some() {
            let kind = self.packs.kind_of(handler, &mut self.world.kinds);
            let mut payload =
                Payload::Spell { kind, origin, state: StateBytes(state.to_vec()), sweep: None };
            self.call_missile(&mut payload, Hook::Modify, RawPlace::default());
            self.fire(from, at, GRAZE, payload, Cause::Ability(origin.alias));
        }
    }

    /// Runs a hook of a pack's missile if it has that hook, and keeps the state and the hitbox that it comes back with.
    pub(crate) fn call_missile(
        &mut self,
        payload: &mut Payload,
        hook: Hook,
        about: RawPlace,
    ) -> Option<Answer> {
        let Payload::Spell { kind, origin, state, sweep } = payload else { return None };
        let handler =
            self.packs.handler_of(*kind).filter(|&handler| self.packs.may_have(handler, hook))?;
        let mut answer =
            self.call_with(Request::new(handler, hook, *origin).aimed(about), &state.0)?;
        if let Some(changed) = answer.state.take() {
            state.set(&changed);
        }
        if answer.conditions.is_some() {
            let touched = sweep.take().map(|sweep| sweep.touched).unwrap_or_default();
            let hitbox = answer.declared.as_ref().and_then(|declared| declared.area);
            *sweep = hitbox.map(|hitbox| Box::new(Sweep { hitbox, touched }));
        }
        Some(answer)
    }

    /// Asks every pack's missile for its hitbox again, after its code or its row may have changed.
    pub(crate) fn update_hitboxes(&mut self) {
        let mut missiles = std::mem::take(&mut self.world.missiles);
        for Missile { payload, .. } in &mut missiles {
            let Payload::Spell { kind, .. } = *payload else { continue };
            let is_answered =
                self.call_missile(payload, Hook::Modify, RawPlace::default()).is_some();
            if let Payload::Spell { sweep, .. } = payload
                && !is_answered
                && !self.world.is_dormant(kind)
            {
                *sweep = None;
            }
            self.settle();
        }
        self.world.missiles = missiles;
    }

    /// The unit of a place, if it is one, and where the place is; `None` if that unit has left the world.
    pub(crate) fn locate_place(&self, place: Place) -> Option<(Option<UnitIx>, Vec2)> {
        match place {
            Place::Point(point) => Some((None, self.world.clamp(finite(point)?))),
            Place::Unit(unit) => {
                self.world.units.find(unit).map(|ix| (Some(ix), self.world.units.bodies[ix].at))
            }
        }
    }

    pub(crate) fn fire(
        &mut self,
        from: Place,
        at: Place,
        leeway: f32,
        payload: Payload,
        cause: Cause,
    ) {
        let Some(((source, at), (target, to))) = self.locate_place(from).zip(self.locate_place(at))
        else {
            return;
        };
        let launch_height = source.map_or(0.0, |ix| self.height(ix));
        let target = target.map(|ix| self.world.units.handle(ix));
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

    /// Has the missiles that are after a unit land where they last saw it.
    pub(crate) fn dodge(&mut self, unit: Unit) {
        for missile in &mut self.world.missiles {
            missile.target.take_if(|target| *target == unit);
        }
    }

    /// How a missile flies. A spell's is read from its row as it goes, so edits reach it in flight.
    pub(crate) fn flight(&self, missile: &Missile) -> Ballistics {
        match &missile.payload {
            Payload::Attack { flight, .. } => *flight,
            Payload::Spell { origin, .. } => self.rules.flight(origin.caster, origin.alias),
        }
    }
}
