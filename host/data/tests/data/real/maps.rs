//! What a Warcraft III map brings besides its world and its objects, and TOML maps that name other files.

use hotcast_data::{GameData, MapFile, compile};
use hotcast_model::{Aim, Scenario, ScriptRole};

use super::made::{archive, info, map};
use super::{Disk, assert_says};
use crate::support::{ability, slk, unit};

impl Disk {
    fn scenario(&self, name: &str) -> Scenario {
        self.open(name).unwrap().scenario(&self.compile(name).unwrap().tables).unwrap()
    }
}

#[test]
fn a_map_may_have_a_header_or_none_or_be_a_folder() {
    let (disk, info) = (Disk::new(), info(25, false));
    let script: (_, &[u8]) = ("Scripts\\WAR3MAP.J", b"\xef\xbb\xbfone\rtwo\xff");
    disk.write("a.W3X", map(&[script, ("music.mp3", &[0; 9000])]))
        .write("no extension", map(&[script]));
    disk.write("b.w3m", archive(&[script, ("war3map.w3i", &info)]));
    disk.write("c/WAR3MAP.w3i", &info).write("c/scripts/war3map.j", script.1);
    for name in ["a.W3X", "no extension", "b.w3m", "c", "c/"] {
        let sources = MapFile::gather(&disk.path(name)).unwrap();
        let sizes = Vec::from_iter(sources.iter().map(|source| source.bytes.len()));
        assert_eq!(sizes, [0, info.len(), script.1.len()], "{name}");
        let map = MapFile::parse_all(&sources).unwrap();
        assert_eq!((map.is_warcraft(), map.duration), (true, None));
        assert_eq!(map.watched().len(), usize::from(name.starts_with('c')));
        assert_eq!(map.script(&[]).unwrap().files[0].text, b"one\ntwo\xff");
    }
}

#[test]
fn a_map_plays_by_the_balance_that_its_info_names() {
    let disk = Disk::new();
    for (folder, cost) in [("", 1), ("Melee_V0/", 2), ("Custom_V1/", 3), ("Custom_V0/", 4)] {
        disk.write(
            &format!("game/{folder}Units/AbilityData.slk"),
            slk(&format!("alias|Cost1\nAone|{cost}")),
        );
    }
    let names = "[Aone]\nName:melee,V0=m0\nName:custom,V1=c1\nName:sd:custom,V0=c0\nName:hd:custom,V0=x\nName=m1";
    disk.write("game/Units/AbilitySkin.txt", names);
    for (version, is_melee, expected) in [
        (25, true, (1.0, "m1")),
        (18, true, (2.0, "m0")),
        (25, false, (3.0, "c1")),
        (18, false, (4.0, "c0")),
    ] {
        disk.write("m.w3x", map(&[("war3map.w3i", &info(version, is_melee))]));
        let tables = disk.compile("m.w3x").unwrap().tables;
        let row = ability(&tables, "Aone");
        assert_eq!((row.level(1).cost, &*row.name), expected);
    }
    let overlay = GameData::read(&disk.path("game/Custom_V1")).unwrap();
    assert_eq!(
        ability(&compile(&[], &[&overlay], None).unwrap().tables, "Aone").level(1).cost,
        3.0
    );
}

#[test]
fn a_maps_own_tables_and_constants_lie_over_the_games() {
    let disk = Disk::new();
    disk.write("game/AbilityData.slk", slk("alias|Cost1\nAone|1\nAtwo|2"));
    disk.write("game/AFunc.txt", "[Aone]\nOrder=old")
        .write("game/MiscGame.txt", "[Misc]\nDawn=5\nDusk=17");
    let table = slk("alias|Cost1|Cool1\nAone|10|-3");
    let files: [(_, &[u8]); 3] = [
        ("Units\\AbilityData.slk", table.as_bytes()),
        ("Units\\CampaignAbilityFunc.txt", b"[Aone]\nOrder=new"),
        ("war3mapMisc.txt", b"[HERO]\nName=x\n[Misc]\nDawn=7"),
    ];
    let compiled = disk.write("m.w3x", map(&files)).compile("m.w3x").unwrap();
    let [one, two] = ["Aone", "Atwo"].map(|id| ability(&compiled.tables, id));
    assert_eq!((one.level(1).cost, &*one.orders.cast[0], two.level(1).cost), (10.0, "new", 2.0));
    let settings = &compiled.tables.settings;
    assert_eq!(["dawn", "dusk"].map(|name| settings.list(name)[0]), [7.0, 17.0]);
    assert!(compiled.warnings[0].to_string().contains("m.w3x/Units/AbilityData.slk:7: `Cool`"));
}

