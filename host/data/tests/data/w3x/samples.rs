//! Files that the World Editor wrote. The counts come from a separate reading of them.

use std::fs;
use std::path::PathBuf;

use glam::{IVec2, Vec2};
use hotcast_data::{MapFile, Source, compile};
use hotcast_model::{Scenario, Surface};

use super::made::terrain;
use super::open_under;
use crate::support::game_data;

fn sample(path: &str) -> PathBuf {
    game_data("warcraft/maps").join(path)
}

fn scenario(sources: &[Source]) -> Scenario {
    let map = MapFile::parse_all(sources).unwrap();
    map.scenario(&compile(&[], &[], Some(&map)).unwrap().tables).unwrap()
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn every_sample_has_its_size_and_placements() {
    // Tiles; then units, creeps among them, items, destructables and doodads.
    for (path, tiles, counts) in [
        ("archives/(2)Ponds_v1.4.w3x", [96.0, 128.0], [122, 92, 0, 4977, 790]),
        ("archives/ExampleMap133.w3x", [64.0, 64.0], [5, 0, 2, 15, 2]),
        ("archives/ExampleMap203.w3x", [64.0, 64.0], [1, 0, 0, 0, 0]),
        ("archives/Forest_Defense_0.18w.w3x", [160.0, 96.0], [15, 0, 0, 1051, 1083]),
        ("archives/LostTemple-RoC-beta120.w3m", [160.0, 160.0], [107, 90, 0, 4504, 28]),
        ("archives/MapScriptBuilderTestMap1.w3x", [64.0, 64.0], [12, 0, 0, 0, 0]),
        ("archives/listfilelessMap.w3x", [64.0, 64.0], [3, 0, 0, 0, 0]),
        ("archives/normalMap.w3x", [64.0, 64.0], [3, 0, 0, 0, 0]),
        ("archives/sectorShiftTest.w3x", [192.0, 192.0], [0, 0, 0, 1400, 418]),
        ("archives/testmap.w3m", [64.0, 64.0], [0, 0, 0, 0, 0]),
        ("loose/translator", [64.0, 64.0], [2, 1, 0, 1, 0]),
    ] {
        let map = scenario(&MapFile::gather(&sample(path)).unwrap());
        assert_eq!((map.bounds[1] - map.bounds[0]) / 128.0, Vec2::from(tiles), "{path}");
        let creeps = map.units.iter().filter(|unit| unit.player.number() == 24).count();
        let doodads = map.land.unwrap().doodads.len();
        let found = [map.units.len(), creeps, map.items.len(), map.destructables.len(), doodads];
        assert_eq!(found, counts, "{path}");
        assert!(!map.notices.concat().contains("at byte"), "{:?}", map.notices);
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_loose_files_read() {
    let beside_terrain = |name, path: &str| {
        let bytes = fs::read(sample(path)).unwrap();
        let map = open_under("", &[("war3map.w3e", terrain(11, ".. ..")), (name, bytes)]).unwrap();
        assert!(!map.notices.concat().contains("at byte"), "{:?}", map.notices);
        map.units.len() + map.destructables.len() + map.land.unwrap().doodads.len()
    };
    assert_eq!(beside_terrain("war3map.doo", "loose/wc3libs/war3map_with_skin.doo"), 139);
    // The one has only a start location, and the other places nothing.
    assert_eq!(beside_terrain("war3mapUnits.doo", "loose/versionRoC.doo"), 0);
    assert_eq!(beside_terrain("war3map.w3r", "loose/wc3libs/war3map.w3r"), 0);
}

/// The editor also bars the cells under doodads and beside ramps, so it may only be stricter.
#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn pathing_from_the_terrain_is_close_to_the_editors() {
    for path in ["archives/(2)Ponds_v1.4.w3x", "archives/LostTemple-RoC-beta120.w3m"] {
        let mut sources = MapFile::gather(&sample(path)).unwrap();
        let editors = scenario(&sources);
        sources.retain(|file| file.path.extension().is_none_or(|end| end != "wpm" && end != "tga"));
        let size = ((editors.bounds[1] - editors.bounds[0]) / 32.0).as_ivec2();
        let terrain_grids = [editors, scenario(&sources)].map(|map| map.terrain_grid.unwrap());
        let mut only = [0; 2];
        for cell in (0..size.element_product()).map(|n| IVec2::new(n % size.x, n / size.x)) {
            let bars = terrain_grids
                .each_ref()
                .map(|terrain_grid| terrain_grid.surface(cell).contains(Surface::NO_WALKING));
            only[usize::from(bars[1])] += i32::from(bars[0] != bars[1]);
        }
        let share = only.map(|cells| f64::from(cells) / f64::from(size.element_product()));
        assert!(share[0] > 0.0 && share[0] < 0.02 && share[1] < 0.001, "{path}: {share:?}");
    }
}
