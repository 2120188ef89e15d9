//! Toggles and autocast.

use ability_api::host::{Hook, TargetKind};
use ability_api::{Conditions, End, Millis, Place, Rawcode, Switch};

use super::Usable;
use crate::Sim;
use crate::movement::TOLERANCE;
use crate::packs::{Request, to_vec};
use crate::timers::Timer;
use crate::world::{Aim, Casting, InstanceId, Order, Tie, UnitIx};

/// How often a unit with autocast on looks for a target.
const AUTOCAST_PERIOD: Millis = Millis(250);

impl Sim {
    pub(super) fn turn_off(&mut self, ix: UnitIx, ability: Usable) {
        self.set_switch(ix, ability.origin.alias, false);
        self.call(Request::new(ability.handler, Hook::TurnOff, ability.origin));
    }

    pub(crate) fn set_switch(&mut self, ix: UnitIx, alias: Rawcode, on: bool) {
        let sheet = &mut self.world.units.sheets[ix];
        let Some(learned) = sheet.learned_mut(alias).filter(|learned| learned.on != on) else {
            return;
        };
        learned.on = on;
        if on {
            self.start_autocasting(ix);
        } else {
            self.end_switched_statuses(ix, alias);
        }
    }

    pub(crate) fn end_switched_statuses(&mut self, ix: UnitIx, alias: Rawcode) {
        let switched = &mut self.world.units.sheets[ix].switched;
        let instances = &self.world.instances;
        let is_of_alias = |id: &mut InstanceId| {
            instances
                .get(*id)
                .is_none_or(|status| status.tie != Tie::Switch || status.origin.alias == alias)
        };
        for id in switched.extract_if(.., is_of_alias).collect::<Vec<_>>() {
            if self.world.instances.get(id).is_some_and(|status| status.tie == Tie::Switch) {
                self.end_instance(id, End::Removed);
            }
        }
    }

    fn autocasts(&self, ix: UnitIx, position: usize) -> Option<Usable> {
        let learned =
            self.world.units.sheets[ix].abilities.get(position).filter(|learned| learned.on)?;
        let handler = self.packs.ability(self.rules.code_of(learned.alias)?)?;
        (self.packs.export(handler).switch == Switch::Autocast)
            .then(|| self.usable(ix, learned.alias).ok())?
    }

    fn has_autocasts(&self, ix: UnitIx) -> bool {
        let count = self.world.units.sheets[ix].abilities.len();
        self.world.units.is_alive(ix)
            && (0..count).any(|position| self.autocasts(ix, position).is_some())
    }

    pub(crate) fn start_autocasting(&mut self, ix: UnitIx) {
        if self.world.units.sheets[ix].autocast_at.is_none() && self.has_autocasts(ix) {
            self.world.units.sheets[ix].autocast_at = Some(self.deadline(Millis::ZERO));
            self.arm_unit(ix, Timer::Autocast);
        }
    }

    /// A unit's autocast timer has fired. Whatever it casts, its order resumes afterwards.
    pub(crate) fn consider_autocasts(&mut self, ix: UnitIx) {
        let again = self.has_autocasts(ix).then_some(self.world.now + AUTOCAST_PERIOD);
        self.world.units.sheets[ix].autocast_at = again;
        self.arm_unit(ix, Timer::Autocast);

        let mind = &self.world.units.minds[ix];
        let (resumed, is_swinging) = (mind.order, mind.swing.is_some());
        let is_free = matches!(
            resumed,
            Order::Idle | Order::Hold | Order::Attack(_) | Order::AttackMove { .. }
        );
        if again.is_none()
            || !is_free
            || is_swinging
            || self.world.units.stats[ix].conditions.contains(Conditions::STUNNED)
        {
            return;
        }
        for position in 0..self.world.units.sheets[ix].abilities.len() {
            if let Some(casting) = self.choose_autocast(ix, position, resumed == Order::Hold) {
                if resumed != Order::Idle {
                    self.world.units.minds[ix].queue.push_front(resumed);
                }
                return self.begin_order(ix, Order::Cast(casting));
            }
        }
    }

    fn choose_autocast(&mut self, ix: UnitIx, position: usize, stays_put: bool) -> Option<Casting> {
        let ability = self.autocasts(ix, position)?;
        self.check_means(ix, ability).ok()?;
        let chosen =
            self.call(Request::new(ability.handler, Hook::Autocast, ability.origin))?.chosen?;
        let aim = match (ability.target, Place::from(chosen)) {
            (TargetKind::None, _) => Aim::None,
            (_, Place::Unit(unit)) => Aim::Unit(unit),
            (_, Place::Point(point)) => Aim::Point(self.world.clamp(to_vec(point))),
        };
        self.check_cast(ix, ability, aim).ok()?;
        let must_be_near = stays_put || !self.world.units.stats[ix].can_move();
        if must_be_near && self.bearing(ix, aim).0 > self.range(ability) + TOLERANCE {
            return None;
        }
        Some(Casting::new(ability.origin.alias, aim, self.world.now))
    }
}
