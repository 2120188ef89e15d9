//! `[[expect]]`.

mod events;
mod reports;

use ability_api::{Millis, Rawcode};
use hotcast_diagnostic::quote;
use hotcast_model::{PlayerReport, Tables, UnitReport};
use serde_json::{Map, Value, json};
use toml::de::DeValue;

use super::names::Names;
use super::values;
use crate::document::{Node, Table};
use crate::keys::{Key, Shape, key};
use crate::text::Located;
use crate::{Error, limits, schema};
use reports::WorldReport;

/// The keys that say how to check, rather than what.
const CONTROL_KEYS: &[Key] = &[
    key("time", Shape::Number, "It checks the state after every tick before this many seconds."),
    key(
        "within",
        Shape::Number,
        "How far a number may be from the expected one. The default is 0.01.",
    ),
    key(
        "data",
        Shape::NAMES,
        "Limits it to runs with a `--data` folder of such a name, or `bundled`.",
    ),
];
const SUBJECT_KEYS: &[Key] = &[
    key("unit", Shape::Text, "The unit or block that it is about."),
    key("player", values::PLAYER, "The player that it is about, or a unit's owner."),
];
const RANGE_KEYS: &[Key] = &[
    key("min", Shape::Number, "The least that it may be."),
    key("max", Shape::Number, "The most that it may be."),
];
const RANGE: Shape = Shape::Table(&[RANGE_KEYS]);
const DEFAULT_WITHIN: f64 = 0.01;

/// What a map says should be true at some time.
#[derive(Clone, Debug, PartialEq)]
pub struct Expectation {
    /// It is checked after every tick before this time.
    pub time: Millis,
    /// Whose fields they are.
    pub subject: Subject,
    /// The names and expected values, in file order. Lists of names are sorted, and any number may be a table with
    /// `min`, `max` or both.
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
    /// The events so far that have the fields.
    Events {
        /// Their name in a trace.
        event: String,
        /// How many there are to be: a number or a range.
        count: Value,
    },
}

