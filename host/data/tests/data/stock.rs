//! The game's own tables, which cannot be shipped. `HOTCAST_GAME_DATA` names a folder that holds
//! `warcraft/tft-1.27.1`, `warcraft/roc`, `warcraft/reforged-1.32` and `warcraft/art`.

use ability_api::{AttackType, DefenseType, Millis, Slot, Targets, Traits};
use glam::Vec2;
use hotcast_data::{GameData, compile};
use hotcast_model::{Attribute, Cell, Delivery, Tables};

use crate::support::{ability, data, game_data, id, unit};

const TFT: &str = "tft-1.27.1";
const ROC: &str = "roc";
const REFORGED: &str = "reforged-1.32";

fn load(name: &str) -> Tables {
    let data = GameData::read(&game_data("warcraft").join(name));
    let data = data.unwrap_or_else(|error| panic!("{error}"));
    let compiled = compile(&[], &[&data], None).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(Vec::from_iter(compiled.warnings.iter().map(ToString::to_string)), [""; 0]);
    compiled.tables
}

#[test]
#[ignore = "needs the game's tables"]
fn chain_lightning_has_each_versions_numbers() {
    for (name, damage, falloff) in [
        (TFT, [85.0, 125.0, 180.0], 0.15),
        (ROC, [100.0, 140.0, 180.0], 0.15),
        (REFORGED, [85.0, 125.0, 180.0], 0.1),
    ] {
        let tables = load(name);
        let row = ability(&tables, "AOcl");
        assert_eq!(data(row, 0), damage, "{name}");
        assert_eq!(data(row, 1), [4.0, 6.0, 8.0], "{name}");
        assert_eq!(data(row, 2), [falloff; 3], "{name}");
        let last = row.level(3);
        assert_eq!((last.cooldown, last.cost, last.area, last.range), (9.0, 120.0, 500.0, 700.0));
        assert!(last.targets.contains(Targets::AIR | Targets::GROUND | Targets::ENEMY));
        assert_eq!((row.name.as_str(), row.hotkey), ("Chain Lightning", Some('C')));
        assert_eq!(row.orders.cast, ["chainlightning"]);
        assert_eq!(row.missile.speed, 1500.0);
        assert!(row.art.models[Slot::Target as usize][0].ends_with("BoltImpact.mdl"), "{name}");
        assert_eq!(row.art.lightning.len(), if name == ROC { 0 } else { 2 });
    }
}

#[test]
#[ignore = "needs the game's tables"]
fn aliases_and_buffs_keep_their_own_values() {
    let tables = load(TFT);
    assert_eq!(tables.abilities.rows().len(), 799);
    let purge = ability(&tables, "Apg2");
    assert_eq!((purge.code, purge.levels.len()), (id("Aprg"), 1));
    assert_eq!(purge.level(1).data, [5.0, 0.0, 400.0, 3.0, 1.0, 0.0].map(Cell::Number));
    assert_eq!(purge.level(1).buffs, [id("Bprg")]);
    assert_eq!(ability(&tables, "Ambt").orders.cast, ["recharge", "replenish"]);
    assert_eq!(ability(&tables, "AOsf").level(2).units, [id("osw2")]);

    let buff = |name| &tables.buffs.get(id(name)).unwrap().art;
    assert_eq!(buff("Bprg").attachments[Slot::Target as usize], "origin");
    assert!(!buff("BHtb").models[Slot::Target as usize].is_empty());
    assert_eq!(buff("BUhf"), buff("Buhf"));
}

#[test]
#[ignore = "needs the game's tables"]
fn unit_types_merge_five_tables_and_their_profiles() {
    for name in [TFT, ROC, REFORGED] {
        let tables = load(name);
        let paladin = unit(&tables, "Hpal");
        let hero = paladin.hero.unwrap();
        assert_eq!((hero.attributes, hero.primary), ([22.0, 13.0, 17.0], Attribute::Strength));
        assert_eq!((paladin.life, paladin.defense), (100.0, DefenseType::Hero));
        assert_eq!((paladin.cast_point, paladin.cast_backswing), (Millis(500), Millis(1670)));
        assert_eq!(unit(&tables, "hfoo").death_time, Millis(3040));
        assert_eq!(unit(&tables, "ugho").traits, Traits::GROUND | Traits::UNDEAD);
        assert!(unit(&tables, "hgry").flies);
        assert_eq!(
            unit(&tables, "hbar").traits,
            Traits::STRUCTURE | Traits::MECHANICAL | Traits::HUMAN
        );
        assert_eq!(unit(&tables, "hbar").footprint, Some(Vec2::splat(192.0)));

        let mortar = unit(&tables, "hmtm");
        assert_eq!(mortar.model.as_deref(), Some(r"units\human\MortarTeam\MortarTeam"));
        let [shell, direct] = &mortar.weapons[..] else { panic!("{name}: two weapons") };
        assert_eq!((shell.attack_type, shell.cooldown), (AttackType::Siege, Millis(3500)));
        assert!(matches!(shell.delivery, Delivery::Artillery(_)));
        assert_eq!(shell.splash.unwrap().rings[0], (25.0, 1.0));
        assert_eq!((direct.targets, direct.splash), (Targets::STRUCTURE, None));

        let tree = tables.destructables.get("LTlt".parse().unwrap()).unwrap();
        assert_eq!((tree.life, tree.traits), (50.0, Traits::TREE));
        assert_eq!(tree.footprint, Some(Vec2::splat(64.0)));
        assert_eq!(tree.model.as_deref(), Some(r"Doodads\Terrain\LordaeronTree\LordaeronTree"));
    }
}

#[test]
#[ignore = "needs the game's tables"]
fn the_bundled_constants_are_those_of_1_27_1_and_fill_in_for_reign_of_chaos() {
    assert_eq!(load(TFT).settings, compile(&[], &[], None).unwrap().tables.settings);
    let roc = load(ROC).settings;
    assert_eq!(roc.list("NeedHeroXP")[..3], [200.0, 500.0, 900.0]);
    assert_eq!(roc.list("DamageBonusSpells")[5], 0.7);
}

#[test]
#[ignore = "needs the game's tables"]
fn a_custom_maps_lightning_table_reads_alone() {
    let style = *load("art").lightning.get(id("CLPB")).unwrap();
    assert_eq!((style.width, style.segment_length, style.color), (50.0, 100.0, [255; 4]));
}
