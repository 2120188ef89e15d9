//! Files as spreadsheets, optimisers and people write them: the clean file's result, or the cause.

use ability_api::Slot;
use hotcast_data::{GameData, MapFile, Source, compile};

use crate::support::{Layers, ability, assert_refused, data, id, layers};

fn profile(text: &str) -> Layers {
    layers().folder(&[("AbilityData.slk", "alias|code\nAone|Aone"), ("AFunc.txt", text)])
}

#[test]
fn every_writer_of_slk_gives_the_same_row() {
    let excel = "ID;PWXL;N;E\r\nP;PGeneral\r\nP;P#,##0_);;\\(#,##0\\)\r\nF;P0;DG0G8;M255\r\n\
                 B;Y2;X3;D0 0 1 2\r\nO;L;D;V0;K47;G100 0.001\r\nC;Y1;X1;K\"alias\"\r\nC;X2;K\"Cost1\"\r\n\
                 C;X3;K\"DataA1\"\r\nC;Y2;X1;K\"Aone\"\r\nF;P1;FF0G;X2\r\nC;K55;E5*11\r\n\
                 C;X3;K5.0000000000000000E-01\r\nE\r\n";
    let libre_office = "ID;PCALCOOO32\nC;X1;Y1;K\"alias\"\nC;X2;Y1;K\"Cost1\"\nC;X3;Y1;K\"DataA1\"\n\
                        C;X1;Y2;K\"Aone\"\nC;X2;Y2;K55;EIF(A2=\"x\";;1;;55)\n\
                        C;X3;Y2;K0.5;R2;C3;MA1:B2\nC;X4;Y2;K\"a;;b\";E\"a;;b\"\nC;X5;Y2;K\"\";E\"\"\nE\n";
    let optimiser = "ID;P\nB;X3;Y2;D0\nC;X1;Y1;K\"alias\"\nC;X2;K\"Cost1\"\nC;X3;K\"DataA1\"\n\
                     C;X1;Y2;K\"Aone\"\nC;X2;K\"55\"\nC;X3;K.5\nE";
    let typed = "ID\rC;X1;Y1;K\"Name\"\rC;X2;K\"My mod\"\rC;X1;Y3;K \"Cost 1\"\rC;X2;K\"DATAA1\"\r\
                 C;X3;K\"Alias\"\rC;X1;Y4;K 55\rC;X2;K0.5\rC;X3;K \"Aone\"\rE\n";
    for text in [excel, libre_office, optimiser, typed] {
        let game = GameData::parse("mod", &[Source::new("AbilityData.slk", text)]).unwrap();
        let compiled = compile(&[], &[&game], None).unwrap();
        let row = ability(&compiled.tables, "Aone");
        assert_eq!((row.level(1).cost, data(row, 0)), (55.0, vec![0.5]), "{text}");
        assert!(compiled.warnings.is_empty(), "{:?}", compiled.warnings);
    }
}

#[test]
fn a_column_of_numbers_is_not_taken_for_the_ids() {
    let table = layers().folder(&[("AbilityData.slk", "Cost1|id\n1000|Aone")]);
    assert_refused(table.compile(), "AbilityData.slk:2", "no column is headed `alias`");
}

#[test]
fn a_profile_may_mix_line_endings_and_quote_its_lines() {
    for text in ["// c\r[Aone]\rName=Zap\r\n", "; a=b\n# c=d\n[Aone]\t\n\"Name=Zap,Zip\"\t\n"] {
        assert_eq!(ability(&profile(text).tables(), "Aone").name, "Zap");
    }
}

#[test]
fn a_key_may_share_the_line_of_its_header() {
    for text in ["[Aone] Name=Zap", "[Aone]\tName=Zap", "[Aone]Name=Zap\n[Aone] // Name=Old"] {
        assert_eq!(ability(&profile(text).tables(), "Aone").name, "Zap", "{text}");
    }
}

#[test]
fn a_comment_of_any_kind_may_follow_a_value() {
    for comment in [" # old", "\t#old", "# old", " ; old", "// old"] {
        let text = format!("[Aone]\nOrder=zap{comment}\nTargetart=fx#2.mdl{comment}\nName=Zap #2");
        let tables = profile(&text).tables();
        let row = ability(&tables, "Aone");
        assert_eq!(row.orders.cast, ["zap"], "{comment}");
        assert_eq!(row.art.models[Slot::Target as usize], ["fx#2.mdl"], "{comment}");
        assert_eq!(row.name, "Zap #2");

        let misc = format!("[Misc]\nDawn=7{comment}");
        assert_eq!(
            layers().folder(&[("MiscGame.txt", &misc)]).tables().settings.list("Dawn"),
            [7.0]
        );
    }
}

