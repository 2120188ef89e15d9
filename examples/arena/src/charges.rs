use ability_api::prelude::*;

/// A shot that can be fired several times running. The charges come back one at a time, each after the row's `Cool`.
pub struct Flintlock;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const CHARGES: Field<u32> = Field::data('B');
}

impl Ability for Flintlock {
    const CODE: Rawcode = rawcode!("Xacs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.sound(cx.caster());
        cx.show(Slot::Target, target);
        cx.damage(target, Damage::spell(cx.get(DAMAGE)));
    }
}

/// Comes with the ability, since it has the same code.
#[derive(Default, Serialize, Deserialize)]
pub struct SpareBarrels;

impl Passive for SpareBarrels {
    const CODE: Rawcode = Flintlock::CODE;
}

impl Status for SpareBarrels {
    const NAME: &str = "spare-barrels";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.charges(row.get(CHARGES));
    }
}
