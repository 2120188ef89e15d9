//! Do functions that bring things down from the sky, or up from the ground.

use crate::film::*;

const TWO: &str = "CltSubMissile1=s1 CltSubMissile2=s2";
/// A radius of 4, which a scatter keeps inside of, and a period of 3.
const STORM: &str = "skill storm calc1=4 calc2=3";

#[test]
fn do_09_brings_two_rows_down_at_a_slant() {
    let cells = "CltParam1=5 CltParam2=20 CltParam3=10 ProgSound=whistle";
    let film = film(&format!("it pCltDoFunc=9 {cells} {TWO}; s1; s2"), 10);
    for rock in ["s1", "s2"].map(|art| film.only(art)) {
        assert_eq!(rock.heights(), [100, 80, 60, 40, 20]);
        assert_eq!([rock.shown[0].at.x, rock.shown[4].at.x], [590.0, 630.0]);
        assert!(rock.shown[0].velocity.abs_diff_eq(glam::vec3(250.0, 0.0, -500.0), 0.01));
    }
    assert_eq!(film.heard("whistle"), [3]);
}

#[test]
fn do_10_hails_more_widely_and_more_often_with_its_level() {
    let stone = "CltParam1=60 CltParam2=10";
    let rows = format!(
        "it pCltDoFunc=10 CltParam1=2 CltParam2=8 CltParam3=2 {TWO}; s1 {stone}; s2 {stone}"
    );
    let [low, high] = [1, 8].map(|level| film_in(&rows, &format!("level = {level}\n{AIM}"), 300));
    assert_eq!((low.births("s*"), low.reach("s*")), (every(8, 0, 300), 3));
    assert_eq!((high.births("s*"), high.reach("s*")), (every(4, 0, 300), 5));
    assert!(high.count("s1") > 10 && high.count("s2") > 10);
    assert_eq!(low.all("s*")[0].heights()[..5], [60, 50, 30, 0, 0]);
}

#[test]
fn do_13_hails_as_its_skill_says() {
    let film = film(
        &format!("it pCltDoFunc=13 Skill=storm CltParam1=90 CltParam2=15 {TWO}; s1; s2; {STORM}"),
        150,
    );
    assert_eq!((film.births("s*"), film.reach("s*")), (every(3, 0, 150), 3));
    assert!(film.count("s1") > 5 && film.count("s2") > 5);
    assert_eq!(film.all("s*")[0].heights()[..4], [90, 75, 45, 0]);
}

#[test]
fn do_13_drops_the_real_stones_and_no_others() {
    let cells = "pSrvDoFunc=10 SubMissile1=s1 pCltDoFunc=13 Skill=storm CltParam1=90 CltParam2=15";
    let film = film(&format!("it {cells} {TWO}; s1 pSrvDoFunc=1; s2; {STORM}"), 60);
    assert_eq!(film.each("s*", |stone| stone.heights()[0]), [90; 20]);
}

#[test]
fn do_48_erupts_a_dead_row_and_a_live_one_together() {
    let art = "AnimLen=8 AnimSpeed=16 Light=4";
    for server in ["", "pSrvDoFunc=25 SubMissile1=s1"] {
        let rows = format!(
            "it pCltDoFunc=48 {server} Skill=storm {TWO}; s1 pSrvDoFunc=1 {art}; s2 {art}; {STORM}"
        );
        let film = film(&rows, 12);
        assert_eq!(film.births("s1"), [0, 3, 6, 9]);
        assert_eq!(film.each("s1", Track::cell), film.each("s2", Track::cell));
        let [dead, live] = ["s1", "s2"].map(|art| film.all(art).remove(0));
        assert_eq!((dead.pictures(8), dead.light()), (vec![7; 12], 0));
        assert_eq!((&live.pictures(8)[..3], live.light()), (&[0, 1, 2][..], 4));
    }
}

#[test]
fn do_50_lobs_from_a_height_between_two_ages() {
    let cells = "CltParam1=2 CltParam2=6 CltParam3=4 CltParam4=60 CltParam5=30 CltSubMissile1=a";
    let film = film(&format!("it pCltDoFunc=50 {cells}; a Vel=8"), 100);
    assert_eq!(film.births("a"), every(2, 6, 60));
    assert_eq!(film.distinct("a", |a| a.heights()[0]), [30]);
    assert!((5..=7).contains(&film.throw("a")));
}
