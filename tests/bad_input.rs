//! A wrong map, table, pack or argument gives exit 2, with the file, the line and the cause.

use crate::support::TestDir;
use crate::support::packs::{self, PLAIN, PROBE};
use crate::support::scenes::{CHAIN, probing};

#[test]
fn a_wrong_map() {
    let dir = TestDir::new();
    for (map, line, cause) in [
        ("duration = 1\n[[unit]\n", 2, "]"),
        ("seed = 1\nduraton = 1", 2, "duration"),
        ("duration = 1\nstep_ms = 0", 2, "step_ms"),
        ("duration = nan", 1, "duration"),
        ("duration = 1\n[[unit]]\ntype = 'dumy'", 3, "dummy"),
        ("duration = 1\n[[unit]]\nabilities = { Zzzz = 1 }", 3, "Zzzz"),
        ("duration = 1\n[[order]]\nunit = 'nobody'\norder = 'stop'", 3, "nobody"),
        ("duration = 1\n[ability.AOcl]\nCool = 'soon'", 3, "Cool"),
    ] {
        dir.save("map.toml", map);
        for command in ["run", "play", "check"] {
            dir.run(&format!("{command} map.toml")).refuses(&[&format!("map.toml:{line}"), cause]);
        }
        dir.run("test map.toml").exits(2);
    }
}

#[test]
fn a_map_that_is_missing_or_not_text_or_has_no_end() {
    let dir = TestDir::with_map(CHAIN);
    dir.save("noise.toml", (0..=255).cycle().take(4096).collect::<Vec<u8>>());
    dir.run("run absent.toml").refuses(&["absent.toml"]);
    dir.run("run noise.toml").refuses(&["noise.toml"]);
    dir.run("run tmp").refuses(&["tmp"]);
    dir.run("run map.toml").refuses(&["map.toml", "no duration", "--for"]);
}

#[test]
fn a_wrong_table() {
    let dir = TestDir::with_map(CHAIN);
    let header = "ID;P\nC;X1;Y1;K\"alias\"\nC;X2;K\"Cool1\"\nC;X1;Y2;K\"AOcl\"\n";
    dir.save("words/AbilityData.slk", format!("{header}C;X2;K\"soon\"\nE\n"));
    dir.save("cut/AbilityData.slk", header);

    let run = |folder| dir.run(&format!("run map.toml --for 1 --data {folder}"));
    run("words").refuses(&["AbilityData.slk:5", "soon"]);
    run("cut").refuses(&["AbilityData.slk"]);
    run("absent").refuses(&["absent"]);
}

#[test]
fn a_wrong_pack() {
    let dir = TestDir::with_map(CHAIN);
    let run = |pack| dir.run(&format!("run map.toml --for 1 --pack {pack}"));
    run("absent").refuses(&["cannot find the pack absent"]);
    run("tmp").refuses(&["tmp is not a pack"]);
    run("map.toml").refuses(&["map.toml", "not a shared library"]);
    dir.save("cut.so", &PLAIN[..PLAIN.len() / 10]);
    run("cut.so").refuses(&["cut.so", "truncated"]);

    PROBE.write(&dir, "wrong");
    dir.edit("wrong/src/lib.rs", "POWER: f32 = 1.0", "POWER: f32 = twice");
    run("wrong")
        .refuses(&["does not build", &format!("src/lib.rs:{}", PROBE.line_of("const POWER"))]);
    dir.edit("wrong/src/lib.rs", "POWER: f32 = twice", "POWER: f32 = 1.0");
    dir.edit("wrong/data/rows.toml", "Dur =", "Durr =");
    run("wrong").refuses(&["rows.toml:4", "Durr"]);
    dir.edit("wrong/pack.toml", "version", "verison");
    run("wrong").refuses(&["pack.toml:2", "verison"]);
    dir.assert_no_litter();
}

#[test]
fn two_packs_that_claim_one_code_or_one_name() {
    let dir = probing(&PLAIN);
    PROBE.write(&dir, "rival");
    dir.edit("rival/pack.toml", "probe", "rival");
    dir.save("rival.so", packs::build(&dir, "rival"));
    dir.save("twin.so", &*PLAIN);

    for command in ["run map.toml --for 1", "check", "audit"] {
        let run = |other| dir.run(&format!("{command} --pack probe.so --pack {other}"));
        run("rival.so").refuses(&["`probe` and `rival` both implement Xdrt"]);
        run("twin.so").refuses(&["probe.so and", "twin.so are both the pack `probe`"]);
    }
}

#[test]
fn wrong_arguments() {
    let dir = TestDir::with_map(CHAIN);
    dir.run("run").refuses(&["MAP"]);
    dir.run("run map.toml --fast").refuses(&["--fast"]);
    dir.run("run map.toml --for 1 --trace no/trace").refuses(&["no/trace", "cannot be written"]);
    for length in ["-1", "nan", "1e30"] {
        dir.run(&format!("run map.toml --for {length}")).refuses(&["expected seconds"]);
    }
}
