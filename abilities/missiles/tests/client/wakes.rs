//! Do functions that leave things behind.

use glam::{IVec2, Vec3Swizzles};

use crate::film::*;

/// A row that lives 5 frames, and 4 more for each loop.
const LOOPER: &str = "a Range=5 SubLoop=1 SubStart=2 SubStop=6";
const THREE: &str = "CltSubMissile1=a CltSubMissile2=b CltSubMissile3=c";

#[test]
fn do_03_leaves_motionless_clouds_that_loop_by_its_calc() {
    let film = film(
        &format!("it pCltDoFunc=3 Vel=8 Range=11 CltCalc1=1+2 CltSubMissile1=a; {LOOPER} Vel=9"),
        40,
    );
    assert_eq!(film.births("a"), NEW_CELLS);
    assert_eq!(film.each("a", Track::last_cell), [[1, 0], [2, 0], [3, 0], [4, 0]]);
    assert_eq!(film.distinct("a", Track::life), [17]);
}

fn puffs(code: u32) {
    let cells = "CltParam1=4 CltParam2=20 CltParam3=3 CltSubMissile1=a";
    let film = film(&format!("it pCltDoFunc={code} {cells}; a"), 10);
    assert_eq!(film.births("a"), [[0; 20], [4; 20], [8; 20]].concat());
    assert_eq!(film.reach("a"), 3);
}

#[test]
fn do_04_puffs_a_number_at_a_rate_in_a_radius() {
    puffs(4);
}

#[test]
fn do_45_puffs_a_number_at_a_rate_in_a_radius() {
    puffs(45);
}

fn flames(code: u32) {
    let rows = format!(
        "it pCltDoFunc={code} Vel=32 CltParam1=4 {THREE}; a Light=5 CelFile=f1; b Light=5 CelFile=f2; c Light=5 CelFile=f3"
    );
    let film = film(&rows, 121);
    assert_eq!(film.births("f*"), every(1, 1, 121));
    assert!(["f1", "f2", "f3"].iter().all(|art| film.count(art) > 20));
    let unlit = film.each("f*", Track::light).into_iter().filter(|&light| light == 0).count();
    assert!((15..=45).contains(&unlit), "{unlit} of 120");
}

#[test]
fn do_06_leaves_one_of_three_flames_and_some_unlit() {
    flames(6);
    let film = film("it pCltDoFunc=6 Vel=32 CltSubMissile1=a; a Light=5", 40);
    assert_eq!(film.distinct("a", Track::light), [5]);
}

#[test]
fn do_47_leaves_flames_and_sounds_each_bounce() {
    flames(47);
    let rows = "cHitPar1=2 cHitPar3=5 CltHitSubMissile1=a; a pCltDoFunc=47 Vel=4 ProgSound=thud";
    assert_eq!(ending(53, rows, 30).heard("thud"), [8, 13]);
}

#[test]
fn do_08_crackles_once_it_shows_with_at_least_one_loop() {
    let crackle = |loops| {
        let cells = format!("Vel=8 Range=11 InitSteps=4 CltParam1={loops} CltSubMissile1=a");
        film(&format!("it pCltDoFunc=8 {cells}; {LOOPER}"), 40)
    };
    assert_eq!(crackle(0).births("a"), NEW_CELLS[1..]);
    assert_eq!([0, 3].map(|loops| crackle(loops).distinct("a", Track::life)), [[9], [17]]);
}

#[test]
fn do_16_leaves_a_trail_that_is_partly_unlit() {
    let film = film("it pCltDoFunc=16 Vel=32 CltSubMissile1=a; a Light=6", 40);
    assert_eq!(film.births("a"), every(1, 1, 40));
    assert_eq!(film.distinct("a", Track::light), [0, 6]);
}

#[test]
fn do_17_fills_the_disc_that_its_maker_gave_it() {
    let rows = "it pCltDoFunc=17 CltParam1=5 CltSubMissile1=a; a";
    let film = film_in(rows, &format!("count = 8\n{AIM}"), 40);
    assert_eq!(film.distinct("a", |track| track.born), every(3, 6, 40));
    assert_eq!(film.count("a"), 8 * 12);
    let squares = film.distinct("a", |track| (IVec2::from(track.cell()) - SPOT).length_squared());
    assert!((36..=64).contains(squares.last().unwrap()));
}

#[test]
fn do_18_streaks_along_its_own_direction_and_height() {
    let rows = format!(
        "it pCltDoFunc=18 Vel=8 Range=6 InitSteps=2 CltParam1=2 CltSubMissile1=a; {LOOPER}"
    );
    let film = film_in(&rows, "point = [0, 640]", 30);
    assert_eq!(film.births("a"), [2, 3, 4, 5]);
    assert_eq!(film.distinct("a", |a| (a.life(), a.bearing())), [(13, 90)]);
    assert_eq!(film.distinct("a", |a| a.heights()[5]), [film.only("it").heights()[0]]);
}

#[test]
fn do_19_turns_its_bolts_by_a_step_of_64ths() {
    let film = film("it pCltDoFunc=19 CltParam1=2 CltParam2=24 CltSubMissile1=a; a Vel=8", 9);
    let bolts = film.each("a", |a| (a.born, a.bearing()));
    assert_eq!(bolts, [(0, 0), (2, 135), (4, 270), (6, 45), (8, 180)]);
}

