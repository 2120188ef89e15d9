//! What all teleports share: who goes, where to, and the move itself.

use ability_api::prelude::*;

/// The radii that [`nearest`] tries in turn, so that it seldom has to list a whole map. The last spans the largest.
const SEARCH_RADII: [f32; 4] = [512.0, 2048.0, 8192.0, 262_144.0];

/// The unit nearest to a point, however far, that the row's mask accepts and that passes a test.
pub(crate) fn nearest(cx: &Context, to: Point, fits: impl Fn(Unit) -> bool) -> Option<Unit> {
    SEARCH_RADII.into_iter().find_map(|radius| cx.targets_in(to, radius).find(|&unit| fits(unit)))
}

/// Of the structures of the caster's player that pass a test, the one that cost most, and of equals the nearest. A town
/// hall's price includes its upgrades, so this is the one of the highest tier.
pub(crate) fn grandest(cx: &Context, fits: impl Fn(Unit) -> bool) -> Option<Unit> {
    let rank = |unit| {
        let price = cx.unit_type(unit).and_then(|kind| cx.type_number(kind, TypeNumber::GoldCost));
        (price.unwrap_or(0.0), -cx.distance(cx.caster(), unit).unwrap_or(0.0))
    };
    cx.units_of(cx.player())
        .filter(|&unit| cx.is(unit, Traits::STRUCTURE) && fits(unit))
        .filter(|&unit| !cx.is_in(unit, Conditions::HIDDEN | Conditions::ABSENT))
        .map(|unit| (unit, rank(unit)))
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(unit, _)| unit)
}

/// The point on the edge of a unit's body that faces another point.
pub(crate) fn beside(cx: &Context, unit: Unit, towards: Point) -> Option<Point> {
    Some(cx.position(unit)?.towards(towards, cx.body_radius(unit)?))
}

/// The caster and the nearest of its player's troops within the row's `Area`, `most` in all. The unit that they
/// go to is not among them.
pub(crate) fn caster_and_troops(cx: &Context, most: usize, anchor: Unit) -> Vec<Unit> {
    let mask = Targets::GROUND
        | Targets::AIR
        | Targets::PLAYER
        | Targets::NOT_SELF
        | Targets::VULNERABLE
        | Targets::INVULNERABLE;
    let troops =
        cx.units_touching(cx.caster(), cx.get(Field::AREA), mask).filter(|&unit| unit != anchor);
    [cx.caster()].into_iter().chain(troops.take(most.saturating_sub(1))).collect()
}

/// Moves a party that stands round `from`. It crowds round `to`, or else keeps its formation.
pub(crate) fn move_party(cx: &mut Context, party: &[Unit], from: Point, to: Point, clusters: bool) {
    for &unit in party {
        let Some(at) = cx.position(unit) else { continue };
        move_unit(cx, unit, if clusters { to } else { to + (at - from) });
    }
    cx.sound(from);
    cx.sound(to);
}

/// Moves one unit, out of the way of missiles. Any but the caster drops its orders, which were meant for another place.
pub(crate) fn move_unit(cx: &mut Context, unit: Unit, to: Point) {
    let Some(from) = cx.position(unit) else { return };
    cx.show(Slot::Special, from);
    cx.dodge(unit);
    cx.teleport(unit, to);
    cx.show(Slot::Special, unit);
    if unit != cx.caster() && cx.activity(unit) != Some(Activity::Idle) {
        cx.order(unit, Order::Stop);
    }
}
