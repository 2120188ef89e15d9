//! Summoning, and the time that a summon has.

use ability_api::prelude::*;

/// No row summons more at once, whatever it says.
pub const MOST_SUMMONED: u32 = 256;

/// Summons the row's unit, which lives for the row's `Dur`.
pub fn summon(cx: &mut Context, at: Point, lifetime: Lifetime, terms: Terms) -> Option<Unit> {
    summon_for(cx, cx.get(Field::UNIT)?, at, Field::DURATION, lifetime, terms)
}

/// Summons a unit of any type, which lives for the time in a cell, or for good if that is 0.
pub fn summon_for(
    cx: &mut Context,
    unit_type: Rawcode,
    at: Point,
    time: Field<Millis>,
    lifetime: Lifetime,
    terms: Terms,
) -> Option<Unit> {
    let unit = cx.summon(unit_type, at)?;
    // No status of a magical ability takes on a summon that is immune to magic.
    let took = cx.apply_with(unit, lifetime, terms.lasting(time).dispellable(false));
    if !took && cx.get(time) > Millis::ZERO {
        cx.set_timed_life(unit, cx.get(time), None);
    }
    Some(unit)
}

/// Summons `count` units of a type, which live for the row's `Dur` and die as others do. Each arrives with a slot's art.
pub fn summon_group(
    cx: &mut Context,
    unit_type: Option<Rawcode>,
    count: u32,
    at: Point,
    art: Slot,
) -> Vec<Unit> {
    let arrive = |_| {
        let (time, terms) = (Field::DURATION, Terms::default());
        let unit = summon_for(cx, unit_type?, at, time, Lifetime::default(), terms)?;
        cx.show(art, unit);
        Some(unit)
    };
    (0..count.min(MOST_SUMMONED)).map_while(arrive).collect()
}

/// Summons `count` of the row's unit [in front](in_front) of the caster, as [`summon_group`] does.
pub fn summon_in_front(cx: &mut Context, count: Field<u32>, art: Slot) {
    let Some(at) = in_front(cx, cx.caster(), cx.get(Field::AREA)) else { return };
    summon_group(cx, cx.get(Field::UNIT), cx.get(count), at, art);
    cx.sound(at);
}

/// Summons creatures at the row's `Area` in front of the caster, who come and go in a burst of magic.
pub fn conjure(cx: &mut Context, count: Field<u32>) {
    let Some(at) = in_front(cx, cx.caster(), cx.get(Field::AREA)) else { return };
    for _ in 0..cx.get(count).min(MOST_SUMMONED) {
        summon(cx, at, Lifetime { vanishes: true, ..Lifetime::default() }, Terms::default());
    }
    cx.sound(at);
}

/// The point this far ahead of a unit.
pub fn in_front(cx: &Context, unit: Unit, distance: f32) -> Option<Point> {
    Some(cx.position(unit)? + Point::polar(distance, cx.facing(unit)?))
}

/// The unit types that a cell lists.
pub fn listed_types(cx: &Context, field: Field<Option<Rawcode>>) -> Vec<Rawcode> {
    (0..MOST_SUMMONED).map_while(|index| cx.row().entry(field, index)).collect()
}

/// Has a summon die with no killer, so that nobody gains by it, whoever owns it by now.
pub fn dismiss(cx: &mut Context, unit: Unit) {
    cx.set_life(unit, 0.0);
}

/// [Dismisses](dismiss) all that the caster has summoned with this base code.
pub fn dismiss_summons(cx: &mut Context) {
    cx.summons().for_each(|unit| dismiss(cx, unit));
}

/// A summoned unit's time in the world. It uses no food, unless that time has no limit.
#[derive(Default, Serialize, Deserialize)]
pub struct Lifetime {
    /// Whether it leaves a burst of magic rather than a body, however it dies.
    vanishes: bool,
    is_endless: bool,
}

impl Lifetime {
    fn burst(&self, cx: &mut Context) {
        if let Some(at) = cx.position(cx.holder()).filter(|_| self.vanishes) {
            cx.show(Slot::Effect, at);
        }
    }
}

impl Status for Lifetime {
    const NAME: &str = "timed-life";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        if !self.is_endless {
            modifiers.impose(Conditions::UNFED);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.is_endless = cx.remaining() == Millis::FOREVER;
        self.burst(cx);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why != End::Stopped {
            self.burst(cx);
            dismiss(cx, cx.holder());
            if self.vanishes {
                cx.vanish(cx.holder());
            }
        }
    }
}
