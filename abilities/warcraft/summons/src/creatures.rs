//! Creatures that appear at the row's `Area` in front of the caster, and join any that are left from before.

use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon_in_front};

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

macro_rules! creatures {
    ($($(#[$doc:meta])* $name:ident = $code:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<Lifetime>()];
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = ();

            fn cast(cx: &mut Context, (): ()) {
                summon_in_front(cx, COUNT, Slot::Target);
            }
        }
    )*};
}

creatures! {
    /// Calls a water elemental, which fights for a time.
    WaterElemental = "AHwe";
    /// Calls an owl for a time. Its true sight and invulnerability are its own type's.
    Scout = "AEst";
    /// Calls creatures of the sea, which fight for a time.
    WateryMinion = "ANwm";
}
