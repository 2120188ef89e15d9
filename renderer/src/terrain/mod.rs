//! The height of the ground, and a real map's cliffs, water and kinds of ground.

mod map_terrain;
mod samples;
mod swatch;
mod tileset;

use std::sync::{Arc, LazyLock};

use glam::{FloatExt, IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};
use hotcast_frame::Land;

pub(crate) use self::map_terrain::MapTerrain;
use crate::ModelCache;
use crate::rng::KeyedRng;

/// The most samples along either side.
const LONGEST_SIDE: u32 = 2048;
/// The furthest that ground may be from a height of 0.
const HIGHEST: f32 = 8192.0;

/// The samples along each side of the default terrain, and the distance between them.
const ROLLING_SIDE: u32 = 128;
const ROLLING_SPACING: f32 = 64.0;
/// Its octaves: the samples from one hill to the next, and their height.
const HILLS: [(u32, f32); 3] = [(16, 60.0), (8, 30.0), (4, 6.0)];

/// A grid of heights, which is cheap to clone. The default is gentle hills without end.
#[derive(Clone, Debug)]
pub struct Terrain(pub(crate) Arc<Grid>);

#[derive(Debug)]
pub(crate) struct Grid {
    pub(crate) origin: Vec2,
    pub(crate) spacing: f32,
    pub(crate) size: UVec2,
    pub(crate) heights: Vec<f32>,
    /// Whether it tiles the plane. Otherwise its edges run on outwards.
    pub(crate) repeats: bool,
    /// The least and the greatest height.
    pub(crate) range: [f32; 2],
    /// `None` for a meadow.
    pub(crate) map_terrain: Option<MapTerrain>,
}

impl Grid {
    fn new(origin: Vec2, spacing: f32, size: UVec2, heights: Vec<f32>) -> Self {
        let widen = |[low, high]: [f32; 2], &height: &f32| [low.min(height), high.max(height)];
        let range = heights.iter().fold([f32::MAX, f32::MIN], widen);
        Self { origin, spacing, size, heights, repeats: false, range, map_terrain: None }
    }

    /// The columns and rows of some heights, each of which is to become `detail` samples each way.
    fn shape(count: usize, columns: u32, detail: u32) -> Result<UVec2, TerrainError> {
        let most = LONGEST_SIDE / detail;
        let (width, sides) = (columns as usize, 1..=most as usize);
        let rows = count.checked_div(width).unwrap_or(0);
        if !sides.contains(&width) || !sides.contains(&rows) || rows * width != count {
            return Err(TerrainError::Shape { count, columns, most });
        }
        Ok(UVec2::new(columns, rows as u32))
    }

    fn check(
        origin: Vec2,
        spacing: f32,
        mut heights: impl Iterator<Item = f32>,
    ) -> Result<(), TerrainError> {
        if !origin.is_finite() || !(1.0..f32::INFINITY).contains(&spacing) {
            return Err(TerrainError::Placement);
        }
        let wild = heights.find(|height| !(-HIGHEST..=HIGHEST).contains(height));
        wild.map_or(Ok(()), |height| Err(TerrainError::Height(height)))
    }
}

/// Why some heights are not a [`Terrain`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TerrainError {
    /// They are not whole rows, or there are none or too many.
    #[error("{count} heights do not make 1 to {most} rows of {columns}")]
    Shape {
        /// How many heights there are.
        count: usize,
        /// How many a row should have.
        columns: u32,
        /// The most rows or columns.
        most: u32,
    },
    /// The grid has no place in the world.
    #[error("a terrain needs a finite origin and a spacing of at least 1")]
    Placement,
    /// A height is not a number, or is out of range.
    #[error("the height {0} is not from -{HIGHEST} to {HIGHEST}")]
    Height(f32),
}

impl Terrain {
    /// Heights `spacing` apart, in rows of `columns` that run east, from the one at `origin` northwards.
    /// Beyond the grid the ground keeps the height of its edge.
    #[cfg(test)]
    pub(crate) fn new(
        origin: Vec2,
        spacing: f32,
        columns: u32,
        heights: Vec<f32>,
    ) -> Result<Self, TerrainError> {
        let size = Grid::shape(heights.len(), columns, 1)?;
        Grid::check(origin, spacing, heights.iter().copied())?;
        Ok(Self(Arc::new(Grid::new(origin, spacing, size, heights))))
    }

