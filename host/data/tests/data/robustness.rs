//! Damaged input gives finite tables or a one-line message, never a panic.

use hotcast_data::{Error, GameData, MapFile, PackData, Source, compile};
use miette::{GraphicalReportHandler, GraphicalTheme};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{seeded, slk};

const PACK: &str = "[ability.Aone]\nlevels = 2\nDataA = [1, 2]\ntargs = 'air'\nOrder = 'one'
[unit_type.u000]\nbase = 'dummy'\ncool1 = 1\npathTex = '4x4'\n[settings]\nOption = [1, 2]
[defaults.Aone]\nArea = 5\n[layout.roc.Aone]\nmove = { Area = 'DataB' }";

const MAP: &str = "duration = 3\nallies = [[0, 1]]\n[ability.A000]\nbase = 'Aone'\nCost = [1, 2]
[[unit]]\nname = 'a'\ncount = 3\nat = [1, 2]\nabilities = { A000 = 1 }\nattack = { damage = 1 }
[[order]]\nunit = 'a'\norder = 'one'\npoint = [3, 4]\n[[expect]]\nunit = 'a.1'\nat = [1, 2]";

const TABLE: &str = "alias|code|levels|targs|Cost1|Data11|Data12\nAone|Aone|2|air|5|1|600";
const UNITS: &str = "unitID|HP|cool1|dice1|pathTex|Primary\nU000|5|1|2|4x4Box.tga|AGI";
const PROFILE: &str = "[Aone]\nName=\"a,b\" // c\nOrder=x\nTargetart:sd=a,b\nMissilespeed=1,2";
const CONSTANTS: &str = "[Misc]\nDawn=6\nNeedHeroXP=1,2 // c";

const SPLINTERS: &[&str] = &[
    "",
    ";",
    ";;",
    "\"",
    "'",
    "\n",
    "\r",
    "[",
    "]",
    "=",
    ",",
    ".",
    "-",
    "#",
    "//",
    "é",
    "\u{feff}",
    "0",
    "9",
    "99999999999",
    "e38",
    "nan",
    "inf",
    "K",
    "X",
    ";Y",
    "\0",
];

/// `text` with a few stretches cut out or replaced.
fn damaged(text: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let original = text.as_bytes().to_vec();
    let edit = (any::<Index>(), 0..4_usize, select(SPLINTERS));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = original.clone();
        for (at, length, splinter) in edits {
            let start = at.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), splinter.bytes());
        }
        bytes
    })
}

/// Loads a sound set of files in which the one called `name` holds `bytes`.
fn load(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let file = |path: &str, text: &str| {
        Source::new(path, if path == name { bytes } else { text.as_bytes() })
    };
    let pack = PackData::parse(&[file("pack.toml", PACK)])?;
    let files = [
        file("AbilityData.slk", &slk(TABLE)),
        file("UnitData.slk", &slk(UNITS)),
        file("AFunc.txt", "[Aone]\nOrder=one"),
        file("MiscGame.txt", CONSTANTS),
    ];
    let game = GameData::parse("mod", &files)?;
    let map = MapFile::parse(&file("map.toml", MAP))?;
    let tables = compile(&[&pack], &[&game], Some(&map))?.tables;
    Ok(format!("{:?} {tables:?}", map.scenario(&tables)?))
}

fn check(name: &str, bytes: &[u8]) {
    match load(name, bytes) {
        Ok(dump) => {
            let mut words = dump.split([' ', ',', '(', ')', '[', ']']);
            assert!(!words.any(|word| matches!(word, "NaN" | "inf" | "-inf")), "{dump}");
        }
        Err(error) => {
            assert_eq!(error.to_string().lines().count(), 1, "{error}");
            let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none());
            handler.render_report(&mut String::new(), &error).unwrap();
        }
    }
}

#[test]
fn the_undamaged_files_load() {
    assert!(load("", b"").unwrap().contains("Named(\"one\")"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn maps(bytes in damaged(MAP)) {
        check("map.toml", &bytes);
    }

    #[test]
    fn pack_data(bytes in damaged(PACK)) {
        check("pack.toml", &bytes);
    }

    #[test]
    fn tables(abilities in damaged(&slk(TABLE)), units in damaged(&slk(UNITS))) {
        check("AbilityData.slk", &abilities);
        check("UnitData.slk", &units);
    }

    #[test]
    fn profiles(profile in damaged(PROFILE), constants in damaged(CONSTANTS)) {
        check("AFunc.txt", &profile);
        check("MiscGame.txt", &constants);
    }

    #[test]
    fn any_bytes(
        name in select(&["map.toml", "pack.toml", "AbilityData.slk", "AFunc.txt"][..]),
        bytes in prop::collection::vec(any::<u8>(), 0..24),
    ) {
        check(name, &bytes);
    }
}
