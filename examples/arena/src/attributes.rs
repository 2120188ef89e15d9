use ability_api::prelude::*;

/// Adds to a hero's attributes, and so to its life, mana, armour and attack. It works from an item too.
#[derive(Default, Serialize, Deserialize)]
pub struct FineTools;

columns! {
    const STRENGTH: Field<f32> = Field::data('A');
    const AGILITY: Field<f32> = Field::data('B');
    const INTELLIGENCE: Field<f32> = Field::data('C');
}

impl Passive for FineTools {
    const CODE: Rawcode = rawcode!("Xaab");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for FineTools {
    const NAME: &str = "fine-tools";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add(Stat::Strength, row.get(STRENGTH))
            .add(Stat::Agility, row.get(AGILITY))
            .add(Stat::Intelligence, row.get(INTELLIGENCE));
    }
}
