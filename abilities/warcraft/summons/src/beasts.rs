//! The Beastmaster's companions, which come and go in a burst of magic.

use ability_api::prelude::*;
use warcraft_common::{Lifetime, conjure, dismiss_summons};

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

macro_rules! beasts {
    ($($(#[$doc:meta])* $name:ident = $code:literal, replaces: $replaces:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<Lifetime>()];
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = ();

            fn cast(cx: &mut Context, (): ()) {
                if $replaces {
                    dismiss_summons(cx);
                }
                conjure(cx, COUNT);
            }
        }
    )*};
}

beasts! {
    /// Calls a bear, in place of one that is left from the last time.
    Bear = "ANsg", replaces: true;
    /// Calls a quilbeast, which joins any that are left from before.
    Quilbeast = "ANsq", replaces: false;
    /// Calls a hawk, in place of one that is left from the last time.
    Hawk = "ANsw", replaces: true;
}
