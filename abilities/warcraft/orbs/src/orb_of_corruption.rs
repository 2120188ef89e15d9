use ability_api::prelude::*;

use crate::orb::{self, orb};

/// An orb whose effect lowers its target's armour, in time for the attack that carries it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfCorruption;

columns! {
    ..orb::COLUMNS;
    const ARMOR_LOST: Field<f32> = Field::data('B');
}

orb! {
    OrbOfCorruption: "AIcb", "orb-of-corruption", Physical, COLUMNS, &[Export::status::<Corrupted>()], corrupt
}

fn corrupt(cx: &mut Context, target: Unit) {
    cx.apply(target, Corrupted);
}

#[derive(Default, Serialize, Deserialize)]
struct Corrupted;

impl Status for Corrupted {
    const NAME: &str = "corrupted";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, -row.get(ARMOR_LOST));
    }
}
