//! The check that a map cannot tell whether it was saved, loaded or reloaded along the way. It fails for a
//! pack that keeps anything outside its declared state.

use ability_api::Millis;
use hotcast_model::{EventKind, Report};
use hotcast_sim::{Detail, Digest};
use miette::{IntoDiagnostic, Result};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::{Engine, Library, Remote, Retention, Setup};
use crate::files::Save;
use crate::output::{EventReporter, console};
use crate::worker::{Printed, WorkerMode};

/// Interrupts the map at `count` of its ticks, in each way, and compares each ending with that of
/// `unbroken`, which has run to the end.
pub(super) fn check(unbroken: &mut Engine, count: usize) -> Result<Vec<String>> {
    let (end, setup) = (unbroken.now(), unbroken.setup().clone());
    let ending = (unbroken.digest()?, unbroken.report()?);
    let mut times: Vec<Millis> =
        (0..end.0).step_by(unbroken.step().0 as usize).map(Millis).collect();
    times.sort_by_key(|time| xxh3_64_with_seed(&setup.map().sources[0].bytes, time.0.into()));
    times.truncate(count);
    times.sort();

    let folder = tempfile::tempdir().into_diagnostic()?;
    let file = folder.path().join("continuity.save");
    let worker_mode = match unbroken.remote().worker_mode {
        WorkerMode::InProcess => WorkerMode::Unconfined,
        other => other,
    };
    let mut failures = Vec::new();
    for time in times {
        let mut first = fresh(&setup, worker_mode)?;
        first.begin(None)?;
        first.advance_to(time)?;
        Save::write(&mut first, &file)?;
        let mut second = fresh(&setup, worker_mode)?;
        Save::read(&file)?.resume(&mut second)?;
        let saved = compare(&mut second, end, &ending)?;
        failures.extend(
            saved.map(|how| format!("saving at {} and loading {how}", console::seconds(time))),
        );

        reload_all(&mut first)?;
        let reloaded = compare(&mut first, end, &ending)?;
        failures.extend(
            reloaded
                .map(|how| format!("reloading the same code at {} {how}", console::seconds(time))),
        );
        if !failures.is_empty() {
            break;
        }
    }
    Ok(failures)
}

/// An engine with a worker process of its own, and so with no statics left over in any pack.
fn fresh(setup: &Setup, worker_mode: WorkerMode) -> Result<Engine> {
    let mut remote = Remote::after(worker_mode, &setup.builds)?;
    // The unbroken run has printed all that this one will.
    remote.printed = Some(Printed::default());
    Ok(Engine::new(remote, setup.clone(), Retention::RECOVERY, Detail::Silent))
}

fn reload_all(engine: &mut Engine) -> Result<()> {
    let setup = engine.setup().clone();
    let mut builds = Vec::new();
    for build in &setup.builds {
        let library = match &build.library {
            Library::BuiltIn(position) => Library::BuiltIn(*position),
            Library::Copy(staged) => {
                Library::Copy(engine.remote().staging().stage(staged.path()).into_diagnostic()?)
            }
        };
        builds.push(engine.load(library)??);
    }
    engine.repack(&builds, setup.layers.clone())?
}

/// Runs on to `end`, and says how the result differs, if it does.
fn compare(
    engine: &mut Engine,
    end: Millis,
    (digest, report): &(Digest, Report),
) -> Result<Option<String>> {
    engine.advance_to(end)?;
    let parts = digest.differences(&engine.digest()?);
    let fault = engine
        .take_events()
        .into_iter()
        .find(|event| matches!(event.kind, EventKind::Fault { .. }));
    Ok(if let Some(fault) = fault {
        EventReporter::in_words(&fault).map(|fault| format!("led to a fault: {fault}"))
    } else if !parts.is_empty() {
        Some(format!("changed the outcome: {}", parts.join("; ")))
    } else {
        (engine.report()? != *report).then(|| "changed what is shown".into())
    })
}
