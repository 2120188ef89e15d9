//! How one missile is drawn: its animation, height and light.

use ability_api::diablo::MissileFlags;
use ability_api::host::RawLook;
use glam::Vec2;
use hotcast_model::diablo::Missile;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::world::diablo::{Details, Dice, Shot, scaled};

/// An animation's position is in these parts of a picture.
const PARTS: i32 = 256;
/// No animation is longer, so a position and a frame's progress fit in a number together.
const MOST_PICTURES: i32 = 1 << 20;
/// How high a moving missile flies, unless its look says.
const FLIGHT: f32 = 48.0;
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
    /// Whether its picture has just been chosen, and is to be shown before the animation goes on.
    is_posed: bool,
    is_lobbed: bool,
    /// Whether its twin has given it a look.
    pub(crate) is_dressed: bool,
    /// Whether its client function is done with it, though the real one lives on and is still drawn.
    pub(crate) is_over: bool,
    pub(crate) dice: Dice,
    pub(crate) memory: [i32; 4],
}

impl Look {
    pub(crate) fn new(
        shot: &Shot,
        details: &Details,
        row: &Missile,
        given: RawLook,
        is_lobbed: bool,
    ) -> Self {
        let mut dice = scrambled(details.serial);
        let start = dice.below(row.animation.random_start.saturating_add(1));
        let mut look = Self {
            age: shot.age,
            position: start.min(pictures(row) - 1) * PARTS,
            is_lobbed,
            dice,
            memory: details.memory,
            ..Self::default()
        };
        look.give(given, row);
        look
    }

    /// Takes the look that it, or its twin, was launched with.
    pub(crate) fn give(&mut self, given: RawLook, row: &Missile) {
        self.given = given;
        if given.is_spent {
            self.set_picture(pictures(row) - 1, row);
        }
    }

    pub(crate) fn picture(&self) -> i32 {
        self.position / PARTS
    }

    pub(crate) fn set_picture(&mut self, picture: i32, row: &Missile) {
        self.position = picture.clamp(0, pictures(row) - 1) * PARTS;
        self.is_posed = true;
    }

    /// How far it is through its animation, from 0 to 1.
    pub(crate) fn progress(&self, row: &Missile) -> f32 {
        (self.position as f32 / (pictures(row) * PARTS) as f32).min(1.0)
    }

    /// Goes on by a frame.
    pub(crate) fn advance(&mut self, row: &Missile, left: i32) {
        if !std::mem::take(&mut self.is_posed) && !self.given.is_spent {
            self.animate(row, left);
        }
        self.drift();
    }

    /// A `SubLoop` repeats until there is only time left for the pictures after it.
    fn animate(&mut self, row: &Missile, left: i32) {
        let animation = &row.animation;
        let (sixteenths, share) = match (self.given.picture_rate, animation.rate) {
            (given @ 1.., _) => (given, 1024),
            (_, share @ 1..) => (animation.speed, share),
            _ => (animation.speed, 1024),
        };
        let rate = scaled(sixteenths, share, 16 * 1024 / PARTS);
        let position = self.position.saturating_add(rate.clamp(0, MOST_PICTURES * PARTS));
        let [start, stop] = [animation.loop_start, animation.loop_stop]
            .map(|picture| picture.clamp(0, pictures(row)) * PARTS);
        let end = pictures(row) * PARTS;
        let is_looping = row.flags.contains(MissileFlags::SUB_LOOP) && start < stop;
        let outlasts_ending =
            |frames: i32| i64::from(frames) * i64::from(rate) > i64::from(end - stop);
        // It is not drawn after its last frame.
        let has_time = outlasts_ending(left.saturating_sub(1));
        self.position = if is_looping && has_time && position >= stop {
            start + (position - stop) % (stop - start)
        } else if is_looping
            && !has_time
            && outlasts_ending(left)
            && (start..stop).contains(&position)
            && stop < end
        {
            stop
        } else if row.flags.contains(MissileFlags::LOOP_ANIM) {
            position % end
        } else {
            position.min(end)
        };
    }

    /// Rises, slides and ages.
    fn drift(&mut self) {
        let given = &mut self.given;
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

    /// Whether it is at the height of an ordinary flight, having been given none of its own.
    fn is_cruising(&self, shot: &Shot) -> bool {
        let RawLook { height, rise, lift, bounce_frames, .. } = self.given;
        shot.motion.speed > 0
            && !self.is_lobbed
            && bounce_frames <= 0
            && [height, rise, lift] == [0; 3]
    }

    /// Rises from where it is drawn now.
    pub(crate) fn set_rise(&mut self, rise: i32, shot: &Shot) {
        if self.is_cruising(shot) {
            self.given.height = FLIGHT as i32;
        }
        self.given.rise = rise;
    }

    /// How far east of its place and how high it is drawn, now and a frame from now.
    pub(crate) fn displacements(&self, shot: &Shot) -> [Vec2; 2] {
        let mut next = self.clone();
        next.drift();
        [(self, shot.left), (&next, (shot.left - 1).max(0))].map(|(look, left)| {
            let height = if self.is_cruising(shot) { FLIGHT } else { look.height_with(left) };
            Vec2::new(-(look.given.slide as f32), height)
        })
    }

    /// In whole pixels.
    pub(crate) fn height(&self, shot: &Shot) -> i32 {
        self.displacements(shot)[0].y.round() as i32
    }

    /// With its lob or its bounces, when it has that many frames left.
    fn height_with(&self, left: i32) -> f32 {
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
        let radius = self.given.light.unwrap_or(row.light.radius);
        if radius > 0 {
            let mut dice = scrambled(serial ^ ((self.age / 4) as u64) << 40);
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
    row.animation.length.clamp(1, MOST_PICTURES)
}

/// The game's dice begin alike for seeds that are evenly spaced, as serial numbers are.
fn scrambled(seed: u64) -> Dice {
    Dice::seeded(xxh3_64(&seed.to_le_bytes()) as u32)
}
