use ability_api::prelude::*;
use warcraft_common::{arrow, nock};

use crate::incinerate::{Alight, COLUMNS, Explosion, ignite};

/// Incinerate as an arrow, for a price in mana.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct IncinerateArrow;

const USES: &[Export] =
    &[Export::status::<Alight>(), Export::task::<Explosion>(), Export::status::<Nocked>()];

arrow!(IncinerateArrow: "ANia", Magic, COLUMNS);

impl Passive for IncinerateArrow {
    const CODE: Rawcode = <Self as Ability>::CODE;
    const USES: &[Export] = USES;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        ignite(cx, hit.target);
    }
}

impl Status for IncinerateArrow {
    const NAME: &str = "incinerate-arrow";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        nock(cx, strike);
    }
}

/// An arrow that is paid for and waits to be shot. Only saves of 0.1 hold one.
#[derive(Default, Serialize, Deserialize)]
struct Nocked {
    target: Unit,
}

impl Status for Nocked {
    const NAME: &str = "nocked";
    // Ahead of the autocast, which would pay again.
    const PRIORITY: Priority = Priority::Early;

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        if strike.target == self.target {
            cx.load_orb(strike, u32::MAX);
        }
        cx.stop();
    }
}