    /// A real map's land. It takes a while to make, and waits for the game's pictures of the ground.
    pub fn of_land(land: &Arc<Land>, model_cache: &ModelCache) -> Result<Self, TerrainError> {
        Ok(Self(Arc::new(MapTerrain::samples(land, model_cache.assets())?)))
    }

    /// Level ground.
    #[cfg(test)]
    pub(crate) fn flat() -> Self {
        Self(Arc::new(Grid::new(Vec2::ZERO, ROLLING_SPACING, UVec2::ONE, vec![0.0])))
    }

    /// Whether one is a clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The land that it was made of.
    pub fn land(&self) -> Option<&Arc<Land>> {
        self.0.map_terrain.as_ref().map(|map_terrain| &map_terrain.land)
    }

    /// The ground's height at a point. `terrain_height` in `common.wgsl` is its twin.
    pub fn height_at(&self, at: Vec2) -> f32 {
        let grid = &*self.0;
        let place = ((at - grid.origin) / grid.spacing).clamp(Vec2::splat(-1e6), Vec2::splat(1e6));
        // A cast rounds towards zero, and is far quicker than `floor` on a baseline x86-64.
        let toward_zero = place.as_ivec2();
        let cell = toward_zero - IVec2::from(place.cmplt(toward_zero.as_vec2()));
        let (part, size) = (place - cell.as_vec2(), grid.size.as_ivec2());
        let [low, high] = [cell, cell + 1].map(|corner| {
            // The side of a grid that repeats is a power of two.
            if grid.repeats { corner & (size - 1) } else { corner.clamp(IVec2::ZERO, size - 1) }
        });
        let sample = |x: i32, y: i32| grid.heights[(y * size.x + x) as usize];
        let along = |y| sample(low.x, y).lerp(sample(high.x, y), part.x);
        along(low.y).lerp(along(high.y), part.y)
    }

    /// Where in the world a frame's point is, whose z counts from the ground.
    pub(crate) fn lift(&self, point: Vec3) -> Vec3 {
        point.with_z(point.z + self.height_at(point.xy()))
    }

    /// The height of the point that a camera looks at.
    pub(crate) fn focal_height(&self, at: Vec2) -> f32 {
        self.0.map_terrain.as_ref().map_or(self, |map_terrain| &map_terrain.ride).height_at(at)
    }

    /// The least and the greatest height in a rectangle, or some more to either side.
    pub(crate) fn range_within(&self, bounds: [Vec2; 2]) -> [f32; 2] {
        let Some(map_terrain) = &self.0.map_terrain else { return self.0.range };
        let [low, high] = map_terrain.within(bounds).range.map(|height| height / Land::TILE);
        [low.floor() * Land::TILE, high.ceil() * Land::TILE]
    }

    /// Where a ray that points downwards first meets the ground.
    pub(crate) fn raycast(&self, from: Vec3, ray: Vec3) -> Vec2 {
        let [far, near] = self.0.range.map(|level| ((level - from.z) / ray.z).max(0.0));
        let is_under = |distance: f32| {
            let point = from + ray * distance;
            point.z <= self.height_at(point.xy())
        };
        let steps = ((far - near) * ray.xy().length() / self.0.spacing * 4.0).clamp(1.0, 4096.0);
        let stride = (far - near) / steps;
        let mut marched = (1..=steps as u32).map(|step| near + stride * step as f32);
        let mut under = marched.find(|&distance| is_under(distance)).unwrap_or(far);
        let mut over = under - stride;
        for _ in 0..16 {
            let middle = over.midpoint(under);
            *(if is_under(middle) { &mut under } else { &mut over }) = middle;
        }
        (from + ray * under).xy()
    }
}

impl Default for Terrain {
    fn default() -> Self {
        static ROLLING: LazyLock<Terrain> = LazyLock::new(|| {
            let places = (0..ROLLING_SIDE).flat_map(|y| (0..ROLLING_SIDE).map(move |x| (x, y)));
            let height = |(x, y)| HILLS.iter().map(|&(span, top)| hill(x, y, span) * top).sum();
            let (size, heights) = (UVec2::splat(ROLLING_SIDE), places.map(height).collect());
            let grid = Grid::new(Vec2::ZERO, ROLLING_SPACING, size, heights);
            Terrain(Arc::new(Grid { repeats: true, ..grid }))
        });
        ROLLING.clone()
    }
}

