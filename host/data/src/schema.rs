//! JSON Schemas of maps and of packs' rows, made from the keys that their readers take.

use serde_json::{Map, Value, json};

use crate::keys::{Key, Shape};
use crate::rows::{self, Column, Kind};

/// The schema of a TOML map.
pub fn map() -> Value {
    document("A Hotcast map", &[crate::map::KEYS, rows::KEYS, rows::MAP_KEYS])
}

/// The schema of a TOML file in a pack's `data` folder.
pub fn rows() -> Value {
    document("A Hotcast pack's rows", &[rows::KEYS, crate::pack::KEYS])
}

fn document(title: &str, keys: &[&[Key]]) -> Value {
    let mut schema = table(keys);
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = title.into();
    schema
}

pub(crate) fn of(shape: Shape) -> Value {
    match shape {
        Shape::Number => json!({"type": "number"}),
        Shape::Whole => json!({"type": "integer"}),
        Shape::Text => json!({"type": "string"}),
        Shape::Truth => json!({"type": "boolean"}),
        Shape::Pair => {
            json!({"type": "array", "items": of(Shape::Number), "minItems": 2, "maxItems": 2})
        }
        Shape::Word(words) => json!({"enum": words()}),
        Shape::List(&item) => json!({"type": "array", "items": of(item)}),
        Shape::Either(&one, &other) => json!({"anyOf": [of(one), of(other)]}),
        Shape::Table(keys) => table(keys),
        Shape::Each(&value) => json!({"type": "object", "additionalProperties": of(value)}),
        Shape::Schema(schema) => schema(),
    }
}

pub(crate) fn table(keys: &[&[Key]]) -> Value {
    let property = |key: &Key| (key.name.to_owned(), described(of(key.shape), key.about));
    let properties = Map::from_iter(keys.iter().copied().flatten().map(property));
    json!({"type": "object", "properties": properties, "additionalProperties": false})
}

pub(crate) fn described(mut schema: Value, about: &str) -> Value {
    schema["description"] = about.into();
    schema
}

/// One value, or if there `may_be_several` a list of them.
fn cell(may_be_several: bool) -> Value {
    let one = json!({"type": ["number", "string", "boolean"]});
    if may_be_several { json!({"anyOf": [one, {"type": "array", "items": one}]}) } else { one }
}

/// Other keys are let through: they match in any case, and packs name columns of their own.
pub(crate) fn row(kind: Kind) -> Value {
    let column = |column: Column| {
        let schema = match column.is_per_level() {
            true => described(cell(true), "One value, or a list with one for each level."),
            false => cell(false),
        };
        (column.to_string(), schema)
    };
    let mut properties = Map::from_iter(kind.columns().into_iter().map(column));
    properties
        .insert("base".into(), described(of(Shape::Text), "The row that it starts as a copy of."));
    if kind == Kind::Ability {
        let about = "What it does. A column's name in braces stands for its value.";
        properties.insert("Description".into(), described(of(Shape::NAMES), about));
    }
    json!({"type": "object", "properties": properties, "additionalProperties": cell(true)})
}

/// The gameplay constants by name. Packs add options of their own.
pub(crate) fn settings() -> Value {
    let names =
        crate::compile::BASE.edits.settings.iter().map(|setting| setting.name.value.clone());
    let properties = Map::from_iter(names.map(|name| (name, cell(true))));
    json!({"type": "object", "properties": properties, "additionalProperties": cell(true)})
}
