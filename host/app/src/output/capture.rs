//! `--screenshot` and `--wav`.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufWriter, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ability_api::Millis;
use glam::Vec2;
use hotcast_frame::{Frame, Shape};
use hotcast_model::EventKind;
use hotcast_sound::{Listener, RecordError, Recorder};
use miette::{Result, miette};

use crate::engine::Engine;
use crate::files::copy_atomically;
use crate::media::{self, Media};
use crate::time::duration;
use crate::worker::ViewOptions;

/// How far beyond the outermost units a soundtrack hears as well as it hears them.
const EARSHOT: f32 = 600.0;

#[cfg(feature = "graphics")]
pub(crate) fn screenshot(engine: &mut Engine, media: &Media, path: &Path) -> Result<()> {
    use hotcast_renderer::{OffscreenRenderer, Projection, Scene};
    use miette::{IntoDiagnostic, WrapErr};

    let (frame, size) = (&engine.view(&ViewOptions::default())?.frame, glam::uvec2(1280, 720));
    let mut offscreen = OffscreenRenderer::open().into_diagnostic()?;
    offscreen.renderer().set_art(media.art());
    let terrain = media.terrain(engine, &frame.repaints);
    let scene =
        Scene { frame, camera: Projection::opening(frame, &terrain, size.as_vec2()), marks: &[] };
    offscreen.renderer().set_terrain(terrain);
    offscreen.renderer().set_model_cache(media.model_cache.clone());
    let png =
        offscreen.capture(&scene, size).and_then(|picture| picture.png()).into_diagnostic()?;
    for message in media.take_art_warnings(offscreen.renderer()) {
        engine.tell(EventKind::Warning { message });
    }
    let written = crate::files::write_atomically(path, &png).into_diagnostic();
    written.wrap_err_with(|| format!("{}: the screenshot cannot be written", path.display()))
}

/// A run's sound, as heard from the middle of its units. It goes to a file with no name until the run ends,
/// so that one which is interrupted leaves nothing, and replaces nothing.
pub(crate) struct Soundtrack {
    path: PathBuf,
    draft: File,
    media: Arc<Media>,
    /// A failure waits for the end of the run, whose other results it must not cost.
    recorder: Result<Recorder<BufWriter<File>>, RecordError>,
}

impl Soundtrack {
    /// `end` is when the run is expected to end, if that is known.
    pub(crate) fn begin(
        path: &Path,
        media: &Arc<Media>,
        start: Millis,
        end: Option<Millis>,
    ) -> Result<Self> {
        let length = end.map_or(Millis::ZERO, |end| end - start);
        RecordError::check_length(duration(length)).map_err(|error| failure(path, error))?;
        let draft = tempfile::tempfile().map_err(|error| failure(path, error))?;
        let writer = BufWriter::new(draft.try_clone().map_err(|error| failure(path, error))?);
        let recorder = Recorder::new(writer, media.sounds.clone(), duration(start));
        Ok(Self { path: path.to_owned(), draft, media: Arc::clone(media), recorder })
    }

    pub(crate) fn set_media(&mut self, media: &Arc<Media>) {
        self.media = Arc::clone(media);
        self.recorder.iter_mut().for_each(|recorder| recorder.set_library(media.sounds.clone()));
    }

    /// Call it after every tick.
    pub(crate) fn listen(&mut self, engine: &mut Engine) -> Result<()> {
        let Ok(recorder) = &mut self.recorder else { return Ok(()) };
        let frame = engine.view(&ViewOptions::default())?.frame;
        let heard = recorder.hear(&frame, listener(&frame));
        let missing =
            recorder.take_unknown_labels().into_iter().map(|it| media::missing_sound(&it));
        for message in self.media.take_warnings().into_iter().chain(missing) {
            engine.tell(EventKind::Warning { message });
        }
        heard.unwrap_or_else(|error| self.recorder = Err(error));
        Ok(())
    }

    pub(crate) fn finish(self, end: Millis) -> Result<()> {
        let Self { path, mut draft, recorder, .. } = self;
        let finished = recorder.and_then(|recorder| recorder.finish(duration(end)));
        finished.map_err(|error| failure(&path, error))?;
        draft
            .rewind()
            .and_then(|()| copy_atomically(&path, draft))
            .map_err(|error| failure(&path, error))
    }
}

fn failure(path: &Path, cause: impl Display) -> miette::Report {
    miette!("{}: the sound cannot be written: {cause}", path.display())
}

fn listener(frame: &Frame) -> Listener {
    let units =
        frame.units.iter().filter(|figure| !matches!(figure.shape, Shape::Tree | Shape::Rock));
    let boxes = units.map(|figure| figure.at.truncate()).map(|at| [at - EARSHOT, at + EARSHOT]);
    let joined = boxes.reduce(|[a, b]: [Vec2; 2], [c, d]| [a.min(c), b.max(d)]);
    Listener::over(joined.unwrap_or(frame.bounds))
}
