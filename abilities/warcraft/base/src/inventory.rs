use ability_api::prelude::*;

/// Lets a unit carry items.
///
/// Differences: of its row, only the number of slots is read.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Inventory;

columns! {
    const SLOTS: Field<f32> = Field::data('A');
}

impl Passive for Inventory {
    const CODE: Rawcode = rawcode!("AInv");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Inventory {
    const NAME: &str = "inventory";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.at_least(Stat::ItemSlots, row.get(SLOTS));
    }
}
