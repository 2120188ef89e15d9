//! Running one map many times over, for `sweep` and `diff`.

mod record;
mod seeds;
pub(crate) mod statistics;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use ability_api::Millis;
use clap::Args;
use hotcast_data::Override;
use hotcast_model::{Event, EventKind};
use indicatif::ProgressBar;
use miette::Result;

use crate::engine::{END_OF_TIME, Remote, Setup};
use crate::output::{EventReporter, console};
use crate::overrides::OverrideOptions;
use crate::parallel::{self, Jobs};
use crate::project::{Inputs, Project};
use crate::worker::{Ending, Fought, WorkerMode};
pub(crate) use record::Record;
pub(crate) use seeds::Seeds;

/// What `sweep` and `diff` share.
#[derive(Args, Default)]
pub(crate) struct FightOptions {
    /// A map's file, or PACK:maps/FILE for one in an archive
    pub(crate) map: PathBuf,
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    #[command(flatten)]
    pub(crate) overrides: OverrideOptions,
    /// The longest that a fight lasts [default: the map's duration]
    #[arg(long = "for", value_name = "SECONDS", value_parser = crate::session::seconds, allow_negative_numbers = true)]
    pub(crate) length: Option<Millis>,
    #[command(flatten)]
    pub(crate) jobs: Jobs,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

impl FightOptions {
    pub(crate) fn open(&self) -> Result<Project> {
        let mut project = Project::open(&self.inputs)?;
        project.read_map(&self.map)?;
        Ok(project)
    }
}

/// One version of a map, which can be fought on any seed.
#[derive(Clone)]
pub(crate) struct Matchup {
    pub(crate) setup: Arc<Setup>,
    pub(crate) ending: Ending,
}

impl Matchup {
    /// The map of `base` with these laid over it.
    pub(crate) fn new(
        base: &Setup,
        overrides: &[Override],
        length: Option<Millis>,
        when_decided: bool,
    ) -> Result<Self> {
        let map = base.layers.map.as_ref().map(|map| map.overridden(overrides)).transpose()?;
        let setup = base.with_layers(crate::engine::Layers { map, ..base.layers.clone() })?;
        let end = length.or(setup.map().parsed.duration).ok_or_else(|| setup.has_no_duration())?;
        Ok(Self {
            setup: Arc::new(setup),
            ending: Ending { at_latest: end.min(END_OF_TIME), when_decided },
        })
    }
}

/// One fight that has been run: how it went, or its fault in words.
pub(crate) struct FightResult {
    pub(crate) seed: u64,
    pub(crate) result: Result<Fought, String>,
}

/// Runs fights on all its workers, and tells the user once of each thing that is odd in them.
pub(crate) struct Fights {
    worker_mode: WorkerMode,
    threads: usize,
    progress: ProgressBar,
    warned: HashSet<String>,
    has_told_of_refusal: bool,
}

impl Fights {
    /// `runs` is how many there are to be in all.
    pub(crate) fn new(options: &FightOptions, base: &Setup, runs: u64) -> Result<Self> {
        base.check_script()?;
        base.warnings.iter().for_each(|warning| console::say(format_args!("warning: {warning}")));
        let worker_mode = options.inputs.worker_mode();
        Ok(Self {
            worker_mode,
            threads: options.jobs.threads(worker_mode),
            progress: console::progress(runs),
            warned: HashSet::new(),
            has_told_of_refusal: false,
        })
    }

    /// Fights each matchup on its seed, and hands each bout to `take` with its label, in the order given.
    pub(crate) fn run<Label: Send>(
        &mut self,
        fights: impl Iterator<Item = Result<(Label, Matchup, u64)>> + Send,
        mut take: impl FnMut(Label, FightResult) -> Result<()>,
    ) -> Result<()> {
        let worker_mode = self.worker_mode;
        let fight = |remote: &mut Option<Remote>, job: Result<(Label, Matchup, u64)>| {
            let (label, Matchup { setup, ending }, seed) = job?;
            let remote = match remote {
                Some(remote) => remote,
                None => remote.insert(Remote::after(worker_mode, &setup.builds)?),
            };
            let (result, warnings) = remote.fight(&setup, setup.scenario_on_seed(seed)?, ending)?;
            Ok((label, FightResult { seed, result }, warnings))
        };
        parallel::in_order(fights, self.threads, fight, |done: Result<_>| {
            let (label, bout, warnings) = done?;
            self.tell_of(&bout, warnings);
            self.progress.inc(1);
            take(label, bout)
        })
    }

    fn tell_of(&mut self, bout: &FightResult, warnings: Vec<Event>) {
        for event in warnings {
            if let EventKind::Warning { message } = event.kind
                && self.warned.insert(message.clone())
            {
                self.progress.suspend(|| console::say(format_args!("warning: {message}")));
            }
        }
        let refusal = bout.result.as_ref().ok().and_then(|fought| fought.refusal.as_ref());
        if let Some(line) =
            refusal.filter(|_| !self.has_told_of_refusal).and_then(EventReporter::in_words)
        {
            self.has_told_of_refusal = true;
            let seed = bout.seed;
            self.progress.suspend(|| {
                console::say(format_args!(
                    "note: orders were refused, first on seed {seed}: {line}"
                ))
            });
        }
    }
}
