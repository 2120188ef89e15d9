//! Cliffs, ramps and water, on unpacked maps that a TOML map has as its base. A tile is 128 across.

#[allow(dead_code, reason = "only its terrain is needed")]
#[path = "../host/data/tests/data/w3x/made.rs"]
mod made;

use crate::support::{TestDir, number};

/// A ridge, with cliffs from x = 640 to 768 and from 1152 to 1280. Its only ramp is on the west side, from
/// y = 896 to 1152.
const RIDGE: &str = "
    ......^^^^.....
    ....rrR^^^.....
    ....rrR^^^.....
    ....rrR^^^.....
    ......^^^^.....
    ......^^^^.....
    ......^^^^.....
    ......^^^^.....
    ......^^^^.....
    ......^^^^.....
    ......^^^^.....";

/// A river with a ford at its north end. In the south it is too deep to wade from about x = 416 to 736.
const RIVER: &str = "
    ...,,,,....
    ...,,,,....
    ...,,,,....
    ...,~~,....
    ...,~~,....
    ...,~~,....
    ...,~~,....
    ...,~~,....";

/// A strip of boundary from x = 512 to 640, which ends at y = 640. The south-west is blighted.
const DIVIDED: &str = "
    .........
    .........
    .........
    ....#....
    ....#....
    ....#....
    bb..#....
    bb..#....";

fn dir(picture: &str, map: &str) -> TestDir {
    let dir = TestDir::with_map(&format!("base = 'land'\n{map}"));
    dir.save("land/war3map.w3e", made::terrain(11, picture));
    dir
}

/// Checks a map's expectations, and that it goes on the same from a save.
#[track_caller]
fn holds(picture: &str, map: &str) {
    let ran = dir(picture, map).run("test map.toml --continuity 2");
    ran.exits(0);
}

#[test]
fn a_walker_takes_the_ramp_and_a_flyer_crosses_the_cliff() {
    // By the ramp it is about 1,780, which takes 5.9 s; straight it is 550.
    holds(
        RIDGE,
        "duration = 7
        unit = [
            { name = 'walker', at = [400, 128] },
            { name = 'flyer', at = [400, 128], traits = ['air'] },
        ]
        order = [{ unit = ['walker', 'flyer'], order = 'move', point = [950, 128] }]
        expect = [
            { time = 2, unit = 'flyer', at = [950, 128] },
            { time = 3, unit = 'walker', at = [700, 950], within = 120 },
            { time = 5.7, unit = 'walker', order = 'move' },
            { unit = 'walker', at = [950, 128], order = 'idle' },
        ]",
    );
}

#[test]
fn a_walk_to_where_no_ramp_leads_ends_at_the_cliffs_edge() {
    holds(
        RIDGE,
        "duration = 3
        unit = [{ name = 'walker', at = [900, 144] }]
        order = [{ unit = 'walker', order = 'move', point = [1500, 144] }]
        expect = [{ unit = 'walker', at = [1136, 144], order = 'idle' }]",
    );
}

#[test]
fn nobody_is_placed_blinked_or_summoned_onto_a_cliff() {
    // A body of radius 16 is clear of the cliff up to x = 624, and from 784.
    holds(
        RIDGE,
        "duration = 1
        unit = [
            { name = 'placed', at = [750, 128] },
            { name = 'warden', at = [300, 400], abilities = { AEbl = 1 } },
            { name = 'seer', at = [600, 700], abilities = { AOsf = 1 } },
        ]
        order = [
            { unit = 'warden', order = 'blink', point = [660, 400] },
            { unit = 'seer', order = 'spiritwolf' },
        ]
        expect = [
            { unit = 'placed', at = [792, 128], within = 24 },
            { unit = 'warden', at = [616, 400], within = 24 },
            { unit = 'wolf#1', at = [816, 700], within = 32 },
        ]
        [ability.AOsf]
        Area = 140
        DataB = 1
        UnitID = 'wolf'
        [unit_type.wolf]
        base = 'dummy'",
    );
}

