//! Writes one sound to a WAV file, to hear a recipe without starting a game.
//!
//! `cargo run -p hotcast-sound --example audition -- LABEL OUT.wav [FILE...]`, where each `FILE` is a
//! pack's recipe or recording. A label that has "loop" in it is played as a loop.

use std::error::Error;
use std::io::BufWriter;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use glam::{Vec2, Vec3};
use hotcast_frame::{Art, Frame, Id, Sound};
use hotcast_sound::{Library, Listener, Recorder};

const LENGTH: Duration = Duration::from_secs(10);

fn main() -> ExitCode {
    let Err(error) = audition(&Vec::from_iter(env::args().skip(1))) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{error}");
    ExitCode::from(2)
}

fn audition(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [label, out, paths @ ..] = arguments else {
        return Err("usage: audition LABEL OUT.wav [FILE...]".into());
    };
    let mut files = Vec::new();
    for path in paths {
        files.push((path, fs::read(path).map_err(|error| format!("{path}: {error}"))?));
    }
    let (library, errors) = Library::parse(files);
    if let Some(error) = errors.into_iter().next() {
        return Err(error.into());
    }
    let looped = label.to_lowercase().contains("loop");
    println!("{label} plays {}", library.resolve(label, looped).unwrap_or("the stand-in"));

    let sound = Sound { id: Id(0), label: Art(0), at: Vec3::ZERO, age: 0.0, looped };
    let frame = Frame { art: vec![label.clone()], sounds: vec![sound], ..Frame::default() };
    let file = fs::File::create(out).map_err(|error| format!("{out}: {error}"))?;
    let mut recorder = Recorder::new(BufWriter::new(file), library, Duration::ZERO)?;
    recorder.hear(&frame, Listener::new(Vec2::ZERO, 1.0))?;
    Ok(recorder.finish(LENGTH)?)
}
