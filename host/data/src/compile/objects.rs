//! Laying the Object Editor's changes over the rows, and standing in for rows that no layer has.

use std::borrow::Cow;

use ability_api::Rawcode;

use super::record::Record;
use super::stack::Stack;
use crate::game::{Contents, TableName};
use crate::map::RealMap;
use crate::objects::{Change, Fields, Object};
use crate::rows::{Column, Kind, TREE, Value};
use crate::text::Layer;
use crate::{Error, GameData, limits};

impl<'a> Stack<'a> {
    /// Applies a map's objects. `layers` may have metadata tables.
    pub(super) fn apply_objects(
        &mut self,
        map: &'a RealMap,
        layers: &[&GameData],
    ) -> Result<(), Error> {
        let mut room = limits::TABLE_CELLS;
        let all = map.objects.all.iter();
        let all =
            Vec::from_iter(all.map(|(&(filed, id), it)| (self.kind_of(filed, id, it), id, it)));
        for kind in Kind::ALL {
            let objects = Vec::from_iter(all.iter().filter(|(of, ..)| *of == kind));
            if objects.is_empty() {
                continue;
            }
            let fields = Fields::new(kind, layers)?;
            // A new object copies the stock row, whatever the map does to that, so none is put in yet.
            let mut records = Vec::new();
            for &(_, id, object) in objects {
                let mut record = self.start_of(kind, id, object);
                record.at = &object.at;
                record.change(&object.changes, &fields);
                let cells = record.cells.iter().map(|(_, values)| values.len()).sum();
                room = room.checked_sub(cells).ok_or_else(|| {
                    let cause = format!(
                        "the map's objects are over the limit of {} cells",
                        limits::TABLE_CELLS
                    );
                    Error::at(&object.at, cause).help("give them fewer levels")
                })?;
                records.push((id, record));
            }
            self.rows_mut(kind).extend(records);
        }
        Ok(())
    }

    /// What an object is, given the kind that its file is for. Reign of Chaos keeps items among the units.
    fn kind_of(&self, filed: Kind, id: Rawcode, object: &Object) -> Kind {
        let has_base = |kind| self.rows(kind).contains_key(&object.base);
        let is_item = filed == Kind::Unit
            && !has_base(Kind::Unit)
            && (has_base(Kind::Item) || object.seems_an_item(id));
        if is_item { Kind::Item } else { filed }
    }

    /// The row that an object's changes are to.
    fn start_of(&self, kind: Kind, id: Rawcode, object: &'a Object) -> Record<'a> {
        let rows = self.rows(kind);
        // An optimiser moves most of an object into the map's own tables, and leaves the rest.
        let optimised = rows.get(&id).filter(|record| record.at.layer() == Layer::Map);
        if let Some(record) = optimised.or(rows.get(&object.base)) {
            return record.clone();
        }
        self.stand_in(kind, Record::blank(&object.at, object.base))
    }

    /// Gives a row to each type that a map uses and that has none.
    pub(super) fn add_stand_ins(&mut self, map: &'a RealMap, game: &[&Contents]) {
        // With the game's tables, an id that they lack is as unknown as it is in the game.
        let has_tables = game.iter().any(|data| data.has_table(TableName::UnitData));
        let scripted = (!has_tables).then(|| map.scripted_types()).into_iter().flatten();
        let is_unknown = |(_, id): &(Kind, Rawcode)| {
            Kind::ALL.iter().all(|&kind| !self.rows(kind).contains_key(id))
        };
        let scripted = Vec::from_iter(scripted.filter(is_unknown));
        for (kind, id) in map.placed_types().chain(scripted) {
            if !self.rows(kind).contains_key(&id) {
                let record = self.stand_in(kind, Record::blank(&map.at, id));
                self.rows_mut(kind).insert(id, record);
            }
        }
    }

    fn stand_in(&self, kind: Kind, mut blank: Record<'a>) -> Record<'a> {
        // Most destructables are trees.
        if let (Kind::Destructable, Some(tree)) = (kind, self.rows(kind).get(&TREE.0)) {
            blank.cells = tree.cells.clone();
            blank.cells.remove(Column::Name);
        }
        blank.is_stand_in = true;
        blank
    }
}

impl Record<'_> {
    fn change(&mut self, changes: &[Change], fields: &Fields) {
        let changes = changes.iter().filter_map(|change| Some((fields.target(change)?, change)));
        let (levels, cells): (Vec<_>, Vec<_>) =
            changes.partition(|(target, _)| target.column == Column::Levels);
        if let Some(count) =
            levels.last().and_then(|(_, last)| Value::parse_number(last.value.text()))
        {
            self.set_levels((count as u32).clamp(1, limits::LEVELS));
        }
        for (target, Change { level, value, .. }) in cells {
            match target.weapon {
                Some(weapon) => self.set_for_weapon(target.column, weapon, value),
                None if target.column.is_per_level() => {
                    self.set_at_level(target.column, *level, value)
                }
                None => self.cells.insert(target.column, vec![value.clone()].into()),
            }
        }
    }

    /// Sets one level, from 1, and leaves each of the others as it was.
    fn set_at_level(&mut self, column: Column, level: u32, value: &Value) {
        // The editor keeps the values of levels that have since been removed.
        if level > self.levels {
            return;
        }
        let index = level.saturating_sub(1) as usize;
        let unset = || Cow::Owned(vec![Value::unset(self.at.clone())]);
        let values = self.cells.get_or_insert(column, unset).to_mut();
        // The last value serves the levels past it, so the old one has to stay last.
        let length = (index + 2).min(self.levels as usize).max(values.len());
        values.resize(length, values[values.len() - 1].clone());
        values[index] = value.clone();
    }

    fn set_for_weapon(&mut self, column: Column, weapon: usize, value: &Value) {
        let old = self.cells.get(column).into_iter().flat_map(|values| values[0].items());
        let mut items = Vec::from_iter(old);
        let count = items.len().max(Column::WEAPON_COUNT.into());
        items.resize(count, items.last().copied().unwrap_or_default());
        items[weapon] = value.items().next().unwrap_or_default();
        let joined = Value::rewritten(value.at().clone(), &items.join(","));
        self.cells.insert(column, vec![joined].into());
    }
}
