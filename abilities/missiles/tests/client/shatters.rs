//! Hit functions of scenery.

use crate::film::*;

const FIRES: &str = "firewall; firesmall; firemedium";

#[test]
fn hit_31_leaves_a_puddle_of_its_size_that_melts_slowly() {
    let melts =
        "icebreaksmallmelt AnimLen=4 AnimSpeed=16; icebreaklargemelt AnimLen=4 AnimSpeed=16";
    let ice = |name| format!("{name} pCltHitFunc=31 {ENDS}");
    for (name, puddle) in
        [("icebreaksmall", "icebreaksmallmelt"), ("icebreakmedium", "icebreaklargemelt")]
    {
        let rows = format!(
            "it Range=1 pCltDoFunc=67 CltSubMissile1={name}; {}; {}; {melts}",
            ice("icebreaksmall"),
            ice("icebreakmedium")
        );
        assert_eq!(film(&rows, 80).only(puddle).life(), 4 * 16);
    }
}

#[test]
fn hit_33_lobs_a_few_rocks_within_a_radius() {
    let film = endings(33, "cHitPar1=5 CltHitSubMissile1=a; a Vel=8", 30);
    assert!((3 * 64..4 * 64).contains(&film.count("a")));
    assert_eq!((film.distinct("a", Track::is_lobbed), film.throw("a")), (vec![true], 5));
}

#[test]
fn hit_34_hides_its_owner() {
    let film = ending(34, "", 1);
    assert_eq!(Vec::from_iter(film.0.iter().map(|frame| frame.units.len())), [1, 1, 0, 0]);
}

#[test]
fn hit_36_covers_a_disc_with_fires_of_13_to_37_frames() {
    let film = ending(36, &format!("Param1=10; {FIRES}"), 50);
    assert_eq!(film.distinct("fire*", Track::cell).len(), 317);
    assert_eq!(film.distinct("fire*", Track::life), every(1, 13, 38));
    assert!(["firewall", "firesmall", "firemedium"].iter().all(|art| film.count(art) > 50));
}

#[test]
fn hit_36_leaves_nothing_at_a_wall() {
    let wall = "[[zone]]\ntype = 'wall'\nat = [160, 0]\nsize = [32, 320]";
    let film = hitting(36, &format!("Param1=2; {FIRES}"), wall);
    assert_eq!((film.only("it").last_cell(), film.count("fire*")), ([4, 0], 0));
}

#[test]
fn hit_37_flings_a_few_holy_bolts() {
    let film = endings(37, "; radamentholybolt Vel=8", 0);
    assert!((4 * 64..5 * 64).contains(&film.count("radamentholybolt")));
    assert_eq!(film.reach("radamentholybolt"), 3);
}

#[test]
fn hit_38_makes_a_ball_of_the_tainted_sun() {
    let ball = ending(38, "; taintedsunball Vel=8", 0).only("taintedsunball");
    assert_eq!((ball.born, ball.cell()), (2, [20, 0]));
}

#[test]
fn hit_39_makes_one_of_the_next_two_rows() {
    let film = endings(39, "; a; b; c", 0);
    assert_eq!((film.count("a") + film.count("b"), film.count("c")), (64, 0));
    assert!((16..=48).contains(&film.count("a")));
}

#[test]
fn hit_41_throws_three_pieces_within_6_and_smokes() {
    let film = endings(41, "; durieldeathdebris Vel=8; durieldeathsmoke", 30);
    assert_eq!((film.count("durieldeathdebris"), film.throw("durieldeathdebris")), (3 * 64, 6));
    assert_eq!(film.each("durieldeathsmoke", Track::cell), [[20, 0]; 64]);
}

#[test]
fn hit_42_puts_the_second_fragment_on_the_unit() {
    assert_eq!(hitting(42, "; hffragment2", "").only("hffragment2").cell(), [10, 0]);
}

