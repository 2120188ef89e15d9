//! TOML rows, and how layers override each other.

use ability_api::{Slot, Targets};
use hotcast_data::{Layer, PackData, Source};
use hotcast_model::Cell;

use crate::support::{ability, assert_refused, data, id, layers};

const PACK: &str = r#"
[settings]
SparkHurtsAllies = false

[ability.Aspk]
Name = "Spark, Greater"
hotkey = "s"
targs = "air,ground,enemies"
Cost = 50
DataA = [10, 20, 30]
DataC = true
Order = "Spark"
Targetart = "flash,-,glow"
Targetattach = "Chest, mount"
LightningEffect = "ZAP1,ZAP2"
Missilespeed = 900
MissileHoming = true
Buttonpos = [0, 2]
Ubertip = "Hurts."

[ability.Aoth]
Cost = 5
"#;

const TARGET: usize = Slot::Target as usize;

#[test]
fn a_packs_row_becomes_an_ability() {
    let tables = layers().pack(PACK).tables();
    let row = ability(&tables, "Aspk");
    assert_eq!(
        (row.code, row.name.as_str(), row.hotkey),
        (id("Aspk"), "Spark, Greater", Some('S'))
    );
    assert_eq!(row.levels.len(), 3);
    assert_eq!(row.level(2).data, [20.0, 0.0, 1.0].map(Cell::Number));
    assert_eq!(row.level(3).cost, 50.0);
    assert_eq!(row.level(3).targets, Targets::AIR | Targets::GROUND | Targets::ENEMY);
    assert_eq!(row.orders.cast, ["spark"]);
    assert_eq!(row.art.models[TARGET], ["flash", "", "glow"]);
    assert_eq!(row.art.attachments[TARGET], "chest,mount");
    assert_eq!(row.art.lightning, [id("ZAP1"), id("ZAP2")]);
    assert_eq!((row.missile.speed, row.missile.homing), (900.0, true));
}

#[test]
fn a_list_raises_the_levels_unless_they_are_given_and_its_last_value_serves_the_rest() {
    let edited = |edit: &str| {
        let tables = layers().pack(PACK).map(&format!("[ability.Aspk]\n{edit}")).tables();
        data(ability(&tables, "Aspk"), 0)
    };
    assert_eq!(edited("DataA = [1, 2]"), [1.0, 2.0, 2.0]);
    assert_eq!(edited("DataA = 7"), [7.0; 3]);
    assert_eq!(edited("Cost = [1, 2, 3, 4]"), [10.0, 20.0, 30.0, 30.0]);
    assert_eq!(edited("levels = 2\nDataA = [1, 2, 3, 4]"), [1.0, 2.0]);
}

#[test]
fn base_copies_a_row_with_its_edits_wherever_it_is_written() {
    let map = "[ability.A000]\nbase = 'A001'\nDataA = 1\n\
               [ability.A001]\nbase = 'Aspk'\nCool = 3\n\
               [ability.Aspk]\nCost = 9";
    let tables = layers().pack(PACK).map(map).tables();
    let (copy, original) = (ability(&tables, "A000"), ability(&tables, "Aspk"));
    assert_eq!((copy.code, &copy.art, &copy.orders), (id("Aspk"), &original.art, &original.orders));
    assert_eq!((copy.level(1).cost, copy.level(1).cooldown), (9.0, 3.0));
    assert_eq!((data(copy, 0), data(original, 0)), (vec![1.0; 3], vec![10.0, 20.0, 30.0]));
}

#[test]
fn an_alias_takes_order_names_from_its_code_but_no_numbers() {
    let tables = layers().pack(PACK).map("[ability.A000]\ncode = 'Aspk'").tables();
    let row = ability(&tables, "A000");
    assert_eq!((&row.orders.cast[..], row.missile.speed), (&["spark".to_owned()][..], 900.0));
    assert_eq!((row.levels.len(), row.level(1).cost), (1, 0.0));
    assert!(row.art.models[TARGET].is_empty());
}

#[test]
fn a_later_pack_edits_an_earlier_ones_row() {
    let tables = layers().pack(PACK).pack("[ability.Aspk]\nCost = 1").tables();
    let level = ability(&tables, "Aspk").level(1);
    assert_eq!((level.cost, level.data[0].number()), (1.0, 10.0));
}

