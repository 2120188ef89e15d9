//! WAV files of whole runs.

use std::fs;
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
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.wav");
    let run = Duration::from_millis(millis.start)..Duration::from_millis(millis.end);
    let mut recorder = Recorder::create(&path, library, run).unwrap();
    frames.into_iter().for_each(|frame| recorder.hear(&frame, LISTENER).unwrap());
    recorder.finish().unwrap();
    fs::read(path).unwrap()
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
    for times in [&[][..], &[0.0, 0.05], &[0.1, 0.1, 0.05, 0.2], &[0.3, 9.0, 10.0]] {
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
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = Duration::ZERO..Recorder::LONGEST;
    let mut recorder = Recorder::create(file.path(), probes(), run).unwrap();
    recorder.hear(&frame(2.0, []), LISTENER).unwrap();
    assert!(fs::metadata(&file).unwrap().len() > 48_000 * 4);
    drop(recorder);
    assert_eq!(read(fs::read(&file).unwrap()).len(), 2 * 48_000);
}

#[test]
fn a_run_that_is_too_long_is_refused_before_the_file_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("day.wav");
    let day = Duration::ZERO..Duration::from_secs(86_400);
    let error = Recorder::create(&path, probes(), day).err().unwrap().to_string();
    assert!(
        error.contains("day.wav: the run lasts 86400 seconds, and a WAV file's 4 GiB hold 22369")
    );
    assert!(!path.exists());
}

#[test]
fn a_file_that_cannot_be_made_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let wanted = folder.path().join("absent/run.wav");
    let error = Recorder::create(&wanted, probes(), Duration::ZERO..Duration::ZERO).err().unwrap();
    assert!(matches!(error, RecordError::Write { path, .. } if path == wanted));
}
