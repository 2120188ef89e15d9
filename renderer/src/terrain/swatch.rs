//! Pictures of the ground, each four tiles wide and without a seam.

use std::sync::LazyLock;

use glam::{FloatExt, IVec2, UVec2, Vec2};
use hotcast_assets::Texture;

use crate::color::Color;
use crate::rng::KeyedRng;

const SWATCH_SIDE: u32 = 256;
/// The game's pictures of the ground are grids of tiles, four high.
const TILES_ACROSS: u32 = 4;

/// How a second colour lies on a first.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    Mottled,
    Patchy,
    Pebbles,
    Furrows,
    Veined,
    Crags,
    Cobbles,
    Bricks,
    Squares,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    pub(super) pattern: Pattern,
    pub(super) colors: [Color; 2],
}

/// The noise at one texel that patterns are made of.
struct Grain {
    broad: f32,
    fine: f32,
    slab: Stone,
    pebble: Stone,
}

/// A point of one of the stones that pave the picture.
struct Stone {
    /// How far it is from the next stone, in stones' widths.
    inside: f32,
    /// From -1 to 1, and the same all over the stone.
    shade: f32,
    /// How far it is towards the sunny side.
    sunny: f32,
}

pub(super) fn paint(Recipe { pattern, colors: [main, other] }: Recipe) -> Texture {
    static GRAINS: LazyLock<Vec<Grain>> = LazyLock::new(|| texels().map(Grain::at).collect());
    let painted = texels().zip(&*GRAINS).map(|(at, grain)| {
        let (share, light) = pattern.at(at, grain);
        let color = main.0.lerp(other.0, share.clamp(0.0, 1.0));
        Color(color * (1.0 + light + grain.fine * 0.11)).pack(1.0)
    });
    swatch(painted)
}

/// The whole tiles of one of the game's pictures: the right half of a wide one, or else its first tile.
pub(super) fn cut(picture: &Texture) -> Texture {
    let levels = picture.levels();
    let level = levels.iter().rfind(|level| level.size[1] >= SWATCH_SIDE).unwrap_or(&levels[0]);
    let (size, pixels) = (UVec2::from(level.size), &level.pixels);
    let cut = texels().map(|at| {
        let at = at.with_y(SWATCH_SIDE - 1 - at.y) * size.y / SWATCH_SIDE;
        let tile = (size.y / TILES_ACROSS).max(1);
        let at = if size.x >= size.y * 2 { at + UVec2::X * size.y } else { at % tile };
        pixels[(at.y * size.x + at.x.min(size.x - 1)) as usize]
    });
    swatch(cut)
}

fn swatch(pixels: impl Iterator<Item = [u8; 4]>) -> Texture {
    Texture::new([SWATCH_SIDE; 2], pixels.collect()).expect("there is a pixel for each texel")
}

fn texels() -> impl Iterator<Item = UVec2> {
    (0..SWATCH_SIDE).flat_map(|y| (0..SWATCH_SIDE).map(move |x| UVec2::new(x, y)))
}

impl Pattern {
    /// The second colour's share of a texel, and how much lighter than its colours the texel is.
    fn at(self, at: UVec2, grain: &Grain) -> (f32, f32) {
        let Grain { broad, fine, slab, pebble } = grain;
        let laid = |size: UVec2, stagger: u32| {
            let at = (at + UVec2::X * (at.y / size.y * stagger)) % SWATCH_SIDE;
            let (brick, within) = (at / size, at % size);
            let shade = KeyedRng::new(u64::from(brick.x << 8 | brick.y)).signed();
            let bevel = f32::from(within.min_element() == 1) * 0.1;
            (f32::from(within.min_element() == 0) * 0.8, shade * 0.07 + bevel + broad * 0.08)
        };
        match self {
            Self::Mottled => (0.5 + broad + fine * 0.3, 0.0),
            Self::Patchy => (0.4 + broad * 1.6 + fine * 1.2, 0.0),
            Self::Pebbles => {
                let share = ((pebble.inside - 0.2 + pebble.shade * 0.3) * 6.0).clamp(0.0, 1.0);
                (share + broad * 0.4, share * pebble.sunny * 0.35)
            }
            Self::Furrows => (((at.y % 16) as f32 - 8.0).abs() / 3.0 - 1.2 + fine * 1.5, 0.0),
            Self::Veined => (0.9 - slab.inside * 9.0 + broad, broad * 0.2),
            Self::Crags => {
                let light = slab.shade * 0.08 + slab.sunny * 0.25 + pebble.sunny * 0.1;
                (0.7 - slab.inside * 7.0 + broad * 0.6, light)
            }
            Self::Cobbles => (1.0 - pebble.inside * 5.0, pebble.shade * 0.1 + pebble.sunny * 0.2),
            Self::Bricks => laid(UVec2::new(32, 16), 16),
            Self::Squares => laid(UVec2::splat(32), 0),
        }
    }
}

impl Grain {
    fn at(texel: UVec2) -> Self {
        let at = texel.as_vec2() / SWATCH_SIDE as f32;
        let broad = noise(at, 6) * 0.45 + noise(at, 13) * 0.35 + noise(at, 29) * 0.25;
        let fine = noise(at, 61) * 0.6 + noise(at, 150) * 0.7;
        let warped = at + Vec2::new(broad, fine * 0.3) * 0.012;
        Self { broad, fine, slab: Stone::at(warped, 9), pebble: Stone::at(warped, 24) }
    }
}

impl Stone {
    fn at(at: Vec2, across: i32) -> Self {
        let at = at * across as f32;
        let (mut nearest, mut next) = ((f32::MAX, Vec2::ZERO, 0.0), f32::MAX);
        for around in 0..9 {
            let cell = at.floor().as_ivec2() + IVec2::new(around % 3, around / 3) - 1;
            let mut rng = rng(cell, across);
            let offset = at - cell.as_vec2() - Vec2::new(rng.unit(), rng.unit()) * 0.8 - 0.1;
            let distance = offset.length();
            next = next.min(distance.max(nearest.0));
            if distance < nearest.0 {
                nearest = (distance, offset, rng.signed());
            }
        }
        let (distance, offset, shade) = nearest;
        Self { inside: next - distance, shade, sunny: -offset.element_sum() * 0.7 }
    }
}

/// Value noise from -1 to 1, with `across` values to the picture's width.
fn noise(at: Vec2, across: i32) -> f32 {
    let at = at * across as f32;
    let (cell, part) = (at.as_ivec2(), at.fract());
    let part = part * part * (3.0 - 2.0 * part);
    let value = |east, north| rng(cell + IVec2::new(east, north), across).signed();
    value(0, 0).lerp(value(1, 0), part.x).lerp(value(0, 1).lerp(value(1, 1), part.x), part.y)
}

fn rng(cell: IVec2, across: i32) -> KeyedRng {
    let cell = cell.rem_euclid(IVec2::splat(across));
    KeyedRng::new((across << 16 | cell.y << 8 | cell.x) as u64)
}
