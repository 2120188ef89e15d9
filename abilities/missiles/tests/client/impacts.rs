//! Hit functions of spells.

use glam::IVec2;

use crate::film::*;

const ONE: &str = "CltHitSubMissile1=a";
const TWO: &str = "CltHitSubMissile1=a CltHitSubMissile2=b";
const THREE: &str = "CltHitSubMissile1=a CltHitSubMissile2=b CltHitSubMissile3=c";
const SPARK: &str = "ProgOverlay=spark; overlay spark";
/// A cloud whose rings have a `Vel` of 4 and of 10, and which lives 5 frames and 4 more for each loop.
const CLOUD: &str = "a Param1=8 Param2=20 Range=5 SubLoop=1 SubStart=2 SubStop=6";
const EIGHT_WAYS: [i32; 8] = [0, 45, 90, 135, 180, 225, 270, 315];

/// The square of how far it starts from [`SPOT`].
fn square(track: &Track) -> i32 {
    (IVec2::from(track.cell()) - SPOT).length_squared()
}

fn ending_among(code: u32, rows: &str, rest: &str) -> Film {
    film_in(&format!("it pCltHitFunc={code} {ENDS} {rows}"), rest, 40)
}

#[test]
fn hit_01_spreads_a_count_over_a_disc() {
    let disc = |count| ending(1, &format!("cHitPar1=3 cHitPar2={count} {ONE}; a"), 0);
    // 29 cells are within 3 of a cell.
    assert_eq!([7, 0, 99].map(|count| disc(count).distinct("a", Track::cell).len()), [7, 29, 29]);
    assert_eq!(disc(0).distinct("a", square).last(), Some(&9));
    let rows = disc(7).distinct("a", |a| a.cell()[1]);
    assert!(rows[0] <= -2 && rows[rows.len() - 1] >= 2);
}

#[test]
fn hit_02_throws_two_rings_at_the_clouds_own_speeds() {
    let film = ending(2, &format!("cHitPar1=1 cHitPar2=2 cHitPar3=3 {ONE}; {CLOUD}"), 30);
    assert_eq!(film.each("a", Track::vel), [[4; 8].as_slice(), &[10; 15]].concat());
    assert_eq!(film.distinct("a", Track::life), [17]);
}

#[test]
fn hit_03_makes_one_row_and_either_of_two_more() {
    let film = endings(3, &format!("{THREE}; a; b; c"), 0);
    assert_eq!((film.count("a"), film.count("b") + film.count("c")), (64, 64));
    assert!((16..=48).contains(&film.count("b")));
}

#[test]
fn hit_04_throws_a_nova() {
    assert_eq!(
        ending(4, &format!("cHitPar1=8 {ONE}; a Vel=8"), 0).each("a", Track::bearing),
        EIGHT_WAYS
    );
}

#[test]
fn hit_09_passes_the_living_strikes_the_undead_and_blesses_friends() {
    let rows = format!("cHitPar1=1 cHitPar2=1 {ONE} {SPARK}; a");
    let film = hitting(9, &rows, &format!("{}traits = ['undead']", unit("ghoul", 1, [16, 0])));
    assert_eq!((film.only("a").cell(), film.overlays("spark")), ([15, 0], vec![]));
    let rest = format!("from = [96, 0]\n{AIM}{}", unit("friend", 0, [13, 0]));
    let film = film_in(&format!("it pCltHitFunc=9 {FLIES} CollideFriend=1 {rows}"), &rest, 40);
    assert_eq!((film.only("a").cell(), film.overlays("spark")), ([12, 0], vec![(22, [13, 0])]));
}

#[test]
fn hit_09_flies_on_through_foes_if_only_healing_ends_it() {
    let last_cell =
        |ends| hitting(9, &format!("LastCollide=1 cHitPar3={ends}"), "").only("it").last_cell()[0];
    assert!(last_cell(1) > 20 && last_cell(2) < 10);
}

#[test]
fn hit_10_puts_an_overlay_on_the_unit() {
    assert_eq!(hitting(10, SPARK, "").overlays("spark"), [(22, [10, 0])]);
}

#[test]
fn hit_12_covers_a_disc_with_flames_that_live_by_the_servers_calc() {
    let rows = "a CelFile=f1; b CelFile=f2; c CelFile=f3";
    let disc = |density| {
        ending(12, &format!("cHitPar1=4 cHitPar2={density} SHitCalc1=3+4 {THREE}; {rows}"), 12)
    };
    let film = disc(100);
    assert_eq!(
        (film.distinct("f*", Track::cell).len(), film.distinct("f*", Track::life)),
        (49, vec![7])
    );
    assert!(["f1", "f2", "f3"].iter().all(|art| film.count(art) > 5));
    assert!((12..=37).contains(&disc(50).count("f*")));
}

