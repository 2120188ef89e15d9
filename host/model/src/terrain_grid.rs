//! A map's land, as it bears on walking and seeing.

use std::sync::OnceLock;

use ability_api::Rawcode;
use glam::{IVec2, Vec2};
use hotcast_frame::{Corner, Land, Repaint};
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
        /// Nothing can be built on it. Only scripts ask.
        const NO_BUILDING = 1 << 6;
        /// It bars workers who are harvesting. Only scripts ask.
        const NO_HARVESTING = 1 << 7;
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

/// A grid of square tiles, with a cliff level, a height and a kind of ground at each corner and a [`Surface`] for
/// each cell.
///
/// It seldom changes, so it keeps the bytes that it is saved and hashed as.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Stored")]
pub struct TerrainGrid {
    origin: Vec2,
    tiles: IVec2,
    heights: Vec<u8>,
    levels: Vec<u8>,
    surfaces: Vec<u8>,
    palette: Vec<Rawcode>,
    grounds: Vec<u8>,
    variations: Vec<u8>,
    highest: u8,
    blighted_cells: usize,
    /// Any change empties it.
    stored: OnceLock<Stored>,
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
    /// The kinds of ground. Saves of 0.1 lack this and the rest.
    #[serde(default)]
    palette: Vec<Rawcode>,
    /// For each corner, a position in `palette`, which may be past the end.
    #[serde(default, with = "serde_bytes")]
    grounds: Vec<u8>,
    #[serde(default, with = "serde_bytes")]
    variations: Vec<u8>,
}

const HEIGHT_STEP: f32 = 0.5;

