//! A folder of game data, and Warcraft III's own files: SLK tables, profiles and gameplay constants.

mod balance;
mod files;
mod labels;
mod profile;
mod search;
pub(crate) mod slk;
mod table;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub(crate) use balance::Balance;
use files::Role;
pub(crate) use files::{TableName, stock_names};
use hotcast_model::{ScriptFile, ScriptRole};
pub use labels::Labels;
pub(crate) use profile::Profiles;
pub(crate) use table::Table;

use crate::diablo::TsvSheet;
use crate::map::script_file;
use crate::parallel::both;
use crate::rows::{Kind, Setting};
use crate::text::{Dialect, Layer, Text};
use crate::{Error, Source, Warning};

/// What one `--data` folder or archive holds.
#[derive(Debug, Default)]
pub struct GameData {
    name: String,
    /// Those that serve every balance.
    paths: Vec<PathBuf>,
    files: Vec<File>,
    /// Its `common.j` and `Blizzard.j`.
    libraries: Vec<ScriptFile>,
    /// For each balance, read when a map first plays by it.
    contents: [OnceLock<Result<Contents, Error>>; Balance::ALL.len()],
}

#[derive(Debug)]
struct File {
    role: Role,
    balance: Balance,
    text: Arc<Text>,
}

/// The rows and constants that serve one balance.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// In the order of their names.
    pub(crate) tables: Vec<Table>,
    pub(crate) profiles: Profiles,
    pub(crate) settings: Vec<Setting>,
    pub(crate) diablo: Vec<TsvSheet>,
    pub(crate) warnings: Vec<Warning>,
}

impl GameData {
    /// Reads the known files of a folder and of the game's archives in it, or of one archive.
    ///
    /// # Errors
    ///
    /// If `path` holds nothing of the game's, or holds a file that cannot be trusted.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let (name, sources) = Self::gather(path)?;
        Self::parse(name, &sources)
    }

    /// The first half of [`read`](Self::read): the folder's name and its known files, unparsed. A
    /// folder of art has none.
    ///
    /// # Errors
    ///
    /// If `path` holds nothing of the game's, or a damaged archive.
    pub fn gather(path: &Path) -> Result<(String, Vec<Source>), Error> {
        Ok((search::folder_name(path), search::game(path)?))
    }

    /// Parses files that are already in memory. Each is known by its name; others are left out.
    ///
    /// # Errors
    ///
    /// If a file cannot be trusted.
    pub fn parse(name: impl Into<String>, sources: &[Source]) -> Result<Self, Error> {
        let data = Self::decode(name.into(), sources, Layer::GameData)?;
        data.contents(Balance::default())?;
        Ok(data)
    }

    /// Takes in the known files, whose rows are not read yet.
    pub(crate) fn decode<'a>(
        name: String,
        sources: impl IntoIterator<Item = &'a Source>,
        layer: Layer,
    ) -> Result<Self, Error> {
        let (mut files, mut libraries) = (Vec::new(), Vec::new());
        for source in sources {
            let Some(role) = Role::of(&source.path) else { continue };
            let text = Text::decode_as(source, layer, Dialect::Game)?;
            files.push(File { role, balance: Balance::of_file(&source.path), text });
            if let Role::Library(role) = role {
                libraries.push(script_file(source, role));
            }
        }
        // An overlay that is given by itself, or a map in a folder of such a name, is meant as it is.
        if files.iter().all(|file| file.balance != Balance::default()) {
            files.iter_mut().for_each(|file| file.balance = Balance::default());
        }
        let plain = files.iter().filter(|file| file.balance == Balance::default());
        let paths = plain.map(|file| file.text.path().to_owned()).collect();
        Ok(Self { name, paths, files, libraries, ..Self::default() })
    }

    /// The files that were read, without those of overlays such as `Custom_V1`.
    pub fn files(&self) -> &[PathBuf] {
        &self.paths
    }

    /// The folder's own name, which an expectation's `data` key refers to.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a file of this name would be read.
    pub fn concerns(path: &Path) -> bool {
        Role::of(path).is_some() || files::folded_name(path).ends_with(".mpq")
    }

    pub(crate) fn contents(&self, balance: Balance) -> Result<&Contents, Error> {
        let read = || Contents::read(self.serving(balance), balance);
        self.contents[balance as usize].get_or_init(read).as_ref().map_err(Error::clone)
    }

    /// Its `common.j` or `Blizzard.j`.
    pub(crate) fn library(&self, role: ScriptRole) -> Option<&ScriptFile> {
        self.libraries.iter().find(|file| file.role == role)
    }

    /// The table that says what the fields of one kind of the editor's objects are.
    pub(crate) fn metadata(&self, kind: Kind) -> Option<&Arc<Text>> {
        let role = Role::Metadata(if kind == Kind::Item { Kind::Unit } else { kind });
        self.files.iter().find(|file| file.role == role).map(|file| &file.text)
    }

    /// The plain files in their order, with each that a balance has its own copy of replaced.
    fn serving(&self, balance: Balance) -> Vec<&File> {
        let of = |balance| self.files.iter().filter(move |file| file.balance == balance);
        let name = |file: &File| files::folded_name(file.text.path());
        let overlay = of(balance).filter(|_| balance != Balance::default());
        let mut overlay = BTreeMap::from_iter(overlay.map(|file| (name(file), file)));
        let plain = of(Balance::default()).map(|file| overlay.remove(&name(file)).unwrap_or(file));
        let mut files = Vec::from_iter(plain);
        files.extend(overlay.into_values());
        files
    }
}

impl Contents {
    /// The tables of units are about half of the work, so they are read beside the rest.
    fn read(files: Vec<&File>, balance: Balance) -> Result<Self, Error> {
        let is_of_units =
            |file: &&File| matches!(file.role, Role::Table(name) if name.kind() == Kind::Unit);
        let (units, others) = files.into_iter().partition(is_of_units);
        let (units, all) =
            both(|| Self::read_each(units, balance), || Self::read_each(others, balance));
        let (mut all, units) = (all?, units?);
        all.warnings.extend(units.warnings);
        all.tables.extend(units.tables);
        all.tables.sort_by_key(|table| table.name);
        Ok(all)
    }

    fn read_each(files: Vec<&File>, balance: Balance) -> Result<Self, Error> {
        let mut all = Self::default();
        for File { role, text, .. } in files {
            match *role {
                Role::Table(name) => all.tables.push(Table::read(name, text, &mut all.warnings)?),
                Role::Diablo(name) => {
                    all.diablo.push(TsvSheet::read(name, text, &mut all.warnings)?)
                }
                Role::Profile => all.profiles.read(text, balance, &mut all.warnings)?,
                Role::Constants => {
                    all.settings.extend(profile::constants(text, &mut all.warnings)?)
                }
                Role::Metadata(_) | Role::Library(_) => {}
            }
        }
        Ok(all)
    }

    pub(crate) fn has_table(&self, name: TableName) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }
}