#[test]
fn hit_13_passes_all_but_its_target_and_seeks_one_at_its_end() {
    let rest = format!("target = 'far'\n{}{}", unit("near", 1, [10, 0]), unit("far", 1, [16, 0]));
    let it = film_in(&format!("it pCltHitFunc=13 {FLIES}"), &rest, 60).only("it");
    assert_eq!(it.last_cell(), [14, 0]);
    let rest = format!("{AIM}{}", unit("foe", 1, [3, 9]));
    let it =
        film_in("it pCltHitFunc=13 Vel=8 Range=8 AlwaysExplode=1 Param2=10", &rest, 30).only("it");
    assert_eq!((it.life(), it.bearing_at(10)), (15, 90));
}

#[test]
fn hit_14_makes_one_row_and_another_in_a_random_rotation() {
    let film = endings(14, &format!("{TWO}; a; b"), 0);
    assert_eq!((film.each("a", Track::bearing), film.count("b")), (vec![0; 64], 64));
    assert!(film.distinct("b", Track::bearing).len() > 20);
}

#[test]
fn hit_16_hops_on_while_it_has_hops_and_marks_each_unit() {
    let foes =
        [("one", [10, 0]), ("two", [9, 6]), ("three", [2, 6])].map(|(name, at)| unit(name, 1, at));
    let rows = format!("it pCltHitFunc=16 {FLIES} Size=1 cHitPar1=8 {SPARK}");
    let film = film_in(&rows, &format!("count = 2\n{AIM}{}", foes.concat()), 90);
    assert_eq!(film.count("it"), 2);
    assert_eq!(
        Vec::from_iter(film.overlays("spark").into_iter().map(|(_, on)| on)),
        [[10, 0], [9, 6]]
    );
}

#[test]
fn hit_18_fills_a_crater_by_three_counts_and_a_light_that_lasts_by_its_skill() {
    let cells = format!("cHitPar1=5 cHitPar2=3 cHitPar3=15 Skill=fall {THREE} CltHitSubMissile4=d");
    let rows = format!("{cells}; a; b Light=2; c; d; skill fall Param3=10 Param4=4");
    let film = ending_among(18, &rows, &format!("level = 3\n{AIM}"));
    assert_eq!(["a", "c", "d"].map(|art| film.distinct(art, Track::cell).len()), [5, 3, 15]);
    assert!(film.each("c", Track::cell).iter().all(|at| !film.each("d", Track::cell).contains(at)));
    assert_eq!((film.only("b").light(), film.only("b").life()), (12, 18));
}

#[test]
fn hit_19_makes_either_of_two_rows() {
    let film = endings(19, &format!("{TWO}; a; b"), 0);
    assert_eq!(film.count("a") + film.count("b"), 64);
    assert!((16..=48).contains(&film.count("a")));
}

#[test]
fn hit_24_makes_a_row_on_the_unit() {
    assert_eq!(hitting(24, &format!("{ONE}; a"), "").only("a").cell(), [10, 0]);
}

/// East, north and west of [`SPOT`] within 6, and further off to the south.
fn foes_round() -> String {
    let foes = [("south", [20, -7]), ("east", [26, 0]), ("north", [20, 4]), ("west", [15, 0])];
    AIM.to_owned() + &foes.map(|(name, at)| unit(name, 1, at)).concat()
}

#[test]
fn hit_25_sends_one_at_each_foe_in_range_up_to_a_limit() {
    let fury = |most| {
        ending_among(25, &format!("cHitPar1=6 cHitPar2={most} {ONE}; a Vel=4"), &foes_round())
    };
    assert_eq!(fury(9).distinct("a", Track::bearing), [0, 90, 180]);
    assert_eq!(fury(2).count("a"), 2);
}

#[test]
fn hit_26_does_the_same_only_if_the_server_has_a_sub_missile() {
    let fist = |cell| {
        ending_among(26, &format!("cHitPar1=6 cHitPar2=9 {cell} {ONE}; a Vel=4; b"), &foes_round())
    };
    assert_eq!(fist("HitSubMissile1=b").distinct("a", Track::bearing), [0, 90, 180]);
    assert_eq!(fist("").count("a"), 0);
}

#[test]
fn hit_28_throws_one_ring_at_the_clouds_own_speed() {
    let film = ending(28, &format!("cHitPar1=2 {ONE}; {CLOUD}"), 0);
    assert_eq!(
        film.distinct("a", |a| (a.bearing(), a.vel())),
        [(0, 4), (90, 4), (180, 4), (270, 4)]
    );
}

#[test]
fn hit_29_leaves_a_row_that_faces_its_way_for_a_given_time() {
    let ward = |frames| {
        let rows = format!("Vel=4 cHitPar1={frames} {ONE}; a Range=20");
        ending_among(29, &rows, "point = [0, 640]").each("a", |a| (a.bearing(), a.life()))
    };
    assert_eq!([ward(12), ward(0)], [[(90, 12)], [(90, 20)]]);
    let rows = format!("Skill=totem {ONE}; a Range=20; skill totem calc1=9");
    assert_eq!(ending_among(29, &rows, AIM).only("a").life(), 9);
}

