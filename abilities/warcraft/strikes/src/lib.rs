//! Criticals, bashes, evasion and what else comes with an attack.
#![forbid(unsafe_code)]

mod barrage;
mod bash;
mod burning_oil;
mod cleaving_attack;
mod critical_strike;
mod demolish;
mod drunken_brawler;
mod evasion;
mod freezing_breath;
mod lightning_attack;
mod liquid_fire;
mod lucky_blow;
mod prioritize;
mod pulverize;
mod shrapnel;
mod sundering_blades;
mod war_club;

ability_api::export_pack! {
    abilities: [
        prioritize::Prioritize,
        war_club::WarClub,
    ],
    passives: [
        barrage::Barrage,
        bash::Bash,
        burning_oil::BurningOil,
        cleaving_attack::CleavingAttack,
        critical_strike::CriticalStrike,
        demolish::Demolish,
        drunken_brawler::DrunkenBrawler,
        evasion::Evasion,
        freezing_breath::FreezingBreath,
        lightning_attack::LightningAttack,
        liquid_fire::LiquidFire,
        pulverize::Pulverize,
        shrapnel::FlakCannons,
        shrapnel::FragmentationShards,
        sundering_blades::SunderingBlades,
    ],
    data: [
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}
