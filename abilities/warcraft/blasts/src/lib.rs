//! Stomps, waves and impacts, which strike an area once.
#![forbid(unsafe_code)]

mod clearing;
mod impale;
mod inferno;
mod rain_of_chaos;
mod stampede;
mod thunder_clap;
mod war_stomp;
mod waves;

ability_api::export_pack! {
    abilities: [
        clearing::Clearing,
        impale::Impale,
        inferno::Inferno,
        inferno::NeutralInferno,
        rain_of_chaos::RainOfChaos,
        stampede::Stampede,
        thunder_clap::Slam,
        thunder_clap::ThunderClap,
        war_stomp::WarStomp,
        waves::BreathOfFire,
        waves::BreathOfFrost,
        waves::CarrionSwarm,
        waves::Shockwave,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "art/looks.toml", "sounds/sounds.toml"],
}
