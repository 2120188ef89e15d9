use ability_api::prelude::*;

use crate::orb::{self, orb};

/// An orb whose effect leaves its target only a share of its healing and its regeneration: Reforged's Orb of Fire.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfWounding;

columns! {
    ..orb::COLUMNS;
    const HEALING_KEPT: Field<f32> = Field::data('B');
}

orb! {
    OrbOfWounding: "AIhu", "orb-of-wounding", Physical, COLUMNS, &[Export::status::<Wounded>()], wound
}

fn wound(cx: &mut Context, target: Unit) {
    cx.apply(target, Wounded);
}

#[derive(Default, Serialize, Deserialize)]
struct Wounded;

impl Status for Wounded {
    const NAME: &str = "wounded";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let kept = row.get(HEALING_KEPT).max(0.0);
        modifiers.multiply(Stat::LifeRegen, kept).multiply(Stat::LifeRegenShare, kept);
    }

    fn healing(&mut self, cx: &mut Context, healing: &mut events::Healing) {
        healing.amount *= cx.get(HEALING_KEPT).max(0.0);
    }
}
