//! Hit functions that throw missiles out in a pattern.

use crate::observed::Observed;
use crate::trial::{At, Trial, ring64};

#[rustfmt::skip]
const RING16: [At; 16] = [
    [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [2, -1], [2, -2], [1, -2],
    [0, -2], [-1, -2], [-2, -2], [-2, -1], [-2, 0], [-2, 1], [-2, 2], [-1, 2],
];
/// The fan of four, which overshoots.
const FAN4: [At; 6] = [[14, -14], [-18, -8], [-8, -18], [18, -8], [8, -18], [20, 0]];
/// A cloud whose rings have the speeds 4 × 96 and 10 × 96.
const CLOUD: &str = "; missile k @loops Param1=4 Param2=10";

fn burst(code: u8, cells: &str) -> Trial {
    Trial::bolt(&format!("pSrvHitFunc={code} @ten CollideKill=0 HitSubMissile1=k {cells}"), "")
}

fn ring16(first: usize, stride: usize) -> Vec<At> {
    RING16[first..].iter().step_by(stride).copied().collect()
}

/// Whether each `k` is on one of the eight directions after a move, as on a zigzag.
fn is_zigzagging(trial: Trial) -> bool {
    let facings = trial.shoot("", 5).facings("k");
    facings.iter().all(|facing| {
        facing.abs().min_element() < 0.01 || (facing.x.abs() - facing.y.abs()).abs() < 0.01
    })
}

#[test]
fn hit_2_throws_two_rings_of_clouds_round_its_unit() {
    // It is a plus, so it touches from cell 2.
    let mut range =
        burst(2, &format!("Size=2 sHitPar1=1 sHitPar2=2 sHitPar3=3 {CLOUD}")).shoot("", 2);
    assert_eq!((range.verdict(), range.cells("k")), ("KD", vec![[3, 0]; 8 + 15]));
    range.assert_aims("k", &[ring16(0, 2), ring16(1, 1)].concat());
    assert_eq!(range.speeds("k"), [vec![384; 8], vec![960; 15]].concat());
    assert_eq!(range.outlast("k"), 10 + 3 * 5);
    burst(2, CLOUD).touch().assert_aims("k", &RING16);
}

#[test]
fn hit_5_throws_a_nova_with_a_stride() {
    for (cell, stride) in [(0, 1), (5, 5)] {
        let range = burst(5, &format!("sHitPar1={cell}")).touch();
        assert_eq!(range.verdict(), "KD");
        range.assert_aims("k", &ring64(stride));
    }
}

#[test]
fn hit_25_throws_a_ring_of_clouds_that_loop_with_its_level() {
    let mut range = burst(25, &format!("sHitPar1=2 {CLOUD}")).shoot("level = 4", 4);
    range.assert_aims("k", &ring16(0, 4));
    assert_eq!(
        (range.verdict(), range.speeds("k"), range.outlast("k")),
        ("KD", vec![384; 4], 10 + 3 * 5)
    );
}

#[test]
fn hit_29_bursts_only_when_its_time_is_up() {
    let orb = burst(29, "sHitPar1=4 Range=8 CollideKill=1");
    let mut range = orb.clone().touch();
    assert_eq!((range.verdict(), range.live("k")), ("D", 0));
    range.run(4).assert_aims("k", &ring64(4));
    let walled = orb.zone("wall", [5, 0], [1, 9]).shoot("", 8);
    assert_eq!([walled.live("m"), walled.live("k")], [0, 0]);
}

#[test]
fn hit_38_throws_a_zigzagging_fan_that_grows_with_its_level() {
    let range = burst(38, "sHitPar1=2 sHitPar2=4").shoot("level = 3", 4);
    assert_eq!((range.verdict(), range.live("k")), ("K", 10));
    assert_eq!(burst(38, "; skill S calc4=4").touch().live("k"), 6);
    assert!(is_zigzagging(burst(38, "sHitPar1=10")));
}

#[test]
fn hit_40_lobs_spikes_round_its_aim() {
    let spikes = |cells: &str, aim: At| {
        let rows = "; missile k @slow pSrvHitFunc=36 HitSubMissile1=mark; missile mark";
        burst(40, &format!("{cells} {rows}")).fire_at("m", aim, "level = 3").run(40)
    };
    let range = spikes("sHitPar1=8 sHitPar2=4", [15, 0]);
    assert_eq!((range.verdict(), range.live("mark")), ("K", 16));
    // A lob's length is only roughly the distance.
    let marks = range.cells("mark");
    assert!(marks.iter().all(|&[x, y]| (x - 15).abs() <= 6 && y.abs() <= 5), "{marks:?}");
    assert!(marks.iter().any(|&[_, y]| y.abs() >= 3));
    assert_eq!(spikes("sHitPar1=7", [15, 0]).cells("mark"), [[15, 0]]);
    assert!(spikes("sHitPar1=11", [3, 0]).made("k").len() < 11);
}

#[test]
fn hit_45_throws_a_fan() {
    let range = burst(45, "sHitPar1=4").touch();
    assert_eq!(range.verdict(), "K");
    range.assert_aims("k", &FAN4);
    assert_eq!(
        [1, 10, 19].map(|count| burst(45, &format!("sHitPar1={count}")).touch().live("k")),
        [1, 10, 19]
    );
    assert!(is_zigzagging(burst(45, "sHitPar1=4 sHitPar2=1")));
    assert!(!is_zigzagging(burst(45, "sHitPar1=4")));
}

#[test]
fn hit_52_throws_shards_from_east_towards_north() {
    let range = burst(52, "sHitPar1=3").touch();
    assert_eq!((range.verdict(), burst(52, "").touch().live("k")), ("K", 8));
    range.assert_aims("k", &[[1, 0], [-1, 1], [0, -1]]);
}

#[test]
fn hit_59_throws_two_rings_with_no_loops() {
    let mut range = burst(59, &format!("sHitPar1=4 sHitPar3=3 {CLOUD}")).touch();
    range.assert_aims("k", &[ring16(0, 2), ring16(1, 4)].concat());
    assert_eq!(range.speeds("k"), [vec![384; 8], vec![960; 4]].concat());
    assert_eq!((range.verdict(), range.outlast("k")), ("K", 10));
}
