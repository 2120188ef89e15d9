//! What several abilities share.

use ability_api::prelude::*;

/// Does nothing until it wears off.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Stunned;

impl Status for Stunned {
    const NAME: &str = "stunned";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }
}

/// Takes no damage.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Invulnerable;

impl Status for Invulnerable {
    const NAME: &str = "invulnerable";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE);
    }
}

/// Is out of the world.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Withheld;

impl Status for Withheld {
    const NAME: &str = "withheld";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ABSENT);
    }
}

/// The terms of a status that neither runs out nor is dispelled.
pub(crate) fn for_good() -> Terms {
    Terms::default().lasting(Millis::FOREVER).dispellable(false)
}

/// Damages the row's targets round a point. Each ring is a radius and an amount, from the inside out.
pub(crate) fn damage_rings(cx: &mut Context, centre: Point, rings: [(f32, f32); 2], spared: Unit) {
    for unit in cx.targets_in(centre, rings[0].0.max(rings[1].0)).filter(|&unit| unit != spared) {
        let is_inside = cx.position(unit).is_some_and(|at| at.distance(centre) <= rings[0].0);
        cx.damage(unit, Damage::spell(rings[usize::from(!is_inside)].1));
    }
}
