//! Do functions that leave or scatter sub-missiles.

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{At, Trial, ring64, seeded};

/// The frames in which a slow missile of `Range` 9 is on a new cell, and those cells.
const NEW: [u32; 6] = [1, 2, 4, 5, 6, 8];
const TRAIL: [At; 6] = [[1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]];

/// A slow `m` whose `SubMissile1` is `k`.
fn trailing(code: u8, cells: &str, child: &str) -> Trial {
    Trial::new(&format!(
        "missile m pSrvDoFunc={code} @slow Range=9 SubMissile1=k {cells}; missile k {child}"
    ))
}

#[track_caller]
fn assert_trail(range: &Range) {
    assert_eq!((range.made("k"), range.cells("k")), (NEW.into(), TRAIL.into()));
}

/// A still `m` in cell 20 whose `SubMissile1` is `k`.
fn showering(code: u8, cells: &str) -> Trial {
    Trial::new(&format!("missile k; missile m pSrvDoFunc={code} SubMissile1=k {cells}"))
}

/// Where such a missile scatters at these ages.
fn scatter(radius: i32, ages: &[i32]) -> Vec<At> {
    let place = |age: &i32| {
        let mut rand = seeded(20 + age);
        [20, 0].map(|centre| centre + rand(2 * (radius - 1)) - (radius - 1))
    };
    ages.iter().map(place).collect()
}

/// Whether an eruption finds a cell free of a missile in cell 20.
fn is_free(cell: At, marker: &str) -> bool {
    let trial =
        showering(25, &format!("; missile marker Size=3 {marker}; skill S calc1=1 calc2=1"));
    let range = trial.fire_at("m", cell, "").fire("marker", "from = [640, 0]").run(1);
    range.live("k") == 1
}

#[test]
fn do_1_moves_and_ages_where_no_function_does_neither() {
    let after = |code| trailing(code, "", "").shoot("", 8);
    assert_eq!(after(1).cells("m"), [[6, 0]]);
    assert_eq!(after(1).run(1).live("m"), 0);
    assert_eq!(after(0).run(20).live("m"), 1);
    assert_eq!(
        trailing(0, "CollideType=3 @ten", "").foe("a", [2, 0], "").shoot("", 9).lost("a"),
        0.0
    );
}

#[test]
fn do_2_leaves_still_clouds_that_loop_with_its_level() {
    for (calc, life) in [(1, 10 + 4 * 5), (0, 10)] {
        let mut range =
            trailing(2, &format!("SrvCalc1={calc}"), "@slow @loops").shoot("level = 3", 9);
        assert_trail(&range);
        assert_eq!(range.outlast("k"), life);
    }
}

#[test]
fn do_3_marks_its_cell_while_it_is_still() {
    assert!(!is_free([20, 0], "pSrvDoFunc=3"));
    assert!(is_free([21, 0], "pSrvDoFunc=3"));
    assert!(is_free([20, 0], "pSrvDoFunc=3 Vel=1"));
}

#[test]
fn do_5_marks_its_whole_shape() {
    assert!(!is_free([21, 1], "pSrvDoFunc=5"));
    assert!(is_free([22, 0], "pSrvDoFunc=5"));
}

#[test]
fn do_6_leaves_a_trail_and_goes_if_it_has_nothing_to_leave() {
    assert_trail(&trailing(6, "", "").shoot("count = 2", 9));
    assert_eq!(trailing(6, "SubMissile1=", "").shoot("", 1).live("m"), 0);
}

#[test]
fn do_8_scatters_wider_and_faster_with_its_level() {
    let at = |level| {
        showering(8, "Param1=2 Param2=7 Param3=4").shoot(&format!("level = {level}"), 9).cells("k")
    };
    assert_eq!(at(1), scatter(4, &[0, 7]));
    assert_eq!(at(12), scatter(5, &[0, 4, 8]));
    assert_eq!(at(24), scatter(8, &[0, 3, 6]));
}

#[test]
fn do_9_leaves_a_trail() {
    assert_trail(&trailing(9, "", "").shoot("", 9));
}

#[test]
fn do_10_scatters_as_its_skill_says() {
    let every = |period| showering(10, &format!("; skill S calc1=6 calc2={period}")).shoot("", 9);
    assert_eq!(every(2).cells("k"), scatter(6, &[0, 2, 4, 6, 8]));
    assert_eq!(every(0).live("k"), 0);
}

#[test]
fn a_scatter_skips_walls_and_water() {
    let all = scatter(6, &Vec::from_iter(0..30));
    let clear = Vec::from_iter(all.iter().copied().filter(|cell| cell[0] >= 20));
    assert!(clear.len() < all.len());
    for kind in ["wall", "water"] {
        let trial = showering(10, "; skill S calc1=6 calc2=1").zone(kind, [17, 0], [5, 21]);
        assert_eq!(trial.shoot("", 30).cells("k"), clear, "{kind}");
    }
}

