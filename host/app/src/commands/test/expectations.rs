//! Comparing an `[[expect]]` table with a report.

use hotcast_data::{Expectation, Subject};
use hotcast_model::{PlayerReport, Report};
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
pub(super) fn check(expected: &Expectation, report: &Report) -> Vec<String> {
    /// How many of a block's members are named before the rest are only counted.
    const SHOWN: usize = 5;
    let time = console::seconds(expected.time);
    let subjects = subjects(&expected.subject, report);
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

fn subjects(subject: &Subject, report: &Report) -> Vec<(String, Value)> {
    match subject {
        Subject::Unit(wanted) => {
            let is_member = |name: &str| {
                name.rsplit_once('.')
                    .is_some_and(|(block, index)| block == wanted && index.parse::<u32>().is_ok())
            };
            let units = report.units.iter().filter(|(name, _)| name == wanted || is_member(name));
            units.map(|(name, unit)| (name.clone(), json::of(unit))).collect()
        }
        Subject::Player(number) => {
            let player = report.players.iter().find(|(other, _)| other == number);
            vec![(
                format!("player {number}"),
                json::of(player.map_or(PlayerReport::default(), |(_, player)| *player)),
            )]
        }
        Subject::World => {
            let sorted = |mut names: Vec<&str>| {
                names.sort_unstable();
                json!(names)
            };
            let world = json!({
                "missiles": report.missiles,
                "missile_rows": report.missile_rows,
                "loops": sorted(report.loops.iter().map(String::as_str).collect()),
                "ground_items": sorted(report.items.iter().map(|item| item.r#type.as_str()).collect()),
                "effects": sorted(report.effects.iter().map(|effect| effect.art.as_str()).collect()),
                "lightning": sorted(report.lightning.iter().map(|bolt| bolt.id.as_str()).collect()),
                "units": report.units.iter().filter(|(_, unit)| unit.alive).count(),
            });
            vec![("the world".into(), world)]
        }
    }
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
