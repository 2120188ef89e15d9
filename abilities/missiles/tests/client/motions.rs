//! Do functions that move and play the missile itself.

use glam::{Vec2, Vec3Swizzles};

use crate::film::*;

/// A target that walks north from (18, 0).
fn runner() -> String {
    let order = "[[order]]\nunit = 'foe'\norder = 'move'\npoint = [576, 3000]\n";
    format!("target = 'foe'\n{}speed = 250\nfacing = 90\n{order}", unit("foe", 1, [18, 0]))
}

/// A target in (12, 6), which is at 27 degrees.
fn off_axis() -> String {
    format!("target = 'foe'\n{}", unit("foe", 1, [12, 6]))
}

#[test]
fn do_01_is_called_and_only_flies() {
    let mut range = range("it pCltDoFunc=1 Vel=32 Range=5 CltSubMissile1=a; a", AIM).watched();
    let film = Film::of(&mut range, 8);
    let xs = Vec::from_iter(film.only("it").shown.iter().map(|shown| shown.at.x));
    assert_eq!(xs, [48.0, 96.0, 144.0, 192.0]);
    assert_eq!((film.count("a"), range.sim.tally().calls), (0, 5));
}

#[test]
fn do_02_outlives_its_range_until_it_is_off_the_screen() {
    let rest = format!("{AIM}{CASTER_WALKS}");
    let film = film_in("it pCltDoFunc=2 Range=5", &rest, 140);
    // 40 cells from (20, 0) is (0, 31), which takes the caster 98 frames.
    assert!((95..=102).contains(&film.only("it").life()));
}

#[test]
fn do_02_comes_to_rest_on_its_last_picture() {
    let it = film("it pCltDoFunc=2 Vel=8 AnimLen=4 AnimSpeed=16", 20).only("it");
    assert_eq!(it.pictures(4)[..5], [1, 2, 3, 3, 3]);
    assert_eq!((it.life(), it.vel_at(19), it.shown[19].at.x), (20, 0, 36.0));
}

#[test]
fn do_05_loops_back_to_random_pictures_of_its_sequence() {
    let rows = "it pCltDoFunc=5 AnimLen=12 AnimSpeed=16 SubLoop=1 SubStart=4 SubStop=10";
    let pictures = film(rows, 300).only("it").pictures(12);
    let returns = pictures.windows(2).filter(|pair| pair[0] == 9).map(|pair| pair[1]);
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(returns)), [4, 5, 6, 7, 8]);
}

#[test]
fn do_07_turns_to_its_target_at_its_rate() {
    let it = film_in("it pCltDoFunc=7 CltParam1=8 Vel=4", &runner(), 30).only("it");
    assert_eq!(it.turns(), [8, 16, 24]);
    assert!(it.bearing_at(8) > 0 && it.bearing_at(24) > it.bearing_at(8));
}

#[test]
fn do_11_holds_its_last_picture_with_no_light() {
    let it = film("it pCltDoFunc=11 Range=6 AnimLen=4 AnimSpeed=16 Light=5", 300).only("it");
    assert_eq!(it.pictures(4)[..5], [1, 2, 3, 3, 3]);
    assert_eq!([it.light_at(2), it.light_at(3)], [5, 0]);
    assert!((250..=253).contains(&it.life()));
}

#[test]
fn do_11_holds_a_last_picture_that_a_fast_animation_steps_over() {
    let it = film("it pCltDoFunc=11 AnimLen=4 AnimSpeed=32", 20).only("it");
    assert_eq!(it.pictures(4).last(), Some(&3));
}

#[test]
fn do_12_shakes_the_camera() {
    let film = film("it pCltDoFunc=12 CltParam1=7 CltParam2=4", 10);
    assert_eq!((film.shaken(), film.0[0].shake), (vec![0, 1, 2, 3], 7.0));
}

#[test]
fn do_14_takes_one_of_eight_directions_to_a_target_in_range() {
    let bearing = |reach| {
        let rows = format!("it pCltDoFunc=14 Vel=4 CltParam3=5 CltParam4={reach} CltParam5=2");
        film_in(&rows, &off_axis(), 1).only("it").bearing()
    };
    assert_eq!([bearing(15), bearing(14)], [45, 26]);
}

#[test]
fn do_15_splits_once_and_creeps_after_a_wait() {
    let cells = "pCltDoFunc=15 Vel=4 CltParam1=3 CltParam2=10 CltParam3=5 CltParam4=30 CltParam5=9";
    let film = film_in(&format!("it {cells} CltSubMissile1=it"), &off_axis(), 14);
    assert_eq!(film.births("it"), [0, 3]);
    assert_eq!(film.all("it")[0].turns(), [10]);
}

#[test]
fn do_20_curls_an_eighth_at_a_time_for_a_while() {
    let rows = "it pCltDoFunc=20 Vel=1 CltParam1=6 CltParam2=2";
    let it = film_in(rows, "point = [2560, 0]", 12).only("it");
    assert_eq!(it.turns(), [2, 4]);
    assert_eq!([0, 2, 4].map(|index| it.bearing_at(index)), [45, 90, 135]);
}

