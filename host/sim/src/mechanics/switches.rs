//! Turning toggles and autocasts on and off.

use ability_api::{Millis, Rawcode, Switch};

use crate::Sim;
use crate::timers::Timer;
use crate::world::{InstanceId, Learned, Tie, UnitIx};

impl Sim {
    pub(crate) fn set_switch(&mut self, ix: UnitIx, alias: Rawcode, on: bool) {
        let state = &mut self.world.units.states[ix];
        let Some(learned) = state.learned_mut(alias).filter(|learned| learned.on != on) else {
            return;
        };
        learned.on = on;
        if on {
            self.start_autocasting(ix);
        } else {
            self.end_switched_statuses(ix, alias);
        }
    }

    pub(super) fn end_switched_statuses(&mut self, ix: UnitIx, alias: Rawcode) {
        let switched = &mut self.world.units.states[ix].switched;
        let instances = &self.world.instances;
        let is_of_alias =
            |id: &InstanceId| instances.get(*id).is_none_or(|status| status.origin.alias == alias);
        let ended = Vec::from_iter(switched.extract_if(.., is_of_alias));
        self.end_tied(ended, Tie::Switch);
    }

    pub(crate) fn has_autocasts(&self, ix: UnitIx) -> bool {
        let mut abilities = self.world.units.states[ix].abilities.iter();
        self.world.units.is_alive(ix) && abilities.any(|learned| self.is_autocasting(learned))
    }

    pub(crate) fn is_autocasting(&self, learned: &Learned) -> bool {
        learned.on && self.switch_of(learned.alias) == Switch::Autocast
    }

    /// The kind of switch that an alias has, which is none if no pack implements it.
    pub(super) fn switch_of(&self, alias: Rawcode) -> Switch {
        let handler = self.rules.code_of(alias).and_then(|code| self.packs.ability(code));
        handler.map_or(Switch::None, |handler| self.packs.export(handler).switch)
    }

    pub(super) fn start_autocasting(&mut self, ix: UnitIx) {
        if self.world.units.states[ix].autocast_at.is_none() && self.has_autocasts(ix) {
            self.world.units.states[ix].autocast_at = Some(self.deadline(Millis::ZERO));
            self.arm_unit(ix, Timer::Autocast);
        }
    }
}
