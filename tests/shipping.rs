//! A pack's way from `hotcast new` to a player's machine, and what is turned away there.

use std::path::PathBuf;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::packs::{self, DOUBLED, PLAIN, archive, archive_with};
use crate::support::scenes::PROBING;
use crate::support::{Finish, Finished, TestDir, assert_says, checkout, text};

const FIRST: &str = "version = '1.0.0'";

/// `hotcast` on a machine with no Rust.
fn as_player(dir: &TestDir, arguments: &str) -> Finished {
    dir.hotcast(arguments).env("CARGO", dir.path("absent")).finish()
}

/// Each installed pack's name and version.
fn installed(dir: &TestDir) -> Vec<String> {
    let list = dir.run("pack list --json").report();
    let named = |pack: &Value| format!("{} {}", text(&pack["name"]), text(&pack["version"]));
    list["packs"].as_array().unwrap().iter().map(named).collect()
}

/// What the probe's pulse does, under these arguments.
fn pulse(dir: &TestDir, arguments: &str) -> f64 {
    dir.run(&format!("run map.toml --for 1.5 --trace trace.jsonl {arguments}")).exits(0);
    dir.trace().hits("Xpul")[0].1
}

/// Writes, tests and edits a pack, and gives archives of two versions. They burn for 50 and for 80.
fn author() -> [Vec<u8>; 2] {
    let dir = TestDir::new();
    assert_says(&dir.run("new first-steps").exits(0).stdout, &["src/kindle.rs", "maps/demo.toml"]);
    let folder = dir.path("first-steps");
    for file in packs::files_under(&folder) {
        let text = dir.read_text(&format!("first-steps/{}", file.display()));
        assert!(!text.contains(checkout().to_str().unwrap()), "{file:?} names the checkout");
    }

    let inside = |arguments| dir.hotcast(arguments).current_dir(&folder).finish();
    dir.command(env!("CARGO")).arg("build").current_dir(&folder).finish().exits(0);
    assert_says(&inside("test --continuity 3").exits(0).stdout, &["1 passed, 0 failed"]);
    inside("check maps/demo.toml --pack .").exits(0);

    // The demo, with a fire that outlasts any build.
    dir.save("map.toml", dir.read("first-steps/maps/demo.toml"));
    dir.edit("map.toml", "duration = 31.0", "");
    dir.edit("map.toml", "name = \"first\"", "name = \"first\"\nmax_life = 1000000");
    dir.edit("first-steps/data/abilities.toml", "Dur = 10", "Dur = 9000");
    dir.save("map.toml", dir.read_text("map.toml").split("[[expect]]").next().unwrap());
    let mut run = dir.start("--pack first-steps");
    assert_eq!(run.next("damage")["amount"], 20);

    let source = "first-steps/src/kindle.rs";
    let edited = dir.read_text(source).replace("POWER: f32 = 1.0", "POWER: f32 = 2.5");
    dir.save(source, edited.replace("self.burnt +=", "cx.log(\"it burns\");\nself.burnt +="));
    assert_eq!(run.next("reload")["pack"], "first-steps");
    assert_eq!(run.next_where("damage", |hit| hit["target"] == "first")["amount"], 50);
    run.hear("it burns");
    run.finish().exits(0);
    let failure = "at 3.5 s, life of first: expected 940, found 850";
    assert_says(&inside("test maps/demo.toml").exits(1).stdout, &[failure]);

    inside("pack build --quick").exits(0);
    dir.run("pack build first-steps --quick --out again").exits(0);
    let first = dir.read("first-steps/first-steps-0.1.0.hcpack");
    assert!(first == dir.read("again"));

    dir.edit("first-steps/pack.toml", "0.1.0", "0.2.0");
    dir.edit(source, "POWER: f32 = 2.5", "POWER: f32 = 4.0");
    dir.edit(source, "burnt: f32,", "spare: u8,\nburnt: f32,");
    dir.run("pack build first-steps --quick --out second").exits(0);
    [first, dir.read("second")]
}

