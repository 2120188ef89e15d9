//! Hit functions that decide what becomes of the unit that is touched.

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{DEMON, HERO, Trial, UNDEAD};

fn touching(code: u8, cells: &str, foe: &str) -> Trial {
    Trial::bolt(&format!("pSrvHitFunc={code} @ten {cells}"), foe)
}

/// A bolt that touches the friend `a`, who has 100 life.
fn befriending(code: u8, cells: &str) -> Trial {
    Trial::new(&format!("missile m @bolt @ten CollideFriend=1 pSrvHitFunc={code} {cells}")).friend(
        "a",
        [3, 0],
        "life = 100",
    )
}

/// A run in which the bolt's skill has the target state `hex`.
fn hexing(code: u8, cells: &str, skill: &str, foe: &str) -> Range {
    touching(code, &format!("{cells}; state hex; skill S auratargetstate=hex {skill}"), foe)
        .shoot("", 50)
}

#[test]
fn hit_7_heals_friends_and_picks_its_foes() {
    let range = befriending(7, "sHitPar1=1; skill S calc1=30 calc2=40").touch();
    assert!((130.0..140.0).contains(&range.unit("a").life) && range.verdict() == "K");
    assert_eq!(
        befriending(7, "sHitPar2=1; skill S calc1=30 calc2=40").touch().unit("a").life,
        100.0
    );
    let on = |kinds| {
        ["", UNDEAD, DEMON].map(|foe| {
            touching(7, &format!("CollideKill=0 sHitPar2={kinds}"), foe).touch().verdict()
        })
    };
    assert_eq!(
        [0, 1, 2, 3, 4].map(on),
        [["KD"; 3], ["-", "KD", "-"], ["-", "-", "KD"], ["-", "KD", "KD"], ["-", "KD", "-"]]
    );
}

#[test]
fn hit_7_ends_on_healing_or_on_a_hit_as_its_third_parameter_says() {
    let outcome = |ends| {
        let cells = format!("sHitPar1=1 sHitPar3={ends}; skill S calc1=30 calc2=30");
        let healed = befriending(7, &cells).touch();
        (healed.unit("a").life, healed.verdict(), touching(7, &cells, "").touch().verdict())
    };
    assert_eq!(
        [0, 1, 2, 3].map(outcome),
        [(130.0, "-", "D"), (130.0, "K", "D"), (130.0, "-", "KD"), (130.0, "K", "KD")]
    );
}

#[test]
fn hit_8_spares_only_an_owner_who_is_ablaze() {
    let fire = Trial::new(
        "missile m pSrvHitFunc=8 @ten Range=3 CollideType=3 CollideFriend=1 CollideKill=1; state blaze",
    );
    let burnt = |owner| {
        let trial = fire.clone().owner(owner).friend("a", [3, 0], "states = ['blaze']");
        trial.fire_at("m", [0, 0], "").fire_at("m", [3, 0], "").run(3).losses(["me", "a"])
    };
    assert_eq!([burnt("states = ['blaze']"), burnt("")], [[0.0, 20.0], [20.0, 20.0]]);
}

#[test]
fn hit_16_gives_the_target_state_for_calc4() {
    for (calc, frames) in [(12, 12), (2, 5)] {
        let range = hexing(16, "", &format!("calc4={calc} auralencalc=30"), "");
        assert_eq!((range.verdict(), range.lasted("a", "hex")), ("-", frames));
    }
}

#[test]
fn hit_17_scares_a_monster_of_a_lower_level() {
    let skill = "; skill S Param2=3 Param3=4 Param4=1 Param5=20 Param6=5";
    let howl = |foe| touching(17, skill, foe).owner("level = 4").shoot("level = 2", 40);
    let range = howl("level = 8");
    assert_eq!(
        (range.verdict(), range.lasted("a", "terror"), range.cell_of("a")),
        ("-", 25, [3 + 5, 0])
    );
    assert_eq!([howl("level = 9"), howl(HERO)].map(|range| range.lasted("a", "terror")), [0, 0]);
}

#[test]
fn hit_17_puts_a_monster_that_flees_in_the_skills_state() {
    let skill = "Param2=3 Param3=4 Param5=20";
    let lasted = |foe| ["hex", "terror"].map(|state| hexing(17, "", skill, foe).lasted("a", state));
    assert_eq!(["level = 1", "level = 50"].map(lasted), [[20, 20], [0, 0]]);
}

