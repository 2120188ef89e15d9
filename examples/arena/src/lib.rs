//! Seven heroes, with the abilities that arena games have in common. Each file is one behaviour and needs no
//! other, so it can be copied alone. Its rows are in its hero's file in `data/`.
//!
//! | Hero | Behaviours |
//! |---|---|
//! | Gaoler | `hook`, `knockback`, `taunt`, `stun_resistance`, `cheat_death` |
//! | Duellist | `dash`, `illusions`, `evasion`, `life_steal`, `kill_stacks` |
//! | Tidecaller | `piercing_wave`, `bouncing_bolt`, `ground_zone`, `pulling_channel` |
//! | Hedge Witch | `polymorph`, `fear`, `charm`, `spell_steal` |
//! | Lamplighter | `absorb_shield`, `dispel`, `ward`, `mana_shield`, `reflection` |
//! | Gunsmith | `charges`, `recast`, `cooldowns`, `attributes` |
//! | Ringmaster | `carrying_missile`, `leash`, `death_harvest`, `spell_echo`, `bodyguard` |
#![forbid(unsafe_code)]

mod absorb_shield;
mod attributes;
mod bodyguard;
mod bouncing_bolt;
mod carrying_missile;
mod charges;
mod charm;
mod cheat_death;
mod cooldowns;
mod dash;
mod death_harvest;
mod dispel;
mod evasion;
mod fear;
mod ground_zone;
mod hook;
mod illusions;
mod kill_stacks;
mod knockback;
mod leash;
mod life_steal;
mod mana_shield;
mod piercing_wave;
mod polymorph;
mod pulling_channel;
mod recast;
mod reflection;
mod spell_echo;
mod spell_steal;
mod stun_resistance;
mod taunt;
mod ward;

ability_api::export_pack! {
    abilities: [
        absorb_shield::LampGlass,
        bouncing_bolt::SkippingSpark,
        carrying_missile::BarrelRoll,
        charges::Flintlock,
        charm::Beguile,
        cooldowns::Overhaul,
        dash::Lunge,
        death_harvest::PassTheHat,
        dispel::ClearLight,
        fear::Bugbear,
        ground_zone::Mudflat,
        hook::ChainHook,
        illusions::Doubles,
        knockback::Heave,
        leash::CentreRing,
        mana_shield::BurnOil,
        piercing_wave::Breaker,
        polymorph::Swinehex,
        pulling_channel::Whirlpool,
        recast::Grapnel,
        recast::ReelIn,
        spell_echo::Encore,
        spell_steal::Mimic,
        taunt::Jeer,
        ward::WatchLamp,
    ],
    passives: [
        attributes::FineTools,
        bodyguard::WhipCrack,
        charges::SpareBarrels,
        cheat_death::Reprieve,
        cooldowns::WellOiled,
        death_harvest::Hat,
        evasion::Footwork,
        kill_stacks::Notches,
        life_steal::RedEdge,
        reflection::Glare,
        spell_steal::Observant,
        stun_resistance::ThickSkull,
    ],
    data: [
        "data/duellist.toml", "data/gaoler.toml", "data/gunsmith.toml", "data/hedge-witch.toml",
        "data/lamplighter.toml", "data/ringmaster.toml", "data/tidecaller.toml", "art/arena.toml",
    ],
}
