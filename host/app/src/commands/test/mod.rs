//! `hotcast test`.

mod continuity;
mod discovery;
mod emptying;
mod expectations;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ability_api::{Millis, Rawcode};
use clap::Args;
use hotcast_model::EventKind;
use hotcast_sim::Detail;
use miette::{Result, bail};
use serde_json::json;

use super::Outcome;
use crate::engine::{Engine, Layer, Layers, Retention, Setup};
use crate::output::{EventReporter, console};
use crate::project::{Inputs, Project};

/// How one map did.
#[derive(Default)]
struct MapResult {
    checked: usize,
    /// Expectations that are for other data.
    left_out: usize,
    /// The abilities that ran on a bundled row although game data was given.
    stand_ins: Vec<String>,
    /// That of the state at the end, if the map got there.
    hash: Option<String>,
    failures: Vec<String>,
    /// Refusals and the like, which often explain a failure.
    notes: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Options {
    /// Maps, folders of maps, or packs' crates, whose own maps are run with them [default: .]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
    /// Also check that saving and loading, and reloading the packs, change nothing: at this many seeded
    /// ticks of each map, or at `all`
    #[arg(long, value_name = "N", value_parser = tick_count)]
    continuity: Option<usize>,
    /// Also check that the maps can fail: with each ability's hooks emptied in turn, one of them must
    #[arg(long)]
    emptying: bool,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

fn tick_count(text: &str) -> Result<usize, &'static str> {
    if text == "all" {
        Ok(usize::MAX)
    } else {
        text.parse().map_err(|_| "expected a number or `all`")
    }
}

pub(crate) fn test(options: &Options) -> Result<Outcome> {
    let found = discovery::find(&options.paths)?;
    let project = Project::open_with(&options.inputs, &found.crates)?;
    let packed = Vec::from_iter(found.maps.iter().map(|path| project.packed_map(path)));
    let mut unnoticed = options.emptying.then(|| emptying::Unnoticed::of(&project));
    let Project { mut remote, builds, layers, .. } = project;
    let (mut outcome, mut results) = (Outcome::Done, Vec::new());
    for (path, packed) in found.maps.iter().zip(packed) {
        let map = packed.and_then(|map| map.map_or_else(|| Layer::read_map(path), Ok));
        let setup = map.and_then(|map| {
            Setup::new(builds.clone(), Layers { map: Some(map), ..layers.clone() })
        });
        let result = match setup {
            Ok(setup) => {
                let mut engine =
                    Engine::new(remote, setup.clone(), Retention::RECOVERY, Detail::Notices);
                let result = run_map(&mut engine, path, options.continuity);
                remote = engine.into_remote();
                if let Some(unnoticed) = &mut unnoticed
                    && result.as_ref().is_ok_and(|result| result.failures.is_empty())
                {
                    remote = unnoticed.try_map(remote, &setup, path)?;
                }
                result
            }
            Err(error) => Err(error),
        };
        let result = result.unwrap_or_else(|error| {
            outcome = Outcome::BadInput;
            console::complain(&error);
            MapResult { failures: vec![console::plain(&error)], ..MapResult::default() }
        });
        if !result.failures.is_empty() {
            outcome = outcome.max(Outcome::Failed);
        }
        if !options.json {
            console::result(in_words(path, &result))?;
        }
        results.push((path, result));
    }

    let failed = results.iter().filter(|(_, result)| !result.failures.is_empty()).count();
    let passed = results.len() - failed;
    let maps = results.iter().map(|(path, MapResult { checked, left_out, stand_ins, hash, failures, .. })| {
        json!({"map": path.to_string_lossy(), "checked": checked, "left_out": left_out, "stand_ins": stand_ins, "hash": hash, "failures": failures})
    });
    let mut summary = json!({"passed": passed, "failed": failed, "maps": maps.collect::<Vec<_>>()});
    let mut words = format!("{passed} passed, {failed} failed");
    if let Some(unnoticed) = unnoticed {
        let codes = Vec::from_iter(unnoticed.finish(remote)?.iter().map(Rawcode::to_string));
        if !codes.is_empty() {
            outcome = outcome.max(Outcome::Failed);
            words += &format!("\nno map fails when these are emptied: {}", codes.join(", "));
        }
        summary["unnoticed"] = json!(codes);
    }
    console::result(if options.json { summary.to_string() } else { words })?;
    Ok(outcome)
}

fn run_map(engine: &mut Engine, path: &Path, continuity: Option<usize>) -> Result<MapResult> {
    let setup = engine.setup().clone();
    let map = &setup.map().parsed;
    let names: Vec<&str> = setup.layers.game.iter().map(|layer| layer.name.as_str()).collect();
    let mut due: Vec<_> = map
        .expectations
        .iter()
        .filter(|expected| expectations::applies(expected, &names))
        .collect();
    due.sort_by_key(|expected| expected.time);
    let Some(end) = map.duration.or(due.last().map(|expected| expected.time)) else {
        bail!(
            "{}: the map has neither a duration nor an expectation, so there is nothing to test",
            path.display()
        );
    };

    let mut result =
        MapResult { left_out: map.expectations.len() - due.len(), ..MapResult::default() };
    engine.begin(None)?;
    result.stand_ins = stand_ins(&setup)?;
    let blocks = expectations::Blocks::of(&setup.scenario);
    for group in due.chunk_by(|one, other| one.time == other.time) {
        engine.advance_to(group[0].time)?;
        let facts = expectations::Facts::gather(engine, group, &blocks)?;
        for expected in group {
            let failures = expectations::check(expected, &facts);
            result.failures.extend(
                failures
                    .iter()
                    .map(|failure| format!("{}:{}: {failure}", path.display(), expected.line)),
            );
            result.checked += 1;
        }
    }
    engine.advance_to(end)?;
    result.hash = Some(engine.digest()?.hash().to_string());
    if let Some(ticks) = continuity {
        result.failures.extend(continuity::check(engine, ticks)?);
    }

    for event in engine.take_events() {
        let Some(line) = EventReporter::in_words(&event) else { continue };
        match event.kind {
            EventKind::Fault { .. } => result.failures.push(line),
            EventKind::Refused { .. } => result.notes.push(line),
            _ => console::say(line),
        }
    }
    Ok(result)
}

/// The abilities that the map gives its units and items, or bases those on, which `--data` does not have.
fn stand_ins(setup: &Setup) -> Result<Vec<String>> {
    if setup.layers.game.is_empty() {
        return Ok(Vec::new());
    }
    let before_map = Layers { map: None, ..setup.layers.clone() }.compile(&setup.builds)?;
    let rows = given_abilities(setup).filter_map(|alias| {
        let is_the_maps_own = before_map.tables.abilities.get(alias).is_none();
        if is_the_maps_own {
            setup.tables.abilities.get(alias).map(|row| row.code)
        } else {
            Some(alias)
        }
    });
    let is_bundled = |&id: &_| {
        before_map
            .origin_of_ability(id)
            .is_some_and(|origin| origin.layer == hotcast_data::Layer::Bundled)
    };
    Ok(rows
        .filter(is_bundled)
        .map(|id| id.to_string())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect())
}

/// The aliases that the map gives its units, and those of its items.
fn given_abilities(setup: &Setup) -> impl Iterator<Item = Rawcode> {
    let (units, items) = (&setup.scenario.units, &setup.scenario.items);
    let carried = units.iter().flat_map(|unit| unit.items.iter().copied());
    let items = carried.chain(items.iter().map(|item| item.item_type));
    let of_items = items.filter_map(|id| setup.tables.items.get(id)).flat_map(|row| &row.abilities);
    let learned = units.iter().flat_map(|unit| &unit.abilities).map(|(alias, _)| alias);
    learned.chain(of_items).copied()
}

fn in_words(path: &Path, result: &MapResult) -> String {
    const NOTES_SHOWN: usize = 10;
    if result.failures.is_empty() {
        let left_out = if result.left_out > 0 {
            format!(", {} for other data", result.left_out)
        } else {
            String::new()
        };
        let stand_ins = match result.stand_ins.join(", ") {
            ids if ids.is_empty() => ids,
            ids => format!("; the game data lacks {ids}, so bundled rows stood in"),
        };
        return format!(
            "ok    {} ({} checked{left_out}{stand_ins})",
            path.display(),
            result.checked
        );
    }
    let notes = result.notes.iter().take(NOTES_SHOWN).map(|note| format!("note: {note}"));
    let lines = result.failures.iter().cloned().chain(notes);
    lines.fold(format!("FAIL  {}", path.display()), |text, line| format!("{text}\n      {line}"))
}

/// The times of the ticks before `end`.
fn tick_times(step: Millis, end: Millis) -> impl Iterator<Item = Millis> {
    (0..end.0).step_by(step.0 as usize).map(Millis)
}