#[test]
fn a_game_row_replaces_the_bundled_one_whole_and_leaves_the_others() {
    let files = [("AbilityData.slk", "alias|code|DataA1\nAspk|Aspk|77")];
    let compiled = layers().pack(PACK).folder(&files).compile().unwrap();
    let row = ability(&compiled.tables, "Aspk");
    assert_eq!((data(row, 0), row.level(1).cost, &row.art), (vec![77.0], 0.0, &Default::default()));
    assert_eq!(ability(&compiled.tables, "Aoth").level(1).cost, 5.0);

    let origin = |alias| compiled.origin_of_ability(id(alias)).unwrap();
    assert_eq!(
        (origin("Aspk").layer, &*origin("Aspk").to_string()),
        (Layer::GameData, "AbilityData.slk:5")
    );
    assert_eq!((origin("Aoth").layer, origin("Aoth").path), (Layer::Bundled, "pack.toml".into()));
}

#[test]
fn a_lone_profile_edits_bundled_rows() {
    let tables = layers().pack(PACK).folder(&[("MyFunc.txt", "[Aspk]\nMissilespeed=5")]).tables();
    let row = ability(&tables, "Aspk");
    assert_eq!((row.missile.speed, row.level(1).cost), (5.0, 50.0));
}

#[test]
fn a_later_folders_table_keeps_an_earlier_folders_profiles() {
    let tables = layers()
        .folder(&[
            ("AbilityData.slk", "alias|Cost1|Cool1\nAspk|1|1"),
            ("MyFunc.txt", "[Aspk]\nOrder=spark"),
        ])
        .folder(&[("AbilityData.slk", "alias|Cost1\nAspk|2")])
        .tables();
    let row = ability(&tables, "Aspk");
    assert_eq!((row.level(1).cost, row.level(1).cooldown), (2.0, 0.0));
    assert_eq!(row.orders.cast, ["spark"]);
}

#[test]
fn defaults_fill_empty_and_missing_cells_only() {
    let table = "alias|code|levels|Area1|Area2|Area3\nAone|Aspk|3|0|-|7\nAtwo|Atwo|1|-";
    let tables = layers()
        .pack("[defaults.Aspk]\nArea = [100, 200]\nBuffID = 'Bspk'\nTargetart = 'flash'")
        .folder(&[("AbilityData.slk", table)])
        .map("[ability.A000]\nbase = 'Aone'\nBuffID = ''")
        .tables();
    let row = ability(&tables, "Aone");
    assert_eq!(Vec::from_iter(row.levels.iter().map(|level| level.area)), [0.0, 200.0, 7.0]);
    assert_eq!(row.level(3).buffs, [id("Bspk")]);
    assert_eq!(row.art.models[TARGET], ["flash"]);
    assert_eq!(ability(&tables, "Atwo").level(1).area, 0.0);
    assert_eq!(ability(&tables, "A000").level(1).buffs, []);
}

#[test]
fn remaps_apply_to_reign_of_chaos_rows_and_their_copies_only() {
    let pack = "[layout.roc.Aspk]\nmove = { Area = 'DataB', UnitID = 'DataA' }\n\
                set = { targs = 'ground' }\n[defaults.Aspk]\nDataB = 4";
    let load = |table| {
        let stack = layers().pack(pack).folder(&[("AbilityData.slk", table)]);
        let tables = stack.map("[ability.A000]\nbase = 'Aone'").tables();
        ability(&tables, "A000").level(1).clone()
    };
    let roc = load("alias|code|targs|Area1|Data11|Data12\nAone|Aspk|air|-|wolf|600");
    assert_eq!((roc.area, roc.targets, roc.units), (600.0, Targets::GROUND, vec![id("wolf")]));
    assert_eq!(roc.data, [0.0, 4.0].map(Cell::Number));

    let later = load("alias|code|targs1|Area1|DataA1|DataB1\nAone|Aspk|air|-|1|600");
    assert_eq!((later.area, later.targets, later.data[1].number()), (0.0, Targets::AIR, 600.0));
}

