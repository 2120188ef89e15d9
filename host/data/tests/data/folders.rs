//! Finding game data on disk.

use std::fs;
use std::path::Path;

use hotcast_data::{GameData, Source, compile};

use crate::support::{ability, assert_refused, slk};

fn write(root: &Path, path: &str, text: &str) {
    let path = root.join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[test]
fn files_are_found_in_any_case_and_only_where_the_game_keeps_them() {
    let temp = tempfile::tempdir().unwrap();
    let root = temp.path().join("mön mod");
    write(&root, "UNITS/abilitydata.SLK", &slk("alias|Cost1\nAone|5"));
    write(&root, "MyFunc.txt", "[Aone]\nOrder=one");
    write(&root, "splats/LightningData.slk", &slk("Name|Width\nZAP1|9"));
    for ignored in ["Custom_V1/Units/AbilityData.slk", "UI/MiscData.txt", "UNITS/UpgradeData.slk"] {
        write(&root, ignored, "[damaged");
    }

    let data = GameData::read(&root).unwrap();
    assert_eq!((data.name(), data.files().len()), ("mön mod", 3));
    let tables = compile(&[], &[&data], None).unwrap().tables;
    assert_eq!(ability(&tables, "Aone").level(1).cost, 5.0);
    assert_eq!(ability(&tables, "Aone").orders.cast, ["one"]);
    assert_eq!(tables.lightning.rows()[0].width, 9.0);
    assert_eq!(GameData::read(&root.join("UNITS/..")).unwrap().name(), "mön mod");
}

#[test]
fn a_name_says_whether_a_file_matters() {
    let concerns = |name| GameData::concerns(Path::new(name));
    for name in ["a/UnitUI.slk", "ItemAbilityFunc.txt", "unitskin.TXT", "MiscGame.txt"] {
        assert!(concerns(name), "{name}");
    }
    for name in ["CommandFunc.txt", "OrcUpgradeStrings.txt", "UnitUI.slk~", ".#AFunc.txt", "a.txt"]
    {
        assert!(!concerns(name), "{name}");
    }
}

#[test]
fn a_wrong_path_says_what_is_wrong_with_it() {
    let temp = tempfile::tempdir().unwrap();
    write(temp.path(), "empty/notes.txt", "");
    write(temp.path(), "twice/UnitUI.slk", "");
    write(temp.path(), "twice/Units/unitui.slk", "");
    for (name, culprit, says) in [
        ("absent", "absent", "no such file or folder"),
        ("empty", "empty", "holds no game data"),
        ("empty/notes.txt", "empty/notes.txt", "no MPQ archive in this file"),
        ("twice", "twice/Units/unitui.slk", "another copy"),
    ] {
        let error = GameData::read(&temp.path().join(name)).unwrap_err();
        assert_eq!((error.path(), error.line()), (&*temp.path().join(culprit), None));
        assert!(error.to_string().contains(says), "{error}");
    }
    assert_refused(Source::read(temp.path()), &temp.path().display().to_string(), "is a folder");
}
