use ability_api::prelude::*;
use warcraft_common::{Lifetime, conjure, dismiss_summons, summon_in_front};

/// Calls wolves, in place of those that are left from the last time.
pub(crate) struct FeralSpirit;

columns! {
    const COUNT: Field<u32> = Field::data('B');
}

impl Ability for FeralSpirit {
    const CODE: Rawcode = rawcode!("AOsf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        dismiss_summons(cx);
        conjure(cx, COUNT);
    }
}

/// Calls trolls, in place of those that are left from the last time. Unlike wolves, they leave bodies.
pub(crate) struct SummonHeadhunter;

impl Ability for SummonHeadhunter {
    const CODE: Rawcode = rawcode!("AIsh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        dismiss_summons(cx);
        summon_in_front(cx, COUNT, Slot::Special);
    }
}