#[test]
fn walkers_use_the_ford_and_ships_keep_to_the_water() {
    // The wader has 800 to go, and the walker over 1,300.
    holds(
        RIVER,
        "duration = 6
        unit = [
            { name = 'walker', at = [200, 64] },
            { name = 'wader', type = 'naga', at = [200, 144] },
            { name = 'ship', type = 'ship', at = [576, 272] },
        ]
        order = [
            { unit = 'walker', order = 'move', point = [1000, 64] },
            { unit = 'wader', order = 'move', point = [1000, 144] },
            { unit = 'ship', order = 'move', point = [1200, 272] },
        ]
        expect = [
            { time = 2.8, unit = 'wader', at = [1000, 144] },
            { time = 4, unit = 'walker', order = 'move' },
            { unit = 'walker', at = [1000, 64] },
            { unit = 'ship', at = [880, 272], order = 'idle' },
        ]
        [unit_type.naga]
        base = 'dummy'
        movetp = 'amph'
        [unit_type.ship]
        base = 'dummy'
        movetp = 'float'",
    );
}

#[test]
fn a_flyer_goes_round_the_boundary() {
    // Round the strip's end it is about 1,300, and straight 560.
    holds(
        DIVIDED,
        "duration = 5.5
        unit = [{ name = 'flyer', at = [300, 128], traits = ['air'] }]
        order = [{ unit = 'flyer', order = 'move', point = [860, 128] }]
        expect = [{ time = 4, unit = 'flyer', order = 'move' }, { unit = 'flyer', at = [860, 128] }]",
    );
}

#[test]
fn sight_goes_down_a_cliff_but_not_up_or_across() {
    holds(
        RIDGE,
        "duration = 1
        unit = [
            { name = 'west', at = [400, 128], abilities = { AOfs = 1 } },
            { name = 'top', player = 1, at = [950, 128] },
            { name = 'east', player = 2, at = [1500, 128] },
            { name = 'flyer', player = 3, at = [400, 300], traits = ['air'] },
        ]
        order = [{ time = 0.5, unit = 'west', order = 'farsight', point = [700, 128] }]
        expect = [
            { time = 0.5, unit = 'west', seen_by = [0, 1, 3] },
            { time = 0.5, unit = 'top', seen_by = [1, 3] },
            { unit = 'top', seen_by = [0, 1, 3] },
            { unit = 'east', seen_by = [1, 2, 3] },
        ]",
    );
}

#[test]
fn an_attacker_gives_itself_away_and_shots_uphill_can_miss() {
    // Each of the two shoots 200 times, give or take the first few.
    let dir = dir(
        RIDGE,
        "unit = [
            { name = 'low', at = [500, 128], attack = { damage = 1, cooldown = 0.1, range = 600 } },
            { name = 'high', player = 1, at = [900, 128], attack = { damage = 1, cooldown = 0.1, range = 600 } },
            { name = 'bystander', player = 2, at = [100, 1200] },
        ]",
    );
    let units = &dir.run("run map.toml --for 20 --json").report()["units"];
    assert_eq!(units["high"]["seen_by"], serde_json::json!([0, 1]));
    let [down, up] = ["low", "high"].map(|name| 1000.0 - number(&units[name]["life"]));
    // Three in four land, and 20 is over three standard deviations.
    assert!((195.0..=201.0).contains(&down) && (130.0..=170.0).contains(&up), "{down} and {up}");
}

#[test]
fn the_undead_regenerate_only_on_blight() {
    holds(
        DIVIDED,
        "duration = 2
        unit = [
            { name = 'on', type = 'ugho', at = [64, 64], life = 100 },
            { name = 'off', type = 'ugho', at = [300, 64], life = 100 },
        ]
        expect = [{ unit = 'on', life = 106 }, { unit = 'off', life = 100 }]
        [unit_type.ugho]
        base = 'dummy'
        regenHP = 3
        regenType = 'blight'",
    );
}

#[test]
fn a_cliff_stops_diablos_missiles_and_water_does_not() {
    let table =
        "Missile\tpSrvDoFunc\tVel\tMaxVel\tRange\tCollideType\tSize\nbolt\t1\t16\t16\t500\t3\t1\n";
    let map = "unit = [{ name = 'mage', at = [100, 128] }]
        missile = [{ unit = 'mage', missile = 'bolt', point = [1200, 128] }]";
    // It flies 600 a second, so by then it would be at x = 1,000.
    for (picture, left) in [(RIDGE, 0), (RIVER, 1)] {
        let dir = dir(picture, map);
        dir.save("mod/Missiles.txt", table);
        let report = dir.run("run map.toml --data mod --for 1.5 --json").report();
        assert_eq!(report["missiles"], left, "{picture}");
    }
}
