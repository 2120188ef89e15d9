//! A ring that follows its caster, and punishes those who leave it.

use ability_api::prelude::*;

pub struct CentreRing;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const SLOW: Field<f32> = Field::data('B');
}

impl Ability for CentreRing {
    const CODE: Rawcode = rawcode!("Xale");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Ring>(), Export::status::<Leashed>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply(cx.caster(), Ring);
    }
}

/// On the caster, so that the ring and every leash end with its death.
#[derive(Default, Serialize, Deserialize)]
struct Ring;

impl Status for Ring {
    const NAME: &str = "ring";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.watch(Area::around_holder(row.get(Field::AREA)));
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        cx.apply_with(unit, Leashed, Terms::default().buff(1).while_this_lasts());
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        cx.release(unit);
        // A unit also leaves by dying or changing sides, and then the mask no longer accepts it.
        if cx.accepts(unit) {
            cx.show(Slot::Special, unit);
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Leashed;

impl Status for Leashed {
    const NAME: &str = "leashed";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -row.get(SLOW));
    }
}
