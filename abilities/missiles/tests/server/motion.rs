//! Speed, life and paths.

use crate::observed::Observed;
use crate::support::Range;
use crate::trial::{At, Trial};

fn flying(cells: &str) -> Trial {
    Trial::new(&format!("missile m {cells}"))
}

/// Each cell that `m` is in after a frame, once, until it ends.
fn cells_visited(mut range: Range) -> Vec<At> {
    let mut cells = Vec::new();
    while let [cell] = range.run(1).cells("m")[..] {
        cells.push(cell);
    }
    cells.dedup();
    cells
}

#[test]
fn a_frame_moves_three_64ths_of_a_cell_for_each_unit_of_vel_and_on_past_the_aim() {
    assert_eq!(flying("Vel=20").shoot("", 1).spots("m"), [[0.9375, 0.0]]);
    assert_eq!(flying("Vel=20").fire_at("m", [0, -2], "").run(16).spots("m"), [[0.0, -15.0]]);
}

#[test]
fn a_heading_comes_from_the_games_table_and_each_axis_rounds_down() {
    // A slope of 63 in 127 has the components 3669 and 1820.
    let [[x, y]] = flying("Vel=1").fire_at("m", [-20, 10], "").run(64).spots("m")[..] else {
        panic!()
    };
    assert_eq!([x, y].map(|side| side * 65536.0 / 64.0), [-2752.0, 1365.0]);
}

#[test]
fn vel_lev_adds_an_eighth_for_every_level() {
    let at = |level| flying("Vel=10 VelLev=5").shoot(&format!("level = {level}"), 1).speeds("m")[0];
    assert_eq!([1, 2, 8].map(at), [10, 11, 15].map(|vel| vel * 192));
}

#[test]
fn accel_acts_before_every_fifth_move_up_to_max_vel() {
    let mut range = flying("Vel=16 Accel=1024 MaxVel=19").shoot("", 4);
    assert_eq!(range.speeds("m"), [3072]);
    assert_eq!(range.run(1).spots("m"), [[4.0, 0.0]]);
    assert_eq!(
        [4, 1, 20].map(|frames| range.run(frames).speeds("m")[0]),
        [4096, 19 * 256, 19 * 256]
    );
    assert_eq!(flying("Vel=16 MaxVel=2").shoot("", 20).speeds("m"), [3072]);
}

#[test]
fn a_missile_that_slows_to_nothing_ends() {
    let range = flying("Vel=16 MaxVel=16 Accel=-1600 pSrvHitFunc=33").shoot("", 20);
    assert_eq!((range.signals(), range.live("m")), (vec!["9 release_room".into()], 0));
}

#[test]
fn life_is_range_and_lev_range_for_every_level_and_the_loops() {
    let life = |cells, keys| flying(cells).shoot(keys, 1).outlast("m") + 1;
    assert_eq!(life("Range=10 LevRange=3", "level = 4"), 22);
    assert_eq!(life("@loops", "loops = 3"), 25);
    assert_eq!(life("@loops SubLoop=0", "loops = 3"), 10);
    assert_eq!(life("@loops LevRange=3", "life = 4"), 4);
    assert_eq!(life("Range=0", ""), 1);
}

#[test]
fn a_lob_lives_as_long_as_its_distance_takes() {
    let life = |aim| flying("@slow").fire_at("m", aim, "path = 'lob'").run(1).outlast("m") + 1;
    assert_eq!([[12, 0], [-7, 12]].map(life), [16, 20]);
}

#[test]
fn a_missile_aimed_at_its_own_cell_goes_north_east_and_one_aimed_100_away_is_not_made() {
    flying("@slow").fire_at("m", [0, 0], "").run(1).assert_aims("m", &[[1, 1]]);
    assert_eq!(
        [99, 100].map(|y| flying("@slow").fire_at("m", [0, -y], "").run(1).live("m")),
        [1, 0]
    );
    assert_eq!(flying("").fire_at("m", [0, -100], "").run(1).cells("m"), [[0, -100]]);
}

#[test]
fn a_spiral_walks_77_cells_round_and_outwards_and_then_ends() {
    let sample = |number: u8| {
        let (angle, radius) = (std::f64::consts::TAU / 32.0, 9600.0 / 65536.0);
        let [angle, radius] = [angle, radius].map(|step| step * f64::from(number));
        [angle.cos(), angle.sin()].map(|side| (side * radius).round() as i32)
    };
    let mut samples = Vec::from_iter((0..200).map(sample));
    samples.dedup();
    let visited = cells_visited(flying("Vel=8 Range=1000").shoot("path = 'spiral'", 0));
    let mut rest = visited.iter();
    assert!(samples[1..=77].iter().all(|sample| rest.any(|cell| cell == sample)));
    assert_eq!(rest.next(), None);
}

#[test]
fn a_zigzag_takes_legs_of_two_cells_on_or_beside_its_direction() {
    let visited =
        cells_visited(flying("Vel=8 Range=380").fire_at("m", [20, 3], "path = 'zigzag'").run(0));
    let ends = Vec::from_iter(visited.iter().filter(|[x, y]| x % 2 == 0 && y % 2 == 0));
    let legs = Vec::from_iter(
        ends.windows(2).map(|pair| [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]),
    );
    let counts =
        [[2, -2], [2, 0], [2, 2]].map(|leg| legs.iter().filter(|&&other| other == leg).count());
    assert_eq!(counts.iter().sum::<usize>(), legs.len());
    assert!(counts.iter().all(|&count| count > legs.len() / 6), "{counts:?}");
}

#[test]
fn can_slow_takes_a_slowed_owners_percentage() {
    let speed = |cells, owner| flying(cells).owner(owner).shoot("", 1).speeds("m")[0];
    let slowed = "stats = { skill_handofathena = 25 }";
    assert_eq!(
        [speed("@slow CanSlow=1", slowed), speed("@slow", slowed), speed("@slow CanSlow=1", "")],
        [768, 3072, 3072]
    );
}

#[test]
fn missiles_run_newest_first_and_a_child_waits_a_frame() {
    let rows = "missile old Range=1 pSrvHitFunc=33; missile new Range=1 pSrvHitFunc=35
        missile m Range=1 pSrvHitFunc=36 HitSubMissile1=old";
    let range = Trial::new(rows).fire("old", "").fire("new", "").shoot("", 2);
    assert_eq!(range.signals(), ["0 start_object", "0 release_room", "1 release_room"]);
}
