//! Do functions for the set pieces of quests.

use glam::IVec2;

use crate::film::*;

#[test]
fn do_24_scatters_bolts_and_then_lights_five_stones() {
    let cells = "Range=60 CltParam1=20 CltParam2=5 CltParam3=3 CltSubMissile1=a CltSubMissile2=b";
    let film = film(&format!("it pCltDoFunc=24 {cells}; a; b"), 60);
    assert_eq!(film.births("b"), [24, 32, 40, 48, 56].map(|born| [born; 5]).concat());
    let stones = film.distinct("b", Track::cell);
    let (on, off): (Vec<_>, Vec<_>) =
        film.all("a").into_iter().partition(|a| stones.contains(&a.cell()));
    assert_eq!((stones.len(), on.len()), (5, 25));
    assert_eq!(Vec::from_iter(off.iter().map(|a| a.born)), [25, 30, 35]);
    assert!(off.iter().all(|a| (IVec2::from(a.cell()) - SPOT).abs().max_element() < 3));
}

#[test]
fn do_31_lights_shakes_raises_dust_and_strikes() {
    let film = film("it pCltDoFunc=31 Range=180; horadriclight; horadriclightning; dust", 190);
    assert_eq!(film.distinct("horadriclight", Track::cell).len(), 7);
    assert_eq!((film.shaken(), film.births("dust")), (every(1, 150, 180), every(2, 150, 180)));
    let bolt = film.only("horadriclightning");
    assert!(bolt.born == 165 && bolt.vel() > 0);
}

#[test]
fn do_33_lights_the_altar_and_flashes_ever_faster() {
    let film =
        film("it pCltDoFunc=33 Range=300; taintedsunflash Range=1; overlay horadric_light", 300);
    assert!(film.quickens("taintedsunflash") && film.reach("taintedsunflash") > 5);
    assert_eq!(film.overlays("horadric_light"), [(0, [0, 0])]);
}

#[test]
fn do_38_shakes_and_lobs_ever_more_fragments() {
    let film = film("it pCltDoFunc=38 Range=200; hffragment1 Vel=8", 200);
    assert!(
        film.quickens("hffragment1") && film.distinct("hffragment1", Track::bearing).len() > 10
    );
    assert_eq!(
        (film.distinct("hffragment1", Track::is_lobbed), film.shaken().len()),
        (vec![true], 200)
    );
}

#[test]
fn do_40_frees_spirits_at_random_intervals() {
    let births = film("it pCltDoFunc=40; hfspirit1 Range=1", 900).births("hfspirit1");
    let waits =
        std::collections::BTreeSet::from_iter(births.windows(2).map(|pair| pair[1] - pair[0]));
    assert_eq!(Vec::from_iter(waits), every(1, 3, 13));
}

#[test]
fn do_54_steams_less_and_less_and_vents_until_200() {
    let rows =
        "anya~icemagic Range=1; anyasteam1 Range=1; anyasteamvent Range=1; anyasteam Range=1";
    let film = film(&format!("it pCltDoFunc=54; {rows}"), 230);
    assert_eq!(film.births("anya icemagic"), every(1, 0, 110));
    let steam = film.births("anyasteam1");
    assert_eq!(
        [0, 50, 109, 110].map(|frame| steam.iter().filter(|&&born| born == frame).count()),
        [3, 2, 1, 0]
    );
    assert!(film.distinct("anyasteam1", Track::vel).len() > 2);
    assert_eq!(
        [film.births("anyasteamvent"), film.births("anyasteam")],
        [every(7, 0, 200), every(7, 0, 200)]
    );
    assert!(film.0[100].shake > 0.0 && film.0[120].shake == 0.0);
}

#[test]
fn do_66_shakes_in_fits_and_drops_debris_round_its_owner() {
    let debris = [1, 2, 3].map(|number| format!("; baalfx~tyreal~debris~{number}")).concat();
    for (server, place) in [(0, [0, 0]), (1, [20, 0])] {
        let film = film(&format!("it pCltDoFunc=66 pSrvDoFunc={server}{debris}"), 600);
        assert_eq!(film.only("it").cell(), place);
        assert!((100..=360).contains(&film.shaken().len()));
        let pieces = film.all("baalfx*");
        assert!((10..=45).contains(&pieces.len()));
        assert!(pieces.iter().all(|piece| IVec2::from(piece.cell()).abs().max_element() <= 15));
        assert_eq!(pieces[0].heights(), Vec::from_iter((1..=20).rev().map(|left| 20 * left)));
    }
}
