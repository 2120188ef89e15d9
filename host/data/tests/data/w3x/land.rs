//! Terrain and pathing.

use glam::{IVec2, Vec2};
use hotcast_frame::Corner;
use hotcast_model::{Surface, TerrainGrid};

use super::made::{Writer, pathing, terrain};
use super::{files, open};

/// Six tiles by two.
const PICTURE: &str = "
    #.rR^~~
    #.rR^~~
    b..^^,,";

fn terrain_grid(members: &super::Members<'_>) -> TerrainGrid {
    (*open(members).terrain_grid.unwrap()).clone()
}

#[test]
fn corners_have_their_heights_and_flags_in_each_version() {
    for version in [10, 11, 12] {
        let scenario = open(&[("war3map.w3e", terrain(version, PICTURE))]);
        assert_eq!(scenario.bounds, [Vec2::ZERO, Vec2::new(768.0, 256.0)]);
        let land = scenario.land.unwrap();
        assert_eq!((land.tileset, land.columns), ('L', 7));
        assert_eq!(land.grounds, ["Ldrt", "Lgrs"]);
        let plain = Corner { level: 2, ground: 1, variation: 5, ..Corner::default() };
        let high = Corner { level: 3, height: 128.0, ..plain };
        assert_eq!(land.corners[..4], [Corner { is_blighted: true, ..plain }, plain, plain, high]);
        let ramp =
            [Corner { height: 64.0, ..plain }, high].map(|at| Corner { is_ramp: true, ..at });
        assert_eq!(
            land.corners[7..11],
            [Corner { is_boundary: true, ..plain }, plain, ramp[0], ramp[1]]
        );
        let deep = land.corners[13];
        assert!(deep.height == -128.0 && deep.water.unwrap().abs() < 0.25, "{deep:?}");
    }
}

#[test]
fn without_a_pathing_file_the_terrain_decides() {
    let terrain_grid = terrain_grid(&[("war3map.w3e", terrain(11, PICTURE))]);
    let (dry, unfit) = (Surface::NO_SAILING, Surface::NO_BUILDING);
    for (at, expected) in [
        ([16.0, 16.0], dry | Surface::BLIGHT),
        ([112.0, 16.0], dry),
        ([64.0, 192.0], Surface::BOUNDARY | unfit),
        ([320.0, 64.0], (Surface::BOUNDARY - Surface::NO_FLYING) | Surface::CLIFF | unfit),
        ([320.0, 192.0], dry | unfit),
        ([700.0, 16.0], unfit),
        ([700.0, 192.0], Surface::NO_WALKING | unfit),
        ([800.0, 16.0], Surface::BOUNDARY),
    ] {
        assert_eq!(terrain_grid.surface_at(at.into()), expected, "{at:?}");
    }
    let on_ramp = |x| Vec2::new(x, 192.0);
    assert_eq!(
        [192.0, 256.0, 352.0].map(|x| terrain_grid.height_at(on_ramp(x))),
        [32.0, 64.0, 112.0]
    );
    assert_eq!([319.0, 321.0].map(|x| terrain_grid.level_at(on_ramp(x))), [2, 3]);
}

#[test]
fn a_pathing_file_overrules_the_terrain() {
    let bytes = [0x40, 0x08, 0x0a, 0xca, 0xce, 0x60];
    let cells = pathing([24, 8], |x, y| if y == 1 { bytes[x as usize % 6] } else { 0x40 });
    let terrain_grid =
        terrain_grid(&[("war3map.w3e", terrain(11, PICTURE)), ("war3map.wpm", cells)]);
    let (dry, rock) =
        (Surface::NO_SAILING, (Surface::BOUNDARY - Surface::NO_FLYING) | Surface::NO_BUILDING);
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 9].map(|x| terrain_grid.surface(IVec2::new(x, 1))),
        [
            dry,
            Surface::NO_BUILDING,
            Surface::NO_WALKING | Surface::NO_BUILDING,
            rock,
            rock | Surface::NO_FLYING,
            dry | Surface::BLIGHT,
            rock | Surface::CLIFF
        ]
    );
    assert_eq!(terrain_grid.surface(IVec2::new(9, 0)), dry);
}