fn wanders(code: u32) {
    let film = film(&format!("it pCltDoFunc={code} Vel=32 CltParam1=5 CltSubMissile1=a; a"), 60);
    let turns = film.only("it").turns();
    assert!(turns.len() > 8 && turns.iter().all(|turn| turn % 5 == 0), "{turns:?}");
    assert_eq!(film.births("a"), every(1, 1, 60));
}

#[test]
fn do_22_wanders_and_leaves_a_trail() {
    wanders(22);
}

#[test]
fn do_27_wanders_and_leaves_a_trail() {
    wanders(27);
}

#[test]
fn do_25_sheds_mist_that_drifts_every_way() {
    let cells = "CltParam1=10 CltParam2=3 CltParam3=2 CltSubMissile1=a";
    let film = film(&format!("it pCltDoFunc=25 {cells}; a Vel=3"), 100);
    assert_eq!((film.births("a"), film.reach("a")), (every(2, 0, 100), 3));
    assert_eq!(film.distinct("a", |a| a.bearing() / 90), [0, 1, 2, 3]);
}

#[test]
fn do_30_drops_a_row_at_a_rate_after_a_delay() {
    let cells = "CltParam1=9 CltParam2=3 CltParam3=2 CltSubMissile1=a";
    let film = film(&format!("it pCltDoFunc=30 {cells}; a"), 70);
    assert_eq!((film.births("a"), film.reach("a")), (every(3, 9, 70), 2));
}

#[test]
fn do_44_leaves_a_trail_where_its_owner_walks() {
    let rest = format!("point = [0, 0]\n{CASTER_WALKS}");
    let film = film_in("it pCltDoFunc=44 CltSubMissile1=a; a", &rest, 20);
    assert_eq!(film.each("a", Track::cell)[..4], [[0, 1], [0, 2], [0, 3], [0, 4]]);
}

#[test]
fn do_46_sends_looping_pairs_to_its_sides() {
    let film = film(
        &format!("it pCltDoFunc=46 Vel=8 Range=5 CltParam1=2 CltSubMissile1=a; {LOOPER} Vel=4"),
        30,
    );
    assert_eq!(film.each("a", |a| (a.born, a.bearing())), [(2, 90), (2, 270), (4, 90), (4, 270)]);
    assert_eq!(film.distinct("a", Track::life), [13]);
}

#[test]
fn do_49_drops_vines_that_face_its_way() {
    let film =
        film_in("it pCltDoFunc=49 Vel=8 CltParam1=4 CltSubMissile1=a; a", "point = [-640, 0]", 10);
    assert_eq!(film.each("a", |a| (a.born, a.bearing())), [(0, 180), (4, 180), (8, 180)]);
}

#[test]
fn do_51_scatters_one_row_and_then_sounds_with_another() {
    let cells = "CltParam1=3 CltParam2=7 CltParam3=30 CltParam4=2 ProgSound=gulp";
    let film = film(&format!("it pCltDoFunc=51 {cells} {THREE}; a; b; c"), 12);
    assert_eq!((film.births("a"), film.reach("a")), (vec![3; 30], 2));
    assert_eq!((film.births("b"), film.heard("gulp")), (vec![7], vec![7]));
}

#[test]
fn do_52_sends_pairs_to_its_sides() {
    let film = film_in("it pCltDoFunc=52 Vel=8 CltSubMissile1=a; a Vel=4", "point = [0, 640]", 5);
    assert_eq!(film.each("a", |a| (a.born, a.bearing())), [(2, 180), (2, 0), (4, 180), (4, 0)]);
}

#[test]
fn do_56_picks_among_three_rows_each_at_its_own_rate() {
    let film = film(
        &format!("it pCltDoFunc=56 CltParam1=2 CltParam2=3 CltParam3=5 {THREE}; a; b; c"),
        300,
    );
    for (art, period) in [("a", 2), ("b", 3), ("c", 5)] {
        let births = film.births(art);
        assert!(births.iter().all(|born| born % period == 0), "{art}");
        assert!((50 / period..200 / period).contains(&births.len()), "{art}");
    }
}

#[test]
fn do_57_sends_spirals_from_its_owner() {
    for server in [0, 1] {
        let rows = format!("it pCltDoFunc=57 pSrvDoFunc={server} CltSubMissile1=a; a Vel=16");
        let film = film_in(&rows, &format!("{AIM}{CASTER_WALKS}"), 40);
        assert_eq!(film.births("a"), every(1, 5, 40));
        assert!(film.all("a").iter().all(|a| a.cell() == cell(film.0[a.born].units[0].at.xy())));
        assert!(film.all("a")[0].turns().len() > 10);
    }
}

#[test]
fn do_67_makes_three_rows_on_its_owner_at_three_ages() {
    let film =
        film(&format!("it pCltDoFunc=67 CltParam1=6 CltParam2=2 CltParam3=4 {THREE}; a; b; c"), 20);
    assert_eq!(["a", "b", "c"].map(|art| film.only(art).born), [6, 2, 4]);
    assert_eq!(film.only("b").cell(), [0, 0]);
}

#[test]
fn do_68_leaves_a_looping_trail() {
    let film = film(
        &format!("it pCltDoFunc=68 Vel=8 Range=11 CltParam1=2 CltSubMissile1=a; {LOOPER}"),
        30,
    );
    assert_eq!((film.births("a"), film.distinct("a", Track::life)), (NEW_CELLS.into(), vec![13]));
}
