use ability_api::prelude::*;
use warcraft_common::Invulnerable;

use crate::search::{check_found, corpses_within, strongest};

columns! {
    const COUNT: Field<usize> = Field::data('A');
    const RAISES_INVULNERABLE: Field<bool> = Field::data('B').optional();
}

macro_rules! resurrections {
    ($($(#[$doc:meta])* $name:ident = $code:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<Invulnerable>()];
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = ();

            fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
                check_found(chosen(cx))
            }

            fn cast(cx: &mut Context, (): ()) {
                resurrect(cx);
            }
        }
    )*};
}

resurrections! {
    /// Brings friendly corpses nearby back to life: higher levels first, and then the nearer. It never raises a hero, a
    /// summon or a machine.
    Resurrection = "AHre";
    /// Resurrection, from a scroll.
    ItemResurrection = "AIrs";
}

fn chosen(cx: &Context) -> Vec<Unit> {
    let mut corpses = corpses_within(cx, cx.get(Field::AREA));
    corpses.retain(|&unit| cx.is_friend(unit));
    strongest(cx, corpses, cx.get(COUNT))
}

fn resurrect(cx: &mut Context) {
    cx.show(Slot::Caster, cx.caster());
    cx.sound(cx.caster());
    for corpse in chosen(cx) {
        cx.revive(corpse);
        cx.show(Slot::Target, corpse);
        if cx.get(RAISES_INVULNERABLE) {
            cx.apply_with(corpse, Invulnerable, Terms::default().hidden().lasting(Field::DURATION));
        }
    }
}
