use ability_api::prelude::*;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
    /// Whether the amount is a share of the recipient's most, each second, rather than points.
    const IS_SHARE: Field<bool> = Field::data('B').optional();
}

/// Declares an aura that restores life or mana. Each is a family of its own, so they add up.
macro_rules! regeneration_aura {
    ($(#[$doc:meta])* $aura:ident, $felt:ident, $code:literal, $name:literal, $points:ident, $share:ident) => {
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        pub(crate) struct $aura;

        impl Passive for $aura {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const USES: &[Export] = &[Export::status::<$felt>()];
            const CLASS: SpellClass = SpellClass::Universal;
        }

        impl Status for $aura {
            const NAME: &str = concat!($name, "-aura");

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                modifiers.radiate::<$felt>(strength(row)).linger($crate::aura::LINGER);
            }
        }

        #[derive(Default, Serialize, Deserialize)]
        struct $felt;

        impl Status for $felt {
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                modifiers.add(if row.get(IS_SHARE) { Stat::$share } else { Stat::$points }, row.get(AMOUNT));
            }
        }
    };
}

regeneration_aura! {
    /// Heals those nearby, as a healing ward or a fountain of health does.
    HealingAura, Healing, "Aoar", "healing", LifeRegen, LifeRegenShare
}

regeneration_aura! {
    /// The Aura of Blight heals too, and adds to that.
    BlightAura, Blighted, "Aabr", "blight", LifeRegen, LifeRegenShare
}

regeneration_aura! {
    /// Restores the mana of those nearby, as a fountain of mana does.
    ManaAura, Refreshed, "Aarm", "mana", ManaRegen, ManaRegenShare
}

/// Shares are compared with points as they would be for a unit with this much life or mana.
fn strength(row: Row<'_>) -> f32 {
    const TYPICAL_MOST: f32 = 1000.0;
    row.get(AMOUNT) * if row.get(IS_SHARE) { TYPICAL_MOST } else { 1.0 }
}
