//! An SLK sheet as rows: its header is resolved to columns once, and only those are kept.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_diagnostic::quote;

use super::TableName;
use super::slk::{Cell, SlkSheet, unescaped};
use crate::rows::{Column, Entry, Kind, Value};
use crate::text::Text;
use crate::warning::Damage;
use crate::{Error, Warning, limits};

/// The rows of one SLK file.
#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) name: TableName,
    /// Whether it has the Reign of Chaos ability layout.
    pub(crate) is_roc: bool,
    pub(crate) entries: Vec<Entry>,
}

impl Table {
    pub(super) fn read(
        name: TableName,
        file: &Arc<Text>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let mut sheet = SlkSheet::parse(file)?;
        warnings.append(&mut sheet.warnings);
        // A spreadsheet may have a title above its header, and a word of that may be a column's name.
        let names_columns =
            |row: &[Cell<'_>]| row.iter().any(|cell| Heading::of(name.kind(), cell.text).is_some());
        let names_all = |row: &[Cell<'_>]| id_column(name, row).is_some() && names_columns(row);
        let has_id_heading = sheet.rows().any(names_all);
        let is_header =
            |row: &[Cell<'_>]| if has_id_heading { names_all(row) } else { names_columns(row) };
        let mut rows = sheet.rows().skip_while(|row| !is_header(row));
        let Some(header) = rows.next() else {
            return Err(Error::at(&file.at(0..0), "no row names any of this table's columns")
                .help(format!("it needs a header row that begins `{}`", name.id_columns()[0])));
        };
        let header = Header::read(name, file, header, warnings)?;
        if rows.clone().count().saturating_mul(header.width()) > limits::TABLE_CELLS {
            let cause = format!("the table is over the limit of {} cells", limits::TABLE_CELLS);
            return Err(Error::in_file(file.path(), cause).help("split it between two folders"));
        }

        let mut entries: Vec<Entry> = Vec::new();
        let mut positions = HashMap::new();
        for cells in rows {
            let Some(entry) = (Row { file, header: &header, cells }).entry(warnings)? else {
                continue;
            };
            if entries.len() == limits::ROWS {
                return Err(entry.at.too_many("rows", limits::ROWS));
            }
            if let Some(earlier) = positions.insert(entry.id, entries.len()) {
                let (id, line) = (entry.id, entries[earlier].at.line());
                let cause = format!("`{id}` also has a row at line {line}; this one wins");
                warnings.push(Warning::at(&entry.at, cause));
            }
            entries.push(entry);
        }
        Ok(Self { name, is_roc: header.is_roc, entries })
    }
}

/// The column that a row heads as that of the ids.
fn id_column(name: TableName, row: &[Cell<'_>]) -> Option<u32> {
    let is_id = |text| name.id_columns().iter().any(|id| id.eq_ignore_ascii_case(text));
    row.iter().find(|cell| is_id(cell.text)).map(|cell| cell.column)
}

/// What one cell of the header row names.
struct Heading {
    column: Column,
    /// From 1. A column with no level digit serves every level, so it is the first and the last.
    level: usize,
    is_roc: bool,
}

impl Heading {
    fn of(kind: Kind, name: &str) -> Option<Self> {
        let name = &name.replace(char::is_whitespace, "");
        if let Some(column) = kind.column(name) {
            return Some(Self { column, level: 1, is_roc: false });
        }
        let (stem, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        // Reign of Chaos writes `Data23` for the third cell of level 2.
        if let [level @ b'1'..=b'9', cell @ b'1'..=b'9'] = *digits.as_bytes()
            && stem.eq_ignore_ascii_case("data")
            && kind == Kind::Ability
        {
            let (column, level) = (Column::Data(cell - b'1'), usize::from(level - b'0'));
            return Some(Self { column, level, is_roc: true });
        }
        let column = kind.column(stem).filter(|column| column.is_per_level())?;
        let level = digits.parse().ok().filter(|level| (1..=limits::LEVELS).contains(level))?;
        Some(Self { column, level: level as usize, is_roc: false })
    }
}

/// Where a sheet keeps each column.
struct Header {
    id: u32,
    code: Option<u32>,
    levels: Option<u32>,
    /// The sheet's column for each level of each of the others.
    columns: BTreeMap<Column, Vec<Option<u32>>>,
    is_roc: bool,
}

impl Header {
    fn read(
        name: TableName,
        file: &Arc<Text>,
        cells: &[Cell<'_>],
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        let mut columns = BTreeMap::<_, Vec<_>>::new();
        let mut is_roc = false;
        for cell in cells {
            let Some(heading) = Heading::of(name.kind(), cell.text) else { continue };
            is_roc |= heading.is_roc;
            let levels = columns.entry(heading.column).or_default();
            levels.resize(levels.len().max(heading.level), None);
            if levels[heading.level - 1].replace(cell.column).is_some_and(|x| x != cell.column) {
                let cause = format!("two columns are headed {}", quote(cell.text));
                Damage { at: file.locate(cell.text), cause, help: "keep one of the two" }
                    .refuse_outside_maps("the later wins", warnings)?;
            }
        }
        // A profile's `Name` replaces this one, but scripts go on calling the type by it.
        if let (TableName::UnitUi, Some(places)) = (name, columns.get(&Column::Name).cloned()) {
            columns.insert(Column::ScriptName, places);
        }
        // The game takes the first column for the ids, whatever it is called.
        let id = match id_column(name, cells) {
            Some(id) => id,
            None if columns.values().flatten().all(|&column| column != Some(1)) => 1,
            None => {
                let cause = format!("no column is headed `{}`", name.id_columns()[0]);
                return Err(Error::at(&file.locate(cells[0].text), cause)
                    .help("give the column of ids that header"));
            }
        };
        let mut take = |column| columns.remove(&column).and_then(|levels| levels[0]);
        let (code, levels) = (take(Column::Code), take(Column::Levels));
        Ok(Self { id, code, levels, columns, is_roc })
    }

    fn width(&self) -> usize {
        1 + self.columns.values().map(Vec::len).sum::<usize>()
    }
}

/// One row below the header.
struct Row<'a> {
    file: &'a Arc<Text>,
    header: &'a Header,
    cells: &'a [Cell<'a>],
}

impl<'a> Row<'a> {
    /// Its entry, unless it has no id.
    fn entry(&self, warnings: &mut Vec<Warning>) -> Result<Option<Entry>, Error> {
        let Some(id_text) = self.text(Some(self.header.id)) else {
            let mut columns = self.header.columns.values().flatten();
            if let Some(text) = columns.find_map(|&column| self.text(column)) {
                warnings.push(Warning::at(&self.file.locate(text), "this row has no id; skipped"));
            }
            return Ok(None);
        };
        let at = self.file.locate(id_text);
        let Some(id) = Rawcode::new(id_text) else {
            let cause =
                format!("{} is not a four-character id; its row is skipped", quote(id_text));
            warnings.push(Warning::at(&at, cause));
            return Ok(None);
        };

        let levels = self.levels(warnings)?;
        let value = |&column: &Option<u32>| match self.text(column) {
            Some(text) => match unescaped(text) {
                Cow::Borrowed(_) => Value::verbatim(self.file.locate(text)),
                Cow::Owned(plain) => Value::rewritten(self.file.locate(text), &plain),
            },
            None => Value::rewritten(at.clone(), ""),
        };
        let columns = self.header.columns.iter();
        let fields =
            columns.map(|(&column, places)| (column, places.iter().map(value).collect())).collect();
        Ok(Some(Entry {
            code: self.code(warnings)?,
            levels,
            fields,
            has_spare_levels: true,
            ..Entry::new(id, at)
        }))
    }

    fn code(&self, warnings: &mut Vec<Warning>) -> Result<Option<Rawcode>, Error> {
        let Some(text) = self.text(self.header.code) else { return Ok(None) };
        let code = Rawcode::new(text);
        if code.is_none() {
            self.expected("code", "a four-character id", text)
                .refuse_outside_maps("read as the row's id", warnings)?;
        }
        Ok(code)
    }

    /// Its number of levels, if the table has that column. Stock rows with 0 have one.
    fn levels(&self, warnings: &mut Vec<Warning>) -> Result<Option<u32>, Error> {
        let Some(text) = self.text(self.header.levels) else {
            return Ok(self.header.levels.map(|_| 1));
        };
        let is_count = |n: &f32| n.fract() == 0.0 && (0.0..=limits::LEVELS as f32).contains(n);
        if let Some(levels) = text.parse().ok().filter(is_count) {
            return Ok(Some((levels as u32).max(1)));
        }
        let levels = (Value::leading_number(text) as u32).clamp(1, limits::LEVELS);
        self.expected("levels", &format!("a whole number up to {}", limits::LEVELS), text)
            .refuse_outside_maps(&format!("read as {levels}"), warnings)?;
        Ok(Some(levels))
    }

    /// What it holds in a column of the sheet, unless that is nothing.
    fn text(&self, column: Option<u32>) -> Option<&'a str> {
        let column = column?;
        let cell = self.cells[..self.cells.partition_point(|cell| cell.column <= column)].last()?;
        (cell.column == column && !Value::means_nothing(cell.text)).then_some(cell.text)
    }

    fn expected(&self, column: &str, what: &str, text: &str) -> Damage {
        let cause = format!("`{column}` must be {what}, not {}", quote(text));
        Damage { at: self.file.locate(text), cause, help: "correct the cell" }
    }
}
