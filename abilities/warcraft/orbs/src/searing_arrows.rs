use ability_api::prelude::*;
use warcraft_common::{arrow, nock, takes_effect};

/// An arrow that adds to the attack's own damage, so armour reduces the bonus and immunity does not.
///
/// Like every arrow it is one attack when it is cast, and comes with each attack that can be paid for while its autocast
/// is on. An attack carries one orb effect: an arrow before life steal, that before orbs by their slots, and those before
/// a unit's own passive.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SearingArrows;

columns! {
    const BONUS: Field<f32> = Field::data('A');
}

arrow!(SearingArrows: "AHfa", Universal, COLUMNS);

impl Passive for SearingArrows {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] = &[];

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            hit.damage.amount += cx.get(BONUS);
            cx.show(Slot::Special, hit.target);
            cx.sound(hit.target);
        }
    }
}

impl Status for SearingArrows {
    const NAME: &str = "searing-arrows";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        nock(cx, strike);
    }
}
