//! What a tested map's events mean for its result.

use hotcast_data::{Expectation, Subject};
use hotcast_model::{Event, EventKind};
use serde_json::Value;

use super::expectations::{Blocks, agrees, in_words};
use crate::output::{EventReporter, console, json};

/// How many lines of each kind a map's result keeps.
const KEPT: usize = 10_000;

/// The events so far, as far as they matter.
pub(super) struct EventLog<'a> {
    blocks: &'a Blocks<'a>,
    /// Each expectation of events that has yet to be checked, with how many it has matched.
    counts: Vec<(&'a Expectation, u64)>,
    pub(super) faults: Vec<String>,
    /// The orders that were refused, other than those that the map expects to be.
    pub(super) refusals: Vec<String>,
    /// What packs and the script had to say, and warnings.
    pub(super) lines: Vec<String>,
}

impl<'a> EventLog<'a> {
    pub(super) fn new(expectations: &[&'a Expectation], blocks: &'a Blocks<'a>) -> Self {
        let of_events =
            expectations.iter().filter(|it| matches!(it.subject, Subject::Events { .. }));
        let counts = of_events.map(|&expected| (expected, 0)).collect();
        Self { blocks, counts, faults: Vec::new(), refusals: Vec::new(), lines: Vec::new() }
    }

    pub(super) fn note(&mut self, event: &Event) {
        let mut is_expected = false;
        if !self.counts.is_empty() {
            let line = json::event(event);
            for (_, count) in
                self.counts.iter_mut().filter(|(it, _)| matches(it, &line, self.blocks))
            {
                (*count, is_expected) = (*count + 1, true);
            }
        }
        let list = match event.kind {
            EventKind::Refused { .. } if is_expected => return,
            EventKind::Refused { .. } => &mut self.refusals,
            EventKind::Fault { .. } => &mut self.faults,
            _ => &mut self.lines,
        };
        if list.len() < KEPT {
            list.extend(EventReporter::in_words(event));
        }
    }

    /// What is wrong with an expectation whose time has come, if it is one of events.
    pub(super) fn check(&mut self, expected: &Expectation) -> Option<String> {
        let Subject::Events { event, count } = &expected.subject else { return None };
        let place = self.counts.iter().position(|&(other, _)| std::ptr::eq(other, expected))?;
        let (_, found) = self.counts.swap_remove(place);
        (!agrees(count, &found.into(), 0.0)).then(|| {
            let fields =
                expected.fields.iter().map(|(name, value)| format!("{name} {}", in_words(value)));
            let fields = Vec::from_iter(fields).join(", ");
            let with = if fields.is_empty() { fields } else { format!(" with {fields}") };
            let time = console::seconds(expected.time);
            format!(
                "at {time}, `{event}` events{with}: expected {}, found {found}",
                in_words(count)
            )
        })
    }
}

/// A block's name stands for any of its members.
fn matches(expected: &Expectation, line: &Value, blocks: &Blocks<'_>) -> bool {
    matches!(&expected.subject, Subject::Events { event, .. } if line["event"] == **event)
        && expected.fields.iter().all(|(name, value)| {
            let names = value.as_str().zip(line[name].as_str());
            agrees(value, &line[name], expected.within)
                || names.is_some_and(|(block, unit)| blocks.holds(block, unit))
        })
}
