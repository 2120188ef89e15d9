//! Finding one file among folders, archives and a map.

use hotcast_data::{GameData, Lookup, Source, compile};

use super::made::{archive, info, map};
use super::{Disk, assert_says};
use crate::support::{ability, slk};

impl Disk {
    fn lookup(&self, data: &[&str], map: Option<&str>) -> Lookup {
        let data = Vec::from_iter(data.iter().map(|name| self.path(name)));
        Lookup::open(&data, map.map(|name| self.path(name)).as_deref()).unwrap()
    }
}

fn text(lookup: &Lookup, name: &str) -> Option<String> {
    lookup.read(name).unwrap().map(|file| String::from_utf8(file.bytes).unwrap())
}

#[test]
fn each_place_lies_over_those_before_it() {
    const PLACES: [&str; 8] = [
        "bundled",
        "War3.mpq",
        "war3x.MPQ",
        "War3xLocal.mpq",
        "War3Patch.mpq",
        "loose",
        "mod.mpq",
        "map",
    ];
    // Place n has the files n to 7, so file n is last had by place n.
    let disk = Disk::new();
    let names = |place: usize| Vec::from_iter((place..8).map(|file| format!("Art\\{file}.blp")));
    type Packer = fn(&[(&str, &[u8])]) -> Vec<u8>;
    let packed = |place: usize, pack: Packer| {
        pack(&Vec::from_iter(names(place).iter().map(|name| (&**name, PLACES[place].as_bytes()))))
    };
    for (place, name) in PLACES.iter().enumerate().take(5).skip(1) {
        disk.write(&format!("game/{name}"), packed(place, archive));
    }
    for name in names(5) {
        disk.write(&format!("game/{}", name.replace('\\', "/")), "loose");
    }
    disk.write("mod.mpq", packed(6, archive)).write("m.w3x", packed(7, map));
    disk.write("test.toml", "base = 'm.w3x'");

    for map in ["m.w3x", "test.toml"] {
        let bundled = names(0).into_iter().map(|name| (name, Source::new("pack", "bundled")));
        let lookup = disk.lookup(&["game", "mod.mpq"], Some(map)).with_bundled(bundled);
        for (file, place) in PLACES.into_iter().enumerate() {
            assert_eq!(text(&lookup, &format!("aRT/{file}.BLP")).as_deref(), Some(place));
        }
        assert_eq!(text(&lookup, "Art\\8.blp"), None);
    }
}

#[test]
fn a_model_is_found_under_any_of_its_names() {
    let disk = Disk::new();
    disk.write("game/Ünits/a.MDX", "binary").write("game/Ünits/a.mdl", "text");
    disk.write("game/War3.mpq", archive(&[("b.mdx", b"packed"), ("c.mdl", b"packed text")]));
    let lookup = disk.lookup(&["game"], None);
    for (name, found) in [
        ("ünits\\A.MDL", "binary"),
        ("Ünits/a", "binary"),
        ("B.mdl", "packed"),
        ("c.mdl", "packed text"),
    ] {
        assert_eq!(text(&lookup, name).as_deref(), Some(found), "{name}");
    }
}

#[test]
fn no_name_reaches_outside() {
    let disk = Disk::new();
    disk.write("secret.blp", "secret")
        .write("game/in/a.blp", "")
        .write("m/war3map.w3i", info(25, false));
    disk.write("m.w3x", map(&[("..\\odd.blp", b"a member")]));
    let absolute = disk.path("secret.blp").display().to_string();
    for map in ["m", "m.w3x"] {
        let lookup = disk.lookup(&["game"], Some(map));
        for name in [
            "../secret.blp",
            "in\\..\\..\\secret.blp",
            &absolute,
            "C:\\secret.blp",
            "/in/a.blp",
            "",
            "\0",
        ] {
            assert_eq!(text(&lookup, name), None, "{name}");
        }
    }
    assert_eq!(text(&disk.lookup(&[], Some("m.w3x")), "../odd.blp").as_deref(), Some("a member"));

    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, disk.path("m/war3map.j")).unwrap();
        assert_says(disk.open("m"), &["war3map.j", "leads out of the map"]);
        assert_says(disk.lookup(&[], Some("m")).read("war3map.j"), &["leads out of the map"]);
    }
}

#[test]
fn tables_come_from_archives_that_list_nothing() {
    let table = |cost| slk(&format!("alias|Cost1\nAone|{cost}"));
    let disk = Disk::new();
    let (old, new) = (table(1), table(2));
    let profile: (_, &[u8]) = ("Units\\OrcAbilityFunc.txt", b"[Aone]\nOrder=one");
    disk.write("game/War3.mpq", archive(&[("Units\\AbilityData.slk", old.as_bytes()), profile]));
    disk.write("game/War3Patch.mpq", archive(&[("units\\abilitydata.slk", new.as_bytes())]));
    for (path, cost) in [("game", 2.0), ("game/War3.mpq", 1.0)] {
        let data = GameData::read(&disk.path(path)).unwrap();
        let tables = compile(&[], &[&data], None).unwrap().tables;
        let row = ability(&tables, "Aone");
        assert_eq!((row.level(1).cost, &*row.orders.cast[0]), (cost, "one"));
    }
}

#[test]
fn a_folder_of_art_is_game_data() {
    let disk = Disk::new();
    disk.write("art/Units/Human/Footman.MDX", "");
    assert_eq!(GameData::read(&disk.path("art")).unwrap().files().len(), 0);
}

#[test]
fn reforged_is_read_once_it_is_extracted() {
    let disk = Disk::new();
    disk.write("game/.build.info", "").write("game/Data/data/data.000", "");
    assert_says(GameData::read(&disk.path("game")), &["CASC", "extract `war3.w3mod`"]);

    for (name, contents) in [
        ("units/abilitydata.slk", slk("alias|Cost1\nAone|1")),
        ("_balance/custom_v1.w3mod/units/abilitydata.slk", slk("alias|Cost1\nAone|2")),
        ("_locales/dede.w3mod/units/orcabilitystrings.txt", "[Aone]\nName=Eins".into()),
        ("_locales/enus.w3mod/units/orcabilitystrings.txt", "[Aone]\nName=One".into()),
        ("both.mdx", "classic".into()),
        ("_hd.w3mod/both.mdx", "new".into()),
        ("_hd.w3mod/only.mdx", "new".into()),
    ] {
        disk.write(&format!("game/war3.w3mod/{name}"), contents);
    }
    let tables = disk.write("m.w3x", map(&[])).compile("m.w3x").unwrap().tables;
    assert_eq!(
        (ability(&tables, "Aone").level(1).cost, &*ability(&tables, "Aone").name),
        (2.0, "One")
    );
    for folder in ["game", "game/war3.w3mod"] {
        let lookup = disk.lookup(&[folder], Some("m.w3x"));
        assert_eq!(["both", "only"].map(|name| text(&lookup, name).unwrap()), ["classic", "new"]);
        assert!(text(&lookup, "Units\\AbilityData.slk").unwrap().contains("K2"));
    }
}