/// Value noise from -1 to 1 that tiles, with a value every `span` samples.
fn hill(x: u32, y: u32, span: u32) -> f32 {
    let knots = ROLLING_SIDE / span;
    let knot = |east: u32, north: u32| {
        let place = (x / span + east) % knots + (y / span + north) % knots * knots;
        KeyedRng::new(u64::from(place << 8 | span)).signed()
    };
    let [across, up] = [x, y].map(|place| {
        let part = (place % span) as f32 / span as f32;
        part * part * (3.0 - 2.0 * part)
    });
    knot(0, 0).lerp(knot(1, 0), across).lerp(knot(0, 1).lerp(knot(1, 1), across), up)
}

#[cfg(test)]
mod tests {
    use glam::{vec2, vec3};
    use hotcast_frame::Corner;

    use super::*;
    use crate::testing::{land, map_terrain, on_level};

    #[test]
    fn heights_blend_between_samples_and_hold_beyond_the_grid() {
        let terrain = Terrain::new(vec2(-100.0, 0.0), 100.0, 2, vec![0.0, 40.0, 80.0, 120.0]);
        let places = [vec2(-100.0, 0.0), vec2(-50.0, 50.0), vec2(-900.0, 25.0), vec2(1e9, 1e9)];
        let terrain = terrain.unwrap();
        assert_eq!(places.map(|at| terrain.height_at(at)), [0.0, 60.0, 20.0, 120.0]);
    }

    #[test]
    fn the_default_is_gentle_and_has_no_seam() {
        let terrain = Terrain::default();
        let heights: Vec<_> =
            (-900..900).map(|x| terrain.height_at(vec2(x as f32 * 10.0, -77.0))).collect();
        assert!(heights.array_windows().all(|[a, b]| (a - b).abs() < 4.0));
        assert!(heights.iter().any(|height| height.abs() > 25.0));
    }

    #[test]
    fn a_ray_stops_at_a_ridge_that_hides_the_ground_behind() {
        let ridge = Terrain::new(Vec2::ZERO, 100.0, 1, vec![0.0, 300.0, 0.0]).unwrap();
        let struck = ridge.raycast(vec3(0.0, -300.0, 600.0), vec3(0.0, 1.0, -1.0));
        assert!(struck.distance(vec2(0.0, 75.0)) < 0.01, "{struck}");
    }

    #[test]
    fn a_cliff_breaks_off_in_the_middle_of_its_tile_and_a_ramp_slopes_all_the_way() {
        let heights = |is_ramp| {
            let terrain = map_terrain(|at| Corner { is_ramp, ..on_level((at.x > 0).into()) });
            [0.0, 32.0, 96.0, 128.0].map(|x| terrain.height_at(vec2(x, 0.0)))
        };
        assert_eq!(heights(true), [0.0, 32.0, 96.0, 128.0]);
        let [foot, low, high, top] = heights(false);
        assert!(foot == 0.0 && top == 128.0 && high - low > 64.0, "{low}, {high}");
    }

    #[test]
    fn the_camera_climbs_a_cliff_gradually() {
        let terrain = map_terrain(|at| on_level((at.x > 0).into()));
        let heights =
            Vec::from_iter((-90..90).map(|x| terrain.focal_height(Vec2::X * x as f32 * 10.0)));
        assert!(heights.array_windows().all(|[a, b]| (0.0..2.0).contains(&(b - a))));
        assert_eq!([heights[0], heights[179]], [0.0, 128.0]);
    }

    #[test]
    fn bad_land_is_refused() {
        let error = |land| Terrain::of_land(&Arc::new(land), &ModelCache::default()).unwrap_err();
        let ragged = Land { columns: 24, ..land(|_| on_level(0)) };
        assert_eq!(error(ragged), TerrainError::Shape { count: 625, columns: 24, most: 512 });
        assert_eq!(error(land(|_| on_level(65))), TerrainError::Height(8320.0));
    }

    #[test]
    fn bad_grids_are_refused() {
        let error = |spacing, columns, heights: &[f32]| {
            Terrain::new(Vec2::ZERO, spacing, columns, heights.to_vec()).unwrap_err()
        };
        let most = 2048;
        assert_eq!(error(1.0, 2, &[0.0; 3]), TerrainError::Shape { count: 3, columns: 2, most });
        assert_eq!(error(1.0, 0, &[]), TerrainError::Shape { count: 0, columns: 0, most });
        assert_eq!(error(f32::NAN, 1, &[0.0]), TerrainError::Placement);
        assert_eq!(error(1.0, 1, &[1e9]), TerrainError::Height(1e9));
    }
}
