//! Rows that load as written, and are probably not what was meant.

use super::folder;

/// The lines that get a lint, each of which must be this one and say this.
#[track_caller]
fn lines_in(missiles: &str, skills: &str, lint: &str, says: &str) -> Vec<usize> {
    let lints = folder(missiles, skills).compile().unwrap().diablo_lints();
    let line = |finding: &hotcast_data::Warning| {
        let text = finding.to_string();
        assert!(finding.lint() == Some(lint) && text.contains(says), "{text}");
        text.split(':').nth(1).unwrap().parse().unwrap()
    };
    lints.iter().map(line).collect()
}

#[track_caller]
fn lines(missiles: &str, lint: &str, says: &str) -> Vec<usize> {
    lines_in(missiles, "skill\nFlare", lint, says)
}

#[test]
fn a_circle_of_children_is_endless_and_so_is_what_leads_to_it() {
    let grid = "Missile|pSrvDoFunc|SubMissile1|pSrvHitFunc|HitSubMissile1
fuse|2|hen
hen|15|egg
egg|1||36|hen
twice|2|unused|4|unused
unused|1|unused|7|unused";
    assert_eq!(lines(grid, "endless", "the spawning never ends"), [2, 3, 4]);
}

#[test]
fn a_server_child_with_art_needs_a_twin_or_to_be_sent() {
    let grid = "Missile|pSrvDoFunc|SubMissile1|CltSubMissile1|CelFile|ClientSend
lonely|2|spark||Orb
mismatched|2|spark|unseen|Orb
paired|2|spark|spark|Orb
alike|2|spark|glint|Orb
sender|2|sent||Orb
hider|2|unseen||Orb
spark||||Spark
glint||||spark
sent||||Spark|1
unseen||||null";
    assert_eq!(
        lines(grid, "no-client-twin", "SrvDo 2 makes `spark`, which has no client twin"),
        [2, 3]
    );
}

#[test]
fn an_unseen_parent_may_leave_its_childs_look_to_others() {
    let grid = "Missile|pSrvDoFunc|SubMissile1|CltSubMissile1|CelFile
forgotten|2|ember
stood in for|2|ember|spark
shown by another|2|spark
ember||||Ember
spark||||Spark";
    assert_eq!(lines(grid, "no-client-twin", "makes `ember`"), [2]);
}

#[test]
fn an_area_function_needs_the_hit_bit() {
    let grid = "Missile|pSrvDoFunc|pSrvHitFunc|ResultFlags|SubMissile1|Explosion
dud|1|1|4
twister|27
bomb|1|1|5
trailing|9|1|4|bomb
flash|1|1|||1";
    assert_eq!(lines(grid, "never-hurts", "hurts only with 1 in `ResultFlags`"), [2, 3]);
}

#[test]
fn damage_that_should_touch_needs_a_do_function_and_a_size() {
    let headers = "Missile|pSrvDoFunc|CollideType|Size|MaxDamage|Skill";
    let grid = format!("{headers}\nown||3|1|5\nborrowed||3|1||Flare\nharmless||3|1\nghost|||1|5");
    assert_eq!(lines(&grid, "never-hurts", "no `pSrvDoFunc`"), [2, 3]);
    let grid = format!("{headers}\nblank|1|3||5\nhuge|1|8|4|5\nsound|1|3|3|5\nghost|1|6||5");
    assert_eq!(lines(&grid, "never-hurts", "touches no unit"), [2, 3]);
    let grid = "Missile|pSrvDoFunc|CollideType|CollideKill|Skill|SubMissile1
javelin|2|3|1|Flare|fire
runner|6|8||Flare|fire
fire";
    assert_eq!(lines(grid, "never-hurts", "touches no unit"), [2]);
}

