//! Passing a run's events on.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use hotcast_model::{Event, EventKind};
use hotcast_sim::Detail;
use miette::{Result, miette};

use super::{console, json};

/// How many refusals the console shows. A trace has them all.
const REFUSALS_SHOWN: usize = 20;

/// Writes every event to the trace, if there is one, and those that need attention to the console.
#[derive(Default)]
pub(crate) struct EventReporter {
    trace: Option<(PathBuf, BufWriter<File>)>,
    refusals: usize,
}

impl EventReporter {
    pub(crate) fn new(trace: Option<&Path>) -> Result<Self> {
        let open = |path: &Path| match File::create(path) {
            Ok(file) => Ok((path.to_owned(), BufWriter::new(file))),
            Err(error) => Err(failure(path, &error)),
        };
        Ok(Self { trace: trace.map(open).transpose()?, refusals: 0 })
    }

    /// The events that it needs.
    pub(crate) fn detail(&self) -> Detail {
        if self.trace.is_some() { Detail::Everything } else { Detail::Notices }
    }

    pub(crate) fn announce(&mut self, events: &[Event]) -> Result<()> {
        for event in events {
            let is_refusal = matches!(event.kind, EventKind::Refused { is_scripted: false, .. });
            self.refusals += usize::from(is_refusal);
            let is_too_many = is_refusal && self.refusals > REFUSALS_SHOWN;
            if is_too_many && self.refusals == REFUSALS_SHOWN + 1 {
                console::say("further refusals are shown only in a --trace");
            } else if let Some(line) = Self::in_words(event).filter(|_| !is_too_many) {
                console::say(line);
            }
        }
        let Some((path, file)) = &mut self.trace else { return Ok(()) };
        // Each line is one write, so that a reader never sees half of one.
        let written = events
            .iter()
            .try_for_each(|event| file.write_all(console::as_text(json::event(event)).as_bytes()));
        written.and_then(|()| file.flush()).map_err(|error| failure(path, &error))
    }

    /// An event that a person should hear about.
    pub(crate) fn in_words(event: &Event) -> Option<String> {
        let time = console::seconds(event.time);
        Some(match &event.kind {
            EventKind::Refused { unit, ability, reason, is_scripted: false } => {
                format!("[{time}] {unit} refused {ability}: {reason}")
            }
            EventKind::Reload { pack, build_ms, pause_ms } => {
                format!(
                    "[{time}] reloaded {pack} (built in {build_ms:.0} ms, paused for {pause_ms:.1} ms)"
                )
            }
            EventKind::Unload { pack, .. } => format!("[{time}] removed {pack}"),
            EventKind::Retune { file, .. } => format!("[{time}] retuned from {file}"),
            EventKind::ReloadFailed { pack, message } => {
                format!(
                    "[{time}] the edit to {pack} cannot be used, so the old version runs on:\n{message}"
                )
            }
            EventKind::Fault { pack, message } if pack.is_empty() => {
                format!("[{time}] fault: {message}")
            }
            EventKind::Fault { pack, message } => {
                format!("[{time}] fault in the pack {pack}: {message}")
            }
            EventKind::Log { message } => format!("[{time}] {message}"),
            EventKind::Warning { message } => format!("warning: {message}"),
            _ => return None,
        })
    }
}

fn failure(path: &Path, error: &io::Error) -> miette::Report {
    miette!("{}: the trace cannot be written: {error}", path.display())
}
