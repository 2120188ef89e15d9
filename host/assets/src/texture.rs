//! Pictures for surfaces.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use glam::Vec2;

/// Tells a texture or a model from every other that this process has made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AssetId(u64);

impl AssetId {
    pub(crate) fn next() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A picture, with its smaller copies. It equals only itself.
pub struct Texture {
    id: AssetId,
    levels: Vec<Level>,
}

/// A texture at one size.
#[derive(Clone, PartialEq, Eq)]
pub struct Level {
    /// Its width and height.
    pub size: [u32; 2],
    /// Red, green, blue and opacity, which has not been multiplied in. Rows run from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Texture {
    /// The most pixels along a side.
    pub const MOST_SIDE: u32 = 4096;

    /// `None` if a side is not from 1 to [`MOST_SIDE`](Self::MOST_SIDE), or the pixels do not fill it.
    pub fn new(size: [u32; 2], pixels: Vec<[u8; 4]>) -> Option<Self> {
        let fits = size.iter().all(|side| (1..=Self::MOST_SIDE).contains(side));
        (fits && pixels.len() == (size[0] * size[1]) as usize)
            .then(|| Self::with_copies(Level { size, pixels }))
    }

    /// What to key its upload by.
    pub fn id(&self) -> AssetId {
        self.id
    }

    /// Its width and height.
    pub fn size(&self) -> [u32; 2] {
        self.levels[0].size
    }

    /// The picture itself, and then each half the size of the last, down to one pixel.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// What stands in for a missing picture on a solid surface: plain grey.
    pub(crate) fn grey() -> &'static Arc<Self> {
        static GREY: LazyLock<Arc<Texture>> =
            LazyLock::new(|| Texture::cycle(1, |_| [150, 150, 150, 255]));
        &GREY
    }

    /// What a team's colour multiplies.
    pub(crate) fn white() -> &'static Arc<Self> {
        static WHITE: LazyLock<Arc<Texture>> = LazyLock::new(|| Texture::cycle(1, |_| [255; 4]));
        &WHITE
    }

    /// A pool of light on black, which a team's colour multiplies.
    pub(crate) fn glow() -> &'static Arc<Self> {
        static GLOW: LazyLock<Arc<Texture>> = LazyLock::new(|| {
            Texture::cycle(64, |strength| {
                let light = (strength * 120.0) as u8;
                [light, light, light, 255]
            })
        });
        &GLOW
    }

    /// What stands in for a missing picture that is added or laid over things: a soft white dot.
    pub(crate) fn dot() -> &'static Arc<Self> {
        static DOT: LazyLock<Arc<Texture>> = LazyLock::new(|| {
            Texture::cycle(32, |strength| [255, 255, 255, (strength * 160.0) as u8])
        });
        &DOT
    }

    /// A square, coloured by a strength that falls from 1 in its middle to 0 at its edges.
    fn cycle(side: u32, color: impl Fn(f32) -> [u8; 4]) -> Arc<Self> {
        let pixels = (0..side * side).map(|pixel| {
            let at = (Vec2::new((pixel % side) as f32, (pixel / side) as f32) + 0.5) / side as f32;
            let nearness = (1.0 - (at * 2.0 - 1.0).length()).max(0.0);
            color(nearness * nearness * (3.0 - 2.0 * nearness))
        });
        Arc::new(Self::with_copies(Level { size: [side; 2], pixels: pixels.collect() }))
    }

    fn with_copies(whole: Level) -> Self {
        let smaller = |level: &Level| (level.size != [1, 1]).then(|| level.halved());
        Self { id: AssetId::next(), levels: std::iter::successors(Some(whole), smaller).collect() }
    }
}

impl Level {
    fn halved(&self) -> Self {
        let [width, height] = self.size.map(|side| side as usize);
        let size = self.size.map(|side| (side / 2).max(1));
        let mut pixels = Vec::with_capacity((size[0] * size[1]) as usize);
        for y in (0..size[1] as usize).map(|y| y * 2) {
            let [upper, lower] = [y, (y + 1).min(height - 1)].map(|y| &self.pixels[y * width..]);
            for left in (0..size[0] as usize).map(|x| x * 2) {
                let right = (left + 1).min(width - 1);
                let mut sum = [2u16; 4];
                for pixel in [upper[left], upper[right], lower[left], lower[right]] {
                    sum.iter_mut().zip(pixel).for_each(|(sum, part)| *sum += u16::from(part));
                }
                pixels.push(sum.map(|sum| (sum / 4) as u8));
            }
        }
        Self { size, pixels }
    }
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Texture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Texture").field("id", &self.id).field("size", &self.size()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_averages_the_last_down_to_one_pixel() {
        let row = [0, 100, 200, 100].map(|grey| [grey; 4]);
        let texture = Texture::new([4, 1], row.to_vec()).unwrap();
        let levels = texture.levels().iter().map(|level| (level.size, level.pixels.clone()));
        let smaller = [([2, 1], vec![[50; 4], [150; 4]]), ([1, 1], vec![[100; 4]])];
        assert_eq!(Vec::from_iter(levels.skip(1)), smaller);
    }

    #[test]
    fn a_size_must_be_within_the_limit_and_filled() {
        assert!(Texture::new([0, 0], Vec::new()).is_none());
        assert!(Texture::new([2, 2], vec![[0; 4]; 3]).is_none());
        assert!(Texture::new([4097, 1], vec![[0; 4]; 4097]).is_none());
    }
}
