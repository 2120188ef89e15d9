use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon_in_front};

/// Calls an avatar for a time. Raising spirits from corpses is its own type's ability, `Avng`.
pub(crate) struct Vengeance;

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

impl Ability for Vengeance {
    const CODE: Rawcode = rawcode!("AEsv");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        summon_in_front(cx, COUNT, Slot::Target);
    }
}
