//! Criticals, bashes, evasion and what else comes with an attack.
#![forbid(unsafe_code)]

mod critical_strike;
mod pulverize;

ability_api::export_pack! {
    passives: [
        critical_strike::CriticalStrike,
        pulverize::Pulverize,
    ],
    data: ["data/abilities.toml"],
}
