use ability_api::prelude::*;
use warcraft_common::Lifetime;

use crate::disease_cloud::{Vapour, leave_cloud};

/// Leaves a cloud wherever an attack lands. Nothing can attack that, and its own Disease Cloud does the rest.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PlagueToss;

impl Passive for PlagueToss {
    const CODE: Rawcode = rawcode!("Apts");
    const USES: &[Export] = &[Export::status::<Lifetime>(), Export::status::<Vapour>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for PlagueToss {
    const NAME: &str = "plague-toss";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        // Clouds that could attack would make clouds without end.
        if !(cx.is(cx.holder(), Traits::ILLUSION) || cx.has::<Vapour>(cx.holder())) {
            leave_cloud(cx, hit.at, Terms::default().lasting(Field::DURATION));
        }
    }
}
