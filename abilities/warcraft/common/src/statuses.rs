//! Statuses that many abilities apply.

use ability_api::prelude::*;

/// Does nothing until it wears off.
#[derive(Default, Serialize, Deserialize)]
pub struct Stunned;

impl Status for Stunned {
    const NAME: &str = "stunned";
    const STACKING: Stacking = Stacking::Longest;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED);
    }
}

/// Stuns for the row's duration, if it has one. No dispel ends that, and it never shortens a stun.
pub fn stun(cx: &mut Context, unit: Unit) -> bool {
    cx.duration_on(unit) > Millis::ZERO
        && cx.apply_with(unit, Stunned, Terms::default().dispellable(false))
}

/// Is slowed by frost, whose strength is the same whatever put it there.
#[derive(Default, Serialize, Deserialize)]
pub struct Frosted {
    speed_lost: f32,
    attack_rate_lost: f32,
}

impl Status for Frosted {
    const NAME: &str = "frosted";
    const STACKING: Stacking = Stacking::Longest;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -self.speed_lost);
        modifiers.add_share(Stat::AttackSpeed, -self.attack_rate_lost);
    }
}

/// Frosts a unit for the row's duration, if it has one. It shows `Bfro`, whatever the row lists.
pub fn frost(cx: &mut Context, unit: Unit, terms: Terms) -> bool {
    let [speed_lost, attack_rate_lost] = ["FrostMoveSpeedDecrease", "FrostAttackSpeedDecrease"]
        .map(|name| cx.setting(name).unwrap_or(0.0));
    cx.duration_on(unit) > Millis::ZERO
        && cx.apply_with(
            unit,
            Frosted { speed_lost, attack_rate_lost },
            terms.buff_id(rawcode!("Bfro")),
        )
}

/// Takes no damage.
#[derive(Default, Serialize, Deserialize)]
pub struct Invulnerable;

impl Status for Invulnerable {
    const NAME: &str = "invulnerable";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE);
    }
}

/// Is out of the world.
#[derive(Default, Serialize, Deserialize)]
pub struct Withheld;

impl Status for Withheld {
    const NAME: &str = "withheld";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ABSENT);
    }
}
