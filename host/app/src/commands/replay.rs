//! `hotcast replay`.

use std::collections::BTreeSet;

use ability_api::Millis;
use miette::{Result, WrapErr};
use serde_json::json;

use super::Outcome;
use crate::cli::Replay;
use crate::engine::{END_OF_TIME, Engine, Retention, Setup};
use crate::files::{Provisions, Recording};
use crate::output::{Herald, console, json};
use crate::project::Project;

/// Where a replay first departed from its recording.
struct Divergence {
    /// The first and last of the ticks that it may have been in. They are the same unless the world was
    /// too large to hash after every tick.
    ticks: [Millis; 2],
    parts: Vec<&'static str>,
}

pub(crate) fn replay(options: &Replay) -> Result<Outcome> {
    let recording = Recording::read(&options.file)?;
    let project = Project::open(&options.inputs)?;
    let name = options.file.display();
    let mut stages = recording.data(&project).wrap_err_with(|| name.to_string())?;
    let differences = recording.differences(&project);
    for difference in &differences {
        console::say(format_args!(
            "{name}: {difference}; hashes are promised only under the same builds and data"
        ));
    }

    let mut herald = Herald::new(options.trace.as_deref())?;
    let Provisions { builds, layers, .. } = stages.remove(0);
    let setup = Setup::new(builds, layers).wrap_err_with(|| name.to_string())?;
    let mut engine = Engine::new(project.remote, setup, Retention::RECOVERY, herald.detail());
    engine.begin(recording.start()).wrap_err_with(|| name.to_string())?;
    let divergence = play_back(&mut engine, &recording, stages, &mut herald)?;

    let step = engine.step();
    let tick = |time: Millis| format!("tick {} ({})", time.0 / step.0, console::seconds(time));
    let report = engine.report()?;
    console::result(match &divergence {
        _ if options.json => {
            let mut result = json::report(&report, engine.effort());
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
    edits: Vec<Provisions>,
    herald: &mut Herald,
) -> Result<Option<Divergence>> {
    let end = recording.end.min(END_OF_TIME);
    let stops = recording
        .digests
        .iter()
        .map(|(time, _)| time)
        .chain(recording.commands.iter().map(|(time, _)| time));
    let stops: BTreeSet<Millis> =
        stops.chain(edits.iter().map(|edit| &edit.from)).chain([&end]).copied().collect();
    let mut digests = recording.digests.iter().peekable();
    let mut commands = recording.commands.iter().peekable();
    let mut edits = edits.into_iter().peekable();
    let (mut matched_until, mut divergence) = (engine.now(), None);
    for &time in stops.range(..=end) {
        engine.advance_to(time)?;
        if let Some((_, recorded)) =
            digests.next_if(|(taken, _)| *taken <= time).filter(|_| divergence.is_none())
        {
            let parts = recorded.differences(&engine.digest()?);
            divergence = (!parts.is_empty())
                .then(|| Divergence { ticks: [matched_until, time - engine.step()], parts });
            matched_until = time;
        }
        while let Some(edit) = edits.next_if(|edit| edit.from <= time) {
            if let Err(error) = engine.repack(&edit.builds, edit.layers)? {
                let (time, cause) = (console::seconds(time), console::plain(&error));
                console::say(format_args!("the edit at {time} cannot be replayed: {cause}"));
            }
        }
        while let Some((_, command)) = commands.next_if(|(given, _)| *given <= time) {
            engine.command(command.clone());
        }
        herald.announce(&engine.take_events())?;
    }
    Ok(divergence)
}
