//! The sounds that are playing, and their sum.

use glam::Vec2;

use super::cue::{Cues, Quota, VOICES};
use super::pause::PauseWatch;
use super::stereo::Stereo;
use super::voice::Voice;

/// The most voices, with those that are fading out.
const WITH_FADES: usize = 2 * VOICES;

pub(super) struct Voices {
    voices: Vec<Voice>,
    /// Absent where the samples follow simulated time, which cannot pause.
    pause: Option<PauseWatch>,
    rewinds: u32,
}

impl Voices {
    pub(super) fn new(pause: Option<PauseWatch>) -> Self {
        Self { voices: Vec::with_capacity(WITH_FADES + VOICES), pause, rewinds: 0 }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.voices.is_empty()
    }

    pub(super) fn follow(&mut self, cues: Cues) {
        if let Some(pause) = self.pause.as_mut().filter(|_| cues.advanced) {
            pause.time_advanced();
        }
        let rewound = cues.rewinds != self.rewinds;
        self.rewinds = cues.rewinds;
        for voice in &mut self.voices {
            let is_cued = || cues.sounds.iter().any(|cue| cue.is_same_sound(&voice.cue));
            let has_ended = if voice.cue.looped { !is_cued() } else { rewound };
            if has_ended {
                voice.release();
            }
        }

        let paused = self.pause.as_ref().is_some_and(PauseWatch::is_paused);
        for cue in cues.sounds {
            let mut live = self.voices.iter_mut().filter(|voice| !voice.is_released());
            match live.find(|voice| voice.cue.is_same_sound(&cue)) {
                Some(voice) => voice.cue.at = cue.at,
                None if paused => {}
                None => self.voices.push(Voice::new(cue)),
            }
        }

        let listener = &cues.listener;
        self.voices.sort_unstable_by(|a, b| b.priority(listener).total_cmp(&a.priority(listener)));
        let mut quota = Quota::default();
        self.voices.retain_mut(|voice| {
            if !voice.is_released() && quota.admits(&voice.cue.clip) {
                voice.play(listener);
            } else {
                voice.release();
            }
            !voice.is_over()
        });
        // Only those that were already fading out can be this far down the order.
        self.voices.truncate(WITH_FADES);
    }
}

impl Stereo for Voices {
    fn next_pair(&mut self) -> [f32; 2] {
        let paused = self.pause.as_mut().is_some_and(|pause| {
            pause.sample_played();
            pause.is_paused()
        });
        let mut sum = Vec2::ZERO;
        self.voices.retain_mut(|voice| {
            if paused && voice.cue.looped {
                voice.release();
            }
            sum += voice.advance();
            !voice.is_over()
        });
        sum.into()
    }
}
