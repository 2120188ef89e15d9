//! What only a client function can do.

use std::ops::Range;

use super::{Client, Shot};
use crate::Unit;
use crate::abi::shots::ShotNumber;

/// # Presentation
///
/// Heights are in pixels, each of which is drawn as one world unit.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Shakes the camera and throws up a spark on every tenth frame.
/// fn rumble(shot: &mut Shot<Client>) -> Step {
///     if shot.age() % 10 == 0 {
///         shot.shake(4, 5);
///         shot.play_sound();
///         shot.launch_child(Launch::new(shot.child(1)).raised(20, 6).light(3));
///     }
///     Step::Fly
/// }
/// # const _: Function = Function::clt_do(100, rumble);
/// ```
impl Shot<Client> {
    /// `AnimLen`.
    pub fn pictures(&self) -> i32 {
        self.number(ShotNumber::Pictures, 0)
    }

    /// From `SubStart` to `SubStop`.
    pub fn sub_loop(&self) -> Range<i32> {
        self.number(ShotNumber::LoopBound, 0)..self.number(ShotNumber::LoopBound, 1)
    }

    /// The picture of its animation that shows, from 0.
    pub fn picture(&self) -> i32 {
        self.number(ShotNumber::Picture, 0)
    }

    /// Goes to a picture.
    pub fn set_picture(&mut self, picture: i32) {
        self.set(ShotNumber::Picture, 0, picture);
    }

    /// Plays this many 16ths of a picture a frame.
    pub fn set_picture_rate(&mut self, rate: i32) {
        self.set(ShotNumber::PictureRate, 0, rate);
    }

    /// How high it is drawn.
    pub fn height_drawn(&self) -> i32 {
        self.number(ShotNumber::Height, 0)
    }

    /// Is drawn this much higher on each frame.
    pub fn set_rise(&mut self, rise: i32) {
        self.set(ShotNumber::Rise, 0, rise);
    }

    /// Sheds light this many cells far.
    pub fn set_light(&mut self, radius: i32) {
        self.set(ShotNumber::Light, 0, radius);
    }

    /// Whether it came down from a bounce in the frame before.
    pub fn has_bounced(&self) -> bool {
        self.number(ShotNumber::HasBounced, 0) != 0
    }

    /// Shows the row of `Overlay.txt` with that name on a unit, once.
    pub fn show_named_overlay(&mut self, name: &str, on: Unit) {
        self.host.overlay(name.into(), on);
    }

    /// Plays its row's `ProgSound`.
    pub fn play_sound(&mut self) {
        self.host.shot_sound("".into());
    }

    /// Plays the sound of that name.
    pub fn play_named_sound(&mut self, name: &str) {
        self.host.shot_sound(name.into());
    }

    /// Shakes the camera by this many pixels for that many frames, in place of any shaking.
    pub fn shake(&mut self, pixels: i32, frames: i32) {
        self.host.shake(pixels, frames);
    }

    /// Has a unit no longer drawn.
    pub fn conceal(&mut self, unit: Unit) {
        self.host.conceal(unit);
    }
}
