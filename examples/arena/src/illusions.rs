use std::f32::consts::TAU;

use ability_api::prelude::*;

/// Surrounds the caster with copies of itself, in place of any earlier ones. They deal less and take more.
pub struct Doubles;

columns! {
    const COPIES: Field<u32> = Field::data('A');
    const DAMAGE_DEALT: Field<f32> = Field::data('B');
    const DAMAGE_TAKEN: Field<f32> = Field::data('C');
}
/// However wild the row.
const MOST_COPIES: u32 = 12;

impl Ability for Doubles {
    const CODE: Rawcode = rawcode!("Xail");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Double>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let Some(centre) = cx.position(cx.caster()) else { return };
        cx.sound(centre);
        cx.summons().for_each(|earlier| cx.kill(earlier));

        let for_life = Terms::until_removed().hidden();
        let copies = cx.get(COPIES).min(MOST_COPIES);
        for index in 0..copies {
            let at = centre + Point::polar(cx.get(Field::AREA), TAU * index as f32 / copies as f32);
            let Some(copy) = cx.create_illusion(cx.caster(), at) else { continue };
            cx.set_timed_life(copy, cx.get(Field::DURATION), cx.get(Field::BUFF));
            cx.apply_with(copy, Double, for_life);
            cx.show(Slot::Special, copy);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Double;

impl Status for Double {
    const NAME: &str = "double";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tint([150, 180, 255, 255]);
    }

    fn deal(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(DAMAGE_DEALT);
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(DAMAGE_TAKEN);
    }
}
