//! Plays the engine's frames smoothly, by staying one frame behind it.

use std::sync::Arc;

use hotcast_frame::Frame;
use hotcast_renderer::Tween;

use crate::live::View;

#[derive(Debug, Default)]
pub(super) struct Playback {
    latest: Arc<View>,
    tween: Tween,
    /// The simulated seconds still to play before the latest frame is reached.
    behind: f32,
}

impl Playback {
    pub(super) fn follow(&mut self, view: &Arc<View>) {
        if view.frame != self.latest.frame {
            self.tween.push(&view.frame);
            self.behind = self.tween.step();
        }
        if view.clock.paused {
            self.behind = 0.0;
        }
        self.latest = Arc::clone(view);
    }

    /// Lets real seconds pass, and says whether that changed the picture.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        let moving = self.behind > 0.0;
        self.behind = (self.behind - seconds * self.latest.clock.speed).max(0.0);
        moving
    }

    pub(super) fn frame(&mut self) -> &Frame {
        let left = if self.behind > 0.0 { self.behind / self.tween.step() } else { 0.0 };
        self.tween.at(1.0 - left)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::Clock;

    fn view(time: f32, paused: bool) -> Arc<View> {
        let clock = Clock { paused, speed: 0.5, ..Clock::default() };
        Arc::new(View { frame: Frame { time, ..Frame::default() }, clock, ..View::default() })
    }

    fn between_one_and_one_and_a_half() -> Playback {
        let mut playback = Playback::default();
        playback.follow(&view(1.0, false));
        playback.follow(&view(1.5, false));
        playback
    }

    #[test]
    fn the_picture_moves_at_the_clocks_speed_and_waits_at_the_latest_frame() {
        let mut playback = between_one_and_one_and_a_half();
        let steps = [0.5, 9.0, 9.0].map(|real| (playback.advance(real), playback.frame().time));
        assert_eq!(steps, [(true, 1.25), (true, 1.5), (false, 1.5)]);
    }

    #[test]
    fn a_pause_shows_the_latest_frame_exactly() {
        let mut playback = between_one_and_one_and_a_half();
        playback.follow(&view(1.5, true));
        assert_eq!(playback.frame().time, 1.5);
    }
}
