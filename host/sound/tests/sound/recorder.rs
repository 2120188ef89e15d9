//! WAV files of whole runs.

use std::io::Cursor;
use std::ops::Range;
use std::time::Duration;

use hotcast_frame::Frame;
use hotcast_sound::{Library, RecordError, Recorder};
use hound::WavReader;

use crate::support::*;

fn record(
    library: Library,
    millis: Range<u64>,
    frames: impl IntoIterator<Item = Frame>,
) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut recorder =
        Recorder::new(&mut file, library, Duration::from_millis(millis.start)).unwrap();
    frames.into_iter().for_each(|frame| recorder.hear(&frame, LISTENER).unwrap());
    recorder.finish(Duration::from_millis(millis.end)).unwrap();
    file.into_inner()
}

fn read(file: Vec<u8>) -> Samples {
    let reader = WavReader::new(Cursor::new(file)).unwrap();
    let format = reader.spec();
    assert_eq!((format.channels, format.bits_per_sample, format.sample_rate), (2, 16, 48_000));
    let samples = Vec::from_iter(reader.into_samples::<i16>().map(|sample| sample.unwrap()));
    samples.as_chunks().0.iter().map(|pair| pair.map(|s| f32::from(s) / 32767.0)).collect()
}

#[test]
fn the_file_is_as_long_as_the_run_whatever_frames_it_gets() {
    for times in [&[][..], &[0.0, 0.05], &[0.1, 0.1, 0.05, 0.2], &[0.3, 0.333]] {
        let frames = times.iter().map(|&time| frame(time, [looped(1, "steady")]));
        assert_eq!(read(record(probes(), 0..333, frames)).len(), 333 * 48, "{times:?}");
    }
    assert_eq!(read(record(probes(), 500..500, [])).len(), 0);
}

#[test]
fn a_sound_starts_on_the_sample_at_which_it_began() {
    let frames = [frame(3600.05, []), frame(3600.1, [shot(1, "steady").aged(0.03).at(400.0, 0.0)])];
    let samples = read(record(probes(), 3_600_000..3_600_200, frames));
    assert_eq!(samples.iter().position(|&pair| pair != [0.0; 2]), Some(70 * 48));
    let [left, right] = samples[70 * 48];
    assert!(right > 2.0 * left && right > 0.4 * LEVEL);
}

#[test]
fn a_run_from_a_save_joins_the_sounds_that_were_playing() {
    let frames = [frame(5.05, [shot(1, "clock").aged(0.85)])];
    let samples = read(record(probes(), 5000..5500, frames));
    assert_near(reading(&samples[..samples_in(0.1)]), 0.9, 1e-3);
}

#[test]
fn a_loop_stops_with_its_listing_however_long_the_ticks() {
    let frames = [frame(1.5, [looped(1, "steady").aged(1.5)]), frame(3.0, [])];
    let samples = left(&read(record(probes(), 0..3000, frames)));
    assert_near(rms(between(&samples, 0.05, 1.5)), CENTRE * LEVEL, 1e-4);
    assert_eq!(peak(between(&samples, 1.57, 3.0)), 0.0);
}

#[test]
fn a_sound_that_outlasts_the_run_is_faded_at_the_end() {
    let samples = left(&read(record(probes(), 0..100, [frame(0.0, [shot(1, "steady")])])));
    assert_eq!(samples.last(), Some(&0.0));
    assert!(peak(&samples) > 0.0 && steepest(&samples) < LEVEL / 200.0);
}

#[test]
fn the_same_frames_give_the_same_bytes() {
    let battle = || {
        let hiss = "[hiss]\nlength = 0.3\nvary = 3\nlayer = [{ wave = 'noise' }]";
        let frames = (0..20).map(|tick| {
            let labels = ["hiss", "zap", "weapon-hit", "arrow"];
            let place = |id: u64| shot(id, labels[id as usize % 4]).at(id as f32 % 7.0 * 90.0, 0.0);
            frame(tick as f32 * TICK, (tick * 50..tick * 50 + 200).map(place))
        });
        record(library([("hiss.toml", hiss.into())]), 0..1000, frames)
    };
    assert!(battle() == battle());
    assert!(rms(&left(&read(battle()))) > 0.05);
}

#[test]
fn samples_reach_the_disk_as_frames_arrive() {
    let file = tempfile::tempfile().unwrap();
    let mut recorder = Recorder::new(&file, probes(), Duration::ZERO).unwrap();
    recorder.hear(&frame(0.2, []), LISTENER).unwrap();
    assert!(file.metadata().unwrap().len() > 4_800 * 4);
}

#[test]
fn a_run_that_is_too_long_is_refused_before_it_is_mixed() {
    let recorder = Recorder::new(Cursor::new(Vec::new()), probes(), Duration::ZERO).unwrap();
    let error = recorder.finish(Duration::from_secs(86_400)).unwrap_err().to_string();
    assert!(
        error.contains("the run lasts 86400 seconds, and a WAV file's 4 GiB hold 22369"),
        "{error}"
    );
}

#[test]
fn a_full_disk_is_an_error() {
    let mut disk = [0; 1000];
    let mut recorder = Recorder::new(Cursor::new(&mut disk[..]), probes(), Duration::ZERO).unwrap();
    assert!(matches!(recorder.hear(&frame(1.0, []), LISTENER), Err(RecordError::Write(_))));
}
