//! The functions that change a blow once it is rolled.

use crate::observed::Observed;
use crate::probe::WITNESS;
use crate::trial::{DEMON, HERO, Trial, UNDEAD, dealt};

const FIREPROOF: &str = "stats = { fireresist = 100 }";
const ARMOURED: &str = "stats = { damageresist = 100 }";

/// How long a bolt that chills for 50 frames chills and freezes.
fn chill_and_freeze(cells: &str) -> [u32; 2] {
    let range = Trial::bolt(&format!("@cold {cells}"), "").shoot("", 60);
    ["cold", "freeze"].map(|state| range.lasted("a", state))
}

/// How long a bolt of level 3 stuns, and what its target sees of the hit.
fn stun(cells: &str) -> (u32, Vec<String>) {
    let range = Trial::bolt(&format!("@ten {cells}; skill S Param1=10 Param2=4"), WITNESS)
        .shoot("level = 3", 30);
    (range.lasted("a", "stunned"), range.logs())
}

#[test]
fn dmg_1_moves_a_share_of_the_physical_into_its_element() {
    let split = |percent| {
        [FIREPROOF, ARMOURED]
            .map(|foe| dealt(&format!("@ten @fire pSrvDmgFunc=1 DmgCalc1={percent}"), "", foe))
    };
    assert_eq!([split(30), split(250)], [[7.0, 23.0], [0.0, 30.0]]);
}

#[test]
fn dmg_2_freezes_for_a_share_of_the_chill_in_its_place() {
    assert_eq!(chill_and_freeze("pSrvDmgFunc=2 dParam1=30"), [0, 15]);
}

#[test]
fn dmg_3_makes_soft_hits_with_a_chance_in_128() {
    let soft = |chance| {
        let rows = format!(
            "missile m pSrvDmgFunc=3 dParam1={chance} MinDamage=1 MaxDamage=1 CollideType=3 Range=1001"
        );
        let range = Trial::new(&rows).foe("a", [20, 0], WITNESS).shoot("", 1000);
        range.logs().iter().filter(|log| *log == "16385 0 0").count()
    };
    assert_eq!([soft(0), soft(128)], [0, 1000]);
    assert!((700..800).contains(&soft(96)));
}

#[test]
fn dmg_4_freezes_in_place_of_chilling() {
    assert_eq!(chill_and_freeze("pSrvDmgFunc=4"), [0, 50]);
}

#[test]
fn dmg_5_adds_to_its_element_against_the_undead_and_demons() {
    let cells = "@ten @fire pSrvDmgFunc=5 dParam1=50 dParam2=25";
    assert_eq!(["", UNDEAD, DEMON].map(|foe| dealt(cells, "", foe)), [30.0, 40.0, 35.0]);
}

#[test]
fn dmg_6_spoils_its_targets_drops_unless_a_mercenary_fires_it() {
    let drops = |code, owner| {
        let trial = Trial::bolt(&format!("@ten pSrvDmgFunc={code}"), "life = 5; items = ['ring']")
            .owner(owner);
        let range = trial.raw("[item_type.ring]; drop = true").touch();
        assert!(!range.unit("a").alive);
        range.report().items.len()
    };
    assert_eq!([drops(0, ""), drops(6, ""), drops(6, "stats = { mercenary = 1 }")], [1, 0, 1]);
}

#[test]
fn dmg_7_stuns_for_its_parameter_or_its_skills_line() {
    assert_eq!(stun("pSrvDmgFunc=7 dParam1=6"), (6, vec!["1 0 96".into()]));
    assert_eq!(stun("pSrvDmgFunc=7").0, 18);
}

#[test]
fn dmg_8_shows_its_overlay_on_the_target() {
    let range =
        Trial::bolt("@ten pSrvDmgFunc=8 ProgOverlay=soot; overlay soot Filename=soot", "").touch();
    let effects = range.report().effects.into_iter().map(|effect| (effect.art, effect.on));
    assert_eq!(Vec::from_iter(effects), [("soot".into(), Some("a".into()))]);
}