impl TerrainGrid {
    /// The side of a cell.
    pub const CELL: f32 = 32.0;
    /// The cells along a tile's side.
    pub const CELLS_PER_TILE: i32 = 4;
    /// The most tiles each way.
    pub const MOST_TILES: i32 = 512;
    /// The most kinds of ground.
    pub const MOST_GROUNDS: usize = 64;
    /// The cliff level of level ground, which is what the World Editor begins with.
    pub const USUAL_LEVEL: u8 = 2;
    /// The ground of a map that has no land of its own: Lordaeron's summer grass.
    pub const USUAL_GROUND: Rawcode = Rawcode::from_u32(u32::from_be_bytes(*b"Lgrs"));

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
            palette: land
                .grounds
                .iter()
                .map(|name| Rawcode::new(name).unwrap_or_default())
                .collect(),
            grounds: land.corners.iter().map(|corner| corner.ground).collect(),
            variations: land.corners.iter().map(|corner| corner.variation).collect(),
        })
    }

    /// Level, dry grass over all of a map with those corners.
    ///
    /// # Errors
    ///
    /// If the map is too large.
    pub fn flat([low, high]: [Vec2; 2]) -> Result<Self, &'static str> {
        let first = (low / Land::TILE).floor();
        // A point on the map's north or east edge must be in a tile too.
        let tiles = ((high / Land::TILE).floor() - first + 1.0).as_ivec2();
        let tiles = tiles.clamp(IVec2::ZERO, IVec2::splat(Self::MOST_TILES + 1));
        let corner = Corner { level: Self::USUAL_LEVEL, ..Corner::default() };
        let land = Land {
            origin: first * Land::TILE,
            columns: tiles.x as u32 + 1,
            corners: vec![corner; (tiles + 1).element_product() as usize],
            grounds: vec![Self::USUAL_GROUND.to_string()],
            ..Land::default()
        };
        let cells = (tiles * Self::CELLS_PER_TILE).element_product() as usize;
        Self::new(&land, &vec![Surface::NO_SAILING.bits(); cells])
    }

    /// The cell that a point is in, counted from the south-west. It may be off the land.
    #[inline]
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / Self::CELL).floor().as_ivec2()
    }

    /// What a cell is like. All that is off the land is boundary.
    #[inline]
    pub fn surface(&self, cell: IVec2) -> Surface {
        let bits = self.cell_index(cell).map(|index| self.surfaces[index]);
        bits.map_or(Surface::BOUNDARY, Surface::from_bits_retain)
    }

    /// Gives a cell some flags, or takes them away, unless it is off the land.
    pub fn set_surface(&mut self, cell: IVec2, flags: Surface, are_set: bool) {
        let Some(index) = self.cell_index(cell) else { return };
        let before = Surface::from_bits_retain(self.surfaces[index]);
        let after = if are_set { before | flags } else { before - flags };
        if after != before {
            self.blighted_cells += usize::from(after.contains(Surface::BLIGHT));
            self.blighted_cells -= usize::from(before.contains(Surface::BLIGHT));
            self.surfaces[index] = after.bits();
            self.stored.take();
        }
    }

    /// The corner that is nearest to a point, counted from the south-west.
    #[inline]
    pub fn corner_at(&self, point: Vec2) -> IVec2 {
        (self.in_tiles(point) + 0.5).as_ivec2()
    }

    /// Where a corner is.
    pub fn place_of(&self, corner: IVec2) -> Vec2 {
        self.origin + corner.as_vec2() * Land::TILE
    }

    /// The kind of ground at a point, and its variation.
    pub fn ground_at(&self, point: Vec2) -> (Rawcode, u8) {
        let index = self.index(self.corner_at(point));
        let ground = self.palette.get(usize::from(self.grounds[index])).or(self.palette.first());
        (ground.copied().unwrap_or(Self::USUAL_GROUND), self.variations[index])
    }

    /// Changes those at the corner that is nearest to a point, unless there is no room for another kind.
    pub fn set_ground(&mut self, point: Vec2, ground: Rawcode, variation: u8) {
        if !self.palette.contains(&ground) && self.palette.len() < Self::MOST_GROUNDS {
            self.palette.push(ground);
        }
        let position = self.palette.iter().position(|&known| known == ground);
        if let Some(Ok(position)) = position.map(u8::try_from) {
            let index = self.index(self.corner_at(point));
            (self.grounds[index], self.variations[index]) = (position, variation);
        }
        self.stored.take();
    }

    /// Blights the cells round the corner that is nearest to a point, or heals them.
    pub fn set_blight(&mut self, point: Vec2, is_blighted: bool) {
        let first = self.corner_at(point) * Self::CELLS_PER_TILE - Self::CELLS_PER_TILE / 2;
        for y in 0..Self::CELLS_PER_TILE {
            for x in 0..Self::CELLS_PER_TILE {
                self.set_surface(first + IVec2::new(x, y), Surface::BLIGHT, is_blighted);
            }
        }
    }

    /// How the corner that is nearest to a point is to be drawn.
    pub fn paint_at(&self, point: Vec2) -> Repaint {
        let (corner, (ground, variation)) = (self.corner_at(point), self.ground_at(point));
        let cell = (corner * Self::CELLS_PER_TILE).min(self.tiles * Self::CELLS_PER_TILE - 1);
        Repaint {
            corner: self.index(corner) as u32,
            ground: ground.to_u32().to_be_bytes(),
            variation,
            is_blighted: self.surface(cell).contains(Surface::BLIGHT),
        }
    }

    #[inline]
    fn cell_index(&self, cell: IVec2) -> Option<usize> {
        let [width, height] = self.tiles.to_array().map(|n| n * Self::CELLS_PER_TILE);
        let is_off = cell.x < 0 || cell.y < 0 || cell.x >= width || cell.y >= height;
        (!is_off).then(|| (cell.y * width + cell.x) as usize)
    }

    fn stored(&self) -> &Stored {
        self.stored.get_or_init(|| Stored {
            origin: self.origin,
            tiles: self.tiles,
            heights: self.heights.clone(),
            levels: pack(&self.levels),
            surfaces: pack(&self.surfaces),
            palette: self.palette.clone(),
            grounds: self.grounds.clone(),
            variations: self.variations.clone(),
        })
    }

    /// What the cell under a point is like.
    #[inline]
    pub fn surface_at(&self, point: Vec2) -> Surface {
        self.surface(self.cell_at(point))
    }

    /// Whether any cell is blighted.
    #[inline]
    pub fn has_blight(&self) -> bool {
        self.blighted_cells > 0
    }

    /// The cliff level at a point, which is that of the nearest corner.
    #[inline]
    pub fn level_at(&self, point: Vec2) -> u8 {
        self.levels[self.index(self.corner_at(point))]
    }

    /// The ground's height at a point.
    pub fn height_at(&self, point: Vec2) -> f32 {
        let at = self.in_tiles(point);
        let tile = at.as_ivec2().min(self.tiles - 1);
        let (heights, along) = (self.heights.as_chunks().0, at - tile.as_vec2());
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
        let at = (point - self.origin) / Land::TILE;
        let at = if at.is_nan() { Vec2::ZERO } else { at };
        at.max(Vec2::ZERO).min(self.tiles.as_vec2())
    }

    #[inline]
    fn index(&self, corner: IVec2) -> usize {
        (corner.y * (self.tiles.x + 1) + corner.x) as usize
    }
}

impl PartialEq for TerrainGrid {
    fn eq(&self, other: &Self) -> bool {
        self.stored() == other.stored()
    }
}

impl Serialize for TerrainGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.stored().serialize(serializer)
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
        let blighted =
            runs(&stored.surfaces).filter(|(_, bits)| bits & Surface::BLIGHT.bits() != 0);
        let by_corner = |bytes: Vec<u8>| match bytes.len() {
            0 => Ok(vec![0; corners]),
            length if length == corners => Ok(bytes),
            _ => Err(UNEVEN),
        };
        Ok(Self {
            levels: unpack(&stored.levels, corners).ok_or(UNEVEN)?,
            surfaces: unpack(&stored.surfaces, cells).ok_or(UNEVEN)?,
            highest,
            blighted_cells: blighted.map(|(count, _)| count).sum(),
            origin: stored.origin,
            tiles,
            heights: stored.heights,
            palette: stored.palette,
            grounds: by_corner(stored.grounds)?,
            variations: by_corner(stored.variations)?,
            stored: OnceLock::new(),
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
