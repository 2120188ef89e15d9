//! How one missile is drawn: its animation, height and light.

use ability_api::diablo::MissileFlags;
use ability_api::host::RawLook;
use hotcast_model::diablo::Missile;
use serde::{Deserialize, Serialize};

use super::Shot;
use super::dice::Dice;

/// An animation's position is in these parts of a picture.
const PARTS: i32 = 16;
/// How high an arc is for each frame that it takes, and at most.
const ARC: (f32, f32) = (6.0, 240.0);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub(crate) given: RawLook,
    /// The frames that it has been shown for.
    pub(crate) age: i32,
    /// In `PARTS`.
    position: i32,
    is_lobbed: bool,
    /// Whether its twin has given it a look.
    pub(super) is_dressed: bool,
    /// Whether its client function is done with it, though the real one lives on.
    pub(crate) is_over: bool,
    pub(crate) dice: Dice,
    pub(crate) memory: [i32; 4],
}

impl Look {
    pub(super) fn new(shot: &Shot, row: &Missile, given: RawLook, is_lobbed: bool) -> Self {
        let mut dice = Dice::seeded(shot.serial as u32);
        let mut look =
            Self { given, age: shot.age, is_lobbed, memory: shot.memory, ..Self::default() };
        let start = dice.below(row.animation.random_start.saturating_add(1));
        look.set_picture(if given.is_spent { row.animation.length } else { start }, row);
        Self { dice, ..look }
    }

    pub(crate) fn picture(&self) -> i32 {
        self.position / PARTS
    }

    pub(crate) fn set_picture(&mut self, picture: i32, row: &Missile) {
        self.position = picture.clamp(0, pictures(row) - 1) * PARTS;
    }

    /// How far it is through its animation, from 0 to 1.
    pub(crate) fn progress(&self, row: &Missile) -> f32 {
        (self.position as f32 / (pictures(row) * PARTS) as f32).min(1.0)
    }

    /// Goes on by a frame. A `SubLoop` repeats until there is only time left for the pictures after it.
    pub(super) fn advance(&mut self, row: &Missile, left: i32) {
        let (animation, given) = (&row.animation, &mut self.given);
        let usual = super::scaled(
            animation.speed,
            if animation.rate > 0 { animation.rate } else { 1024 },
            1024,
        );
        let rate = if given.picture_rate > 0 { given.picture_rate } else { usual.max(0) };
        self.position =
            self.position.saturating_add(rate).min(pictures(row) * PARTS + rate.min(1 << 20));
        let [start, stop] = [animation.loop_start, animation.loop_stop]
            .map(|picture| picture.clamp(0, pictures(row)));
        let has_time = left > pictures(row) - stop;
        if row.flags.contains(MissileFlags::SUB_LOOP)
            && start < stop
            && has_time
            && self.position >= stop * PARTS
        {
            self.position = start * PARTS;
        } else if row.flags.contains(MissileFlags::LOOP_ANIM) {
            self.position %= pictures(row) * PARTS;
        }

        if given.lift != 0 {
            given.rise = given.rise.saturating_add(given.lift).min(given.most_rise);
        }
        let floor = given.height.min(0);
        given.height = given.height.saturating_add(given.rise).max(floor);
        given.slide = given
            .slide
            .saturating_sub(given.slide_rate)
            .clamp(given.slide.min(0), given.slide.max(0));
        self.age = self.age.saturating_add(1);
    }

    pub(crate) fn has_bounced(&self) -> bool {
        let RawLook { bounces, bounce_frames, .. } = self.given;
        bounce_frames > 0
            && self.age % bounce_frames == 0
            && (1..=bounces).contains(&(self.age / bounce_frames))
    }

    /// Whether its height is its own affair, and not that of an ordinary flight.
    pub(crate) fn leaves_the_ground(&self) -> bool {
        self.is_lobbed
            || self.given.bounce_frames > 0
            || self.given.height != 0
            || self.given.rise != 0
    }

    /// With its lob or its bounces.
    pub(crate) fn height(&self, left: i32) -> f32 {
        let arc = |done: i32, frames: i32| {
            let share = done as f32 / frames as f32;
            4.0 * share * (1.0 - share) * (ARC.0 * frames as f32).min(ARC.1)
        };
        let RawLook { height, bounces, damping, bounce_frames, .. } = self.given;
        if self.is_lobbed {
            let frames = self.age.saturating_add(left).max(1);
            height as f32 * left as f32 / frames as f32 + arc(self.age, frames)
        } else if bounce_frames > 0 && self.age / bounce_frames < bounces {
            let kept = 1.0 - damping.clamp(0, 100) as f32 / 100.0;
            height as f32
                + arc(self.age % bounce_frames, bounce_frames) * kept.powi(self.age / bounce_frames)
        } else {
            height as f32
        }
    }

    /// In cells. It flickers to another size on every fourth frame.
    pub(crate) fn light(&self, row: &Missile, serial: u64) -> i32 {
        let radius = if self.given.light > 0 { self.given.light - 1 } else { row.light.radius };
        let mut dice =
            Dice::seeded((serial as u32).wrapping_mul(7919).wrapping_add(self.age as u32 / 4));
        dice.next();
        if radius > 0 {
            radius.saturating_add(dice.below(row.flicker.saturating_add(1)))
        } else {
            0
        }
    }

    /// Whether its art shows. An animation that does not repeat leaves nothing when it is over.
    pub(crate) fn is_drawn(&self, row: &Missile) -> bool {
        row.flags.contains(MissileFlags::LOOP_ANIM)
            || row.animation.length <= 1
            || self.progress(row) < 1.0
    }
}

fn pictures(row: &Missile) -> i32 {
    row.animation.length.clamp(1, 1 << 20)
}