#[test]
fn dmg_9_stuns_for_its_parameter_or_its_skills_second() {
    assert_eq!(stun("pSrvDmgFunc=9 dParam1=6"), (6, vec!["1 0 96".into()]));
    assert_eq!(stun("pSrvDmgFunc=9").0, 4);
}

#[test]
fn dmg_10_freezes_and_chills() {
    assert_eq!(chill_and_freeze("pSrvDmgFunc=10"), [50, 50]);
}

#[test]
fn dmg_11_poisons_for_as_long_as_the_infection_has_to_run() {
    let cells = "pSrvDmgFunc=11 Skill=S; skill S HitShift=8 EType=pois EMin=1 EMax=1 ELen=30";
    let poisoned = |end| Trial::bolt(cells, "").shoot(&format!("count = {end}"), 50).lost("a");
    assert_eq!([12, 13, 23, 33, 34].map(poisoned), [0.0, 10.0, 20.0, 30.0, 0.0]);
}

#[test]
fn dmg_12_leaves_only_its_element_with_a_share_of_the_physical() {
    let weapon = "stats = { coldmindam = 7, coldmaxdam = 7 }";
    let on = |percent, foe| {
        dealt(&format!("@ten @fire SrcDamage=128 pSrvDmgFunc=12 DmgCalc1={percent}"), weapon, foe)
    };
    assert_eq!([on(40, ""), on(40, FIREPROOF), on(300, ""), on(0, "")], [24.0, 0.0, 30.0, 37.0]);
}

#[test]
fn dmg_13_raises_the_physical_and_smites_monsters_only() {
    let on =
        |foe| dealt("@ten @fire pSrvDmgFunc=13 dParam1=50", "stats = { damagepercent = 70 }", foe);
    assert_eq!(["", UNDEAD, "traits = ['hero', 'undead']"].map(on), [37.0, 47.0, 30.0]);
}

#[test]
fn dmg_14_knocks_back_by_force_and_size() {
    // A chance of 100 tells whether the multiple is 1 or more, 50 whether it is 2, and 34 whether it is 3.
    let is_sure = |force, chance, foe: &str| {
        let rows = format!(
            "missile m pSrvDmgFunc=14 dParam1={force} dParam2={chance} MinDamage=1 MaxDamage=1 CollideType=3"
        );
        let trial = Trial::new(&rows).foe("a", [20, 0], &format!("{WITNESS}; {foe}"));
        // It is hit in its own cell, so there is no way for it to be thrown.
        let logs = trial.shoot("", 30).logs();
        logs.len() == 30 && logs.iter().all(|log| log == "9 0 0")
    };
    let foes = ["stats = { size = 1 }", "stats = { size = 2 }", "stats = { size = 3 }", HERO];
    let multiples = |force| {
        foes.map(|foe| [100, 50, 34].iter().filter(|&&chance| is_sure(force, chance, foe)).count())
    };
    assert_eq!([0, 1, 2].map(multiples), [[1, 0, 0, 0], [2, 1, 0, 1], [3, 2, 1, 1]]);
}

#[test]
fn dmg_15_raises_the_elements_against_those_that_it_names() {
    let on = |kinds| {
        let cells = format!("@ten @fire pSrvDmgFunc=15 dParam1=50 sHitPar2={kinds}");
        ["", UNDEAD, DEMON, HERO].map(|foe| dealt(&cells, "", foe) - 30.0)
    };
    let expected = [
        [0.0, 0.0, 0.0, 10.0],
        [0.0, 10.0, 0.0, 0.0],
        [0.0, 0.0, 10.0, 0.0],
        [0.0, 10.0, 10.0, 0.0],
    ];
    assert_eq!([0, 1, 2, 3].map(on), expected);
}
