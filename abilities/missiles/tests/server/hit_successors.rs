//! Hit functions that put missiles in their own place, or send them at other units.

use crate::observed::Observed;
use crate::probe::{INVULNERABLE, WITNESS};
use crate::trial::{Trial, seeded};

const CHILDREN: [&str; 4] = ["k", "k2", "k3", "k4"];

fn parent(code: u8, cells: &str) -> Trial {
    let children = "HitSubMissile1=k HitSubMissile2=k2 HitSubMissile3=k3 HitSubMissile4=k4";
    Trial::bolt(&format!("pSrvHitFunc={code} @ten CollideKill=0 {children} {cells}"), "")
}

/// What `a` loses to a parent whose first two children each deal 20.
fn with_children_striking(code: u8, strikes: u8) -> f32 {
    let rows = "; missile k @fire; missile k2 @fire; missile k3; missile k4";
    parent(code, &format!("sHitPar1={strikes} {rows}")).touch().lost("a")
}

/// With foes 2, 3 and 5 cells from `a`.
fn crowded(trial: Trial) -> Trial {
    trial.foe("b", [3, 2], "").foe("c", [3, -3], "").foe("d", [8, 0], "")
}

#[test]
fn hit_4_makes_all_four_children_which_may_strike_at_once() {
    let range = parent(4, "").touch();
    assert_eq!(
        (range.verdict(), CHILDREN.map(|row| range.cells(row))),
        ("KD", [[3, 0]; 4].map(|at| vec![at]))
    );
    assert_eq!([0, 1].map(|strikes| with_children_striking(4, strikes)), [10.0, 50.0]);
}

#[test]
fn hit_10_passes_all_but_its_target() {
    let mut range = parent(10, "").foe("b", [6, 0], "").shoot("target = 'b'", 7);
    assert_eq!(range.verdict(), "-");
    assert_eq!((range.run(1).lost("b"), range.live("m")), (10.0, 0));
}

#[test]
fn hit_10_fired_at_the_ground_looks_for_a_target_once() {
    let arrow =
        |reach| parent(10, &format!("Range=2 LevRange=3 Param2={reach}")).foe("b", [6, 2], "");
    let range = arrow(2).shoot("level = 2", 12);
    assert_eq!(range.losses(["a", "b"]), [0.0, 10.0]);
    assert_eq!(arrow(1).shoot("level = 2", 1).outlast("m") + 1, (2 + 2 * 3) + (2 + 3));
}

#[test]
fn hit_11_makes_all_four_children_and_deals_nothing_itself() {
    let range = parent(11, "").touch();
    assert_eq!((range.verdict(), CHILDREN.map(|row| range.live(row))), ("K", [1; 4]));
    assert_eq!(with_children_striking(11, 1), 40.0);
}

#[test]
fn hit_12_hops_to_the_next_unit_by_id_and_wraps_round() {
    for cells in ["sHitPar1=12", "; skill S aurarangecalc=12"] {
        let trial = Trial::new(&format!(
            "missile m @bolt @ten pSrvHitFunc=12 NextHit=1 NextDelay=3 {cells}"
        ));
        let trial = trial.foe("first", [3, -3], "").foe("a", [3, 0], "").foe("last", [9, 6], "");
        let range = trial.foe("beyond", [-20, 0], "").shoot("count = 3", 60);
        let [a, last, first] = ["a", "last", "first"].map(|foe| range.wounded_in(foe));
        assert_eq!([a.len(), last.len(), first.len(), range.made("m").len()], [1, 1, 1, 3]);
        assert!(a < last && last < first && range.lost("beyond") == 0.0);
    }
}

#[test]
fn hit_15_lays_a_child_and_flies_on() {
    let range = parent(15, "CollideKill=1").touch();
    assert_eq!((range.verdict(), range.cells("k")), ("-", vec![[3, 0]]));
}

