//! Files that the World Editor wrote. The numbers come from a separate reading of their bytes.

use std::fs;
use std::path::PathBuf;

use hotcast_data::{Compiled, GameData, MapFile, compile};

use super::Disk;
use super::made::info;
use crate::support::{ability, data, game_data, id, unit};

fn sample(path: &str) -> PathBuf {
    game_data("warcraft").join(path)
}

fn open(path: &str) -> MapFile {
    MapFile::parse_all(&MapFile::gather(&sample(path)).unwrap()).unwrap()
}

#[test]
#[ignore = "needs the game's tables and sample maps"]
fn forest_defense_has_its_own_chain_lightning_on_each_version() {
    let map = open("maps/archives/Forest_Defense_0.18w.w3x");
    for name in ["tft-1.27.1", "roc", "reforged-1.32"] {
        let game = GameData::read(&sample(name)).unwrap();
        let Compiled { tables, warnings, .. } = compile(&[], &[&game], Some(&map)).unwrap();
        let mut warnings = warnings.iter().map(ToString::to_string);
        assert_eq!(
            warnings.find(|warning| !warning.contains(".w3x")),
            None,
            "of the game's tables"
        );
        let row = ability(&tables, "A012");
        assert_eq!((row.code, &*row.name), (id("AOcl"), "Lightning Level 1"), "{name}");
        let level = row.level(1);
        assert_eq!(
            (data(row, 0)[0], level.cost, level.cooldown, level.range),
            (50.0, 0.0, 0.85, 1000.0)
        );
        assert_eq!(tables.settings.list("bonedecaytime"), [45.0]);
    }
}

#[test]
#[ignore = "needs the game's tables and sample maps"]
fn the_built_in_fields_agree_with_the_metadata_tables() {
    let (name, all) = GameData::gather(&sample("tft-1.27.1")).unwrap();
    let mut fewer = all.clone();
    fewer.retain(|file| !file.path.to_string_lossy().ends_with("MetaData.slk"));
    assert_eq!(all.len() - fewer.len(), 4);
    let map = open("maps/archives/Forest_Defense_0.18w.w3x");
    let [with, without] = [all, fewer].map(|files| {
        compile(&[], &[&GameData::parse(&name, &files).unwrap()], Some(&map)).unwrap().tables
    });
    assert!(with == without);
}

#[test]
#[ignore = "needs the game's tables and sample maps"]
fn the_loose_object_files_read() {
    let game = GameData::read(&sample("reforged-1.32")).unwrap();
    let tables = |map: &MapFile| compile(&[], &[&game], Some(map)).unwrap().tables;
    let alone = |name: &str, file: &str| {
        let disk = Disk::new();
        let bytes = fs::read(sample("maps/loose/wc3libs").join(file)).unwrap();
        disk.write("m/war3map.w3i", info(25, true))
            .write(&format!("m/{name}"), bytes)
            .open("m")
            .unwrap()
    };

    let translator = tables(&open("maps/loose/translator"));
    assert_eq!(
        (data(ability(&translator, "Aslo"), 0)[0], unit(&translator, "H000").life),
        (0.5, 200.0)
    );
    let wall = translator.destructables.get("ITw3".parse().unwrap()).unwrap();
    assert_eq!((wall.life, wall.finish.tint[0]), (180.0, 100));
    assert!(tables(&alone("war3map.w3a", "war3map.w3a")).abilities.get(id("ATeS")).is_some());
    let taunt = tables(&alone("war3map.w3a", "war3map_format3.w3a"));
    assert_eq!(
        (ability(&taunt, "A015").level(1).area, ability(&taunt, "A015").level(1).cooldown),
        (300.0, 25.0)
    );
    let heroes = tables(&alone("war3map.w3u", "war3mapReforged.w3u"));
    assert_eq!(unit(&heroes, "HM1g").abilities, ["AInv", "A0DF", "ACm3", "Arsk"].map(id));
}
