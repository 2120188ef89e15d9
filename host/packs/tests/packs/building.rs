use std::fs;

use hotcast_packs::{BuildError, Cargo, Profile, Staging, Target};

use crate::support::{cargo, folder, lookalike, manifest, small_crate, write};

#[test]
fn a_workspace_member_gives_its_own_library() {
    let temp = folder();
    let at = |path| temp.path().join(path);
    write(at("Cargo.toml"), "[workspace]\nresolver = '3'\nmembers = ['member', 'helper']");
    write(at("helper/Cargo.toml"), manifest("member-helper", "['cdylib', 'rlib']"));
    write(at("helper/src/lib.rs"), "");
    let dependency = "[dependencies]\nmember-helper.path = '../helper'";
    write(at("member/Cargo.toml"), manifest("member", "['rlib', 'cdylib']") + dependency);
    write(at("member/src/lib.rs"), lookalike(1));

    let built = cargo().build(&at("member")).unwrap();
    assert!(built.library.starts_with(cargo().target_dir.unwrap().join("hotcast")));
    Staging::new().unwrap().stage(&built.library).unwrap();
}

#[test]
fn the_profile_unwinds_and_checks_as_release_does_whatever_the_crate_says() {
    let temp = small_crate("profiled");
    let profile = "[workspace]\n[profile.dev]\npanic = 'abort'";
    write(temp.path().join("Cargo.toml"), manifest("profiled", "['cdylib']") + profile);
    let source = "const _: () = assert!(cfg!(panic = \"unwind\") && !cfg!(debug_assertions));";
    write(temp.path().join("src/lib.rs"), source);
    cargo().build(temp.path()).unwrap();
}

#[test]
fn a_compile_error_is_the_compilers_own_text_without_warnings_or_colour() {
    let temp = small_crate("mistyped");
    write(temp.path().join("src/lib.rs"), "use std::fs;\npub const A: u8 = \"one\";");
    let message = cargo().build(temp.path()).unwrap_err().to_string();
    assert!(message.starts_with("error[E0308]") && message.contains("lib.rs:2:19"), "{message}");
    assert!(!message.contains("unused") && !message.contains('\x1b'), "{message}");
}

#[test]
fn a_broken_manifest_is_cargos_own_text() {
    let temp = small_crate("unclosed");
    write(temp.path().join("Cargo.toml"), "[package");
    let message = cargo().build(temp.path()).unwrap_err().to_string();
    assert!(message.contains("Cargo.toml:1:"), "{message}");
}

#[test]
fn a_crate_that_is_no_cdylib_and_a_missing_cargo_have_their_own_errors() {
    let temp = small_crate("plain");
    write(temp.path().join("Cargo.toml"), manifest("plain", "['rlib']") + "[workspace]");
    assert!(matches!(cargo().build(temp.path()), Err(BuildError::NoCdylib(_))));

    let absent = Cargo { program: temp.path().join("cargo").into(), ..cargo() };
    assert!(matches!(absent.build(temp.path()), Err(BuildError::NoCargo { .. })));
}

#[test]
fn a_library_to_ship_is_the_same_from_any_folder_and_names_none() {
    let libraries = [(); 2].map(|()| {
        let temp = small_crate("shipped");
        let at = |path| temp.path().join(path);
        // Dependencies' sources are in cargo's home, and the build script sees whether that is disguised.
        let home = std::env::var_os("CARGO_HOME").map(Into::into);
        let home = home.unwrap_or_else(|| std::env::home_dir().unwrap().join(".cargo"));
        let script = format!("fn main() {{ let flags = std::env::var(\"CARGO_ENCODED_RUSTFLAGS\").unwrap(); assert!(flags.contains({:?})); }}", format!("--remap-path-prefix={}=", home.display()));
        write(at("build.rs"), script);
        let panics = "#[unsafe(no_mangle)] pub extern \"C\" fn at(i: usize) -> u8 { hotcast_pack_a[i] }";
        write(at("src/lib.rs"), lookalike(1) + panics);

        let cargo = Cargo { target_dir: Some(at("target")), ..cargo() };
        let built = cargo.build_for(temp.path(), Profile::Shipping, &Target::host()).unwrap();
        Staging::new().unwrap().stage(&built.library).unwrap();
        let library = fs::read(built.library).unwrap();
        let text = String::from_utf8_lossy(&library);
        assert!(text.contains("lib.rs") && !text.contains(temp.path().to_str().unwrap()));
        library
    });
    assert!(libraries[0] == libraries[1]);
}
