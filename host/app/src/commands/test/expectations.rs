//! Comparing an `[[expect]]` table with a report.

use std::collections::{HashMap, HashSet};

use hotcast_data::{Expectation, Subject};
use hotcast_model::{PlayerReport, Scenario, UnitReport};
use miette::Result;
use serde_json::{Value, json};

use crate::engine::Engine;
use crate::output::{console, json};
use crate::worker::Overview;

/// Whether it is meant for a run on these `--data` folders.
pub(super) fn applies(expected: &Expectation, folders: &[&str]) -> bool {
    let is_given = |name: &String| match folders {
        [] => name == "bundled",
        _ => folders.iter().any(|folder| folder.eq_ignore_ascii_case(name)),
    };
    expected.data.is_empty() || expected.data.iter().any(is_given)
}

/// What is not as expected, in words.
pub(super) fn check(expected: &Expectation, facts: &Facts<'_>) -> Vec<String> {
    /// How many of a block's members are named before the rest are only counted.
    const SHOWN: usize = 5;
    let time = console::seconds(expected.time);
    let subjects = facts.about(&expected.subject);
    if let (Subject::Unit(name), []) = (&expected.subject, &subjects[..]) {
        return vec![format!("at {time} there is no unit `{name}`")];
    }
    let mut failures = Vec::new();
    for (name, actual) in &subjects {
        let wrong = expected
            .fields
            .iter()
            .filter(|(field, value)| !agrees(value, &actual[field], expected.within));
        failures.extend(wrong.map(|(field, value)| {
            format!(
                "at {time}, {field} of {name}: expected {}, found {}",
                json::of(value),
                actual[field]
            )
        }));
    }
    if subjects.len() > 1 && failures.len() > SHOWN {
        let more = failures.len() - SHOWN;
        failures.truncate(SHOWN);
        failures.push(format!("and {more} more in that block"));
    }
    failures
}

/// How many members each of a map's blocks has.
pub(super) struct Blocks<'a>(HashMap<&'a str, usize>);

impl<'a> Blocks<'a> {
    pub(super) fn of(scenario: &'a Scenario) -> Self {
        let blocks = scenario.units.iter().chain(&scenario.destructables).filter(|it| it.is_block);
        Self(blocks.filter_map(|it| Some((it.name.as_deref()?, it.positions.len()))).collect())
    }

    /// The units that a name stands for.
    fn members(&self, name: &str) -> Vec<String> {
        match self.0.get(name) {
            Some(&count) => (0..count).map(|index| format!("{name}.{index}")).collect(),
            None => vec![name.into()],
        }
    }
}

/// As much of the world at one moment as some expectations are about.
pub(super) struct Facts<'a> {
    blocks: &'a Blocks<'a>,
    units: HashMap<String, UnitReport>,
    players: Vec<(u8, PlayerReport)>,
    world: Value,
}

impl<'a> Facts<'a> {
    pub(super) fn gather(
        engine: &mut Engine,
        expectations: &[&Expectation],
        blocks: &'a Blocks<'a>,
    ) -> Result<Self> {
        let (mut names, mut needs_overview) = (HashSet::new(), false);
        for expected in expectations {
            match &expected.subject {
                Subject::Unit(name) => _ = names.insert(name),
                Subject::Player(_) | Subject::World => needs_overview = true,
            }
        }
        let names = Vec::from_iter(names.into_iter().flat_map(|name| blocks.members(name)));
        let units = engine.unit_reports(&names)?.into_iter().collect();
        let overview = needs_overview.then(|| engine.overview()).transpose()?;
        let world = overview.as_ref().map(world).unwrap_or_default();
        let players = overview.map(|overview| overview.report.players).unwrap_or_default();
        Ok(Self { blocks, units, players, world })
    }

    fn about(&self, subject: &Subject) -> Vec<(String, Value)> {
        match subject {
            Subject::Unit(wanted) => {
                let found =
                    |name: String| self.units.get(&name).map(json::of).map(|unit| (name, unit));
                self.blocks.members(wanted).into_iter().filter_map(found).collect()
            }
            Subject::Player(number) => {
                let player = self.players.iter().find(|(other, _)| other == number);
                vec![(
                    format!("player {number}"),
                    json::of(player.map_or(PlayerReport::default(), |(_, player)| *player)),
                )]
            }
            Subject::World => vec![("the world".into(), self.world.clone())],
        }
    }
}

fn world(Overview { report, living_units }: &Overview) -> Value {
    let sorted = |mut names: Vec<&str>| {
        names.sort_unstable();
        json!(names)
    };
    json!({
        "missiles": report.missiles,
        "missile_rows": report.missile_rows,
        "loops": sorted(report.loops.iter().map(String::as_str).collect()),
        "ground_items": sorted(report.items.iter().map(|item| item.r#type.as_str()).collect()),
        "effects": sorted(report.effects.iter().map(|effect| effect.art.as_str()).collect()),
        "lightning": sorted(report.lightning.iter().map(|bolt| bolt.id.as_str()).collect()),
        "units": living_units,
    })
}

/// Numbers may be `within` apart, and an expected table need not give every key.
fn agrees(expected: &Value, actual: &Value, within: f64) -> bool {
    match (expected, actual) {
        (Value::Number(expected), Value::Number(actual)) => expected
            .as_f64()
            .zip(actual.as_f64())
            .is_some_and(|(a, b)| (a - b).abs() <= within + 1e-9),
        (Value::Array(expected), Value::Array(actual)) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(a, b)| agrees(a, b, within))
        }
        (Value::Object(expected), Value::Object(_)) => {
            expected.iter().all(|(key, value)| agrees(value, &actual[key], within))
        }
        // A table of counts leaves out those that are none.
        (Value::Number(expected), Value::Null) => expected.as_u64() == Some(0),
        _ => expected == actual,
    }
}
