use ability_api::prelude::*;
use warcraft_common::{arrow, damage_rings, nock};

/// An arrow that adds to the attack's damage, and splashes the sum on other foes in three rings. `Area` is the outermost.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbOfAnnihilation;

columns! {
    const BONUS: Field<f32> = Field::data('A');
    const MEDIUM_SHARE: Field<f32> = Field::data('B');
    const SMALL_SHARE: Field<f32> = Field::data('C');
    const FULL_RADIUS: Field<f32> = Field::data('D');
    const MEDIUM_RADIUS: Field<f32> = Field::data('E');
}

arrow!(OrbOfAnnihilation: "Afak", Universal, COLUMNS);

impl Passive for OrbOfAnnihilation {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] = &[];

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount += cx.get(BONUS);
        let rings = [
            (cx.get(FULL_RADIUS), hit.damage),
            (cx.get(MEDIUM_RADIUS), hit.damage * cx.get(MEDIUM_SHARE)),
            (cx.get(Field::AREA), hit.damage * cx.get(SMALL_SHARE)),
        ];
        damage_rings(cx, hit.at, &rings, hit.target);
        cx.show(Slot::Special, hit.at);
        cx.sound(hit.at);
    }
}

impl Status for OrbOfAnnihilation {
    const NAME: &str = "orb-of-annihilation";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        nock(cx, strike);
    }
}
