use ability_api::prelude::*;
use warcraft_common::dismiss;

use crate::gift::{Gift, life_share};

columns! {
    const MANA_FACTOR: Field<f32> = Field::data('A').optional();
    const LIFE_FACTOR: Field<f32> = Field::data('B').optional();
    /// Whether it is the victim's share of its life that counts, as that share of the caster's most mana.
    const MANA_BY_SHARE: Field<bool> = Field::data('C').optional();
    /// The same for the caster's most life.
    const LIFE_BY_SHARE: Field<bool> = Field::data('D').optional();
    const SPARES_VICTIM: Field<bool> = Field::data('E').optional();
}

macro_rules! pacts {
    ($($(#[$doc:meta])* $name:ident = $code:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Universal;
            type Target = Unit;

            fn validate(cx: &Context, victim: Unit) -> Result<(), Refusal> {
                check_undead(cx, victim)?;
                gain(cx, victim).check(cx, cx.caster())
            }

            fn cast(cx: &mut Context, victim: Unit) {
                gain(cx, victim).give(cx, cx.caster());
                sacrifice(cx, victim, cx.get(SPARES_VICTIM));
            }
        }
    )*};
}

pacts! {
    /// Kills one of the caster's undead, even an invulnerable one, and heals the caster by a multiple of the life that it
    /// had. It leaves no corpse, and nobody gains by the death. A caster who lacks nothing is refused.
    DeathPact = "AUdp";
    /// Death Pact, whose stock row gives mana in place of life.
    DarkRitual = "AUdr";
}

fn gain(cx: &Context, victim: Unit) -> Gift {
    let basis = |by_share: Field<bool>, most: Stat| {
        if cx.get(by_share) {
            life_share(cx, victim) * cx.stat(cx.caster(), most).unwrap_or(0.0)
        } else {
            cx.life(victim).unwrap_or(0.0)
        }
    };
    Gift {
        life: basis(LIFE_BY_SHARE, Stat::MaxLife) * cx.get(LIFE_FACTOR),
        mana: basis(MANA_BY_SHARE, Stat::MaxMana) * cx.get(MANA_FACTOR),
    }
}

pub(crate) fn check_undead(cx: &Context, victim: Unit) -> Result<(), Refusal> {
    if cx.is(victim, Traits::UNDEAD) { Ok(()) } else { Err(Refusal::new("it is not undead")) }
}

/// Shows the rite and, unless the victim is spared, ends it with no killer and no corpse.
pub(crate) fn sacrifice(cx: &mut Context, victim: Unit, is_spared: bool) {
    let Some(at) = cx.position(victim) else { return };
    cx.show(Slot::Caster, cx.caster());
    cx.show(Slot::Target, at);
    cx.sound(at);
    if !is_spared {
        dismiss(cx, victim);
        // A custom row may accept a hero, who must stay in the world to be revived.
        if !cx.is(victim, Traits::HERO) {
            cx.vanish(victim);
        }
    }
}