#[test]
fn hit_18_gives_a_friend_the_skills_state() {
    let rows = "; state bold; skill S aurastate=bold auralencalc=14";
    let range = befriending(18, rows).foe("b", [6, 0], "").shoot("", 30);
    assert_eq!(
        (range.verdict(), range.lasted("a", "bold"), range.lasted("b", "bold")),
        ("-", 14, 0)
    );
}

#[test]
fn hit_19_damages_and_gives_the_target_state() {
    for (calc, frames) in [(12, 12), (2, 5)] {
        let range = hexing(19, "CollideKill=0", &format!("auralencalc={calc} calc4=30"), "");
        assert_eq!((range.verdict(), range.lasted("a", "hex")), ("KD", frames));
    }
}

#[test]
fn hit_21_gives_the_target_state_to_any_foe_whatever_the_filter() {
    let on = |foe| hexing(21, "", "auralencalc=3 aurafilter=2", foe);
    assert_eq!(
        ["", HERO].map(on).map(|range| (range.verdict(), range.lasted("a", "hex"))),
        [("-", 3), ("-", 3)]
    );
}

#[test]
fn hit_27_only_ends() {
    assert_eq!(touching(27, "CollideKill=0", "").touch().verdict(), "K");
}

#[test]
fn hit_28_scares_a_monster_near_its_ward() {
    let ward = |level, foe| {
        touching(28, "; skill S Param1=2 Param2=1 Param5=6 Param6=22", foe)
            .shoot(&format!("level = {level}"), 40)
    };
    let range = ward(3, "");
    assert_eq!(
        (range.verdict(), range.lasted("a", "terror"), range.cell_of("a")),
        ("K", 22, [3 + 6, 0])
    );
    assert_eq!([ward(2, ""), ward(3, HERO)].map(|range| range.lasted("a", "terror")), [0, 0]);
}

#[test]
fn hit_31_heals_its_owner_by_its_element() {
    for (kills, verdict) in [(0, "D"), (1, "KD")] {
        let trial =
            touching(31, &format!("@fire CollideKill={kills}"), "stats = { fireresist = 50 }");
        let range = trial.owner("life = 100").touch();
        assert_eq!(
            (range.verdict(), range.lost("a"), range.unit("me").life),
            (verdict, 20.0, 120.0)
        );
    }
}

#[test]
fn hit_37_damages_and_flies_on() {
    assert_eq!(touching(37, "Explosion=1", "").touch().verdict(), "D");
}

#[test]
fn hit_43_heals_by_its_skills_physical_damage() {
    for (kills, verdict) in [(0, "-"), (1, "K")] {
        let range = befriending(
            43,
            &format!("CollideKill={kills}; skill S HitShift=7 MinDam=50 MaxDam=50"),
        )
        .touch();
        assert_eq!((range.verdict(), range.unit("a").life), (verdict, 125.0));
    }
}

#[test]
fn hit_50_damages_only_while_it_has_frames_to_spare() {
    // It has 6 frames left when it touches.
    assert_eq!(
        [5, 6]
            .map(|spare| touching(50, &format!("Range=10 sHitPar1={spare}"), "").touch().verdict()),
        ["D", "-"]
    );
}

#[test]
fn hit_53_infects_for_as_long_as_the_infection_has_to_run() {
    // The infection's end is the frame that it is made to remember, and it touches in frame 3.
    let ending = |frame| {
        let rows = "; state sick; skill S auratargetstate=sick EType=pois ELen=30 srvmissilea=k2";
        touching(53, rows, "").shoot(&format!("count = {frame}"), 40)
    };
    let results = [12, 13, 33, 34]
        .map(ending)
        .map(|range| (range.verdict(), range.lasted("a", "sick"), range.live("k2")));
    assert_eq!(results, [("K", 0, 0), ("D", 10, 1), ("D", 30, 1), ("K", 0, 0)]);
}

#[test]
fn hit_55_burns_a_share_of_a_players_mana() {
    let burn = |percent, foe: &str| {
        let range = touching(55, &format!("sHitPar1={percent}"), foe).touch();
        (range.verdict(), range.unit("a").mana)
    };
    let player = format!("{HERO}; mana = 400");
    assert_eq!(
        [25, 0, 150].map(|percent| burn(percent, &player)),
        [("D", 300.0), ("D", 396.0), ("D", 0.0)]
    );
    assert_eq!(burn(25, &format!("{HERO}; mana = 0")), ("K", 0.0));
    assert_eq!(burn(25, ""), ("D", 1000.0));
}
