//! What the command line lays over a map. Each is a line of TOML, kept after the map's own files, so that saves and
//! recordings hold it as they hold the map.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use hotcast_diagnostic::quote;

use crate::document::{Node, Table};
use crate::rows::{self, Edits};
use crate::suggest::did_you_mean;
use crate::{Error, Source, keys};

/// What messages call such a line. No file on Windows can have this name.
const PATH: &str = "<command line>";
/// The map's own keys that can be set, besides rows, settings and its units' keys.
const PLAIN_KEYS: &[&str] = &["seed", "jitter", "duration", "step_ms", "hour"];
const UNIT_KEY: &str = "unit";

/// One `KEY=VALUE`, such as `ability.AOcl.DataA=170`. It displays in that form.
#[derive(Clone, Debug, PartialEq)]
pub struct Override {
    key: String,
    value: toml::Value,
}

impl Override {
    /// The value is read as TOML if it is that, and is otherwise text.
    pub fn new(key: &str, value: &str) -> Self {
        let parsed = value.trim().parse().ok().filter(|it: &toml::Value| !it.is_datetime());
        Self { key: key.trim().into(), value: parsed.unwrap_or_else(|| value.trim().into()) }
    }

    /// One for each of `A,B,C`. A comma in brackets or quotes does not separate.
    pub fn each(key: &str, values: &str) -> Vec<Self> {
        match format!("[{values}]").parse() {
            Ok(toml::Value::Array(values)) => {
                values.into_iter().map(|value| Self { key: key.trim().into(), value }).collect()
            }
            _ => values.split(',').map(|value| Self::new(key, value)).collect(),
        }
    }

    /// What it sets.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// What it sets that to.
    pub fn value(&self) -> serde_json::Value {
        serde_json::to_value(&self.value).unwrap_or_default()
    }

    /// Whether it sets a row or a setting, which a fight that has begun can take.
    pub fn is_of_data(&self) -> bool {
        self.key
            .split('.')
            .next()
            .is_some_and(|first| keys::names(&[rows::KEYS, rows::MAP_KEYS]).contains(&first))
    }

    /// The line to put after a map's files.
    pub fn source(&self) -> Source {
        let is_bare = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        let part = |part: &str| match !part.is_empty() && part.chars().all(is_bare) {
            true => part.to_owned(),
            // A key cannot be written over several lines, as a value can.
            false => serde_json::Value::from(part).to_string(),
        };
        let key = Vec::from_iter(self.key.split('.').map(part)).join(".");
        Source::new(PATH, format!("{key} = {}", self.value))
    }

    /// Whether this is the path of such a line.
    pub fn is_at(path: &Path) -> bool {
        path == Path::new(PATH)
    }
}

impl FromStr for Override {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('=').filter(|(key, _)| !key.trim().is_empty());
        let (key, value) = parts.ok_or("expected KEY=VALUE, such as ability.AOcl.DataA=170")?;
        Ok(Self::new(key, value))
    }
}

impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.key, self.value)
    }
}

/// The parsed lines, sorted by what they are for.
#[derive(Default)]
pub(super) struct Overlay<'a> {
    /// In order, so that a later one wins.
    pub(super) edits: Vec<Edits>,
    pub(super) plain: Vec<Node<'a>>,
    /// Each has a unit's name for its key, and some of that unit's keys for its value.
    units: Vec<Node<'a>>,
}

impl<'a> Overlay<'a> {
    pub(super) fn read(lines: &[Table<'a>]) -> Result<Self, Error> {
        let known = [&keys::names(&[rows::KEYS, rows::MAP_KEYS]), PLAIN_KEYS, &[UNIT_KEY]].concat();
        let mut overlay = Self::default();
        for line in lines {
            line.only_named(&known, "what can be set")?;
            let mut edits = Edits::default();
            edits.read(line)?;
            overlay.edits.push(edits);
            overlay.plain.extend(line.entries().filter(|node| PLAIN_KEYS.contains(&node.key())));
            overlay
                .units
                .extend(line.optional(UNIT_KEY, Node::table)?.iter().flat_map(Table::entries));
        }
        Ok(overlay)
    }

    /// Lays the keys that are for units over those units' tables.
    pub(super) fn lay_over_units(&self, units: &mut [Table<'a>]) -> Result<(), Error> {
        let name_of = |unit: &Table<'a>| unit.get("name")?.raw().as_str();
        for node in &self.units {
            let Some(index) = units.iter().position(|unit| name_of(unit) == Some(node.key()))
            else {
                let near = did_you_mean(node.key(), units.iter().filter_map(name_of));
                return Err(Error::at(
                    &node.key_at(),
                    format!("no `[[unit]]` is named {}", quote(node.key())),
                )
                .help(
                    near.as_deref().unwrap_or("write `unit.NAME.KEY`, such as `unit.seer.level`"),
                ));
            };
            node.table()?.entries().for_each(|entry| units[index].lay_over(entry));
        }
        Ok(())
    }
}
