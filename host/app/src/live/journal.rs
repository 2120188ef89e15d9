//! The events of the running map, by tick, for the log, the meter and the timeline.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeBounds;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ability_api::Millis;
use hotcast_model::{Event, EventKind};

use super::Span;

/// Past this many events the earliest ticks are dropped.
const MOST_EVENTS: usize = 200_000;
const MOST_NOTICES: usize = 500;

/// What the timeline marks at a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Cast,
    Death,
    /// New code or data took over.
    Edit,
}

#[derive(Debug)]
struct Tick {
    events: Arc<[Event]>,
    has_cast: bool,
    has_death: bool,
}

/// A tick that is run again takes the place of its earlier self, so a loop leaves each event in it once.
#[derive(Debug, Default)]
pub(crate) struct Journal {
    ticks: BTreeMap<Millis, Tick>,
    count: usize,
    /// What came between ticks: the map's beginning, edits and the host's messages.
    notices: VecDeque<Arc<[Event]>>,
    /// The ticks before this time are not known.
    pub(crate) start: Millis,
    /// A looped span as it went before the latest edit.
    pub(crate) before_edit: Option<(Span, Vec<Event>)>,
    /// Counts its changes.
    pub(crate) revision: u64,
}

/// The engine's thread writes it, and the window reads it.
#[derive(Clone, Debug, Default)]
pub(crate) struct SharedJournal(Arc<Mutex<Journal>>);

impl SharedJournal {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Journal> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Journal {
    /// Forgets all, since another run begins at that time.
    pub(super) fn begin(&mut self, start: Millis) {
        *self = Self { start, revision: self.revision + 1, ..Self::default() };
    }

    /// Takes the events of the ticks in a span that has just been run.
    pub(super) fn write(&mut self, span: Span, events: &[Event]) {
        self.forget(span.start..span.end);
        let mut by_time = BTreeMap::<_, Vec<Event>>::new();
        for event in events {
            by_time
                .entry(event.time.min(span.end - Millis(1)).max(span.start))
                .or_default()
                .push(event.clone());
        }
        for (time, events) in by_time {
            let has_cast = events.iter().any(|event| matches!(event.kind, EventKind::Cast { .. }));
            let has_death =
                events.iter().any(|event| matches!(event.kind, EventKind::Death { .. }));
            self.count -= self.ticks.remove(&time).map_or(0, |old| old.events.len());
            self.ticks.insert(time, Tick { events: events.into(), has_cast, has_death });
        }
        self.count += events.len();
        self.revision += u64::from(!events.is_empty());
        while self.count > MOST_EVENTS
            && let Some((time, tick)) = self.ticks.pop_first()
        {
            (self.count, self.start) = (self.count - tick.events.len(), time + Millis(1));
        }
    }

    pub(super) fn add_notice(&mut self, event: Event) {
        if self.notices.len() == MOST_NOTICES {
            self.notices.pop_front();
        }
        self.notices.push_back([event].into());
        self.revision += 1;
    }

    pub(super) fn forget(&mut self, times: impl RangeBounds<Millis>) {
        for (_, tick) in self.ticks.extract_if(times, |_, _| true) {
            self.count -= tick.events.len();
            self.revision += 1;
        }
    }

    /// Keeps a span as it is now, to show beside what an edit makes of it.
    pub(super) fn keep_pass(&mut self, span: Span) {
        self.before_edit = Some((span, self.within(span).cloned().collect()));
        self.revision += 1;
    }

    /// The events of the ticks in a span, in order.
    pub(crate) fn within(&self, span: Span) -> impl DoubleEndedIterator<Item = &Event> {
        self.ticks
            .range(span.start..span.end.max(span.start))
            .flat_map(|(_, tick)| tick.events.iter())
    }

    /// Each tick's events, and each notice by itself, in order of time. One that has not changed is the same `Arc`.
    pub(crate) fn batches(&self) -> Vec<Arc<[Event]>> {
        let notices = self.notices.iter().map(|notice| (notice[0].time, notice));
        let mut all = Vec::from_iter(
            notices.chain(self.ticks.iter().map(|(&time, tick)| (time, &tick.events))),
        );
        all.sort_by_key(|&(time, _)| time);
        all.into_iter().map(|(_, events)| events.clone()).collect()
    }

    pub(crate) fn milestones(&self) -> impl Iterator<Item = (Millis, Milestone)> {
        let of_ticks = self.ticks.iter().flat_map(|(&time, tick)| {
            let kinds = [
                tick.has_cast.then_some(Milestone::Cast),
                tick.has_death.then_some(Milestone::Death),
            ];
            kinds.into_iter().flatten().map(move |kind| (time, kind))
        });
        let edits =
            self.notices.iter().map(|notice| &notice[0]).filter(|it| {
                matches!(it.kind, EventKind::Reload { .. } | EventKind::Retune { .. })
            });
        of_ticks.chain(edits.map(|event| (event.time, Milestone::Edit)))
    }
}
