//! Firing the timers that are due.

use ability_api::Traits;

use crate::Sim;
use crate::events::GameEvent;
use crate::timers::Timer;
use crate::world::{Name, Phase, UnitIx};

impl Sim {
    pub(crate) fn run_timers(&mut self) {
        self.timers.firing = true;
        while let Some((deadline, timer)) = self.timers.pop_due(&self.world) {
            if self.current_deadline(timer) != Some(deadline) {
                continue;
            }
            let slot = |unit| self.world.units.find(unit).expect("it has a deadline");
            match timer {
                Timer::Instance { id, .. } => self.wake(id, deadline),
                Timer::Cast(unit) => self.continue_cast(slot(unit)),
                Timer::Autocast(unit) => self.consider_autocasts(slot(unit)),
                Timer::Life(unit) => self.perish(slot(unit)),
                Timer::Corpse(unit) => self.clear_corpse(slot(unit)),
            }
            self.settle();
        }
        self.timers.firing = false;
    }

    /// A corpse's timer has fired.
    fn clear_corpse(&mut self, ix: UnitIx) {
        let units = &mut self.world.units;

        let is_hero =
            units.stats[ix].traits.contains(Traits::HERO) && !units.stats[ix].is_illusion();
        if is_hero && units.bodies[ix].phase == Phase::Dead {
            (units.bodies[ix].phase, units.states[ix].gone_at) = (Phase::Dissipated, None);
            self.derive_stats(ix);
            return self.space.displaced(&self.world, ix);
        }
        if !matches!(units.states[ix].name, Name::Numbered(..)) {
            let last = hotcast_model::UnitReport {
                order: "removed".into(),
                // It is hashed, so it must not depend on what clips there are.
                animation: "decay".into(),
                ..self.unit_report(ix, &[])
            };
            self.world.departed.push((self.world.name(ix), last));
        }
        self.announce_leaving(ix);
        for item in self.world.units.states[ix].items.clone() {
            self.remove_item(item);
        }
        self.stage.forget(self.world.units.handle(ix));
        self.world.forget_name(ix);
        let unit = self.world.units.handle(ix);
        self.world.units.remove(ix);
        self.space.displaced(&self.world, ix);
        self.forget_edits_of(unit);
    }

    /// The script can still ask about the unit, but can no longer act on it.
    fn announce_leaving(&mut self, ix: UnitIx) {
        if self.scripting.is_listening {
            let units = &mut self.world.units;
            units.bodies[ix].phase = Phase::Dissipated;
            let abilities = units.states[ix].abilities.drain(..).map(|it| it.alias).collect();
            let unit = units.handle(ix);
            self.space.displaced(&self.world, ix);
            self.offer_only_to_script(&mut GameEvent::Leaving { unit, abilities });
        }
    }
}
