//! Who changed a hit, for its line in a trace. Nothing is noted unless events are wanted.

use ability_api::Unit;
use hotcast_model::{ChangeStage, HitChange};

use super::{GameEvent, HitStage};
use crate::Sim;

impl Sim {
    /// Deals one hit, whose changes are kept apart from those of any hit that it causes.
    #[inline(always)]
    pub(crate) fn tracing_hit<T>(&mut self, deal: impl FnOnce(&mut Self) -> T) -> T {
        let is_traced = self.trace.wants_events();
        if is_traced {
            self.trace.hits.push(Vec::new());
        }
        let outcome = deal(self);
        if is_traced {
            self.trace.hits.pop();
        }
        outcome
    }

    #[inline(always)]
    pub(crate) fn is_tracing_hit(&self) -> bool {
        !self.trace.hits.is_empty()
    }

    /// Notes that something of a unit's has taken the hit in progress from one amount to another.
    #[inline(always)]
    pub(crate) fn note_change(
        &mut self,
        stage: ChangeStage,
        unit: Unit,
        by: impl ToString,
        [from, to]: [f32; 2],
    ) {
        if let Some(changes) = self.trace.hits.last_mut().filter(|_| from != to) {
            let unit = self.world.units.find(unit).map(|ix| self.world.name(ix));
            let to = if to.is_finite() { to } else { 0.0 };
            changes.push(HitChange { stage, unit, by: by.to_string(), from, to });
        }
    }

    /// The same for what a listener has made of an event, if that is a stage of a hit.
    #[inline(always)]
    pub(super) fn note_listeners_change(
        &mut self,
        event: &GameEvent,
        before: Option<f32>,
        unit: Unit,
        by: impl ToString,
    ) {
        let (&GameEvent::Hitting { stage, hit, .. }, Some(before)) = (event, before) else {
            return;
        };
        let stage = match stage {
            HitStage::Miss => return,
            HitStage::Source => ChangeStage::Source,
            HitStage::Target => ChangeStage::Target,
            HitStage::Absorb => ChangeStage::Absorb,
            HitStage::Dying => ChangeStage::Dying,
        };
        self.note_change(stage, unit, by, [before, hit.damage.amount]);
    }
}
