//! What a missile touches, and what stops it.

use crate::observed::Observed;
use crate::trial::{At, HERO, Trial, time};

/// A bolt of 10 that no hit ends.
fn lance(cells: &str) -> Trial {
    Trial::new(&format!("missile m @bolt @ten CollideKill=0 {cells}"))
}

/// A still missile of 10 in cell 20.
fn trap(cells: &str) -> Trial {
    Trial::new(&format!("missile m @ten CollideType=3 {cells}"))
}

fn in_a_row(trial: Trial, foe: &str) -> Trial {
    (1..=6).fold(trial, |trial, number| trial.foe(&format!("f{number}"), [3 * number, 0], foe))
}

fn count_hit(trial: Trial) -> usize {
    let range = trial.shoot("", 30);
    (1..=6).filter(|number| range.lost(&format!("f{number}")) > 0.0).count()
}

#[test]
fn each_collide_type_touches_its_kinds_of_unit() {
    let touched = |kind| {
        let trial = lance(&format!("CollideType={kind}")).foe("player", [2, 0], HERO).foe(
            "monster",
            [4, 0],
            "",
        );
        trial.shoot("", 8).losses(["player", "monster"]).map(|lost| lost as u8 / 10)
    };
    let expected = [[0, 0], [1, 0], [0, 1], [1, 1], [0, 0], [0, 1], [0, 0], [0, 0], [1, 1]];
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 7, 8].map(touched), expected);
}

#[test]
fn each_collide_type_is_stopped_by_its_kinds_of_ground() {
    let stopped = |obstacle: &dyn Fn(Trial) -> Trial| {
        let is_stopped = |kind: &u8| {
            obstacle(lance(&format!("CollideType={kind}"))).shoot("", 12).live("m") == 0
        };
        Vec::from_iter((0..=8).filter(is_stopped))
    };
    assert_eq!(stopped(&|trial| trial.zone("wall", [5, 0], [1, 9])), [1, 2, 3, 5, 6, 8]);
    assert_eq!(stopped(&|trial| trial.zone("water", [5, 0], [1, 9])), [8]);
    assert_eq!(stopped(&|trial| trial.table("destructable", "at = [192, 0]")), [8]);
}

#[test]
fn a_blocked_missile_ends_in_the_centre_of_the_last_free_cell_even_before_it_is_active() {
    let rows = "Vel=100 Activate=50 pSrvHitFunc=36 HitSubMissile1=k; missile k";
    assert_eq!(lance(rows).zone("wall", [7, 0], [1, 9]).shoot("", 3).spots("k"), [[6.0, 0.0]]);
    let waded = lance(&format!("CollideType=8 {rows}")).zone("water", [7, 0], [1, 9]);
    assert_eq!(waded.shoot("", 3).spots("k"), [[6.0, 0.0]]);
    assert_eq!(lance(rows).shoot("", 40).spots("k"), [[128.0, 0.0]]);
}

#[test]
fn a_still_missile_on_a_wall_or_on_water_goes_without_its_hit_function() {
    for kind in ["wall", "water"] {
        let after = |cells| trap(cells).zone(kind, [20, 0], [3, 3]).shoot("", 1);
        let range = after("pSrvHitFunc=33");
        assert_eq!((range.live("m"), range.signals()), (0, vec![]), "{kind}");
        assert_eq!(after("CollideType=0").live("m"), 1);
    }
}

#[test]
fn a_still_missile_of_type_4_goes_if_anything_shares_its_cell() {
    let fragile = || trap("CollideType=4; missile other");
    assert_eq!(
        fragile().foe("a", [21, 0], "").fire_at("other", [19, 0], "").shoot("", 3).live("m"),
        1
    );
    assert_eq!(fragile().friend("a", [20, 0], "").shoot("", 1).live("m"), 0);
    assert_eq!(fragile().fire("other", "").shoot("", 1).live("m"), 0);
}

