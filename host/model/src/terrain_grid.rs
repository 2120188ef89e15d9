//! A map's land, as it bears on walking and seeing.

use glam::{IVec2, Vec2};
use hotcast_frame::Land;
use serde::{Deserialize, Serialize, Serializer};

use crate::Medium;

bitflags::bitflags! {
    /// What one cell of the land is like.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Surface: u8 {
        /// It bars [`Medium::Land`].
        const NO_WALKING = 1;
        /// It bars [`Medium::Air`].
        const NO_FLYING = 1 << 1;
        /// It bars [`Medium::Water`].
        const NO_SAILING = 1 << 2;
        /// It bars [`Medium::Shore`].
        const NO_WADING = 1 << 3;
        /// It is blighted.
        const BLIGHT = 1 << 4;
        /// It is the face of a cliff.
        const CLIFF = 1 << 5;
    }
}

impl Surface {
    /// What lies outside the playable area.
    pub const BOUNDARY: Self =
        Self::NO_WALKING.union(Self::NO_FLYING).union(Self::NO_SAILING).union(Self::NO_WADING);
}

impl Medium {
    /// What it cannot cross.
    #[inline]
    pub const fn bar(self) -> Surface {
        match self {
            Self::Land => Surface::NO_WALKING,
            Self::Water => Surface::NO_SAILING,
            Self::Shore => Surface::NO_WADING,
            Self::Air => Surface::NO_FLYING,
        }
    }
}

/// A grid of square tiles, with a cliff level and a height at each corner and a [`Surface`] for each cell.
///
/// It never changes, so it keeps the bytes that it is saved and hashed as.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Stored")]
pub struct TerrainGrid {
    stored: Stored,
    levels: Vec<u8>,
    surfaces: Vec<u8>,
    highest: u8,
    has_blight: bool,
}

/// Each grid is whole rows that run east, from the south.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    origin: Vec2,
    tiles: IVec2,
    /// A little-endian `i16` for each corner, in steps of `HEIGHT_STEP`.
    #[serde(with = "serde_bytes")]
    heights: Vec<u8>,
    /// These two are runs: a count, and then the byte to repeat.
    #[serde(with = "serde_bytes")]
    levels: Vec<u8>,
    #[serde(with = "serde_bytes")]
    surfaces: Vec<u8>,
}

const HEIGHT_STEP: f32 = 0.5;

impl TerrainGrid {
    /// The side of a cell.
    pub const CELL: f32 = 32.0;
    /// The cells along a tile's side.
    pub const CELLS_PER_TILE: i32 = 4;
    /// The most tiles each way.
    pub const MOST_TILES: i32 = 512;

