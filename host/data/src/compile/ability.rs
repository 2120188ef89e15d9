//! Abilities.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use ability_api::Rawcode;
use hotcast_diagnostic::quote;
use hotcast_model::{
    AbilityLevel, AbilityRow, Cell, ColumnNames, ColumnSet, LevelColumn, OrderNames, Table,
};

use super::origin::{Origins, column_of};
use super::reader::{ANY, NOT_NEGATIVE, NUMBER_HELP, Reader};
use super::record::Record;
use super::stack::Stack;
use super::{art, targets};
use crate::rows::{Column, Kind, Value};
use crate::text::Dialect;
use crate::{Error, Warning, limits};

/// Every stock table has this lightning id in the `Area` cells of Mana Burn, which has no area.
const STOCK_AREA_SLIP: &str = "MBUR";

pub(super) fn table(
    stack: &Stack<'_>,
    names: &ColumnNames,
    warnings: &mut BTreeSet<Warning>,
    origins: &mut BTreeMap<Rawcode, Origins>,
) -> Result<Table<Rawcode, AbilityRow>, Error> {
    let (mut total_levels, mut total_bytes) = (0, 0);
    let read = |(&id, record): (&Rawcode, &Record<'_>)| {
        total_levels += u64::from(record.levels);
        if total_levels > limits::TOTAL_LEVELS {
            let cause = format!("the abilities have over {} levels in all", limits::TOTAL_LEVELS);
            return Err(Error::at(record.at, cause).help("give them fewer"));
        }
        total_bytes += repeated_bytes(record);
        if total_bytes > limits::LEVEL_BYTES {
            let most = limits::LEVEL_BYTES >> 20;
            let cause = format!("the abilities' levels hold over {most} MiB of text in all");
            return Err(Error::at(record.at, cause).help("shorten their cells"));
        }
        let record = with_inherited(stack, id, record);
        let mut row = Reader::new(id, &record, warnings);
        row.defaults = stack.defaults.get(&record.code);
        row.names = Some(names);
        let ability = ability(stack, &mut row)?;
        origins.insert(id, Origins::of(&mut row));
        Ok((id, ability))
    };
    stack.rows(Kind::Ability).iter().map(read).collect()
}

/// The text that a row's levels would hold if each had the last cell of every column.
fn repeated_bytes(record: &Record<'_>) -> usize {
    let columns = record.cells.iter().filter(|(column, _)| column.is_per_level());
    let last = columns.filter_map(|(_, values)| values.last());
    last.map(|value| value.text().len()).sum::<usize>() * record.levels as usize
}

/// An alias with the profile keys that it leaves to its `uberAlias` and to its base code.
fn with_inherited<'r, 'a>(
    stack: &Stack<'a>,
    id: Rawcode,
    record: &'r Record<'a>,
) -> Cow<'r, Record<'a>> {
    let rows = stack.rows(Kind::Ability);
    let find = |parent| rows.get(&parent).or(stack.loose_profiles.get(&parent));
    let uber_alias = record.cells.get(Column::UberAlias).and_then(|v| Rawcode::new(v[0].text()));
    let code = record.code;

    let mut record = Cow::Borrowed(record);
    if let Some(parent) = uber_alias.filter(|&parent| parent != id).and_then(find) {
        record.to_mut().inherit(parent, |_| true);
    }
    if let Some(parent) = find(code).filter(|_| code != id) {
        // The simulation falls back to the base code's art itself, if the code has a row.
        let has_row = rows.contains_key(&code);
        record.to_mut().inherit(parent, |column| !(has_row && column.is_art()));
    }
    record
}

fn ability(stack: &Stack<'_>, row: &mut Reader<'_>) -> Result<AbilityRow, Error> {
    let hotkey = row.text(Column::Hotkey).and_then(|key| key.parse::<char>().ok());
    let omitted = omitted_columns(row);
    Ok(AbilityRow {
        code: row.record.code,
        name: row.name(&[Column::Name]),
        hotkey: hotkey.map(|key| key.to_ascii_uppercase()),
        orders: OrderNames {
            cast: cast_names(row),
            turn_off: order_names(row, Column::Unorder),
            autocast_on: order_names(row, Column::OrderOn),
            autocast_off: order_names(row, Column::OrderOff),
        },
        art: art::art_set(row)?,
        missile: art::ballistics(row, 0)?,
        required_level: row.number(Column::RequiredLevel, ANY)? as u32,
        level_skip: row.number(Column::LevelSkip, ANY)? as u32,
        needs_research: row.value(Column::Requires).is_some()
            && row.number_or(Column::ChecksRequirements, ANY, 1.0)? != 0.0,
        is_inert: row.flag(Column::Inert)?,
        skill: None,
        levels: (0..row.record.levels as usize)
            .map(|index| {
                row.level = index;
                level(stack, row, omitted)
            })
            .collect::<Result<_, _>>()?,
    })
}

