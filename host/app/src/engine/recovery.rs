//! What happens after a pack faults: history is rewritten so that replaying it avoids the fault.
//!
//! The simulation is deterministic, so blame is settled by experiment. A recent edit is taken back only if the
//! tick that faulted then passes. If none is to blame, all of them stay and the ability is switched off.

use std::convert::Infallible;
use std::sync::Arc;

use ability_api::Millis;
use ability_api::diablo::Moment;
use ability_api::host::{ExportKind, FunctionCode, Hook};
use hotcast_model::{Event, EventKind};
use hotcast_sim::CallSite;
use miette::{Result, miette};

use super::history::History;
use super::remote::{WorkerError, WorkerFault};
use super::suspects::{Suspect, TRIAL};
use super::{Engine, Reverted, Setup};

impl WorkerFault {
    /// The pack's name, and what happened in words.
    pub(super) fn describe(&self, setup: &Setup) -> (String, String) {
        let located = self.site.and_then(|site| {
            let build = setup.builds.get(site.pack as usize)?;
            Some((site, build, build.description.exports.get(site.export as usize)?))
        });
        let Some((CallSite { hook, alias, code, .. }, build, export)) = located else {
            return (String::new(), format!("the worker {}, outside any hook", self.cause));
        };
        if let Some(function) = export.function() {
            let row = match function.moment {
                Moment::SkillStart | Moment::SkillDo | Moment::SkillEvent => {
                    format!("skill `{}`", setup.tables.ability_key(alias))
                }
                _ => {
                    let row = setup.tables.diablo.missiles.get(alias.to_u32() as usize);
                    format!("missile `{}`", row.map_or("", |row| &row.name))
                }
            };
            return (build.name().into(), format!("{row}, function {function}: {}", self.cause));
        }
        let is_skill = setup.tables.abilities.get(alias).is_some_and(|row| row.skill.is_some());
        let hook = match hook {
            Hook::Tick if export.kind == ExportKind::Task => "run".into(),
            Hook::TurnOff => "turn_off".into(),
            Hook::Unknown => "migrate".into(),
            hook => format!("{hook:?}").to_lowercase(),
        };
        let row = match alias {
            _ if is_skill => format!("skill `{}`", setup.tables.ability_key(alias)),
            _ if alias == code => format!("ability {alias}"),
            _ => format!("ability {alias} (code {code})"),
        };
        let owner =
            if export.name.is_empty() { String::new() } else { format!(" of `{}`", export.name) };
        (build.name().into(), format!("{row}, hook `{hook}`{owner}: {}", self.cause))
    }
}

impl Reverted {
    fn in_words(&self, faulty_pack: &str) -> String {
        match self {
            Self::Build(pack) if pack == faulty_pack => "the pack's previous build".into(),
            Self::Build(pack) => format!("the previous build of `{pack}`"),
            Self::Data(file) => format!("the previous version of {}", file.display()),
        }
    }
}

impl Engine {
    /// Arranges for the next attempt to reach `until` to get past the trouble, or says why none can.
    pub(super) fn recover(&mut self, error: WorkerError, until: Millis) -> Result<()> {
        let WorkerError::Fault(fault) = error else { return Err(error.into()) };
        let time = fault.time;
        self.emitted_until = self.emitted_until.max(time);
        self.restore_from = Some(self.history.checkpoint_before(time));
        let setup = self.history.setup_at(time);
        let (mut pack, what) = fault.describe(&setup);
        let position = self.remote.events.len();

        // A worker that dies outside any hook, or is killed, may be no pack's victim. The first time it is
        // only started again.
        let is_excused = (fault.site.is_none() || fault.was_killed)
            && self
                .unexplained_death
                .replace(time)
                .is_none_or(|last| time.0.abs_diff(last.0) >= TRIAL.0);
        let remedy = if is_excused {
            "started it again".into()
        } else if let Some(reverted) = self.revert_culprit(&fault, &setup, until) {
            if let ([Reverted::Build(name), ..], None) = (&reverted[..], fault.site) {
                pack.clone_from(name);
            }
            let names = Vec::from_iter(reverted.iter().map(|edit| edit.in_words(&pack)));
            self.reverted.extend(reverted);
            format!("went back to {}", names.join(" and "))
        } else if let Some(site) =
            fault.site.filter(|site| !setup.switched_off.contains(&site.code))
        {
            self.switch_off(site, time);
            let culprit = FunctionCode::from_key(site.code)
                .map_or(site.code.to_string(), |function| function.to_string());
            format!("{culprit} is switched off until the next edit")
        } else {
            self.failed_at = Some(time);
            return Err(miette!("{what}; it keeps doing so, and the run cannot go on"));
        };
        let kind = EventKind::Fault { pack, message: format!("{what}; {remedy}") };
        self.remote.events.insert(position, Event { time, kind });
        Ok(())
    }