    /// That of a land, given the bits of each cell's [`Surface`] in rows that run east, from the south.
    ///
    /// # Errors
    ///
    /// If the land is empty or too large, or the cells do not cover it exactly.
    pub fn new(land: &Land, surfaces: &[u8]) -> Result<Self, &'static str> {
        let rows = land.corners.len().checked_div(land.columns as usize).unwrap_or(0);
        let steps = land.corners.iter().map(|corner| (corner.height / HEIGHT_STEP).round() as i16);
        Self::try_from(Stored {
            origin: land.origin,
            tiles: IVec2::new(land.columns as i32, rows as i32).saturating_sub(IVec2::ONE),
            heights: steps.flat_map(i16::to_le_bytes).collect(),
            levels: pack(&Vec::from_iter(land.corners.iter().map(|corner| corner.level))),
            surfaces: pack(surfaces),
        })
    }

    /// The cell that a point is in, counted from the south-west. It may be off the land.
    #[inline]
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.stored.origin) / Self::CELL).floor().as_ivec2()
    }

    /// What a cell is like. All that is off the land is boundary.
    #[inline]
    pub fn surface(&self, cell: IVec2) -> Surface {
        let [width, height] = self.stored.tiles.to_array().map(|n| n * Self::CELLS_PER_TILE);
        if cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height {
            return Surface::BOUNDARY;
        }
        Surface::from_bits_retain(self.surfaces[(cell.y * width + cell.x) as usize])
    }

    /// What the cell under a point is like.
    #[inline]
    pub fn surface_at(&self, point: Vec2) -> Surface {
        self.surface(self.cell_at(point))
    }

    /// Whether any cell is blighted.
    #[inline]
    pub fn has_blight(&self) -> bool {
        self.has_blight
    }

    /// The cliff level at a point, which is that of the nearest corner.
    #[inline]
    pub fn level_at(&self, point: Vec2) -> u8 {
        self.levels[self.index((self.in_tiles(point) + 0.5).as_ivec2())]
    }

    /// The ground's height at a point.
    pub fn height_at(&self, point: Vec2) -> f32 {
        let at = self.in_tiles(point);
        let tile = at.as_ivec2().min(self.stored.tiles - 1);
        let (heights, along) = (self.stored.heights.as_chunks().0, at - tile.as_vec2());
        let [south, north] = [0, 1].map(|y| {
            let [west, east] = [0, 1].map(|x| {
                f32::from(i16::from_le_bytes(heights[self.index(tile + IVec2::new(x, y))]))
            });
            west + (east - west) * along.x
        });
        (south + (north - south) * along.y) * HEIGHT_STEP
    }

    /// Whether any point of the straight line between two is above a cliff level.
    #[inline]
    pub fn rises_above(&self, level: u8, from: Vec2, to: Vec2) -> bool {
        if level >= self.highest {
            return false;
        }
        // Each corner rules the square around it, and the line is followed from square to square.
        let [from, to] = [from, to].map(|point| self.in_tiles(point) + 0.5);
        let (mut corner, last) = (from.as_ivec2(), to.as_ivec2());
        let (step, span) = ((last - corner).signum(), (to - from).abs());
        // How far it is to the next border, along each axis.
        let mut ahead = (corner.as_vec2() + step.max(IVec2::ZERO).as_vec2() - from).abs();
        while self.levels[self.index(corner)] <= level {
            if corner == last {
                return false;
            }
            let is_sooner = ahead.x * span.y < ahead.y * span.x;
            let axis = usize::from(corner.x == last.x || (corner.y != last.y && !is_sooner));
            corner[axis] += step[axis];
            ahead[axis] += 1.0;
        }
        true
    }

    /// The nearest point of the land, in tiles from its south-west corner.
    #[inline]
    fn in_tiles(&self, point: Vec2) -> Vec2 {
        let at = (point - self.stored.origin) / Land::TILE;
        let at = if at.is_nan() { Vec2::ZERO } else { at };
        at.max(Vec2::ZERO).min(self.stored.tiles.as_vec2())
    }

    #[inline]
    fn index(&self, corner: IVec2) -> usize {
        (corner.y * (self.stored.tiles.x + 1) + corner.x) as usize
    }
}

impl Serialize for TerrainGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored.serialize(serializer)
    }
}

impl TryFrom<Stored> for TerrainGrid {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, &'static str> {
        const UNEVEN: &str = "its land does not add up";
        let tiles = stored.tiles;
        let is_sized = tiles.min_element() > 0 && tiles.max_element() <= Self::MOST_TILES;
        if !is_sized || !stored.origin.is_finite() {
            return Err("its land has no valid size");
        }
        let corners = (tiles + 1).element_product() as usize;
        let cells = (tiles * Self::CELLS_PER_TILE).element_product() as usize;
        if stored.heights.len() != 2 * corners {
            return Err(UNEVEN);
        }
        let highest = runs(&stored.levels).map(|(_, level)| level).max().unwrap_or(0);
        let has_blight = runs(&stored.surfaces).any(|(_, bits)| bits & Surface::BLIGHT.bits() != 0);
        Ok(Self {
            levels: unpack(&stored.levels, corners).ok_or(UNEVEN)?,
            surfaces: unpack(&stored.surfaces, cells).ok_or(UNEVEN)?,
            highest,
            has_blight,
            stored,
        })
    }
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let runs = bytes.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(u8::MAX.into()));
    runs.flat_map(|run| [run.len() as u8, run[0]]).collect()
}

fn runs(packed: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    packed.as_chunks().0.iter().map(|&[count, byte]| (count.into(), byte))
}

/// `None` unless the runs come to exactly `length`.
fn unpack(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    let mut rest = &mut bytes[..];
    for (count, byte) in runs(packed) {
        rest.split_off_mut(..count)?.fill(byte);
    }
    rest.is_empty().then_some(bytes)
}
