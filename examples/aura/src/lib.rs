//! A passive and its aura.
//!
//! The passive only says which status it radiates, and how strongly. The host keeps that status on whoever is
//! in the row's `Area` and fits its mask, and lets the strongest source win.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    passives: [Dread],
    data: ["data/abilities.toml"],
}

/// Foes nearby lose armour.
#[derive(Default, Serialize, Deserialize)]
struct Dread;

columns! {
    const ARMOR_LOST: Field<f32> = Field::data('A');
}

impl Passive for Dread {
    const CODE: Rawcode = rawcode!("Xdre");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Daunted>()];
}

impl Status for Dread {
    const NAME: &str = "dread";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.radiate::<Daunted>(row.get(ARMOR_LOST));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Caster, cx.holder());
    }
}

/// Its row is that of the source, at the source's level.
#[derive(Default, Serialize, Deserialize)]
struct Daunted;

impl Status for Daunted {
    const NAME: &str = "daunted";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, -row.get(ARMOR_LOST));
    }
}
