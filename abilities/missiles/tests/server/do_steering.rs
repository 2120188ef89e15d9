//! Do functions that turn a missile, or keep it with a unit.

use glam::Vec2;

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{Trial, time};

/// A slow `m` fired at a foe who starts that many cells east and walks north.
fn chase(cells: &str, distance: i32, frames: u32) -> Range {
    let walk = format!("unit = 'a'; order = 'move'; point = [{}, 3000]", distance * 32);
    let trial = Trial::new(&format!("missile k; missile m @slow Range=40 {cells}"));
    trial.foe("a", [distance, 0], "").table("order", &walk).shoot("target = 'a'", frames)
}

/// A still `m` whose owner walks 10 cells north.
fn escort(cells: &str) -> Trial {
    let trial =
        Trial::new(&format!("missile k Range=500; missile m Range=3 pSrvHitFunc=33 {cells}"));
    trial.table("order", "unit = 'me'; order = 'move'; point = [0, 320]").fire_at("m", [0, 0], "")
}

#[test]
fn do_7_turns_to_a_target_in_range_at_its_period() {
    let mut range = chase("pSrvDoFunc=7 Param1=8", 20, 8);
    range.assert_aims("m", &[[1, 0]]);
    let [x, y] = range.run(1).cell_of("a");
    assert!(y > 0);
    range.assert_aims("m", &[[x - 6, y]]);

    chase("pSrvDoFunc=7", 20, 5).assert_aims("m", &[[1, 0]]);
    assert!(chase("pSrvDoFunc=7", 20, 6).facings("m")[0].y > 0.05);
    chase("pSrvDoFunc=7 Param1=8", 40, 9).assert_aims("m", &[[1, 0]]);
    chase("pSrvDoFunc=7 Param1=4", 5, 5).assert_aims("m", &[[1, 0]]);
}

#[test]
fn do_7_goes_with_its_owner_and_in_town() {
    for (code, live) in [(7, 0), (1, 1)] {
        let trial = Trial::new(&format!("missile m pSrvDoFunc={code} @slow Town=1"));
        assert_eq!(trial.clone().owner_dies(2).shoot("", 5).live("m"), live);
        assert_eq!(trial.zone("town", [3, 0], [3, 3]).shoot("", 5).live("m"), live);
    }
}

#[test]
fn do_11_turns_in_eight_directions_to_a_target_in_range() {
    for (reach, aim) in [(11, [1, -1]), (10, [10, -3])] {
        let trial =
            Trial::new(&format!("missile m pSrvDoFunc=11 @slow Range=10 Param1=4 Param2={reach}"));
        let mut range = trial.foe("a", [10, -3], "").shoot("target = 'a'; life = 8", 0);
        range.run(1).assert_aims("m", &[aim]);
    }
    let late = Trial::new("missile m pSrvDoFunc=11 @slow Range=7 Param2=20").foe("a", [10, 3], "");
    let mut range = late.shoot("target = 'a'", 2);
    range.assert_aims("m", &[[10, 3]]);
    assert!(range.run(1).facings("m")[0].y > 0.65);
}

#[test]
fn do_16_turns_an_eighth_at_a_period_until_an_age() {
    let mut range = Trial::new("missile m pSrvDoFunc=16 @slow Param1=6 Param2=2").shoot("", 0);
    for degrees in [45.0, 45.0, 90.0, 90.0, 135.0, 135.0, 135.0, 135.0, 135.0] {
        let heading = range.run(1).facings("m")[0].to_angle().to_degrees();
        assert!((heading - degrees).abs() < 5.0, "{heading} for {degrees}");
    }
}

#[test]
fn do_20_stays_on_its_owner_until_that_dies() {
    let mut range = escort("pSrvDoFunc=20").owner_dies(50).run(50);
    assert_eq!(range.cells("m"), [[0, 10]]);
    assert_eq!((range.run(2).live("m"), range.signals().len()), (0, 1));
}

#[test]
fn do_21_stays_on_its_owner_and_leaves_a_trail() {
    let range = escort("pSrvDoFunc=21 SubMissile1=k").run(50);
    assert_eq!(range.cells("m"), [[0, 10]]);
    assert_eq!(range.cells("k"), Vec::from_iter((1..=10).map(|y| [0, y])));
}

#[test]
fn do_30_rides_on_its_target_and_passes_on_the_infections_end() {
    let rows = "missile m pSrvDoFunc=30 Range=5 Param1=8 Param2=5 SubMissile1=k
        missile k Range=2 Size=3 CollideType=3 pSrvHitFunc=53
        skill S EType=pois ELen=30 auratargetstate=sick; state sick";
    let walk = "unit = 'a'; order = 'move'; point = [96, 96]";
    let trial = Trial::new(rows).foe("a", [3, 0], "").table("order", walk);
    let mut range = trial.shoot(&format!("target = 'a'; {}", time(10)), 30);
    assert_eq!(range.cells("m"), [[3, 3]]);
    assert_eq!(range.run(20).made("k"), [10, 18, 26, 34]);
    // It ends 30 frames after it began, and the first child touches a frame after that.
    assert_eq!(range.lasted("a", "sick"), 29);
}

#[test]
fn do_32_is_guided_and_leaves_a_trail() {
    let range = chase("pSrvDoFunc=32 Param1=8 SubMissile1=k", 20, 9);
    assert_eq!(range.cells("k"), Vec::from_iter((1..=6).map(|x| [x, 0])));
    range.assert_aims("m", &[[14, range.cell_of("a")[1]]]);
}

#[test]
fn do_35_veers_14_degrees_either_way_at_a_period() {
    let mut range =
        Trial::new("missile m pSrvDoFunc=35 Vel=1 Param1=2").fire_at("m", [60, 60], "").run(0);
    let (mut before, mut turns) = (Vec2::ONE, Vec::new());
    for _ in 0..16 {
        let turned = range.run(1).facings("m")[0];
        assert_eq!(range.run(1).facings("m"), [turned]);
        turns.push(before.angle_to(turned).to_degrees());
        before = turned;
    }
    assert!(turns.iter().all(|turn| (turn.abs() - 14.0).abs() < 1.5), "{turns:?}");
    assert!(turns.iter().any(|&turn| turn < 0.0) && turns.iter().any(|&turn| turn > 0.0));
    // A quarter of 3 is nothing, and an aim never lies along an axis.
    let short = Trial::new("missile m pSrvDoFunc=35 Vel=1").fire_at("m", [3, 0], "");
    short.run(1).assert_aims("m", &[[3, 1]]);
}
