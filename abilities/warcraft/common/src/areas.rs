//! Whom an area takes. It reaches every body that it touches.

use ability_api::prelude::*;

/// The row's mask, for an ability that never strikes its own side. Many such rows name no relation, or only `neutral`.
pub fn hostile_mask(row: Row<'_>) -> Targets {
    let mask = row.targets();
    if mask.intersects(Targets::RELATIONS - Targets::NEUTRAL - Targets::NOT_SELF) {
        mask
    } else {
        mask | Targets::ENEMY
    }
}

/// The units in an area that the row's mask accepts and the ability can affect, nearest first.
pub fn reached(cx: &Context, centre: impl Into<Place>, radius: f32) -> Vec<Unit> {
    cx.targets_touching(centre, radius).filter(|&unit| cx.can_affect(unit)).collect()
}

/// The same by the [`hostile_mask`].
pub fn foes_reached(cx: &Context, centre: impl Into<Place>, radius: f32) -> Vec<Unit> {
    cx.units_touching(centre, radius, hostile_mask(cx.row()))
        .filter(|&unit| cx.can_affect(unit))
        .collect()
}

/// How far a unit's body is from a point.
pub fn gap(cx: &Context, unit: Unit, from: Point) -> Option<f32> {
    Some((cx.distance(unit, from)? - cx.body_radius(unit)?).max(0.0))
}

/// What each of `count` units gets of an amount whose total has a cap. A cap of 0 is none.
pub fn capped(amount: f32, count: usize, cap: f32) -> f32 {
    if cap > 0.0 { amount.min(cap / count.max(1) as f32) } else { amount }
}

/// Damages the row's targets round a point. Each ring is a radius and its damage, from the inside out.
pub fn damage_rings(cx: &mut Context, centre: Point, rings: &[(f32, Damage)], spared: Unit) {
    let widest = rings.iter().map(|&(radius, _)| radius).fold(0.0, f32::max);
    for unit in cx.targets_touching(centre, widest).filter(|&unit| unit != spared) {
        let gap = gap(cx, unit, centre).unwrap_or(0.0);
        if let Some(&(_, damage)) = rings.iter().find(|&&(radius, _)| gap <= radius) {
            cx.damage(unit, damage);
        }
    }
}

/// Fells the trees in an area.
pub fn fell_trees(cx: &mut Context, centre: impl Into<Place>, radius: f32) {
    cx.units_touching(centre, radius, Targets::TREE).for_each(|tree| cx.kill(tree));
}

/// The friends that the row's mask accepts within its `Area` of the caster.
pub fn friends_nearby(cx: &Context) -> Vec<Unit> {
    let mut nearby = reached(cx, cx.caster(), cx.get(Field::AREA));
    nearby.retain(|&unit| cx.is_friend(unit));
    nearby
}

/// Does something for each of the [`friends_nearby`], and [presents](present) it.
pub fn for_friends_nearby(cx: &mut Context, benefit: impl Fn(&mut Context, Unit)) {
    let friends = friends_nearby(cx);
    friends.iter().for_each(|&unit| benefit(cx, unit));
    present(cx, friends);
}

/// Shows whichever art the row has: some rows author it for the caster, and some for those whom they reach.
pub fn present(cx: &mut Context, reached: impl IntoIterator<Item = Unit>) {
    cx.show(Slot::Caster, cx.caster());
    reached.into_iter().for_each(|unit| cx.show(Slot::Target, unit));
    cx.sound(cx.caster());
}
