//! Warcraft III abilities, one to a file, on the public API alone.
#![forbid(unsafe_code)]

mod auras;
mod common;
mod creeps;
mod spells;
mod summons;
mod vision;

use {auras::*, creeps::*, spells::*, summons::*, vision::*};

ability_api::export_pack! {
    abilities: [
        Bear, Bladestorm, Blink, Bloodlust, ChainLightning, Cyclone, DeathCoil, Defend, DispelMagic,
        Earthquake, Ensnare, FarSight, FeralSpirit, FingerOfDeath, FireBolt, Hawk, HolyLight,
        IncinerateArrow, Invisibility, LightningPurge, Monsoon, Purge, Quilbeast, RavenForm,
        Resurrection, SentryWard, ShadowMeld, StasisTrap, StormBolt, Web, WindWalk,
    ],
    passives: [
        BlightAura, CreepSleep, CriticalStrike, Detector, DevotionAura, DiseaseCloud, Ghost,
        HealingAura, Incinerate, IncinerateArrow, Invulnerability, ManaAura, PermanentInvisibility,
        PlagueToss, Pulverize, RavenForm, ShadowMeld, SpellImmunity, TrueSight, UnholyAura,
        VisibleGhost,
    ],
    data: [
        "data/art.toml", "data/auras.toml", "data/creeps.toml", "data/layouts.toml", "data/spells.toml",
        "data/summons.toml", "data/units.toml", "data/vision.toml",
    ],
}
