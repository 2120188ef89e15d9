//! Packs' WAV, Ogg and FLAC files, and which file wins a name.

use std::f32::consts::TAU;
use std::iter::repeat_n;

use hotcast_sound::Library;

use crate::support::*;

/// Half a second of 440 Hz at a quarter of full scale, in stereo at 44,100 Hz.
const OGG: &[u8] = include_bytes!("../fixtures/tone.ogg");
/// The same in mono at 22,050 Hz.
const FLAC: &[u8] = include_bytes!("../fixtures/tone.flac");

fn tone_wav(rate: u32, channels: u16) -> Vec<u8> {
    let value = |sample| 0.25 * (TAU * 440.0 * sample as f32 / rate as f32).sin();
    wav(rate, channels, (0..rate / 2).flat_map(|sample| repeat_n(value(sample), channels.into())))
}

#[test]
fn every_format_and_rate_keeps_its_pitch_level_and_length() {
    let files = [
        ("pack:sounds/deep/Tone.OGG", OGG.to_vec()),
        ("sounds/tone.flac", FLAC.to_vec()),
        ("sounds/tone.wav", tone_wav(8000, 1)),
        ("sounds/tone.wav", tone_wav(96_000, 6)),
        ("sounds/tone.wav", OGG.to_vec()),
    ];
    for file in files {
        let samples = solo(&library([file]), &shot(1, "tone"), 0.6);
        assert_near(amplitude(between(&samples, 0.1, 0.45), 440.0), 0.25, 0.01);
        assert_eq!(peak(between(&samples, 0.52, 0.6)), 0.0);
    }
}

#[test]
fn later_files_override_earlier_ones_and_bundled_sounds() {
    let recipe = b"[heal]\nlength = 1\nlayer = [{ wave = 'noise' }]".to_vec();
    let [low, high] = [0.1, 0.2].map(|level| signal(0.2, |_| level));
    let library = library([("a/heal.wav", low), ("a/more.toml", recipe), ("b/HEAL.wav", high)]);
    for label in ["heal", "Heal", "paladin_holybolt_1", r"Sound\Spells\Heal.wav"] {
        assert_near(solo(&library, &shot(1, label), 0.1)[100], 0.2, 1e-5);
    }
}

#[test]
fn a_bad_file_spoils_no_other_and_files_that_are_not_sound_are_passed_over() {
    let files = [
        ("sounds/heal.wav", &b"junk"[..]),
        ("sounds/LICENSE", b"text"),
        ("sounds/._tone.wav", b"junk"),
        ("sounds/tone.flac", FLAC),
    ];
    let (library, errors) = Library::parse(files);
    let [error] = errors.try_into().unwrap();
    assert!(error.to_string().starts_with("sounds/heal.wav: "), "{error}");
    assert_eq!(library.resolve("tone", false), Some("tone"));
    assert_eq!(library.resolve("heal", false), Some("heal"));
}

#[test]
fn each_bad_recording_is_refused_with_its_cause() {
    let whole = tone_wav(8000, 1);
    let cases = [
        (Vec::new(), "holds no sound"),
        (wav(8000, 1, []), "holds no sound"),
        (b"<html>Not found</html>".to_vec(), "not PCM WAV, Ogg Vorbis or FLAC"),
        (whole[..whole.len() / 2].to_vec(), "of its 0.50 seconds"),
        (FLAC[..FLAC.len() / 2].to_vec(), "of its 0.50 seconds"),
        (wav(8000, 1, repeat_n(0.0, 8000 * 60 + 1)), "longer than 60 seconds"),
        (vec![0; (32 << 20) + 1], "larger than 32 MiB"),
        (wav(100, 1, [0.0; 9]), "sample rate is 100 Hz"),
        (wav(8000, 9, [0.0; 9]), "9 channels"),
        (wav(8000, 1, repeat_n(0.0, 800).chain([f32::NAN])), "0.100 seconds is not a number"),
    ];
    for (bytes, cause) in cases {
        let error = refusal("sounds/a.wav", bytes);
        assert!(error.starts_with("sounds/a.wav: ") && error.contains(cause), "{cause}: {error}");
    }
    assert!(refusal("a.mp3", "ID3").contains("convert it to WAV"));
}

#[test]
fn a_wav_header_of_impossible_numbers_is_explained() {
    let with = |offset: usize, value: &[u8]| {
        let mut bytes = tone_wav(8000, 1);
        bytes[offset..offset + value.len()].copy_from_slice(value);
        bytes
    };
    assert!(refusal("a.wav", with(24, &[0; 4])).contains("sample rate is 0 Hz"));
    assert!(refusal("a.wav", with(22, &[200, 0])).contains("200 channels"));
    let for_every_loudspeaker = library([("a.wav", with(40, &[0, 0, 0, 0x80]))]);
    assert_near(peak(&solo(&for_every_loudspeaker, &shot(1, "a"), 0.1)), 0.25, 0.01);
}

#[test]
fn a_wav_that_was_written_to_a_pipe_is_read_to_its_end() {
    let mut bytes = signal(0.2, |_| LEVEL);
    let data = bytes.windows(4).position(|tag| tag == b"data").unwrap();
    bytes[4..8].fill(0xff);
    bytes[data + 4..data + 8].fill(0xff);
    let samples = solo(&library([("a.wav", bytes)]), &shot(1, "a"), 0.2);
    assert_near(samples[samples_in(0.19)], LEVEL, 1e-5);
}

#[test]
fn a_damaged_recording_is_refused_or_plays_within_full_scale() {
    let mut rng = fastrand::Rng::with_seed(1);
    for whole in [&tone_wav(8000, 1), OGG, FLAC] {
        for round in 0..60 {
            let mut bytes = whole.to_vec();
            match round % 3 {
                0 => bytes.truncate(rng.usize(..whole.len())),
                1 => bytes[rng.usize(..64)] = rng.u8(..),
                _ => bytes[rng.usize(..whole.len())] = rng.u8(..),
            }
            let (library, errors) = Library::parse([("a.wav", bytes)]);
            assert_eq!(errors.is_empty(), library.resolve("a", false).is_some());
            assert!(solo(&library, &shot(1, "a"), TICK).iter().all(|s| s.abs() <= 1.0 / CENTRE));
        }
    }
}
