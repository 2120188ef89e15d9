//! Expectations of a unit, a player or the world. The type of its report decides their keys and shapes.

use std::collections::BTreeMap;

use ability_api::Conditions;
use hotcast_diagnostic::quote;
use hotcast_model::condition_names;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{CONTROL_KEYS, Expectation, RANGE, SUBJECT_KEYS, expected, values};
use crate::document::{Node, Table};
use crate::keys::{self, Shape};
use crate::suggest::choose_from;
use crate::{Error, schema};

/// Lists that a report sorts, so that their order in the map does not matter.
const SORTED_FIELDS: &[&str] =
    &["statuses", "conditions", "effects", "lightning", "loops", "ground_items"];
const AMOUNT: Shape = Shape::Either(&Shape::Number, &RANGE);

/// The fields of [`Subject::World`](super::Subject::World).
#[derive(Default, Serialize, Deserialize)]
pub(super) struct WorldReport {
    missiles: u32,
    missile_rows: BTreeMap<String, u32>,
    loops: Vec<String>,
    units: u32,
    effects: Vec<String>,
    lightning: Vec<String>,
    ground_items: Vec<String>,
}

fn blank<Report: Default + Serialize>() -> Map<String, Value> {
    let Ok(Value::Object(blank)) = serde_json::to_value(Report::default()) else {
        unreachable!("a report is a plain struct");
    };
    blank
}

/// The fields of a `Report` that the table states.
pub(super) fn fields<Report>(table: &Table<'_>, owner: &str) -> Result<Vec<(String, Value)>, Error>
where
    Report: Default + Serialize + DeserializeOwned,
{
    let blank = blank::<Report>();
    let names = Vec::from_iter(blank.keys().map(String::as_str));
    let mut known = keys::names(&[CONTROL_KEYS, SUBJECT_KEYS]);
    known.retain(|key| !names.contains(key));
    table.only_named(&[&names[..], &known, &["event"]].concat(), owner)?;

    let stated = table.entries().filter(|node| blank.contains_key(node.key()));
    let fields: Vec<_> = stated
        .map(|node| Ok((node.key().to_owned(), field::<Report>(node, &blank)?)))
        .collect::<Result<_, Error>>()?;
    if fields.is_empty() {
        return Err(Error::at(table.at(), "this expectation checks nothing")
            .help(format!("add one of {}", names.join(", "))));
    }
    Ok(fields)
}

fn field<Report: DeserializeOwned>(
    node: Node<'_>,
    blank: &Map<String, Value>,
) -> Result<Value, Error> {
    let key = node.key();
    let mut value = match key {
        "player" => values::player(node)?.number().into(),
        _ => expected(node)?,
    };
    let mut report = blank.clone();
    report[key] = without_ranges(&value);
    if serde_json::from_value::<Report>(report.into()).is_err() {
        return Err(node.expected(match &blank[key] {
            Value::Bool(_) => "true or false",
            Value::Number(number) if number.is_f64() => "a number",
            Value::Number(_) => "a whole number",
            Value::Array(items) if !items.is_empty() => "two numbers, `[x, y]`",
            Value::Array(_) => "a list like the one that `run --json` prints",
            Value::Object(_) if key == "missile_rows" => {
                "a table of counts, such as `{ firebolt = 2 }`"
            }
            Value::Object(_) => "a table of ids and numbers, such as `{ A000 = 2 }`",
            _ => "text in quotes",
        }));
    }
    if key == "conditions" {
        node.items()?.try_for_each(check_condition)?;
    }
    if let Some(names) = value.as_array_mut().filter(|_| SORTED_FIELDS.contains(&key)) {
        names.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
    }
    Ok(value)
}

fn check_condition(node: Node<'_>) -> Result<(), Error> {
    let (name, known) = (node.text()?, condition_names(Conditions::all()));
    if known.iter().any(|known| known == name) {
        return Ok(());
    }
    Err(node.error(format!("unknown condition {}", quote(name))).help(choose_from(name, &known)))
}

/// A value with a number wherever it has a range.
fn without_ranges(value: &Value) -> Value {
    match value {
        _ if Expectation::range(value).is_some() => 0.into(),
        Value::Array(items) => items.iter().map(without_ranges).collect(),
        Value::Object(table) => {
            table.iter().map(|(key, it)| (key.clone(), without_ranges(it))).collect()
        }
        _ => value.clone(),
    }
}

/// The schema of each field of a `Report`.
pub(super) fn schemas<Report: Default + Serialize>(
    about: &str,
) -> impl Iterator<Item = (String, Value)> {
    blank::<Report>().into_iter().map(move |(name, blank)| {
        let schema = match blank {
            _ if name == "conditions" => {
                json!({"type": "array", "items": {"enum": condition_names(Conditions::all())}})
            }
            Value::Bool(_) => schema::of(Shape::Truth),
            Value::Number(_) => schema::of(AMOUNT),
            Value::Array(_) => json!({"type": "array"}),
            Value::Object(_) => schema::of(Shape::Each(&AMOUNT)),
            _ => schema::of(Shape::Text),
        };
        (name, schema::described(schema, about))
    })
}
