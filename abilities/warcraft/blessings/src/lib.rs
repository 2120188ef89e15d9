//! Spells that strengthen a unit for a while.
#![forbid(unsafe_code)]

mod avatar;
mod berserk;
mod blessing;
mod bloodlust;
mod eat_tree;
mod incite_unholy_frenzy;
mod inner_fire;
mod protection;
mod rejuvenation;
mod roar;
mod speed;
mod unholy_frenzy;
mod vampiric_potion;

ability_api::export_pack! {
    abilities: [
        avatar::Avatar,
        berserk::Berserk,
        bloodlust::Bloodlust,
        bloodlust::Frenzy,
        eat_tree::EatTree,
        incite_unholy_frenzy::InciteUnholyFrenzy,
        inner_fire::InnerFire,
        protection::Protection,
        rejuvenation::Rejuvenation,
        roar::BattleRoar,
        roar::Roar,
        speed::AreaSpeed,
        speed::Speed,
        unholy_frenzy::UnholyFrenzy,
        vampiric_potion::VampiricPotion,
    ],
    data: [
        "data/abilities.toml",
        "data/buffs.toml",
        "data/items.toml",
        "data/layouts.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}
