//! What a model does at particular frames.

use std::sync::Arc;

use glam::Vec4;

use super::parts::{Cells, SpriteSheet};
use crate::{Blend, Model, Texture};

/// Something that happens at a node.
#[derive(Clone, Debug)]
pub struct Event {
    /// Where.
    pub node: usize,
    /// When, in order.
    pub frames: Vec<i32>,
    /// The length of the global sequence that those are frames of, if they are.
    pub period: Option<i32>,
    /// What.
    pub action: EventAction,
}

/// What an event does.
#[derive(Clone, Debug)]
pub enum EventAction {
    /// Plays the sound with this label.
    Sound(Arc<str>),
    /// Marks the ground.
    Splat(Arc<Splat>),
    /// Plays another model once.
    Spawn(Arc<Model>),
}

/// A mark on the ground, which appears, stays and decays.
#[derive(Clone, Debug)]
pub struct Splat {
    /// Its picture.
    pub texture: Arc<Texture>,
    /// How that is divided.
    pub sheet: SpriteSheet,
    /// The cells that show while it appears and while it decays.
    pub cells: [Cells; 2],
    /// How it combines with the ground.
    pub blend: Blend,
    /// Half its side.
    pub radius: f32,
    /// How long it takes to appear, how long it stays, and how long it takes to decay.
    pub times: [f32; 3],
    /// Red, green, blue and opacity at its start, while it stays, and at its end.
    pub colors: [Vec4; 3],
}

impl Splat {
    pub(crate) fn life(&self) -> f32 {
        self.times.iter().sum()
    }

    /// Its colour and its cell at an age.
    pub(crate) fn at(&self, age: f32) -> (Vec4, u32) {
        let ([birth, pause, decay], [start, middle, end]) = (self.times, self.colors);
        if age < birth + pause {
            let share = if age < birth { age / birth } else { 1.0 };
            (start.lerp(middle, share), self.cells[0].at(share))
        } else {
            let share = ((age - birth - pause) / decay).min(1.0);
            (middle.lerp(end, share), self.cells[1].at(share))
        }
    }
}
