use ability_api::prelude::*;
use warcraft_common::present;

/// Gives gold, or takes it if the amount is negative.
pub(crate) struct Gold;

columns! {
    const AMOUNT: Field<i32> = Field::data('A');
}

impl Ability for Gold {
    const CODE: Rawcode = rawcode!("AIgo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.earn_gold(cx.get(AMOUNT));
        present(cx, [cx.caster()]);
    }
}

/// Gives lumber, or takes it if the amount is negative.
pub(crate) struct Lumber;

impl Ability for Lumber {
    const CODE: Rawcode = rawcode!("AIlu");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.earn_lumber(cx.get(AMOUNT));
        present(cx, [cx.caster()]);
    }
}
