//! What a missile carries.

use crate::observed::Observed;
use crate::probe::WITNESS;
use crate::trial::{Trial, dealt};

const WEAPON: &str = "stats = { mindamage = 40, maxdamage = 40, firemindam = 8, firemaxdam = 8 }";

fn stats(list: &str) -> String {
    format!("stats = {{ {list} }}")
}

/// Cells for a column and its five steps, the same for both bounds.
fn tiers(bases: [&str; 2], steps: [&str; 2]) -> String {
    let steps = steps
        .map(|stem| Vec::from_iter((1..=5).map(|tier| format!("{stem}{tier}={tier}"))).join(" "));
    format!("HitShift=8 {}=10 {}=10 {}", bases[0], bases[1], steps.join(" "))
}

#[test]
fn each_level_adds_the_step_of_its_tier() {
    let physical = tiers(["MinDamage", "MaxDamage"], ["MinLevDam", "MaxLevDam"]);
    let elemental = format!("EType=fire {}", tiers(["EMin", "EMax"], ["MinELev", "MaxELev"]));
    let linked =
        format!("Skill=S; skill S EType=mag {}", tiers(["EMin", "EMax"], ["EMinLev", "EMaxLev"]));
    for cells in [physical, elemental, linked] {
        let at = |level| Trial::bolt(&cells, "").shoot(&format!("level = {level}"), 4).lost("a");
        assert_eq!([1, 8, 9, 17, 23, 29].map(at), [10.0, 17.0, 19.0, 36.0, 55.0, 80.0], "{cells}");
    }
}

#[test]
fn a_length_has_three_tiers() {
    let at = |level| {
        Trial::bolt("@cold ELen=5 ELevLen1=1 ELevLen2=2 ELevLen3=3", "")
            .shoot(&format!("level = {level}"), 80)
    };
    assert_eq!([8, 16, 30].map(|level| at(level).lasted("a", "cold")), [12, 28, 70]);
}

#[test]
fn a_rows_synergy_comes_before_the_shift_and_a_skills_after() {
    let cells =
        "HitShift=8 EType=fire EMin=3 EMax=3 EDmgSymPerCalc=skill('Pal'.blvl)*25; skill Pal";
    let owner = "skills = { Pal = { level = 9, points = 2 } }";
    assert_eq!(dealt(cells, owner, ""), 4.0);
    assert_eq!(dealt(&format!("Skill=S; skill S {cells}"), owner, ""), 4.5);
    assert_eq!(
        dealt("Skill=S; skill S HitShift=8 MinDam=3 MaxDam=3 DmgSymPerCalc=50", "", ""),
        4.0
    );
}

#[test]
fn mastery_needs_apply_mastery_unless_the_damage_is_a_skills() {
    let with =
        |cells| dealt(cells, &stats("passive_fire_mastery = 50, passive_cold_mastery = 900"), "");
    assert_eq!(
        ["@fire", "@fire @ten ApplyMastery=1", "Skill=S; skill S @fire"].map(with),
        [20.0, 40.0, 30.0]
    );
}

#[test]
fn a_linked_skill_replaces_the_rows_damage_and_the_maker_wins_under_missile_skill() {
    let with = |cells| {
        dealt(&format!("@ten {cells}; skill S @fire; skill Other @fire EMin=7 EMax=7"), "", "")
    };
    assert_eq!(["", "Skill=Other", "Skill=Other MissileSkill=1"].map(with), [10.0, 7.0, 20.0]);
}

#[test]
fn a_weapons_share_adds_to_the_physical_and_scales_all_of_an_element() {
    assert_eq!(dealt("@ten @fire SrcDamage=64", WEAPON, ""), 10.0 + 20.0 + 14.0);
    assert_eq!(dealt("@ten @fire", WEAPON, ""), 30.0);
    assert_eq!(
        dealt("SrcDamage=128", "attack = { damage = 12, range = 1, cooldown = 99 }", ""),
        12.0
    );
    let chill =
        Trial::bolt("@cold SrcDamage=64", "").owner(&stats("coldlength = 10")).shoot("", 40);
    assert_eq!(chill.lasted("a", "cold"), 30);
}

