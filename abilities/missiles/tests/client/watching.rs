//! Presentation beside gameplay: twins, unwatched runs and saves.

use hotcast_sim::Encoding;

use crate::film::*;

/// Flames, puffs, lobs, sounds, overlays and shaking, from real missiles and phantoms.
const SPECTACLE: &str = "it pSrvDoFunc=6 SubMissile1=fire pCltDoFunc=6 CltParam1=2 CltSubMissile1=fire Vel=8 Size=3 \
    CollideType=3 ClientCol=1 pCltHitFunc=10 ProgOverlay=spark HitSound=crack TravelSound=hum_loop; \
    fire pSrvDoFunc=1 Range=20 Light=4 Flicker=3 AnimLen=9 AnimSpeed=12 LoopAnim=1 RandStart=8 pCltDoFunc=38; \
    hffragment1 Vel=8 AlwaysExplode=1 pCltHitFunc=43; hffragment3 Range=9; overlay spark";

fn spectacle() -> crate::support::Range {
    range(SPECTACLE, &format!("{AIM}{}", unit("foe", 1, [10, 0])))
}

#[test]
fn a_do_functions_twin_is_drawn_once_with_the_clients_look() {
    let mut range = spectacle().watched();
    let film = Film::of(&mut range, 60);
    assert_eq!(
        film.births("fire"),
        Vec::from_iter(range.made("fire").into_iter().map(|frame| frame as usize))
    );
    assert_eq!(film.distinct("fire", |fire| fire.light() > 0), [false, true]);
}

#[test]
fn a_hit_functions_twins_are_drawn_once() {
    let rows = "pSrvDoFunc=1 pSrvHitFunc=5 sHitPar1=16 HitSubMissile1=a cHitPar1=8 CltHitSubMissile1=a; a pSrvDoFunc=1 Vel=8";
    assert_eq!(ending(4, rows, 5).each("a", Track::bearing), [0, 90, 180, 270]);
}

#[test]
fn a_choice_of_flames_does_not_double_the_real_one() {
    let cells = "pSrvDoFunc=6 SubMissile1=f1 pCltDoFunc=6 CltSubMissile1=f1 CltSubMissile2=f2 CltSubMissile3=f3";
    let film = film(&format!("it Vel=32 {cells}; f1 pSrvDoFunc=1; f2; f3"), 30);
    assert_eq!(film.births("f*"), every(1, 1, 30));
}

#[test]
fn a_client_function_cannot_steer_or_prolong_a_real_missile() {
    let whirled = film("it pSrvDoFunc=1 pCltDoFunc=63 Vel=32 Range=11", 20).only("it");
    assert_eq!((whirled.turns(), whirled.last_cell()), (vec![], [15, 0]));
    assert_eq!(film("it pSrvDoFunc=1 pCltDoFunc=23 Range=11", 20).only("it").life(), 10);
}

#[test]
fn a_real_missile_is_still_drawn_when_its_client_function_is_done_with_it() {
    let rows = format!("it pSrvDoFunc=1 pCltDoFunc=7 Vel=8 AnimLen=40 AnimSpeed=16; {KILLER}");
    let it = film_in(&rows, &format!("{AIM}{CASTER_DIES}"), 20).only("it");
    assert_eq!(it.pictures(40), Vec::from_iter(1..=20));
}

#[test]
fn nothing_of_the_clients_runs_unwatched() {
    let rows = format!(
        "it pSrvDoFunc=1 pCltDoFunc=4 CltParam2=1 CltSubMissile1=a pCltHitFunc=61 {ENDS} OnDiedSound=sigh; a pCltDoFunc=1"
    );
    let [mut unwatched, mut watched] = [range(&rows, AIM), range(&rows, AIM).watched()];
    let frame = unwatched.run(3).frame();
    assert_eq!((unwatched.sim.tally().calls, frame.missiles, frame.sounds), (1, vec![], vec![]));
    // One of the server's Do function, which coasts, three of the client's, the Hit function, and two and one of
    // the first two puffs'.
    assert_eq!(watched.run(3).sim.tally().calls, 1 + 3 + 1 + 2 + 1);
}

#[test]
fn watching_can_begin_and_end_at_any_time_without_changing_the_hash() {
    let [mut never, mut sometimes] = [spectacle(), spectacle()];
    for is_watched in [false, true, false, true] {
        sometimes.sim.set_watched(is_watched);
        assert_eq!(sometimes.run(12).sim.digest(), never.run(12).sim.digest());
        assert_eq!(sometimes.frame().missiles.is_empty(), !is_watched);
    }
}

#[test]
fn a_row_that_never_runs_is_not_left_hanging_for_a_late_watcher() {
    let mut range = range("it Range=5", AIM);
    range.run(10);
    assert_eq!(range.watched().run(1).frame().missiles, []);
}

#[test]
fn presentation_goes_on_alike_from_a_snapshot() {
    for encoding in [Encoding::Compact, Encoding::Durable] {
        let [mut first, mut second] = [spectacle().watched(), spectacle().watched()];
        let frame = first.run(25).frame();
        assert!(frame.shake > 0.0 && frame.sounds.len() > 1 && !frame.effects.is_empty());
        second.sim.restore(&first.sim.snapshot(encoding), encoding).unwrap();
        assert_eq!(second.frame(), frame);
        let film = Film::of(&mut first, 60);
        assert!(film.count("hffragment3") > 0 && film.0 == Film::of(&mut second, 60).0);
    }
}
