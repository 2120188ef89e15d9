//! Warcraft III's models, textures and sounds, and the tables that lead to them. `docs/reference/models.md` says
//! what is read, and states the limits.

mod cache;
mod model;
mod picture;
mod rows;
mod table;

use std::collections::BTreeSet;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use hotcast_assets::{AssetSource, Lightning, Model, Recordings, Texture, WeatherEmitter};

use crate::{Error, Lookup, Source, limits, store};
use cache::Cache;
use table::{Row, Table};

/// The memory that all models and textures may take up, by estimate.
const MOST_BYTES: usize = 2 << 30;
/// How many times larger than its file a model may be.
const MODEL_GROWTH: usize = 4;
const TEXTURES: &[&str] = &["blp", "dds", "tga"];

/// The art among a [`Lookup`]'s files. Each file is read when it is first needed, and once. A bad one costs
/// only itself, and leaves one warning.
pub struct GameArt {
    lookup: Arc<Lookup>,
    /// By name and generation. `None` inside if the file is bad, and outside if there is none.
    models: Cache<(String, u8), Option<Option<Arc<Model>>>>,
    textures: Cache<String, Option<Option<Arc<Texture>>>>,
    tables: Cache<&'static str, Arc<Table>>,
    weather: Cache<String, Option<Arc<WeatherEmitter>>>,
    bytes: AtomicUsize,
    warnings: Mutex<Warnings>,
}

#[derive(Default)]
struct Warnings {
    ever: BTreeSet<String>,
    new: Vec<String>,
}

impl GameArt {
    /// Reads nothing yet.
    pub fn new(lookup: Arc<Lookup>) -> Self {
        let (models, textures, tables, weather, bytes, warnings) = Default::default();
        Self { lookup, models, textures, tables, weather, bytes, warnings }
    }

    /// A model that has been spawned by so many generations of others.
    fn descendant(&self, name: &str, variation: Option<u8>, generation: u8) -> Option<Arc<Model>> {
        let name = folded(name);
        let stem = without_extension(&name, &["mdl", "mdx"])?;
        let numbers = [variation].into_iter().chain([None, Some(0)]);
        let mut names = numbers.map(|number| match number {
            Some(number) => format!("{stem}{number}.mdl"),
            None => format!("{stem}.mdl"),
        });
        names.find_map(|name| {
            self.models.get((name, generation), |(name, _)| {
                self.load(name, |source| {
                    self.spend(source.bytes.len() * MODEL_GROWTH, source)?;
                    model::read(source, self, generation).map(Arc::new)
                })
            })
        })?
    }

    /// `None` inside if the file is bad, and outside if there is none.
    fn find_texture(&self, name: &str) -> Option<Option<Arc<Texture>>> {
        let name = folded(name);
        // Reforged's models name the TIFF files that its textures were made from.
        let stem = without_extension(&name, &["blp", "dds", "tga", "tif"])?;
        spellings(&name, stem, TEXTURES).find_map(|name| {
            self.textures.get(name, |name| {
                self.load(name, |source| {
                    let texture = picture::read(source)?;
                    let pixels = texture.levels().iter().map(|level| level.pixels.len());
                    self.spend(pixels.sum::<usize>() * 4, source)?;
                    Ok(Arc::new(texture))
                })
            })
        })
    }

    /// A texture that the file `user` cannot do without.
    fn needed_texture(&self, name: &str, user: &Path) -> Option<Arc<Texture>> {
        self.find_texture(name).unwrap_or_else(|| {
            let name = name.escape_debug().to_string().replace("\\\\", "\\");
            self.warn(user, &format!("there is no texture `{name}`, which it needs"));
            None
        })
    }

