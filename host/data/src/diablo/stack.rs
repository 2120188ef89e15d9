//! Which row has which id, once the sheets of all folders are laid over each other.

use std::collections::{BTreeSet, HashMap};

use super::Lint;
use super::sheet::{DiabloTable, Row, TsvSheet};
use crate::{Layer, Warning};

/// The winning rows of all four tables.
#[derive(Default)]
pub(super) struct Stack<'a>([Table<'a>; DiabloTable::ALL.len()]);

#[derive(Default)]
struct Table<'a> {
    rows: Vec<Row<'a>>,
    /// By name, in lower case.
    ids: HashMap<String, u32>,
    /// How many of the rows are the game's.
    of_game: usize,
}

impl<'a> Stack<'a> {
    /// The game's rows win over the packs', and come first so that they keep their ids.
    pub(super) fn new(
        bundled: &[&'a TsvSheet],
        game: &[&'a TsvSheet],
        warnings: &mut BTreeSet<Warning>,
    ) -> Self {
        let mut stack = Self::default();
        game.iter().for_each(|sheet| stack.0[sheet.name as usize].lay(sheet, warnings));
        stack.0.iter_mut().for_each(|table| table.of_game = table.rows.len());
        bundled.iter().for_each(|sheet| stack.0[sheet.name as usize].lay(sheet, warnings));
        stack
    }

    /// Whether there is none of a table to link to from a row of this layer.
    pub(super) fn lacks(&self, table: DiabloTable, from: Layer) -> bool {
        let table = &self.0[table as usize];
        if from == Layer::GameData { table.of_game == 0 } else { table.rows.is_empty() }
    }

    /// In the order of their ids.
    pub(super) fn rows(&self, table: DiabloTable) -> &[Row<'a>] {
        &self.0[table as usize].rows
    }

    /// The id that a name links to, in any case.
    pub(super) fn id(&self, table: DiabloTable, name: &str) -> Option<u32> {
        self.0[table as usize].ids.get(&name.to_ascii_lowercase()).copied()
    }
}

impl<'a> Table<'a> {
    /// A row takes the place of an earlier sheet's row of its name. Any other row gets the next id, even
    /// if it has no name or repeats one, so that the ids after it stay as the game has them.
    fn lay(&mut self, sheet: &'a TsvSheet, warnings: &mut BTreeSet<Warning>) {
        let mut seen = HashMap::<String, Row<'_>>::new();
        for row in sheet.rows() {
            let name = row.name().to_ascii_lowercase();
            if let Some(first) = seen.get(&name) {
                let line = first.location().line();
                warnings.insert(row.warning(
                    Lint::RepeatedName,
                    format_args!("the name is repeated; links go to the row on line {line}"),
                ));
            } else if !name.is_empty() {
                seen.insert(name.clone(), row);
                let id = *self.ids.entry(name).or_insert(self.rows.len() as u32);
                if let Some(earlier) = self.rows.get_mut(id as usize) {
                    if id as usize >= self.of_game {
                        *earlier = row;
                    }
                    continue;
                }
            }
            self.rows.push(row);
        }
    }
}
