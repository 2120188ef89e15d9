//! Plain test sounds, and ways to measure a mix.

use std::f32::consts::TAU;
use std::io::Cursor;

use glam::{Vec2, Vec3};
use hotcast_frame::{Art, Frame, Id, Sound};
use hotcast_sound::{Library, Listener, Mixer, SAMPLE_RATE};
use hound::{SampleFormat, WavSpec, WavWriter};

pub(crate) type Samples = Vec<[f32; 2]>;

pub(crate) const LISTENER: Listener = Listener { at: Vec2::ZERO, range: 1000.0, right: Vec2::X };
pub(crate) const TICK: f32 = 0.05;
/// The level of the `steady` sound, which is low enough for the limiter to leave many copies alone.
pub(crate) const LEVEL: f32 = 0.1;
/// What each ear gets of a sound at the listener.
pub(crate) const CENTRE: f32 = std::f32::consts::FRAC_1_SQRT_2;

pub(crate) fn samples_in(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}

/// A WAV file of interleaved floats.
pub(crate) fn wav(rate: u32, channels: u16, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let sample_format = SampleFormat::Float;
    let format = WavSpec { channels, sample_rate: rate, bits_per_sample: 32, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut bytes, format).unwrap();
    samples.into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// A WAV file whose value at each time is `value`.
pub(crate) fn signal(seconds: f32, value: impl Fn(f32) -> f32) -> Vec<u8> {
    let times = (0..samples_in(seconds)).map(|sample| sample as f32 / SAMPLE_RATE as f32);
    wav(SAMPLE_RATE, 1, times.map(value))
}

pub(crate) fn library<P: AsRef<str>>(files: impl IntoIterator<Item = (P, Vec<u8>)>) -> Library {
    let files = files.into_iter().map(|(path, bytes)| (path.as_ref().to_owned(), bytes));
    let (library, errors) = Library::parse(files);
    assert!(errors.is_empty(), "{errors:?}");
    library
}

/// The one error that a file gives.
pub(crate) fn refusal(path: &str, bytes: impl AsRef<[u8]>) -> String {
    let (_, errors) = Library::parse([(path, bytes)]);
    assert_eq!(errors.len(), 1, "{errors:?}");
    errors[0].to_string()
}

/// Two sounds of two seconds. `steady` is constant, so the mix shows its gain. `clock` rises by [`LEVEL`] a
/// second, so the mix shows how far it has played.
pub(crate) fn probes() -> Library {
    library([("steady.wav", signal(2.0, |_| LEVEL)), ("clock.wav", signal(2.0, |t| t * LEVEL))])
}

/// A sound that has yet to be listed.
#[derive(Clone)]
pub(crate) struct Listed(String, Sound);

pub(crate) fn shot(id: u64, label: &str) -> Listed {
    let sound = Sound { id: Id(id), label: Art(0), at: Vec3::ZERO, age: 0.0, looped: false };
    Listed(label.to_owned(), sound)
}

pub(crate) fn looped(id: u64, label: &str) -> Listed {
    let Listed(label, sound) = shot(id, label);
    Listed(label, Sound { looped: true, ..sound })
}

impl Listed {
    pub(crate) fn at(self, x: f32, y: f32) -> Self {
        Self(self.0, Sound { at: Vec3::new(x, y, 0.0), ..self.1 })
    }

    pub(crate) fn aged(self, age: f32) -> Self {
        Self(self.0, Sound { age, ..self.1 })
    }
}

pub(crate) fn frame(time: f32, sounds: impl IntoIterator<Item = Listed>) -> Frame {
    let mut frame = Frame { time, ..Frame::default() };
    for Listed(label, sound) in sounds {
        let index = frame.art.iter().position(|known| *known == label).unwrap_or_else(|| {
            frame.art.push(label);
            frame.art.len() - 1
        });
        frame.sounds.push(Sound { label: Art(index as u32), ..sound });
    }
    frame
}

pub(crate) fn listen(mixer: &mut Mixer, seconds: f32) -> Samples {
    let mut samples = vec![[0.0; 2]; samples_in(seconds)];
    mixer.fill(&mut samples);
    samples
}

/// Hears one frame, and plays for a tick.
pub(crate) fn tick(
    mixer: &mut Mixer,
    time: f32,
    sounds: impl IntoIterator<Item = Listed>,
) -> Samples {
    mixer.hear(&frame(time, sounds), LISTENER);
    listen(mixer, TICK)
}

/// Plays ticks from time 0, with the sounds that `sounds_at` lists for each time.
pub(crate) fn run(
    mixer: &mut Mixer,
    seconds: f32,
    sounds_at: impl Fn(f32) -> Vec<Listed>,
) -> Samples {
    let times = (0..(seconds / TICK).round() as usize).map(|index| index as f32 / 20.0);
    times.flat_map(|time| tick(mixer, time, sounds_at(time))).collect()
}

/// A sound at the listener, as its file or its recipe has it.
pub(crate) fn solo(library: &Library, sound: &Listed, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::new(library.clone());
    let samples = run(&mut mixer, seconds, |time| vec![sound.clone().aged(time)]);
    samples.iter().map(|[left, _]| left / CENTRE).collect()
}

/// The last left sample, in copies of `steady` at the listener, or in seconds of `clock`.
pub(crate) fn reading(samples: &[[f32; 2]]) -> f32 {
    samples.last().unwrap()[0] / CENTRE / LEVEL
}

pub(crate) fn left(samples: &[[f32; 2]]) -> Vec<f32> {
    samples.iter().map(|[left, _]| *left).collect()
}

pub(crate) fn between(samples: &[f32], from: f32, to: f32) -> &[f32] {
    &samples[samples_in(from)..samples_in(to)]
}

pub(crate) fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub(crate) fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The largest step from one sample to the next. A click is a large one.
pub(crate) fn steepest(samples: &[f32]) -> f32 {
    peak(&Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0])))
}

/// The amplitude of the sine at `hertz` within `samples`.
pub(crate) fn amplitude(samples: &[f32], hertz: f32) -> f32 {
    let phase = |index: usize| TAU * (index as f32 * hertz / SAMPLE_RATE as f32).fract();
    let turned = samples.iter().enumerate().map(|(index, &s)| s * Vec2::from_angle(phase(index)));
    2.0 * turned.sum::<Vec2>().length() / samples.len() as f32
}

/// Half the rate at which `samples` cross zero: a tone's pitch, and a noise's brightness.
pub(crate) fn pitch(samples: &[f32]) -> f32 {
    let crossings = samples.windows(2).filter(|pair| (pair[0] < 0.0) != (pair[1] < 0.0)).count();
    crossings as f32 / 2.0 * SAMPLE_RATE as f32 / samples.len() as f32
}

#[track_caller]
pub(crate) fn assert_near(found: f32, expected: f32, within: f32) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
