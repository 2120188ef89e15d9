//! How scripts name, count and draw types of unit.

use std::collections::BTreeSet;

use ability_api::Rawcode;
use hotcast_model::{Table, TechRow, UnitType};

use super::reader::Reader;
use super::stack::Stack;
use crate::rows::{Column, Kind, Value};
use crate::text::Layer;

/// In `tilesets`, any of them.
const ANY_TILESET: &str = "*";

/// A map with no `tileset` draws from all of them. Only scripts use these cells, so a mistake in one is passed over.
pub(super) fn table(stack: &Stack<'_>, tileset: Option<char>) -> Table<UnitType, TechRow> {
    // An id that stands for several types has a profile section and no row.
    let classes = stack.loose_profiles.iter();
    let classes = classes.filter(|(_, record)| record.cells.get(Column::Equivalents).is_some());
    let rows = classes.chain(stack.rows(Kind::Unit)).map(|(&id, record)| {
        (UnitType(id), tech(&Reader::new(id, record, &mut BTreeSet::new()), tileset))
    });
    rows.collect()
}

fn tech(row: &Reader<'_>, tileset: Option<char>) -> TechRow {
    let tokens = |column| row.value(column).into_iter().flat_map(Value::tokens);
    let types = |column| tokens(column).filter_map(Rawcode::new).map(UnitType).collect();
    let is_set = |column| tokens(column).filter_map(Value::parse_number).any(|flag| flag != 0.0);
    let is_of_tileset = tileset.is_none_or(|letter| {
        tokens(Column::Tilesets).any(|token| token == ANY_TILESET || token.starts_with(letter))
    });
    let is_set_apart = [Column::Special, Column::Campaign, Column::IsBuilding].map(is_set);
    TechRow {
        script_name: stock_name(row).unwrap_or_else(|| format!("custom_{}", UnitType(row.id))),
        upgrades: types(Column::Upgrades),
        equivalents: types(Column::Equivalents),
        is_random_creep: is_of_tileset && is_set(Column::IsCreep) && !is_set_apart.contains(&true),
        is_random_building: is_of_tileset && is_set(Column::IsRandomBuilding),
    }
}

/// The name in the game's table. A type of the host's or a pack's has its `Name` in the same style.
fn stock_name(row: &Reader<'_>) -> Option<String> {
    // A copy has its base's code and cells, but not its name.
    let of_table = row.text(Column::ScriptName).filter(|_| row.record.code == row.id);
    of_table.map(String::from).or_else(|| {
        let is_maps_copy = row.record.at.layer() == Layer::Map && row.record.code != row.id;
        let name = row.value(Column::Name).filter(|_| !is_maps_copy)?;
        (name.at().layer() == Layer::Bundled).then(|| name.phrase().to_lowercase().replace(' ', ""))
    })
}
