use ability_api::prelude::*;
use warcraft_common::{Affliction, Shared, Stacked, afflict, arrow, nock, takes_effect};

/// An arrow that adds to the attack's damage, and slows its target's movement and attacks.
///
/// The row's flags say which slows count once for each archer: 2 for speed, and 4 for attack rate.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ColdArrows;

columns! {
    const BONUS: Field<f32> = Field::data('A').optional();
    const SPEED_LOST: Field<f32> = Field::data('B');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('C').optional();
    const STACKING_FLAGS: Field<u32> = Field::data('D').optional();
}

arrow!(ColdArrows: "AHca", Magic, COLUMNS);

impl Passive for ColdArrows {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] =
        &[Export::status::<Shared<Chill>>(), Export::status::<Stacked<Chill>>()];

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            hit.damage.amount += cx.get(BONUS);
            afflict::<Chill>(cx, hit.target, Terms::default());
            cx.sound(hit.target);
        }
    }
}

impl Status for ColdArrows {
    const NAME: &str = "cold-arrows";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        nock(cx, strike);
    }
}

struct Chill;

impl Affliction for Chill {
    const NAMES: [&str; 2] = ["chill", "stacked-chill"];
    const DAMAGE_PER_SECOND: Option<Field<f32>> = None;
    const SPEED_LOST: Field<f32> = SPEED_LOST;
    const ATTACK_RATE_LOST: Field<f32> = ATTACK_RATE_LOST;
    const FLAGS: Field<u32> = STACKING_FLAGS;
}
