//! Saves and recordings that are given to someone else.

use crate::support::packs::{ARMED, PLAIN, archive};
use crate::support::scenes::{CHAIN, PROBING};
use crate::support::{Finish, TestDir};

const OUTPUTS: &str = "--for 1 --save run.save --record run.tape --json";
const ENVELOPE: usize = 32;

/// The body of a save or a recording, unpacked.
fn body(dir: &TestDir, file: &str) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec_zlib(&dir.read(file)[ENVELOPE..]).unwrap()
}

fn count(bytes: &[u8], text: &str) -> usize {
    bytes.windows(text.len()).filter(|&part| part == text.as_bytes()).count()
}

/// Another user's folder, with only the save and the recording.
fn sent(dir: &TestDir) -> TestDir {
    let other = TestDir::new();
    ["run.save", "run.tape"].into_iter().for_each(|file| other.save(file, dir.read(file)));
    other
}

/// A folder with this map, in which the probe is installed with these rows, or else its usual ones.
fn with_probe_installed(map: &str, rows: Option<&str>) -> TestDir {
    let dir = TestDir::with_map(map);
    rows.into_iter().for_each(|rows| dir.save("probe/data/rows.toml", rows));
    archive(&dir, "probe", "version = '1.0.0'", &PLAIN);
    dir.run("pack install probe.hcpack").exits(0);
    dir
}

#[test]
fn they_hold_no_absolute_path() {
    let dir = with_probe_installed(&format!("script = 'scripts/map.j'\n{PROBING}"), None);
    dir.save("scripts/map.j", "function main takes nothing returns nothing\nendfunction\n");
    dir.save("game/Units/MiscGame.txt", "[Misc]\nMaxHeroLevel=9\n");
    let mut run = dir.hotcast(&format!("run {OUTPUTS}"));
    let hash = run.arg(dir.path("map.toml")).arg("--data").arg(dir.path("game")).finish().hash();

    let folder = dir.path("").file_name().unwrap().to_str().unwrap().to_owned();
    for file in ["run.save", "run.tape"] {
        assert_eq!(count(&body(&dir, file), &folder), 0, "{file}");
        assert_ne!(count(&body(&dir, file), "scripts/map.j"), 0, "{file}");
    }
    assert_eq!(dir.run("run --load run.save --data game --for 0 --json").hash(), hash);
    assert_eq!(dir.run("replay run.tape --json").hash(), hash);
}

#[test]
fn a_pack_that_the_map_never_used_is_not_asked_for() {
    let rows = "settings.ProbeOption = 1\nability.Xpul = {}\nability.AHtb.Cool = 1";
    let dir = with_probe_installed(CHAIN, Some(rows));
    dir.save("hex.so", &*ARMED);
    let hash = dir.run(&format!("run map.toml --pack hex.so {OUTPUTS}")).hash();

    for dir in [&sent(&dir), &dir] {
        for arguments in ["run --load run.save --for 0 --json", "replay run.tape --json"] {
            let opened = dir.run(arguments);
            assert_eq!((opened.hash(), &opened.stderr[..]), (hash.clone(), ""), "{arguments}");
        }
    }
}

#[test]
fn a_pack_that_the_run_can_reach_is_asked_for() {
    let script = "function later takes nothing returns nothing
        call UnitAddAbility(CreateUnit(Player(0), 'hfoo', 0, 0, 0), 'Xpul')
        endfunction
        function main takes nothing returns nothing
        call TimerStart(CreateTimer(), 100, false, function later)
        endfunction";
    for (map, rows) in [
        // An ability that has not been cast yet.
        ("unit = [{ abilities = { Xpul = 1 } }]", None),
        ("unit = [{ abilities = { A000 = 1 } }]\nability.A000.code = 'Xpul'", None),
        ("unit = [{}]\nscript = 'map.j'", None),
        // Only the stock row of the ability says what it summons.
        ("unit = [{ abilities = { AOsf = 1 } }]", Some("unit_type.osw1.Name = 'Hound'")),
        ("unit = [{}]", Some("settings.MaxHeroLevel = 3")),
        ("unit = [{}]\nsettings.ProbeOption = 2", Some("settings.ProbeOption = 1")),
    ] {
        let dir = with_probe_installed(map, rows);
        dir.save("map.j", script);
        dir.run(&format!("run map.toml {OUTPUTS}")).exits(0);
        for arguments in ["run --load run.save --for 0", "replay run.tape"] {
            sent(&dir).run(arguments).refuses(&["needs the pack `probe`"]);
        }
    }
}

#[test]
fn a_recording_holds_each_version_of_a_file_once() {
    let dir = TestDir::with_map(CHAIN);
    let constants = |level| format!("[Misc]\nMaxHeroLevel={level}\n");
    dir.save("game/Units/MiscGame.txt", constants(11));
    dir.save("game/Units/MiscData.txt", "// never edited\n[Misc]\nMaxUnitLevel=20\n");
    let mut run = dir.start("--data game --record run.tape");
    run.next("spawn");
    for level in [12, 11, 12] {
        // Of edits between the same two ticks only the last is kept.
        std::thread::sleep(std::time::Duration::from_millis(120));
        dir.save("game/Units/MiscGame.txt", constants(level));
        run.next("retune");
    }
    let hash = run.finish().hash();

    let body = body(&dir, "run.tape");
    assert_eq!(
        ["never edited", "MaxHeroLevel=11", "MaxHeroLevel=12"].map(|it| count(&body, it)),
        [1; 3]
    );
    assert_eq!(dir.run("replay run.tape --json").hash(), hash);
}
