//! Finding the first event in which two fights differ.

use std::sync::Arc;

use ability_api::Millis;
use hotcast_model::{Event, EventKind};
use hotcast_sim::Detail;
use miette::Result;
use serde_json::{Value, json};

use super::SIDES;
use crate::engine::{Engine, Remote, Retention, Setup};
use crate::fights::Matchup;
use crate::output::{console, json};
use crate::signals;
use crate::worker::{Printed, WorkerMode};

/// How long each fight runs between comparisons.
const STRIDE: Millis = Millis::SECOND;

pub(super) struct FirstDifference {
    seed: u64,
    finding: Finding,
}

enum Finding {
    /// Each fight's first event that the other lacks. A fight that had no more has none.
    Events(Box<[Option<Event>; 2]>),
    /// The events are the same, and these parts of the world are not by the end.
    State(Vec<String>),
    Nothing,
    Interrupted,
}

/// One of the two fights, as it goes.
struct Side {
    engine: Engine,
    matchup: Matchup,
    is_over: bool,
}

impl Side {
    fn begin(matchup: &Matchup, seed: u64, worker_mode: WorkerMode) -> Result<Self> {
        let mut setup = Setup::clone(&matchup.setup);
        setup.scenario = Arc::new(setup.scenario_on_seed(seed)?);
        let mut remote = Remote::after(worker_mode, &setup.builds)?;
        // The fight has been run already, and its packs have had their say.
        remote.printed = Some(Printed::default());
        let mut engine = Engine::new(remote, setup, Retention::RECOVERY, Detail::Everything);
        engine.begin(None)?;
        Ok(Self { engine, matchup: matchup.clone(), is_over: false })
    }

    /// The events from the last call up to that time. A fault ends the fight.
    fn events_until(&mut self, time: Millis) -> Result<Vec<Event>> {
        if self.is_over {
            return Ok(Vec::new());
        }
        let ending = self.matchup.ending;
        self.engine.advance_to(time.min(ending.at_latest))?;
        let mut events = self.engine.take_events();
        let last = events.iter().position(|event| match event.kind {
            EventKind::Decided { .. } => ending.when_decided,
            EventKind::Fault { .. } => true,
            _ => false,
        });
        self.is_over = last.is_some() || time >= ending.at_latest;
        events.truncate(last.map_or(usize::MAX, |last| last + 1));
        events.retain(|event| {
            event.kind.is_gameplay() || matches!(event.kind, EventKind::Fault { .. })
        });
        Ok(events)
    }
}

pub(super) fn first_difference(
    matchups: &[Matchup; 2],
    seed: u64,
    worker_mode: WorkerMode,
) -> Result<FirstDifference> {
    let [mut before, mut after] = [
        Side::begin(&matchups[0], seed, worker_mode)?,
        Side::begin(&matchups[1], seed, worker_mode)?,
    ];
    let mut time = Millis::ZERO;
    let finding = loop {
        if signals::received().is_some() {
            break Finding::Interrupted;
        } else if before.is_over && after.is_over {
            let parts = before.engine.digest()?.differences(&after.engine.digest()?);
            let parts = Vec::from_iter(parts.iter().map(ToString::to_string));
            break if parts.is_empty() { Finding::Nothing } else { Finding::State(parts) };
        }
        time += STRIDE;
        let lists = [before.events_until(time)?, after.events_until(time)?];
        if lists[0] != lists[1] {
            let shared =
                lists[0].iter().zip(&lists[1]).take_while(|(one, other)| one == other).count();
            break Finding::Events(Box::new(lists.map(|events| events.into_iter().nth(shared))));
        }
    };
    Ok(FirstDifference { seed, finding })
}

impl FirstDifference {
    pub(super) fn time(&self) -> Option<Millis> {
        let Finding::Events(events) = &self.finding else { return None };
        events.iter().flatten().map(|event| event.time).min()
    }

    pub(super) fn json(&self) -> Value {
        let Finding::Events(events) = &self.finding else { return Value::Null };
        let [before, after] = events.each_ref().map(|event| event.as_ref().map(json::event));
        json!({"seed": self.seed, "before": before, "after": after})
    }

    pub(super) fn in_words(&self, names_seed: bool) -> String {
        let on_seed = if names_seed { format!("on seed {}, ", self.seed) } else { String::new() };
        let events = match &self.finding {
            Finding::Events(events) => {
                events.each_ref().map(|event| event.as_ref().map(json::event))
            }
            Finding::State(parts) => {
                return format!(
                    "{on_seed}no event differs, but in the end these do: {}",
                    parts.join("; ")
                );
            }
            Finding::Nothing => return format!("{on_seed}the two fights are the same"),
            Finding::Interrupted => return "interrupted before the events were compared".into(),
        };
        // A hit's stages are long, and are shown only if nothing else differs.
        let mut brief = events.clone();
        for fields in brief.iter_mut().flatten().filter_map(Value::as_object_mut) {
            fields.retain(|key, _| !matches!(key.as_str(), "stages" | "changes"));
        }
        let shown = if brief[0] == brief[1] { events } else { brief };
        let lines = SIDES.into_iter().zip(shown).map(|(side, event)| {
            format!("\n  {side:6}  {}", event.map_or("nothing".into(), |event| event.to_string()))
        });
        let time = console::seconds(self.time().unwrap_or_default());
        format!("{on_seed}the first event that differs is at {time}:{}", String::from_iter(lines))
    }
}
