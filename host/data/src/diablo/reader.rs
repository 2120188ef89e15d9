//! One row's cells as typed values. A cell that cannot be used is reported and stood in for.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::ops::RangeInclusive;

use hotcast_diagnostic::quote;
use hotcast_model::diablo::{
    Calc, Function, Light, MissileId, Op, OverlayId, SkillId, StatId, StateId,
};

use super::Lint;
use super::calc::{self, Owner, Scope};
use super::edits::{self, Placed};
use super::sheet::{DiabloTable, Row, is_comment};
use super::stack::Stack;
use crate::Warning;

/// What reading gathers across all rows.
pub(super) struct Notes<'w> {
    warnings: &'w mut BTreeSet<Warning>,
    /// By name, in lower case.
    stats: HashMap<String, StatId>,
    /// The tables that have been reported as absent.
    absent: BTreeSet<DiabloTable>,
    /// Each calc that may refer to others, and what to say if they lead round in a circle.
    referring_calcs: Vec<(Calc, Warning)>,
}

impl<'w> Notes<'w> {
    pub(super) fn new(warnings: &'w mut BTreeSet<Warning>) -> Self {
        Self { warnings, stats: HashMap::new(), absent: BTreeSet::new(), referring_calcs: vec![] }
    }

    /// In the order of their ids.
    pub(super) fn stat_names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.stats.keys().cloned());
        names.sort_by_key(|name| self.stats[name]);
        names
    }

    pub(super) fn into_referring_calcs(self) -> Vec<(Calc, Warning)> {
        self.referring_calcs
    }
}

/// Reads one row. A column that the sheet lacks is blank.
pub(super) struct Reader<'a, 'w> {
    id: u32,
    row: Row<'a>,
    cells: Vec<&'a str>,
    edits: Vec<&'a Placed<'a>>,
    stack: &'a Stack<'a>,
    notes: &'a mut Notes<'w>,
}

impl<'a, 'w> Reader<'a, 'w> {
    pub(super) fn new(
        id: u32,
        row: Row<'a>,
        edits: Vec<&'a Placed<'a>>,
        stack: &'a Stack<'a>,
        notes: &'a mut Notes<'w>,
    ) -> Self {
        Self { id, row, cells: row.cells().collect(), edits, stack, notes }
    }

    pub(super) fn name(&self) -> String {
        self.row.name().to_owned()
    }