/// The words of a column that the code's pack has declared to name its order, or else `Order`.
fn cast_names(row: &Reader<'_>) -> Vec<String> {
    let declared = row.names.into_iter().flat_map(|names| names.current(row.record.code));
    let columns =
        declared.filter(|declared| declared.names_order).filter_map(|declared| declared.column());
    let mut lists = columns.map(|column| order_names(row, column_of(column)));
    lists.find(|names| !names.is_empty()).unwrap_or_else(|| order_names(row, Column::Order))
}

fn order_names(row: &Reader<'_>, column: Column) -> Vec<String> {
    let names = row.values(column).iter().flat_map(Value::tokens).map(str::to_ascii_lowercase);
    let mut seen = BTreeSet::new();
    names.filter(|name| seen.insert(name.clone())).collect()
}

/// The columns that neither a row nor its code's defaults have, if all of the row is written in TOML.
fn omitted_columns(row: &Reader<'_>) -> ColumnSet {
    let mut omitted = ColumnSet::default();
    let per_level = row.record.cells.iter().filter(|(column, _)| column.is_per_level());
    let mut values = per_level.flat_map(|(_, values)| values.iter());
    if row.record.at.dialect() == Dialect::Own
        && values.all(|value| value.dialect() == Dialect::Own)
    {
        let is_omitted = |&column: &LevelColumn| row.values(column_of(column)).is_empty();
        LevelColumn::all().filter(is_omitted).for_each(|column| omitted.insert(column));
    }
    omitted
}

fn level(
    stack: &Stack<'_>,
    row: &mut Reader<'_>,
    mut missing: ColumnSet,
) -> Result<AbilityLevel, Error> {
    let mut hero_duration = Column::HeroDuration;
    if missing.contains(LevelColumn::HeroDuration) && !missing.contains(LevelColumn::Duration) {
        missing.remove(LevelColumn::HeroDuration);
        hero_duration = Column::Duration;
    }
    let is_slip = row.value(Column::Area).is_some_and(|area| area.text() == STOCK_AREA_SLIP);
    let last_data =
        (0..Column::DATA_COUNT).rfind(|&index| row.value(Column::Data(index)).is_some());
    Ok(AbilityLevel {
        targets: targets::read(row, Column::Targets)?,
        cast: row.number(Column::Cast, NOT_NEGATIVE)?,
        duration: row.number(Column::Duration, ANY)?,
        hero_duration: row.number(hero_duration, ANY)?,
        cooldown: row.number(Column::Cooldown, NOT_NEGATIVE)?,
        cost: row.number(Column::Cost, NOT_NEGATIVE)?,
        area: if is_slip { 0.0 } else { row.number(Column::Area, ANY)? },
        range: row.number(Column::Range, NOT_NEGATIVE)?,
        data: (0..last_data.map_or(0, |last| last + 1))
            .map(|index| data_cell(stack, row, Column::Data(index)))
            .collect::<Result<_, _>>()?,
        units: row.ids(Column::UnitId)?,
        buffs: row.ids(Column::BuffId)?,
        effects: row.ids(Column::EffectId)?,
        missing,
    })
}

fn data_cell(stack: &Stack<'_>, row: &mut Reader<'_>, column: Column) -> Result<Cell, Error> {
    let Some(value) = row.value(column) else { return Ok(Cell::Number(0.0)) };
    let text = value.text();
    // No id or word begins like this, so `1,5`, `85x` and `#REF!` are numbers gone wrong.
    let is_numeric = text.starts_with(|c| matches!(c, '0'..='9' | '-' | '+' | '.' | '#'));
    // The editor's texts are never numbers gone wrong, and its ids may begin with a digit.
    if is_numeric && value.dialect() != Dialect::Editor || Value::parse_number(text).is_some() {
        return row.parse(column, value, text, ANY).map(Cell::Number);
    }
    if stack.numeric_data.contains(&(row.record.code, column)) {
        let fault = format!("must be a number, not {}", quote(text));
        row.doubt(column, value, &fault, NUMBER_HELP, "read as 0")?;
    }
    Ok(Cell::Text(text.to_owned()))
}
