//! The fields of one unit, ability or item, for a script.

use ability_api::{Item, Rawcode, Unit};
use hotcast_model::{Field, FieldValue, Fields};

use super::ScriptActions;
use crate::events::script::ScriptApi;
use crate::world::{Edited, ItemId};

/// Something that has a row of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowOwner {
    /// A unit.
    Unit(Unit),
    /// An alias, as a unit has it.
    Ability(Unit, Rawcode),
    /// An item.
    Item(Item),
}

impl ScriptApi<'_> {
    /// The value in its row, if rows have that field.
    pub fn field(&self, owner: RowOwner, field: Field) -> Option<FieldValue> {
        let (rules, world) = (&self.0.rules, &self.0.world);
        match owner {
            RowOwner::Unit(unit) => self.actor(unit)?.row().field(field),
            RowOwner::Ability(unit, alias) => rules.ability(unit, alias)?.field(field),
            RowOwner::Item(item) => {
                self.item(item).and_then(|_| rules.item(world, ItemId::of(item)).field(field))
            }
        }
    }

    /// What a field was last set to, whether or not rows have it.
    pub fn kept_field(&self, owner: RowOwner, field: Field) -> Option<FieldValue> {
        self.0.world.edits.get(&self.edited(owner)?)?.get(&field).cloned()
    }

    fn edited(&self, owner: RowOwner) -> Option<Edited> {
        Some(match owner {
            RowOwner::Unit(unit) => {
                Edited::Unit(unit, self.actor(unit).filter(|it| !it.is_destructable())?.unit_type())
            }
            RowOwner::Ability(unit, alias) => Edited::Ability(self.actor(unit)?.unit(), alias),
            RowOwner::Item(item) => Edited::Item(ItemId::of(self.item(item)?.item)),
        })
    }
}

impl ScriptActions<'_> {
    /// Sets a field for this one owner. Says whether it took.
    pub fn set_field(&mut self, owner: RowOwner, field: Field, value: FieldValue) -> bool {
        let is_set = value.number().is_finite()
            && self.edited(owner).is_some_and(|edited| self.0.edit(edited, field, value));
        self.0.settle();
        is_set
    }
}
