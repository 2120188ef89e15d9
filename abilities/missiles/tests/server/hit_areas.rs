//! Hit functions that damage all foes in a circle.

use crate::observed::Observed;
use crate::trial::{At, HERO, Trial};

#[rustfmt::skip]
const METEOR: [At; 18] = [
    [2, -2], [-2, -2], [0, 2], [0, 5], [-3, 3], [0, 3], [3, 3], [-1, 2], [1, 1],
    [-1, -1], [2, -1], [-4, -2], [-3, -2], [-1, -3], [0, -4], [1, -3], [3, -3], [4, -2],
];
const FOES: [&str; 3] = ["a", "near", "far"];

/// A bolt of 10 physical and 20 fire. `near` is 2 cells from where it touches `a`, and `far` a little more.
fn blast_on(code: u8, cells: &str, foe: &str) -> Trial {
    let cells = format!("pSrvHitFunc={code} @ten @fire ResultFlags=1 HitSubMissile1=k {cells}");
    Trial::bolt(&cells, foe).foe("near", [3, 2], "").foe("far", [4, -2], "stats = { size = 3 }")
}

fn blast(code: u8, cells: &str) -> Trial {
    blast_on(code, cells, "")
}

/// Checks the losses with a radius of 2 from `sHitPar1`, and then from the skill's column, and that the bolt goes.
#[track_caller]
fn assert_blast(code: u8, column: &str, amount: f32) {
    for cells in
        [format!("sHitPar1=2; skill S {column}=9"), format!("CollideKill=0; skill S {column}=2")]
    {
        let range = blast(code, &cells).touch();
        assert_eq!((range.losses(FOES), range.live("m")), ([amount, amount, 0.0], 0), "{cells}");
    }
}

fn crater(stride: usize) -> Vec<At> {
    METEOR.iter().step_by(stride).map(|&[x, y]| [3 + x, y]).collect()
}

#[test]
fn hit_1_deals_only_its_own_element_in_a_circle() {
    assert_blast(1, "calc1", 20.0);
    assert_eq!(blast(1, "sHitPar1=2 EType=").touch().losses(FOES), [10.0, 10.0, 0.0]);
}

#[test]
fn hit_3_passes_through_units_and_blasts_at_its_end() {
    let mut range = blast(3, "sHitPar1=3 Range=5").touch();
    assert_eq!(range.verdict(), "-");
    assert_eq!(range.run(1).losses(FOES), [30.0; 3]);
}

#[test]
fn hit_9_fills_free_cells_with_fire_and_hits_its_unit_twice() {
    for cells in ["sHitPar1=1 sHitPar2=2", "; skill S calc1=1 calc2=2"] {
        let trial = blast(9, &format!("SHitCalc1=7*lvl {cells}")).zone("water", [4, 0], [1, 1]);
        let mut range = trial.shoot("level = 2", 4);
        assert_eq!((range.losses(FOES), range.live("m")), ([50.0, 20.0, 0.0], 0));
        assert_eq!(range.cells("k"), [[3, -1], [2, 0], [3, 0], [3, 1]]);
        assert_eq!(range.outlast("k"), 14);
    }
    assert!(blast(9, "@cold sHitPar2=2").touch().unit("near").statuses.is_empty());
}

#[test]
fn hit_13_gives_its_element_a_length_of_its_own() {
    assert_blast(13, "aurarangecalc", 20.0);
    for cells in ["sHitPar2=12; skill S auralencalc=30", "; skill S auralencalc=12"] {
        let range = blast(13, &format!("@cold EType=frze sHitPar1=2 {cells}")).shoot("", 70);
        assert_eq!(FOES.map(|foe| range.lasted(foe, "freeze")), [12, 12, 0]);
    }
}

#[test]
fn hit_14_blasts_and_leaves_a_crater_that_lives_as_its_skill_says() {
    assert_blast(14, "aurarangecalc", 30.0);
    assert_eq!(blast(14, "").touch().cells("k"), crater(1));
    let mut range = blast(14, "sHitPar2=4; skill S Param3=10 Param4=3").shoot("level = 5", 4);
    assert_eq!((range.cells("k"), range.outlast("k")), (crater(4), 22));
}

#[test]
fn hit_24_deals_all_its_damage_in_a_circle() {
    assert_blast(24, "calc1", 30.0);
}

#[test]
fn hit_30_stuns_in_a_circle() {
    let range = blast(30, "sHitPar1=2 sHitPar2=9 CollideKill=0").shoot("", 20);
    assert_eq!((FOES.map(|foe| range.lasted(foe, "stunned")), range.verdict()), ([9, 9, 0], "K"));
}

#[test]
fn hit_44_deals_all_its_damage_in_a_circle() {
    assert_blast(44, "aurarangecalc", 30.0);
}

#[test]
fn hit_47_rolls_over_all_but_large_monsters() {
    let on = |foe: &str| blast_on(47, "sHitPar1=2 sHitPar2=2", foe).touch();
    assert_eq!((on("").verdict(), on("").live("k")), ("D", 0));
    assert_eq!(on(&format!("{HERO}; stats = {{ size = 3 }}")).verdict(), "D");
    // A large unit is touched a cell sooner.
    let large = on("stats = { size = 3 }");
    assert_eq!((large.losses(FOES), large.live("m"), large.live("k")), ([30.0, 0.0, 0.0], 0, 9));
    let ended = blast(47, "sHitPar1=2 sHitPar2=2 Range=4").touch();
    assert_eq!((ended.losses(FOES), ended.cells("k")), ([30.0, 30.0, 0.0], crater(2)));
}

#[test]
fn hit_56_blasts_and_leaves_one_child() {
    assert_blast(56, "aurarangecalc", 30.0);
    assert_eq!(blast(56, "").touch().cells("k"), [[3, 0]]);
}

#[test]
fn area_damage_is_one_roll_for_foes_alone_and_skips_the_dmg_function() {
    let trial = blast(44, "sHitPar1=5 MaxDamage=200 pSrvDmgFunc=7 dParam1=50 CollideFriend=1");
    let range = trial.friend("pal", [3, -1], "").touch();
    let [a, near, far] = range.losses(FOES);
    assert!(a > 30.0 && a == near && a == far, "{a} {near} {far}");
    assert_eq!((range.losses(["me", "pal"]), range.unit("a").statuses), ([0.0; 2], vec![]));
}

#[test]
fn area_damage_neither_sets_nor_heeds_next_hit() {
    let cells = "sHitPar1=2 NextHit=1 NextDelay=50";
    let range = blast(44, cells).fire_at("m", [3, 2], "time = 0.2").shoot("", 20);
    assert_eq!([range.wounded_in("a").len(), range.wounded_in("near").len()], [2, 2]);
}
