//! `--screenshot` and `--wav`.

use std::path::Path;
use std::time::Duration;

use ability_api::Millis;
use glam::Vec2;
use hotcast_frame::{Frame, Shape};
use hotcast_model::EventKind;
use hotcast_sound::{Listener, Recorder};
use miette::{IntoDiagnostic, Result};

use crate::engine::Engine;
use crate::media::{self, Media};
use crate::worker::Focus;

/// How far beyond the outermost units a soundtrack hears as well as it hears them.
const EARSHOT: f32 = 600.0;

#[cfg(feature = "graphics")]
pub(crate) fn screenshot(engine: &mut Engine, media: &Media, path: &Path) -> Result<()> {
    use hotcast_renderer::{Camera, Scene, Studio};
    use miette::WrapErr;

    let (frame, size) = (&engine.view(&Focus::default())?.frame, glam::uvec2(1280, 720));
    let mut studio = Studio::open().into_diagnostic()?;
    studio.renderer().set_art(media.art());
    let scene = Scene { frame, camera: Camera::framing(frame, size.as_vec2()), marks: &[] };
    let png = studio.shoot(&scene, size).and_then(|picture| picture.png()).into_diagnostic()?;
    for name in studio.renderer().take_stand_ins() {
        engine.tell(EventKind::Warning { message: media::missing_art(&name) });
    }
    let written = crate::files::write_atomically(path, &png).into_diagnostic();
    written.wrap_err_with(|| format!("{}: the screenshot cannot be written", path.display()))
}

/// A run's sound, as heard from the middle of its units.
pub(crate) struct Soundtrack(Recorder);

impl Soundtrack {
    pub(crate) fn create(path: &Path, media: &Media, [start, end]: [Millis; 2]) -> Result<Self> {
        let time = |Millis(time)| Duration::from_millis(time.into());
        Recorder::create(path, media.sounds.clone(), time(start)..time(end))
            .map(Self)
            .into_diagnostic()
    }

    pub(crate) fn set_media(&mut self, media: &Media) {
        self.0.set_library(media.sounds.clone());
    }

    /// Call it after every tick.
    pub(crate) fn listen(&mut self, engine: &mut Engine) -> Result<()> {
        let frame = engine.view(&Focus::default())?.frame;
        self.0.hear(&frame, listener(&frame)).into_diagnostic()?;
        for label in self.0.take_unknown_labels() {
            engine.tell(EventKind::Warning { message: media::missing_sound(&label) });
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.0.finish().into_diagnostic()
    }
}

fn listener(frame: &Frame) -> Listener {
    let units =
        frame.units.iter().filter(|figure| !matches!(figure.shape, Shape::Tree | Shape::Rock));
    let boxes = units.map(|figure| figure.at.truncate()).map(|at| [at - EARSHOT, at + EARSHOT]);
    let joined = boxes.reduce(|[a, b]: [Vec2; 2], [c, d]| [a.min(c), b.max(d)]);
    Listener::over(joined.unwrap_or(frame.bounds))
}
