//! Builds of packs, and layers of data. These are immutable and shared, so history can keep many for little.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ability_api::Rawcode;
use ability_api::host::Description;
use hotcast_data::{Compiled, GameData, Labels, MapFile, Naming, Override, PackData, Source};
use hotcast_model::ColumnNames;
use hotcast_packs::{CrateFiles, Manifest, Staged};
use miette::{IntoDiagnostic, Result};

use crate::worker::{BuildId, Code};

/// One build of a pack, which a worker has loaded at least once.
#[derive(Debug)]
pub(crate) struct Build {
    pub(crate) id: BuildId,
    pub(crate) manifest: Manifest,
    pub(crate) library: Library,
    pub(crate) description: Description,
}

/// A build's code. A private copy lasts as long as anything might go back to it.
#[derive(Debug)]
pub(crate) enum Library {
    BuiltIn(usize),
    Copy(Staged),
}

impl Library {
    pub(crate) fn code(&self) -> Code {
        match self {
            Self::BuiltIn(position) => Code::BuiltIn(*position),
            Self::Copy(staged) => staged.path().to_owned().into(),
        }
    }

    /// That of its file, if it has one.
    pub(crate) fn checksum(&self) -> Option<u64> {
        if let Self::Copy(staged) = self { Some(staged.checksum()) } else { None }
    }

    /// What to call it in a message.
    pub(crate) fn shown(&self) -> &Path {
        match self {
            Self::BuiltIn(_) => Path::new("the built-in pack"),
            Self::Copy(staged) => staged.original(),
        }
    }
}

impl Build {
    pub(crate) fn name(&self) -> &str {
        &self.manifest.name
    }

    /// Some of the files that it embeds, each with the path that messages show.
    pub(crate) fn files(
        &self,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
        let owner = match &self.library {
            Library::BuiltIn(_) => self.name().into(),
            Library::Copy(staged) => staged.original().to_string_lossy(),
        };
        let files = self.description.files.iter().filter(move |(path, _)| is_wanted(path.as_ref()));

        files.map(move |(path, bytes)| (format!("{owner}:{path}").into(), bytes.clone()))
    }

    /// Whether it has that base code, or the function with that key.
    pub(crate) fn implements(&self, code: Rawcode) -> bool {
        hotcast_packs::claims(&self.description.exports).any(|claim| claim == code)
    }
}

/// Files, and what they were parsed into.
#[derive(Debug)]
pub(crate) struct Layer<T> {
    /// A pack's name, a data folder's name, or nothing for a map.
    pub(crate) name: String,
    pub(crate) sources: Vec<Source>,
    pub(crate) parsed: T,
}

impl<T> Layer<T> {
    /// The first file that differs in a later version of the layer, if any does.
    pub(super) fn edited_file(&self, later: &Self) -> Option<PathBuf> {
        if std::ptr::eq(self, later) || same_text(&self.sources, &later.sources) {
            return None;
        }
        let edited = later.sources.iter().find(|source| !self.sources.contains(source));
        let removed = || self.sources.iter().find(|source| !later.sources.contains(source));
        edited.or_else(removed).map(|source| source.path.clone())
    }
}

impl Layer<PackData> {
    pub(crate) fn of_pack(name: &str, sources: Vec<Source>) -> Result<Arc<Self>> {
        Ok(Arc::new(Self { name: name.into(), parsed: PackData::parse(&sources)?, sources }))
    }

    /// The rows that a library carries.
    pub(crate) fn embedded(build: &Build) -> Result<Arc<Self>> {
        let files = build.files(CrateFiles::holds_rows);
        Self::of_pack(build.name(), files.map(|(path, bytes)| Source::new(path, bytes)).collect())
    }

    /// The rows in a crate's folder, which override those in its library.
    pub(crate) fn of_crate(name: &str, folder: &Path) -> Result<Arc<Self>> {
        let files = CrateFiles::read(folder).into_diagnostic()?.data;
        Self::of_pack(
            name,
            files.into_iter().map(|(path, bytes)| Source::new(path, bytes)).collect(),
        )
    }
}

impl Layer<GameData> {
    pub(crate) fn of_game(name: String, sources: Vec<Source>) -> Result<Arc<Self>> {
        Ok(Arc::new(Self { parsed: GameData::parse(&name, &sources)?, name, sources }))
    }

    pub(crate) fn read_game(folder: &Path) -> Result<Arc<Self>> {
        let (name, sources) = GameData::gather(folder)?;
        Self::of_game(name, sources)
    }
}

impl Layer<MapFile> {
    /// A map that is one file.
    pub(crate) fn of_map(source: Source) -> Result<Arc<Self>> {
        Self::of_map_files(vec![source])
    }

    /// A map's own file, and then the others that it needs.
    pub(crate) fn of_map_files(sources: Vec<Source>) -> Result<Arc<Self>> {
        Ok(Arc::new(Self { name: String::new(), parsed: MapFile::parse_all(&sources)?, sources }))
    }

