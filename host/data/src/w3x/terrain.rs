//! `war3map.w3e`: heights, cliffs, water and kinds of ground.

use glam::{IVec2, Vec2};
use hotcast_frame::{Corner, Land};
use hotcast_model::TerrainGrid;

use super::Info;
use super::fields::WORD;
use crate::binary::Cursor;
use crate::{Error, Source, limits};

/// The version that nearly all maps have. An older file is read if it has the same layout.
const USUAL: u32 = 11;
/// The version that has room for 64 kinds of ground.
const WIDE: u32 = 12;

/// The cliff level whose ground is at height zero.
const BASE_LEVEL: u8 = TerrainGrid::USUAL_LEVEL;
/// Heights are in quarters, counted from this.
const HEIGHT_ZERO: f32 = 8192.0;
/// How far below its number the surface of water is.
const WATER_DROP: f32 = 0.7 * Land::TILE;
/// The bit beside the water's height that marks the margin round the playable area.
const MARGIN: u16 = 1 << 14;

// A corner's flags.
const RAMP: u16 = 1;
const BLIGHT: u16 = 1 << 1;
const WATER: u16 = 1 << 2;
const BOUNDARY: u16 = 1 << 3;

pub(super) fn read(source: &Source) -> Result<Land, Error> {
    let file = &mut Cursor::new(source);
    file.magic("W3E!")?;
    let version = file.version(3..=WIDE)?;
    let tileset = file.u8("its tileset")?.into();
    file.skip_words(1, "its tileset")?;
    let mut names = |what| file.list(WORD, what, |file| Ok(file.id(what)?.to_string()));
    let grounds = names("kinds of ground")?;
    names("kinds of cliff")?;

    let start = file.clone();
    let size = IVec2::new(file.i32("its size")?, file.i32("its size")?);
    let origin = file.vec2("its origin")?;
    let origin = check(origin, size.saturating_sub(IVec2::ONE)).map_err(|why| start.error(why))?;
    let corner_bytes = if version >= WIDE { 8 } else { 7 };
    let length = size.element_product() as usize * corner_bytes;
    if version < USUAL && file.rest().len() != length {
        return Err(file
            .error(format!("Hotcast cannot read the corners of version {version}"))
            .help("save the map again in the World Editor"));
    }
    let corners = file.bytes(length, "its corners")?.chunks(corner_bytes).map(corner).collect();
    let columns = size.x as u32;
    let mut land = Land { origin, columns, corners, tileset, grounds, ..Land::default() };
    lengthen_ramps(&mut land);
    Ok(land)
}

/// Level ground of the size that a map's info gives.
pub(super) fn flat(info: &Info) -> Result<Land, String> {
    /// How far inside the playable area the camera stays.
    const CAMERA_MARGIN: Vec2 = Vec2::new(512.0, 256.0);
    let [low, high] = info.area.margins.map(|margin| margin.max(IVec2::ZERO));
    let tiles = low.saturating_add(info.area.tiles).saturating_add(high);
    let origin = info.area.camera_corner - CAMERA_MARGIN - low.as_vec2() * Land::TILE;
    let origin = check(origin, tiles)?;
    let corners = grid(tiles + 1).map(|at| Corner {
        level: BASE_LEVEL,
        is_boundary: at.cmplt(low).any() || at.cmpge(tiles - high).any(),
        ..Corner::default()
    });
    let (columns, corners) = (tiles.x as u32 + 1, corners.collect());
    Ok(Land { origin, columns, corners, tileset: info.tileset, ..Land::default() })
}

/// The origin, on a cell's corner, of a land that is within the limits.
fn check(origin: Vec2, tiles: IVec2) -> Result<Vec2, String> {
    let most = TerrainGrid::MOST_TILES;
    if tiles.min_element() < 1 || tiles.max_element() > most {
        let IVec2 { x, y } = tiles;
        return Err(format!("its land is {x} by {y} tiles, and each must be from 1 to {most}"));
    }
    if !origin.abs().cmple(Vec2::splat(limits::MAP_SIDE)).all() {
        return Err(format!(
            "its land begins at {origin}, over {} from the centre",
            limits::MAP_SIDE
        ));
    }
    Ok((origin / TerrainGrid::CELL).round() * TerrainGrid::CELL)
}

fn corner(bytes: &[u8]) -> Corner {
    let word = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
    let height = |quarters: f32| (quarters - HEIGHT_ZERO) / 4.0;
    let (ground, flags, variations, cliff) = match bytes[4..] {
        [both, variations, cliff] => (both & 0xf, u16::from(both >> 4), variations, cliff),
        _ => (bytes[4] & 0x3f, word(4) >> 6, bytes[6], bytes[7]),
    };
    let level = cliff & 0xf;
    let rise = (f32::from(level) - f32::from(BASE_LEVEL)) * Land::TILE;
    Corner {
        height: height((word(0) as i16).into()) + rise,
        water: (flags & WATER != 0).then(|| height((word(2) % MARGIN).into()) - WATER_DROP),
        level,
        ground,
        variation: variations & 0x1f,
        is_ramp: flags & RAMP != 0,
        is_blighted: flags & BLIGHT != 0,
        is_boundary: flags & BOUNDARY != 0 || word(2) & MARGIN != 0,
    }
}

/// A ramp is two tiles long: the foot of the one that changes level is half way up.
fn lengthen_ramps(land: &mut Land) {
    let mut is_foot = vec![false; land.corners.len()];
    for tile in grid(tiles(land)).filter(|&tile| shape(land, tile) == Shape::Ramp) {
        let around = corners_of(land, tile);
        let lowest = around.map(|at| land.corners[at].level).into_iter().min();
        around.into_iter().for_each(|at| is_foot[at] |= Some(land.corners[at].level) == lowest);
    }
    let feet = land.corners.iter_mut().zip(is_foot).filter(|&(_, is_foot)| is_foot);
    feet.for_each(|(corner, _)| corner.height += Land::TILE / 2.0);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Level,
    Ramp,
    Cliff,
}

pub(super) fn shape(land: &Land, tile: IVec2) -> Shape {
    let corners = corners_of(land, tile).map(|at| &land.corners[at]);
    if corners.iter().all(|corner| corner.level == corners[0].level) {
        Shape::Level
    } else if corners.iter().all(|corner| corner.is_ramp) {
        Shape::Ramp
    } else {
        Shape::Cliff
    }
}

/// The positions of a tile's corners: south-west, south-east, north-west and north-east.
pub(super) fn corners_of(land: &Land, tile: IVec2) -> [usize; 4] {
    let columns = land.columns as usize;
    let first = tile.y as usize * columns + tile.x as usize;
    [first, first + 1, first + columns, first + columns + 1]
}

pub(super) fn tiles(land: &Land) -> IVec2 {
    IVec2::new(land.columns as i32, land.corners.len() as i32 / land.columns as i32) - 1
}

/// Each place of a grid, in rows that run east, from the south.
pub(super) fn grid(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
}
