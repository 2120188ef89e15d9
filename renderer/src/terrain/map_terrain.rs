//! All that is drawn of a real map's land besides its heights.

use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4};
use hotcast_assets::{AssetSource, Texture};
use hotcast_frame::Land;
use rustc_hash::FxHashMap;

use super::samples::{Corners, DETAIL, SPACING, TerrainSamples, of_tile};
use super::{Grid, Terrain, TerrainError, swatch, tileset};

/// The most kinds of ground in a map. The textures of blight and of cliffs come after theirs.
const MOST_GROUNDS: usize = 64;
/// The tiles along the side of a [`Patch`].
const PATCH: u32 = 4;
/// The camera rides on the mean height of the ground within this many tiles, so that it climbs a cliff
/// without a jolt.
const RIDE: i32 = 4;

#[derive(Debug)]
pub(crate) struct MapTerrain {
    pub(crate) land: Arc<Land>,
    /// How many corners there are each way.
    pub(crate) size: UVec2,
    /// For each corner: the water's height, 1 if there is water, 1 if it is boundary, and its level.
    pub(crate) corners: Vec<Vec4>,
    /// For each tile, the places in `swatches` of its corners' grounds.
    pub(crate) tiles: Vec<[u8; 4]>,
    /// See [`TerrainSamples::shading`].
    pub(crate) shading: Vec<[u8; 4]>,
    /// A picture of each ground, then one of blight and one of cliffs.
    pub(crate) swatches: Vec<Texture>,
    /// The colour of deep water.
    pub(crate) water: Vec3,
    /// For each doodad, an index that is the same for all doodads with the same model.
    pub(crate) sorts: Vec<usize>,
    pub(super) ride: Terrain,
    patches: Vec<Patch>,
}

/// What there is in a part of the land.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Patch {
    /// The least and the greatest height of its ground and its water.
    pub(crate) range: [f32; 2],
    pub(crate) is_wet: bool,
}

impl Patch {
    const EMPTY: Self = Self { range: [f32::MAX, f32::MIN], is_wet: false };

    fn with(self, other: Self) -> Self {
        let range = [self.range[0].min(other.range[0]), self.range[1].max(other.range[1])];
        Self { range, is_wet: self.is_wet || other.is_wet }
    }
}

impl MapTerrain {
    pub(super) fn samples(
        land: &Arc<Land>,
        assets: Option<&dyn AssetSource>,
    ) -> Result<Grid, TerrainError> {
        let size = Grid::shape(land.corners.len(), land.columns, DETAIL)?;
        Grid::check(land.origin, Land::TILE, land.corners.iter().map(|corner| corner.height))?;
        let corners = Corners { land, size };
        let samples = TerrainSamples::of(corners);

        let grounds = &land.grounds[..land.grounds.len().min(MOST_GROUNDS)];
        let painted = |name: &str| swatch::paint(tileset::ground(name));
        let swatch = |name: &String| match assets.and_then(|assets| assets.tile(name)) {
            Some(picture) => swatch::cut(&picture),
            None => painted(name),
        };
        let mut swatches = Vec::from_iter(grounds.iter().map(swatch));
        if swatches.is_empty() {
            swatches.push(painted(""));
        }
        let blight = swatches.len() as u8;
        swatches.extend([tileset::BLIGHT, tileset::cliff(land.tileset)].map(swatch::paint));
        let ground = |at| match corners.get(at) {
            corner if corner.is_blighted => blight,
            corner if corner.ground < blight => corner.ground,
            _ => 0,
        };

        let notes = Vec::from_iter(corners.all().map(|at| note(corners, at)));
        let map_terrain = Self {
            land: Arc::clone(land),
            size,
            tiles: corners.all().map(|tile| of_tile(tile).map(ground)).collect(),
            shading: samples.shading(),
            swatches,
            water: tileset::water(land.tileset).0,
            sorts: sorts(land),
            ride: ride(corners),
            patches: patches(corners, &notes),
            corners: notes,
        };
        let grid = Grid::new(land.origin, SPACING, samples.size, samples.heights);
        Ok(Grid { map_terrain: Some(map_terrain), ..grid })
    }

    /// What there is in and about a rectangle.
    pub(crate) fn within(&self, bounds: [Vec2; 2]) -> Patch {
        let count = patch_count(self.size);
        let [first, last] = bounds
            .map(|at| (((at - self.land.origin) / Land::TILE).as_uvec2() / PATCH).min(count - 1));
        let places =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| y * count.x + x));
        places.map(|place| self.patches[place as usize]).fold(Patch::EMPTY, Patch::with)
    }
}

/// A dry corner takes the height of the water beside it, so that a shore's surface is level.
fn note(corners: Corners, at: IVec2) -> Vec4 {
    let water = |at| corners.get(at).water.filter(|height| height.abs() <= super::HIGHEST);
    let mut around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| at + IVec2::new(x, y)));
    let corner = corners.get(at);
    let surface = water(at).or_else(|| around.find_map(water)).unwrap_or(corner.height - 1.0);
    Vec4::new(surface, water(at).is_some().into(), corner.is_boundary.into(), corner.level.into())
}

fn sorts(land: &Land) -> Vec<usize> {
    let mut known = FxHashMap::default();
    let sorts = land.doodads.iter().map(|doodad| {
        let next = known.len();
        *known.entry((&doodad.kind, &doodad.model, doodad.variation)).or_insert(next)
    });
    sorts.collect()
}

fn patch_count(corners: UVec2) -> UVec2 {
    corners.map(|side| side.div_ceil(PATCH))
}

fn patches(corners: Corners, notes: &[Vec4]) -> Vec<Patch> {
    let count = patch_count(corners.size);
    let mut patches = vec![Patch::EMPTY; count.element_product() as usize];
    for tile in corners.all() {
        let place = tile.as_uvec2() / PATCH;
        let patch = &mut patches[(place.y * count.x + place.x) as usize];
        for at in of_tile(tile) {
            let (height, note) = (corners.get(at).height, notes[corners.place(at)]);
            *patch =
                patch.with(Patch { range: [height, height.max(note.x)], is_wet: note.y > 0.0 });
        }
    }
    patches
}

fn ride(corners: Corners) -> Terrain {
    let blurred = |heights: Vec<f32>, way: IVec2| {
        let along = |at| (-RIDE..=RIDE).map(|step| heights[corners.place(at + way * step)]).sum();
        Vec::from_iter(corners.all().map(along).map(|sum: f32| sum / (RIDE * 2 + 1) as f32))
    };
    let heights = corners.land.corners.iter().map(|corner| corner.height).collect();
    let heights = [IVec2::X, IVec2::Y].into_iter().fold(heights, blurred);
    Terrain(Arc::new(Grid::new(corners.land.origin, Land::TILE, corners.size, heights)))
}
