use ability_api::prelude::*;
use warcraft_common::damage_rings;

/// Now and then an attack also pounds the ground round the attacker.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pulverize;

columns! {
    const CHANCE: Field<f32> = Field::data('A');
    const DAMAGE: Field<f32> = Field::data('B');
    const FULL_RADIUS: Field<f32> = Field::data('C');
    const HALF_RADIUS: Field<f32> = Field::data('D');
}

impl Passive for Pulverize {
    const CODE: Rawcode = rawcode!("Awar");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Pulverize {
    const NAME: &str = "pulverize";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        let Some(centre) = cx.position(cx.holder()) else { return };
        if cx.is_alive(hit.target) && cx.percent_chance(cx.get(CHANCE)) {
            let rings = [
                (cx.get(FULL_RADIUS), Damage::spell(cx.get(DAMAGE))),
                (cx.get(HALF_RADIUS), Damage::spell(cx.get(DAMAGE) / 2.0)),
            ];
            damage_rings(cx, centre, &rings, cx.holder());
            cx.show(Slot::Special, centre);
            cx.sound(centre);
        }
    }
}
