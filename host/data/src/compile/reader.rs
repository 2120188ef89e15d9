//! Typed access to the cells of one row.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use ability_api::{Millis, Rawcode};
use hotcast_diagnostic::quote;
use hotcast_model::{ColumnNames, Dice, UnitType};

use super::cells::Cells;
use super::naming::level_column;
use super::record::Record;
use crate::rows::{Column, Value};
use crate::suggest::choose_from;
use crate::text::Dialect;
use crate::{Error, Warning, limits};

pub(super) type Bounds = RangeInclusive<f32>;

pub(super) const ANY: Bounds = -limits::MAGNITUDE..=limits::MAGNITUDE;
pub(super) const NOT_NEGATIVE: Bounds = 0.0..=limits::MAGNITUDE;

/// The words that a column may hold, with their meanings.
pub(super) type Words<T> = [(&'static str, T)];

/// Reads one row, at one level.
///
/// A cell that makes no sense is an error. One that is only [doubtful](Self::doubt) is an error in
/// TOML, but a warning in game data, because the game itself would run it.
pub(super) struct Reader<'a> {
    pub(super) id: Rawcode,
    pub(super) record: &'a Record<'a>,
    /// What fills the cells that the row leaves unset.
    pub(super) defaults: Option<&'a Cells<'a>>,
    /// What messages call an ability's columns.
    pub(super) names: Option<&'a ColumnNames>,
    /// From 0.
    pub(super) level: usize,
    warnings: &'a mut BTreeSet<Warning>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        id: Rawcode,
        record: &'a Record<'a>,
        warnings: &'a mut BTreeSet<Warning>,
    ) -> Self {
        let values = record.cells.iter().flat_map(|(_, values)| values.iter());
        warnings.extend(values.filter_map(|value| value.at().encoding_warning()));
        Self { id, record, defaults: None, names: None, level: 0, warnings }
    }

    /// Whether the row has the column at all, even empty.
    pub(super) fn has(&self, column: Column) -> bool {
        self.record.cells.get(column).is_some()
    }

    /// Reads cells whose mistakes are not worth a message. Gives `None` if there is an error in them.
    pub(super) fn quietly<T>(
        &self,
        read: impl FnOnce(&mut Reader<'_>) -> Result<T, Error>,
    ) -> Option<T> {
        let Self { id, record, defaults, names, level, .. } = *self;
        read(&mut Reader { id, record, defaults, names, level, warnings: &mut BTreeSet::new() })
            .ok()
    }

    /// All the values of a column: the row's own, unless it leaves this level unset.
    pub(super) fn values(&self, column: Column) -> &'a [Value] {
        let is_set = |values: &&[Value]| self.pick(values).is_some_and(|value| !value.is_unset());
        let within = |cells: &'a Cells<'a>| cells.get(column).map(|values| &**values);
        within(&self.record.cells)
            .filter(is_set)
            .or_else(|| within(self.defaults?))
            .unwrap_or_default()
    }

    /// A cell, even if it is empty.
    pub(super) fn cell(&self, column: Column) -> Option<&'a Value> {
        self.pick(self.values(column))
    }

    /// A cell, unless it is empty.
    pub(super) fn value(&self, column: Column) -> Option<&'a Value> {
        self.cell(column).filter(|value| !value.is_empty())
    }

    fn pick<'v>(&self, values: &'v [Value]) -> Option<&'v Value> {
        values.get(self.level).or(values.last())
    }

    pub(super) fn text(&self, column: Column) -> Option<&'a str> {
        self.value(column)?.tokens().next()
    }

    /// The first of `columns` that holds a name, or else the row's id.
    pub(super) fn name(&self, columns: &[Column]) -> String {
        let mut names = columns.iter().filter_map(|&column| self.value(column)).map(Value::phrase);
        // Such a name is a key into the world editor's translations.
        let name = names.find(|name| !name.starts_with("WESTRING_"));
        name.map_or_else(|| UnitType(self.id).to_string(), String::from)
    }

    /// A number. An empty cell is 0.
    pub(super) fn number(&mut self, column: Column, bounds: Bounds) -> Result<f32, Error> {
        match self.value(column) {
            Some(value) => self.parse(column, value, value.text(), bounds),
            None => Ok(0.0),
        }
    }

    /// A number, with a default for a row that lacks the column.
    pub(super) fn number_or(
        &mut self,
        column: Column,
        bounds: Bounds,
        default: f32,
    ) -> Result<f32, Error> {
        if self.has(column) { self.number(column, bounds) } else { Ok(default) }
    }

    /// One number of a list, whose last serves any further positions.
    pub(super) fn number_at(
        &mut self,
        column: Column,
        position: usize,
        bounds: Bounds,
    ) -> Result<f32, Error> {
        let Some(value) = self.value(column) else { return Ok(0.0) };
        match value.items().take(position + 1).last() {
            Some("") | None => Ok(0.0),
            Some(item) => self.parse(column, value, item, bounds),
        }
    }

    /// A whole number from 0 to `most`. Like the game, it drops any fraction.
    pub(super) fn count(&mut self, column: Column, most: u32) -> Result<u32, Error> {
        Ok(self.number(column, 0.0..=most as f32)? as u32)
    }

    pub(super) fn flag(&mut self, column: Column) -> Result<bool, Error> {
        Ok(self.number(column, ANY)? != 0.0)
    }

    pub(super) fn seconds(&mut self, column: Column) -> Result<Millis, Error> {
        self.number(column, NOT_NEGATIVE).map(Millis::from_seconds)
    }

    pub(super) fn dice(&mut self, [plus, dice, sides]: [Column; 3]) -> Result<Dice, Error> {
        Ok(Dice {
            plus: self.number(plus, ANY)?,
            dice: self.count(dice, limits::DICE)? as u16,
            sides: self.count(sides, limits::MAGNITUDE as u32)?,
        })
    }

    /// The number that `text`, a part of `value`, spells.
    pub(super) fn parse(
        &mut self,
        column: Column,
        value: &Value,
        text: &str,
        bounds: Bounds,
    ) -> Result<f32, Error> {
        let (least, most) = bounds.into_inner();
        let number = Value::parse_number(text);
        if let Some(number) = number.filter(|number| (least..=most).contains(number)) {
            return Ok(number);
        }
        let fault = match number {
            Some(_) => format!("must be from {least} to {most}, not {}", quote(text)),
            None => format!("must be a number, not {}", quote(text)),
        };
        let nearest = match number {
            Some(number) if ANY.contains(&number) => number.clamp(least, most),
            // A spreadsheet's `#REF!` or `#VALUE!`, which released maps do hold.
            None if text.starts_with('#') => 0.0_f32.clamp(least, most),
            // What is left of a number whose digits were deleted.
            None if text.chars().all(|c| matches!(c, '.' | '+' | '-')) => {
                0.0_f32.clamp(least, most)
            }
            // The editor takes any number, an optimiser any text, and the game runs the map.
            _ if value.at().is_in_warcraft_map() => {
                let number = number.filter(|number| !number.is_nan());
                number.unwrap_or_else(|| Value::leading_number(text)).clamp(least, most)
            }
            _ => return Err(self.error(column, value, &fault).help(NUMBER_HELP)),
        };
        self.doubt(column, value, &fault, NUMBER_HELP, &format!("read as {nearest}"))?;
        Ok(nearest)
    }

    /// The ids of a list.
    pub(super) fn ids(&mut self, column: Column) -> Result<Vec<Rawcode>, Error> {
        let Some(value) = self.value(column) else { return Ok(Vec::new()) };
        let mut ids = Vec::new();
        for token in value.tokens() {
            if let Ok(UnitType(id)) = token.parse() {
                ids.push(id);
            } else {
                let fault = format!("holds {}, which is not an id", quote(token));
                self.doubt(column, value, &fault, "an id is four ASCII characters", "ignored")?;
            }
        }
        Ok(ids)
    }

    /// The meanings of the words of a list, in any case.
    pub(super) fn words<T: Copy>(
        &mut self,
        column: Column,
        words: &Words<T>,
    ) -> Result<Vec<T>, Error> {
        let Some(value) = self.value(column) else { return Ok(Vec::new()) };
        let mut meanings = Vec::new();
        for token in value.tokens() {
            if let Some(&(_, meaning)) = words.iter().find(|w| w.0.eq_ignore_ascii_case(token)) {
                meanings.push(meaning);
            } else {
                let help = choose_from(token, words.iter().map(|(word, _)| word));
                let fault = format!("holds the unknown word {}", quote(token));
                self.doubt(column, value, &fault, &help, "ignored")?;
            }
        }
        Ok(meanings)
    }

    /// The meaning of a cell that holds one word.
    pub(super) fn word<T: Copy>(
        &mut self,
        column: Column,
        words: &Words<T>,
    ) -> Result<Option<T>, Error> {
        Ok(self.words(column, words)?.first().copied())
    }

    /// Refuses a value from TOML, and warns of one from game data with how it is `treated`.
    pub(super) fn doubt(
        &mut self,
        column: Column,
        value: &Value,
        fault: &str,
        help: &str,
        treated: &str,
    ) -> Result<(), Error> {
        if value.dialect() == Dialect::Own {
            return Err(self.error(column, value, fault).help(help));
        }
        let cause = format!("{}; {treated}", self.cause(column, fault));
        self.warnings.insert(Warning::at(value.at(), cause));
        Ok(())
    }

    fn error(&self, column: Column, value: &Value, fault: &str) -> Error {
        Error::at(value.at(), self.cause(column, fault))
    }

    fn cause(&self, column: Column, fault: &str) -> String {
        let quoted = match self.names.zip(level_column(column)) {
            Some((names, column)) => column.quoted(names.name(self.record.code, column)),
            None => format!("`{column}`"),
        };
        format!("{quoted} of `{}` {fault}", UnitType(self.id))
    }
}

pub(super) const NUMBER_HELP: &str = "correct it, with a point for any decimals";
