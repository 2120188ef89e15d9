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
                in_words(value),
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

    /// Whether that is a block, and the unit one of its members.
    pub(super) fn holds(&self, block: &str, unit: &str) -> bool {
        let index = unit.strip_prefix(block).and_then(|rest| rest.strip_prefix('.')?.parse().ok());
        self.0.get(block).zip(index).is_some_and(|(&count, index): (_, usize)| index < count)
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
                Subject::Events { .. } => {}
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
            Subject::Events { .. } => Vec::new(),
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

/// An expected value, as a failure shows it.
pub(super) fn in_words(expected: &Value) -> String {
    match Expectation::range(expected) {
        Some([min, f64::INFINITY]) => format!("at least {min}"),
        Some([f64::NEG_INFINITY, max]) => format!("at most {max}"),
        Some([min, max]) => format!("from {min} to {max}"),
        None => json::of(expected).to_string(),
    }
}

/// Numbers may be `within` of what is expected, and an expected table need not give every key.
pub(super) fn agrees(expected: &Value, actual: &Value, within: f64) -> bool {
    if let Some([min, max]) =
        Expectation::range(expected).or(expected.as_f64().map(|number| [number; 2]))
    {
        // A table of counts leaves out those that are none.
        let actual = if actual.is_null() { Some(0.0) } else { actual.as_f64() };
        let slack = within + 1e-9;
        return actual.is_some_and(|actual| (min - slack..=max + slack).contains(&actual));
    }
    match (expected, actual) {
        (Value::Array(expected), Value::Array(actual)) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(a, b)| agrees(a, b, within))
        }
        // Otherwise `cooldowns = {}` would hold whatever they were.
        (Value::Object(expected), Value::Object(actual)) if expected.is_empty() => {
            actual.is_empty()
        }
        (Value::Object(expected), Value::Object(_)) => {
            expected.iter().all(|(key, value)| agrees(value, &actual[key], within))
        }
        _ => expected == actual,
    }
}