#[test]
fn elemental_damage_needs_an_element_unless_a_calc_reads_it() {
    let grid = "Missile|EType|EMax|SrvCalc1\nblank||5\nhot|fire|5\ncurve||5|edmx\nmisspelt|fier|5";
    assert_eq!(lines(grid, "never-hurts", "no `EType`"), [2]);
    let missiles = "Missile|MissileSkill\nbolt|1";
    let skills = "skill|srvmissile|EMax|calc1\nBolt|bolt|5\nCurve|bolt|5|edmx\nBite||5";
    assert_eq!(lines_in(missiles, skills, "never-hurts", "skill `Bolt`"), [2]);
}

#[test]
fn a_function_that_makes_a_missile_needs_one() {
    let grid = "Missile|pSrvDoFunc|pSrvHitFunc|SubMissile1|HitSubMissile2|CltSubMissile1|MaxDamage
orb|15||||plain
shell|1|4
second|1|4||plain
misspelt|15||plian
only shown|2||||plain|5
plain|1";
    assert_eq!(lines(grid, "no-sub-missile", "SubMissile1`, which is blank"), [2, 3]);
    let skills = "skill|srvdofunc|srvmissilea\nRing|22\nFan|8|bolt\nWard|18";
    assert_eq!(lines_in("Missile\nbolt", skills, "no-sub-missile", "`srvdofunc` 22"), [2]);
}

#[test]
fn a_number_must_fit_the_games_column() {
    let grid = "Missile|Vel|Range|SrcDamage\nfast|300\nlasting||65580\nfull|255|65535|-1";
    assert_eq!(lines(grid, "too-large", "and reads 44"), [2, 3]);
    assert_eq!(lines("Missile|Range|Radius\nlasting|65580", "too-large", ""), [0; 0]);
    assert_eq!(lines_in("Missile", "skill|SrcDam\nHeavy|256", "too-large", "8 bits"), [2]);
}

#[test]
fn a_stat_that_is_nearly_a_known_one_is_misspelt() {
    let skills = "skill|aurastat1|passivestat2|calc1
Swapped|lihgtresist
Spelt out||lightning_resistance
Read|||stat('lightresit'.accr)
Right|LightResist|strength
Own|charm_luck|x_lightresist";
    assert_eq!(
        lines_in("Missile", skills, "misspelt-stat", "did you mean `lightresist`?"),
        [2, 3, 4]
    );
}

#[test]
fn only_the_first_of_a_run_of_moved_ids_is_reported() {
    for header in ["Id", "*ID"] {
        let grid = format!("Missile|{header}\na|0\nExpansion\nb|1\nc|3\nd|4\ne|4\nf|9");
        assert_eq!(lines(&grid, "id-out-of-place", "the game goes by the position"), [5, 8]);
    }
    assert_eq!(lines("Missile|Id\nan excerpt|700\nmore|62", "id-out-of-place", ""), [0; 0]);
}

#[test]
fn a_row_accepts_the_findings_that_it_names() {
    let grid = "Missile|Vel|Skill|*accept\na|300|Ghost|too-large, Missing-Row\nb|300||endless";
    assert_eq!(lines(grid, "too-large", "`Vel`"), [3]);
    assert_eq!(folder(grid, "skill\nFlare").compile().unwrap().warnings, []);
    assert_eq!(lines("Missile|*accept\na|too-lrage", "bad-cell", "did you mean `too-large`?"), [2]);
}

#[test]
fn an_unknown_code_is_one_warning_however_many_rows_have_it() {
    let grid = "Missile|pSrvDoFunc|pSrvHitFunc\na|99\nb|99|99\nc|99";
    let (_, warnings) = folder(grid, "skill").tables_and_warnings();
    let expected = [
        "Missiles.txt:2: missile `a`: `pSrvDoFunc` is 99, an unknown function code; so it is in `b`, `c`",
        "Missiles.txt:3: missile `b`: `pSrvHitFunc` is 99, an unknown function code",
    ];
    assert_eq!(warnings, expected);
}
