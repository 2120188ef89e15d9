use ability_api::prelude::*;
use warcraft_common::{Stunned, may_leave_buff, reached, stun};

/// An attack on a structure freezes it and the others in an area round it, so that they do nothing for a time.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct FreezingBreath;

impl Passive for FreezingBreath {
    const CODE: Rawcode = rawcode!("Afrz");
    const USES: &[Export] = &[Export::status::<Stunned>()];
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for FreezingBreath {
    const NAME: &str = "freezing-breath";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if may_leave_buff(cx, *hit) {
            for structure in reached(cx, hit.at, cx.get(Field::AREA)) {
                stun(cx, structure);
            }
            cx.sound(hit.at);
        }
    }
}
