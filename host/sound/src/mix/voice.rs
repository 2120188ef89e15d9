//! One sound as it plays.

use glam::Vec2;

use super::cue::{Cue, INCUMBENCY};
use super::ramp::Ramp;
use crate::{Listener, SAMPLE_RATE, pitch_ratio, samples_in};

/// Seconds to fade in a loop, or a one-shot that is joined part of the way through.
const FADE_IN: f32 = 0.02;
/// Seconds to follow a move. It is the usual tick, so steady motion is heard as steady.
const GLIDE: f32 = 0.05;
/// Seconds to fade out.
const FADE_OUT: f32 = 0.06;
/// Seconds of fade at a one-shot's end, in case its file stops short of silence.
const TAIL: f64 = 0.002;
/// Seconds of fade at the end of a seamless clip that is played once.
const SEAMLESS_TAIL: f64 = 0.4;

#[derive(Clone, Copy, PartialEq)]
enum VoiceState {
    /// Not yet given a voice.
    Waiting,
    Playing,
    /// Fading out for good.
    Released,
}

pub(super) struct Voice {
    pub(super) cue: Cue,
    state: VoiceState,
    /// Samples to wait before it starts.
    delay: usize,
    /// In samples of the clip.
    position: f64,
    /// Samples of the clip for each sample of the mix.
    speed: f64,
    gains: Ramp,
}

impl Voice {
    pub(super) fn new(cue: Cue) -> Self {
        let clip = &cue.clip;
        let detune = clip.vary * (2.0 * fastrand::Rng::with_seed(cue.id.0).f32() - 1.0);
        let rate = f64::from(clip.rate) * f64::from(pitch_ratio(detune));
        let position = (f64::from(cue.offset.max(0.0)) * rate).round();
        Self {
            state: VoiceState::Waiting,
            delay: samples_in(-cue.offset),
            position: if cue.looped { position % clip.len() as f64 } else { position },
            speed: rate / f64::from(SAMPLE_RATE),
            gains: Ramp::at(Vec2::ZERO),
            cue,
        }
    }

    pub(super) fn is_released(&self) -> bool {
        self.state == VoiceState::Released
    }

    /// Its claim to a voice. Of those that are fading out, the quietest has the least.
    pub(super) fn priority(&self, listener: &Listener) -> f32 {
        let from = if self.cue.looped { 0.0 } else { self.position };
        let audibility = || self.cue.clip.loudness_after(from) * listener.reach(self.cue.at);
        match self.state {
            VoiceState::Waiting => audibility(),
            VoiceState::Playing => audibility() * INCUMBENCY,
            VoiceState::Released => self.gains.now().max_element() - 2.0,
        }
    }

    /// Starts or goes on playing, as `listener` hears it.
    pub(super) fn play(&mut self, listener: &Listener) {
        let gains = listener.gains(self.cue.at);
        if self.state == VoiceState::Playing {
            self.gains.glide(gains, GLIDE);
        } else if self.cue.looped || self.cue.clip.seamless || self.position > 0.0 {
            self.gains.glide(gains, FADE_IN);
        } else {
            self.gains = Ramp::at(gains);
        }
        self.state = VoiceState::Playing;
    }

    pub(super) fn release(&mut self) {
        self.state = VoiceState::Released;
        self.gains.glide(Vec2::ZERO, FADE_OUT);
    }

    pub(super) fn is_over(&self) -> bool {
        let is_inaudible = || self.delay > 0 || self.gains.now() == Vec2::ZERO;
        self.position >= self.cue.clip.len() as f64 || (self.is_released() && is_inaudible())
    }

    /// Its next left and right samples. It must not be over.
    pub(super) fn advance(&mut self) -> Vec2 {
        if self.delay > 0 {
            self.delay -= 1;
            return Vec2::ZERO;
        }
        let (clip, looped) = (&self.cue.clip, self.cue.looped);
        let len = clip.len() as f64;
        let mut sample = clip.at(self.position, looped);
        self.position += self.speed;
        if !looped {
            let tail = if clip.seamless { SEAMLESS_TAIL } else { TAIL } * f64::from(clip.rate);
            sample *= ((len - self.position) / tail).clamp(0.0, 1.0) as f32;
        } else if self.position >= len {
            self.position %= len;
        }
        sample * self.gains.advance()
    }
}
