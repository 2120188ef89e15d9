//! Auras that change how fast units move and attack.

use ability_api::prelude::*;

aura! {
    /// Makes friends nearby move and attack faster.
    EnduranceAura, "AOae", "endurance-aura", Paced, strength
}

aura! {
    /// Slows foes nearby, as a tornado does. Its shares are negative.
    ///
    /// It has Slow's column `DataC`, Always Autocast, which means nothing for an aura.
    SlowAura, "Aasl", "slow-aura", Paced, strength
}

columns! {
    const MOVE_SPEED: Field<f32> = Field::data('A');
    const ATTACK_SPEED: Field<f32> = Field::data('B').optional();
}

/// Maps use either code to hasten and to slow, so it is the size of the change that counts.
fn strength(row: Row<'_>) -> f32 {
    row.get(MOVE_SPEED).abs() + row.get(ATTACK_SPEED).abs()
}

#[derive(Default, Serialize, Deserialize)]
struct Paced;

impl Status for Paced {
    const NAME: &str = "paced";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .add_share(Stat::AttackSpeed, row.get(ATTACK_SPEED));
    }
}
