//! Timed life: a buff whose end, by time or by removal, kills its unit.

use ability_api::{Millis, Rawcode};

use crate::Sim;
use crate::events::GameEvent;
use crate::timers::Timer;
use crate::world::{TimedLife, UnitIx};

impl Sim {
    /// Has a living unit die after `length`, unless its timed life ends sooner already.
    pub(crate) fn set_timed_life(&mut self, ix: UnitIx, buff: Option<Rawcode>, length: Millis) {
        let (now, state) = (self.world.now, &self.world.units.states[ix]);
        if state.timed_life.is_some_and(|life| life.remaining(now) <= length) {
            return;
        }
        let life = TimedLife {
            buff,
            ends_at: self.deadline(length),
            paused_at: state.is_paused.then_some(now),
        };
        self.clear_timed_life(ix);
        self.announce_buff(ix, buff, |unit, buff| GameEvent::BuffGained { unit, buff });
        self.world.units.states[ix].timed_life = Some(life);
        self.arm_unit(ix, Timer::Life);
    }

    /// Kills a unit whose timed life shows this buff, and says whether it did.
    pub(super) fn remove_timed_life(&mut self, ix: UnitIx, buff: Rawcode) -> bool {
        let shows_it =
            self.world.units.states[ix].timed_life.is_some_and(|life| life.buff == Some(buff));
        if shows_it {
            self.perish(ix);
        }
        shows_it
    }

    /// Takes the limit away, and kills nobody.
    pub(super) fn clear_timed_life(&mut self, ix: UnitIx) {
        if let Some(life) = self.world.units.states[ix].timed_life.take() {
            self.announce_buff(ix, life.buff, |unit, buff| GameEvent::BuffLost { unit, buff });
        }
    }

    pub(crate) fn hold_timed_life(&mut self, ix: UnitIx, is_held: bool) {
        let now = self.world.now;
        let Some(life) = &mut self.world.units.states[ix].timed_life else { return };
        (life.ends_at, life.paused_at) = (now + life.remaining(now), is_held.then_some(now));
        self.arm_unit(ix, Timer::Life);
    }
}
