//! The TOML tables of rows and settings, which packs and maps share.

use std::collections::BTreeMap;

use ability_api::Rawcode;
use hotcast_diagnostic::quote;
use hotcast_model::UnitType;
use toml::de::DeValue;

use super::{Column, Entry, Field, Kind, Setting, Value, unused};
use crate::document::{BACKSLASH_HELP, Node, Table};
use crate::suggest::choose_from;
use crate::text::Located;
use crate::{Error, limits};

/// The rows and settings of one pack or one map.
#[derive(Debug, Default)]
pub(crate) struct Edits {
    pub(crate) rows: BTreeMap<(Kind, Rawcode), Entry>,
    pub(crate) settings: Vec<Setting>,
}

impl Edits {
    /// The top-level keys that [`read`](Self::read) takes.
    pub(crate) fn keys() -> Vec<&'static str> {
        Kind::ALL.map(Kind::key).into_iter().chain(["settings"]).collect()
    }

    /// Adds those of one file.
    pub(crate) fn read(&mut self, root: &Table<'_>) -> Result<(), Error> {
        if let Some(settings) = root.optional("settings", Node::caseless_table)? {
            for node in settings.entries() {
                self.settings.push(setting(node)?);
            }
        }
        for kind in Kind::ALL {
            let Some(rows) = root.optional(kind.key(), Node::table)? else { continue };
            for node in rows.entries() {
                let entry = entry(kind, node)?;
                if let Some(first) = self.rows.insert((kind, entry.id), entry) {
                    let cause =
                        format!("{kind} `{}` is already defined at {}", node.key(), first.at);
                    return Err(Error::at(&node.key_at(), cause).help("keep one of the two"));
                }
            }
        }
        Ok(())
    }
}

fn setting(node: Node<'_>) -> Result<Setting, Error> {
    let items = node.one_or_more()?.into_iter().map(scalar).collect::<Result<Vec<_>, _>>()?;
    Ok(Setting {
        name: Located { value: node.key().to_owned(), at: node.key_at() },
        value: Value::rewritten(node.at(), &items.join(",")),
    })
}

fn entry(kind: Kind, node: Node<'_>) -> Result<Entry, Error> {
    let id = match kind {
        Kind::Unit => node.key_id::<UnitType>()?.value.0,
        _ => node.key_id()?.value,
    };
    let mut entry = Entry::new(id, node.key_at());
    let mut cells = Vec::new();
    for node in node.caseless_table()?.entries() {
        match kind.column(node.key()) {
            Some(Column::Code) => entry.code = Some(node.id()?.value),
            Some(Column::Levels) => entry.levels = Some(node.integer(1..=limits::LEVELS)?),
            None if node.key().eq_ignore_ascii_case("base") => {
                entry.base = Some(node.located(node.id::<UnitType>()?.value.0));
            }
            _ => cells.push(node),
        }
    }
    entry.fields = fields(kind, cells)?;
    Ok(entry)
}

/// The cells that some keys of a row state.
pub(crate) fn fields<'a>(
    kind: Kind,
    nodes: impl IntoIterator<Item = Node<'a>>,
) -> Result<Vec<Field>, Error> {
    let mut fields: Vec<Field> = Vec::new();
    for node in nodes {
        let name = Located { value: node.key(), at: node.key_at() };
        let Some(column) = column_named(kind, &name)? else { continue };
        if matches!(column, Column::Code | Column::Levels) {
            return Err(Error::at(&name.at, format!("`{column}` can be set only in a row")));
        }
        if node.is_list() && !column.is_per_level() {
            return Err(node
                .error(format!("`{column}` does not have a value for each level"))
                .help("give one value; a list is text with commas, such as \"a,b\""));
        }
        let levels = node.one_or_more()?;
        if levels.len() > limits::LEVELS as usize {
            return Err(node.expected(format_args!("at most {} values", limits::LEVELS)));
        }
        let value = |node: Node<'_>| Ok(Value::rewritten(node.at(), &scalar(node)?));
        fields.push((column, levels.into_iter().map(value).collect::<Result<_, Error>>()?));
    }
    Ok(fields)
}

/// The column that a TOML file names, or `None` for one of the game's that Hotcast does not use.
pub(crate) fn column_named(kind: Kind, name: &Located<&str>) -> Result<Option<Column>, Error> {
    let Located { value: name, at } = name;
    let column = kind.column(name);
    if column.is_some() || unused::names(kind).any(|unused| unused.eq_ignore_ascii_case(name)) {
        return Ok(column);
    }
    let stem = kind.column(name.trim_end_matches(|c: char| c.is_ascii_digit()));
    let help = match stem.filter(|column| column.is_per_level()) {
        Some(column) => {
            format!("write `{column}`, with a list for its levels: `{column} = [1, 2]`")
        }
        None => {
            let used = kind.columns().into_iter().map(|column| column.to_string());
            let others = unused::names(kind).chain(["base"]).map(String::from);
            choose_from(name, used.chain(others))
        }
    };
    Err(Error::at(at, format!("unknown {kind} key {}", quote(name))).help(help))
}

/// A single value as the game's tables would spell it.
fn scalar(node: Node<'_>) -> Result<String, Error> {
    match node.raw() {
        // As in "Spells\new.mdl", which TOML reads with a line break.
        DeValue::String(text)
            if text.contains(char::is_control) && node.at().text().contains('\\') =>
        {
            let cause = format!("{} holds a control character", quote(node.key()));
            Err(node.error(cause).help(BACKSLASH_HELP))
        }
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Boolean(truth) => Ok(u8::from(*truth).to_string()),
        DeValue::Integer(_) | DeValue::Float(_) => {
            Ok(node.number(-limits::MAGNITUDE..=limits::MAGNITUDE)?.to_string())
        }
        _ => Err(node.expected("a number, text in quotes, true or false")),
    }
}
