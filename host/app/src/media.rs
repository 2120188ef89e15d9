//! The art and sounds that packs bring. They are no part of a run's history: the past is shown in the
//! newest.

use std::path::PathBuf;
use std::sync::Arc;

use hotcast_packs::{Location, Medium};
use miette::{IntoDiagnostic, Result, bail};

use crate::engine::Build;
use crate::project::Origins;

#[derive(Default)]
pub(crate) struct Media {
    /// `None` if no pack has any.
    #[cfg(feature = "graphics")]
    art: Option<hotcast_renderer::Artbook>,
    pub(crate) sounds: hotcast_sound::Library,
}

impl Media {
    /// Reads a crate's files from its folder, and any other pack's from its library. A later pack's win.
    pub(crate) fn load(builds: &[Arc<Build>], origins: &Origins) -> Result<Arc<Self>> {
        let (sounds, errors) =
            hotcast_sound::Library::parse(files(Medium::Sound, builds, origins)?);
        if !errors.is_empty() {
            bail!("{}", Vec::from_iter(errors.iter().map(ToString::to_string)).join("\n"));
        }
        Ok(Arc::new(Self {
            #[cfg(feature = "graphics")]
            art: Some(files(Medium::Art, builds, origins)?)
                .filter(|files| !files.is_empty())
                .map(|files| hotcast_renderer::Artbook::read(files).into_diagnostic())
                .transpose()?,
            sounds,
        }))
    }

    #[cfg(feature = "graphics")]
    pub(crate) fn art(&self) -> hotcast_renderer::Artbook {
        self.art.clone().unwrap_or_default()
    }
}

impl std::fmt::Debug for Media {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Media").finish_non_exhaustive()
    }
}

fn files(
    medium: Medium,
    builds: &[Arc<Build>],
    origins: &Origins,
) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    for build in builds {
        match origins.packs.iter().find(|(name, _)| name == build.name()) {
            Some((_, Location::Crate(folder))) => {
                files.extend(medium.read(folder).into_diagnostic()?)
            }
            _ => files.extend(build.files(|path| Medium::of(path) == Some(medium))),
        }
    }
    Ok(files)
}

/// The warning for art that no look is named for.
#[cfg(feature = "graphics")]
pub(crate) fn missing_art(name: &str) -> String {
    format!("there is no art for `{name}`; a stand-in is drawn")
}

/// The same for a sound.
pub(crate) fn missing_sound(label: &str) -> String {
    format!("there is no sound for `{label}`; a stand-in is played")
}
