//! Do functions that act on units, or reach into the rest of the game.

use hotcast_model::EventKind;

use crate::observed::Observed;
use crate::trial::Trial;

fn running(code: u8, cells: &str) -> Trial {
    Trial::new(&format!("missile k; missile m pSrvDoFunc={code} {cells}"))
}

#[test]
fn do_13_summons_a_piece_on_each_new_cell_until_its_count_is_spent() {
    let mut range = running(13, "@slow; skill S summon=fence").shoot("count = 3", 4);
    assert_eq!((range.live("m"), range.run(1).live("m")), (1, 0));
    assert_eq!(range.signals(), [1, 2, 4].map(|frame| format!("{frame} spawn_monster fence")));
    assert_eq!(range.logs(), [1, 2, 3].map(|x| format!("Named(\"fence\") at {x}")));
}

#[test]
fn do_14_runs_a_skill_function_at_a_period() {
    let range = running(14, "Param1=3 Param2=7").shoot("", 8);
    assert_eq!(range.signals(), [0, 3, 6].map(|frame| format!("{frame} skill_function 7")));
    assert_eq!(range.logs(), ["skill on None"; 3]);
}

#[test]
fn do_17_scatters_between_its_margins_and_opens_one_portal() {
    let range = running(17, "Range=20 Param1=4 Param2=2 Param3=3 Param4=38 Param5=3 SubMissile1=k")
        .shoot("", 25);
    assert_eq!(range.made("k"), [6, 8, 10, 12, 14]);
    assert_eq!(range.signals(), ["13 open_portal 38"]);
}

#[test]
fn do_18_opens_a_chest_and_then_drops_gold_nearby() {
    let range = running(18, "Range=30 Param1=5 Param2=2 Param3=2").shoot("", 35);
    assert_eq!(range.signals(), ["5 open_chest", "6 drop_gold", "14 drop_gold", "22 drop_gold"]);
    let reaches = range.pick(|_, kind| match kind {
        EventKind::Signal { at: [x, y], .. } => Some((x - 640.0).abs().max(y.abs())),
        _ => None,
    });
    assert!((32.0..=64.0).contains(&reaches.into_iter().fold(0.0, f32::max)));
}

#[test]
fn do_19_redeems_in_its_last_24_frames() {
    let frames = (6..30).map(|frame| format!("{frame} skill_function 82"));
    assert_eq!(running(19, "Range=30").shoot("", 35).signals(), Vec::from_iter(frames));
}

#[test]
fn do_27_deals_all_its_damage_in_a_circle_at_a_period() {
    for cells in ["Param1=3 Param2=2", "; skill S calc4=3 aurarangecalc=2"] {
        let trial = running(27, &format!("@ten @fire ResultFlags=1 {cells}"));
        let range = trial.foe("a", [22, 0], "").foe("b", [22, 1], "").shoot("", 7);
        assert_eq!(
            (range.wounds("a"), range.lost("b")),
            (vec![(0, 30.0), (3, 30.0), (6, 30.0)], 0.0)
        );
    }
}

fn recycled(code: u8, frames: u32) -> (f32, f32, u32) {
    let trial = running(code, "Param1=4 SubMissile1=k; skill S calc1=15 calc2=50");
    let range = trial.owner("life = 100; mana = 100; max_mana = 400").shoot("", frames);
    (range.unit("me").life, range.unit("me").mana, range.live("k"))
}

#[test]
fn do_29_restores_a_share_of_its_owners_life_once() {
    assert_eq!(
        [4, 5, 20].map(|frames| recycled(29, frames)),
        [100.0, 250.0, 250.0].map(|life| (life, 100.0, 0))
    );
}

#[test]
fn do_33_restores_a_share_of_its_owners_mana_once() {
    assert_eq!(
        [4, 5, 20].map(|frames| recycled(33, frames)),
        [100.0, 160.0, 160.0].map(|mana| (100.0, mana, 0))
    );
}

#[test]
fn do_36_brings_tyrael_once_with_100_frames_left() {
    assert_eq!(running(36, "Range=110").shoot("", 115).signals(), ["10 spawn_monster tyrael3"]);
}
