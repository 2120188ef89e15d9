//! A build is of the files as they are, whatever their dates say.

use std::path::Path;
use std::thread;

use crate::support::{cargo, folder, lookalike, manifest, modified, small_crate, write, write_old};

/// The `mark` of the [`lookalike`] that the crate builds to.
fn built_mark(dir: &Path) -> u8 {
    let built = cargo().build(dir).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(built.warnings, [] as [String; 0]);
    let is_mark = |bytes: &&[u8]| (1..100).contains(&bytes[0]) && **bytes == [bytes[0]; 64];
    built.contents.windows(64).find(is_mark).expect("the library has a mark")[0]
}

/// Writes, with old dates, a crate whose mark is that of a helper crate inside it.
fn write_with_helper(dir: &Path, name: &str, mark: u8) {
    let dependency =
        format!("[dependencies]\nhelper = {{ package = '{name}-helper', path = 'helper' }}");
    write_old(dir.join("Cargo.toml"), manifest(name, "['cdylib']") + &dependency + "\n[workspace]");
    write_old(dir.join("src/lib.rs"), lookalike(1).replace("[1;", "[helper::MARK;"));
    write_old(dir.join("helper/Cargo.toml"), manifest(&format!("{name}-helper"), "['rlib']"));
    write_old(dir.join("helper/src/lib.rs"), format!("pub const MARK: u8 = {mark};"));
}

#[test]
fn a_restored_dependency_is_compiled_even_if_the_stale_one_breaks_the_pack() {
    let temp = folder();
    write_with_helper(temp.path(), "mended", 1);
    assert_eq!(built_mark(temp.path()), 1);

    write_old(temp.path().join("helper/src/lib.rs"), "pub const RENAMED: u8 = 2;");
    write(temp.path().join("src/lib.rs"), lookalike(1).replace("[1;", "[helper::RENAMED;"));
    assert_eq!(built_mark(temp.path()), 2);
}

#[test]
fn a_build_script_and_what_it_reads_are_judged_by_content() {
    let temp = small_crate("scripted");
    let at = |path| temp.path().join(path);
    let script = |added: u8| {
        format!(
            r#"fn main() {{
                println!("cargo::rerun-if-changed=mark.txt");
                let mark = std::fs::read_to_string("mark.txt").unwrap() + " + {added}";
                std::fs::write(std::env::var("OUT_DIR").unwrap() + "/mark.rs", mark).unwrap();
            }}"#
        )
    };
    write(at("build.rs"), script(0));
    write(at("mark.txt"), "1");
    write(
        at("src/lib.rs"),
        lookalike(1).replace("[1;", "[include!(concat!(env!(\"OUT_DIR\"), \"/mark.rs\"));"),
    );
    assert_eq!(built_mark(temp.path()), 1);
    write_old(at("mark.txt"), "2");
    assert_eq!(built_mark(temp.path()), 2);
    write_old(at("build.rs"), script(10));
    assert_eq!(built_mark(temp.path()), 12);

    let date = || modified(cargo().build(temp.path()).unwrap().library);
    assert_eq!(date(), date(), "an unchanged crate was compiled again");
}

#[test]
fn a_feature_that_is_switched_on_and_off_again_is_off() {
    let temp = folder();
    let mark = "[if cfg!(feature = \"two\") { 2 } else { 1 };";
    write(temp.path().join("src/lib.rs"), lookalike(1).replace("[1;", mark));
    for (default, mark) in [("", 1), ("'two'", 2), ("", 1)] {
        let features = format!("[features]\ntwo = []\ndefault = [{default}]\n[workspace]");
        write(temp.path().join("Cargo.toml"), manifest("featured", "['cdylib']") + &features);
        assert_eq!(built_mark(temp.path()), mark);
    }
}

#[test]
fn checkouts_that_share_a_target_folder_each_get_their_own_code_even_at_once() {
    thread::scope(|scope| {
        for mark in [1, 2] {
            scope.spawn(move || {
                let temp = folder();
                write_with_helper(temp.path(), "twin", mark);
                (0..3).for_each(|_| assert_eq!(built_mark(temp.path()), mark));
            });
        }
    });
}
