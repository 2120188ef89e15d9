//! The calc language.

use hotcast_model::diablo::{Evaluator, SkillId, Slot};

use super::{Veteran, folder};

/// What a formula gives at level 3 in a missile's cell, and the warnings about it.
fn in_missile(formula: &str) -> (i32, Vec<String>) {
    let headers = "Missile|SrvCalc1|Param3|Param4|dParam1|dParam2|Range|LevRange";
    let stack = folder(&format!("{headers}\na|{formula}|10|50|3|2|20|4"), "skill\nDaze");
    let (tables, warnings) = stack.tables_and_warnings();
    let calc = &tables.diablo.missiles[0].behaviour(Slot::SrvDo).calc;
    (Evaluator::new(&tables.diablo, &mut Veteran).calc(calc, 3), warnings)
}

/// The same in a skill's cell.
fn in_skill(formula: &str) -> (i32, Vec<String>) {
    let headers = "skill|calc1|calc10|Param3|Param4|Param11|Param12|ToHit|LevToHit";
    let skills = format!("{headers}\nDaze|{formula}|lvl*2|10|50|7|1|20|5\nHoly Fog|||1|2");
    let (tables, warnings) = folder("Missile|Param1\nfog|9", &skills).tables_and_warnings();
    let calc = &tables.diablo[SkillId(0)].calcs[0];
    (Evaluator::new(&tables.diablo, &mut Veteran).calc(calc, 3), warnings)
}

#[track_caller]
fn assert_values(evaluate: fn(&str) -> (i32, Vec<String>), cases: &[(&str, i32)]) {
    for &(formula, value) in cases {
        assert_eq!(evaluate(formula), (value, vec![]), "{formula}");
    }
}

#[test]
fn operators_bind_as_in_the_game() {
    let cases = [
        ("2 + 3 * 4 ^ 2", 50),
        ("10 - 3 - 2", 5),
        ("1 + 1 <= 2", 1),
        ("(1 != 1) + (2 == 2) + (3 >= 4) + (4 > 3) + (3 < 3)", 2),
        ("-2 ^ 2", 4),
        ("(1 < 2) ? 10 : 20 + 5", 15),
        ("1 < 2 ? 10 : 0", 1),
        ("0 ? 1 : 0 ? 2 : -3", -3),
    ];
    assert_values(in_missile, &cases);
}

#[test]
fn arithmetic_is_total() {
    let cases = [("-7 / 2", -3), ("7 / 0", 0), ("2147483647 + 1", i32::MIN), ("2 ^ -1", 1)];
    assert_values(in_missile, &cases);
}

#[test]
fn a_missile_has_its_own_identifiers() {
    // sd34 is 10 + 40 * (330 / 9) / 100.
    let cases = [("lvl", 3), ("par4", 50), ("sl34", 110), ("sd34", 24), ("dl12", 7), ("rang", 32)];
    assert_values(in_missile, &cases);
    assert_values(in_missile, &[("fnum", 12), ("skill('Daze'.blvl) * 6", 12)]);
}

#[test]
fn a_skill_has_its_own_identifiers() {
    let cases = [("blvl", 2), ("ulvl", 30), ("ln34", 110), ("ln21", 9), ("clc0", 6), ("toht", 30)];
    assert_values(in_skill, &cases);
}

#[test]
fn functions_reach_the_owner_and_other_rows() {
    let cases = [
        ("min(4, lvl) + max(4, lvl)", 7),
        ("rand(1, 6) + rand(20, 10)", 26),
        ("skill('holy fog'.ln34)", 9),
        ("miss('fog'.par1)", 9),
        ("stat('toblock'.accr) + stat(12.accr) + stat('ToBlock'.accr)", 301),
    ];
    assert_values(in_skill, &cases);
}

#[test]
fn the_slips_of_the_games_own_cells_are_accepted() {
    assert_values(in_skill, &[("par34", 10), ("(2 * (lvl + 1", 8), ("\"MIN(1, PAR3)\"", 1)]);
}

#[test]
fn a_mistake_counts_as_zero_and_is_reported() {
    let cases = [
        ("5 + bvl", 5, "`bvl`, no known value of a skill"),
        ("5 + skill('Ghost'.lvl)", 5, "`Ghost`, which is not in Skills.txt"),
        ("5 + 1)", 0, "expected an operator at `)`"),
        ("5 + sqrt(4)", 0, "no function `sqrt`"),
        ("5 + skill('Daze.lvl)", 0, "is not closed"),
        ("2147483648", 0, "not a 32-bit whole number"),
        ("5 + clc1", 0, "in a circle"),
        (&format!("{}1", "clc1+".repeat(300)), 0, "in a circle"),
        (&format!("{}1", "(".repeat(33)), 0, "nests more than 32 deep"),
        (&format!("{}1", "1+".repeat(1024)), 0, "longer than 2048 bytes"),
    ];
    for (formula, expected, says) in cases {
        let (value, warnings) = in_skill(formula);
        let [warning] = &warnings[..] else { panic!("{formula}: {warnings:?}") };
        assert!(warning.starts_with("Skills.txt:2: skill `Daze`: `calc1`"), "{warning}");
        assert!(warning.contains(says) && value == expected, "{value}: {warning}");
    }
    assert_values(in_skill, &[(&format!("{}1", "(".repeat(32)), 1)]);
}
