//! Comparing an `[[expect]]` table with a report.

use std::cell::OnceCell;
use std::collections::HashMap;

use hotcast_data::{Expectation, Subject};
use hotcast_model::{PlayerReport, Report, UnitReport};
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

/// A report, in which a subject is found without going through every unit.
pub(super) struct Facts<'a> {
    report: &'a Report,
    /// Each unit under its own name, and under its block's.
    units: HashMap<&'a str, Vec<&'a (String, UnitReport)>>,
    world: OnceCell<Value>,
}

impl<'a> Facts<'a> {
    pub(super) fn new(report: &'a Report) -> Self {
        let mut units = HashMap::<_, Vec<_>>::new();
        for unit in &report.units {
            let name = unit.0.as_str();
            let member = name.rsplit_once('.').filter(|(_, index)| index.parse::<u32>().is_ok());
            for name in member.map(|(block, _)| block).into_iter().chain([name]) {
                units.entry(name).or_default().push(unit);
            }
        }
        Self { report, units, world: OnceCell::new() }
    }

    fn about(&self, subject: &Subject) -> Vec<(String, Value)> {
        match subject {
            Subject::Unit(wanted) => {
                let units = self.units.get(wanted.as_str()).into_iter().flatten();
                units.map(|(name, unit)| (name.clone(), json::of(unit))).collect()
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
