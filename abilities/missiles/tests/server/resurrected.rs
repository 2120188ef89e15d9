//! The functions that came with Resurrected 3, as its data guide describes them.

use crate::observed::Observed;
use crate::trial::{Trial, dealt};

#[test]
fn a_bolt_leaves_its_cloud_and_chains() {
    let trial =
        Trial::bolt("@ten pSrvHitFunc=41 sHitPar2=9 HitSubMissile1=k2", "").foe("b", [3, 6], "");
    let range = trial.shoot("count = 2", 20);
    assert_eq!(range.losses(["a", "b"]), [10.0, 10.0]);
    assert_eq!(range.made("k2").len(), 2);
}

#[test]
fn a_cloud_hurts_in_its_radius_by_its_period_and_not_by_touch() {
    let tables =
        "missile m @ten pSrvDoFunc=41 InitSteps=10 Radius=2 Range=25 ResultFlags=1 CollideType=3";
    let range = Trial::new(tables)
        .foe("a", [5, 0], "")
        .foe("b", [8, 0], "")
        .fire_at("m", [5, 0], "")
        .run(40);
    assert_eq!([range.wounded_in("a"), range.wounded_in("b")], [vec![0, 10, 20], vec![]]);
}

#[test]
fn a_linked_cloud_hurts_all_the_way_back_to_its_anchor() {
    let tables = "missile m pSrvDoFunc=43 SubMissile1=k SrvCalc1=40 Param2=1; missile k @ten pSrvDoFunc=41 Param1=1 InitSteps=50 Radius=1";
    let trial =
        Trial::new(tables).foe("a", [5, 1], "").foe("b", [5, 3], "").fire_at("m", [12, 0], "");
    assert_eq!(trial.run(10).losses(["a", "b"]), [10.0, 0.0]);
}

#[test]
fn an_attached_missile_hits_its_target_by_its_period() {
    let range = Trial::new("missile m @ten pSrvDoFunc=4 InitSteps=5 Range=12")
        .foe("a", [9, 0], "")
        .shoot("target = 'a'", 20);
    assert_eq!(range.wounded_in("a"), [0, 5, 10]);
}

#[test]
fn a_chain_takes_hold_of_a_foe_and_hits_all_along_itself() {
    let tables =
        "missile m @slow @ten pSrvDoFunc=45 Param2=1 InitSteps=20 Radius=1 Range=30 CollideType=3";
    let range = Trial::new(tables).foe("a", [6, 0], "").foe("b", [3, 4], "").shoot("", 60);
    assert_eq!((range.wounded_in("a"), range.lost("b"), range.live("m")), (vec![20], 0.0, 0));
}

#[test]
fn a_boomerang_hurts_once_each_way_and_is_caught() {
    let tables = "missile m @slow @ten pSrvDoFunc=44 pSrvHitFunc=34 pSrvDmgFunc=16 Range=16 CollideType=3 Size=2";
    let range = Trial::new(tables).foe("a", [6, 0], "").shoot("", 40);
    assert_eq!((range.wounds("a").len(), range.live("m")), (2, 0));
}

#[test]
fn a_wave_wall_widens_by_a_missile_on_each_side() {
    let tables = "missile m @slow pSrvDoFunc=42 SubMissile1=k Param1=2 Param2=2; missile k @slow";
    assert_eq!(Trial::new(tables).shoot("", 10).made("k"), [0, 2, 2, 4, 4]);
}

#[test]
fn a_wave_lingers_in_the_last_of_its_way() {
    let tables = "missile m @slow pSrvDoFunc=38 SubMissile1=k SubMissile2=k2 Param2=50 Range=8; missile k; missile k2";
    let range = Trial::new(tables).shoot("", 10);
    assert_eq!([range.made("k"), range.made("k2")], [vec![1, 2], vec![4, 5, 6]]);
}

#[test]
fn an_abyss_pulls_only_at_first() {
    let tables = "missile m @ten pSrvDoFunc=39 Param1=10 Radius=9 Range=15 ResultFlags=65";
    let range =
        Trial::new(tables).foe("a", [12, 0], "speed = 100").fire_at("m", [4, 0], "").run(20);
    assert_eq!((range.wounded_in("a"), range.cell_of("a")), (vec![0, 10], [9, 0]));
}

#[test]
fn a_maker_puts_one_missile_at_its_goal() {
    let tables = "missile m @slow pSrvDoFunc=40 SubMissile1=k; missile k";
    assert_eq!(Trial::new(tables).shoot("", 5).cells("k"), [[20, 0]]);
}

#[test]
fn a_blade_brings_its_owner_to_where_it_ends() {
    let range = Trial::new("missile m @slow pSrvHitFunc=42 Range=8").shoot("", 10);
    assert_eq!(range.cell_of("me"), [6, 0]);
}

#[test]
fn a_splatter_lands_on_as_many_others_as_its_calc_says() {
    let cells = "pSrvHitFunc=46 HitSubMissile1=k2 HitSubMissile2=k3 SrvCalc1=1 Radius=9";
    let range = Trial::bolt(cells, "").foe("b", [3, 6], "").foe("c", [3, -6], "").touch();
    assert_eq!((range.made("k2").len(), range.cells("k3")), (1, vec![[3, 6]]));
}

#[test]
fn a_disc_damages_and_bursts_and_a_ring_scales_its_damage() {
    let range = Trial::bolt("@ten pSrvHitFunc=60 sHitPar1=1 HitSubMissile1=k", "").touch();
    assert_eq!((range.lost("a"), range.made("k").len()), (10.0, 1));
    assert_eq!(dealt("@ten @fire pSrvDmgFunc=17 DmgCalc1=150", "", ""), 45.0);
}
