use ability_api::prelude::*;

/// Multiplies the damage. Change it and save while the map plays.
const POWER: f32 = 1.0;

// Columns of the ability's row. In `data/abilities.toml` they go by these names.
columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const WARMTH: Field<f32> = Field::data('B');
}

/// Sets a unit alight. When the fire goes out, a share of the harm it did heals the caster.
pub struct Kindle;

impl Ability for Kindle {
    const CODE: Rawcode = rawcode!("{{ability}}");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Kindled>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.show(Slot::Target, target);
        cx.sound(target);
        cx.apply(target, Kindled::default());
    }
}

/// The fire on one unit. Its fields outlive a reload, even one that adds or removes some.
#[derive(Default, Serialize, Deserialize)]
struct Kindled {
    burnt: f32,
}

impl Status for Kindled {
    const NAME: &str = "kindled";

    fn modify(&self, _row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.burnt += cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE) * POWER));
    }

    fn end(&mut self, cx: &mut Context, _why: End) {
        cx.heal(cx.caster(), self.burnt * cx.get(WARMTH));
    }
}