#[test]
fn a_pack_goes_from_new_to_a_player_and_is_upgraded_under_a_save() {
    let ([first, second], dir) = (author(), TestDir::new());
    dir.save("first.hcpack", first);
    dir.save("second.hcpack", second);
    let run = |arguments| as_player(&dir, arguments);
    let life = |arguments| run(arguments).report()["units"]["first"]["life"].clone();
    assert_eq!(life("run first-steps:maps/demo.toml --for 3.5 --json --pack first.hcpack"), 850);
    assert!(!dir.path("home").exists());

    let said = ["Installed `first-steps` 0.1.0", "native code", "first-steps:maps/demo.toml"];
    assert_says(&run("pack install first.hcpack").exits(0).stdout, &said);
    std::fs::remove_file(dir.path("first.hcpack")).unwrap();
    assert_eq!(installed(&dir), ["first-steps 0.1.0"]);
    assert_eq!(life("run first-steps:maps/demo.toml --for 3.5 --json --save game"), 850);
    run("run first-steps:demo.toml").refuses(&["no map demo.toml", "it has maps/demo.toml"]);

    assert_says(&run("pack install second.hcpack").exits(0).stdout, &["0.2.0, in place of 0.1.0"]);
    assert_says(&run("pack list").exits(0).stdout, &["first-steps  0.2.0"]);
    // The fire in the save burns twice more.
    assert_eq!(life("run --load game --for 2 --json"), 850 - 2 * 80);

    run("pack remove first-steps").exits(0);
    assert_says(&run("pack list").exits(0).stdout, &["no packs are installed"]);
    run("run --load game --for 2").refuses(&["needs the pack `first-steps`"]);
    run("pack remove first-steps").refuses(&["no pack called `first-steps`"]);
    dir.assert_no_litter();
}

#[test]
fn a_folder_that_is_in_use_is_left_alone() {
    let dir = TestDir::new();
    dir.save("mine/notes", "mine");
    dir.run("new mine").refuses(&["mine already exists"]);
    assert_eq!(packs::files_under(&dir.path("mine")).len(), 1);
}

#[test]
fn what_is_refused_leaves_what_was_installed_whole() {
    let dir = TestDir::with_map(PROBING);
    archive(&dir, "base", FIRST, &PLAIN);
    let whole = dir.read("base.hcpack");
    dir.run("pack install base.hcpack").exits(0);
    let home = || -> Vec<(PathBuf, Vec<u8>)> {
        let files = packs::files_under(&dir.path("home")).into_iter();
        files
            .map(|file| (file.clone(), std::fs::read(dir.path("home").join(file)).unwrap()))
            .collect()
    };
    let before = home();
    let assert_refused = |name: &str, words: &[&str]| {
        dir.run(&format!("pack install {name}.hcpack")).refuses(words);
        assert!(home() == before, "{words:?}");
    };

    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    // The last of a file's names is the one in the zip's own list.
    let mut escaping = whole.clone();
    let name = whole.windows(9).rposition(|name| name == b"data/rows").unwrap();
    escaping[name..name + 9].copy_from_slice(b"../../out");
    for (bytes, words) in [
        (&flipped[..], "the archive is damaged: lib/"),
        (&whole[..whole.len() - 1], "the archive is damaged: its end is missing"),
        (&escaping, "\"../../out.toml\": it escapes"),
        (b"name = 'base'", "not a pack's archive"),
    ] {
        dir.save("bad.hcpack", bytes);
        assert_refused("bad", &["bad.hcpack", words]);
    }

    let foreign = include_bytes!("../host/packs/tests/libraries/windows.dll");
    archive_with(&dir, "base", FIRST, foreign, |built| {
        let (_, library) = built.libraries.pop_first().unwrap();
        built.libraries.insert("arm64ec-pc-windows-msvc".parse().unwrap(), library);
    });
    assert_refused("base", &["no library for this platform", "only for arm64ec-pc-windows-msvc"]);

    let other = |manifest: &str| archive(&dir, "other", &format!("{FIRST}\n{manifest}"), &PLAIN);
    other("");
    assert_refused("other", &["`base` and `other` both implement Xdrt"]);
    other("dependencies.absent = '2'");
    assert_refused("other", &["needs the pack `absent` ^2, which is missing"]);
    dir.save("other/data/more.toml", "[ability.A000]\nbase = 'Xnil'");
    other("replaces = ['base']");
    assert_refused("other", &["other.hcpack:data/more.toml:2", "Xnil"]);
    dir.run("pack remove ../packs/base").refuses(&["no pack called"]);
    assert_eq!(pulse(&dir, ""), 10.0);
}

