//! Turns frames into sound. It knows no rawcode and decides no outcome.
//!
//! A [`Library`] says what each label sounds like, and with the game's art, what its models do. A [`Mixer`]
//! is told of successive frames and of the [`Listener`], and yields stereo samples. A [`Speaker`] sends such
//! a mix to the sound card, and a [`Recorder`] sends one to a WAV file.
//!
//! ```
//! use glam::{Vec2, Vec3};
//! use hotcast_frame::{Art, Frame, Id, Sound};
//! use hotcast_sound::{Library, Listener, Mixer};
//!
//! let east = Vec3::new(600.0, 0.0, 0.0);
//! let thunder = Sound { id: Id(1), label: Art(0), at: east, age: 0.0, looped: false };
//! let frame = Frame { art: vec!["thunder".into()], sounds: vec![thunder], ..Frame::default() };
//!
//! let mut mixer = Mixer::new(Library::bundled());
//! mixer.hear(&frame, Listener::new(Vec2::ZERO, 2000.0));
//! let mut samples = [[0.0; 2]; 4800];
//! mixer.fill(&mut samples);
//!
//! let energy = |ear: usize| samples.iter().map(|sample| sample[ear].powi(2)).sum::<f32>();
//! assert!(energy(1) > energy(0));
//! ```

#![forbid(unsafe_code)]

mod clip;
mod library;
mod listener;
mod mix;
mod recipe;
mod recorder;
mod speaker;
mod synth;

pub use library::Library;
pub use listener::Listener;
pub use mix::{COPIES, Mixer, VOICES, Volume};
pub use recorder::{RecordError, Recorder};
pub use speaker::{Silence, Speaker};

/// Samples a second, in each ear, of everything that is mixed.
pub const SAMPLE_RATE: u32 = 48_000;

/// The number of samples in so many seconds.
const fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}

/// How many times faster something vibrates when it is so many semitones higher.
fn pitch_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
