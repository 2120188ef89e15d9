//! Types of unit and destructable, from TOML and from the game's tables.

use ability_api::{AttackType, Millis, Targets, Traits};
use glam::Vec2;
use hotcast_model::{Attribute, Ballistics, Delivery, Dice, UnitRow};

use crate::support::{assert_refused, id, layers, unit};

fn defined(columns: &str) -> UnitRow {
    unit(&layers().pack(&format!("[unit_type.u000]\n{columns}")).tables(), "u000").clone()
}

#[test]
fn the_dummy_and_the_tree_are_always_there() {
    let tables = layers().tables();
    let dummy = UnitRow {
        name: "Dummy".into(),
        traits: Traits::GROUND,
        level: 1,
        life: 1000.0,
        mana: 1000.0,
        starting_mana: 1000.0,
        speed: 300.0,
        radius: 16.0,
        sight: 1400.0,
        night_sight: 1400.0,
        acquisition: 500.0,
        can_be_raised: true,
        decays: true,
        item_slots: 6,
        cargo_size: 1,
        ..UnitRow::default()
    };
    assert_eq!(unit(&tables, "dummy"), &dummy);
    let tree = tables.destructables.get("tree".parse().unwrap()).unwrap();
    assert_eq!((tree.life, tree.traits), (50.0, Traits::TREE));
    assert_eq!(tree.footprint, Some(Vec2::splat(64.0)));
}

#[test]
fn a_cooldown_alone_gives_a_melee_weapon() {
    let row = defined("base = 'dummy'\ncool1 = 1.35\ndmgplus1 = 11\ndice1 = 1\nsides1 = 2");
    let [weapon] = &row.weapons[..] else { panic!("one weapon") };
    assert_eq!(weapon.damage, Dice { plus: 11.0, dice: 1, sides: 2 });
    assert_eq!((weapon.cooldown, weapon.range), (Millis(1350), 90.0));
    assert_eq!((weapon.delivery, weapon.attack_type), (Delivery::Instant, AttackType::Normal));
    assert!(weapon.targets.contains(Targets::GROUND) && !weapon.targets.contains(Targets::AIR));
    assert_eq!(row.life, 1000.0);
}

#[test]
fn each_weapon_takes_its_own_entry_of_the_missile_lists() {
    let row = defined(
        "weapsOn = 2\ncool1 = 1\ncool2 = 2\nweapTp2 = 'msplash'\nFarea2 = 10\nHarea2 = 20\n\
         Hfact2 = 0.5\nMissileart = 'a,b'\nMissilespeed = '1,900'\nMissileHoming = '0,1'\n\
         Missilearc = 0.25",
    );
    let [weapon] = &row.weapons[..] else { panic!("one weapon") };
    let flight = Ballistics { speed: 900.0, arc: 0.25, homing: true };
    assert_eq!(weapon.delivery, Delivery::Missile(flight));
    assert_eq!(weapon.missile_art.as_deref(), Some("b"));
    assert_eq!(weapon.splash.unwrap().rings, [(10.0, 1.0), (20.0, 0.5), (0.0, 0.0)]);
}

#[test]
fn traits_come_from_the_kind_the_classes_and_the_race() {
    for (columns, traits) in [
        ("", Traits::GROUND),
        ("movetp = 'fly'", Traits::AIR),
        (
            "isbldg = true\ntype = 'Mechanical,TownHall'",
            Traits::STRUCTURE | Traits::MECHANICAL | Traits::TOWN_HALL,
        ),
        ("targType = 'ground'\ntype = 'Ward,undead'", Traits::GROUND | Traits::UNDEAD),
        ("race = 'NightElf'", Traits::GROUND | Traits::NIGHT_ELF),
        ("race = 'undead'", Traits::GROUND | Traits::UNDEAD),
        ("race = 'demon'\nPrimary = 'AGI'", Traits::GROUND | Traits::DEMON | Traits::HERO),
    ] {
        assert_eq!(defined(columns).traits, traits, "{columns}");
    }
}

#[test]
fn a_capital_makes_a_hero() {
    let tables = layers().pack("[unit_type.U000]\nSTR = 20\nINTplus = 1.5").tables();
    let hero = unit(&tables, "U000").hero.unwrap();
    assert_eq!((hero.attributes, hero.gains), ([20.0, 0.0, 0.0], [0.0, 0.0, 1.5]));
    assert_eq!(hero.primary, Attribute::Strength);
}