#[test]
fn a_pack_replaces_one_that_it_needs_and_audit_says_so() {
    let dir = TestDir::with_map(PROBING);
    archive(&dir, "base", FIRST, &PLAIN);
    dir.save("add-on/data/rows.toml", "\n[ability.Xpul]\nDataA = 7");
    let manifest = format!("{FIRST}\nreplaces = ['base']\ndependencies.base = '1'");
    archive(&dir, "add-on", &manifest, &DOUBLED);
    for name in ["base", "add-on"] {
        dir.run(&format!("pack install {name}.hcpack")).exits(0);
    }
    assert_eq!(pulse(&dir, ""), 2.0 * 7.0);

    let packs = dir.run("audit --json").report()["packs"].clone();
    let order = packs.as_array().unwrap().iter().map(|pack| text(&pack["name"]));
    assert_eq!(Vec::from_iter(order), [&hotcast_packs::BUNDLED[..], &["base", "add-on"]].concat());
    let audit = dir.run("audit Xpul --json").report();
    assert_eq!([&audit["pack"], &audit["replaced"]], [&json!("add-on"), &json!(["base"])]);
    assert_says(text(&audit["origins"][0]["DataA"]), &["add-on.hcpack:data/rows.toml:3"]);
    assert_says(text(&audit["origins"][0]["Rng"]), &["base.hcpack:data/rows.toml:3"]);
    assert_says(
        &dir.run("audit Xpul").exits(0).stdout,
        &["add-on, replacing base", "add-on.hcpack:data/rows.toml:3"],
    );

    dir.run("pack remove base").refuses(&["`base` cannot be removed", "`add-on` needs"]);
    archive(&dir, "base", "version = '2.0.0'", &PLAIN);
    dir.run("pack install base.hcpack").refuses(&["`add-on` needs the pack `base` ^1, not 2.0.0"]);
    dir.run("pack remove add-on").exits(0);
    assert_eq!(installed(&dir), ["base 1.0.0"]);
}

#[test]
fn an_installed_pack_gives_way_to_a_named_one_and_can_be_left_out() {
    let dir = TestDir::with_map(PROBING);
    archive(&dir, "probe", FIRST, &PLAIN);
    dir.run("pack install probe.hcpack").exits(0);
    dir.save("doubled.so", &*DOUBLED);
    assert_eq!(pulse(&dir, "--pack doubled.so"), 20.0);
    dir.run("audit Xpul --no-installed").refuses(&["no ability, skill or missile `Xpul`"]);

    dir.save("home/packs/probe.hcpack", &dir.read("probe.hcpack")[..1000]);
    dir.run("check").refuses(&["the installed pack `probe`", "damaged", "pack remove probe"]);
    assert_says(&dir.run("pack list").exits(0).stdout, &["cannot be used"]);
    assert_eq!(pulse(&dir, "--pack doubled.so"), 20.0);
    dir.run("pack remove probe").exits(0);
    dir.run("check").exits(0);
}

#[test]
fn of_rivals_that_are_installed_at_once_only_one_gets_in() {
    let (dir, names) = (TestDir::new(), ["a", "b", "c"]);
    names.iter().for_each(|name| archive(&dir, name, FIRST, &PLAIN));
    let installs = names.map(|name| {
        let mut install = dir.hotcast(&format!("pack install {name}.hcpack"));
        install.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    });
    let mut codes = installs.map(|mut install| install.wait().unwrap().code().unwrap());
    codes.sort();
    assert_eq!((codes, installed(&dir).len()), ([0, 2, 2], 1));
}

#[cfg(target_os = "linux")]
#[test]
fn installing_listing_and_removing_run_none_of_a_pack() {
    let dir = TestDir::new();
    let source = r#"
        #[unsafe(no_mangle)] pub static hotcast_pack_a: [u8; 64] = [1; 64];
        #[used] #[unsafe(link_section = ".init_array")] static ON_LOAD: extern "C" fn() = mark;
        extern "C" fn mark() { eprintln!("constructed"); let _ = std::fs::write("ran", ""); }"#;
    dir.save("a.rs", source);
    let flags = ["a.rs", "--edition=2024", "--crate-type=cdylib", "-Cstrip=symbols"];
    dir.command("rustc").args(flags).finish().exits(0);
    archive(&dir, "a", FIRST, &dir.read("liba.so"));

    for command in ["install a.hcpack", "list", "remove a", "install a.hcpack", "install a.hcpack"]
    {
        assert!(!dir.run(&format!("pack {command}")).exits(0).stderr.contains("constructed"));
    }
    dir.run("check").refuses(&["constructed", "the installed pack `a` cannot be used"]);
    assert!(!dir.path("ran").exists());

    dir.run("pack trust a").exits(0);
    dir.run("check --unconfined").refuses(&["the installed pack `a` cannot be used"]);
    assert!(dir.path("ran").exists());
}
