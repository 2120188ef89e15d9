//! How a surface is drawn.

use std::sync::Arc;

use crate::Texture;

/// How a texel, times its surface's colour, combines with what is behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Blend {
    /// It replaces it, whatever the texel's opacity.
    #[default]
    Opaque,
    /// It replaces it where the texel is at least three quarters opaque.
    Cutout,
    /// It covers it as far as it is opaque.
    Alpha,
    /// It is added to it, as far as it is opaque.
    Add,
    /// It multiplies it.
    Modulate,
    /// It multiplies it, and doubles the result.
    Modulate2x,
}

impl Blend {
    /// Whether it hides all that is behind it.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Opaque | Self::Cutout)
    }
}

/// All that must be alike for two surfaces to be drawn together.
#[derive(Clone, Debug, PartialEq)]
pub struct Paint {
    /// Its picture.
    pub texture: Arc<Texture>,
    /// How it combines with what is behind it.
    pub blend: Blend,
    /// Whether light and shade fall on it.
    pub lit: bool,
    /// Whether it can be seen from behind. Its front's corners run anticlockwise.
    pub two_sided: bool,
    /// Whether nearer things hide it.
    pub depth_test: bool,
    /// Whether it hides further things that are drawn later.
    pub depth_write: bool,
    /// Whether its picture repeats, across and down. Otherwise its edges are drawn out.
    pub wrap: [bool; 2],
}

impl Paint {
    /// An unlit picture that is seen from both sides, as a particle is.
    pub fn sprite(texture: Arc<Texture>, blend: Blend) -> Self {
        let depth_write = blend.is_solid();
        let wrap = [false; 2];
        Self { texture, blend, lit: false, two_sided: true, depth_test: true, depth_write, wrap }
    }
}