#[test]
fn hit_20_sends_a_child_at_each_foe_up_to_a_limit() {
    let fury = |cells| crowded(parent(20, cells)).touch();
    let range = fury("sHitPar1=4 sHitPar2=9");
    assert_eq!(range.verdict(), "KD");
    // `a` shares its cell, so that one is aimed one step to the north-east.
    range.assert_aims("k", &[[1, 1], [0, 1], [0, -1]]);
    assert_eq!(fury("sHitPar1=9 sHitPar2=2").live("k"), 2);
    assert_eq!(fury("; skill S aurarangecalc=9 calc1=3").live("k"), 3);
}

#[test]
fn hit_22_strikes_its_chosen_unit_and_sends_children_at_foes() {
    let rows = "missile m pSrvHitFunc=22 @ten Range=5 sHitPar1=9 HitSubMissile1=k; missile k @slow
        missile doom @killer; skill S calc1=1 calc4=3";
    let fist = crowded(Trial::new(rows).foe("a", [3, 0], "")).fire("m", "target = 'a'");
    let range = fist.run(5);
    assert_eq!((range.wounds("a"), range.lost("b"), range.live("k")), (vec![(4, 10.0)], 0.0, 3));
    assert_eq!(fist.fire("doom", "target = 'a'").run(5).live("k"), 0);
}

#[test]
fn hit_22_lands_as_a_hit_but_leaves_nothing_on_the_invulnerable() {
    let struck = |foe| {
        let trial = Trial::new("missile m pSrvHitFunc=22 @ten Range=5 EType=stun ELen=9");
        let range = trial.foe("a", [3, 0], foe).shoot("target = 'a'", 20);
        (range.lasted("a", "stunned"), range.logs().concat())
    };
    assert_eq!([WITNESS, INVULNERABLE].map(struck), [(9, "1 0 0".into()), (0, String::new())]);
}

#[test]
fn what_a_do_function_remembers_does_not_disturb_a_hit_function() {
    // Do 22 keeps a step, and Hit 12 still has the two hops that it was given.
    let chain = Trial::bolt("@ten pSrvDoFunc=22 pSrvHitFunc=12 sHitPar1=9", "");
    assert_eq!(chain.foe("b", [8, 0], "").shoot("count = 2", 20).losses(["a", "b"]), [10.0; 2]);
    // Do 15 keeps a direction, and Hit 10 still starts again once.
    let orb = Trial::new("missile m @bolt pSrvDoFunc=15 Param2=1 pSrvHitFunc=10 Range=4");
    assert_eq!(orb.shoot("", 1).outlast("m") + 1, 4 + 4);
}

#[test]
fn hit_26_gives_its_child_a_life() {
    for (cells, life) in [("sHitPar1=3", 3), ("; skill S calc1=12", 12), ("; skill S calc1=2", 5)] {
        let mut range = parent(26, cells).touch();
        assert_eq!(
            (range.verdict(), range.cells("k"), range.outlast("k")),
            ("K", vec![[3, 0]], life)
        );
    }
}

#[test]
fn hit_36_passes_through_units_and_makes_a_child_at_its_end() {
    let mut range = parent(36, "Range=8 CollideKill=1").touch();
    assert_eq!((range.verdict(), range.live("k")), ("-", 0));
    assert_eq!(range.run(4).cells("k"), [[6, 0]]);
}

#[test]
fn hit_48_sends_a_child_on_to_the_same_aim() {
    let range = parent(48, "").touch();
    assert_eq!((range.verdict(), range.cells("k")), ("K", vec![[3, 0]]));
    range.assert_aims("k", &[[1, 0]]);
    parent(48, "").fire_at("m", [1, 0], "").run(4).assert_aims("k", &[[-1, 0]]);
}

#[test]
fn hit_51_makes_three_children() {
    let range = parent(51, "").touch();
    assert_eq!((range.verdict(), CHILDREN.map(|row| range.live(row))), ("K", [1, 1, 1, 0]));
}

#[test]
fn hit_58_fires_a_child_at_a_cell_that_its_place_picks() {
    let (range, mut rand) = (parent(58, "sHitPar1=10").touch(), seeded(3));
    assert_eq!((range.verdict(), range.cells("k")), ("K", vec![[3, 0]]));
    range.assert_aims("k", &[[rand(21) - 10, rand(21) - 10]]);
}
