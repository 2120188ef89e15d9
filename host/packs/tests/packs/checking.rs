use std::fs;

use ability_api::host::Incompatible;
use hotcast_packs::{Defect, Error, Staged, Staging, load};

use crate::support::{MACOS, WHOLE, WINDOWS, archive, folder, library, lookalike, pack, write};

fn stage(staging: &Staging, bytes: &[u8]) -> Result<Staged, Defect> {
    let temp = folder();
    let file = temp.path().join("any name");
    write(&file, bytes);
    staging.stage(&file).map_err(|error| match error {
        Error::Library { path, defect } if path == file => defect,
        other => panic!("{other}"),
    })
}

fn defect(bytes: &[u8]) -> Option<Defect> {
    stage(&Staging::new().unwrap(), bytes).err()
}

/// Places to cut a file: close together among the headers at its two ends, and spread in between.
fn cuts(length: usize) -> impl Iterator<Item = usize> {
    let ends = (1..80).chain((length - 3000..length).step_by(37));
    ends.chain((80..length).step_by(length / 100))
}

#[test]
fn each_copy_is_separate_and_lasts_as_long_as_its_handle() {
    let staging = Staging::new().unwrap();
    let [one, two] = [(); 2].map(|()| stage(&staging, &WHOLE).unwrap());
    assert_eq!(one.checksum(), xxhash_rust::xxh3::xxh3_64(&WHOLE));
    assert!(one.original().ends_with("any name") && one.path().starts_with(staging.path()));

    let first = one.path().to_owned();
    drop(one);
    assert!(!first.exists());
    assert!(fs::read(two.path()).unwrap() == *WHOLE);
}

#[test]
fn a_library_cut_anywhere_is_refused() {
    let staging = Staging::new().unwrap();
    for cut in cuts(WHOLE.len()).chain([WHOLE.len() - 1]) {
        // A cut that falls in padding also leaves a file that ends in zeros.
        let in_padding = WHOLE[..cut].ends_with(&[0; 64]);
        let defect = stage(&staging, &WHOLE[..cut]).unwrap_err();
        let is_right = defect == Defect::Truncated || in_padding && defect == Defect::HalfWritten;
        assert!(is_right, "cut at {cut}: {defect}");
    }
    assert_eq!(defect(&[]), Some(Defect::Empty));
}

#[cfg(target_os = "linux")]
#[test]
fn a_library_left_blank_from_anywhere_is_refused() {
    let staging = Staging::new().unwrap();
    // The last 64 bytes describe a table that the loader does not read.
    for cut in cuts(WHOLE.len()).chain([0]).filter(|cut| *cut <= WHOLE.len() - 64) {
        let mut bytes = WHOLE.clone();
        bytes[cut..].fill(0);
        assert_eq!(stage(&staging, &bytes).err(), Some(Defect::HalfWritten), "blank from {cut}");
    }
}

#[test]
fn a_windows_or_macos_library_is_refused_unless_it_is_whole() {
    let temp = pack("a", "1.0.0");
    let defect = |target, bytes: &[u8]| match archive(temp.path(), (target, bytes)) {
        Ok(_) => None,
        Err(Error::Library { defect, .. }) => Some(defect),
        Err(other) => panic!("{other}"),
    };
    // The system does not read what follows the last relocation of one, and itself checks the signature
    // that follows the names of the other.
    let end_of_relocations = WINDOWS.1.iter().rposition(|&byte| byte != 0).unwrap() - 3;
    let start_of_names = MACOS.1.windows(15).rposition(|name| name == b"_hotcast_pack_a").unwrap();
    for ((target, whole), last_read) in [(WINDOWS, end_of_relocations), (MACOS, start_of_names)] {
        assert_eq!(defect(target, whole), None);
        for cut in (1..whole.len()).step_by(whole.len() / 150).chain([whole.len() - 1]) {
            let found = defect(target, &whole[..cut]);
            assert!(
                matches!(found, Some(Defect::Truncated | Defect::HalfWritten)),
                "{target} cut at {cut}: {found:?}"
            );
        }
        for cut in (0..last_read).step_by(last_read / 150).chain([last_read]) {
            let mut bytes = whole.to_vec();
            bytes[cut..].fill(0);
            assert!(defect(target, &bytes).is_some(), "{target} blank from {cut}");
        }
    }
    assert_eq!(defect(WINDOWS.0, MACOS.1), Some(Defect::OtherSystem("macOS")));
}

#[test]
fn other_files_are_not_libraries() {
    let program = fs::read(std::env::current_exe().unwrap()).unwrap();
    for bytes in [b"name = 'a'".as_slice(), b"!<arch>\n", &program] {
        assert_eq!(defect(bytes), Some(Defect::NotALibrary));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_library_for_another_machine_is_named_as_such() {
    assert_eq!(defect(b"MZ\x90\0"), Some(Defect::OtherSystem("Windows")));
    assert_eq!(defect(b"\xcf\xfa\xed\xfe\x0c"), Some(Defect::OtherSystem("macOS")));

    let mut bytes = WHOLE.clone();
    let (e_machine, em_s390) = (18..20, 22_u16);
    bytes[e_machine].copy_from_slice(&em_s390.to_ne_bytes());
    assert_eq!(defect(&bytes), Some(Defect::OtherArchitecture("s390x".into())));
}

#[test]
fn there_must_be_one_pack_symbol_and_it_must_be_data() {
    let defect = |source: &str| defect(&library(source)).unwrap();
    assert_eq!(defect("#[unsafe(no_mangle)] pub static other: u8 = 1;"), Defect::NoPack);
    assert_eq!(
        defect(&(lookalike(1) + &lookalike(2).replace("pack_a", "pack_b"))),
        Defect::SeveralPacks(vec!["hotcast_pack_a".into(), "hotcast_pack_b".into()])
    );
    assert_eq!(
        defect("#[unsafe(no_mangle)] pub extern \"C\" fn hotcast_pack_a() {}"),
        Defect::SymbolNotData("hotcast_pack_a".into())
    );
    #[cfg(target_os = "linux")]
    assert_eq!(
        defect("#[unsafe(no_mangle)] pub static hotcast_pack_a: [u8; 39] = [1; 39];"),
        Defect::SymbolTooSmall("hotcast_pack_a".into())
    );
}

#[test]
fn a_symbol_that_only_looks_like_a_pack_is_refused_on_loading() {
    let staging = Staging::new().unwrap();
    let outcome = load(stage(&staging, &WHOLE).unwrap().path());
    assert!(matches!(outcome, Err(Error::Incompatible(Incompatible::NotAPack))));
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_import_fails_the_load_without_naming_the_copy() {
    let import = "unsafe extern \"C\" { safe fn absent(); }
                  #[unsafe(no_mangle)] pub extern \"C\" fn call() { absent() }";
    let staging = Staging::new().unwrap();
    let staged = stage(&staging, &library(&(lookalike(1) + import))).unwrap();
    let message = load(staged.path()).err().unwrap().to_string();
    assert!(message.contains("absent") && !message.contains('/'), "{message}");
}
