use ability_api::prelude::*;
use warcraft_common::{Streak, damage_rings};

/// Now and then an attack also pounds the ground round the attacker, which hurts the immune too.
///
/// The chance grows with each failure. Illusions never pound.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pulverize {
    streak: Streak,
}

columns! {
    const CHANCE: Field<f32> = Field::data('A');
    const DAMAGE: Field<f32> = Field::data('B');
    const FULL_RADIUS: Field<f32> = Field::data('C');
    const HALF_RADIUS: Field<f32> = Field::data('D');
}

impl Passive for Pulverize {
    const CODE: Rawcode = rawcode!("Awar");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Pulverize {
    const NAME: &str = "pulverize";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        let Some(centre) = cx.position(cx.holder()) else { return };
        let is_able = cx.is_alive(hit.target) && !cx.is(cx.holder(), Traits::ILLUSION);
        if is_able && self.streak.roll(cx, cx.get(CHANCE)) {
            let rings = [
                (cx.get(FULL_RADIUS), Damage::enhanced(cx.get(DAMAGE))),
                (cx.get(HALF_RADIUS), Damage::enhanced(cx.get(DAMAGE) / 2.0)),
            ];
            damage_rings(cx, centre, &rings, cx.holder());
            cx.show(Slot::Special, centre);
            cx.sound(centre);
        }
    }
}
