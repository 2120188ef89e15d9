//! A folder of game data, and Warcraft III's own files: SLK tables, profiles and gameplay constants.

mod files;
mod profile;
mod slk;
mod table;

use std::path::{Path, PathBuf};

use files::Role;
pub(crate) use files::TableName;
pub(crate) use profile::Profiles;
pub(crate) use table::Table;

use crate::diablo::Sheet;
use crate::rows::Setting;
use crate::text::{Layer, Text};
use crate::{Error, Source, Warning};

/// What one `--data` folder holds.
#[derive(Debug, Default)]
pub struct GameData {
    name: String,
    files: Vec<PathBuf>,
    /// In the order of their names.
    pub(crate) tables: Vec<Table>,
    pub(crate) profiles: Profiles,
    pub(crate) settings: Vec<Setting>,
    pub(crate) diablo: Vec<Sheet>,
    pub(crate) warnings: Vec<Warning>,
}

impl GameData {
    /// Reads the known files of a folder, and of its `Units` and `Splats` folders.
    ///
    /// # Errors
    ///
    /// If `path` is not a folder, holds no known file, or holds one that cannot be trusted.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let (name, sources) = Self::gather(path)?;
        Self::parse(name, &sources)
    }

    /// The first half of [`read`](Self::read): the folder's name and its known files, unparsed.
    ///
    /// # Errors
    ///
    /// If `path` is not a folder, or holds no known file.
    pub fn gather(path: &Path) -> Result<(String, Vec<Source>), Error> {
        let sources = files::find(path)?.into_iter().map(|file| Source::read(&file));
        Ok((files::folder_name(path), sources.collect::<Result<_, _>>()?))
    }

    /// Parses files that are already in memory. Each is known by its name; others are left out.
    ///
    /// # Errors
    ///
    /// If a file cannot be trusted.
    pub fn parse(name: impl Into<String>, sources: &[Source]) -> Result<Self, Error> {
        let mut data = Self { name: name.into(), ..Self::default() };
        for source in sources {
            let Some(role) = Role::of(&source.path) else { continue };
            let file = Text::decode(source, Layer::GameData)?;
            match role {
                Role::Table(name) => {
                    data.tables.push(Table::read(name, &file, &mut data.warnings)?)
                }
                Role::Diablo(name) => {
                    data.diablo.push(Sheet::read(name, &file, &mut data.warnings)?)
                }
                Role::Profile => data.profiles.read(&file)?,
                Role::Constants => data.settings.extend(profile::constants(&file)?),
            }
            data.files.push(source.path.clone());
        }
        data.tables.sort_by_key(|table| table.name);
        Ok(data)
    }

    /// The files that were read.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The folder's own name, which an expectation's `data` key refers to.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a file of this name would be read.
    pub fn concerns(path: &Path) -> bool {
        Role::of(path).is_some()
    }

    pub(crate) fn has_table(&self, name: TableName) -> bool {
        self.tables.iter().any(|table| table.name == name)
    }
}
