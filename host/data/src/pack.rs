//! A pack's data files.

use std::path::Path;

use ability_api::Rawcode;

use crate::diablo::{DiabloTable, TsvSheet};
use crate::document::{self, Node, Table};
use crate::keys::{Key, Shape, key};
use crate::rows::{self, Column, Edits, Field, Kind, NamedField};
use crate::text::{Layer, Located, Text};
use crate::{Error, Source, Warning, schema};

/// The top-level keys that a pack's data has besides its rows.
pub(crate) const KEYS: &[Key] = &[
    key(
        "defaults",
        Shape::Each(&CELLS),
        "By base code: what fills the cells that a row leaves empty.",
    ),
    key("layout", Shape::Table(&[LAYOUT_KEYS]), "How to read the tables of other editions."),
];
const LAYOUT_KEYS: &[Key] = &[key(
    "roc",
    Shape::Each(&Shape::Table(&[REMAP_KEYS])),
    "By base code: changes to Reign of Chaos's rows.",
)];
const REMAP_KEYS: &[Key] = &[
    key("code", Shape::Text, "The base code that later editions give it."),
    key("move", Shape::Each(&Shape::Text), "By column: the column that this edition keeps it in."),
    key("set", CELLS, "Cells that this edition lacks."),
];
const CELLS: Shape = Shape::Schema(|| schema::row(Kind::Ability));

/// The rows, options and table repairs that one pack brings.
#[derive(Debug, Default)]
pub struct PackData {
    pub(crate) edits: Edits,
    /// What fills the cells that a row leaves empty.
    pub(crate) defaults: Vec<Defaults>,
    /// By base code: how to bring a Reign of Chaos row into the later layout.
    pub(crate) roc_remaps: Vec<(Rawcode, Remap)>,
    pub(crate) diablo: Vec<TsvSheet>,
    pub(crate) warnings: Vec<Warning>,
}

/// One `[defaults]` table.
#[derive(Debug)]
pub(crate) struct Defaults {
    pub(crate) code: Rawcode,
    pub(crate) fields: Vec<Field>,
    pub(crate) named: Vec<NamedField>,
}

/// Changes to a row that was read from a table of another layout.
#[derive(Debug)]
pub(crate) struct Remap {
    /// The base code that later editions give it.
    pub(crate) code: Option<Rawcode>,
    pub(crate) moves: Vec<Move>,
    pub(crate) sets: Vec<Field>,
}

/// A column that an older layout keeps elsewhere.
#[derive(Debug)]
pub(crate) struct Move {
    pub(crate) from: Column,
    pub(crate) to: Column,
}

impl PackData {
    /// Parses a pack's data files: TOML, and Diablo II's tables. Any other `.txt` is left out.
    ///
    /// # Errors
    ///
    /// At the first key or value that is wrong, and if two files define the same row.
    pub fn parse(files: &[Source]) -> Result<Self, Error> {
        let mut pack = Self::default();
        for file in files {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(sheet) = DiabloTable::of(&name) {
                let text = Text::decode(file, Layer::Bundled)?;
                pack.diablo.push(TsvSheet::read(sheet, &text, &mut pack.warnings)?);
            } else if Self::concerns(&file.path) {
                document::read(file, Layer::Bundled, |root| pack.read(root))?;
            }
        }
        Ok(pack)
    }

    /// Whether [`parse`](Self::parse) reads a file with this path, rather than leaving it out.
    pub fn concerns(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        DiabloTable::of(&name).is_some() || !name.to_ascii_lowercase().ends_with(".txt")
    }

    /// The ids of the rows that it defines or edits, and of the base codes whose rows it repairs.
    pub fn ids(&self) -> impl Iterator<Item = Rawcode> {
        let rows = self.edits.rows.keys().map(|&(_, id)| id);
        let defaults = self.defaults.iter().map(|defaults| defaults.code);
        rows.chain(defaults).chain(self.roc_remaps.iter().map(|&(code, _)| code))
    }

    /// Whether it has any of Diablo II's tables.
    pub fn has_missile_tables(&self) -> bool {
        !self.diablo.is_empty()
    }

    /// Whether it sets a gameplay constant, or an option that one of `others` sets too.
    pub fn shares_a_setting<'a>(&self, others: impl Iterator<Item = &'a Self>) -> bool {
        let mut theirs =
            others.chain([&*crate::compile::BASE]).flat_map(|pack| &pack.edits.settings);
        theirs.any(|theirs| {
            self.edits
                .settings
                .iter()
                .any(|own| own.name.value.eq_ignore_ascii_case(&theirs.name.value))
        })
    }

    fn read(&mut self, root: &Table<'_>) -> Result<(), Error> {
        root.only(&[rows::KEYS, KEYS], "a pack's data")?;
        self.edits.read(root)?;
        if let Some(defaults) = root.optional("defaults", Node::table)? {
            for node in defaults.entries() {
                let code = node.key_id()?.value;
                let (fields, named) = rows::ability_cells(node.caseless_table()?.entries())?;
                self.defaults.push(Defaults { code, fields, named });
            }
        }
        if let Some(layouts) = root.optional("layout", Node::table)? {
            layouts.only(&[LAYOUT_KEYS], "`layout`")?;
            for layout in layouts.entries() {
                for node in layout.table()?.entries() {
                    self.roc_remaps.push((node.key_id()?.value, Remap::read(&node.table()?)?));
                }
            }
        }
        Ok(())
    }
}

impl Remap {
    fn read(table: &Table<'_>) -> Result<Self, Error> {
        table.only(&[REMAP_KEYS], "a layout's remap")?;
        let moves = table
            .optional("move", |node| node.caseless_table()?.entries().map(Move::read).collect());
        let sets = table.optional("set", ability_fields);
        let code = table.optional("code", Node::id)?.map(|code| code.value);
        Ok(Self { code, moves: moves?.unwrap_or_default(), sets: sets?.unwrap_or_default() })
    }
}

impl Move {
    fn read(node: Node<'_>) -> Result<Self, Error> {
        let column = |name: Located<&str>| {
            let column = rows::column_named(Kind::Ability, &name)?;
            column.filter(|column| column.is_per_level()).ok_or_else(|| {
                Error::at(&name.at, format!("`{}` cannot be moved", name.value))
                    .help("only the columns that have a value for each level can")
            })
        };
        let to = column(Located { value: node.key(), at: node.key_at() })?;
        Ok(Self { to, from: column(node.located(node.text()?))? })
    }
}

fn ability_fields(node: Node<'_>) -> Result<Vec<Field>, Error> {
    rows::fields(Kind::Ability, node.caseless_table()?.entries())
}
