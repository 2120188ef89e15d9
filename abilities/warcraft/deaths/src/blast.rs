//! An explosion with an inner and an outer ring. Its damage is physical, so armour reduces it and immunity to magic does not.

use ability_api::prelude::*;
use warcraft_common::{gap, reached};

columns! {
    as BLAST;
    const FULL_RADIUS: Field<f32> = Field::data('A').optional();
    pub(crate) const FULL_DAMAGE: Field<f32> = Field::data('B');
    const PARTIAL_RADIUS: Field<f32> = Field::data('C');
    const PARTIAL_DAMAGE: Field<f32> = Field::data('D');
}

/// The units that a blast reaches, each with the damage of its ring.
pub(crate) fn victims(cx: &Context, centre: Point) -> Vec<(Unit, f32)> {
    let full_radius = cx.get(FULL_RADIUS);
    let with_damage = |unit| {
        let is_close = full_radius > 0.0 && gap(cx, unit, centre)? <= full_radius;
        Some((unit, cx.get(if is_close { FULL_DAMAGE } else { PARTIAL_DAMAGE })))
    };
    let units = reached(cx, centre, full_radius.max(cx.get(PARTIAL_RADIUS)));
    units.into_iter().filter(|&unit| unit != cx.caster()).filter_map(with_damage).collect()
}

pub(crate) fn hurt(cx: &mut Context, unit: Unit, amount: f32) {
    cx.damage(unit, Damage::new(amount, AttackType::Spells, DamageKind::Physical));
}

pub(crate) fn present(cx: &mut Context, at: impl Into<Place> + Copy) {
    cx.show(Slot::Effect, at);
    cx.sound(at);
}