impl Expectation {
    pub(super) fn read(
        table: &Table<'_>,
        duration: Option<Millis>,
        names: &mut Names,
    ) -> Result<Self, Error> {
        let (subject, fields) = match (table.get("event"), table.get("unit"), table.get("player")) {
            (Some(event), ..) => events::read(event, table, names)?,
            (None, Some(unit), _) => {
                let (name, named) = names.look_up(unit)?;
                if named.is_item {
                    return Err(unit
                        .error(format!("{} is an item", quote(&name)))
                        .help("check `ground_items`, or a unit's `items`"));
                }
                (
                    Subject::Unit(name),
                    reports::fields::<UnitReport>(table, "an expectation of a unit")?,
                )
            }
            (None, None, Some(player)) => (
                Subject::Player(values::player(player)?.number()),
                reports::fields::<PlayerReport>(table, "an expectation of a player")?,
            ),
            (None, None, None) => (
                Subject::World,
                reports::fields::<WorldReport>(table, "an expectation with no `unit`")?,
            ),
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

    /// The least and the most that an expected value allows, if it is a range.
    pub fn range(expected: &Value) -> Option<[f64; 2]> {
        let table =
            expected.as_object().filter(|table| is_range(table.keys().map(String::as_str)))?;
        let bound = |key, none| table.get(key).map_or(Some(none), Value::as_f64);
        Some([bound("min", f64::NEG_INFINITY)?, bound("max", f64::INFINITY)?])
    }
}

/// That of one `[[expect]]` table, whatever its subject.
pub(super) fn schema() -> Value {
    let mut schema = schema::table(&[CONTROL_KEYS, SUBJECT_KEYS, events::KEYS]);
    let of_events = events::field_names().map(|name| (name.to_owned(), json!({})));
    let mut properties = Map::from_iter(of_events);
    properties.extend(reports::schemas::<WorldReport>("Of the world, with no `unit`."));
    properties.extend(reports::schemas::<PlayerReport>("Of the `player`."));
    properties.extend(reports::schemas::<UnitReport>("Of the `unit`."));
    properties.extend(schema["properties"].as_object().cloned().unwrap_or_default());
    schema["properties"] = properties.into();
    schema
}

/// A key of a table of counts. A report leaves out a count of 0, so a misspelt key would always have one.
#[derive(Clone, Debug)]
pub(super) enum Mention {
    Missile(Located<String>),
    /// An ability's id, a cooldown group or a skill's name.
    Cooldown(Located<String>),
    Buff(Located<Rawcode>),
}

/// Those in an expectation, unless it is only for some data.
pub(super) fn mentions(table: &Table<'_>) -> Result<Vec<Mention>, Error> {
    let mut mentions = Vec::new();
    for counts in table.entries().filter(|_| table.get("data").is_none()) {
        let mention: fn(Node<'_>) -> Result<Mention, Error> = match counts.key() {
            "missile_rows" => |node| Ok(Mention::Missile(values::located_key(node))),
            "cooldowns" => |node| Ok(Mention::Cooldown(values::located_key(node))),
            "stacks" => |node| node.key_id().map(Mention::Buff),
            _ => continue,
        };
        for node in counts.table()?.entries() {
            mentions.push(mention(node)?);
        }
    }
    Ok(mentions)
}

impl Mention {
    pub(super) fn check(&self, tables: &Tables) -> Result<(), Error> {
        match self {
            Self::Cooldown(key) => {
                let id = Rawcode::new(&key.value);
                let is_known = id.is_some_and(|id| {
                    tables.abilities.get(id).is_some()
                        || tables.items.rows().iter().any(|row| row.cooldown_group == Some(id))
                });
                match id {
                    _ if is_known => Ok(()),
                    Some(value) if tables.diablo.skill_named(&key.value).is_none() => {
                        values::known_ability(&Located { value, at: key.at.clone() }, tables)
                            .map(drop)
                    }
                    _ => spelt_exactly(
                        key,
                        "ability or skill",
                        tables.diablo.skills.iter().map(|row| &row.name),
                    ),
                }
            }
            Self::Buff(id) => values::known_id("buff", id, &tables.buffs).map(drop),
            Self::Missile(row) => {
                spelt_exactly(row, "missile", tables.diablo.missiles.iter().map(|row| &row.name))
            }
        }
    }
}

fn spelt_exactly<'a>(
    name: &Located<String>,
    noun: &str,
    rows: impl Iterator<Item = &'a String> + Clone,
) -> Result<(), Error> {
    match values::known_row(name, noun, rows)? {
        spelling if spelling == name.value => Ok(()),
        spelling => {
            Err(Error::at(&name.at, format!("no {noun} is counted as {}", quote(&name.value)))
                .help(format!("spell it as its table does: {}", quote(&spelling))))
        }
    }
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

/// Whether a table with these keys is a range.
fn is_range<'a>(mut keys: impl Iterator<Item = &'a str>) -> bool {
    keys.any(|key| RANGE_KEYS.iter().any(|bound| bound.name == key))
}

fn range(table: &Table<'_>) -> Result<Value, Error> {
    table.only(&[RANGE_KEYS], "a range")?;
    let bound = |node: Node<'_>| node.number(-limits::MAGNITUDE..=limits::MAGNITUDE);
    if let (Some(min), Some(max)) = (table.optional("min", bound)?, table.optional("max", bound)?)
        && min > max
    {
        return Err(Error::at(table.at(), "nothing is in this range").help("swap `min` and `max`"));
    }
    object(table)
}

fn object(table: &Table<'_>) -> Result<Value, Error> {
    let entry = |node: Node<'_>| Ok((node.key().to_owned(), expected(node)?));
    Ok(Value::Object(table.entries().map(entry).collect::<Result<_, Error>>()?))
}

/// An expected value.
fn expected(node: Node<'_>) -> Result<Value, Error> {
    Ok(match node.raw() {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Boolean(truth) => (*truth).into(),
        DeValue::Integer(_) => node.integer(i64::MIN..=i64::MAX)?.into(),
        DeValue::Array(_) => node.items()?.map(expected).collect::<Result<_, _>>()?,
        DeValue::Table(_) => match node.table()? {
            table if is_range(table.entries().map(Node::key)) => range(&table)?,
            table => object(&table)?,
        },
        DeValue::Float(_) | DeValue::Datetime(_) => {
            node.number(-limits::MAGNITUDE..=limits::MAGNITUDE)?.into()
        }
    })
}
