//! The column in which Silence and its kin say what they forbid.

use ability_api::prelude::*;

/// Forbids what a sum of flags names: 1 melee attacks, 2 ranged attacks and 8 spells.
pub fn forbid(modifiers: &mut Modifiers, flags: u32) {
    const MELEE_ATTACKS: u32 = 1;
    const RANGED_ATTACKS: u32 = 2;
    const SPELLS: u32 = 8;
    match flags & (MELEE_ATTACKS | RANGED_ATTACKS) {
        0 => &mut *modifiers,
        MELEE_ATTACKS => modifiers.choose_weapons(WeaponRules::NO_MELEE),
        RANGED_ATTACKS => modifiers.choose_weapons(WeaponRules::NO_RANGED),
        _ => modifiers.impose(Conditions::DISARMED),
    };
    if flags & SPELLS != 0 {
        modifiers.impose(Conditions::SILENCED);
    }
}
