//! Filters, seeking, and the rules in which players differ from monsters.

use crate::observed::Observed;
use crate::trial::{HERO, Trial, dealt, time};

#[test]
fn a_calc_reads_a_stat_whole_or_in_parts() {
    let damage = |part| {
        let tables = format!(
            "Skill=S; missile k; skill S HitShift=8 MinDam=10 MaxDam=10 DmgSymPerCalc=stat('strength'.{part}); skill P passivestat1=strength passivecalc1=100"
        );
        dealt(&tables, "stats = { strength = 50 }; skills = { P = 1 }", "")
    };
    assert_eq!(["accr", "base", "mod"].map(damage), [25.0, 15.0, 20.0]);
}

#[test]
fn a_calc_reads_another_skill_at_a_level_of_its_own() {
    let tables = "Skill=S; missile k; skill S HitShift=8 MinDam=10 MaxDam=10 Param1=3 DmgSymPerCalc=sklvl('P'.par1.ln12); skill P Param1=10 Param2=20";
    assert_eq!(dealt(tables, "", ""), 15.0);
}

#[test]
fn a_players_resistance_and_anyones_absorbing_have_caps() {
    let lost = |cells, foe: &str| dealt(cells, "stats = { passive_fire_pierce = 0 }", foe);
    assert_eq!(lost("@fire", "stats = { fireresist = 100 }"), 0.0);
    assert_eq!(lost("@fire", &format!("{HERO}; stats = {{ fireresist = 100 }}")), 5.0);
    assert_eq!(
        lost("@fire", &format!("{HERO}; stats = {{ fireresist = 100, maxfireresist = 50 }}")),
        1.0
    );
    assert_eq!(lost("@ten", &format!("{HERO}; stats = {{ damageresist = 100 }}")), 5.0);
    assert_eq!(lost("@fire", "stats = { item_absorbfire_percent = 100 }"), 12.0);
    let pierced = dealt(
        "@fire",
        "stats = { passive_fire_pierce = 50 }",
        &format!("{HERO}; stats = {{ fireresist = 100 }}"),
    );
    assert_eq!(pierced, 10.0);
}

#[test]
fn a_player_is_chilled_where_a_monster_is_frozen() {
    let states = |foe| Trial::bolt("@cold EType=frze", foe).touch().unit("a").statuses;
    assert_eq!(
        [states(""), states(HERO), states("stats = { boss = 1 }")],
        [["freeze"], ["cold"], ["cold"]]
    );
}

#[test]
fn poison_leaves_a_player_its_last_point() {
    let life = |foe: &str| {
        Trial::bolt("@fire EType=pois ELen=50", &format!("life = 50; {foe}"))
            .shoot("", 30)
            .unit("a")
            .life
    };
    assert_eq!([life(""), life(HERO)], [0.0, 1.0]);
}

#[test]
fn a_chain_skips_those_that_it_could_not_hit() {
    let chain = || {
        let tables = "missile m @bolt @ten pSrvHitFunc=12 sHitPar1=20 NextHit=1 NextDelay=1; missile mark CollideType=3 Range=2 NextHit=1 NextDelay=50";
        Trial::new(tables)
            .foe("a", [6, 0], "")
            .foe("b", [6, 9], "")
            .foe("c", [6, -9], "")
            .fire("m", "target = 'a'; count = 2")
    };
    assert_eq!(chain().run(40).losses(["b", "c"]), [10.0, 0.0]);
    let hindered = [
        chain().fire_at("mark", [6, 9], ""),
        chain().zone("wall", [3, 5], [4, 2]),
        chain().zone("town", [6, 9], [3, 3]),
    ];
    for trial in hindered {
        assert_eq!(trial.run(40).losses(["b", "c"]), [0.0, 10.0]);
    }
}

#[test]
fn area_damage_spares_those_in_a_town() {
    let trial = Trial::bolt("@ten pSrvHitFunc=44 sHitPar1=9 ResultFlags=1", "")
        .foe("b", [3, 6], "")
        .foe("c", [3, -6], "");
    assert_eq!(trial.zone("town", [3, 6], [3, 3]).touch().losses(["b", "c"]), [0.0, 10.0]);
}

const SPIRIT: &str =
    "missile m @bolt @ten pSrvDoFunc=7 pSrvHitFunc=10 Param2=6; skill S srvdofunc=10 srvmissilea=m";

#[test]
fn a_guided_missile_at_the_ground_seeks_when_it_gets_there() {
    let range = Trial::new(SPIRIT).foe("a", [9, 5], "").fire_at("m", [9, 0], "").run(30);
    assert_eq!(range.lost("a"), 10.0);
}

#[test]
fn one_that_finds_nobody_hits_whoever_is_in_its_path() {
    let trial = Trial::new(SPIRIT).foe("passed", [2, 0], "").foe("a", [30, 0], "").fire_at(
        "m",
        [12, 0],
        &time(0),
    );
    assert_eq!(trial.run(60).losses(["passed", "a"]), [0.0, 10.0]);
}

#[test]
fn a_row_is_lobbed_if_its_skill_lobs_it() {
    let live = |keys| {
        Trial::new("missile m @slow; skill S srvmissile=m lob=1")
            .fire_at("m", [3, 0], keys)
            .run(20)
            .live("m")
    };
    assert_eq!([live(""), live("path = 'straight'")], [0, 1]);
}