#[test]
fn a_name_that_may_end_in_a_comment_comes_with_a_warning() {
    let (_, warnings) = profile("[Aone]\nName=Zap # old").tables_and_warnings();
    assert_eq!(
        warnings,
        [
            "AFunc.txt:2: all of `Zap # old` is read as the name; begin a comment with `//`, or quote the name"
        ]
    );
    assert_eq!(ability(&profile("[Aone]\nName=\"Zap # 2\"").tables(), "Aone").name, "Zap # 2");
}

#[test]
fn a_section_in_the_wrong_case_names_the_row_that_it_misses() {
    let (tables, warnings) = profile("[AONE]\nName=Zap\n[Atwo]\nName=Zip").tables_and_warnings();
    assert_eq!(ability(&tables, "Aone").name, "Aone");
    assert_eq!(
        warnings,
        ["AFunc.txt:1: `AONE` has no row, and case matters in an id; did you mean `Aone`?"]
    );

    let files = [("AbilityData.slk", "alias|code\nAone|AONE"), ("AFunc.txt", "[AONE]\nName=Zap")];
    assert_eq!(ability(&layers().folder(&files).tables(), "Aone").name, "Zap", "a base code's");
}

#[test]
fn two_names_in_a_code_page_that_would_read_alike_are_refused() {
    let table = Source::new("States.txt", &b"state\n\xcc\xe5\xf7\n\xdf\xec\xe0"[..]);
    let read = GameData::parse("mod", &[table]).and_then(|game| compile(&[], &[&game], None));
    crate::support::assert_refused(
        read.map(drop),
        "States.txt:3",
        "cannot be told from an earlier one",
    );
}

#[test]
fn a_table_in_a_code_page_is_read_with_a_warning_only_where_its_letters_are_used() {
    for (file, text, count) in [
        ("AFunc.txt", &b"[Bone]\nTargetart=\xe9clair.mdl"[..], 1),
        ("AFunc.txt", b"[Bone]\nTargetart=bolt.mdl // \xe9clair\nTip=\xe9clair", 0),
        ("States.txt", b"state\t*note\n\xe9clair\tbolt", 1),
        ("States.txt", b"state\t*note\nbolt\t\xe9clair", 0),
    ] {
        let game = GameData::parse("mod", &[Source::new(file, text)]).unwrap();
        let warnings = compile(&[], &[&game], None).unwrap().warnings;
        let expected = format!(
            "{file}:2: this is not UTF-8 text, so some names or paths are misread; save the file as UTF-8"
        );
        assert_eq!(Vec::from_iter(warnings.iter().map(ToString::to_string)), vec![expected; count]);
    }
}

#[test]
fn a_map_or_its_script_in_a_code_page_is_refused_at_its_place() {
    let temp = tempfile::tempdir().unwrap();
    let gather = |map: &[u8], script: &[u8]| {
        std::fs::write(temp.path().join("map.toml"), [b"script = 'a.j'\n", map].concat()).unwrap();
        std::fs::write(temp.path().join("a.j"), script).unwrap();
        MapFile::gather(&temp.path().join("map.toml")).map(drop).map_err(|error| error.to_string())
    };
    let refusal = |place| {
        let place = temp.path().join(place);
        Err(format!("{}: this is not UTF-8 text; save the file as UTF-8", place.display()))
    };
    assert_eq!(gather(b"[[unit]]\nname = '\xe9lan'", b""), refusal("map.toml:3:9"));
    assert_eq!(gather(b"", b"globals\nstring s = \"\xe9\"\nendglobals"), refusal("a.j:2:13"));
    assert_eq!(gather("[[unit]]\nname = 'élan'".as_bytes(), b"\xff\xfe/\0/\0\xe9\0"), Ok(()));
}

