use ability_api::prelude::*;
use warcraft_common::{Affliction, Shared, Spared, Stacked, afflict, arrow, nock, takes_effect};

/// An arrow that adds to the attack's damage, and poisons its target by the rules of Envenomed Weapons.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PoisonArrows;

columns! {
    const BONUS: Field<f32> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('C').optional();
    const SPEED_LOST: Field<f32> = Field::data('D').optional();
    const STACKING_FLAGS: Field<u32> = Field::data('E').optional();
}

const USES: &[Export] = &[
    Export::status::<Shared<PoisonArrows>>(),
    Export::status::<Stacked<PoisonArrows>>(),
    Export::status::<Spared>(),
];

arrow!(PoisonArrows: "AEpa", Physical, COLUMNS);

impl Passive for PoisonArrows {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] = USES;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            hit.damage.amount += cx.get(BONUS);
            afflict::<Self>(cx, hit.target, Terms::default());
            cx.sound(hit.target);
        }
    }
}

impl Status for PoisonArrows {
    const NAME: &str = "poison-arrows";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        nock(cx, strike);
    }
}

impl Affliction for PoisonArrows {
    const NAMES: [&str; 2] = ["arrow-venom", "stacked-arrow-venom"];
    const DAMAGE_PER_SECOND: Option<Field<f32>> = Some(DAMAGE_PER_SECOND);
    const SPEED_LOST: Field<f32> = SPEED_LOST;
    const ATTACK_RATE_LOST: Field<f32> = ATTACK_RATE_LOST;
    const FLAGS: Field<u32> = STACKING_FLAGS;
}
