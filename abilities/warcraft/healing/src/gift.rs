//! Life and mana that are given together, and who has a use for them.

use ability_api::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Gift {
    pub(crate) life: f32,
    pub(crate) mana: f32,
}

impl Gift {
    /// Refuses a gift to a unit that lacks nothing of it. One of nothing passes, since maps use such rows for their scripts.
    pub(crate) fn check(self, cx: &Context, unit: Unit) -> Result<(), Refusal> {
        let (wants_life, wants_mana) = (cx.is_hurt(unit), missing_mana(cx, unit) > 0.0);
        match (self.life > 0.0, self.mana > 0.0) {
            (true, true) if !wants_life && !wants_mana => {
                Err(Refusal::new("it is at full life and mana"))
            }
            (true, false) if !wants_life => Err(Refusal::new("it is at full life")),
            (false, true) if !wants_mana => Err(Refusal::new("it is at full mana")),
            _ => Ok(()),
        }
    }

    pub(crate) fn give(self, cx: &mut Context, unit: Unit) {
        if self.life > 0.0 {
            cx.heal(unit, self.life);
        }
        if self.mana > 0.0 {
            cx.restore_mana(unit, self.mana);
        }
    }
}

pub(crate) fn missing_life(cx: &Context, unit: Unit) -> f32 {
    cx.stat(unit, Stat::MaxLife).zip(cx.life(unit)).map_or(0.0, |(most, life)| most - life)
}

pub(crate) fn missing_mana(cx: &Context, unit: Unit) -> f32 {
    cx.stat(unit, Stat::MaxMana).zip(cx.mana(unit)).map_or(0.0, |(most, mana)| most - mana)
}

/// The share of its most life that a unit has.
pub(crate) fn life_share(cx: &Context, unit: Unit) -> f32 {
    cx.stat(unit, Stat::MaxLife).zip(cx.life(unit)).map_or(0.0, |(most, life)| life / most)
}
