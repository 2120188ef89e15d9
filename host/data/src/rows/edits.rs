//! The TOML tables of rows and settings, which packs and maps share.

use std::collections::BTreeMap;
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_diagnostic::quote;
use hotcast_model::UnitType;
use smallvec::SmallVec;
use toml::de::DeValue;

use super::{CellEdit, Column, Entry, Field, Kind, NamedField, Setting, Value, unused};
use crate::document::{BACKSLASH_HELP, Node, Table};
use crate::keys::{Key, Shape, key};
use crate::suggest::{choose_from, did_you_mean};
use crate::text::{Located, Location};
use crate::{Error, limits, schema};

/// The top-level keys that [`Edits::read`] takes.
pub(crate) const KEYS: &[Key] = {
    macro_rules! rows {
        ($kind:ident, $about:literal) => {
            key(Kind::$kind.key(), Shape::Each(&Shape::Schema(|| schema::row(Kind::$kind))), $about)
        };
    }
    &[
        rows!(Ability, "Abilities' rows, by alias."),
        rows!(Buff, "Buffs' rows, by id."),
        rows!(Unit, "Unit types' rows, by id."),
        rows!(Destructable, "Destructable types' rows, by id."),
        rows!(Item, "Item types' rows, by id."),
        rows!(Lightning, "Styles of lightning, by id."),
        key("settings", Shape::Schema(schema::settings), "Gameplay constants and packs' options."),
    ]
};

/// Those that only a map has. A pack brings whole rows in a `Missiles.txt` or a `Skills.txt`.
pub(crate) const MAP_KEYS: &[Key] = &[
    key("missile_row", CELLS, "Cells of the rows of `Missiles.txt`, by name and header."),
    key("skill_row", CELLS, "Cells of the rows of `Skills.txt`, by name and header."),
];
const CELLS: Shape = Shape::Each(&Shape::Each(&Shape::Either(&Shape::Number, &Shape::Text)));

/// The rows and settings of one pack or one map.
#[derive(Debug, Default)]
pub(crate) struct Edits {
    pub(crate) rows: BTreeMap<(Kind, Rawcode), Entry>,
    pub(crate) settings: Vec<Setting>,
    pub(crate) missile_cells: Vec<CellEdit>,
    pub(crate) skill_cells: Vec<CellEdit>,
}

impl Edits {
    /// Adds those of one file.
    pub(crate) fn read(&mut self, root: &Table<'_>) -> Result<(), Error> {
        if let Some(settings) = root.optional("settings", Node::caseless_table)? {
            for node in settings.entries() {
                self.settings.push(setting(node)?);
            }
        }
        self.missile_cells.extend(cell_edits(root, "missile_row")?);
        self.skill_cells.extend(cell_edits(root, "skill_row")?);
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

fn cell_edits(root: &Table<'_>, key: &str) -> Result<Vec<CellEdit>, Error> {
    let named = |node: Node<'_>| Located { value: node.key().to_owned(), at: node.key_at() };
    let mut edits = Vec::new();
    for row in root.optional(key, Node::caseless_table)?.iter().flat_map(Table::entries) {
        for cell in row.caseless_table()?.entries() {
            let value = Value::rewritten(cell.at(), &scalar(cell)?);
            edits.push(CellEdit { row: named(row), column: named(cell), value });
        }
    }
    Ok(edits)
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
    if kind == Kind::Ability {
        let is_description = |node: &mut Node<'_>| node.key().eq_ignore_ascii_case("Description");
        entry.description =
            cells.extract_if(.., is_description).last().map(description).transpose()?;
        (entry.fields, entry.named) = ability_cells(cells)?;
    } else {
        entry.fields = fields(kind, cells)?;
    }
    Ok(entry)
}

/// Unlike a cell, it may have several lines.
fn description(node: Node<'_>) -> Result<Arc<[Value]>, Error> {
    let text = |node: Node<'_>| Ok(Value::rewritten(node.at(), node.text()?));
    node.one_or_more()?.into_iter().map(text).collect()
}

/// The cells that some keys of an ability's row state: by their columns' own keys, and by other names.
pub(crate) fn ability_cells<'a>(
    nodes: impl IntoIterator<Item = Node<'a>>,
) -> Result<(Vec<Field>, Vec<NamedField>), Error> {
    let (own, others): (Vec<_>, Vec<_>) =
        nodes.into_iter().partition(|node| Kind::Ability.column(node.key()).is_some());
    let named = others.into_iter().map(|node| NamedField {
        name: Located { value: node.key().to_owned(), at: node.key_at() },
        values: values(node),
    });
    Ok((fields(Kind::Ability, own)?, named.collect()))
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
        fields.push((column, values(node)?));
    }
    Ok(fields)
}

/// One value, or one for each level.
fn values(node: Node<'_>) -> Result<SmallVec<[Value; 1]>, Error> {
    let levels = node.one_or_more()?;
    if levels.len() > limits::LEVELS as usize {
        return Err(node.expected(format_args!("at most {} values", limits::LEVELS)));
    }
    levels.into_iter().map(|node| Ok(Value::rewritten(node.at(), &scalar(node)?))).collect()
}

/// The column that a TOML file names, or `None` for one of the game's that Hotcast does not use.
pub(crate) fn column_named(kind: Kind, name: &Located<&str>) -> Result<Option<Column>, Error> {
    match kind.column(name.value) {
        None if !is_unused(kind, name.value) => Err(unknown_key(kind, name.value, &name.at, &[])),
        column => Ok(column),
    }
}

/// Whether a key is one of the game's that Hotcast does not use.
pub(crate) fn is_unused(kind: Kind, key: &str) -> bool {
    unused::names(kind).any(|unused| unused.eq_ignore_ascii_case(key))
}

/// The error for a key of a row whose code has the `declared` names for its columns.
pub(crate) fn unknown_key(kind: Kind, key: &str, at: &Location, declared: &[&str]) -> Error {
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let per_level = kind.column(stem).filter(|column| column.is_per_level());
    let named = declared.iter().find(|name| name.eq_ignore_ascii_case(stem));
    let help = match per_level.map(|column| column.to_string()).or(named.map(ToString::to_string)) {
        Some(column) => {
            format!("write `{column}`, with a list for its levels: `{column} = [1, 2]`")
        }
        None => {
            let used = kind.columns().into_iter().map(|column| column.to_string());
            let others = unused::names(kind).chain(["base"]).map(String::from);
            let known = used.chain(others).chain(declared.iter().map(ToString::to_string));
            match kind {
                Kind::Ability => did_you_mean(key, known).unwrap_or_else(|| match declared {
                    [] => "check its spelling, and that its ability has it in `COLUMNS` and is in `export_pack!`".into(),
                    _ => format!("its named columns are {}", declared.join(", ")),
                }),
                _ => choose_from(key, known),
            }
        }
    };
    Error::at(at, format!("unknown {kind} key {}", quote(key))).help(help)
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