#[test]
fn a_linked_row_takes_its_skills_share_unless_it_has_minus_1() {
    let with = |share| dealt(&format!("Skill=S SrcDamage={share}; skill S SrcDam=32"), WEAPON, "");
    assert_eq!([0, 128, -1].map(with), [12.0, 12.0, 0.0]);
}

#[test]
fn half_2h_src_halves_a_two_handers_share() {
    let with = |flag, hands| {
        dealt(
            &format!("SrcDamage=128 Half2HSrc={flag}"),
            &stats(&format!("mindamage = 40, maxdamage = 40, twohanded = {hands}")),
            "",
        )
    };
    assert_eq!([with(1, 1), with(0, 1), with(1, 0)], [20.0, 40.0, 40.0]);
}

#[test]
fn src_miss_dmg_takes_a_share_of_the_parents_damage() {
    let child = |cells| {
        let rows = format!(
            "@ten @fire pSrvHitFunc=11 sHitPar1=1 HitSubMissile1=k; missile k SrcMissDmg=64 {cells}"
        );
        dealt(&rows, WEAPON, "")
    };
    assert_eq!(["", "SrcDamage=128", "Skill=Other; skill Other"].map(child), [15.0, 48.0, 0.0]);
}

#[test]
fn the_physical_is_raised_by_the_damage_percentage_and_doubled_by_a_critical() {
    let with = |list| dealt("@ten @fire SrcDamage=128", &stats(list), "") - 20.0;
    let lists = [
        "damagepercent = 50",
        "damagepercent = -500",
        "damagepercent = 50, passive_critical_strike = 100",
    ];
    assert_eq!(lists.map(with), [15.0, 1.0, 30.0]);
}

#[test]
fn a_roll_never_reaches_its_maximum_swaps_reversed_bounds_and_needs_both_above_0() {
    let rolls = |min, max| {
        let trial = Trial::new(&format!("missile m CollideType=3 MinDamage={min} MaxDamage={max}"))
            .foe("a", [20, 0], "");
        let wounds = trial.shoot("", 60).wounds("a");
        Vec::from_iter(std::collections::BTreeSet::from_iter(
            wounds.iter().map(|wound| (wound.1 * 256.0) as i32),
        ))
    };
    assert_eq!([rolls(4, 7), rolls(7, 4)], [[4, 5, 6]; 2]);
    assert!(rolls(0, 7).is_empty() && rolls(7, -1).is_empty());
}

#[test]
fn each_element_has_its_damage_and_its_state() {
    let outcome = |element: &str| {
        let trial = Trial::bolt(&format!("@cold ELen=6 EType={element}"), "")
            .owner("life = 100; mana = 100");
        let mut range = trial.touch();
        let states = range.unit("a").statuses.join(" ");
        let frames = range.run(10).lasted("a", &states);
        let (me, a) = (range.unit("me"), range.unit("a"));
        format!(
            "{element} {} {} {} {} {states} {frames}",
            range.lost("a"),
            1000.0 - a.mana,
            me.life - 100.0,
            me.mana - 100.0
        )
    };
    // Life and mana lost, life and mana gained, the state and its frames.
    let expected = [
        "fire 20 0 0 0  0",
        "ltng 20 0 0 0  0",
        "mag 20 0 0 0  0",
        "cold 20 0 0 0 cold 6",
        "frze 20 0 0 0 freeze 6",
        "pois 120 0 0 0 poison 6",
        "burn 120 0 0 0 burning 6",
        "life 20 0 20 0  0",
        "mana 0 20 0 20  0",
        "stun 0 0 0 0 stunned 6",
        "stam 0 0 0 0  0",
        "rand 0 0 0 0  0",
    ];
    let outcomes =
        expected.map(|line| outcome(line.split(' ').next().unwrap()).replace("-0 ", "0 "));
    assert_eq!(outcomes, expected);
}

#[test]
fn a_touch_adds_get_hit_or_else_soft_hit_and_ignores_the_rows_result_and_hit_flags() {
    let seen =
        |cells| Trial::bolt(&format!("@ten HitClass=48 {cells}"), WITNESS).touch().logs().concat();
    let cells = ["ResultFlags=8194 HitFlags=128", "GetHit=1 SoftHit=1", "SoftHit=1"];
    assert_eq!(cells.map(seen), ["1 0 48", "5 0 48", "16385 0 48"]);
}