    /// Does something that must not fail with the run, such as writing its save. If faults have ended the run,
    /// it is done at the moment before them, or failing that at the latest checkpoint, which needs no tick.
    pub(crate) fn salvage<T>(&mut self, action: impl Fn(&mut Self) -> Result<T>) -> Result<T> {
        self.now = self.failed_at.take().unwrap_or(self.now);
        let now = self.now;
        let result = action(self);
        if self.failed_at.take().is_none() {
            return result;
        }
        self.now = self.history.checkpoint_before(now);
        self.restore_from = Some(self.now);
        action(self)
    }

    pub(crate) fn has_reverted(&self) -> bool {
        !self.reverted.is_empty()
    }

    /// The edits that faults have taken back since this was last called.
    pub(crate) fn take_reverted(&mut self) -> Vec<Reverted> {
        std::mem::take(&mut self.reverted)
    }

    /// Takes back the latest edits without which the fault does not happen. If there are none, nothing changes.
    fn revert_culprit(
        &mut self,
        fault: &WorkerFault,
        setup: &Setup,
        until: Millis,
    ) -> Option<Vec<Reverted>> {
        let faulty = fault.site.and_then(|site| setup.builds.get(site.pack as usize));
        for remedy in self.suspects.remedies(faulty.map(|build| build.id)) {
            let (timeline, emitted_until) = (self.timeline(), self.emitted_until);
            let (events, ticks) = (self.remote.events.len(), self.tick_stats.tick_ms.len());
            let edits = self.suspects.remove(&remedy);
            if self.passes_without(&edits, fault, until) {
                let mut reverted = Vec::from_iter(edits.iter().map(Suspect::reverted));
                reverted.dedup();
                return Some(reverted);
            }
            self.return_to(timeline);
            self.restore_from = Some(self.history.checkpoint_before(fault.time));
            self.emitted_until = emitted_until;
            self.remote.events.truncate(events);
            self.tick_stats.tick_ms.truncate(ticks);
        }
        None
    }

    /// Rewrites history without `edits`, and says whether replaying it gets past the fault.
    fn passes_without(&mut self, edits: &[Suspect], fault: &WorkerFault, until: Millis) -> bool {
        let trial = self.trial();
        let on_trial = edits.iter().filter(|edit| edit.is_on_trial(fault.time, trial));
        let from = on_trial.map(|edit| edit.since).fold(fault.time, Millis::min);
        let from = self.history.checkpoint_before(from);
        let mut history = self.history.clone();
        let rewritten = history.rewrite(from, |time, setup| {
            edits.iter().try_fold(setup.clone(), |setup, edit| edit.undo(time, &setup))
        });
        let start = &history.checkpoints[&from];
        // An earlier version of the map cannot begin on a clock with another step.
        if rewritten.is_err()
            || (start.snapshot.is_none() && start.setup.scenario.step != self.step)
        {
            return false;
        }
        self.adopt(history, from);
        match self.follow_history(until.min(fault.time + self.step)) {
            Ok(()) => true,
            // Another ability's fault in the same tick is dealt with in its turn.
            Err(WorkerError::Fault(WorkerFault { site: Some(site), time, .. })) => {
                self.restore_from = Some(self.history.checkpoint_before(time));
                time >= fault.time && fault.site.is_some_and(|first| first.code != site.code)
            }
            Err(_) => false,
        }
    }

    /// Rewrites history so that the ability is off from the tick that it faulted in.
    fn switch_off(&mut self, site: CallSite, time: Millis) {
        let mut history = self.history.clone();
        let Ok(()) = history.rewrite(time, |_, setup| {
            let mut setup = Setup::clone(setup);
            setup.switched_off.push(site.code);
            Ok::<_, Infallible>(Arc::new(setup))
        });
        let from = history.checkpoint_before(time);
        self.adopt(history, from);
    }

    fn adopt(&mut self, history: History, from: Millis) {
        self.latest = history.setup_at(Millis::FOREVER);
        if let Some(recorder) = &mut self.recorder {
            recorder.forget_edits_after(from);
            history
                .changes
                .range(from..)
                .for_each(|(&time, setup)| recorder.note_edit(time, setup));
        }
        (self.history, self.restore_from) = (history, Some(from));
    }
}
