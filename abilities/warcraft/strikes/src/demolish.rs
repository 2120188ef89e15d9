use ability_api::prelude::*;

/// By a chance, multiplies an attack's damage: by one number against structures, one against heroes and one against
/// other units. It counts as a critical strike.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Demolish;

columns! {
    const CHANCE: Field<f32> = Field::data('A');
    const STRUCTURE_MULTIPLIER: Field<f32> = Field::data('B');
    const UNIT_MULTIPLIER: Field<f32> = Field::data('C').optional();
    const HERO_MULTIPLIER: Field<f32> = Field::data('D').optional();
}

impl Passive for Demolish {
    const CODE: Rawcode = rawcode!("ANde");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Demolish {
    const NAME: &str = "demolish";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        let target = strike.target;
        let multiplier = cx.get(if cx.is(target, Traits::STRUCTURE) {
            STRUCTURE_MULTIPLIER
        } else if cx.is(target, Traits::HERO) {
            HERO_MULTIPLIER
        } else {
            UNIT_MULTIPLIER
        });
        if multiplier > 0.0 && cx.accepts(target) && cx.percent_chance(cx.get(CHANCE)) {
            strike.multiplier = multiplier;
            cx.show(Slot::Special, target);
            cx.sound(target);
        }
    }
}