#[test]
fn scripts_follow_the_topmost_libraries() {
    let disk = Disk::new();
    disk.write(
        "game/War3.mpq",
        archive(&[("Scripts\\common.j", b"natives"), ("Scripts\\Blizzard.j", b"old")]),
    );
    let strings: (_, &[u8]) = ("war3map.wts", b"STRING 7\n{\nSeven\n}");
    disk.write("m.w3x", map(&[("war3map.j", b"editor"), ("scripts\\blizzard.j", b"own"), strings]));
    disk.write("t/a.j", "first").write("t/in/b.j", "\u{feff}second");
    disk.write("t/test.toml", "base = '../m.w3x'\nscript = ['a.j', 'in/b.j']");

    let map = disk.open("t/test.toml").unwrap();
    assert_eq!(map.watched(), ["t/a.j", "t/in/b.j", "t/../m.w3x"].map(|name| disk.path(name)));
    let script = map.script(&[&GameData::read(&disk.path("game")).unwrap()]).unwrap();
    use ScriptRole::{Blizzard, Common, Editors, Written};
    assert_eq!(
        Vec::from_iter(
            script.files.iter().map(|file| (file.role, str::from_utf8(&file.text).unwrap()))
        ),
        [
            (Common, "natives"),
            (Blizzard, "own"),
            (Editors, "editor"),
            (Written, "first"),
            (Written, "second")
        ]
    );
    assert_eq!(script.strings[&7], "Seven");
    assert_eq!(disk.write("none.toml", "script = []").open("none.toml").unwrap().script(&[]), None);
}

#[test]
fn a_maps_scripts_keep_the_bytes_that_are_not_utf8() {
    let disk = Disk::new();
    let wide = Vec::from_iter("\u{feff}é".encode_utf16().flat_map(u16::to_le_bytes));
    disk.write(
        "m.w3x",
        map(&[
            ("war3map.j", b"'A\xc4\xd6z'"),
            ("Scripts\\Blizzard.j", b"\"\xff\""),
            ("Scripts\\common.j", &wide),
        ]),
    );
    let files = disk.open("m.w3x").unwrap().script(&[]).unwrap().files;
    let expected: [&[u8]; 3] = ["é".as_bytes(), b"\"\xff\"", b"'A\xc4\xd6z'"];
    assert_eq!(Vec::from_iter(files.iter().map(|file| &*file.text)), expected);
}

#[test]
fn an_optimised_maps_profiles_name_its_rows_in_any_case() {
    let table = slk("alias|code\nA00b|Abas\nA00C|Abas\nA00c|Abas");
    let names = b"[a00b]\nName=Lower\nOrder=lower\n[A00b]\nOrder=own\n[A00C]\nName=Upper";
    let disk = Disk::new();
    disk.write(
        "m.w3x",
        map(&[
            ("Units\\AbilityData.slk", table.as_bytes()),
            ("Units\\HumanAbilityStrings.txt", names),
        ]),
    );
    let compiled = disk.compile("m.w3x").unwrap();
    let rows = ["A00b", "A00C", "A00c"].map(|id| ability(&compiled.tables, id));
    assert_eq!(rows.map(|row| &*row.name), ["Lower", "Upper", "A00c"]);
    assert_eq!(rows[0].orders.cast, ["own"]);
    assert_eq!(compiled.warnings, []);
}

