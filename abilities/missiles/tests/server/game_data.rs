//! The game's own tables, which are not in this repository.

use std::path::{Path, PathBuf};

use glam::Vec2;
use hotcast_data::{GameData, Source, compile};
use hotcast_model::{Action, Aim, Command, Firing};
use hotcast_sim::{Detail, Encoding};

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{DEMON, HERO, Trial, UNDEAD, time};

const VICTIMS: i32 = 200;

pub(crate) fn folder(name: &str) -> PathBuf {
    let root = std::env::var_os("HOTCAST_GAME_DATA").expect("HOTCAST_GAME_DATA is not set");
    Path::new(&root).join("diablo").join(name)
}

fn classic(trial: &Trial) -> Range {
    Range::on(&GameData::read(&folder("lod-1.13")).unwrap(), &trial.map())
}

/// The foe `v` and its number, with a missile that starts in the next cell.
fn point_blank(trial: Trial, number: i32, row: &str, level: u32, foe: &str) -> Trial {
    let (name, [x, y]) = (format!("v{number}"), [10 + 5 * (number % 15), 5 * (number / 15)]);
    let keys = format!("level = {level}; target = '{name}'; from = [{}, {}]", 32 * (x - 1), 32 * y);
    trial.foe(&name, [x, y], &format!("max_life = 10000; {foe}")).fire(row, &keys)
}

fn one_victim(row: &str, level: u32) -> Range {
    classic(&point_blank(Trial::new(""), 0, row, level, ""))
}

