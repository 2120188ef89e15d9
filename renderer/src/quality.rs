use glam::UVec2;

use crate::Gpu;

/// How the edges of figures are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// With one sample a pixel, which suits a software adapter.
    Hard = 1,
    /// With four.
    Smooth = 4,
}

/// How much work goes into a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// No glow, coarser ground and shadows, and fewer particles and shadows in a crowd.
    Plain,
    /// Everything.
    #[default]
    Full,
}

impl Quality {
    /// What an adapter can keep up in a window.
    pub fn suiting(gpu: &Gpu) -> Self {
        if gpu.is_software() { Self::Plain } else { Self::Full }
    }

    /// The texels of a chart, each of which is also a vertex of the ground.
    pub(crate) fn chart_cells(self) -> UVec2 {
        match self {
            Self::Plain => UVec2::new(64, 64),
            Self::Full => UVec2::new(256, 128),
        }
    }

    /// The most cells of a real map's ground across a chart.
    pub(crate) fn land_cells(self) -> f32 {
        match self {
            Self::Plain => 200.0,
            Self::Full => 600.0,
        }
    }

    /// The side of the shadow map: a multiple of the chart's, so that shadows hold still in a pan.
    pub(crate) fn shadow_side(self) -> u32 {
        match self {
            Self::Plain => 1024,
            Self::Full => 2048,
        }
    }
}
