//! Running one map and checking its expectations.

use std::path::Path;

use ability_api::{Millis, Rawcode};
use hotcast_data::{Expectation, Subject};
use hotcast_sim::Detail;
use miette::{Result, bail};

use super::continuity;
use super::events::EventLog;
use super::expectations::{self, Blocks, Facts};
use super::results::MapResult;
use crate::engine::{Engine, Remote, Retention, Setup};

/// How many ticks' events are held at once.
const BATCH: u32 = 200;

/// Gives the worker back with the result.
pub(super) fn run(
    remote: Remote,
    setup: Setup,
    path: &Path,
    continuity: Option<usize>,
) -> Result<(Remote, MapResult)> {
    let map = setup.layers.map.clone().expect("a setup has a map");
    let folders = Vec::from_iter(setup.layers.game.iter().map(|layer| layer.name.as_str()));
    let all = &map.parsed.expectations;
    let mut due =
        Vec::from_iter(all.iter().filter(|expected| expectations::applies(expected, &folders)));
    due.sort_by_key(|expected| expected.time);
    let Some(end) = map.parsed.duration.or(due.last().map(|expected| expected.time)) else {
        bail!(
            "{}: the map has neither a duration nor an expectation, so there is nothing to test",
            path.display()
        );
    };

    let counts_events =
        due.iter().any(|expected| matches!(expected.subject, Subject::Events { .. }));
    let detail = if counts_events { Detail::Everything } else { Detail::Notices };
    let blocks = Blocks::of(&setup.scenario);
    let mut engine = Engine::new(remote, setup.clone(), Retention::RECOVERY, detail);
    let mut result =
        MapResult { left_out: all.len() - due.len(), checked: due.len(), ..MapResult::default() };
    engine.begin(None)?;

    let mut log = EventLog::new(&due, &blocks);
    let advance = |engine: &mut Engine, log: &mut EventLog<'_>, until| {
        loop {
            engine
                .advance_to(std::cmp::min(until, engine.now() + Millis(engine.step().0 * BATCH)))?;
            engine.take_events().iter().for_each(|event| log.note(event));
            if engine.now() >= until {
                return Ok::<_, miette::Report>(());
            }
        }
    };
    for group in due.chunk_by(|one, other| one.time == other.time) {
        advance(&mut engine, &mut log, group[0].time)?;
        let facts = Facts::gather(&mut engine, group, &blocks)?;
        for &expected in group {
            let failures =
                expectations::check(expected, &facts).into_iter().chain(log.check(expected));
            result.failures.extend(failures.map(|failure| located(path, expected, &failure)));
        }
    }
    advance(&mut engine, &mut log, end)?;
    result.hash = Some(engine.digest()?.hash().to_string());
    if let Some(ticks) = continuity {
        result.failures.extend(continuity::check(&mut engine, ticks)?);
    }

    result.failures.extend(log.faults);
    (result.refusals, result.logs) = (log.refusals, log.lines);
    let mut remote = engine.into_remote();
    result.logs.extend(remote.take_printed().lines().map(String::from));
    Ok((remote, result))
}

fn located(path: &Path, expected: &Expectation, failure: &str) -> String {
    format!("{}:{}: {failure}", path.display(), expected.line)
}

/// The aliases that the map gives its units, and those of its items.
pub(super) fn given_abilities(setup: &Setup) -> impl Iterator<Item = Rawcode> {
    let (units, items) = (&setup.scenario.units, &setup.scenario.items);
    let carried = units.iter().flat_map(|unit| unit.items.iter().copied());
    let items = carried.chain(items.iter().map(|item| item.item_type));
    let of_items = items.filter_map(|id| setup.tables.items.get(id)).flat_map(|row| &row.abilities);
    let learned = units.iter().flat_map(|unit| &unit.abilities).map(|(alias, _)| alias);
    learned.chain(of_items).copied()
}
