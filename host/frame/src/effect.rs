//! Spell art and lightning.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Art, Id};

/// Spell or buff art.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// Which one.
    pub id: Id,
    /// What to show.
    pub art: Art,
    /// Where, at ground level or at the feet of the figure that it follows.
    pub at: Vec3,
    /// The figure that it follows.
    pub on: Option<Id>,
    /// Where on that figure, such as `overhead` or `hand,left`.
    pub attachment: Option<Art>,
    /// The unit vector that it faces along.
    pub facing: Vec2,
    /// The player whose colour it may show.
    pub team: Option<u8>,
    /// The radius of the area that it marks, or 0 if it marks none.
    pub radius: f32,
    /// How long it has been showing.
    pub age: f32,
    /// How far it is through its final second, from 0 to 1. A one-shot has only that second.
    pub ending: Option<f32>,
}

impl Effect {
    /// Whether it was in its final second from the start, to within rounding.
    pub fn is_one_shot(&self) -> bool {
        self.ending.is_some_and(|ending| self.age - ending < 0.002)
    }
}

/// A frame's first art, which has just begun to show at the origin and has not been ended.
impl Default for Effect {
    fn default() -> Self {
        Self {
            id: Id(0),
            art: Art(0),
            at: Vec3::ZERO,
            on: None,
            attachment: None,
            facing: Vec2::X,
            team: None,
            radius: 0.0,
            age: 0.0,
            ending: None,
        }
    }
}

/// A ribbon of lightning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bolt {
    /// Which one; also a seed for its crackle.
    pub id: Id,
    /// Its two ends.
    pub ends: [Vec3; 2],
    /// How it looks.
    pub style: BoltStyle,
    /// The name of its style, by which the game's `LightningData.slk` gives it a texture.
    pub kind: Option<Art>,
    /// How long it has been showing.
    pub age: f32,
}

/// A row of `LightningData.slk`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoltStyle {
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
    /// The ribbon's width.
    pub width: f32,
    /// The average distance between kinks.
    pub segment_length: f32,
    /// How far it kinks; 0.05 is usual.
    pub noise: f32,
    /// How long it lasts, which may be for ever.
    pub duration: f32,
}

impl Default for BoltStyle {
    fn default() -> Self {
        Self { color: [255; 4], width: 30.0, segment_length: 100.0, noise: 0.05, duration: 2.0 }
    }
}
