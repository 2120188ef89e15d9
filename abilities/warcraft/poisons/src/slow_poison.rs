use ability_api::prelude::*;
use warcraft_common::{Affliction, Shared, Spared, Stacked};

use crate::venom::poison;

/// Attacks poison and slow their target, by the rules of Envenomed Weapons. Its two slows are in the other order.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SlowPoison;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    const SPEED_LOST: Field<f32> = Field::data('B');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('C');
    const STACKING_FLAGS: Field<u32> = Field::data('D').optional();
}

impl Passive for SlowPoison {
    const CODE: Rawcode = rawcode!("Aspo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::status::<Shared<Self>>(),
        Export::status::<Stacked<Self>>(),
        Export::status::<Spared>(),
    ];
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for SlowPoison {
    const NAME: &str = "slow-poison";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        poison::<Self>(cx, *hit);
    }
}

impl Affliction for SlowPoison {
    const NAMES: [&str; 2] = ["slow-venom", "stacked-slow-venom"];
    const DAMAGE_PER_SECOND: Option<Field<f32>> = Some(DAMAGE_PER_SECOND);
    const SPEED_LOST: Field<f32> = SPEED_LOST;
    const ATTACK_RATE_LOST: Field<f32> = ATTACK_RATE_LOST;
    const FLAGS: Field<u32> = STACKING_FLAGS;
}
