//! What a missile leaves on a unit.

use crate::observed::Observed;
use crate::trial::{Trial, time};

/// The rows `m` and `n` touch `a` once each, in frames 0 and 4.
fn twice(first: &str, second: &str, more: &str) -> Trial {
    let rows = format!(
        "missile m CollideType=3 Range=2 {first}; missile n CollideType=3 Range=2 {second}; {more}"
    );
    Trial::new(&rows).foe("a", [20, 0], "").fire("m", "").fire("n", &time(4))
}

#[test]
fn a_stun_of_n_frames_costs_n_frames_of_walking() {
    let walked = |frames| {
        let trial = Trial::new(&format!(
            "missile m CollideType=3 Range=2 EType=stun ELen={frames}"
        ))
        .foe("a", [20, 0], "");
        trial
            .table("order", "unit = 'a'; order = 'move'; point = [640, 2000]")
            .shoot("", 20)
            .unit("a")
            .at[1]
    };
    assert_eq!([1, 5].map(|frames| (walked(0) - walked(frames)).round()), [12.0, 60.0]);
}

#[test]
fn chill_halves_speed_and_keeps_the_longer_time() {
    let mut range = twice("@cold ELen=20", "@cold ELen=5", "").run(6);
    assert_eq!(range.unit("a").speed, 150.0);
    assert_eq!((range.run(20).lasted("a", "cold"), range.unit("a").speed), (20, 300.0));
    assert_eq!(twice("@cold ELen=20", "@cold ELen=30", "").run(40).lasted("a", "cold"), 34);
}

#[test]
fn only_a_poison_that_is_as_strong_takes_over() {
    let poison =
        |rate, frames| format!("HitShift=8 EType=pois EMin={rate} EMax={rate} ELen={frames}");
    let total = |first: String, second: String| twice(&first, &second, "").run(40).lost("a");
    assert_eq!(total(poison(2, 10), poison(1, 30)), 20.0);
    assert_eq!(total(poison(2, 10), poison(3, 2)), 4.0 * 2.0 + 2.0 * 3.0);
    // The first has dealt its last by then.
    assert_eq!(total(poison(2, 4), poison(1, 30)), 8.0 + 30.0);
}

#[test]
fn poison_kills_and_ends_with_its_holder() {
    let range = Trial::bolt("@cold EType=pois", "life = 50").shoot("", 10);
    assert_eq!(range.wounds("a"), [(3, 20.0), (4, 20.0), (5, 10.0)]);
    assert_eq!((range.unit("a").alive, range.unit("a").statuses), (false, vec![]));
}

#[test]
fn a_skills_state_carries_its_aura_stats_while_it_lasts() {
    let rows = "pSrvHitFunc=16; missile n @fire CollideType=3 Range=2; state hex
        skill S auratargetstate=hex calc4=10 aurastat1=fireresist aurastatcalc1=-25*lvl";
    let trial =
        Trial::bolt(rows, "").fire_at("n", [3, 0], &time(6)).fire_at("n", [3, 0], &time(20));
    assert_eq!(trial.shoot("level = 2", 22).wounds("a"), [(6, 30.0), (20, 20.0)]);
}

#[test]
fn a_curse_ends_other_curses_and_a_state_the_others_of_its_group() {
    let held = |first, second| {
        let skills = format!(
            "state one {first}; state two {second}
             skill One auratargetstate=one calc4=50; skill Two auratargetstate=two calc4=50"
        );
        twice("pSrvHitFunc=16 Skill=One", "pSrvHitFunc=16 Skill=Two", &skills)
            .run(6)
            .unit("a")
            .statuses
            .join(" ")
    };
    assert_eq!([held("curse=1", "curse=1"), held("group=2", "group=2")], ["two"; 2]);
    assert_eq!([held("curse=1", ""), held("group=1", "group=2")], ["one two"; 2]);
}

#[test]
fn a_learned_skills_passive_adds_to_its_owners_stats() {
    let rows =
        "@fire ApplyMastery=1; skill Adept passivestat1=passive_fire_mastery passivecalc1=10*lvl";
    assert_eq!(Trial::bolt(rows, "").owner("skills = { Adept = 5 }").touch().lost("a"), 30.0);
}
