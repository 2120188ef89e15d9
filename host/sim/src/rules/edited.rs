//! The rows that a script's edits come to. They follow from the tables and the world, and are not saved.

use std::collections::BTreeMap;
use std::rc::Rc;

use ability_api::{Rawcode, Unit};
use hotcast_model::{AbilityRow, Fields, ItemRow, Tables, UnitRow, UnitType};

use crate::world::{Edited, Edits, ItemId, World};

#[derive(Clone, Default)]
pub(crate) struct EditedRows {
    units: BTreeMap<(Unit, UnitType), Rc<UnitRow>>,
    abilities: BTreeMap<(Unit, Rawcode), Rc<AbilityRow>>,
    items: BTreeMap<ItemId, Rc<ItemRow>>,
}

impl EditedRows {
    #[inline]
    pub(crate) fn unit(&self, unit: Unit, unit_type: UnitType) -> Option<&UnitRow> {
        self.units.get(&(unit, unit_type)).map(Rc::as_ref)
    }

    #[inline]
    pub(crate) fn ability(&self, unit: Unit, alias: Rawcode) -> Option<&AbilityRow> {
        self.abilities.get(&(unit, alias)).map(Rc::as_ref)
    }

    #[inline]
    pub(crate) fn item(&self, id: ItemId) -> Option<&ItemRow> {
        self.items.get(&id).map(Rc::as_ref)
    }

    /// Works one row out again, or drops it if it has no edits.
    pub(crate) fn update(&mut self, tables: &Tables, world: &World, edited: Edited) {
        let edits = world.edits.get(&edited);
        match edited {
            Edited::Unit(unit, unit_type) => {
                lay_over(&mut self.units, (unit, unit_type), tables.units.get(unit_type), edits)
            }
            Edited::Ability(unit, alias) => {
                lay_over(&mut self.abilities, (unit, alias), tables.abilities.get(alias), edits)
            }
            Edited::Item(id) => {
                let row = world.items.get(id).and_then(|item| tables.items.get(item.item_type));
                lay_over(&mut self.items, id, row, edits)
            }
        }
    }
}

fn lay_over<Key: Ord, Row: Fields + Clone>(
    rows: &mut BTreeMap<Key, Rc<Row>>,
    key: Key,
    base: Option<&Row>,
    edits: Option<&Edits>,
) {
    let Some((base, edits)) = base.zip(edits) else { return drop(rows.remove(&key)) };
    let mut row = base.clone();
    edits.iter().for_each(|(&field, value)| _ = row.set_field(field, value));
    rows.insert(key, Rc::new(row));
}
