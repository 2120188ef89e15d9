//! The columns that say how a row is heard.

use crate::film::*;

#[test]
fn a_looped_travel_sound_follows_the_missile_while_it_lives() {
    let film = film("it pSrvDoFunc=1 Vel=8 Range=60 TravelSound=hum_loop", 62);
    let (frame, sound) = (&film.0[50], &film.0[50].sounds[0]);
    assert_eq!((sound.looped, sound.at.x), (true, frame.missiles[0].at.x));
    assert_eq!((film.heard("hum_loop"), film.0[60].sounds.len()), (vec![0], 0));
}

#[test]
fn any_other_travel_sound_plays_once() {
    let film = film("it pSrvDoFunc=1 Vel=8 TravelSound=whoosh", 40);
    assert_eq!((film.heard("whoosh"), film.0[0].sounds[0].looped), (vec![0], false));
    assert_eq!(film.0[39].sounds, []);
}

#[test]
fn hit_sound_plays_where_a_hit_is_seen() {
    let film = hitting(0, "pSrvDoFunc=1 HitSound=crack", "");
    assert_eq!((film.heard("crack"), film.0[22].sounds[0].at.x), (vec![22], 23.0 * 12.0));
    assert_eq!(ending(0, "pSrvDoFunc=1 HitSound=crack", 2).heard("crack"), [2]);
    assert_eq!(ending(0, "pSrvDoFunc=1 HitSound=crack AlwaysExplode=0", 2).heard("crack"), [0; 0]);
}

#[test]
fn an_ignored_hit_is_silent() {
    let film = hitting(0, "pSrvDoFunc=1 pSrvHitFunc=7 sHitPar2=1 HitSound=crack", "");
    assert_eq!((film.only("it").life(), film.heard("crack")), (60, vec![]));
}

#[test]
fn on_died_sound_plays_however_it_ends() {
    assert_eq!(film("it pSrvDoFunc=1 Range=5 OnDiedSound=sigh", 10).heard("sigh"), [4]);
    assert_eq!(hitting(0, "pSrvDoFunc=1 OnDiedSound=sigh", "").heard("sigh"), [22]);
}

#[test]
fn prog_sound_is_only_for_functions_that_ask() {
    let heard = |code| {
        film(&format!("it pSrvDoFunc=1 pCltDoFunc={code} CltParam1=6 ProgSound=ping"), 10)
            .heard("ping")
    };
    assert_eq!([heard(1), heard(9)], [vec![], vec![4]]);
}
