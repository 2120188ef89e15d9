//! Diablo II's skills as a modder meets them: edited while they run, and extended by a pack.

use crate::support::TestDir;
use crate::support::packs::{self, MODDING};

const TABLE: &str = "mod/Skills.txt";

const MAP: &str = r#"
unit = [
    { name = "mage", skills = { Glow = 1 } },
    { name = "foe", player = 1, at = [96, 0], max_life = 1000000 },
]
order = [{ unit = "mage", order = "Glow", target = "foe" }]
"#;

/// A skill with this do function, and 20 points of fire.
fn dir(map: &str, function: u32) -> TestDir {
    let dir = TestDir::with_map(map);
    let table = format!(
        "skill|srvdofunc|aura|perdelay|aurarangecalc|HitShift|EType|EMin|EMax\n\
         Glow|{function}|1|5|9|8|fire|20|20"
    );
    dir.save(TABLE, table.replace('|', "\t"));
    dir
}

#[test]
fn a_running_aura_follows_an_edit_of_its_row_and_of_its_function() {
    let dir = dir(MAP, 66);
    packs::copy_bundled(&dir, "missiles", "edited-missiles");
    let mut run = dir.start("--data mod --pack edited-missiles");
    assert_eq!(run.next_hit("Glow"), 20);

    dir.edit(TABLE, "20\t20", "35\t35");
    run.next("retune");
    assert_eq!(run.next_hit("Glow"), 35);

    dir.edit("edited-missiles/src/skills/auras.rs", "::NO_PASSIVE", "::DOUBLE_DAMAGE");
    run.next("reload");
    assert_eq!(run.next_hit("Glow"), 70);
    run.finish().exits(0);
    assert_eq!(dir.trace().only("cast")["ability"], "Glow");
}

#[test]
fn a_pack_adds_a_skill_function_and_replaces_a_stock_one() {
    for (function, arguments, life) in [
        (200, "", 1_000_000),
        (200, "--pack modder.so", 999_940),
        (22, "--pack modder.so", 999_940),
    ] {
        let dir = dir(&format!("duration = 1\n{MAP}"), function);
        dir.save("modder.so", &*MODDING);
        let report = dir.run(&format!("run map.toml --json --data mod {arguments}")).report();
        assert_eq!(report["units"]["foe"]["life"], life, "{function} {arguments}");
    }
}
