//! `[[expect]]`.

use std::collections::BTreeMap;

use ability_api::Millis;
use hotcast_diagnostic::quote;
use hotcast_model::diablo::Diablo;
use hotcast_model::{PlayerReport, UnitReport};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toml::de::DeValue;

use super::names::Names;
use super::values;
use crate::document::{Node, Table};
use crate::text::Located;
use crate::{Error, limits};

/// The keys that say how to check, rather than what.
const CONTROL_KEYS: &[&str] = &["time", "unit", "within", "data"];
/// Lists that a report sorts, so that their order in the map does not matter.
const SORTED_FIELDS: &[&str] = &["statuses", "effects", "lightning", "loops", "ground_items"];
const DEFAULT_WITHIN: f64 = 0.01;

/// What a map says should be true at some time.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// It is checked after every tick before this time.
    pub time: Millis,
    /// Whose fields they are.
    pub subject: Subject,
    /// The names and expected values, in file order; never empty. Lists of names are sorted.
    pub fields: Vec<(String, Value)>,
    /// How far a number may be from the expected one.
    pub within: f64,
    /// The names of the `--data` folders that it is limited to, with `bundled` for runs with none.
    /// Empty if it is for all runs.
    pub data: Vec<String>,
    /// The line of its header, from 1.
    pub line: usize,
}

/// What an expectation is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The unit or destructable of that name, or each member of that block: a [`UnitReport`].
    Unit(String),
    /// The player of that number: a [`PlayerReport`].
    Player(u8),
    /// `missiles`, `units` and `missile_rows`, which are counts, and the sorted names of `effects`,
    /// `lightning`, `loops` and `ground_items`.
    World,
}

/// The fields of [`Subject::World`].
#[derive(Default, Serialize, Deserialize)]
struct WorldReport {
    missiles: u32,
    missile_rows: BTreeMap<String, u32>,
    loops: Vec<String>,
    units: u32,
    effects: Vec<String>,
    lightning: Vec<String>,
    ground_items: Vec<String>,
}

impl Expectation {
    pub(super) fn read(
        table: &Table<'_>,
        duration: Option<Millis>,
        names: &mut Names,
    ) -> Result<Self, Error> {
        let (subject, fields) = match (table.get("unit"), table.get("player")) {
            (Some(unit), _) => {
                let (name, named) = names.look_up(unit)?;
                if named.is_item {
                    return Err(unit
                        .error(format!("{} is an item", quote(&name)))
                        .help("check `ground_items`, or a unit's `items`"));
                }
                (Subject::Unit(name), fields::<UnitReport>(table, "an expectation of a unit")?)
            }
            (None, Some(player)) => (
                Subject::Player(values::player(player)?.number()),
                fields::<PlayerReport>(table, "an expectation of a player")?,
            ),
            (None, None) => {
                (Subject::World, fields::<WorldReport>(table, "an expectation with no `unit`")?)
            }
        };
        let within = table.optional("within", |node| node.number(0.0..=limits::MAGNITUDE))?;
        Ok(Self {
            time: time(table, duration)?,
            subject,
            fields,
            within: within.unwrap_or(DEFAULT_WITHIN),
            data: table.optional("data", folder_names)?.unwrap_or_default(),
            line: table.at().line(),
        })
    }
}

/// The rows in an expectation's `missile_rows`, unless it is only for some data.
pub(super) fn counted_rows(table: &Table<'_>) -> Result<Vec<Located<String>>, Error> {
    match table.get("missile_rows").filter(|_| table.get("data").is_none()) {
        Some(counts) => Ok(counts.table()?.entries().map(values::located_key).collect()),
        None => Ok(Vec::new()),
    }
}

/// A report leaves out a count of 0, so a misspelt row would always have one.
pub(super) fn check_counted(row: &Located<String>, tables: &Diablo) -> Result<(), Error> {
    let spelling = values::known_row(row, "missile", tables.missiles.iter().map(|row| &row.name))?;
    if spelling == row.value {
        return Ok(());
    }
    Err(Error::at(&row.at, format!("no missile is counted as {}", quote(&row.value)))
        .help(format!("spell it as its table does: {}", quote(&spelling))))
}

fn folder_names(node: Node<'_>) -> Result<Vec<String>, Error> {
    match node.raw() {
        DeValue::Array(_) => node.items()?.map(|name| name.text().map(String::from)).collect(),
        _ => Ok(vec![node.text()?.into()]),
    }
}

fn time(table: &Table<'_>, duration: Option<Millis>) -> Result<Millis, Error> {
    let Some(node) = table.get("time") else {
        return duration.ok_or_else(|| {
            Error::at(table.at(), "this expectation has no time")
                .help("give it `time`, or give the map a `duration`")
        });
    };
    match (values::time(node)?, duration) {
        (time, Some(end)) if time > end => Err(node
            .error(format!("this time is after the map ends, at {} s", end.seconds()))
            .help("make it earlier, or lengthen `duration`")),
        (time, _) => Ok(time),
    }
}

/// The fields of a `Report` that the table states. That type decides their names and shapes.
fn fields<Report>(table: &Table<'_>, owner: &str) -> Result<Vec<(String, Value)>, Error>
where
    Report: Default + Serialize + DeserializeOwned,
{
    let Ok(Value::Object(blank)) = serde_json::to_value(Report::default()) else {
        unreachable!("a report is a plain struct");
    };
    let names = Vec::from_iter(blank.keys().map(String::as_str));
    let mut keys = [&names, CONTROL_KEYS].concat();
    if !blank.contains_key("player") {
        keys.push("player");
    }
    table.only(&keys, owner)?;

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
        _ => json(node)?,
    };
    let mut report = blank.clone();
    report[key] = value.clone();
    if serde_json::from_value::<Report>(report.into()).is_err() {
        return Err(node.expected(match &blank[key] {
            Value::Bool(_) => "true or false",
            Value::Number(number) if number.is_f64() => "a number",
            Value::Number(_) => "a whole number",
            Value::Array(items) if !items.is_empty() => "two numbers, `[x, y]`",
            Value::Array(_) => "a list like the one that `run --json` prints",
            Value::Object(_) => "a table of counts, such as `{ firebolt = 2 }`",
            _ => "text in quotes",
        }));
    }
    if let Some(names) = value.as_array_mut().filter(|_| SORTED_FIELDS.contains(&key)) {
        names.sort_by(|a, b| a.as_str().cmp(&b.as_str()));
    }
    Ok(value)
}

fn json(node: Node<'_>) -> Result<Value, Error> {
    Ok(match node.raw() {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Integer(_) => node.integer(i64::MIN..=i64::MAX)?.into(),
        DeValue::Array(_) => node.items()?.map(json).collect::<Result<_, _>>()?,
        DeValue::Table(_) => {
            let entry = |node: Node<'_>| Ok((node.key().to_owned(), json(node)?));
            Value::Object(node.table()?.entries().map(entry).collect::<Result<_, Error>>()?)
        }
        DeValue::Float(_) | DeValue::Datetime(_) => {
            node.number(-limits::MAGNITUDE..=limits::MAGNITUDE)?.into()
        }
    })
}
