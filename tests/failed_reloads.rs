//! Code that cannot take over leaves the old code running, says why, and does not spoil the next save.

use std::fs;

use crate::support::packs::{self, DOUBLED, PLAIN, PROBE, RETYPED, TAME};
use crate::support::scenes::{PROBING, probing};
use crate::support::{TestDir, assert_says, text};

/// Saves `library` over the running probe, and then a good one.
#[track_caller]
fn assert_refused(library: &[u8], cause: &[&str]) {
    let (dir, good) = (probing(&PLAIN), &*DOUBLED);
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");

    dir.save("probe.so", library);
    let failure = run.next("reload_failed");
    assert_eq!(failure["pack"], "probe");
    assert_says(text(&failure["message"]), cause);
    assert_eq!(run.next_hit("Xpul"), 10);

    dir.save("probe.so", good);
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 20);
    assert_says(&run.finish().exits(0).stderr, cause);
    assert_eq!(dir.trace().unbroken_beats().start, 1);
    dir.trace().assert_none("fault");
}

/// The probe, built against a copy of the API in which one file is edited.
fn against_edited_api(name: &str, file: &str, edits: &[packs::Edit]) -> Vec<u8> {
    let dir = TestDir::new();
    PROBE.write(&dir, name);
    let file = format!("{}/{file}", packs::fork_api(&dir, name));
    edits.iter().for_each(|(old, new)| dir.edit(&file, old, new));
    packs::build(&dir, name)
}

#[test]
fn a_compile_error() {
    const SOURCE: &str = "mistyped/src/lib.rs";
    let dir = TestDir::with_map(PROBING);
    PROBE.write(&dir, "mistyped");
    let mut run = dir.start("--pack mistyped");
    run.next_hit("Xpul");

    dir.edit(SOURCE, "POWER: f32 = 1.0", "POWER: f32 = twice");
    let line = format!("src/lib.rs:{}", PROBE.line_of("const POWER"));
    assert_says(text(&run.next("reload_failed")["message"]), &["cannot find value `twice`", &line]);
    assert_eq!(run.next_hit("Xpul"), 10);

    fs::write(dir.path(SOURCE), dir.read_text(SOURCE).replace("twice", "2.0")).unwrap();
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 20);
    run.finish().exits(0);
    assert_eq!(dir.trace().unbroken_beats().start, 1);
}

#[test]
fn state_that_cannot_be_read() {
    assert_refused(&RETYPED, &["cannot read the running state of `pulsing`", "migrate"]);
}

#[test]
fn a_running_status_whose_name_is_gone() {
    let library = PROBE.library("nameless", &[("\"pulsing\"", "\"throbbing\"")]);
    assert_refused(&library, &["no longer has the status `pulsing`"]);
}

#[test]
fn a_half_written_library() {
    assert_refused(&DOUBLED[..DOUBLED.len() / 2], &["probe.so", "truncated"]);
}

#[test]
fn a_file_that_is_no_library() {
    assert_refused("not a library\n".repeat(100).as_bytes(), &["probe.so", "not a shared library"]);
}

#[test]
fn a_library_that_is_no_pack() {
    let dir = TestDir::new();
    PROBE.write(&dir, "foreign");
    dir.save("foreign/src/lib.rs", "#[unsafe(no_mangle)] pub extern \"C\" fn other() {}");
    assert_refused(&packs::build(&dir, "foreign"), &["probe.so", "not a pack"]);
}

#[test]
fn another_packs_library() {
    assert_refused(&TAME, &["probe.so is now the pack `faulty`, not `probe`"]);
}

#[test]
fn a_build_that_claims_another_packs_code() {
    let dir = probing(&PLAIN);
    dir.save("tame.so", &*TAME);
    let mut run = dir.start("--pack probe.so --pack tame.so");
    run.next_hit("Xpul");

    dir.save("probe.so", PROBE.library("usurper", &[("\"Xdrt\"", "\"Xhex\"")]));
    assert_says(
        text(&run.next("reload_failed")["message"]),
        &["`faulty` and `probe` both implement Xhex"],
    );
    assert_eq!(run.next_hit("Xpul"), 10);
}

#[test]
fn another_version_of_the_api() {
    let library =
        against_edited_api("later", "Cargo.toml", &[("\nversion = \"1.", "\nversion = \"2.")]);
    assert_refused(&library, &["ABI mismatch", "ability-api 2."]);
}

#[test]
fn an_api_whose_types_were_changed() {
    let edit = ("pub struct Fault {", "pub struct Fault { added: u64,");
    let filled = ("Fault { message:", "Fault { added: 0, message:");
    let library = against_edited_api("altered", "src/abi/guard.rs", &[edit, filled]);
    assert_refused(&library, &["ABI mismatch", "unmodified copy"]);
}