#[test]
fn the_earliest_maps_have_a_picture_of_their_pathing() {
    let mut picture = Writer::default();
    picture.bytes([0, 0, 2]).bytes([0; 9]).bytes([4, 0, 4, 0, 32, 0x28]);
    picture.bytes([0, 0, 255, 0]).bytes([0, 255, 0, 0]).bytes([0; 14 * 4]);
    let members = [("war3map.w3e", terrain(11, ".. ..")), ("war3mapPath.tga", picture.done())];
    let terrain_grid = terrain_grid(&members);
    let barred = [[0, 3], [1, 3], [0, 0]]
        .map(|cell| terrain_grid.surface(cell.into()) - Surface::NO_SAILING);
    assert_eq!(
        barred,
        [Surface::NO_WALKING | Surface::NO_WADING, Surface::NO_FLYING, Surface::empty()]
    );
}

#[test]
fn a_map_without_terrain_is_flat_and_has_the_margins_of_its_info() {
    let scenario = open(&[("war3map.w3i", files::info(25, 6052))]);
    assert_eq!(scenario.bounds, [Vec2::ZERO, Vec2::splat(13.0 * 128.0)]);
    assert_eq!(scenario.notices, ["m.w3x has no war3map.w3e, so its ground is flat"]);
    let terrain_grid = scenario.terrain_grid.unwrap();
    let is_playable =
        |at: [f32; 2]| !terrain_grid.surface_at(at.into()).contains(Surface::NO_FLYING);
    assert!([[129.0, 385.0], [1407.0, 1151.0]].into_iter().all(is_playable));
    let outside = [[127.0, 385.0], [129.0, 383.0], [1409.0, 1151.0], [1407.0, 1153.0]];
    assert!(!outside.into_iter().any(is_playable));
}

#[test]
fn a_line_rises_above_a_level_just_where_a_point_of_it_does() {
    let terrain_grid =
        terrain_grid(&[("war3map.w3e", terrain(11, "....... ..^.... ....... ....^.. ......."))]);
    let point = |n: i32| Vec2::new((n * 97 % 768) as f32 + 0.3, (n * 61 % 512) as f32 + 0.6);
    let mut risen = 0;
    for [from, to] in (0..400).map(|n| [point(n), point(n * 7 + 3)]) {
        let rises =
            (0..=2000).any(|step| terrain_grid.level_at(from.lerp(to, step as f32 / 2000.0)) > 2);
        assert_eq!(terrain_grid.rises_above(2, from, to), rises, "from {from} to {to}");
        assert!(!terrain_grid.rises_above(3, from, to));
        risen += usize::from(rises);
    }
    assert!((50..350).contains(&risen), "{risen}");
}

#[test]
fn a_stored_terrain_grid_comes_back_whole_or_not_at_all() {
    let terrain_grid = terrain_grid(&[("war3map.w3e", terrain(11, PICTURE))]);
    let stored = serde_json::to_value(&terrain_grid).unwrap();
    assert_eq!(serde_json::from_value::<TerrainGrid>(stored.clone()).unwrap(), terrain_grid);
    for (field, wrong) in [
        ("tiles", [6, 3]),
        ("tiles", [0, 2]),
        ("tiles", [i32::MAX, i32::MAX]),
        ("heights", [0, 0]),
        ("levels", [22, 2]),
        ("surfaces", [191, 0]),
        ("grounds", [0, 0]),
    ] {
        let mut damaged = stored.clone();
        damaged[field] = wrong.into();
        assert!(serde_json::from_value::<TerrainGrid>(damaged).is_err(), "{field}");
    }
}