#[test]
fn do_23_never_runs_out() {
    assert_eq!(film("it pCltDoFunc=23 Range=10", 600).only("it").life(), 600);
}

#[test]
fn do_34_flies_out_circles_and_comes_back() {
    let it = film("it pCltDoFunc=34 Vel=12 Range=100", 100).only("it");
    assert_eq!([19, 20, 79, 80].map(|index| it.vel_at(index)), [12, 6, 6, 12]);
    let distance = |index: usize| it.shown[index].at.xy().length() / 32.0;
    assert!((20..80).all(|index| (11.0..13.5).contains(&distance(index))));
    assert!(it.shown[60].at.y > 200.0 && distance(98) < 3.0);
}

#[test]
fn do_39_stays_on_its_first_picture() {
    let it = film("it pCltDoFunc=39 AnimLen=8 AnimSpeed=16", 20).only("it");
    assert_eq!(it.pictures(8), [0; 20]);
}

#[test]
fn do_41_slows_and_then_hurries_its_animation() {
    let it = film("it pCltDoFunc=41 Range=20 AnimLen=64 AnimSpeed=16 SubStart=4", 13).only("it");
    assert_eq!(it.pictures(64), [1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 9, 11, 13]);
}

#[test]
fn do_43_follows_its_owner_until_that_dies() {
    let film = film_in("it pCltDoFunc=43", &format!("{AIM}{CASTER_WALKS}"), 40);
    assert_eq!(film.only("it").last_cell(), cell(film.0[39].units[0].at.xy()));
    assert!(film.only("it").last_cell()[1] > 10);
    let film = film_in(&format!("it pCltDoFunc=43; {KILLER}"), &format!("{AIM}{CASTER_DIES}"), 20);
    assert_eq!(film.only("it").life(), 11);
}

#[test]
fn do_53_is_guided_and_leaves_a_trail() {
    let film = film_in("it pCltDoFunc=53 CltParam1=8 Vel=8 CltSubMissile1=a; a", &runner(), 12);
    assert_eq!(film.only("it").turns(), [8]);
    assert_eq!(film.births("a"), NEW_CELLS);
}

#[test]
fn do_58_veers_to_either_side() {
    let it = film("it pCltDoFunc=58 Param1=3 Vel=2", 60).only("it");
    assert_eq!(it.turns(), every(3, 3, 60));
    let turn =
        |index: usize| it.sprite(index - 1).facing.angle_to(it.sprite(index).facing).to_degrees();
    let turns = Vec::from_iter(it.turns().into_iter().map(turn));
    assert!(turns.iter().all(|turn| (5.0..22.0).contains(&turn.abs())), "{turns:?}");
    assert!(turns.iter().any(|&turn| turn < 0.0) && turns.iter().any(|&turn| turn > 0.0));
}

#[test]
fn do_59_stops_when_it_is_too_low_or_too_high() {
    let meteor = "it pCltDoFunc=9 CltParam1=30 CltSubMissile1=a";
    let high = film(&format!("{meteor} CltParam2=20; a pCltDoFunc=59 Vel=8"), 10).only("a");
    assert_eq!(
        (&high.heights()[..4], high.vel_at(1), high.vel_at(2)),
        (&[600, 580, 580, 580][..], 8, 0)
    );
    let hail = "it pCltDoFunc=10 CltParam2=99 CltSubMissile1=a";
    let low =
        film(&format!("{hail}; a pCltDoFunc=59 Vel=8 CltParam1=30 CltParam2=10"), 6).only("a");
    assert_eq!((low.heights(), low.vel_at(2), low.vel_at(3)), (vec![30, 20, 0, 0, 0, 0], 8, 0));
}

#[test]
fn do_60_turns_on_every_second_frame() {
    let it = film("it pCltDoFunc=60 Vel=8", 30).only("it");
    assert_eq!(it.turns(), every(2, 2, 30));
    assert!(it.bearing_at(12) > 150);
}

#[test]
fn do_63_turns_on_every_frame() {
    let it = film("it pCltDoFunc=63 Vel=8", 30).only("it");
    assert_eq!(it.turns(), every(1, 1, 30));
    assert!(it.bearing_at(6) > 150);
}

#[test]
fn do_65_wanders_circles_and_rises() {
    let it = film("it pCltDoFunc=65 Vel=4", 203).only("it");
    let early = Vec::from_iter(it.turns().into_iter().filter(|&index| index < 100));
    assert!(early.len() > 5 && early.iter().all(|index| index % 10 == 9));
    let outward =
        |index: usize| it.shown[index].at.xy().normalize_or(Vec2::X).dot(it.sprite(index).facing);
    assert!((100..200).all(|index| outward(index).abs() < 0.25));
    assert_eq!((&it.heights()[199..], it.vel_at(200)), (&[48, 56, 64, 72][..], 0));
}
