//! Stats whose names are a slip away from a known one. Any other may be a mod's own, since `ItemStatCost.txt` is not read.

use hotcast_diagnostic::quote;
use hotcast_model::diablo::Stat;

use super::{Findings, Lint};
use crate::diablo::{WrittenRow, sheet};

/// The stats that the game's skills use, and that no rule here reads.
const OTHER_STATS: &str = "armor_override_percent bonearmor bonearmormax dexterity energy fade hitpoints \
    item_armor_percent item_attackertakesdamage item_crushingblow item_fasterattackrate item_fasterblockrate \
    item_fastercastrate item_fastermovevelocity item_normaldamage item_openwounds item_slow item_undead_tohit \
    item_undeaddamage_percent lifedrainmaxdam maxhp other_animrate passive_dodge passive_mastery_melee_crit \
    passive_mastery_melee_dmg passive_mastery_melee_th passive_mastery_throw_crit passive_mastery_throw_dmg \
    passive_mastery_throw_th passive_summon_resist passive_weaponblock progressive_cold progressive_damage \
    progressive_fire progressive_lightning progressive_other progressive_steal progressive_tohit \
    skill_bypass_undead skill_concentration skill_passive_staminapercent skill_poison_override_length \
    skill_staminapercent staminarecoverybonus strength stunlength thorns_percent";

/// The words that the game spells in several ways, each with the one that stands for them all.
const SPELLINGS: [(&str, &str); 6] = [
    ("_", ""),
    (" ", ""),
    ("lightning", "light"),
    ("ltng", "light"),
    ("poison", "pois"),
    ("resistance", "resist"),
];

/// Checks the stat that a cell is, or those that its calc reads.
pub(super) fn check(row: &WrittenRow, header: &str, cell: &str, findings: &mut Findings) {
    let (key, cell) = (sheet::key(header), cell.to_ascii_lowercase());
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let whole = matches!(stem, "aurastat" | "passivestat").then_some(&*cell);
    let read = cell.split("stat(").skip(1).filter_map(|call| call.split('\'').nth(1));
    for name in whole.into_iter().chain(read) {
        if let Some(meant) = meant_by(name) {
            let cause =
                format!("`{header}` names the stat {}; did you mean `{meant}`?", quote(name));
            findings.add(row, Lint::MisspeltStat, cause);
        }
    }
}

fn meant_by(name: &str) -> Option<&'static str> {
    let known = || Stat::ALL.iter().map(|stat| stat.name()).chain(OTHER_STATS.split(' '));
    if name.starts_with("x_") || known().any(|known| known == name) {
        return None;
    }
    let plain = |name: &str| {
        SPELLINGS.iter().fold(name.to_owned(), |name, (word, usual)| name.replace(word, usual))
    };
    let is_near = |one: &str, other: &str| {
        one.len().abs_diff(other.len()) <= 1 && strsim::osa_distance(one, other) <= 1
    };
    let plain_name = plain(name);
    known().find(|known| is_near(name, known) || is_near(&plain_name, &plain(known)))
}
