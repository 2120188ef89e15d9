//! The ways in which a copy of the game lies on disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Folder, Store};
use crate::Error;

/// The game's archives. Later ones win.
const ARCHIVES: [&str; 7] = [
    "Deprecated.mpq",
    "War3.mpq",
    "War3Local.mpq",
    "War3x.mpq",
    "War3xLocal.mpq",
    "War3Patch.mpq",
    "War3Mod.mpq",
];

/// What a Reforged install has, in its own folder and in `_retail_`.
const CASC_MARKS: [&str; 3] = [".build.info", ".flavor.info", "Data/indices"];

/// All that one `--data` path stands for. Later ones win.
pub(crate) fn stores(path: &Path) -> Result<Vec<Store>, Error> {
    if !fs::metadata(path).map_err(|error| Error::io(path, &error))?.is_dir() {
        return Ok(vec![Store::open(path)?]);
    }
    let folder = Folder::new(path);
    let mut stores = Vec::new();
    for name in ARCHIVES {
        // Extracting the storage of 1.30 or 1.31 gives folders with the archives' names.
        stores.extend(folder.find(name)?.map(|path| Store::open(&path)).transpose()?);
    }
    let module = folder.find("war3.w3mod")?;
    let base = module.as_deref().map(Folder::new);
    let (below, above) = reforged_modules(base.as_ref().unwrap_or(&folder))?;
    let of_folder = |path: PathBuf| Store::Folder(Folder::new(&path));
    stores.extend(below.into_iter().chain(module).chain(above).map(of_folder));

    if stores.is_empty() && folder.find("Units")?.is_none() {
        for mark in CASC_MARKS {
            if folder.find(mark)?.is_some() {
                return Err(casc(path));
            }
        }
    }
    stores.push(Store::Folder(folder));
    Ok(stores)
}

/// The folders in an extracted `war3.w3mod` that lie under it, and the one language that lies over it.
fn reforged_modules(base: &Folder) -> Result<(Vec<PathBuf>, Option<PathBuf>), Error> {
    let below = [base.find("_hd.w3mod")?, base.find("_deprecated.w3mod")?];
    let any_language = base.children("_locales")?.into_iter().find(|path| path.is_dir());
    let language = base.find("_locales/enUS.w3mod")?.or(any_language);
    Ok((below.into_iter().flatten().collect(), language))
}

fn casc(path: &Path) -> Error {
    Error::in_file(path, "this install keeps its files in CASC storage, which is not read").help(
        "open it in a CASC tool such as CascView, extract `war3.w3mod`, and give `--data` that folder",
    )
}