#[test]
fn result_flags_and_hit_flags_rule_area_damage() {
    let blast = |result, hit| {
        let cells = format!("@ten pSrvHitFunc=44 sHitPar1=2 ResultFlags={result} HitFlags={hit}");
        let range = Trial::bolt(&cells, WITNESS)
            .owner("life = 100; stats = { lifedrainmindam = 50 }")
            .touch();
        (range.lost("a"), range.unit("me").life - 100.0, range.logs().concat())
    };
    assert_eq!(blast(4, 0), (0.0, 0.0, "".into()));
    assert_eq!(blast(5, 0), (10.0, 5.0, "5 0 0".into()));
    assert_eq!(blast(8193, 4), (20.0, 0.0, "8193 4 0".into()));
    assert_eq!(blast(1, 128), (10.0, 5.0, "".into()));
    assert_eq!([17, 129, 257, 513, 32769].map(|averted| blast(averted, 0).0), [0.0; 5]);
    assert!(
        !Trial::bolt("@ten pSrvHitFunc=44 sHitPar1=2 ResultFlags=3", "").touch().unit("a").alive
    );
}

#[test]
fn hit_flags_add_the_owners_weapon_to_area_damage_or_leave_parts_of_it_out() {
    let blast = |cells: &str| {
        dealt(&format!("@ten pSrvHitFunc=44 sHitPar1=2 ResultFlags=1 {cells}"), WEAPON, "")
    };
    let with = |bits| blast(&format!("HitFlags={bits}"));
    assert_eq!([0, 32, 32 + 1, 32 + 2].map(with), [10.0, 10.0 + 40.0 + 8.0, 10.0 + 8.0, 10.0]);
    assert_eq!(blast("HitFlags=32 SrcDamage=64"), 10.0 + 20.0 + 4.0);
}

#[test]
fn knock_back_throws_a_unit_along_the_missiles_way_as_far_as_there_is_ground() {
    let bolt = |chance| Trial::bolt(&format!("@ten KnockBack={chance}"), "");
    let after = |trial: Trial, frames| trial.touch().run(frames).cell_of("a");
    assert_eq!(after(bolt(0), 3), [3, 0]);
    assert_eq!(
        [1, 2, 3, 9].map(|frames| after(bolt(100), frames)),
        [[4, 0], [5, 0], [6, 0], [6, 0]]
    );
    // The water begins at 192, and the unit's radius is 16.
    let mut range = bolt(100).zone("water", [7, 0], [2, 9]).touch();
    let x = range.run(9).unit("a").at[0];
    assert!((x - 176.0).abs() < 0.5, "it stopped at {x}");
}

#[test]
fn a_frame_says_where_and_when_a_knock_back_began_until_it_is_long_over() {
    let slide = |frames| {
        let mut range = Trial::bolt("@ten KnockBack=100", "").touch();
        range.run(frames).frame().units.iter().find_map(|unit| Some((unit.slide?, unit.at)))
    };
    let ((first, first_at), (last, last_at)) = (slide(1).unwrap(), slide(9).unwrap());
    assert_eq!((first.from, first.began), (last.from, last.began));
    // It goes a cell in each of three frames of 0.04 s.
    assert!((last.until - last.began - 0.12).abs() < 1e-4, "{last:?}");
    assert!((last_at.x - last.from.x - 3.0 * (first_at.x - first.from.x)).abs() < 0.01);
    assert_eq!(slide(40), None);
}

#[test]
fn a_missile_deals_nothing_once_its_owner_has_left_the_world() {
    let rows = "missile m @ten CollideType=3 Range=5000 NextHit=1 NextDelay=99";
    let trial = Trial::new(rows).foe("a", [20, 0], "").owner_dies(1);
    let mut range = trial.shoot("", 101);
    assert_eq!(range.wounded_in("a"), [0, 100]);
    while range.unit("me").order != "removed" {
        range.run(100);
    }
    let before = range.lost("a");
    assert_eq!((range.run(200).lost("a"), range.live("m")), (before, 1));
}
