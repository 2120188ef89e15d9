//! Layouts, ids, links and bad cells.

use hotcast_model::diablo::{
    CollideType, Diablo, Evaluator, MissileFlags, MissileId, Novice, OverlayId, Slot, StateId,
};

use super::{folder, missile, tabs};
use crate::support::{assert_refused, layers};

fn names(tables: &Diablo) -> Vec<&str> {
    tables.missiles.iter().map(|row| row.name.as_str()).collect()
}

#[test]
fn every_layout_gives_the_same_row() {
    let layouts = [
        "Missile|Id|Range|LevRange|Emax|Qty|EOL\nember|7|90|25|4|1|0\n",
        "Missile|*ID|EMax|Range|LevRange|*eol\r\nember|7|4|90|25|0\r\n||||\r\n\x1a",
        "\u{feff}\"missile\"|\"range\"|emax|\n\"ember\"|\"90 + max(lvl, 1) * 25\"| 4 ",
        "Missile|Range|Lev Range|E_Max\n  \nember|90|25.00|4.0",
        "My mod||\n|||\nMissile|Range|LevRange|EMax\rember|90.0|25,00|4\n",
    ];
    for layout in layouts {
        let tables = layers().folder(&[("MISSILES.TXT", &tabs(layout))]).tables().diablo;
        assert_eq!(names(&tables), ["ember"]);
        assert_eq!(tables.missiles[0].damage.elemental.max.base, 4);
        assert_eq!(Evaluator::new(&tables, &mut Novice).life(MissileId(0), 2), 140);
    }
}

#[test]
fn links_are_resolved_across_the_tables_in_any_case() {
    let files = [
        ("Missiles.txt", "Missile|Skill|HitSubMissile2|ProgOverlay\nshell|DAZE|Shard|stars\nshard"),
        ("Skills.txt", "skill|auratargetstate|srvmissilea\nDaze|dazed|shard"),
        ("States.txt", "state|overlay2\nnone\ndazed|stars"),
        ("Overlay.txt", "overlay|Radius|\nglow|1|\nExpansion||\nstars|2|"),
    ];
    let files = files.map(|(name, grid)| (name, tabs(grid)));
    let files = files.each_ref().map(|(name, text)| (*name, text.as_str()));
    let tables = layers().folder(&files).tables().diablo;

    let (shell, shard, stars) = (missile(&tables, "shell"), Some(MissileId(1)), Some(OverlayId(1)));
    assert_eq!(shell.behaviour(Slot::SrvHit).children, [None, shard, None, None]);
    let skill = &tables[shell.skill.unwrap()];
    assert_eq!((skill.aura.target_state, skill.missiles[1]), (Some(StateId(1)), shard));
    assert_eq!((shell.overlay, tables[StateId(1)].overlays[1]), (stars, stars));
}

#[test]
fn comments_blanks_and_stray_quotes_are_harmless() {
    let grid = "Missile|*note|*note|pSrvHitFunc|EType|Half2HSrc|NoMultiShot|LoopAnim
a|\"open|x|*12| |1|0|2\nb|||  ";
    let tables = folder(grid, "skill").tables().diablo;
    assert_eq!(names(&tables), ["a", "b"]);
    let row = missile(&tables, "a");
    assert_eq!((row.functions().count(), row.damage.element), (0, None));
    assert_eq!(row.flags, MissileFlags::HALF_2H_SRC | MissileFlags::LOOP_ANIM);
}

#[test]
fn a_later_folder_replaces_whole_rows_in_place_and_appends_the_rest() {
    let stack = folder("Missile|Vel|Size|SubMissile1\na|1|1|c\nb|2|2", "skill");
    let tables = stack.folder(&[("missiles.txt", "Missile\tVel\nc\t3\nB\t9")]).tables().diablo;
    assert_eq!(names(&tables), ["a", "B", "c"]);
    assert_eq!((tables.missiles[1].motion.velocity, tables.missiles[1].size), (9, 0));
    assert_eq!(tables.missiles[0].behaviour(Slot::SrvDo).children[0], Some(MissileId(2)));
}

#[test]
fn nameless_and_repeated_rows_keep_their_ids() {
    let (tables, warnings) = folder("Missile|Vel\na|1\n|\nA|2\nb", "skill").tables_and_warnings();
    assert_eq!(names(&tables.diablo), ["a", "", "A", "b"]);
    let repeated =
        "Missiles.txt:4: missile `A`: the name is repeated; links go to the row on line 2";
    assert_eq!(warnings, [repeated]);
}

#[test]
fn a_bad_cell_is_a_warning_and_the_rest_loads() {
    let cases = [
        ("Size", "1.5", "`Size` is `1.5`, not a 32-bit whole number"),
        ("Size", "1.000", "`Size` is `1.000`, not a 32-bit whole number"),
        ("HitShift", "9", "`HitShift` is 9, outside 0 to 8; it counts as 8"),
        ("EType", "fier", "did you mean `fire`?"),
        ("pSrvDoFunc", "99", "`pSrvDoFunc` is 99, an unknown function code"),
        ("SubMissile3", "ghost", "names the missile `ghost`, which is not in Missiles.txt"),
        ("Skill", "Ghost", "names the skill `Ghost`, which is not in Skills.txt"),
        ("SrvCalc1", "1 +", "`SrvCalc1` is a bad calc: expected a value at its end"),
        ("*note|Size", "\"two", "stops inside quotes"),
        ("Size", "1|2", "has more cells than there are headers"),
    ];
    for (column, cell, says) in cases {
        let grid = format!("Missile|Vel|CollideType|{column}\nfine\nodd|20|3|{cell}");
        let (tables, warnings) = folder(&grid, "skill\nDaze").tables_and_warnings();
        let [warning] = &warnings[..] else { panic!("{column}: {warnings:?}") };
        assert!(warning.starts_with("Missiles.txt:3: missile `odd`"), "{warning}");
        assert!(warning.contains(says), "{warning}");
        let row = missile(&tables.diablo, "odd");
        assert_eq!((row.motion.velocity, row.collide_type), (20, CollideType::Units));
    }
}

#[test]
fn an_absent_table_is_reported_once() {
    let stack = layers().folder(&[("Missiles.txt", &tabs("Missile|Skill\na|One\nb|Two"))]);
    let (_, warnings) = stack.tables_and_warnings();
    assert!(matches!(&warnings[..], [only] if only.contains("no Skills.txt is loaded")));
}

#[test]
fn a_file_that_is_no_table_is_refused() {
    for (text, says) in [
        ("", "no `missile` column"),
        ("a|1", "no `missile` column"),
        ("Missile,Vel\na,1", "separated by `,`"),
        ("\"Missile\";\"Vel\"\na;1", "separated by `;`"),
    ] {
        assert_refused(folder(text, "skill").compile(), "Missiles.txt:1", says);
    }
    let long = format!("Missile{}", "\na".repeat(65_536));
    assert_refused(folder(&long, "skill").compile(), "Missiles.txt:65537", "more than 65535 rows");
}