#[test]
fn settings_stack_from_the_base_to_the_map() {
    let misc = "[Misc]\nMinUnitSpeed=25\t// slow\nMaxUnitSpeed=450\nItemShadowFile=Blob\n\
                [Other]\nDawn=1";
    let settings = layers()
        .pack(PACK)
        .folder(&[("MiscGame.txt", misc)])
        .map("[settings]\nmaxunitspeed = 522\nSparkHurtsAllies = true\nNeedHeroXP = [1, 2]")
        .tables()
        .settings;
    let numbers = ["Dawn", "MinUnitSpeed", "MaxUnitSpeed", "SparkHurtsAllies"];
    assert_eq!(numbers.map(|name| settings.number(name).unwrap()), [6.0, 25.0, 522.0, 1.0]);
    assert_eq!(settings.list("NeedHeroXP"), [1.0, 2.0]);
}

#[test]
fn buffs_and_lightning_have_rows_too() {
    let pack = "[buff.Bspk]\nName = 'Sparks'\nEffectsoundlooped = 'hum'\n\
                [lightning.ZAP1]\nR = 10\nWidth = 8";
    let tables = layers().pack(pack).tables();
    let buff = tables.buffs.get(id("Bspk")).unwrap();
    assert_eq!((buff.name.as_str(), buff.art.looped_sound.as_deref()), ("Sparks", Some("hum")));
    let style = tables.lightning.get(id("ZAP1")).unwrap();
    assert_eq!((style.color, style.width, style.segment_length), ([10, 255, 255, 255], 8.0, 100.0));
}

#[test]
fn mistakes_in_rows_name_their_line() {
    for (edit, says) in [
        ("Cots = 1", "did you mean `Cost`?"),
        ("DataA1 = 1", "write `DataA`, with a list"),
        ("Cost = 'lots'", "`Cost` of `Aspk` must be a number, not `lots`"),
        ("DataA = 'lots'", "`DataA` of `Aspk` must be a number"),
        ("Cost = nan", "must be a number from"),
        ("DataA = [1, 1e30]", "must be a number from"),
        ("Cool = -1", "must be from 0"),
        ("Cost = []", "at least one value"),
        ("Cost = [[1]]", "must be a number, text"),
        ("Targetart = ['a', 'b']", "does not have a value for each level"),
        ("targs = 'air,gruond'", "did you mean `ground`?"),
        ("BuffID = 'Bx'", "`Bx`, which is not an id"),
        ("levels = 0", "from 1 to 1000"),
        ("base = 'Aspl'", "did you mean `Aspk`?"),
    ] {
        let result = layers().pack(PACK).map(&format!("[ability.Aspk]\n{edit}")).compile();
        assert_refused(result, "map.toml:2", says);
    }
    for (map, line, says) in [
        ("[ability.Aspl]\nCost = 1", 1, "`base` or `code`"),
        ("[ability.toolong]", 1, "is not an id"),
        ("[ability.Aspk]\nCost = 1\ncost = 2", 3, "given twice"),
        ("[ability.Aspk]\nlevels = 1\nLevels = 2", 3, "`Levels` is given twice"),
        ("[settings]\nDawn = 5\ndawn = 7", 3, "`dawn` is given twice"),
        ("[ability.A000]\nbase = 'A001'\n[ability.A001]\nbase = 'A000'", 4, "based on itself"),
        ("[settings]\nMaxUnitSped = 1", 2, "did you mean `MaxUnitSpeed`?"),
        ("[settings]\nMaxUnitSpeed = 'fast'", 2, "must hold numbers"),
        ("[item_type.i000]\ncooldownID = 'potion'", 2, "`potion`, which is not an id"),
        ("[defaults.Aspk]", 1, "unknown key `defaults`"),
    ] {
        assert_refused(layers().pack(PACK).map(map).compile(), &format!("map.toml:{line}"), says);
    }
}

#[test]
fn mistakes_in_a_packs_files_name_the_file() {
    let parse = |text| {
        PackData::parse(&[Source::new("a.toml", "[buff.Bspk]"), Source::new("b.toml", text)])
    };
    assert_refused(parse("\n[buff.Bspk]"), "b.toml:2", "already defined at a.toml:1");
    assert_refused(parse("[abilty.Aspk]"), "b.toml:1", "did you mean `ability`?");
    assert_refused(parse("[layout.tft.Aspk]"), "b.toml:1", "use one of roc");
    assert_refused(parse("[layout.roc.Aspk]\nmove.Area = 'Name'"), "b.toml:2", "cannot be moved");
    assert_refused(parse("[defaults.Aspk]\nlevels = 2"), "b.toml:2", "only in a row");
}
