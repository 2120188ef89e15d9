//! Spell art and lightning.

use glam::{Mat3, Vec2, Vec3};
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
    /// How it is shown, if a script made it.
    pub style: Option<EffectStyle>,
}

/// What a script can change about an effect, besides its place and its facing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EffectStyle {
    /// What it is scaled by along its own axes: ahead, left and up. A negative one mirrors it.
    pub scale: Vec3,
    /// How far its nose is tipped down, in radians.
    pub pitch: f32,
    /// How far it leans to its right, in radians.
    pub roll: f32,
    /// Red, green, blue and opacity, which multiply its own.
    pub tint: [u8; 4],
    /// The sequence that it has been told to play, in place of its birth.
    pub names: Option<Art>,
    /// How far its animation has played, which need not keep pace with its age.
    pub time: f32,
    /// How far that was when it was ended, if it has been.
    pub ended_at: Option<f32>,
}

impl EffectStyle {
    /// Its scale, roll and pitch, as a transform of its own space.
    pub fn axes(&self) -> Mat3 {
        Mat3::from_rotation_y(self.pitch)
            * Mat3::from_rotation_x(self.roll)
            * Mat3::from_diagonal(self.scale)
    }
}

impl Default for EffectStyle {
    fn default() -> Self {
        Self {
            scale: Vec3::ONE,
            pitch: 0.0,
            roll: 0.0,
            tint: [255; 4],
            names: None,
            time: 0.0,
            ended_at: None,
        }
    }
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
            style: None,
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