    /// Asks something of the row `id` of a table. A table that is missing or bad has no rows.
    fn with_row<T>(
        &self,
        table: &'static str,
        id: &str,
        ask: impl FnOnce(Row<'_>) -> Option<T>,
    ) -> Option<T> {
        let read =
            |name: &&str| Arc::new(self.load(name, Table::read).flatten().unwrap_or_default());
        ask(self.tables.get(table, read).row(id)?)
    }

    /// `None` inside if the file is bad, and outside if there is none.
    fn load<T>(
        &self,
        name: &str,
        parse: impl FnOnce(&Source) -> Result<T, Error>,
    ) -> Option<Option<T>> {
        let parsed = self.lookup.read(name).transpose()?.and_then(|source| {
            // A decoder that asserts on a damaged file must not end the game.
            panic::catch_unwind(AssertUnwindSafe(|| parse(&source))).unwrap_or_else(|_| {
                Err(Error::in_file(&source.path, "it is damaged, and its decoder gave up"))
            })
        });
        Some(parsed.map_err(|error| self.note(error.to_string())).ok())
    }

    fn spend(&self, bytes: usize, source: &Source) -> Result<(), Error> {
        let spend = |spent: usize| spent.checked_add(bytes).filter(|&sum| sum <= MOST_BYTES);
        self.bytes.try_update(Ordering::Relaxed, Ordering::Relaxed, spend).map(drop).map_err(|_| {
            let cause = format!("with it the art comes to over {} GiB", MOST_BYTES >> 30);
            Error::in_file(&source.path, cause)
        })
    }

    fn note(&self, warning: String) {
        let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        let count = warnings.ever.len();
        if count <= limits::WARNINGS && warnings.ever.insert(warning.clone()) {
            let last = "more art is missing or damaged than is listed";
            warnings.new.push(if count == limits::WARNINGS { last.into() } else { warning });
        }
    }
}

impl AssetSource for GameArt {
    fn model(&self, name: &str, variation: Option<u8>) -> Option<Arc<Model>> {
        self.descendant(name, variation, 0)
    }

    fn texture(&self, name: &str) -> Option<Arc<Texture>> {
        self.find_texture(name)?
    }

    fn lightning(&self, kind: &str) -> Option<Lightning> {
        self.with_row("Splats\\LightningData.slk", kind, |row| {
            let texture = self.texture(&row.file("Dir", "file")?)?;
            Some(Lightning { texture, tiling: row.number("TexCoordScale").unwrap_or(1.0) })
        })
    }

    fn weather(&self, id: &str) -> Option<Arc<WeatherEmitter>> {
        let read = |row: Row<'_>| rows::fall(self, row).map(Arc::new);
        self.weather.get(id.into(), |id| self.with_row("TerrainArt\\Weather.slk", id, read))
    }

    fn tile(&self, id: &str) -> Option<Arc<Texture>> {
        self.with_row("TerrainArt\\Terrain.slk", id, |row| self.texture(&row.file("dir", "file")?))
    }

    fn doodad(&self, id: &str, variation: u8) -> Option<Arc<Model>> {
        self.with_row("Doodads\\Doodads.slk", id, |row| {
            let variation =
                row.number("numVar").is_none_or(|count| count > 1.0).then_some(variation);
            // Early tables give a folder, in which each model has a folder of its own name.
            let file = row.text("file")?;
            let nested = row.text("dir").map(|folder| format!("{folder}\\{file}\\{file}"));
            let mut names = nested.into_iter().chain(row.file("dir", "file"));
            names.find_map(|name| self.model(&name, variation))
        })
    }

    fn recordings(&self, label: &str) -> Option<Recordings> {
        rows::recordings(self, label)
    }

    fn warn(&self, path: &Path, cause: &str) {
        self.note(Error::in_file(path, cause).to_string());
    }

    fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.warnings.lock().unwrap_or_else(PoisonError::into_inner).new)
    }
}

impl fmt::Debug for GameArt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameArt").field("lookup", &self.lookup).finish_non_exhaustive()
    }
}

fn folded(name: &str) -> String {
    store::folded(name.trim())
}

/// A folded name without any of these extensions, unless that leaves nothing.
fn without_extension<'a>(name: &'a str, extensions: &[&str]) -> Option<&'a str> {
    let split = name.rsplit_once('.').filter(|(_, extension)| extensions.contains(extension));
    Some(split.map_or(name, |(stem, _)| stem)).filter(|stem| !stem.is_empty())
}

/// A name as it is if it has an extension, and then its stem with each of some others.
fn spellings(name: &str, stem: &str, extensions: &[&str]) -> impl Iterator<Item = String> {
    let others = extensions.iter().map(move |extension| format!("{stem}.{extension}"));
    let own = (name != stem).then(|| name.to_owned());
    own.into_iter().chain(others.filter(move |other| other != name))
}
