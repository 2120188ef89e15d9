//! Whom the strongest spells cannot be aimed at.

use ability_api::prelude::*;

/// Refuses heroes and units with Resistant Skin.
pub fn check_not_resistant(cx: &Context, target: Unit) -> Result<(), Refusal> {
    if cx.is(target, Traits::HERO) || cx.is_in(target, Conditions::RESISTANT) {
        return Err(Refusal::new("the target is too resistant"));
    }
    Ok(())
}

/// Refuses a creep above a level. A player's units may be of any, and so may all if the level is 0.
pub fn check_creep_level(cx: &Context, target: Unit, highest: u32) -> Result<(), Refusal> {
    let is_creep = cx.owner(target) >= Some(Player::NEUTRAL_HOSTILE);
    if is_creep && highest > 0 && cx.unit_level(target) > Some(highest) {
        return Err(Refusal::new(format!("the creep is above level {highest}")));
    }
    Ok(())
}
