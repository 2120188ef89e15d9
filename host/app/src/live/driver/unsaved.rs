//! The folder that a fight is put in when it is left without being saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miette::{IntoDiagnostic, Result, miette};

/// How many the window offers.
const LISTED: usize = 5;

pub(super) struct UnsavedFights {
    folder: Option<PathBuf>,
    /// The newest of its maps.
    pub(super) latest: Arc<[PathBuf]>,
}

impl UnsavedFights {
    pub(super) fn at(folder: Option<PathBuf>) -> Self {
        let mut fights = Self { folder, latest: Arc::default() };
        fights.list_again();
        fights
    }

    pub(super) fn holds(&self, file: &Path) -> bool {
        self.folder.as_ref().is_some_and(|folder| file.starts_with(folder))
    }

    /// An empty file there, named for a map, that nothing else has.
    pub(super) fn new_file(&self, map: &Path, extension: &str) -> Result<PathBuf> {
        let folder = self
            .folder
            .as_ref()
            .ok_or_else(|| miette!("there is nowhere to keep unsaved work; set HOTCAST_HOME"))?;
        fs::create_dir_all(folder).into_diagnostic()?;
        let stem = map
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .replace(|c: char| !c.is_alphanumeric(), "-");
        let (stem, extension) = (format!("{stem}-"), format!(".{extension}"));
        let file = tempfile::Builder::new()
            .prefix(&stem)
            .suffix(&extension)
            .rand_bytes(4)
            .tempfile_in(folder);
        Ok(file.into_diagnostic()?.keep().into_diagnostic()?.1)
    }

    pub(super) fn list_again(&mut self) {
        let entries = self.folder.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        let mut files = Vec::from_iter(
            entries
                .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path()))),
        );
        files.retain(|(_, file)| file.extension().is_some_and(|extension| extension == "toml"));
        files.sort();
        self.latest = files.into_iter().rev().take(LISTED).map(|(_, file)| file).collect();
    }
}
