//! Particles, ribbons and weather, as they are authored.

use glam::{Vec2, Vec3, Vec4};

use super::parts::{Image, Track};
use crate::Blend;

/// A source of particles, which leave along its node's z.
#[derive(Clone, Debug)]
pub struct Emitter {
    /// Where it is.
    pub node: usize,
    /// What its particles look like.
    pub look: Look,
    /// As a [`Material`](super::parts::Material)'s.
    pub priority: i32,
    /// It emits while this is above 0.
    pub visibility: Track<f32>,
    /// Particles a second.
    pub rate: Track<f32>,
    /// Whether each key of `rate` is instead a burst of that many.
    pub squirts: bool,
    /// How fast they leave.
    pub speed: Track<f32>,
    /// The share by which that varies, either way.
    pub variation: Track<f32>,
    /// How many degrees they stray from its z.
    pub latitude: Track<f32>,
    /// Whether they stray only towards its y, in a fan rather than a cone.
    pub fans: bool,
    /// How fast they gather speed downwards.
    pub gravity: Track<f32>,
    /// The sides, along x and y, of the rectangle that they start in.
    pub area: [Track<f32>; 2],
    /// Whether they go on moving with the node after they have left.
    pub carries: bool,
}

/// What a particle looks like through its life, which has two halves.
#[derive(Clone, Debug)]
pub struct Look {
    /// Its picture.
    pub image: Image,
    /// How that is divided.
    pub sheet: SpriteSheet,
    /// How it combines with what is behind it.
    pub blend: Blend,
    /// Whether light and shade fall on it.
    pub lit: bool,
    /// How long it lasts.
    pub life: f32,
    /// The share of that in the first half.
    pub middle: f32,
    /// Red, green, blue and opacity at its start, middle and end.
    pub colors: [Vec4; 3],
    /// Half its width, at the same times.
    pub sizes: [f32; 3],
    /// The cells of its head in each half, if it has one.
    pub head: Option<[Cells; 2]>,
    /// The same for its tail.
    pub tail: Option<[Cells; 2]>,
    /// Its tail is as long as it goes in this time.
    pub tail_length: f32,
    /// Whether its head lies level, rather than turning to the camera.
    pub level: bool,
}

/// A picture's division into cells, which count along each row from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpriteSheet {
    /// How many across. 0 counts as 1.
    pub columns: u32,
    /// How many down. 0 counts as 1.
    pub rows: u32,
}

/// Cells that are shown in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    /// The one to start with.
    pub first: u32,
    /// The one to end with, which may come before it.
    pub last: u32,
    /// How many times they are all shown. 0 counts as 1.
    pub repeats: u32,
}

/// A trail that a line along its node's y leaves behind.
#[derive(Clone, Debug)]
pub struct Ribbon {
    /// Where it is.
    pub node: usize,
    /// What it is painted with.
    pub material: usize,
    /// How its picture is divided.
    pub sheet: SpriteSheet,
    /// The cell that is stretched along it.
    pub cell: Track<u32>,
    /// It is laid while this is above 0.
    pub visibility: Track<f32>,
    /// How far the line reaches above and below the node.
    pub heights: [Track<f32>; 2],
    /// Red, green and blue.
    pub color: Track<Vec3>,
    /// Its opacity.
    pub alpha: Track<f32>,
    /// Lengths a second.
    pub rate: f32,
    /// How long each lasts.
    pub life: f32,
    /// How fast they gather speed downwards.
    pub gravity: f32,
}

/// Weather: particles that start all over an area.
#[derive(Clone, Debug)]
pub struct WeatherEmitter {
    /// What they look like.
    pub look: Look,
    /// How many a second start over each square of [`WeatherEmitter::SQUARE`].
    pub rate: f32,
    /// How far above the ground they start.
    pub height: f32,
    /// How many degrees their path is turned from the upright, about x and about y.
    pub tilt: Vec2,
    /// How many degrees each strays from that.
    pub latitude: f32,
    /// How fast they go up that path. Rain's is negative.
    pub speed: f32,
    /// The share by which that varies, either way.
    pub variation: f32,
    /// How fast they gather speed up that path.
    pub acceleration: f32,
}

impl WeatherEmitter {
    /// The side of the square that a [`rate`](Self::rate) is for.
    pub const SQUARE: f32 = 512.0;
}

impl SpriteSheet {
    /// The left, top, right and bottom of a cell, from 0 to 1. One past the last is the last.
    pub(crate) fn bounds(self, cell: u32) -> [f32; 4] {
        let (columns, rows) = (self.columns.max(1), self.rows.max(1));
        let cell = cell.min(columns.saturating_mul(rows) - 1);
        let size = Vec2::new(columns as f32, rows as f32).recip();
        let corner = Vec2::new((cell % columns) as f32, (cell / columns) as f32) * size;
        [corner.x, corner.y, corner.x + size.x, corner.y + size.y]
    }
}

impl Cells {
    /// The one that shows `share` of the way through.
    pub(crate) fn at(self, share: f32) -> u32 {
        let count = u64::from(self.first.abs_diff(self.last)) + 1;
        let steps = count.saturating_mul(self.repeats.max(1).into());
        let step = (((steps as f32 * share) as u64).min(steps - 1) % count) as u32;
        if self.first <= self.last { self.first + step } else { self.first - step }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_run_either_way_and_repeat() {
        let run = |first, last, repeats| {
            [0.0, 0.3, 0.55, 0.8, 1.0].map(|share| Cells { first, last, repeats }.at(share))
        };
        assert_eq!(run(4, 7, 1), [4, 5, 6, 7, 7]);
        assert_eq!(run(7, 4, 0), [7, 6, 5, 4, 4]);
        assert_eq!(run(0, 1, 2), [0, 1, 0, 1, 1]);
    }

    #[test]
    fn cells_count_along_rows_and_stop_at_the_last() {
        let sheet = SpriteSheet { columns: 4, rows: 2 };
        assert_eq!(sheet.bounds(5), [0.25, 0.5, 0.5, 1.0]);
        assert_eq!(sheet.bounds(64), [0.75, 0.5, 1.0, 1.0]);
        assert_eq!(SpriteSheet::default().bounds(3), [0.0, 0.0, 1.0, 1.0]);
    }
}
