//! Expectations that count a trace's events.

use hotcast_diagnostic::quote;
use hotcast_model::EventKind;
use serde_json::{Value, json};

use super::{CONTROL_KEYS, Expectation, Names, RANGE, Subject, expected, values};
use crate::Error;
use crate::document::{Node, Table};
use crate::keys::{self, Key, Shape, key};
use crate::suggest::choose_from;

pub(super) const KEYS: &[Key] = &[
    key(
        "event",
        Shape::Word(event_names),
        "Counts the events of this kind that have the other fields.",
    ),
    key(
        "count",
        Shape::Either(&Shape::Whole, &RANGE),
        "How many there have been. The default is at least one.",
    ),
];
/// The fields that name a unit.
const UNIT_FIELDS: &[&str] = &["unit", "source", "target", "killer"];

fn event_names() -> Vec<&'static str> {
    EventKind::lines().map(|(name, _)| name).collect()
}

/// Those of every kind of event.
pub(super) fn field_names() -> impl Iterator<Item = &'static str> {
    EventKind::lines().flat_map(|(_, fields)| fields)
}

/// A misspelt name would match no event, and so pass with a count of 0. So each that can be is checked.
pub(super) fn read(
    event: Node<'_>,
    table: &Table<'_>,
    names: &mut Names,
) -> Result<(Subject, Vec<(String, Value)>), Error> {
    let name = event.text()?;
    let Some((_, known)) = EventKind::lines().find(|&(known, _)| known == name) else {
        return Err(event
            .error(format!("unknown event {}", quote(name)))
            .help(choose_from(name, event_names())));
    };
    let keys = [&known[..], &keys::names(&[KEYS, CONTROL_KEYS])].concat();
    table.only_named(&keys, &format!("an expectation of `{name}` events"))?;

    let mut fields = Vec::new();
    for node in table.entries().filter(|node| known.contains(&node.key())) {
        let value = match node.key() {
            key if UNIT_FIELDS.contains(&key) => names.look_up(node)?.0.into(),
            "player" => values::player(node)?.number().into(),
            _ => expected(node)?,
        };
        fields.push((node.key().to_owned(), value));
    }
    let count = table.optional("count", |node| match expected(node)? {
        count if count.is_u64() || Expectation::range(&count).is_some() => Ok(count),
        _ => Err(node.expected("a whole number, or a range such as `{ min = 1, max = 3 }`")),
    })?;
    Ok((Subject::Events { event: name.into(), count: count.unwrap_or(json!({"min": 1})) }, fields))
}
