//! What keeps harm off a unit for as long as it has the ability.

use ability_api::prelude::*;

/// Declares a passive that does nothing but put its holder in some conditions.
macro_rules! protection {
    ($(#[$doc:meta])* $passive:ident, $code:literal, $name:literal, $conditions:expr) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $passive;

        impl Passive for $passive {
            const CODE: Rawcode = rawcode!($code);
        }

        impl Status for $passive {
            const NAME: &str = $name;

            fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
                modifiers.impose($conditions);
            }
        }
    };
}

protection! {
    /// Takes no damage, as fountains and gold mines do.
    Invulnerability, "Avul", "invulnerability", Conditions::INVULNERABLE
}

protection! {
    /// Takes no magic damage, and magical spells do not take on it.
    ///
    /// `DataA`, which the editor calls a damage factor, is not read. The Necklace of Spell Immunity has 10 there, and is
    /// described as the rest are.
    SpellImmunity, "Amim", "spell-immunity", Conditions::MAGIC_IMMUNE
}

protection! {
    /// Spells last as briefly on it as on a hero, and those that refuse a hero refuse it too.
    ResistantSkin, "Arsk", "resistant-skin", Conditions::RESISTANT
}

protection! {
    /// Cannot attack, and only spells and magic attacks hurt it. Those hurt it more, and it is healed by more.
    Ethereal, "Aetl", "ethereal", Conditions::ETHEREAL
}
