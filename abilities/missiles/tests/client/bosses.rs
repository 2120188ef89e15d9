//! Do functions for the deaths and entrances of great monsters.

use crate::film::*;

#[test]
fn do_21_flings_at_four_rates_in_turn() {
    let film = film("it pCltDoFunc=21 CltParam1=4 CltSubMissile1=a; a Range=1", 400);
    let births = [every(25, 0, 100), every(10, 100, 200), every(3, 201, 300), every(15, 300, 400)];
    assert_eq!((film.births("a"), film.reach("a")), (births.concat(), 4));
}

#[test]
fn do_26_drops_one_row_and_lobs_another_of_a_random_level() {
    let cells = "CltParam1=5 CltParam2=2 CltParam3=3 CltSubMissile1=a CltSubMissile2=b";
    let film = film(&format!("it pCltDoFunc=26 {cells}; a; b Vel=4 VelLev=8"), 150);
    assert_eq!((film.births("a"), film.reach("a")), (every(5, 0, 150), 3));
    assert_eq!(film.births("b"), every(2, 0, 150));
    assert_eq!(film.distinct("b", Track::vel), [5, 6, 7, 8, 9]);
    assert_eq!(film.distinct("b", Track::is_lobbed), [true]);
}

#[test]
fn do_28_bursts_four_ways_after_a_delay() {
    let film = film("it pCltDoFunc=28 CltParam1=6 CltSubMissile1=a; a Vel=8", 20);
    assert_eq!(film.each("a", |a| (a.born, a.bearing())), [(6, 0), (6, 90), (6, 180), (6, 270)]);
}

#[test]
fn do_29_raises_a_column_shakes_and_brings_the_roof_down() {
    let rows = "it pCltDoFunc=29 CltParam1=7 CltParam2=2 ProgSound=rumble CltSubMissile1=a CltSubMissile2=b \
                CltSubMissile3=c; a CltSubMissile1=flame; flame Range=5 CltParam1=10 CltParam2=5 CltParam3=2; \
                b Range=1; c Range=3 CltParam1=90 CltParam2=20";
    let film = film(rows, 330);
    assert_eq!((film.only("a").born, film.births("flame")[0]), (10, 10));
    assert_eq!(film.all("flame")[0].heights(), [10, 12, 16, 21, 26]);
    assert_eq!(film.births("b"), every(7, 0, 330));
    assert!((17..=20).contains(&film.reach("b")));
    assert_eq!((film.shaken(), film.heard("rumble")), (every(1, 90, 140), vec![90]));
    assert_eq!((film.births("c"), film.reach("c")), (every(1, 115, 316), 6));
    assert_eq!(film.distinct("c", Track::heights), [[90, 70, 50]]);
}

#[test]
fn do_32_sends_ever_more_hands_of_god() {
    assert!(
        film("it pCltDoFunc=32 Range=400; radamenthandofgod Range=1", 400)
            .quickens("radamenthandofgod")
    );
}

#[test]
fn do_35_lobs_a_glob_every_fourth_frame() {
    let film = film("it pCltDoFunc=35 Range=200; queendeathglob Vel=8", 260);
    assert_eq!(film.births("queendeathglob"), every(4, 0, 200));
    assert_eq!(film.distinct("queendeathglob", Track::is_lobbed), [true]);
    assert!((10..=13).contains(&film.throw("queendeathglob")));
}

#[test]
fn do_36_shakes_and_brings_ever_more_blasts_and_rocks() {
    let film =
        film("it pCltDoFunc=36 Range=400; explodingarrowexp Range=1; durieldeathrock Range=2", 400);
    assert!(film.quickens("explodingarrowexp") && film.quickens("durieldeathrock"));
    assert!(film.all("durieldeathrock")[0].shown[0].velocity.z < 0.0);
    assert_eq!(film.shaken(), every(1, 0, 400));
}

#[test]
fn do_37_shakes_and_taunts() {
    let film = film("it pCltDoFunc=37 Range=8", 12);
    assert_eq!((film.shaken(), film.heard("monster_diablo_taunt_1")), (every(1, 0, 8), vec![0]));
}

#[test]
fn do_42_mists_always_and_flashes_between_two_ages() {
    let film = film("it pCltDoFunc=42 Param1=5 Param2=9; izual~mist~loop; izual~lightning", 80);
    assert_eq!(
        (film.births("izual mist loop"), film.reach("izual mist loop")),
        (every(1, 0, 80), 10)
    );
    assert_eq!(film.births("izual lightning"), [5, 6, 7, 8]);
}

#[test]
fn do_55_flings_a_cloud_every_third_frame() {
    let film = film("it pCltDoFunc=55; ancient~death~cloud Vel=2", 60);
    assert_eq!(film.births("ancient*"), every(3, 0, 60));
    assert!(film.reach("ancient*") > 0 && film.distinct("ancient*", Track::bearing).len() > 10);
}

#[test]
fn do_61_drops_ever_more_catapult_balls_of_both_kinds() {
    let film = film(
        "it pCltDoFunc=61 Range=500; catapult~cold~ball Range=1; catapult~meteor~ball Range=1",
        500,
    );
    assert!(film.quickens("catapult*") && film.reach("catapult*") > 5);
    assert!(film.count("catapult cold ball") > 5 && film.count("catapult meteor ball") > 5);
}

#[test]
fn do_62_whirls_debris_opens_a_hole_and_throws_bolts() {
    let pieces = ["swoosh", "debris1", "debris2", "debris3", "debris4"];
    let rows =
        pieces.map(|piece| format!("; nehlithak{piece} CelFile=bit_{piece} Range=1")).concat();
    let film = film(
        &format!("it pCltDoFunc=62; nehlithakhole; nehlithakholelight; brdeathlightningbolt{rows}"),
        130,
    );
    assert_eq!(film.each("nehlithakhole*", |hole| (hole.born, hole.cell())), [(25, [20, 0]); 2]);
    assert_eq!(film.births("brdeathlightningbolt"), [80, 100, 120]);
    assert!(pieces.iter().all(|piece| film.count(&format!("bit_{piece}")) > 0));
    let frames = film.distinct("bit*", |bit| bit.born).len();
    assert!(frames < 100 && film.count("bit*") == 2 * frames);
}

#[test]
fn do_64_counts_down_to_heads_and_debris_among_ever_more_spirits() {
    let names =
        ["spirit~1", "spirit~2", "baal~head~appear", "baal~head~1", "baal~head~2", "baal~head~3"];
    let debris = ["tyreal~debris~1", "tyreal~debris~2", "tyreal~debris~3"];
    let rows = String::from_iter(
        names.iter().chain(&debris).map(|name| format!("; baalfx~{name} Range=1")),
    );
    let film = film(&format!("it pCltDoFunc=64 Range=500{rows}"), 500);
    assert!(film.quickens("baalfx spirit*") && film.count("baalfx spirit 2") > 0);
    let heads =
        ["appear", "1", "2", "3"].map(|head| film.only(&format!("baalfx baal head {head}")).born);
    assert_eq!(heads, [450, 425, 375, 325].map(|left| 500 - left));
    assert_eq!(film.births("baalfx tyreal*"), every(1, 400, 451));
}
