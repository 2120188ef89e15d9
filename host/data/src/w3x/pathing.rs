//! What each cell of the land bars, as the bits of a [`Surface`] in rows that run east, from the south.
//!
//! The editor works it out from the terrain and the doodads, and leaves out destructables and structures.

use glam::{IVec2, Vec2};
use hotcast_frame::Land;
use hotcast_model::{Surface, TerrainGrid};

use super::terrain::{self, Shape};
use crate::binary::Cursor;
use crate::{Error, Source};

/// The bits of `war3map.wpm`.
const BITS: [(u8, Surface); 7] = [
    (1 << 1, Surface::NO_WALKING),
    (1 << 2, Surface::NO_FLYING),
    (1 << 3, Surface::NO_BUILDING),
    (1 << 4, Surface::NO_HARVESTING),
    (1 << 5, Surface::BLIGHT),
    (1 << 6, Surface::NO_SAILING),
    (1 << 7, Surface::NO_WADING),
];

/// Water that is deeper than this cannot be walked through.
const WADING_DEPTH: f32 = Land::TILE / 2.0;

/// `war3map.wpm`.
pub(super) fn read(source: &Source, land: &Land) -> Result<Vec<u8>, Error> {
    let file = &mut Cursor::new(source);
    file.magic("MP3W")?;
    file.skip_words(1, "its version")?;
    let start = file.clone();
    let count = covering(&start, IVec2::new(file.i32("its size")?, file.i32("its size")?), land)?;
    let meanings: [u8; 256] = std::array::from_fn(|byte| {
        let set = BITS.into_iter().filter(|&(bit, _)| byte as u8 & bit != 0);
        Surface::from_iter(set.map(|(_, surface)| surface)).bits()
    });
    let bytes = file.bytes(count, "its cells")?;
    let mut cells: Vec<u8> = bytes.iter().map(|&byte| meanings[usize::from(byte)]).collect();
    mark_cliffs(&mut cells, land);
    Ok(cells)
}

/// `war3mapPath.tga`, in which red bars walkers, green flyers and blue building. It is silent about ships.
pub(super) fn read_picture(source: &Source, land: &Land) -> Result<Vec<u8>, Error> {
    const WHAT: &str = "its header";
    const UNCOMPRESSED: u8 = 2;
    const TOP_FIRST: u8 = 1 << 5;
    let file = &mut Cursor::new(source);
    let [label_bytes, palette, kind, ..] = file.array::<12>(WHAT)?;
    let start = file.clone();
    let size = IVec2::new(file.u16(WHAT)?.into(), file.u16(WHAT)?.into());
    let [depth, layout] = file.array(WHAT)?;
    if (palette, kind, depth) != (0, UNCOMPRESSED, 32) {
        return Err(file.error("it is not an uncompressed picture with 32 bits a pixel"));
    }
    let count = covering(&start, size, land)?;
    file.bytes(label_bytes.into(), WHAT)?;
    let pixels = file.bytes(4 * count, "its pixels")?.as_chunks().0;
    let mut rows: Vec<_> = pixels.chunks(size.x as usize).collect();
    if layout & TOP_FIRST != 0 {
        rows.reverse();
    }
    let mut cells = derive(land);
    for (cell, &[blue, green, red, _]) in cells.iter_mut().zip(rows.into_iter().flatten()) {
        let mut surface = Surface::from_bits_retain(*cell);
        let is_ashore = surface.contains(Surface::NO_SAILING);
        surface.set(Surface::NO_WALKING, red > 0);
        surface.set(Surface::NO_WADING, red > 0 && is_ashore);
        surface.set(Surface::NO_FLYING, green > 0);
        surface.set(Surface::NO_BUILDING, blue > 0);
        *cell = (surface - Surface::CLIFF).bits();
    }
    mark_cliffs(&mut cells, land);
    Ok(cells)
}

/// What follows from the terrain alone.
pub(super) fn derive(land: &Land) -> Vec<u8> {
    let mut cells = vec![0; size_of(land).element_product() as usize];
    for tile in terrain::grid(terrain::tiles(land)) {
        let corners = terrain::corners_of(land, tile).map(|at| &land.corners[at]);
        let whole = match terrain::shape(land, tile) {
            _ if corners[0].is_boundary => Surface::BOUNDARY | Surface::NO_BUILDING,
            Shape::Cliff => (Surface::BOUNDARY - Surface::NO_FLYING) | Surface::NO_BUILDING,
            Shape::Ramp => Surface::NO_BUILDING,
            Shape::Level => Surface::empty(),
        };
        let water = corners.iter().filter_map(|corner| corner.water).reduce(f32::max);
        for (cell, along) in cells_of(land, tile) {
            let edge = |west: usize| {
                corners[west].height + (corners[west + 1].height - corners[west].height) * along.x
            };
            let depth = water.map_or(0.0, |top| top - edge(0) - (edge(2) - edge(0)) * along.y);
            let nearest = corners[usize::from(along.x > 0.5) + 2 * usize::from(along.y > 0.5)];
            let mut surface = Surface::empty();
            surface.set(Surface::NO_WALKING, depth > WADING_DEPTH);
            surface.set(Surface::NO_SAILING, depth <= 0.0);
            surface.set(Surface::NO_BUILDING, depth > 0.0);
            surface.set(Surface::BLIGHT, nearest.is_blighted);
            cells[cell] = (surface | whole).bits();
        }
    }
    mark_cliffs(&mut cells, land);
    cells
}

/// A cliff is where the level changes and nobody can walk.
fn mark_cliffs(cells: &mut [u8], land: &Land) {
    let tiles = terrain::grid(terrain::tiles(land));
    for tile in tiles.filter(|&tile| terrain::shape(land, tile) != Shape::Level) {
        for (cell, _) in cells_of(land, tile) {
            if cells[cell] & Surface::NO_WALKING.bits() != 0 {
                cells[cell] |= Surface::CLIFF.bits();
            }
        }
    }
}

/// The position of each of a tile's cells, and how far across the tile its centre is.
fn cells_of(land: &Land, tile: IVec2) -> impl Iterator<Item = (usize, Vec2)> + use<> {
    let (width, side) = (size_of(land).x, TerrainGrid::CELLS_PER_TILE);
    terrain::grid(IVec2::splat(side)).map(move |offset| {
        let cell = tile * side + offset;
        ((cell.y * width + cell.x) as usize, (offset.as_vec2() + 0.5) / side as f32)
    })
}

fn size_of(land: &Land) -> IVec2 {
    terrain::tiles(land) * TerrainGrid::CELLS_PER_TILE
}

/// How many cells a file of that size has, if it is the size of the land.
fn covering(file: &Cursor<'_>, size: IVec2, land: &Land) -> Result<usize, Error> {
    let wanted = size_of(land);
    if size != wanted {
        let (IVec2 { x, y }, IVec2 { x: width, y: height }) = (size, wanted);
        return Err(
            file.error(format!("it has {x} by {y} cells, and the land {width} by {height}"))
        );
    }
    Ok(size.element_product() as usize)
}
