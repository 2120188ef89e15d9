//! The Object Editor's files.

use ability_api::{Rawcode, Slot};
use hotcast_model::{Delivery, LevelColumn, Medium, Tables};

use super::Disk;
use super::made::Set::{Int, Real, Text};
use super::made::{Change, map, objects};
use crate::support::{ability, data, id, slk, unit};

const NO_LEVEL: [i32; 2] = [0, 0];

/// `Azap` has two levels, and leftovers for a third.
fn game() -> Disk {
    let disk = Disk::new();
    let abilities =
        "alias|code|levels|Cost1|Cost2|Cost3|DataA1|DataA2|DataA3\nAzap|Abas|2|10|20|30|1|2|";
    disk.write("game/AbilityData.slk", slk(abilities));
    disk.write("game/UnitData.slk", slk("unitID|HP|cool1|cool2\nhgun|400|1|2"));
    disk.write(
        "game/AFunc.txt",
        "[Azap]\nName=Zap\nOrder=zap\nTargetart=spark\nCasterart=glow\n[hgun]\nMissilespeed=900",
    );
    disk
}

fn with_abilities(disk: &Disk, all: &[(&str, &str, &[Change<'_>])]) -> Tables {
    disk.write("m.w3x", map(&[("war3map.w3a", &objects(2, true, all))]))
        .compile("m.w3x")
        .unwrap()
        .tables
}

fn costs(tables: &Tables, alias: &str) -> Vec<f32> {
    ability(tables, alias).levels.iter().map(|level| level.cost).collect()
}

#[test]
fn a_new_ability_has_the_maps_numbers_and_art_in_every_version() {
    let numbers =
        [("Zap1", [2, 1], Real(0.85)), ("amcs", [1, 0], Int(5)), ("Hwe1", [1, 0], Text("hgun"))];
    let art = [
        ("anam", NO_LEVEL, Text("TRIGSTR_003")),
        ("atat", NO_LEVEL, Text("war3mapImported\\Own.mdx")),
        ("acat", NO_LEVEL, Text("")),
    ];
    for version in 1..=3 {
        let [numbers, art] =
            [&numbers, &art].map(|changes| objects(version, true, &[("Azap", "A000", changes)]));
        let strings: (_, &[u8]) = ("war3map.wts", b"STRING 3\n{\nZap, greater\n}");
        let disk = game();
        disk.write("m.w3x", map(&[("war3map.w3a", &numbers), ("war3mapSkin.w3a", &art), strings]));
        let compiled = disk.compile("m.w3x").unwrap();
        let row = ability(&compiled.tables, "A000");
        assert_eq!(
            (row.code, &*row.name, &*row.orders.cast[0]),
            (id("Abas"), "Zap, greater", "zap")
        );
        assert_eq!(
            (data(row, 0), costs(&compiled.tables, "A000")),
            (vec![1.0, 0.85], vec![5.0, 20.0])
        );
        assert_eq!((&*row.level(1).units, &*row.level(2).units), (&[id("hgun")][..], &[][..]));
        assert_eq!(row.art.models[Slot::Target as usize], ["war3mapImported\\Own.mdx"]);
        assert_eq!(row.art.models[Slot::Caster as usize], [""]);
        assert_eq!(disk.open("m.w3x").unwrap().custom_abilities(), [id("A000")]);

        let origin = |level, column| {
            compiled.origin_of_cell(id("A000"), level, column).map(|at| at.to_string())
        };
        assert!(origin(1, LevelColumn::Cost).unwrap().ends_with("m.w3x/war3map.w3a (A000)"));
        assert!(origin(2, LevelColumn::Cost).unwrap().ends_with("AbilityData.slk:15"));
        assert_eq!((origin(2, LevelColumn::Units), origin(1, LevelColumn::Range)), (None, None));
    }
}

#[test]
fn a_new_object_copies_the_stock_row_and_not_the_maps_changes_to_it() {
    let tables = with_abilities(
        &game(),
        &[("Azap", "Azap", &[("amcs", [2, 0], Int(99))]), ("Azap", "Bzap", &[])],
    );
    assert_eq!([costs(&tables, "Azap"), costs(&tables, "Bzap")], [[10.0, 99.0], [10.0, 20.0]]);
}

#[test]
fn further_levels_start_from_the_tables_last_column_group() {
    let more = [("amcs", [4, 0], Int(44)), ("amcs", [47, 0], Int(1)), ("alev", NO_LEVEL, Int(46))];
    let fewer = [("alev", NO_LEVEL, Int(1)), ("amcs", [2, 0], Int(7))];
    let tables = with_abilities(&game(), &[("Azap", "A000", &more), ("Azap", "A001", &fewer)]);
    assert_eq!(costs(&tables, "A000"), [&[10.0, 20.0, 30.0, 44.0][..], &[30.0; 42]].concat());
    assert_eq!(data(ability(&tables, "A000"), 0)[..4], [1.0, 2.0, 0.0, 0.0]);
    assert_eq!(costs(&tables, "A001"), [10.0]);
}

#[test]
fn a_metadata_table_places_fields_that_do_not_say_where_they_go() {
    let changes = [("Zap2", [1, 0], Int(6)), ("Zapr", [1, 0], Real(700.0))];
    let disk = game();
    let read = || {
        let tables = with_abilities(&disk, &[("Azap", "A000", &changes)]);
        (data(ability(&tables, "A000"), 1)[0], ability(&tables, "A000").level(1).range)
    };
    assert_eq!(read(), (0.0, 0.0));
    disk.write(
        "game/Units/AbilityMetaData.slk",
        slk("A title\nID|field|index|data\nZap2|Data|-1|2\nZapr|Rng|-1|0"),
    );
    assert_eq!(read(), (6.0, 700.0));
}

#[test]
fn with_no_game_data_an_ability_has_its_base_as_its_code() {
    let tables =
        with_abilities(&Disk::new(), &[("Azap", "A000", &[("Zap2", [1, 2], Text("0abc"))])]);
    let row = ability(&tables, "A000");
    assert_eq!(
        (row.code, &row.level(1).data[1]),
        (id("Azap"), &hotcast_model::Cell::Text("0abc".into()))
    );
}

#[test]
fn an_optimised_map_keeps_the_rest_of_an_object_beside_its_own_table() {
    let table = slk("alias|code|levels|Cost1\nA000|Abas|2|70");
    let rest = objects(2, true, &[("Azap", "A000", &[("amcs", [2, 0], Int(80))])]);
    let disk = game();
    disk.write(
        "m.w3x",
        map(&[("Units\\AbilityData.slk", table.as_bytes()), ("war3map.w3a", &rest)]),
    );
    assert_eq!(costs(&disk.compile("m.w3x").unwrap().tables, "A000"), [70.0, 80.0]);
}

#[test]
fn units_items_buffs_and_destructables_are_changed_too() {
    let file = |base, id, changes: &[(&'static str, _)]| {
        let changes =
            Vec::from_iter(changes.iter().map(|&(field, value)| (field, NO_LEVEL, value)));
        objects(2, false, &[(base, id, &changes)])
    };
    let gunner =
        [("ua2z", Int(1500)), ("usca", Real(1.5)), ("uclg", Int(9)), ("umvt", Text("amph"))];
    let disk = game();
    disk.write(
        "m.w3x",
        map(&[
            ("war3map.w3u", &file("hgun", "h000", &gunner)),
            ("war3map.w3t", &file("ratf", "I000", &[("iabi", Text("Azap")), ("iuse", Int(3))])),
            (
                "war3map.w3h",
                &file("Bslo", "B000", &[("ftat", Text("mud")), ("fta0", Text("chest"))]),
            ),
            ("war3map.w3b", &file("LTlt", "B001", &[("bhps", Real(75.0)), ("bvar", Int(4))])),
        ]),
    );
    let tables = disk.compile("m.w3x").unwrap().tables;
    let row = unit(&tables, "h000");
    assert_eq!(
        (row.life, row.medium, row.finish.scale, row.finish.tint),
        (400.0, Medium::Shore, 1.5, [255, 9, 255])
    );
    let speeds = row.weapons.iter().map(|weapon| match weapon.delivery {
        Delivery::Missile(flight) => flight.speed,
        _ => 0.0,
    });
    assert_eq!(Vec::from_iter(speeds), [900.0, 1500.0]);
    let item = tables.items.get(id("I000")).unwrap();
    assert_eq!((&*item.abilities, item.charges, item.is_stand_in), (&[id("Azap")][..], 3, true));
    let buff = tables.buffs.get(id("B000")).unwrap();
    assert_eq!((buff.code, &*buff.art.attachments[Slot::Target as usize]), (id("Bslo"), "chest"));
    let tree = tables.destructables.get("B001".parse().unwrap()).unwrap();
    assert_eq!((tree.life, tree.finish.variations), (75.0, 4));
}

#[test]
fn reign_of_chaos_keeps_its_items_among_its_units() {
    let name = |text| [("unam", NO_LEVEL, Text(text))];
    let file = objects(
        1,
        false,
        &[
            ("ring", "ring", &name("Changed")),
            ("ring", "I000", &[("iuse", NO_LEVEL, Int(5))]),
            ("hgun", "h000", &name("Gunner")),
            // No table has the bases of these.
            ("wand", "wand", &[("iabi", NO_LEVEL, Text("Azap"))]),
            ("wand", "I001", &name("Rod")),
            ("hbow", "h001", &name("Archer")),
        ],
    );
    let disk = game();
    disk.write("game/ItemData.slk", slk("itemID|abilList|uses\nring|Azap|2"));
    let tables =
        disk.write("m.w3m", map(&[("war3map.w3u", &file)])).compile("m.w3m").unwrap().tables;
    let item = |name| tables.items.get(id(name)).unwrap();
    assert_eq!((&*item("ring").name, item("ring").charges), ("Changed", 2));
    assert_eq!((&*item("I000").abilities, item("I000").charges), (&[id("Azap")][..], 5));
    assert_eq!((&*item("wand").abilities, &*item("I001").name), (&[id("Azap")][..], "Rod"));
    let units = Vec::from_iter(tables.units.iter().map(|(id, _)| id.to_string()));
    assert_eq!(units, ["dummy", "h000", "h001", "hgun"]);
}

#[test]
fn an_objects_id_may_be_any_four_bytes() {
    let tables = with_abilities(&game(), &[("Azap", "Aéz", &[("amcs", [1, 0], Int(5))])]);
    let row = tables.abilities.get(Rawcode::from_u32(0x41c3_a97a)).unwrap();
    assert_eq!((row.code, row.level(1).cost), (id("Abas"), 5.0));
}

#[test]
fn a_custom_doodad_has_its_model_and_its_stock_kind() {
    let placed =
        [&b"W3do\x07\0\0\0\x09\0\0\0\x01\0\0\0D000"[..], &[0; 33], &[255], &[0; 12]].concat();
    let custom = objects(2, true, &[("LOfl", "D000", &[("dfil", NO_LEVEL, Text("Own.mdx"))])]);
    let disk = Disk::new();
    disk.write("m.w3x", map(&[("war3map.doo", &placed), ("war3map.w3d", &custom)]));
    let scenario = disk.open("m.w3x").unwrap().scenario(&disk.compile("m.w3x").unwrap().tables);
    let doodad = &scenario.unwrap().land.unwrap().doodads[0];
    assert_eq!((&*doodad.kind, doodad.model.as_deref()), ("LOfl", Some("Own.mdx")));
}

#[test]
fn an_impossible_number_is_a_warning_that_names_the_object() {
    let changes = [("amcs", [1, 0], Int(i32::MAX)), ("acdn", [1, 0], Real(f32::NAN))];
    let disk = game();
    assert_eq!(costs(&with_abilities(&disk, &[("Azap", "A000", &changes)]), "A000"), [1e9, 20.0]);
    let warnings = disk.compile("m.w3x").unwrap().warnings;
    let [cool, cost] = &Vec::from_iter(warnings.iter().map(ToString::to_string))[..] else {
        panic!("{warnings:?}")
    };
    assert!(
        cool.contains("war3map.w3a (A000): `Cool` of `A000`") && cool.ends_with("read as 0"),
        "{cool}"
    );
    assert!(cost.contains("not `2147483647`"), "{cost}");
}

#[test]
fn toml_rows_lie_over_the_editors() {
    let disk = game();
    with_abilities(&disk, &[("Azap", "A000", &[("amcs", [1, 0], Int(5))])]);
    disk.write(
        "a.toml",
        "base = 'm.w3x'\n[ability.A000]\nDataA = 8\n[ability.A001]\nbase = 'A000'",
    );
    let tables = disk.compile("a.toml").unwrap().tables;
    assert_eq!(
        (costs(&tables, "A001"), data(ability(&tables, "A001"), 0)),
        (vec![5.0, 20.0], vec![8.0; 2])
    );
}