#[test]
fn type_7_destroys_hostile_missiles_that_have_can_destroy() {
    let meeting = |prey: &str, owner: &str| {
        let trial = lance(&format!("CollideType=7 CollideKill=1; missile prey {prey}")).foe(
            "a",
            [9, 9],
            "",
        );
        let keys = format!("unit = '{owner}'; missile = 'prey'; point = [96, 0]");
        let range = trial.table("missile", &keys).shoot("", 6);
        [range.live("m"), range.live("prey")]
    };
    assert_eq!(
        [meeting("CanDestroy=1", "a"), meeting("", "a"), meeting("CanDestroy=1", "me")],
        [[0, 0], [1, 1], [1, 1]]
    );
}

#[test]
fn shapes_are_a_cell_a_plus_and_a_block() {
    const STEPS: [At; 6] = [[0, 0], [1, 0], [1, 1], [2, 0], [2, 1], [2, 2]];
    let reach = |size, unit_size| {
        let touches = |&&[x, y]: &&At| {
            let trial = trap(&format!("Size={size}")).foe(
                "a",
                [20 + x, y],
                &format!("stats = {{ size = {unit_size} }}"),
            );
            trial.shoot("", 1).lost("a") > 0.0
        };
        STEPS.iter().filter(touches).count()
    };
    assert_eq!([0, 1, 2, 3, 4].map(|size| reach(size, 1)), [0, 1, 2, 3, 0]);
    assert_eq!([1, 2, 3].map(|size| reach(size, 2)), [2, 4, 5]);
    assert_eq!(reach(3, 3), 6);
}

#[test]
fn a_missile_touches_from_its_activate_run_until_its_last_but_one() {
    assert_eq!(
        trap("Range=6 Activate=3").foe("a", [20, 0], "").shoot("", 9).wounded_in("a"),
        [2, 3, 4]
    );
}

#[test]
fn a_moving_missile_touches_only_in_cells_that_it_enters_and_one_unit_a_frame() {
    assert_eq!(lance("LastCollide=0").foe("a", [2, 0], "").shoot("", 6).wounded_in("a"), [1]);
    let fast = lance("Vel=64").foe("second", [3, 0], "").foe("first", [2, 0], "").shoot("", 3);
    assert_eq!(fast.losses(["first", "second"]), [10.0, 0.0]);
    // Of the 12 cells of a move, 10 are searched.
    assert_eq!(
        [10, 11].map(|x| lance("Vel=256").foe("a", [x, 0], "").shoot("", 2).lost("a")),
        [10.0, 0.0]
    );
}

#[test]
fn the_dead_are_passed_and_so_are_friends_without_collide_friend() {
    let after =
        |cells| lance(cells).foe("dead", [2, 0], "life = 0").friend("a", [4, 0], "").shoot("", 8);
    assert_eq!(
        [after("CollideKill=1").verdict(), after("CollideKill=1 CollideFriend=1").verdict()],
        ["-", "KD"]
    );
}

#[test]
fn with_no_hit_function_collide_kill_and_explosion_decide() {
    let verdicts = ["", "CollideKill=0", "Explosion=1", "Explosion=1 CollideKill=0"];
    assert_eq!(
        verdicts.map(|cells| Trial::bolt(&format!("@ten {cells}"), "").touch().verdict()),
        ["KD", "D", "K", "-"]
    );
}

#[test]
fn last_collide_remembers_one_unit_and_at_first_the_owner() {
    let alone = trap("LastCollide=1 Size=3").foe("a", [20, 1], "");
    assert_eq!(alone.clone().shoot("", 4).wounded_in("a"), [0]);
    let pair = alone.foe("b", [20, -1], "").shoot("", 4);
    assert_eq!([pair.wounded_in("a"), pair.wounded_in("b")], [[0, 2], [1, 3]]);
    let own = |cells| trap(cells).fire_at("m", [0, 0], "").run(1).lost("me");
    assert_eq!([own("CollideFriend=1 LastCollide=1"), own("CollideFriend=1")], [0.0, 10.0]);
}

