//! The art and sounds of packs, of the game and of the map. They are no part of a run's history: the past is
//! shown in the newest.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use hotcast_assets::AssetSource;
use hotcast_data::art::GameArt;
use hotcast_data::{Lookup, Source};
use hotcast_packs::{Location, Medium};
#[cfg(feature = "graphics")]
use hotcast_renderer::{ArtLibrary, ModelCache, Renderer, Terrain};
use miette::{IntoDiagnostic, Result, bail};
use xxhash_rust::xxh3::Xxh3;

use crate::engine::Build;
use crate::project::Origins;

#[derive(Default)]
pub(crate) struct Media {
    /// `None` if no pack has any.
    #[cfg(feature = "graphics")]
    art: Option<ArtLibrary>,
    #[cfg(feature = "graphics")]
    pub(crate) model_cache: ModelCache,
    pub(crate) sounds: hotcast_sound::Library,
    /// The game's files, each of which is read when it is first needed. `None` if there are none.
    assets: Option<Arc<dyn AssetSource>>,
    /// Its warnings so far, in lower case.
    warned: Mutex<String>,
}

impl Media {
    /// Reads a crate's files from its folder, and any other pack's from its library. A later pack's win.
    pub(crate) fn load(builds: &[Arc<Build>], origins: &Origins) -> Result<Arc<Self>> {
        let sounds = files(Medium::Sound, builds, origins)?.into_iter().map(PackFile::contents);
        let (sounds, errors) = hotcast_sound::Library::parse(sounds);
        if !errors.is_empty() {
            bail!("{}", Vec::from_iter(errors.iter().map(ToString::to_string)).join("\n"));
        }
        let art = files(Medium::Art, builds, origins)?;
        let assets = assets(&art, origins)?;
        Ok(Arc::new(Self {
            #[cfg(feature = "graphics")]
            art: (!art.is_empty())
                .then(|| {
                    ArtLibrary::read(art.into_iter().map(PackFile::contents)).into_diagnostic()
                })
                .transpose()?,
            #[cfg(feature = "graphics")]
            model_cache: assets.clone().map(ModelCache::new).unwrap_or_default(),
            sounds: assets.clone().into_iter().fold(sounds, hotcast_sound::Library::with_assets),
            assets,
            warned: Mutex::default(),
        }))
    }

    /// A hash of the art and sounds that builds carry, which says whether there are any to read again.
    pub(crate) fn embedded_hash(builds: &[Arc<Build>]) -> u64 {
        let files = builds.iter().flat_map(|build| &build.description.files);
        let mut hasher = Xxh3::new();
        files
            .filter(|(path, _)| Medium::of(path.as_ref()).is_some())
            .for_each(|file| file.hash(&mut hasher));
        hasher.digest()
    }

    /// What has been found wrong with the game's files since this was last called.
    pub(crate) fn take_warnings(&self) -> Vec<String> {
        let warnings = self.assets.as_deref().map(AssetSource::take_warnings).unwrap_or_default();
        let mut warned = self.warned.lock().unwrap_or_else(PoisonError::into_inner);
        warned.extend(warnings.iter().map(|warning| warning.to_lowercase()));
        warnings
    }
}

#[cfg(feature = "graphics")]
impl Media {
    pub(crate) fn art(&self) -> ArtLibrary {
        self.art.clone().unwrap_or_default()
    }

    /// The ground of the engine's map, as its script has repainted it. Land that cannot be drawn leaves a warning, and
    /// a meadow.
    pub(crate) fn terrain(
        &self,
        engine: &mut crate::engine::Engine,
        repaints: &[hotcast_frame::Repaint],
    ) -> Terrain {
        let Some(mut land) = engine.setup().scenario.land.clone() else {
            return Terrain::default();
        };
        if !repaints.is_empty() {
            Arc::make_mut(&mut land).repaint(repaints);
        }
        Terrain::of_land(&land, &self.model_cache).unwrap_or_else(|cause| {
            let map = engine.setup().map().path().display();
            let message = format!("{map}: its terrain cannot be drawn: {cause}");
            engine.tell(hotcast_model::EventKind::Warning { message });
            Terrain::default()
        })
    }

    /// The same as [`take_warnings`](Self::take_warnings), with the art that a renderer has stood in for. A
    /// model that was refused is not called missing as well.
    pub(crate) fn take_art_warnings(&self, renderer: &mut Renderer) -> Vec<String> {
        let mut warnings = self.take_warnings();
        let warned = self.warned.lock().unwrap_or_else(PoisonError::into_inner);
        for name in renderer.take_stand_ins() {
            let file = name.rsplit(['/', '\\']).next().unwrap_or(&name).to_lowercase();
            let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
            if !warned.contains(&format!("{stem}.md")) {
                warnings.push(format!("there is no art for `{name}`; a stand-in is drawn"));
            }
        }
        warnings
    }
}

impl std::fmt::Debug for Media {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Media").finish_non_exhaustive()
    }
}

/// One of a pack's files.
struct PackFile {
    /// Its path within its medium's folder.
    name: String,
    source: Source,
}

/// The map's files, over the game's, over packs' own models and textures.
fn assets(art: &[PackFile], origins: &Origins) -> Result<Option<Arc<dyn AssetSource>>> {
    let is_look = |file: &&PackFile| {
        let ending = file.source.path.extension().unwrap_or_default();
        ending.eq_ignore_ascii_case("toml") || ending.eq_ignore_ascii_case("png")
    };
    let own = art.iter().filter(|file| !is_look(file));
    // A pipe cannot be read again.
    let map = origins.map.as_deref().filter(|map| map.is_file() || map.is_dir());
    let lookup = Lookup::open(&origins.game, map)?
        .with_bundled(own.map(|file| (file.name.clone(), file.source.clone())));
    Ok((!lookup.is_empty()).then(|| Arc::new(GameArt::new(Arc::new(lookup))) as _))
}

fn files(medium: Medium, builds: &[Arc<Build>], origins: &Origins) -> Result<Vec<PackFile>> {
    let mut files = Vec::new();
    for build in builds {
        match origins.packs.iter().find(|(name, _)| name == build.name()) {
            Some((_, Location::Crate(folder))) => {
                files.extend(medium.read(folder).into_diagnostic()?.into_iter().map(|file| {
                    PackFile::new(file.0.strip_prefix(folder).unwrap_or(&file.0).to_owned(), file)
                }));
            }
            _ => {
                let is_wanted = |path: &Path| Medium::of(path) == Some(medium);
                let paths = build.description.files.iter().map(|(path, _)| PathBuf::from(path));
                let paths = paths.filter(|path| is_wanted(path));
                files.extend(
                    paths.zip(build.files(is_wanted)).map(|(at, file)| PackFile::new(at, file)),
                );
            }
        }
    }
    Ok(files)
}

impl PackFile {
    fn new(within_pack: PathBuf, (path, bytes): (PathBuf, Vec<u8>)) -> Self {
        let name = PathBuf::from_iter(within_pack.iter().skip(1)).to_string_lossy().into_owned();
        Self { name, source: Source { path, bytes } }
    }

    fn contents(self) -> (PathBuf, Vec<u8>) {
        (self.source.path, self.source.bytes)
    }
}

/// The warning for a label that no sound is named for.
pub(crate) fn missing_sound(label: &str) -> String {
    format!("there is no sound for `{label}`; a stand-in is played")
}