/// Saves and recordings hold a map's bytes, and 0.1 took maps in code pages.
#[test]
fn a_stored_map_in_a_code_page_still_opens() {
    let map = MapFile::parse_all(&[Source::new("map.toml", b"[buff.Bone]\nName = '\xe9clair'")]);
    let compiled = compile(&[], &[], Some(&map.unwrap())).unwrap();
    assert_eq!(compiled.tables.buffs.get(id("Bone")).unwrap().name, "\u{fffd}clair");
    assert!(compiled.warnings[0].to_string().starts_with("map.toml:2: this is not UTF-8 text"));
}

#[test]
fn a_decimal_comma_is_not_taken_for_a_list() {
    let misc = layers().folder(&[("MiscGame.txt", "[Misc]\nDefenseArmor=0,06")]);
    assert_refused(misc.compile(), "MiscGame.txt:2", "must be one number, not `0,06`");
    let list = layers().folder(&[("MiscGame.txt", "[Misc]\nNeedHeroXP=200,500")]);
    assert_eq!(list.tables().settings.list("NeedHeroXP"), [200.0, 500.0]);

    let (_, warnings) = profile("[Aone]\nMissilearc=0,15").tables_and_warnings();
    assert!(matches!(&warnings[..], [only] if only.contains("decimal comma")), "{warnings:?}");
}

#[test]
fn slips_in_toml_are_named() {
    for (line, says) in [
        ("Cool = 0,15", "a point for decimals"),
        ("Name = “Zap”", "straight quotes"),
        (r#"Targetart = "fx\zap.mdl""#, "single quotes"),
        (r#"Targetart = "fx\new.mdl""#, "single quotes"),
    ] {
        let pack = layers().pack(&format!("[ability.Aone]\n{line}"));
        assert_refused(pack.compile(), "pack.toml:2", says);
    }
}

#[test]
fn rows_sections_and_constants_are_counted() {
    let lines = |line: fn(String) -> String| {
        let letter = |number: u32| char::from(b'a' + (number % 26) as u8);
        let id = |n: u32| String::from_iter([n / 17_576, n / 676, n / 26, n].map(letter));
        String::from_iter((0..=100_000).map(id).map(line))
    };
    for (file, text, line) in [
        ("ItemData.slk", format!("itemID|uses{}", lines(|id| format!("\n{id}"))), 100_004),
        ("AFunc.txt", lines(|id| format!("[{id}]\nName=a\n")), 200_001),
        ("MiscGame.txt", format!("[Misc]{}", lines(|id| format!("\n{id}=1"))), 100_002),
    ] {
        let result = layers().folder(&[(file, &text)]).compile().map(drop);
        assert_refused(result, &format!("{file}:{line}"), "more than 100000");
    }
}

#[test]
fn tables_lists_and_values_are_counted_before_they_are_built() {
    // Each line has 50, so the 10,001st is the first over the limit.
    for line in [
        format!("{}a = 1\n", "a.".repeat(50)),
        format!("[{}a]\n", "a.".repeat(49)),
        format!("a = {}1{}\n", "[{a=".repeat(25), "}]".repeat(25)),
    ] {
        let result = MapFile::parse(&Source::new("map.toml", line.repeat(10_001))).map(drop);
        assert_refused(result, "map.toml:10001", "more than 500000 tables and lists");
    }
    let values = Source::new("map.toml", format!("size = [{}\n1]", "1,".repeat(1_000_000)));
    assert_refused(MapFile::parse(&values).map(drop), "map.toml:2", "more than 1000000 values");
    let comment = format!("seed = 1 # {}", "[{.".repeat(200_000));
    assert!(MapFile::parse(&Source::new("map.toml", comment)).is_ok());
}

#[test]
fn a_small_file_cannot_multiply_into_a_huge_world() {
    let long = format!("[ability.Aone]\nlevels = 1000\nDataA = '{}'", "x".repeat(200_000));
    assert_refused(layers().pack(&long).compile().map(drop), "pack.toml:1", "128 MiB of text");

    let ids = || (0..101).map(|number| format!("A{number:03}"));
    let pack = String::from_iter(ids().map(|id| format!("[ability.{id}]\n")));
    let given = String::from_iter(ids().map(|id| format!("abilities.{id} = 1\n")));
    let map = Source::new("map.toml", format!("[[unit]]\ncount = 100000\n{given}"));
    let scenario = MapFile::parse(&map).unwrap().scenario(&layers().pack(&pack).tables());
    assert_refused(scenario.map(drop), "map.toml:1", "more than 10000000 abilities");
}
