use hotcast_packs::{BuildError, Built, Cargo, Profile, Staging, Target};

use crate::support::{cargo, folder, lookalike, manifest, modified, small_crate, write};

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
    Staging::new().unwrap().stage_build(&built).unwrap();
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
fn warnings_are_the_compilers_own_text_even_when_nothing_is_compiled() {
    let temp = small_crate("warned");
    write(temp.path().join("src/lib.rs"), lookalike(1) + "use std::fs;");
    for _ in 0..2 {
        let warnings = cargo().build(temp.path()).unwrap().warnings;
        assert_eq!(warnings.len(), 1, "{warnings:?}");
        assert!(warnings[0].starts_with("unused import") && warnings[0].contains("lib.rs:2:5"));
    }
}

#[test]
fn the_authors_flags_reach_a_shipped_library_unless_they_tie_it_to_this_processor() {
    let temp = small_crate("flagged");
    let at = |path| temp.path().join(path);
    write(
        at("build.rs"),
        "fn main() { println!(\"cargo::rustc-env=FLAGS={}\", std::env::var(\"CARGO_ENCODED_RUSTFLAGS\").unwrap()); }",
    );
    write(at("src/lib.rs"), "#[unsafe(no_mangle)] pub static FLAGS: &str = env!(\"FLAGS\");");
    let has = |built: &Built, flag| String::from_utf8_lossy(&built.contents).contains(flag);
    let host = Target::host();

    let listed = format!("target.{host}.rustflags = ['--cfg=authors_own', '-Ctarget-cpu=native']");
    write(at(".cargo/included.toml"), listed);
    for config in [
        "build.rustflags = '--cfg authors_own -C target-cpu=native'",
        "include = ['included.toml']",
    ] {
        write(at(".cargo/config.toml"), config);
        for profile in [Profile::Quick, Profile::Editing, Profile::Quick, Profile::Shipping] {
            let built = cargo().build_for(temp.path(), profile, &host).unwrap();
            let is_shipped = profile != Profile::Editing;
            assert!(has(&built, "authors_own"), "{profile:?}");
            assert_eq!(has(&built, "target-cpu=native"), !is_shipped, "{profile:?}");
            assert_eq!(built.warnings.concat().contains("target-cpu=native"), is_shipped);
            assert_eq!(has(&built, "--remap-path-prefix"), profile == Profile::Shipping);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_crate_that_is_compiled_in_is_named() {
    let (temp, outside) = (small_crate("linking"), folder());
    write(outside.path().join("mark.rs"), lookalike(1));
    std::os::unix::fs::symlink(outside.path(), temp.path().join("far")).unwrap();
    write(temp.path().join("src/lib.rs"), "include!(\"../far/mark.rs\");");
    let warnings =
        cargo().build_for(temp.path(), Profile::Quick, &Target::host()).unwrap().warnings;
    let link = format!("{}/far is a link to {},", temp.path().display(), outside.path().display());
    assert!(warnings.concat().starts_with(&link), "{warnings:?}");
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
        Staging::new().unwrap().stage_build(&built).unwrap();
        let library = built.contents;
        let text = String::from_utf8_lossy(&library);
        assert!(text.contains("lib.rs") && !text.contains(temp.path().to_str().unwrap()));
        library
    });
    assert!(libraries[0] == libraries[1]);
}

#[test]
fn packs_that_stand_alone_share_their_dependencies() {
    let temp = folder();
    let at = |path: &str| temp.path().join(path);
    write(at("helper/Cargo.toml"), manifest("helper", "['rlib']") + "[workspace]");
    write(at("helper/src/lib.rs"), "");
    let cargo = Cargo { target_dir: None, shared_dir: Some(at("shared")), ..cargo() };
    let helpers = || {
        let files = at("shared/hotcast/deps").read_dir().unwrap().map(|file| file.unwrap().path());
        Vec::from_iter(
            files.filter(|file| file.extension().is_some_and(|end| end == "rlib")).map(modified),
        )
    };
    let mut seen = Vec::new();
    for name in ["one", "two"] {
        let dependency = "[dependencies]\nhelper.path = '../helper'\n[workspace]";
        write(at(name).join("Cargo.toml"), manifest(name, "['cdylib']") + dependency);
        write(at(name).join("src/lib.rs"), lookalike(1));
        let built = cargo.build(&at(name)).unwrap();
        assert!(built.library.starts_with(at(name).join("target")));
        seen.push(helpers());
    }
    assert!(seen.iter().all(|helpers| helpers.len() == 1 && *helpers == seen[0]), "{seen:?}");
}

#[cfg(unix)]
#[test]
fn a_cargo_that_knows_no_build_folder_builds_in_the_target_folder() {
    let temp = small_crate("elderly");
    let real = cargo().program;
    let older = format!("'{}' metadata \"$@\" | sed 's/build_directory/unknown/'", real.display());
    write(temp.path().join("metadata"), older);
    write(temp.path().join("rustc"), format!("exec '{}' rustc \"$@\"", real.display()));
    let built = Cargo { program: "sh".into(), ..cargo() }.build(temp.path()).unwrap();
    assert_eq!(built.warnings, [] as [String; 0]);
    assert!(built.library.starts_with(cargo().target_dir.unwrap()));
}