#[test]
fn hit_43_puts_a_motionless_third_fragment_after_a_delay() {
    let film = endings(43, "; hffragment3 Vel=8 Range=5", 60);
    let births = film.distinct("hffragment3", |fragment| fragment.born - 2);
    assert!(births.len() > 20 && births.iter().all(|delay| (10..=45).contains(delay)));
    assert_eq!(
        film.each("hffragment3", |fragment| (fragment.vel(), fragment.life())),
        [(0, 5); 64]
    );
}

#[test]
fn hit_44_hands_its_direction_to_the_next_row() {
    let rows = format!("it pCltHitFunc=44 {ENDS} Vel=32 CltHitSubMissile1=a; a Vel=4");
    let next = film_in(&rows, "point = [0, -640]", 5).only("a");
    assert_eq!((next.born, next.cell(), next.bearing()), (2, [0, -4], 270));
}

#[test]
fn hit_47_lobs_more_spikes_with_its_level() {
    let cells = "cHitPar1=10 cHitPar2=5 CltHitSubMissile1=a CltHitSubMissile2=b";
    let film = film_in(
        &format!("it pCltHitFunc=47 {ENDS} {cells}; a Vel=8; b"),
        &format!("level = 3\n{AIM}"),
        40,
    );
    assert_eq!(
        (film.each("a", Track::is_lobbed), film.only("b").cell()),
        (vec![true; 20], [20, 0])
    );
    assert!((4..=5).contains(&film.throw("a")));
}

#[test]
fn hit_48_bursts_eight_ways_and_lobs_eight_lumps() {
    let film =
        ending(48, "; freezingarrowexp1; freezingarrowexp2 Vel=8; catapult~cold~explosion", 0);
    assert_eq!(film.only("freezingarrowexp1").cell(), [20, 0]);
    assert_eq!(
        film.each("freezingarrowexp2", Track::bearing),
        [0, 45, 90, 135, 180, 225, 270, 315]
    );
    assert_eq!(film.each("catapult*", Track::heights), [[30]; 8]);
    assert!(film.distinct("catapult*", Track::vel).len() > 2);
}

#[test]
fn hit_54_leaves_a_row_that_faces_its_way() {
    let rest = format!("point = [0, 640]\n{}", unit("foe", 1, [0, 10]));
    let heir =
        film_in(&format!("it pCltHitFunc=54 {FLIES} CltHitSubMissile1=a; a"), &rest, 30).only("a");
    assert_eq!((heir.cell(), heir.bearing()), ([0, 9], 90));
}

#[test]
fn hit_55_leaves_three_rows() {
    let cells = "CltHitSubMissile1=a CltHitSubMissile2=b CltHitSubMissile3=c CltHitSubMissile4=d";
    let film = ending(55, &format!("{cells}; a; b; c; d"), 0);
    assert_eq!(["a", "b", "c", "d"].map(|art| film.count(art)), [1, 1, 1, 0]);
}

#[test]
fn hit_60_stacks_one_row_above_another() {
    let film = ending(60, "cHitPar1=70 CltHitSubMissile1=a CltHitSubMissile2=b; a; b", 0);
    assert_eq!(
        ["a", "b"].map(|art| film.only(art).shown[0].at.to_array()),
        [[640.0, 0.0, 0.0], [640.0, 0.0, 70.0]]
    );
}

#[test]
fn hit_61_stops_the_shaking() {
    assert_eq!(ending(61, "pCltDoFunc=12 CltParam1=5 CltParam2=50", 10).shaken(), [0, 1]);
}

#[test]
fn hit_62_aims_a_bolt_at_a_random_cell() {
    let film = endings(62, "cHitPar1=8 CltHitSubMissile1=a; a Vel=8", 0);
    assert_eq!(film.count("a"), 64);
    assert_eq!(film.distinct("a", |a| a.bearing() / 90), [0, 1, 2, 3]);
}

#[test]
fn hit_62_gives_its_bolt_a_random_life_of_at_least_a_frame() {
    let lives = |most| {
        let film = endings(62, &format!("cHitPar1={most} CltHitSubMissile1=a; a Vel=8"), 10);
        film.distinct("a", Track::life)
    };
    assert_eq!([lives(4), lives(0)], [vec![1, 2, 3, 4], vec![1]]);
}
