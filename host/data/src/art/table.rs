//! An SLK table of art, whose first column names its rows.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use glam::Vec4;

use crate::game::slk::{SlkSheet, unescaped};
use crate::text::Text;
use crate::{Error, Layer, Source, limits};

/// What these tables write in a cell that holds nothing.
const EMPTY: [&str; 4] = ["", "-", "_", "NULL"];
const MOST_CELLS: usize = 500_000;

#[derive(Default)]
pub(super) struct Table {
    path: PathBuf,
    /// By heading in lower case.
    columns: HashMap<String, u32>,
    rows: Vec<BTreeMap<u32, String>>,
    /// Each row by its name, and by that in lower case. Of two with one name, the later wins.
    names: [HashMap<String, usize>; 2],
}

/// One row. A column that the table lacks is empty.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    table: &'a Table,
    cells: &'a BTreeMap<u32, String>,
}

impl Table {
    pub(super) fn read(source: &Source) -> Result<Self, Error> {
        let text = Text::decode(source, Layer::GameData)?;
        let sheet = SlkSheet::parse(&text)?;
        // A row of one cell above the header is a title.
        let mut rows = sheet.rows().skip_while(|row| row.len() == 1);
        if rows.clone().map(<[_]>::len).sum::<usize>() > MOST_CELLS {
            let cause = format!("the table is over the limit of {MOST_CELLS} cells");
            return Err(Error::in_file(&source.path, cause));
        }
        let headings = rows.next().unwrap_or_default().iter();
        let columns = headings.map(|cell| (cell.text.to_lowercase(), cell.column)).collect();
        let mut table = Self { path: source.path.clone(), columns, ..Self::default() };
        for cells in rows {
            let cells = cells.iter().map(|cell| (cell.column, unescaped(cell.text).into_owned()));
            table.rows.push(cells.collect());
            table.name_row(table.rows.len() - 1, 1);
        }
        // Reforged has no `AnimLookups.slk`, and gives each sound its event's name instead.
        if let Some(&column) = table.columns.get("animationeventcode") {
            (0..table.rows.len()).for_each(|row| table.name_row(row, column));
        }
        Ok(table)
    }

    fn name_row(&mut self, row: usize, column: u32) {
        if let Some(name) = self.rows[row].get(&column).filter(|name| !is_empty(name)) {
            self.names[0].insert(name.clone(), row);
            self.names[1].insert(name.to_lowercase(), row);
        }
    }

    /// The row of exactly that name, or else of that name in another case.
    pub(super) fn row(&self, name: &str) -> Option<Row<'_>> {
        let row = self.names[0].get(name).or_else(|| self.names[1].get(&name.to_lowercase()))?;
        Some(Row { table: self, cells: &self.rows[*row] })
    }
}

impl<'a> Row<'a> {
    /// The path of its table.
    pub(super) fn path(self) -> &'a Path {
        &self.table.path
    }

    pub(super) fn text(self, heading: &str) -> Option<&'a str> {
        let cell = self.cells.get(self.table.columns.get(&heading.to_lowercase())?)?;
        Some(cell.as_str()).filter(|text| !is_empty(text))
    }

    /// Anything but a number of a sensible size is as good as empty.
    pub(super) fn number(self, heading: &str) -> Option<f32> {
        self.text(heading)?.parse().ok().filter(|number: &f32| number.abs() <= limits::MAGNITUDE)
    }

    /// The game's tables leave a cell out for 0.
    pub(super) fn amount(self, heading: &str) -> f32 {
        self.number(heading).unwrap_or(0.0)
    }

    /// Four cells from 0 to 255, as shares of 1.
    pub(super) fn color(self, headings: [String; 4]) -> Vec4 {
        Vec4::from(headings.map(|heading| self.amount(&heading).clamp(0.0, 255.0))) / 255.0
    }

    /// The path that a folder's column and a file's make together.
    pub(super) fn file(self, folder: &str, file: &str) -> Option<String> {
        Some(self.in_folder(folder, self.text(file)?))
    }

    /// The path of a file in the folder that a column names, if it names any.
    pub(super) fn in_folder(self, folder: &str, file: &str) -> String {
        match self.text(folder) {
            Some(folder) => format!("{}\\{file}", folder.trim_end_matches(['\\', '/'])),
            None => file.into(),
        }
    }
}

fn is_empty(text: &str) -> bool {
    EMPTY.iter().any(|empty| empty.eq_ignore_ascii_case(text))
}