#[test]
fn a_footprint_comes_from_the_pathing_textures_name() {
    let footprint = |texture| defined(&format!("collision = 50\npathTex = '{texture}'")).footprint;
    assert_eq!(footprint(r"PathTextures\8x2Default.tga"), Some(Vec2::new(128.0, 32.0)));
    assert_eq!(footprint(r"PathTextures\Box.tga"), Some(Vec2::splat(50.0)));
    assert_eq!(footprint(r"PathTextures\4x4Unbuildable.tga"), None);
    assert_eq!(footprint("_"), None);
}

#[test]
fn tables_merge_by_id_wherever_a_version_keeps_a_column() {
    let old = layers().folder(&[
        ("UnitData.slk", "unitID|castpt|collision|type|race\nu000|0.5|31|Sapper|creeps"),
        ("UnitBalance.slk", "unitBalanceID|HP|spd\nu000|420|-"),
        ("UnitUI.slk", "unitUIID|isbldg\nu000|1"),
    ]);
    let new = layers().folder(&[
        ("UnitWeapons.slk", "unitWeaponID|castpt\nu000|0.5\nlost|1"),
        ("UnitBalance.slk", "unitBalanceID|HP|spd|collision|type|isbldg\nu000|420|-|31|sapper|1"),
        ("UnitData.slk", "unitID|race\nu000|creeps"),
    ]);
    let tables = old.tables();
    assert_eq!(tables.units, new.tables().units);
    let row = unit(&tables, "u000");
    assert_eq!((row.life, row.radius, row.cast_point, row.speed), (420.0, 31.0, Millis(500), 0.0));
    assert_eq!(row.traits, Traits::STRUCTURE | Traits::SAPPER);
}

#[test]
fn a_full_set_of_tables_replaces_a_bundled_type_and_a_lone_one_edits_it() {
    let pack = "[unit_type.u000]\nHP = 1\ndef = 3\nabilList = 'Aone,Atwo'";
    let balance = ("UnitBalance.slk", "unitBalanceID|HP|def\nu000|420|-");
    let load = |files: &[_]| unit(&layers().pack(pack).folder(files).tables(), "u000").clone();

    let edited = load(&[balance]);
    assert_eq!((edited.life, edited.armor), (420.0, 0.0));
    assert_eq!(edited.abilities, [id("Aone"), id("Atwo")]);
    let replaced = load(&[balance, ("UnitData.slk", "unitID|race\nu000|orc")]);
    assert_eq!((replaced.life, replaced.abilities), (420.0, vec![]));
}

#[test]
fn destructables_read_from_either_layout() {
    let grid = "DestructableID|dir|file|comment|name|targType|HP|walkable|pathTex
                D000|Props|Span|Long Span|WESTRING_SPAN|decorative|9|1|4x4Default.tga";
    let tables = layers().folder(&[("DestructableData.slk", grid)]).tables();
    let row = tables.destructables.get("D000".parse().unwrap()).unwrap();
    assert_eq!((row.name.as_str(), row.model.as_deref()), ("Long Span", Some(r"Props\Span\Span")));
    assert_eq!((row.traits, row.life, row.footprint), (Traits::DECORATION, 9.0, None));
}

#[test]
fn mistakes_name_their_line() {
    for (column, says) in [
        ("HP = 0", "`HP` of `u000` must be from 1"),
        ("collision = 1e6", "from 0 to 2048"),
        ("defType = 'larg'", "did you mean `large`?"),
        ("clips = 'Stand,Walk@slow'", "`clips` of `u000` must be a number, not `slow`"),
        ("cool3 = 1", "unknown unit type key `cool3`"),
        ("base = 'dumy'", "did you mean `dummy`?"),
    ] {
        let result = layers().map(&format!("[unit_type.u000]\n{column}")).compile();
        assert_refused(result, "map.toml:2", says);
    }
    let result = layers().folder(&[("UnitBalance.slk", "unitBalanceID|HP\nu000|tough")]).compile();
    assert_refused(result, "UnitBalance.slk:5", "`HP` of `u000` must be a number");
}
