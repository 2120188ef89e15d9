//! `hotcast replay`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use ability_api::Millis;
use clap::Args;
use miette::{Result, WrapErr, ensure};
use serde_json::json;

use super::Outcome;
use crate::engine::{END_OF_TIME, Engine, Retention, Setup};
use crate::files::{OutputKind, Recording, ReplaySetup, check_outputs};
use crate::output::{EventReporter, console, json};
use crate::project::{Inputs, Project};
use crate::worker::{Hashes, StableChecksum};

/// No whole recording goes this many ticks without a hash. One with a wrong end might run for days.
const LONGEST_GAP: u32 = 10 * StableChecksum::INTERVAL;

/// Where a replay first departed from its recording.
struct Divergence {
    /// The first and last of the ticks that it may have been in. They are the same where a hash was
    /// checked after every tick.
    ticks: [Millis; 2],
    parts: Vec<&'static str>,
}

#[derive(Args)]
pub(crate) struct Options {
    /// A file that --record wrote
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    /// Write events as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

pub(crate) fn replay(options: &Options) -> Result<Outcome> {
    let recording = Recording::read(&options.file)?;
    let project = Project::open(&options.inputs)?;
    let name = options.file.display();
    check_outputs(
        options.trace.as_deref().map(|path| (OutputKind::Trace, path)),
        &project.input_paths(),
    )?;
    let (mut differences, extra_packs) =
        (recording.differences(&project), recording.extra_packs(&project));
    let mut setups =
        recording.setups(&project.builds, &project.layers).wrap_err_with(|| name.to_string())?;
    let mention = |difference: &String| {
        console::say(format_args!(
            "{name}: {difference}; hashes are promised only under the same builds and data"
        ));
    };
    differences.iter().for_each(mention);

    let mut reporter = EventReporter::new(options.trace.as_deref())?;
    let first = setups.next().expect("a recording has a first setup");
    let ReplaySetup { builds, layers } = first.wrap_err_with(|| name.to_string())?;
    let setup = Setup::new(builds, layers).wrap_err_with(|| name.to_string())?;
    let mut engine = Engine::new(project.remote, setup, Retention::RECOVERY, reporter.detail());
    engine.begin(recording.start()).wrap_err_with(|| name.to_string())?;
    let divergence = play_back(&mut engine, &recording, setups, &mut reporter)
        .wrap_err_with(|| name.to_string())?;
    if divergence.is_some() {
        extra_packs.iter().for_each(mention);
        differences.extend(extra_packs);
    }

    let step = engine.step();
    let tick = |time: Millis| format!("tick {} ({})", time.0 / step.0, console::seconds(time));
    let report = engine.report()?;
    console::result(match &divergence {
        _ if options.json => {
            let mut result = json::report(&report, engine.tick_stats());
            result["replay"] = json!({
                "matches": divergence.is_none(),
                "differences": differences,
                "tick": divergence.as_ref().map(|found| found.ticks[0].0 / step.0),
                "time": divergence.as_ref().map(|found| json::seconds(found.ticks[0])),
                "parts": divergence.as_ref().map(|found| &found.parts),
            });
            result.to_string()
        }
        None => format!(
            "the replay matches the recording up to its end at {}, hash {}",
            console::seconds(report.time),
            report.hash
        ),
        Some(Divergence { ticks: [first, last], parts }) => {
            let when = if first == last {
                format!("in {}", tick(*first))
            } else {
                format!("between {} and {}", tick(*first), tick(*last))
            };
            format!("the replay first differs {when}: {}", parts.join("; "))
        }
    })?;
    Ok(if divergence.is_none() { Outcome::Done } else { Outcome::Failed })
}

/// Runs to the recording's end, even past a difference, so that a trace shows all that an edit changed.
fn play_back(
    engine: &mut Engine,
    recording: &Recording,
    edits: impl Iterator<Item = Result<ReplaySetup>>,
    reporter: &mut EventReporter,
) -> Result<Option<Divergence>> {
    let (Hashes { digests, stable_checksums }, end) =
        (&recording.hashes, recording.end.min(END_OF_TIME));
    let inputs =
        recording.commands.iter().map(|&(time, _)| time).chain(recording.setup_times().skip(1));
    let stops = digests.keys().chain(stable_checksums.keys()).chain([&end]).copied();
    let stops = BTreeSet::from_iter(stops.chain(inputs));
    let mut commands = recording.commands.iter().peekable();
    let mut edits = recording.setup_times().skip(1).zip(edits).peekable();
    let mut finder = DivergenceFinder { matched_until: engine.now(), divergence: None };
    for &time in stops.range(..=end) {
        let unchecked = (time - engine.now()).0 / engine.step().0;
        ensure!(
            unchecked <= LONGEST_GAP,
            "the recording is damaged: some of its hashes are missing"
        );
        engine.advance_to(time)?;
        if let Some(recorded) = digests.get(&time) {
            finder.check(engine, |engine| Ok(recorded.differences(&engine.digest()?)))?;
        } else if let Some(recorded) = stable_checksums.get(&time) {
            finder.check(engine, |engine| Ok(recorded.differences(&engine.stable_checksum()?)))?;
        }
        while let Some((_, edit)) = edits.next_if(|(from, _)| *from <= time) {
            let edit = edit?;
            if let Err(error) = engine.repack(&edit.builds, edit.layers)? {
                let (time, cause) = (console::seconds(time), console::plain(&error));
                console::say(format_args!("the edit at {time} cannot be replayed: {cause}"));
            }
        }
        while let Some((_, command)) = commands.next_if(|(given, _)| *given <= time) {
            engine.command(command.clone());
        }
        reporter.announce(&engine.take_events())?;
    }
    finder.check(engine, |engine| Ok(recording.ending.differences(&engine.stable_checksum()?)))?;
    Ok(finder.divergence)
}

/// Looks out for the first difference.
struct DivergenceFinder {
    matched_until: Millis,
    divergence: Option<Divergence>,
}

impl DivergenceFinder {
    fn check(
        &mut self,
        engine: &mut Engine,
        differences: impl FnOnce(&mut Engine) -> Result<Vec<&'static str>>,
    ) -> Result<()> {
        if self.divergence.is_none() {
            let (parts, last) = (differences(engine)?, engine.now() - engine.step());
            let ticks = [self.matched_until.min(last), last];
            self.divergence = (!parts.is_empty()).then_some(Divergence { ticks, parts });
            self.matched_until = engine.now();
        }
        Ok(())
    }
}
