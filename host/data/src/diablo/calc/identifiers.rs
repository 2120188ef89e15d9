//! What the identifiers of a calc mean.

use hotcast_model::diablo::Curve::{Diminishing, Flat, Linear};
use hotcast_model::diablo::DamageValue::{self, Exact, Length, Points};
use hotcast_model::diablo::End::{Max, Min};
use hotcast_model::diablo::Portion::{Elemental, Mastered, Physical};
use hotcast_model::diablo::Slot::{CltDo, CltHit, SrvDmg, SrvDo, SrvHit};
use hotcast_model::diablo::{MissileValue, SkillValue};

/// How `ln` and `dm` name a skill's pairs of parameters, in order.
const SKILL_PAIRS: [&str; 10] = ["12", "34", "56", "78", "91", "21", "43", "65", "87", "92"];

pub(super) fn of_missile(word: &str) -> Option<MissileValue> {
    use MissileValue::{Age, Calc, Damage, Level, Life, Param, Radius};
    let word = significant(word);
    Some(match split(&word) {
        ("lvl", None) => Level,
        ("fnum", None) => Age,
        ("rang", None) => Life,
        ("rad", None) => Radius,
        ("scl", Some(1)) => Calc(SrvDo),
        ("ccl", Some(1)) => Calc(CltDo),
        ("par", Some(n @ 1..=5)) => Param(SrvDo, Flat, n - 1),
        ("cpa", Some(n @ 1..=5)) => Param(CltDo, Flat, n - 1),
        ("hpa", Some(n @ 1..=3)) => Param(SrvHit, Flat, n - 1),
        ("chp", Some(n @ 1..=3)) => Param(CltHit, Flat, n - 1),
        ("dpa", Some(n @ 1..=2)) => Param(SrvDmg, Flat, n - 1),
        ("sl", Some(pair @ (12 | 34))) => Param(SrvDo, Linear, pair / 10 - 1),
        ("sd", Some(pair @ (12 | 34))) => Param(SrvDo, Diminishing, pair / 10 - 1),
        ("cl", Some(pair @ (12 | 34))) => Param(CltDo, Linear, pair / 10 - 1),
        ("cd", Some(pair @ (12 | 34))) => Param(CltDo, Diminishing, pair / 10 - 1),
        ("shl", Some(1)) => Param(SrvHit, Linear, 0),
        ("shd", Some(1)) => Param(SrvHit, Diminishing, 0),
        ("chl", Some(1)) => Param(CltHit, Linear, 0),
        ("chd", Some(1)) => Param(CltHit, Diminishing, 0),
        ("dl", Some(12)) => Param(SrvDmg, Linear, 0),
        ("dd", Some(12)) => Param(SrvDmg, Diminishing, 0),
        ("damn", None) => Damage(Points(Physical, Min)),
        ("damx", None) => Damage(Points(Physical, Max)),
        ("dmns", None) => Damage(Exact(Physical, Min)),
        ("dmxs", None) => Damage(Exact(Physical, Max)),
        _ => Damage(elemental(&word)?),
    })
}

pub(super) fn of_skill(word: &str) -> Option<SkillValue> {
    use SkillValue::{AuraStat, Calc, Damage, Param, PassiveStat};
    let word = significant(word);
    let pair = || SKILL_PAIRS.iter().position(|&pair| word.ends_with(pair)).map(|at| 2 * at as u8);
    Some(match split(&word) {
        ("lvl", None) => SkillValue::Level,
        ("blvl", None) => SkillValue::Points,
        ("ulvl", None) => SkillValue::OwnerLevel,
        ("toht", None) => SkillValue::ToHit,
        ("len", None) => SkillValue::AuraLength,
        ("rng", None) => SkillValue::AuraRange,
        ("pets", None) => SkillValue::PetMax,
        ("mana", None) => SkillValue::Mana,
        ("usmc", None) => SkillValue::ExactMana,
        ("par", Some(n @ 1..=9)) | ("pa", Some(n @ 10..=20)) => Param(Flat, n - 1),
        ("ln", Some(_)) => Param(Linear, pair()?),
        ("dm", Some(_)) => Param(Diminishing, pair()?),
        ("clc", Some(0)) => Calc(9),
        ("clc", Some(n)) => Calc(n - 1),
        ("ast", Some(n @ 1..=6)) => AuraStat(n - 1),
        ("pst", Some(n @ 1..=9)) | ("ps", Some(n @ 10..=14)) => PassiveStat(n - 1),
        ("pnma", None) => Damage(Points(Physical, Min)),
        ("pxma", None) => Damage(Points(Physical, Max)),
        ("pnms", None) => Damage(Exact(Physical, Min)),
        ("pxms", None) => Damage(Exact(Physical, Max)),
        ("enma", None) => Damage(Points(Mastered, Min)),
        ("exma", None) => Damage(Points(Mastered, Max)),
        ("enms", None) => Damage(Exact(Mastered, Min)),
        ("exms", None) => Damage(Exact(Mastered, Max)),
        ("edma", None) => Damage(Length),
        _ => Damage(elemental(&word)?),
    })
}

/// The identifiers that both tables have for their elemental columns.
fn elemental(word: &str) -> Option<DamageValue> {
    Some(match word {
        "edmn" => Points(Elemental, Min),
        "edmx" => Points(Elemental, Max),
        "edns" => Exact(Elemental, Min),
        "edxs" => Exact(Elemental, Max),
        "edln" => Length,
        _ => return None,
    })
}

/// Only four characters count, which the game's own Bone Wall relies on.
fn significant(word: &str) -> String {
    word.chars().take(4).map(|c| c.to_ascii_lowercase()).collect()
}

/// A word's stem, and the number that it ends with.
fn split(word: &str) -> (&str, Option<u8>) {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    (stem, word[stem.len()..].parse().ok())
}