#[test]
fn next_hit_shields_the_target_from_every_missile_that_has_it() {
    let rows = "NextHit=1 NextDelay=4; missile other @ten CollideType=3 NextHit=1 NextDelay=4; missile plain @ten CollideType=3 Range=2";
    let trial = trap(rows).foe("a", [20, 0], "").friend("pal", [0, 5], "");
    let trial = trial
        .table("missile", "unit = 'pal'; missile = 'other'; target = 'a'")
        .fire("plain", &time(2));
    assert_eq!(trial.shoot("", 12).wounded_in("a"), [0, 2, 5, 10]);
}

#[test]
fn pierce_carries_a_missile_through_at_most_four_units() {
    let pierced = |cells, owner| count_hit(in_a_row(lance(cells).owner(owner), ""));
    let sure = "stats = { item_pierce = 60, skill_pierce = 40 }";
    let counts = [
        pierced("CollideKill=1 Pierce=1", sure),
        pierced("CollideKill=1", sure),
        pierced("CollideKill=1 Pierce=1", ""),
    ];
    assert_eq!(counts, [5, 1, 1]);
}

#[test]
fn to_hit_weighs_rating_against_defence_between_5_and_95_percent() {
    let hits = |cells: &str, rating, defence| {
        let trial = lance(&format!("Range=9 {cells}")).foe(
            "a",
            [3, 0],
            &format!("max_life = 9000; stats = {{ armorclass = {defence} }}"),
        );
        let trial = trial.friend(
            "archers",
            [-40, 0],
            &format!("count = 400; stats = {{ tohit = {rating} }}"),
        );
        let keys = "unit = 'archers'; missile = 'm'; from = [0, 0]; target = 'a'";
        trial.table("missile", keys).run(4).wounds("a").len()
    };
    assert_eq!([hits("", 1, 9000), hits("ToHit=1", 1, 0)], [400; 2]);
    assert!((270..330).contains(&hits("ToHit=1", 300, 100)));
    assert!((5..40).contains(&hits("ToHit=1", 1, 9000)));
    assert!((360..395).contains(&hits("ToHit=1", 9000, 1)));
}

#[test]
fn a_miss_ends_a_missile_sets_next_hit_and_runs_the_hit_function_only_with_always_explode() {
    let miss = |cells: &str| {
        let rows = format!(
            "ToHit=1 Pierce=1 NextHit=1 NextDelay=5 {cells}; missile k; missile later @ten CollideType=3 NextHit=1 Range=7"
        );
        let trial = lance(&rows).owner("stats = { item_pierce = 100 }").foe(
            "a",
            [3, 0],
            "stats = { armorclass = 9000 }",
        );
        let range = trial.fire_at("later", [3, 0], &time(4)).shoot("", 10);
        (range.live("m"), range.live("k"), range.wounded_in("a"))
    };
    assert_eq!(miss("pSrvHitFunc=15 HitSubMissile1=k"), (0, 0, vec![9]));
    assert_eq!(miss("pSrvHitFunc=15 HitSubMissile1=k AlwaysExplode=1"), (0, 1, vec![9]));
    assert_eq!(miss("pSrvHitFunc=10 AlwaysExplode=1").0, 1);
}

#[test]
fn towns_remove_missiles_silently() {
    let after = |cells: &str, town| {
        let range =
            lance(&format!("pSrvHitFunc=33 {cells}")).zone("town", town, [3, 3]).shoot("", 12);
        assert!(range.signals().is_empty());
        range.live("m")
    };
    assert_eq!([after("", [5, 0]), after("Town=1 SrcTown=1", [5, 0])], [0, 1]);
    assert_eq!([after("Town=1 SrcTown=1", [0, 0]), after("Town=1", [0, 0])], [0, 1]);
}
