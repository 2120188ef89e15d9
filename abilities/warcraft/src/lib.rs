//! Warcraft III abilities, one to a file, on the public API alone.
#![forbid(unsafe_code)]

mod auras;
mod common;
mod creeps;
mod items;
mod resources;
mod spells;
mod summons;
mod vision;

use {auras::*, creeps::*, items::*, resources::*, spells::*, summons::*, vision::*};

ability_api::export_pack! {
    abilities: [
        AcolyteHarvest, AreaHealing, AreaMana, AreaSpeed, Bear, Bladestorm, Blink, Bloodlust,
        ChainLightning, Cyclone, DeathCoil, Defend, DispelMagic, Earthquake, Ensnare, Entangle,
        FarSight, FeralSpirit, FingerOfDeath, FireBolt, Gold, Hawk, HealingPotion, HolyLight,
        IncinerateArrow, Invisibility, LightningPurge, Lumber, ManaPotion, Monsoon, MoonWell,
        Protection, Purge, Quilbeast, RavenForm, Resurrection, SentryWard, ShadowMeld, ShieldRune,
        SoulPossession, SoulTheft, Speed, StasisTrap, StormBolt, Web, WindWalk, WispHarvest,
    ],
    passives: [
        BlightAura, CreepSleep, CriticalStrike, Detector, DevotionAura, DiseaseCloud, EntangledMine,
        Ghost, GoldMine, HauntedMine, HealingAura, Incinerate, IncinerateArrow, Inventory,
        Invulnerability, LightningPurge, ManaAura, MoonWell, PermanentInvisibility, PlagueToss,
        Pulverize, RavenForm, ShadowMeld, ShieldAmulet, SpellImmunity, TrueSight, UnholyAura,
        VisibleGhost,
    ],
    data: [
        "data/art.toml", "data/auras.toml", "data/creeps.toml", "data/items.toml",
        "data/layouts.toml", "data/resources.toml", "data/spells.toml", "data/summons.toml",
        "data/units.toml", "data/vision.toml",
    ],
}