#[test]
fn hit_30_passes_units_and_bursts_at_its_end() {
    let film = hitting(30, &format!("Range=40 AlwaysExplode=1 cHitPar1=4 {ONE}; a Vel=8"), "");
    assert_eq!((film.births("a"), film.distinct("a", Track::bearing).len()), (vec![39; 16], 16));
}

#[test]
fn hit_32_bursts_on_the_unit_in_a_ring_and_marks_its_owner() {
    let film = hitting(32, &format!("cHitPar1=3 cHitPar2=2 {TWO} {SPARK}; a; b"), "");
    assert_eq!((film.only("a").cell(), film.overlays("spark")), ([10, 0], vec![(22, [0, 0])]));
    assert_eq!(film.distinct("b", Track::cell), [[6, 0], [9, -3], [9, 3], [12, 0]]);
}

#[test]
fn hit_40_stops_only_at_a_friend() {
    let rest =
        format!("from = [96, 0]\n{AIM}{}{}", unit("foe", 1, [10, 0]), unit("friend", 0, [16, 0]));
    let it = film_in(&format!("it pCltHitFunc=40 {FLIES} CollideFriend=1"), &rest, 60).only("it");
    assert_eq!(it.last_cell(), [14, 0]);
}

#[test]
fn hit_46_throws_more_zigzags_with_its_level() {
    let rows = format!("cHitPar1=4 cHitPar2=3 {ONE}; a Vel=16");
    let film = ending_among(46, &rows, &format!("level = 3\n{AIM}"));
    assert_eq!(film.each("a", |a| a.turns().len() > 2), [true; 10]);
}

#[test]
fn hit_50_sprays_rocks_if_asked_and_leaves_a_crater() {
    let rows = "cHitPar1=5 cHitPar2=12 CltHitSubMissile2=b; a; b; moltenboulder-flyingrocks";
    let film = ending(50, &format!("{ONE} {rows}"), 40);
    assert_eq!(film.each("molten*", |rock| (rock.vel(), rock.is_lobbed())), [(12, true); 5]);
    assert!((4..=11).contains(&film.throw("molten*")));
    assert_eq!((film.count("a"), film.distinct("b", Track::cell).len()), (0, 18));
    let film = ending(50, rows, 0);
    assert_eq!((film.count("molten*"), film.count("b")), (0, 18));
}

#[test]
fn hit_51_throws_a_fan_that_may_zigzag() {
    for zigzags in [false, true] {
        let film =
            ending(51, &format!("cHitPar1=10 cHitPar2={} {ONE}; a Vel=16", u8::from(zigzags)), 40);
        assert_eq!(film.each("a", |a| !a.turns().is_empty()), [zigzags; 10]);
    }
}

#[test]
fn hit_52_rolls_over_the_small_and_bursts_on_the_large() {
    let ogre = unit("ogre", 1, [18, 0]).replace("size = 1", "size = 3");
    let film = hitting(
        52,
        &format!("cHitPar1=4 cHitPar2=9 {THREE}; a; b; c; moltenboulder-flyingrocks"),
        &ogre,
    );
    assert_eq!(film.only("a").cell(), [16, 0]);
    assert_eq!(["b", "molten*", "c"].map(|art| film.count(art)), [0, 4, 18]);
}

#[test]
fn hit_53_rolls_on_in_ever_lower_bounces() {
    let rows = format!("Vel=4 cHitPar1=2 cHitPar2=50 cHitPar3=4 {ONE}; a Vel=4");
    let boulder = ending_among(53, &rows, "point = [0, 640]").only("a");
    let heights = boulder.heights();
    assert_eq!((boulder.bearing(), heights[2]), (90, 2 * heights[6]));
    assert_eq!(Vec::from_iter((0..20).filter(|&index| heights[index] > 0)), [1, 2, 3, 5, 6, 7]);
}

#[test]
fn hit_56_leaves_a_row_on_its_owner_that_faces_its_way() {
    let vine = ending_among(56, &format!("Vel=32 {ONE}; a"), "point = [0, 640]").only("a");
    assert_eq!((vine.cell(), vine.bearing()), ([0, 0], 90));
}

#[test]
fn hit_57_leaves_a_ring_of_a_radius_and_a_count() {
    let film = ending(57, &format!("cHitPar1=10 cHitPar2=12 {ONE}; a"), 0);
    assert_eq!(film.distinct("a", Track::cell).len(), 12);
    assert!(film.each("a", square).iter().all(|square| (72..=100).contains(square)));
}

#[test]
fn hit_63_throws_a_slow_ring_and_a_fast_one() {
    let film = ending(63, &format!("cHitPar1=4 {ONE}; {CLOUD}"), 0);
    assert_eq!(film.each("a", Track::vel), [[4; 8].as_slice(), &[10; 4]].concat());
}

#[test]
fn hit_64_throws_shards_in_eight_directions_or_fewer() {
    let shards = |stride| {
        ending(64, &format!("cHitPar1={stride} {ONE}; a Vel=8"), 0).each("a", Track::bearing)
    };
    assert_eq!((shards(0), shards(2)), (EIGHT_WAYS.into(), vec![0, 90, 180, 270]));
}