    pub(crate) fn read_map(path: &Path) -> Result<Arc<Self>> {
        Self::of_map_files(MapFile::gather(path)?)
    }

    /// The same with these laid over it, and over any that it has.
    pub(crate) fn overridden(self: &Arc<Self>, overrides: &[Override]) -> Result<Arc<Self>> {
        if overrides.is_empty() {
            return Ok(self.clone());
        }
        let lines = overrides.iter().map(Override::source);
        Self::of_map_files(self.sources.iter().cloned().chain(lines).collect())
    }

    pub(crate) fn path(&self) -> &PathBuf {
        &self.sources[0].path
    }
}

/// Every layer of data, lowest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layers {
    pub(crate) packs: Vec<Arc<Layer<PackData>>>,
    pub(crate) game: Vec<Arc<Layer<GameData>>>,
    pub(crate) map: Option<Arc<Layer<MapFile>>>,
    /// The names of columns that the rows may use even if no build declares them now: those of a save's packs, say.
    pub(crate) known_names: Arc<ColumnNames>,
}

impl Layers {
    pub(crate) fn compile(&self, builds: &[Arc<Build>]) -> Result<Compiled> {
        self.compile_without(builds, &BTreeSet::new())
    }

    /// The same where the packs that implement some codes are `unloaded`, so that their names for columns are unknown.
    pub(crate) fn compile_without(
        &self,
        builds: &[Arc<Build>],
        unloaded: &BTreeSet<Rawcode>,
    ) -> Result<Compiled> {
        let packs: Vec<_> = self.packs.iter().map(|layer| (&*layer.name, &layer.parsed)).collect();
        let game: Vec<_> = self.game.iter().map(|layer| &layer.parsed).collect();
        let naming = Naming { names: &self.column_names(builds), unloaded };
        let map = self.map.as_ref().map(|map| &map.parsed);
        let mut compiled = hotcast_data::compile_named(&packs, naming, &game, map)?;
        compiled.accept_functions(|key| builds.iter().any(|build| build.implements(key)));
        Ok(compiled)
    }

    /// The names that these builds declare, and then the other known ones.
    pub(crate) fn column_names(&self, builds: &[Arc<Build>]) -> ColumnNames {
        let packs = builds.iter().map(|build| (build.name(), &*build.description.exports));
        let mut names = ColumnNames::of(packs);
        names.remember(&self.known_names);
        names
    }

    /// The game's own labels for columns, from the paths that its data was read from.
    pub(crate) fn labels(&self, paths: &[PathBuf]) -> Result<Labels, hotcast_data::Error> {
        Labels::read(paths, &Vec::from_iter(self.game.iter().map(|layer| &layer.parsed)))
    }

    pub(crate) fn pack(&self, name: &str) -> Option<&Arc<Layer<PackData>>> {
        self.packs.iter().find(|layer| layer.name == name)
    }

    /// Replaces the layer of the same pack, or adds one.
    pub(crate) fn set_pack(&mut self, layer: Arc<Layer<PackData>>) {
        match self.packs.iter_mut().find(|other| other.name == layer.name) {
            Some(old) => *old = layer,
            None => self.packs.push(layer),
        }
    }

    /// The map's script, after the game's libraries.
    pub(crate) fn script(&self) -> Option<hotcast_model::Script> {
        let game = Vec::from_iter(self.game.iter().map(|layer| &layer.parsed));
        self.map.as_ref()?.parsed.script(&game)
    }

    /// The same with another map.
    pub(crate) fn with_map(&self, map: Arc<Layer<MapFile>>) -> Self {
        Self { map: Some(map), ..self.clone() }
    }

    /// Puts the packs' layers in the order of their builds. Rows whose pack is missing come last.
    pub(crate) fn follow(&mut self, builds: &[Arc<Build>]) {
        let place = |name: &str| builds.iter().position(|build| build.name() == name);
        self.packs.sort_by_key(|layer| place(&layer.name).unwrap_or(usize::MAX));
    }

    pub(super) fn has_same_game_data(&self, other: &Self) -> bool {
        self.game.iter().map(Arc::as_ptr).eq(other.game.iter().map(Arc::as_ptr))
    }

    /// Whether the two have the same files.
    pub(crate) fn has_same_text(&self, other: &Self) -> bool {
        all_same(&self.packs, &other.packs)
            && all_same(&self.game, &other.game)
            && all_same(self.map.as_slice(), other.map.as_slice())
    }
}

/// Whether two lists of files have the same contents, wherever they are.
fn same_text(one: &[Source], other: &[Source]) -> bool {
    one.iter().map(|source| &source.bytes).eq(other.iter().map(|source| &source.bytes))
}

fn all_same<T>(one: &[Arc<Layer<T>>], other: &[Arc<Layer<T>>]) -> bool {
    one.len() == other.len()
        && one
            .iter()
            .zip(other)
            .all(|(one, other)| Arc::ptr_eq(one, other) || same_text(&one.sources, &other.sources))
}
