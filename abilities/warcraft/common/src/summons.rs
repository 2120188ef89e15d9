//! Summoning, and the time that a summon has.

use ability_api::prelude::*;

/// Summons the row's unit, which lives for the row's `Dur`.
pub fn summon(cx: &mut Context, at: Point, lifetime: Lifetime, terms: Terms) -> Option<Unit> {
    let unit = cx.summon(cx.get(Field::UNIT)?, at)?;
    cx.apply_with(unit, lifetime, terms.lasting(Field::DURATION).dispellable(false));
    Some(unit)
}

/// Summons creatures at the row's `Area` in front of the caster, who come and go in a burst of magic.
pub fn conjure(cx: &mut Context, count: Field<u32>) {
    /// No row summons more at once, whatever it says.
    const MOST: u32 = 256;
    let Some((from, facing)) = cx.position(cx.caster()).zip(cx.facing(cx.caster())) else { return };
    let at = from + Point::polar(cx.get(Field::AREA), facing);
    for _ in 0..cx.get(count).min(MOST) {
        summon(cx, at, Lifetime { vanishes: true }, Terms::default());
    }
    cx.sound(at);
}

/// A summoned unit's time in the world.
#[derive(Default, Serialize, Deserialize)]
pub struct Lifetime {
    /// Whether it leaves a burst of magic rather than a body, however it dies.
    pub vanishes: bool,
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

    fn apply(&mut self, cx: &mut Context) {
        self.burst(cx);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why != End::Stopped {
            self.burst(cx);
            if self.vanishes { cx.vanish(cx.holder()) } else { cx.kill(cx.holder()) }
        }
    }
}
