//! Where rows and their cells were written.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use hotcast_model::LevelColumn;

use super::cells::Cells;
use super::reader::Reader;
use crate::rows::Column;
use crate::text::{Layer, Location, Position};

/// Where a row or a cell was written. It displays as `file:line`, or as `file (id)` for one of the
/// Object Editor's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The file.
    pub path: PathBuf,
    /// What the file belongs to.
    pub layer: Layer,
    position: Position,
}

impl Origin {
    pub(super) fn of(at: &Location) -> Self {
        Self { path: at.file().path().to_owned(), layer: at.layer(), position: at.position() }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.path.display(), self.position)
    }
}

/// Those of one ability.
#[derive(Clone, Debug)]
pub(super) struct Origins {
    pub(super) row: Location,
    /// Each cell that is set, with the first level that it serves, from 0. In the order of those levels.
    cells: Vec<(Column, usize, Option<Location>)>,
}

impl Origins {
    /// Those of the row and of all its cells.
    pub(super) fn places(&self) -> impl Iterator<Item = &Location> {
        self.cells.iter().filter_map(|(.., at)| at.as_ref()).chain([&self.row])
    }

    pub(super) fn of(row: &mut Reader<'_>) -> Self {
        let stated = row.record.cells.iter().chain(row.defaults.into_iter().flat_map(Cells::iter));
        let stated = stated.filter(|(column, _)| column.is_per_level());
        let levels = row.record.levels as usize;
        let changes = stated.flat_map(|(column, values)| {
            (0..values.len().min(levels)).map(move |level| (column, level))
        });
        let cell = |(column, level)| {
            row.level = level;
            let value = row.cell(column).filter(|value| !value.is_unset());
            (column, level, value.map(|value| value.at().clone()))
        };
        let cells = BTreeSet::from_iter(changes).into_iter().map(cell).collect();
        Self { row: row.record.at.clone(), cells }
    }

    /// That of one cell, at a level from 1.
    pub(super) fn cell(&self, level: u32, column: LevelColumn) -> Option<&Location> {
        let column = column_of(column);
        let index = level.saturating_sub(1) as usize;
        self.cells.iter().rfind(|cell| cell.0 == column && cell.1 <= index)?.2.as_ref()
    }
}

/// The column of a file that fills this one of a level.
pub(super) fn column_of(column: LevelColumn) -> Column {
    match column {
        LevelColumn::Targets => Column::Targets,
        LevelColumn::Cast => Column::Cast,
        LevelColumn::Duration => Column::Duration,
        LevelColumn::HeroDuration => Column::HeroDuration,
        LevelColumn::Cooldown => Column::Cooldown,
        LevelColumn::Cost => Column::Cost,
        LevelColumn::Area => Column::Area,
        LevelColumn::Range => Column::Range,
        LevelColumn::Data(index) => Column::Data(index),
        LevelColumn::Units => Column::UnitId,
        LevelColumn::Buffs => Column::BuffId,
        LevelColumn::Effects => Column::EffectId,
    }
}