/// Checks that first wounds, times `scale`, fill the published range and stay inside it.
#[track_caller]
fn assert_rolls(row: &str, level: u32, scale: f32, [least, most]: [f32; 2]) {
    let mut range = classic(
        &(0..VICTIMS)
            .fold(Trial::new(""), |trial, number| point_blank(trial, number, row, level, "")),
    );
    range.run(1);
    let rolls =
        Vec::from_iter((0..VICTIMS).map(|number| range.lost(&format!("v{number}")) * scale));
    let [low, high] = [f32::min, f32::max].map(|pick| rolls.iter().copied().reduce(pick).unwrap());
    let slack = (most - least) / 20.0;
    assert!(
        (least..least + slack).contains(&low) && (most - slack..most).contains(&high),
        "{row} {level}: {low} to {high}"
    );
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn fire_bolt_has_its_published_damage() {
    for (level, bounds) in [(2, [4.5, 7.5]), (23, [62.5, 80.5]), (29, [134.5, 158.5])] {
        assert_rolls("firebolt", level, 1.0, bounds);
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn frozen_orb_has_its_published_damage_and_chill() {
    for (level, bounds, chill) in
        [(1, [40.0, 45.0], 200), (10, [134.0, 143.5], 425), (20, [262.0, 276.5], 675)]
    {
        assert_rolls("frozenorbbolt", level, 1.0, bounds);
        assert_eq!(one_victim("frozenorbbolt", level).run(700).lasted("v0", "cold"), chill);
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn frozen_orb_sheds_30_bolts_and_bursts_into_16_after_14_cells() {
    let mut range = classic(&Trial::new("").fire("frozenorb", "")).watched();
    range.run(30);
    assert_eq!([range.made("frozenorbbolt").len(), range.made("frozenorbnova").len()], [30, 16]);
    let frame = range.frame();
    let is_in_cell_14 = |shown: &&hotcast_frame::Projectile| {
        shown.age == 0.0 && shown.at.truncate() == Vec2::new(14.0 * 32.0, 0.0)
    };
    assert!(frame.missiles.iter().filter(is_in_cell_14).count() >= 16);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn poison_javelin_has_its_published_totals_and_lengths() {
    for (level, bounds, seconds) in
        [(1, [25.0, 37.0], 8), (10, [528.0, 589.0], 26), (17, [1750.0, 1953.0], 40)]
    {
        assert_eq!(one_victim("poisonjav", level).run(1100).wounds("v0").len(), seconds * 25);
        assert_rolls("poisonjav", level, seconds as f32 * 25.0, bounds);
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_meteors_fire_has_its_published_rate_and_length() {
    for (level, bounds, frames) in
        [(1, [120.0, 200.0], 29), (10, [424.0, 504.0], 164), (20, [856.0, 936.0], 314)]
    {
        assert_rolls("meteorfire", level, 256.0, bounds);
        // Only the northernmost fire reaches it.
        let trial = Trial::new("")
            .foe("a", [20, 6], "max_life = 10000")
            .fire("meteorcenter", &format!("level = {level}"));
        let wounds = classic(&trial).run(400).wounded_in("a");
        assert_eq!(wounds.iter().filter(|&&frame| frame >= 60).count(), frames);
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn fire_arrow_converts_its_published_percentage() {
    let converted = |level| {
        let trial = Trial::new("").owner("stats = { mindamage = 100, maxdamage = 100 }");
        100.0
            - classic(&point_blank(trial, 0, "firearrow", level, "stats = { fireresist = 100 }"))
                .run(1)
                .lost("v0")
    };
    assert_eq!([1, 10, 20].map(converted), [3.0, 21.0, 41.0]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn wake_of_fire_hits_one_unit_every_fifth_frame() {
    let waves = (0..20).fold(Trial::new("").foe("a", [1, 0], ""), |trial, frame| {
        trial.fire("wake of destruction", &time(frame))
    });
    assert_eq!(classic(&waves).run(40).wounded_in("a"), [1, 6, 11, 16]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn critical_strike_has_its_published_chances() {
    let gauge = "Missile\tpSrvDoFunc\tRange\nm\t1\tstat('passive_critical_strike'.accr)";
    let skills = Source::read(&folder("lod-1.13").join("Skills.txt")).unwrap();
    let data = GameData::parse("gauge", &[Source::new("Missiles.txt", gauge), skills]).unwrap();
    let chance = |level| {
        let trial = Trial::new("")
            .owner(&format!("skills = {{ 'Critical Strike' = {level} }}"))
            .fire("m", "");
        Range::on(&data, &trial.map()).run(1).outlast("m") + 1
    };
    assert_eq!(
        Vec::from_iter((1..=12).map(chance)),
        [16, 25, 32, 38, 42, 46, 49, 51, 54, 56, 58, 59]
    );
}

/// Fires each row at a point and at a unit, among foes, and checks that none is refused or lacks a function.
fn fire_every_row(name: &str) {
    let data = GameData::read(&folder(name)).unwrap();
    let tables = compile(&[], &[&data], None).unwrap().tables;
    let mut trial = Trial::new("").owner(HERO).friend("pal", [3, 1], "life = 500").zone(
        "wall",
        [18, 0],
        [1, 9],
    );
    for (name, at, kind) in
        [("a", [6, 0], ""), ("b", [8, 3], UNDEAD), ("c", [9, -2], DEMON), ("d", [12, 0], HERO)]
    {
        trial = trial.foe(name, at, &format!("max_life = 100000; {kind}"));
    }
    let mut range = Range::on(&data, &trial.map()).watched();
    range.sim.set_detail(Detail::Notices);
    let (start, units) = (range.sim.snapshot(Encoding::Compact), range.sim.population());
    for row in tables.diablo.missiles.iter().filter(|row| !row.name.is_empty()) {
        println!("{}", row.name);
        let action = Action::Fire(Box::new(Firing {
            missile: row.name.clone(),
            level: 12,
            ..Firing::default()
        }));
        let order =
            |aim| Command { units: vec!["me".into()], action: action.clone(), aim, queued: false };
        range.sim.restore(&start, Encoding::Compact).unwrap();
        range.sim.tick(&[Aim::Point(Vec2::new(320.0, 64.0)), Aim::Unit("a".into())].map(order));
        for _ in 0..60 {
            if range.run(10).sim.population() == units {
                break;
            }
        }
    }
    let refusals = range.pick(|_, kind| {
        matches!(kind, hotcast_model::EventKind::Refused { .. }).then(|| kind.clone())
    });
    assert_eq!(refusals, []);
    assert_eq!(range.warnings(), [""; 0]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_classic_row_runs() {
    fire_every_row("lod-1.13");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_resurrected_row_runs() {
    fire_every_row("d2r-1.6");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_row_of_a_mod_runs() {
    fire_every_row("mod-d2r-reimagined");
}
