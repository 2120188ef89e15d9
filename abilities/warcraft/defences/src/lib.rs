//! Shields, armours and other ways to take less harm.
#![forbid(unsafe_code)]

mod anti_magic_shell;
mod defend;
mod divine_shield;
mod frost_armor;
mod hardened_skin;
mod invulnerability;
mod mana_shield;
mod phase_shift;
mod runed_bracers;
mod spell_shield;
mod spikes;
mod spirit_link;

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [
        anti_magic_shell::AntiMagicShell,
        anti_magic_shell::AntiMagicPotion,
        defend::Defend,
        defend::MagicDefense,
        divine_shield::DivineShield,
        frost_armor::FrostArmor,
        frost_armor::ManualFrostArmor,
        invulnerability::InvulnerabilityPotion,
        mana_shield::ManaShield,
        phase_shift::PhaseShift,
        spell_shield::ShieldRune,
        spirit_link::SpiritLink,
    ],
    passives: [
        defend::PassiveDefense,
        hardened_skin::HardenedSkin,
        phase_shift::Reflexes,
        runed_bracers::RunedBracers,
        spell_shield::ShieldAmulet,
        spikes::SpikedCarapace,
        spikes::SpikedBarricades,
    ],
    data: [
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}

fn is_melee_attack(hit: &Hit) -> bool {
    hit.is_attack && !hit.is_ranged
}
