//! What happens after a pack faults: history is rewritten so that replaying it avoids the fault.

use std::convert::Infallible;
use std::sync::Arc;

use ability_api::Millis;
use ability_api::host::{ExportKind, FunctionCode, Hook};
use hotcast_data::PackData;
use hotcast_model::{Event, EventKind};
use hotcast_sim::CallSite;
use miette::{Result, miette};

use super::remote::{WorkerError, WorkerFault};
use super::{Build, Engine, Layer, Setup};
use crate::worker::BuildId;

/// For this long after a swap, a fault undoes everything that the new build did.
const TRIAL: Millis = Millis(60_000);

/// The build to go back to if a pack's present one faults.
#[derive(Clone)]
pub(super) struct Fallback {
    present: BuildId,
    pub(super) previous: Arc<Build>,
    /// The rows that came with the present build, and those that they replaced.
    rows: Option<[Arc<Layer<PackData>>; 2]>,
    /// When the present build took over.
    pub(super) since: Millis,
}

impl Fallback {
    pub(super) fn new(
        previous: &Arc<Build>,
        before: &Setup,
        after: &Setup,
        since: Millis,
    ) -> Option<Self> {
        let rows = [after, before].map(|setup| setup.layers.pack(previous.name()).cloned());
        Some(Self {
            present: after.build(previous.name())?.id,
            previous: previous.clone(),
            rows: if let [Some(new), Some(old)] = rows { Some([new, old]) } else { None },
            since,
        })
    }

    pub(super) fn is_on_trial(&self, now: Millis) -> bool {
        now - self.since < TRIAL
    }

    /// The setup with the previous build in the present one's place.
    fn undo(&self, setup: &Arc<Setup>) -> Result<Arc<Setup>> {
        if !setup.uses(self.present) {
            return Ok(setup.clone());
        }
        let mut layers = setup.layers.clone();
        if let Some([new, old]) = &self.rows
            && layers.pack(&new.name).is_some_and(|rows| Arc::ptr_eq(rows, new))
        {
            layers.set_pack(old.clone());
        }
        Ok(Arc::new(setup.with_build(&self.previous, layers)?))
    }
}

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
            let row = setup
                .tables
                .diablo
                .missiles
                .get(alias.to_u32() as usize)
                .map_or("", |row| &row.name);
            return (
                build.name().into(),
                format!("missile `{row}`, function {function}: {}", self.cause),
            );
        }
        let hook = match hook {
            Hook::Tick if export.kind == ExportKind::Task => "run".into(),
            Hook::TurnOff => "turn_off".into(),
            Hook::Unknown => "migrate".into(),
            hook => format!("{hook:?}").to_lowercase(),
        };
        let base = if alias == code { String::new() } else { format!(" (code {code})") };
        let owner =
            if export.name.is_empty() { String::new() } else { format!(" of `{}`", export.name) };
        (
            build.name().into(),
            format!("ability {alias}{base}, hook `{hook}`{owner}: {}", self.cause),
        )
    }
}

impl Engine {
    /// Arranges for the next attempt to get past the trouble, or says why none can.
    pub(super) fn recover(&mut self, error: WorkerError) -> Result<()> {
        let WorkerError::Fault(fault) = error else { return Err(error.into()) };
        let time = fault.time;
        self.emitted_until = self.emitted_until.max(time);
        self.restore_from = Some(self.history.checkpoint_before(time));
        let setup = self.history.setup_at(time);
        let (mut pack, what) = fault.describe(&setup);

        // With no hook running, a thread or a wild write of the newest build is the likeliest cause. Once
        // could also be someone killing the worker, so the first time it is only tried again.
        let is_repeat = fault.site.is_none()
            && self
                .unexplained_death
                .replace(time)
                .is_some_and(|last| time.0.abs_diff(last.0) < TRIAL.0);
        let suspect = match fault.site {
            Some(site) => setup.builds.get(site.pack as usize).map(|build| build.id),
            None => self.fallbacks.last().filter(|_| is_repeat).map(|fallback| fallback.present),
        };
        let remedy = if let Some(name) = suspect.and_then(|build| self.fall_back(build, time)) {
            pack = name;
            "went back to the pack's previous build".into()
        } else if let Some(site) =
            fault.site.filter(|site| !setup.switched_off.contains(&site.code))
        {
            self.switch_off(site, time);
            let culprit = FunctionCode::from_key(site.code)
                .map_or(site.code.to_string(), |function| function.to_string());
            format!("{culprit} is switched off until the pack is rebuilt")
        } else if fault.site.is_none() && !is_repeat {
            "started it again".into()
        } else {
            return Err(miette!("{what}; it keeps doing so, and the run cannot go on"));
        };
        let kind = EventKind::Fault { pack, message: format!("{what}; {remedy}") };
        self.remote.events.push(Event { time, kind });
        Ok(())
    }

    /// Rewrites history so that the build before `faulty` runs in its place. Gives the pack's name, or
    /// nothing if there is no such build or it cannot read the state that it would be given.
    fn fall_back(&mut self, faulty: BuildId, time: Millis) -> Option<String> {
        let position = self.fallbacks.iter().position(|fallback| fallback.present == faulty)?;
        let fallback = self.fallbacks.remove(position);
        let from = self.history.checkpoint_before(if fallback.is_on_trial(time) {
            fallback.since.min(time)
        } else {
            time
        });

        let mut history = self.history.clone();
        history.rewrite(from, |setup| fallback.undo(setup)).ok()?;
        self.remote.detail = hotcast_sim::Detail::Silent;
        let restored = self.remote.restore(&history.checkpoints[&from], from);
        if matches!(restored, Err(WorkerError::Refused(_))) {
            return None;
        }
        self.adopt(history, from);
        if restored.is_ok() {
            (self.now, self.restore_from) = (from, None);
        }
        Some(fallback.previous.name().into())
    }

    /// Rewrites history so that the ability is off from the tick that it faulted in.
    fn switch_off(&mut self, site: CallSite, time: Millis) {
        let mut history = self.history.clone();
        let Ok(()) = history.rewrite(time, |setup| {
            let mut setup = Setup::clone(setup);
            setup.switched_off.push(site.code);
            Ok::<_, Infallible>(Arc::new(setup))
        });
        let from = history.checkpoint_before(time);
        self.adopt(history, from);
    }

    fn adopt(&mut self, history: super::History, from: Millis) {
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
