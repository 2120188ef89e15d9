//! Comparing an `[[expect]]` table with a report.

use std::cell::OnceCell;
use std::collections::HashMap;

use hotcast_data::{Expectation, Subject};
use hotcast_model::{PlayerReport, Report, Scenario, UnitReport};
use serde_json::{Value, json};

use crate::output::{console, json};

/// Whether it is meant for a run on these `--data` folders.
pub(super) fn applies(expected: &Expectation, folders: &[&str]) -> bool {
    let is_given = |name: &String| match folders {
        [] => name == "bundled",
        _ => folders.iter().any(|folder| folder.eq_ignore_ascii_case(name)),
    };
    expected.data.is_empty() || expected.data.iter().any(is_given)
}

/// What is not as expected, in words.
pub(super) fn check(expected: &Expectation, facts: &ReportIndex<'_>) -> Vec<String> {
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

/// A report, in which a subject is found without going through every unit.
pub(super) struct ReportIndex<'a> {
    report: &'a Report,
    units: HashMap<&'a str, &'a UnitReport>,
    /// How many members each block has.
    blocks: HashMap<&'a str, usize>,
    world: OnceCell<Value>,
}

impl<'a> ReportIndex<'a> {
    pub(super) fn new(report: &'a Report, scenario: &'a Scenario) -> Self {
        let units = report.units.iter().map(|(name, unit)| (name.as_str(), unit)).collect();
        let blocks = scenario.units.iter().chain(&scenario.destructables).filter(|it| it.is_block);
        let blocks = blocks.filter_map(|it| Some((it.name.as_deref()?, it.positions.len())));
        Self { report, units, blocks: blocks.collect(), world: OnceCell::new() }
    }

    fn about(&self, subject: &Subject) -> Vec<(String, Value)> {
        match subject {
            Subject::Unit(wanted) => {
                let names = match self.blocks.get(wanted.as_str()) {
                    Some(&count) => (0..count).map(|index| format!("{wanted}.{index}")).collect(),
                    None => vec![wanted.clone()],
                };
                let found = |name: String| {
                    self.units.get(name.as_str()).map(json::of).map(|unit| (name, unit))
                };
                names.into_iter().filter_map(found).collect()
            }
            Subject::Player(number) => {
                let player = self.report.players.iter().find(|(other, _)| other == number);
                vec![(
                    format!("player {number}"),
                    json::of(player.map_or(PlayerReport::default(), |(_, player)| *player)),
                )]
            }
            Subject::World => {
                vec![("the world".into(), self.world.get_or_init(|| world(self.report)).clone())]
            }
        }
    }
}

fn world(report: &Report) -> Value {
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
        "units": report.units.iter().filter(|(_, unit)| unit.alive).count(),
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
