use std::sync::Arc;

use glam::IVec2;
use hotcast_frame::{Corner, Doodad, Land, Sight};

use super::*;
use crate::testing::{land, map_terrain, on_level};

fn shot(corner: impl Fn(IVec2) -> Corner, frame: &Frame) -> Shot {
    Setting { terrain: map_terrain(corner), ..Setting::default() }.capture(frame)
}

fn is_green(color: Vec3) -> bool {
    color.y > color.x * 1.15 && color.y > color.z * 1.5
}

#[test]
fn each_corner_shows_its_ground_unless_it_is_blighted_and_the_boundary_is_dark() {
    let corner = |at: IVec2| Corner {
        ground: [0, 0, 1, 2, 200][(at.x + 2).clamp(0, 4) as usize],
        is_blighted: at.y < 0,
        is_boundary: at.y > 0,
        ..on_level(0)
    };
    let shot = shot(corner, &frame([]));
    let [grass, snow, dirt, unknown] =
        [-1.0, 0.0, 1.0, 2.0].map(|x| shot.color(Vec3::X * x * 128.0));
    assert!(is_green(grass) && is_green(unknown), "{grass} {unknown}");
    assert!(snow.min_element() > 170.0 && dirt.x > dirt.y, "{snow} {dirt}");
    assert!(shot.color(Vec3::Y * -128.0).max_element() < 110.0);
    assert!(shot.color(Vec3::Y * 256.0).x < snow.x * 0.6);
}

#[test]
fn a_cliff_is_bare_and_a_ramp_is_not_and_figures_stand_on_top() {
    let soldier = frame([figure(1, Shape::Soldier, 0.0, 140.0)]);
    let corner = |at: IVec2| Corner { is_ramp: at.x > 0, ..on_level((at.y > 0).into()) };
    let shot = shot(corner, &soldier);
    assert_eq!([-200.0, 256.0].map(|x| is_green(shot.color(vec3(x, 64.0, 0.0)))), [false, true]);
    assert!(shot.around(vec3(0.0, 140.0, 45.0), 6).any(is_red));
}

#[test]
fn shallow_water_shows_its_bed_and_deep_water_hides_it() {
    let [shallow, deep] = [20.0, 200.0].map(|depth| {
        let [grass, snow] = [0, 1].map(|ground| {
            let corner = Corner { ground, water: Some(depth), ..on_level(0) };
            shot(|_| corner, &frame([])).color(Vec3::ZERO)
        });
        (grass, grass.distance(snow))
    });
    assert!(deep.0.z > deep.0.x * 2.0, "{deep:?}");
    assert!(shallow.1 > 80.0 && deep.1 < 30.0, "{shallow:?} {deep:?}");
}

#[test]
fn higher_ground_and_what_is_behind_it_stay_fogged() {
    let ridge = |at: IVec2| on_level((at.x == 0).into());
    let [low, high] = [0, 1].map(|level| {
        let sight = Some(vec![Sight { level, ..Sight::round(vec2(-250.0, 0.0), 900.0) }]);
        shot(ridge, &Frame { sight, ..frame([]) })
    });
    assert_eq!(
        [-200.0, 0.0, 250.0].map(|x| low.gain(&high, Vec3::X * x) < 0.65),
        [false, true, true]
    );
}

#[test]
fn a_rock_with_no_model_has_a_stand_in_and_a_signpost_has_none() {
    let [rock, signpost] = ["LRrk", "LOsp"].map(|kind| {
        let (kind, at, facing, scale) = (kind.into(), Vec3::ZERO, Vec2::X, Vec3::ONE);
        let doodads = vec![Doodad { kind, model: None, variation: 0, at, facing, scale }];
        let land = Arc::new(Land { doodads, ..land(|_| on_level(0)) });
        let terrain = Terrain::of_land(&land, &ModelCache::default()).unwrap();
        is_green(
            Setting { terrain, ..Setting::default() }.capture(&frame([])).color(Vec3::Z * 25.0),
        )
    });
    assert!(!rock && signpost);
}