    /// What a cell holds, unless that is nothing or a comment.
    pub(super) fn cell(&self, column: &str) -> Option<&'a str> {
        let own = || self.cells.get(self.row.sheet.column(column)?).copied();
        let cell = edits::cell(&self.edits, column).or_else(own)?;
        (!cell.is_empty() && !is_comment(cell)).then_some(cell)
    }

    pub(super) fn text(&self, column: &str) -> Option<String> {
        self.cell(column).map(str::to_owned)
    }

    pub(super) fn number(&mut self, column: &str) -> i32 {
        let Some(cell) = self.cell(column) else { return 0 };
        without_decimals(cell).parse().unwrap_or_else(|_| {
            let cell = quote(cell);
            self.warn(column, format_args!("is {cell}, not a 32-bit whole number; it counts as 0"));
            0
        })
    }

    /// A number, or the nearest end of `range` if it is outside.
    pub(super) fn within(&mut self, column: &str, range: RangeInclusive<u8>) -> u8 {
        let (number, (low, high)) = (self.number(column), range.into_inner());
        let nearest = number.clamp(low.into(), high.into());
        if nearest != number {
            let cause = format!("is {number}, outside {low} to {high}; it counts as {nearest}");
            self.warn(column, cause);
        }
        nearest as u8
    }

    /// The one of `choices` whose position the cell gives.
    pub(super) fn choice<T: Copy>(&mut self, column: &str, choices: &[T]) -> T {
        choices[usize::from(self.within(column, 0..=choices.len() as u8 - 1))]
    }

    pub(super) fn flag(&mut self, column: &str) -> bool {
        self.number(column) != 0
    }

    pub(super) fn bits(&mut self, column: &str) -> u32 {
        self.number(column).cast_unsigned()
    }

    /// The columns `stem1`, `stem2` and so on.
    pub(super) fn numbered<T, const N: usize>(
        &mut self,
        stem: &str,
        read: impl Fn(&mut Self, &str) -> T,
    ) -> [T; N] {
        std::array::from_fn(|index| read(self, &format!("{stem}{}", index + 1)))
    }

    pub(super) fn light(&mut self, radius: &str) -> Light {
        let color = ["Red", "Green", "Blue"].map(|column| self.within(column, 0..=u8::MAX));
        Light { radius: self.number(radius), color }
    }

    pub(super) fn missile(&mut self, column: &str) -> Option<MissileId> {
        self.link(column, DiabloTable::Missiles, self.cell(column)?).map(MissileId)
    }

    pub(super) fn skill(&mut self, column: &str) -> Option<SkillId> {
        self.link(column, DiabloTable::Skills, self.cell(column)?).map(SkillId)
    }

    pub(super) fn state(&mut self, column: &str) -> Option<StateId> {
        self.link(column, DiabloTable::States, self.cell(column)?).map(StateId)
    }

    pub(super) fn overlay(&mut self, column: &str) -> Option<OverlayId> {
        self.link(column, DiabloTable::Overlay, self.cell(column)?).map(OverlayId)
    }

    pub(super) fn stat(&mut self, column: &str) -> Option<StatId> {
        self.cell(column).map(|name| self.stat_named(name))
    }

    pub(super) fn calc(&mut self, column: &str) -> Calc {
        let Some(cell) = self.cell(column) else { return Calc::default() };
        let owner = match self.row.sheet.name {
            DiabloTable::Missiles => Owner::Missile(MissileId(self.id)),
            _ => Owner::Skill(SkillId(self.id)),
        };
        let parsed =
            calc::parse(without_decimals(cell), owner, &mut CalcCell { reader: self, column });
        let calc = parsed.unwrap_or_else(|cause| {
            self.warn(column, format_args!("is a bad calc: {cause}; it counts as 0"));
            Calc::default()
        });
        if calc.ops().iter().any(|op| {
            matches!(op, Op::Missile(..) | Op::Skill(..) | Op::Learned(..) | Op::AtLevel(..))
        }) {
            let cause = "refers to calcs in a circle, or to too many; it counts as 0";
            let complaint = self.row.warning(Lint::BadCell, format_args!("`{column}` {cause}"));
            self.notes.referring_calcs.push((calc.clone(), complaint));
        }
        calc
    }

    pub(super) fn warn(&mut self, column: &str, cause: impl Display) {
        self.report(Lint::BadCell, column, cause);
    }

    fn report(&mut self, lint: Lint, column: &str, cause: impl Display) {
        self.notes.warnings.insert(self.row.warning(lint, format_args!("`{column}` {cause}")));
    }

    pub(super) fn warn_of_unknown(&mut self, column: &str, function: Function) {
        let mut warning = self.row.warning(
            Lint::UnknownFunction,
            format_args!("`{column}` is {}, an unknown function code", function.code),
        );
        warning.function = Some(function);
        self.notes.warnings.insert(warning);
    }

    /// The id of a row that a cell names. A table that is absent is reported once, not at every link.
    fn link(&mut self, column: &str, table: DiabloTable, name: &str) -> Option<u32> {
        let id = self.stack.id(table, name);
        if id.is_none() {
            let link = format!("names the {} {}", table.noun(), quote(name));
            if !self.stack.lacks(table, self.row.location().layer()) {
                self.report(
                    Lint::MissingRow,
                    column,
                    format_args!("{link}, which is not in {table}"),
                );
            } else if self.notes.absent.insert(table) {
                let cause =
                    format!("{link}, but no {table} is loaded; all links to it are ignored");
                self.report(Lint::MissingRow, column, cause);
            }
        }
        id
    }

    fn stat_named(&mut self, name: &str) -> StatId {
        let next = StatId(self.notes.stats.len() as u32);
        *self.notes.stats.entry(name.to_ascii_lowercase()).or_insert(next)
    }
}

/// Tools that treat a column as decimal write `15.0` or `15,00`. Longer runs of zeros may be thousands.
fn without_decimals(cell: &str) -> &str {
    match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.parse::<i32>().is_ok() => whole,
        _ => cell,
    }
}

/// The cell whose calc is being parsed.
struct CalcCell<'r, 'a, 'w> {
    reader: &'r mut Reader<'a, 'w>,
    column: &'r str,
}

impl Scope for CalcCell<'_, '_, '_> {
    fn missile(&mut self, name: &str) -> Option<MissileId> {
        self.reader.link(self.column, DiabloTable::Missiles, name).map(MissileId)
    }

    fn skill(&mut self, name: &str) -> Option<SkillId> {
        self.reader.link(self.column, DiabloTable::Skills, name).map(SkillId)
    }

    fn stat(&mut self, name: &str) -> StatId {
        self.reader.stat_named(name)
    }

    fn warn(&mut self, cause: String) {
        self.reader.warn(self.column, cause);
    }
}
