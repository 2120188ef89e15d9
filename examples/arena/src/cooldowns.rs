use ability_api::prelude::*;

/// Makes the caster's other abilities ready. Having it also shortens all of the caster's cooldowns.
pub struct Overhaul;

columns! {
    const REDUCTION: Field<f32> = Field::data('A');
}

impl Ability for Overhaul {
    const CODE: Rawcode = rawcode!("Xaco");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let caster = cx.caster();
        cx.show(Slot::Caster, caster);
        cx.sound(caster);
        for alias in cx.abilities(caster) {
            // By code, or two aliases of this could reset each other for ever.
            if cx.code_of(alias) != Some(Self::CODE) {
                cx.set_cooldown(caster, alias, Millis::ZERO);
            }
        }
    }
}

/// Comes with the ability, since it has the same code.
#[derive(Default, Serialize, Deserialize)]
pub struct WellOiled;

impl Passive for WellOiled {
    const CODE: Rawcode = Overhaul::CODE;
}

impl Status for WellOiled {
    const NAME: &str = "well-oiled";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        // A factor rather than a share, so that several reductions never add up to all of it.
        modifiers.multiply(Stat::Cooldown, 1.0 - row.get(REDUCTION));
    }
}
