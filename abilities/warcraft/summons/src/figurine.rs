use ability_api::prelude::*;
use warcraft_common::{Lifetime, in_front, summon_group};

/// Calls creatures of one or two types in front of its user, which fight for a time.
pub(crate) struct Figurine;

columns! {
    const COUNT: Field<u32> = Field::data('A');
    const SECOND_COUNT: Field<u32> = Field::data('B').optional();
    const FIRST_TYPE: Field<Option<Rawcode>> = Field::data('C');
    const SECOND_TYPE: Field<Option<Rawcode>> = Field::data('D').optional();
}

impl Ability for Figurine {
    const CODE: Rawcode = rawcode!("AIfs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let Some(at) = in_front(cx, cx.caster(), cx.get(Field::AREA)) else { return };
        for (unit_type, count) in [(FIRST_TYPE, COUNT), (SECOND_TYPE, SECOND_COUNT)] {
            summon_group(cx, cx.get(unit_type), cx.get(count), at, Slot::Target);
        }
        cx.sound(at);
    }
}
