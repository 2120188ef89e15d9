use ability_api::{End, Millis, Switch, Traits, Unit};
use hotcast_model::EventKind;

use crate::Sim;
use crate::timers::Timer;
use crate::world::{CastStage, Casting, Gait, Mind, Name, Order, Phase, UnitIx};

impl Sim {
    pub(crate) fn kill(&mut self, ix: UnitIx, killer: Unit) {
        let units = &mut self.world.units;
        (units.bodies[ix].phase, units.bodies[ix].gait) = (Phase::Dead, Gait::Standing);
        units.vitals[ix].life = 0.0;
        units.sheets[ix].died_at = self.world.now;
        self.journal.tally.deaths += 1;
        self.record(|world| EventKind::Death {
            unit: world.name(ix),
            r#type: world.units.sheets[ix].unit_type.to_string(),
        });

        self.strip(ix, End::Death);
        self.update_stats(ix);
        self.award_experience(ix, killer);
        self.world.units.sheets[ix].gone_at =
            self.time_as_corpse(ix).map(|time| self.deadline(time));
        self.arm_unit(ix, Timer::Corpse);
    }

    /// Ends a unit's orders, statuses and toggles.
    fn strip(&mut self, ix: UnitIx, why: End) {
        let mind = std::mem::take::<Mind>(&mut self.world.units.minds[ix]);
        if let Order::Cast(Casting { stage: CastStage::Channel(task), .. }) = mind.order {
            self.end_instance(task, why);
        }
        for id in self.world.units.sheets[ix].attached.clone() {
            self.end_instance(id, why);
        }
        for position in 0..self.world.units.sheets[ix].abilities.len() {
            let alias = self.world.units.sheets[ix].abilities[position].alias;
            let handler = self.rules.code_of(alias).and_then(|code| self.packs.ability(code));
            if handler.is_some_and(|handler| self.packs.export(handler).switch == Switch::Toggle) {
                self.set_switch(ix, alias, false);
            }
            self.end_switched_statuses(ix, alias);
        }
    }

    /// A destructable's remains stay for good.
    fn time_as_corpse(&self, ix: UnitIx) -> Option<Millis> {
        let (row, traits) = (self.rules.row(&self.world, ix), self.world.units.stats[ix].traits);
        let time = |name| Millis::from_seconds(self.rules.number(name));
        let afterwards = if traits.intersects(Traits::DESTRUCTABLE) {
            return None;
        } else if traits.contains(Traits::HERO) {
            time("DissipateTime")
        } else if !row.decays {
            Millis::ZERO
        } else if traits.contains(Traits::STRUCTURE) {
            time("StructureDecayTime")
        } else if row.can_be_raised {
            time("DecayTime") + time("BoneDecayTime")
        } else {
            time("BoneDecayTime")
        };
        Some(row.death_time + afterwards)
    }

    /// A corpse's timer has fired.
    pub(crate) fn clear_corpse(&mut self, ix: UnitIx) {
        let units = &mut self.world.units;
        self.space.displaced(&units.stats[ix]);
        if units.stats[ix].traits.contains(Traits::HERO) {
            (units.bodies[ix].phase, units.sheets[ix].gone_at) = (Phase::Dissipated, None);
            return self.derive_stats(ix);
        }
        if !matches!(units.sheets[ix].name, Name::Numbered(..)) {
            let last =
                hotcast_model::UnitReport { order: "removed".into(), ..self.unit_report(ix) };
            self.world.departed.push((self.world.name(ix), last));
        }
        self.world.forget_name(ix);
        self.world.units.remove(ix);
    }
}
