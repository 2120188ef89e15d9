//! The front trusts nothing that the worker says. `PROPTEST_CASES` asks for more seeds.

use std::panic;

use hotcast_renderer::{FrameBuilder, Projection, Quality, Scene, Terrain, Tween};
use hotcast_sound::{Library, Listener, Mixer};

use super::*;
use crate::output::json;
use crate::worker::garbling::{GARBLED, garble_replies};

/// Plays a showcase as the window does, until it ends or Hotcast gives up on it.
fn play(seed: u64) -> miette::Result<()> {
    const SIZE: glam::UVec2 = glam::uvec2(640, 360);
    let folder = TempDir::new().unwrap();
    // A quarter of the runs are also misled about what the packs hold.
    garble_replies(Some(seed).filter(|seed| seed % 4 == 3));
    let mut project = Project::open(&inputs())?;
    project.layers.map = Some(SHOWCASES[seed as usize / 4 % SHOWCASES.len()].layer()?);
    project.remote.is_watched = true;
    let options = SessionOptions { is_metered: true, ..SessionOptions::default() };
    let session = Session::open(project, &options, Retention::rewind(64))?;
    let (notices, _heard) = mpsc::channel();
    let channels = WindowChannels { view: Arc::default(), notices };
    let mut driver = Driver::new(session, mpsc::channel().0, channels, Some(folder.path().into()))?;

    garble_replies(Some(seed));
    let (mut tween, mut builder) = (Tween::default(), FrameBuilder::new(Quality::Full));
    let mut mixer = Mixer::new(Library::bundled());
    for tick in 0..60 {
        // The window shows an error, and goes on.
        let _ = driver.apply_control(Control::Step);
        let _ = driver.publish();
        let view = driver.channels.view.lock().unwrap().clone();
        tween.push(&view.frame);
        let frame = tween.at(0.5);
        let camera = Projection::framing(frame, &Terrain::default(), SIZE.as_vec2());
        builder.prepare(&Scene { frame, camera, marks: &[] }, SIZE);
        mixer.hear(&view.frame, Listener::over(view.frame.bounds));
        mixer.fill(&mut [[0.0; 2]; 64]);
        let selected = view.frame.units.iter().skip(tick % 4).take(2).map(|figure| figure.id);
        let _ = driver.apply_control(Control::Select(selected.collect()));
        if let Ok(report) = driver.session.engine.report() {
            json::report(&report, driver.session.engine.tick_stats());
        }
    }
    Ok(())
}

#[test]
fn no_reply_makes_the_front_panic() {
    let cases = std::env::var("PROPTEST_CASES").map_or(8, |cases| cases.parse().unwrap());
    let panicking = Vec::from_iter(
        (0..cases).filter(|&seed| panic::catch_unwind(|| drop(play(seed))).is_err()),
    );
    garble_replies(None);
    assert_eq!(panicking, [0; 0], "these seeds panicked");
    assert!(GARBLED.get() as u64 > 10 * cases, "only {} replies were damaged", GARBLED.get());
}