#[test]
fn do_12_leaves_a_trail() {
    assert_trail(&trailing(12, "", "").shoot("", 9));
}

#[test]
fn do_15_fires_round_the_ring_from_east_whatever_its_heading() {
    let range = trailing(15, "Param1=2 Param2=19", "@slow").fire_at("m", [0, 20], "").run(9);
    assert_eq!(range.made("k"), [0, 2, 4, 6, 8]);
    range.assert_aims("k", &[0, 19, 38, 57, 12].map(|index| ring64(1)[index]));
}

#[test]
fn do_22_throws_looping_children_to_both_sides() {
    let mut range = trailing(22, "Param1=3", "@slow @loops").shoot("", 9);
    assert_eq!(range.made("k"), NEW.map(|frame| [frame; 2]).concat());
    range.assert_aims("k", &[[0, 1], [0, -1]].repeat(6));
    assert_eq!(range.outlast("k"), 10 + 3 * 5);
}

#[test]
fn do_23_leaves_a_looping_trail() {
    let mut range = trailing(23, "Param1=2", "@loops").shoot("", 9);
    assert_trail(&range);
    assert_eq!(range.outlast("k"), 10 + 2 * 5);
}

#[test]
fn do_24_leaves_a_looping_trail() {
    let mut range = trailing(24, "Param1=4", "@loops").shoot("", 9);
    assert_trail(&range);
    assert_eq!(range.outlast("k"), 10 + 4 * 5);
}

#[test]
fn do_25_scatters_where_there_is_no_missile() {
    let range = showering(25, "; skill S calc1=5 calc2=3").shoot("", 9);
    assert_eq!(range.cells("k"), scatter(5, &[0, 3, 6]));
    assert!(is_free([20, 0], ""));
    assert!(!is_free([20, 0], "Collision=1"));
}

#[test]
fn do_26_leaves_a_child_at_a_period() {
    let range = trailing(26, "Param1=4", "").shoot("", 9);
    assert_eq!((range.made("k"), range.cells("k")), (vec![0, 4, 8], vec![[0, 0], [3, 0], [6, 0]]));
}

#[test]
fn do_28_lobs_at_cells_nearby_between_two_ages() {
    for cells in ["Param1=2 Param2=3", "; skill S calc4=2 aurarangecalc=3"] {
        let rows = format!(
            "missile mark; missile k @slow pSrvHitFunc=36 HitSubMissile1=mark
             missile m pSrvDoFunc=28 SubMissile1=k Param3=4 Param4=40 {cells}"
        );
        let range = Trial::new(&rows).shoot("", 50);
        assert_eq!(range.made("k"), Vec::from_iter((6..40).step_by(2)));
        let reaches =
            Vec::from_iter(range.cells("mark").iter().map(|[x, y]| (x - 20).abs().max(y.abs())));
        assert_eq!((reaches.len(), reaches.iter().max()), (17, Some(&3)));
    }
}

#[test]
fn do_31_throws_children_each_way_along_its_makers_step() {
    let range = trailing(31, "", "@slow").fire_at("m", [0, 20], "count = 5").run(9);
    assert_eq!(range.made("k"), NEW.map(|frame| [frame; 2]).concat());
    range.assert_aims("k", &[[1, 0], [-1, 0]].repeat(6));
    trailing(31, "", "@slow").shoot("", 2).assert_aims("k", &[[0, 1], [0, -1]]);
}

#[test]
fn do_34_sets_off_the_child_that_its_place_picks() {
    let rows = "missile m pSrvDoFunc=34 Param1=5 Param2=2 Param3=3 Param4=4 SubMissile1=k0 SubMissile2=k1 SubMissile3=k2
        missile k0 pSrvHitFunc=33; missile k1 pSrvHitFunc=33; missile k2 pSrvHitFunc=33";
    let mut picked = [false; 3];
    for x in 1..8 {
        let pick = seeded(x)(3) as usize;
        let (range, row) = (Trial::new(rows).fire_at("m", [x, 0], "").run(13), format!("k{pick}"));
        let frames = [&[6, 8, 10, 12][..], &[6, 9, 12], &[8, 12]][pick];
        assert_eq!((&range.made(&row)[..], range.live(&row)), (frames, 0));
        assert_eq!(range.signals().len(), frames.len());
        picked[pick] = true;
    }
    assert_eq!(picked, [true; 3]);
}

#[test]
fn do_37_makes_three_children_at_three_ages() {
    let cells = "SubMissile2=k2 SubMissile3=k3 Param1=5 Param2=2 Param3=7; missile k2; missile k3";
    let range = showering(37, cells).shoot("", 20);
    assert_eq!(["k", "k2", "k3"].map(|row| range.made(row)), [[5], [2], [7]]);
}
