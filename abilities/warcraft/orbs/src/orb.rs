//! What every orb item does, whether or not an attack carries its effect.

use ability_api::prelude::*;
use warcraft_common::takes_effect;

columns! {
    /// Some rows' label speaks of dice, but their tooltips give a flat amount.
    pub(crate) const BONUS: Field<f32> = Field::data('A').optional();
    /// With 2, a melee hero gains the weapon that hits flyers.
    const ENABLED_WEAPON: Field<u32> = Field::data('E').optional();
}

const SECOND_WEAPON: u32 = 2;

pub(crate) fn empower(row: Row<'_>, modifiers: &mut Modifiers) {
    modifiers.add(Stat::AttackDamage, row.get(BONUS));
    if row.get(ENABLED_WEAPON) == SECOND_WEAPON {
        modifiers.choose_weapons(WeaponRules::SPARE);
    }
}

/// Shows an orb's impact, and returns whether it takes effect.
pub(crate) fn strike(cx: &mut Context, target: Unit) -> bool {
    let strikes = takes_effect(cx, target);
    if strikes {
        cx.show(Slot::Special, target);
        cx.sound(target);
    }
    strikes
}

/// Makes a passive an orb. Its effect is a function of the context and the unit that is hit.
///
/// One with no effect takes no attack's orb slot, since its item lists a second ability that needs that.
macro_rules! orb {
    ($orb:ident: $code:literal, $name:literal) => {
        orb!(@shape $orb, $code, $name, Physical, $crate::orb::COLUMNS, &[], {}, {
            fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
                $crate::orb::strike(cx, hit.target);
            }
        });
    };
    ($orb:ident: $code:literal, $name:literal, $class:ident, $columns:expr, $uses:expr, $effect:expr) => {
        orb!(@shape $orb, $code, $name, $class, $columns, $uses, {
            fn orb_hits(cx: &mut Context, hit: &mut Hit) {
                if $crate::orb::strike(cx, hit.target) {
                    $effect(cx, hit.target);
                }
            }
        }, {
            fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
                warcraft_common::offer_orb(cx, strike, warcraft_common::ITEM_ORB_RANK);
            }
        });
    };
    (
        @shape $orb:ident, $code:literal, $name:literal, $class:ident, $columns:expr, $uses:expr,
        { $($orb_hooks:tt)* }, { $($hooks:tt)* }
    ) => {
        impl Passive for $orb {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = $columns;
            const USES: &[Export] = $uses;
            const CLASS: SpellClass = SpellClass::$class;

            $($orb_hooks)*
        }

        impl Status for $orb {
            const NAME: &str = $name;

            fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
                $crate::orb::empower(row, modifiers);
            }

            fn apply(&mut self, cx: &mut Context) {
                cx.show_lasting(Slot::Target, cx.holder());
            }

            $($hooks)*
        }
    };
}

pub(crate) use orb;
