use ability_api::prelude::*;
use warcraft_common::{Lifetime, dismiss_summons, summon_in_front};

/// Calls a phoenix for good, in place of the last one or its egg. Its burning and its rebirth are its own type's.
pub(crate) struct Phoenix;

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

impl Ability for Phoenix {
    const CODE: Rawcode = rawcode!("AHpx");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        dismiss_summons(cx);
        summon_in_front(cx, COUNT, Slot::Special);
    }
}
