//! No table or calc makes the reader or the evaluator panic.

use hotcast_model::diablo::{Evaluator, SkillId};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Veteran, folder};
use crate::support::seeded;

const HEADERS: &str =
    "Missile|pSrvDoFunc|SubMissile1|Skill|Range|LevRange|HitShift|EType|EMin|MinELev5";
const CELLS: &[&str] = &[
    "|",
    "|",
    "|",
    "|",
    "\n",
    "\r\n",
    "\"",
    "*",
    " ",
    "é",
    "a",
    "b",
    "2",
    "8",
    "-",
    "2147483647",
    "fire",
    "rang",
    "Expansion",
];
const TOKENS: &[&str] = &[
    "(",
    ")",
    "+",
    "-",
    "*",
    "/",
    "^",
    "<",
    "==",
    "?",
    ":",
    ",",
    ".",
    "'",
    "\"",
    "é",
    "0",
    "7",
    "2147483647",
    "lvl",
    "dm12",
    "ln12",
    "clc1",
    "edmx",
    "min(",
    "rand(",
    "skill('a'.",
    "stat(",
];

/// Loads the tables, and works out every missile at the extremes of level.
fn exercise(missiles: &str, skills: &str) {
    let compiled = folder(missiles, skills).compile().unwrap();
    for warning in compiled.warnings.iter().chain(&compiled.diablo_lints()) {
        let warning = warning.to_string();
        assert!(warning.contains(".txt:") && !warning.contains('\n'), "{warning}");
    }
    let (tables, owner) = (&compiled.tables.diablo, &mut Veteran);
    let mut evaluator = Evaluator::new(tables, owner);
    for (id, _) in tables.missiles() {
        for level in [i32::MIN, 0, 1, i32::MAX] {
            evaluator.life(id, level);
            evaluator.damage(id, Some(SkillId(0)), level);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn tables(pieces in vec(select(CELLS), 0..80)) {
        exercise(&format!("{HEADERS}\n{}", pieces.concat()), "skill\na");
    }

    #[test]
    fn calcs(tokens in vec(select(TOKENS), 0..8)) {
        let calc = tokens.concat();
        let headers = "skill|EType|EMax|Param1|Param2|calc1|EDmgSymPerCalc";
        let skills = format!("{headers}\na|fire|2147483647|-2147483648|2147483647|{calc}|{calc}");
        exercise(&format!("Missile|Skill|Range\nm|a|{calc}"), &skills);
    }
}
