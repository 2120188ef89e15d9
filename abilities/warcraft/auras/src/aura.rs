//! The shape of an aura.

/// How long an aura is still felt by a unit that has left it: the least of the 2 to 4 s that are reported of the game.
pub(crate) const LINGER: ability_api::Millis = ability_api::Millis(2000);

/// Declares a passive that radiates the status `$felt`, and reads the `COLUMNS` of its module. `$strength` says from a
/// row which of two sources counts.
///
/// The owner shows the ability's art, and those who feel it the buff's. So it is on Reign of Chaos's tables too: they
/// name no buff, but have the art of the usual one.
macro_rules! aura {
    ($(#[$doc:meta])* $aura:ident, $code:literal, $name:literal, $felt:ident, $strength:expr) => {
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
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                let strength: fn(Row<'_>) -> f32 = $strength;
                modifiers.radiate::<$felt>(strength(row)).linger($crate::aura::LINGER);
            }

            fn apply(&mut self, cx: &mut Context) {
                cx.show_lasting(Slot::Target, cx.holder());
                cx.sound(cx.holder());
            }
        }
    };
}
