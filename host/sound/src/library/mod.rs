//! What each label sounds like.

mod bundled;
mod decode;
mod game;
mod keywords;
mod lazy;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, thread};

use hotcast_assets::AssetSource;
use hotcast_diagnostic::FileError;

use crate::clip::Clip;
use crate::{SAMPLE_RATE, recipe};
use game::Game;
use lazy::LazyClip;

/// The most sound that the files of one library may decode or synthesise, which bounds memory and time.
const MOST_MINUTES: usize = 20;
/// The recordings that can be read.
const RECORDINGS: [&str; 3] = ["wav", "ogg", "flac"];
/// Recordings that cannot, and that it would be puzzling to pass over in silence.
const OTHER_RECORDINGS: [&str; 7] = ["mp3", "aif", "aiff", "m4a", "aac", "opus", "wma"];

/// The clips of one sound, of which any one is played. There is at least one.
pub(crate) type Variants = Arc<[Arc<Clip>]>;

/// The bundled sounds, the game's over them, and packs' over those. It needs no device, and is cheap to clone.
#[derive(Clone, Default)]
pub struct Library {
    /// By name in lower case.
    own: Arc<BTreeMap<String, LazyClip>>,
    game: Option<Arc<Game>>,
}

impl Library {
    /// The bundled sounds alone.
    pub fn bundled() -> Self {
        Self::default()
    }

    /// Reads the files of packs' `sounds` folders, as paths and contents. Later ones override earlier ones
    /// and bundled sounds of the same name.
    ///
    /// A `.wav`, `.ogg` or `.flac` file is one sound, named by its stem. A `.toml` file holds recipes.
    /// Hidden files and files that are not sound are passed over. Each bad file gives one error and adds
    /// nothing; the library holds the rest.
    pub fn parse<P: AsRef<Path>, B: AsRef<[u8]>>(
        files: impl IntoIterator<Item = (P, B)>,
    ) -> (Self, Vec<FileError>) {
        let mut own = BTreeMap::new();
        let mut errors = Vec::new();
        let mut budget = Budget::default();
        for (path, bytes) in files {
            match read(path.as_ref(), bytes.as_ref(), &mut budget) {
                Ok(clips) => own.extend(clips),
                Err(error) => errors.push(error),
            }
        }
        (Self { own: Arc::new(own), game: None }, errors)
    }

    /// Adds the game's sounds, and makes its models heard. A file that cannot be played leaves a warning
    /// in the asset source.
    #[must_use]
    pub fn with_assets(self, assets: Arc<dyn AssetSource>) -> Self {
        Self { game: Some(Arc::new(Game::new(assets))), ..self }
    }

    /// The name of every sound, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let own = self.own.keys().map(String::as_str);
        BTreeSet::from_iter(own.chain(bundled::names().map(|name| name as &str))).into_iter()
    }

    /// The name of the sound that `label` plays, or `None` if it gets the stand-in, were there no asset source.
    ///
    /// That is the sound of the same name in any case, or else one that a keyword in the label picks. A
    /// label that is the path of a recording counts as its stem.
    pub fn resolve(&self, label: &str, looped: bool) -> Option<&str> {
        let label = stem(label);
        let name = label.to_lowercase();
        let own = self.own.get_key_value(&name).map(|(name, _)| name.as_str());
        own.or_else(|| bundled::names().find(|&bundled| bundled == name))
            .or_else(|| keywords::pick(label, looped))
    }

    /// What `label` sounds like, or `None` if it gets the stand-in.
    pub(crate) fn variants(&self, label: &str, looped: bool) -> Option<Variants> {
        let is_own = self.own.contains_key(&stem(label).to_lowercase());
        let games = self.game.as_ref().filter(|_| !is_own).and_then(|game| game.variants(label));
        games.or_else(|| Some(self.named(self.resolve(label, looped)?)))
    }

    pub(crate) fn stand_in(&self, looped: bool) -> Variants {
        self.named(if looped { "stand-in-loop" } else { "stand-in" })
    }

    pub(crate) fn assets(&self) -> Option<&dyn AssetSource> {
        self.game.as_ref().map(|game| &*game.assets)
    }

    fn named(&self, name: &str) -> Variants {
        Variants::from([Arc::clone(self.clip(name))])
    }

    fn clip(&self, name: &str) -> &Arc<Clip> {
        self.own.get(name).map_or_else(|| bundled::clip(name), LazyClip::get)
    }

    /// Synthesises every sound in the background. Any that a frame lists before then is made at once.
    pub(crate) fn prepare(&self) {
        let library = self.clone();
        let synthesise = move || library.names().for_each(|name| _ = library.clip(name));
        _ = thread::Builder::new().name("synthesis".into()).spawn(synthesise);
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

/// The samples that may yet be decoded or synthesised.
struct Budget(usize);

impl Default for Budget {
    fn default() -> Self {
        Self(MOST_MINUTES * 60 * SAMPLE_RATE as usize)
    }
}

impl Budget {
    fn spend(&mut self, samples: usize, path: &Path) -> Result<(), FileError> {
        self.0 = self.0.checked_sub(samples).ok_or_else(|| {
            let cause = format!(
                "with this file the packs' sounds come to more than {MOST_MINUTES} minutes, \
                 counting each layer of a recipe; shorten or remove some"
            );
            FileError::in_file(path, cause)
        })?;
        Ok(())
    }
}

/// The sounds in one file.
fn read(
    path: &Path,
    bytes: &[u8],
    budget: &mut Budget,
) -> Result<Vec<(String, LazyClip)>, FileError> {
    let folded = |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().to_lowercase();
    let name = folded(path.file_stem());
    match folded(path.extension()).as_str() {
        _ if name.starts_with('.') => Ok(Vec::new()),
        "toml" => {
            let recipes = recipe::parse(path, bytes)?;
            budget.spend(recipes.values().map(recipe::Recipe::work).sum(), path)?;
            Ok(recipes.into_iter().map(|(name, recipe)| (name, recipe.into())).collect())
        }
        kind if RECORDINGS.contains(&kind) => {
            let clip =
                decode::decode(bytes).map_err(|why| FileError::in_file(path, why.to_string()))?;
            budget.spend(clip.len(), path)?;
            Ok(vec![(name, clip.into())])
        }
        kind if OTHER_RECORDINGS.contains(&kind) => Err(FileError::in_file(
            path,
            format!("`.{kind}` files cannot be played; convert it to WAV, Ogg Vorbis or FLAC"),
        )),
        _ => Ok(Vec::new()),
    }
}

/// A label without the folders and the ending of a recording's path, in either system's spelling.
fn stem(label: &str) -> &str {
    let file = label.rsplit(['/', '\\']).next().unwrap_or(label);
    let is_recording = |ending: &str| {
        RECORDINGS.iter().chain(&OTHER_RECORDINGS).any(|kind| kind.eq_ignore_ascii_case(ending))
    };
    file.rsplit_once('.').filter(|(_, ending)| is_recording(ending)).map_or(file, |(stem, _)| stem)
}
