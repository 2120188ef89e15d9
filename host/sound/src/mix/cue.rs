//! What one half of the mixer asks of the other, and how much may be asked.

use std::sync::Arc;

use glam::Vec3;
use hotcast_frame::Id;
use smallvec::SmallVec;

use crate::Listener;
use crate::clip::Clip;

/// The most sounds that play at once, not counting those that are fading out.
pub const VOICES: usize = 32;
/// The most copies of one sound that play at once.
pub const COPIES: usize = 4;
/// How much louder a newcomer must be to take a voice. Without it, near equals would swap on every frame.
pub(super) const INCUMBENCY: f32 = 1.25;

/// One frame's worth of cues, held inline so that dropping it frees no list.
pub(crate) struct Cues {
    pub(super) listener: Listener,
    /// Whether time has moved on since the frame before.
    pub(super) advanced: bool,
    /// How often time has gone back. As a count, it outlasts a frame that is dropped on the way.
    pub(super) rewinds: u32,
    /// Every loop that should be playing, and the one-shots that should start.
    pub(super) sounds: SmallVec<[Cue; VOICES]>,
}

/// A request to play one sound.
pub(super) struct Cue {
    pub(super) id: Id,
    pub(super) clip: Arc<Clip>,
    pub(super) at: Vec3,
    /// How many seconds into the clip to start or, if negative, how long to wait first.
    pub(super) offset: f32,
    pub(super) looped: bool,
}

impl Cue {
    pub(super) fn is_same_sound(&self, other: &Self) -> bool {
        (self.id, self.looped) == (other.id, other.looped) && Arc::ptr_eq(&self.clip, &other.clip)
    }
}

/// Hands out voices to those who ask first, within [`VOICES`] and [`COPIES`].
#[derive(Default)]
pub(super) struct Quota(SmallVec<[*const Clip; VOICES]>);

impl Quota {
    pub(super) fn admits(&mut self, clip: &Arc<Clip>) -> bool {
        let clip = Arc::as_ptr(clip);
        let has_room =
            self.0.len() < VOICES && self.0.iter().filter(|&&taken| taken == clip).count() < COPIES;
        if has_room {
            self.0.push(clip);
        }
        has_room
    }
}
