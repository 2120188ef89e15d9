//! `hotcast run`.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ability_api::Millis;
use clap::Args;
use hotcast_packs::Change;
use miette::Result;

use super::Outcome;
use crate::engine::{END_OF_TIME, Retention};
use crate::hot_reload::HotReloader;
use crate::project::Project;
use crate::session::{Session, SessionOptions};
use crate::signals;
use crate::time::duration;

/// How many ticks are run between writes to the trace.
const BATCH: u32 = 100;
/// The longest that a wait for the next tick goes without noticing a signal.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);
/// After a longer stall a run in real time lets the rest go, rather than racing to catch up.
const MOST_BEHIND: Duration = Duration::from_millis(250);

#[derive(Args)]
pub(crate) struct Options {
    /// A map's file, or PACK:maps/FILE for one in an archive [default: the one in the save]
    #[arg(required_unless_present = "load")]
    map: Option<PathBuf>,
    #[command(flatten)]
    session: SessionOptions,
    /// Keep pace with the clock, so that packs and data can be edited meanwhile
    #[arg(long)]
    realtime: bool,
    /// Show the totals of each ability and unit, and who won
    #[arg(long)]
    summary: bool,
    /// End as soon as only allies are left alive
    #[arg(long, conflicts_with = "realtime")]
    until_decided: bool,
}

/// How a run without a window goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Fast,
    /// Fast, but no further than the tick that decides the fight.
    UntilDecided,
    RealTime,
}

pub(crate) fn run(options: &Options) -> Result<Outcome> {
    let mut project = Project::open(&options.session.inputs)?;
    options.map.iter().try_for_each(|map| project.read_map(map))?;
    let session = SessionOptions {
        is_metered: options.summary || options.until_decided,
        has_summary: options.summary,
        ..options.session.clone()
    };
    let pace = match (options.realtime, options.until_decided) {
        (true, _) => Pace::RealTime,
        (false, true) => Pace::UntilDecided,
        (false, false) => Pace::Fast,
    };
    headless(Session::open(project, &session, Retention::RECOVERY)?, pace)
}

/// Runs a session to its end without a window.
pub(super) fn headless(mut session: Session, pace: Pace) -> Result<Outcome> {
    // What stops a run from starting is found first, since it must not replace an earlier run's files.
    let ran = if pace == Pace::RealTime {
        let (sender, changes) = mpsc::channel();
        let on_change = move |change| drop(sender.send(change));
        let reloader = HotReloader::open(&session.engine, session.origins.clone(), on_change)?;
        signals::catch()?;
        run_in_real_time(&mut session, reloader, &changes)
    } else {
        let end = session.end().ok_or_else(|| session.engine.setup().has_no_duration())?;
        signals::catch()?;
        run_fast(&mut session, end, pace)
    };
    let outcome = Outcome::of_run();
    session.close(ran, true).map(|()| outcome)
}

/// Runs the ticks as fast as they go.
fn run_fast(session: &mut Session, end: Millis, pace: Pace) -> Result<()> {
    let stops_early = pace == Pace::UntilDecided;
    while session.engine.now() < end
        && signals::received().is_none()
        && !(stops_early && session.is_decided())
    {
        let batch =
            Millis(session.engine.step().0.saturating_mul(if stops_early { 1 } else { BATCH }));
        let advanced = session.advance_to(end.min(session.engine.now() + batch));
        session.announce()?;
        advanced?;
    }
    Ok(())
}

/// Runs each tick when its time has come, and brings edits in while it waits.
fn run_in_real_time(
    session: &mut Session,
    mut reloader: HotReloader,
    changes: &Receiver<Change>,
) -> Result<()> {
    let step = duration(session.engine.step());
    let until = |time: Instant| time.saturating_duration_since(Instant::now());
    let mut due = Instant::now();
    loop {
        // Changes that are waiting are taken even when the ticks are running late.
        while let Ok(change) = changes.recv_timeout(until(due).min(LONGEST_SLEEP)) {
            session.edit(&mut reloader, change)?;
            session.announce()?;
        }
        if signals::received().is_some() {
            return Ok(());
        }
        if !until(due).is_zero() {
            continue;
        }
        if session.engine.now() >= session.end().unwrap_or(END_OF_TIME) {
            return Ok(());
        }
        let advanced = session.advance_to(session.engine.now() + Millis(1));
        session.announce()?;
        advanced?;
        due = (due + step).max(Instant::now().checked_sub(MOST_BEHIND).unwrap_or(due));
    }
}