#[test]
fn a_lua_map_opens_without_its_script() {
    let disk = Disk::new();
    disk.write("m.w3x", map(&[("war3map.w3i", &info(28, false)), ("war3map.j", b"left over")]));
    assert_eq!(disk.open("m.w3x").unwrap().script(&[]), None);
    assert!(
        disk.scenario("m.w3x").notices.concat().contains("its script is Lua, which is not run")
    );
}

#[test]
fn with_no_tables_a_scripts_types_are_stand_ins() {
    let disk = Disk::new();
    disk.write(
        "m.w3x",
        map(&[("war3map.j", b"call CreateUnit(p, 'hfoo', 0, 0, 0)\ncall F('Hpal')")]),
    );
    let tables = disk.compile("m.w3x").unwrap().tables;
    assert!(unit(&tables, "hfoo").is_stand_in && unit(&tables, "Hpal").hero.is_some());
    assert!(disk.scenario("m.w3x").notices.concat().contains("rows for Hpal, hfoo; give `--data`"));

    disk.write("game/UnitData.slk", slk("unitID|HP\nhfoo|420"));
    assert!(!disk.scenario("m.w3x").notices.concat().contains("stand-ins"));
}

#[test]
fn an_order_may_name_a_region_of_the_base() {
    let gate = |corners: [f32; 4]| {
        [&corners.map(f32::to_le_bytes).concat()[..], b"North Gate\0", &[0; 13]].concat()
    };
    let (first, second) = (gate([100.0, 200.0, 300.0, 600.0]), gate([0.0; 4]));
    let regions = [&[5, 0, 0, 0, 2, 0, 0, 0][..], &first, &second].concat();
    let order = "base = 'm.w3x'\n[[unit]]\nat = [64, 0]\n[[order]]\nunit = 'dummy#1'\norder = 'move'\npoint = ";
    let disk = Disk::new();
    disk.write("m.w3x", map(&[("war3map.w3r", &regions)]))
        .write("a.toml", format!("{order}'North Gate'"));
    let scenario = disk.scenario("a.toml");
    assert_eq!(scenario.orders[0].command.aim, Aim::Point([200.0, 400.0].into()));
    assert_eq!(scenario.land.unwrap().start, Some([64.0, 0.0].into()));
    disk.write("a.toml", format!("{order}'North Gat'"));
    assert_says(disk.open("a.toml"), &["a.toml:7", "did you mean `North Gate`"]);
}

#[test]
fn a_wrong_base_or_script_is_refused_at_its_line() {
    let disk = Disk::new();
    disk.write("m.w3x", map(&[])).write("other.toml", "").write("empty/a.txt", "");
    disk.write("bare.w3x", archive(&[("a", b"")]))
        .write("text.w3x", "seed = 1")
        .write("bad.j", [0]);
    for (toml, words) in [
        ("base = 'absent.w3x'", ["a.toml:1:8", "there is no"]),
        ("script = ['bad.j', 'absent.j']", ["a.toml:1:20", "there is no"]),
        ("script = 5", ["a.toml:1:10", "a path in quotes"]),
        ("script = 'bad.j'", ["bad.j", "is not text"]),
        ("base = 'other.toml'", ["a.toml:1:8", "is not a Warcraft III map"]),
        ("base = 'empty'", ["empty", "a folder with no war3map.w3i"]),
        ("base = 'bare.w3x'", ["bare.w3x", "an archive with no war3map.w3i"]),
        ("base = 'text.w3x'", ["text.w3x", "no MPQ archive"]),
        ("base = 'm.w3x'\nsize = [9, 9]", ["a.toml:2", "remove `size`"]),
        ("base = 'm.w3x'\n[[unit]]\nat = [9000, 0]", ["a.toml:3", "outside the map"]),
    ] {
        assert_says(disk.write("a.toml", toml).open("a.toml"), &words);
    }
}
