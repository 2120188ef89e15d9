//! Collecting the files that matter from folders and archives.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::Balance;
use super::files::{Role, folded_name, stock_names};
use crate::source::ReadBudget;
use crate::store::{Folder, Store, stores};
use crate::{Error, Source, limits};

/// The folders, besides the top one, that hold known files.
const FOLDERS: [&str; 3] = ["Units", "Splats", "Scripts"];
const ART_EXTENSIONS: [&str; 9] = ["mdx", "mdl", "blp", "dds", "tga", "wav", "mp3", "flac", "slk"];

/// The known files of one `--data` path, in the order of their balances and then of their names.
pub(super) fn game(path: &Path) -> Result<Vec<Source>, Error> {
    let stores = stores(path)?;
    let mut budget = ReadBudget::new(path);
    let mut found = BTreeMap::new();
    for store in stores.iter().rev() {
        for balance in Balance::ALL {
            for (name, place) in places(store, balance)? {
                if found.contains_key(&(balance, name.clone())) {
                    continue;
                }
                let source = match place {
                    Place::File(path) => Some(Source::read(&path)?),
                    Place::Member(name) => store.read(&name)?,
                };
                if let Some(source) = source {
                    found.insert((balance, name), budget.take(source)?);
                }
            }
        }
    }
    let has_archive = stores.iter().any(|store| matches!(store, Store::Archive(_)));
    if found.is_empty() && !has_archive && !holds_art(path) {
        return Err(Error::in_file(path, "the folder holds no game data").help(
            "it needs MPQ archives, art, files such as Units/AbilityData.slk, or Missiles.txt",
        ));
    }
    Ok(found.into_values().collect())
}

/// Where a file is, or may be.
enum Place {
    File(PathBuf),
    Member(String),
}

/// Those of one balance, by their file names in lower case. An archive can only be asked for names.
fn places(store: &Store, balance: Balance) -> Result<Vec<(String, Place)>, Error> {
    let overlays = Vec::from_iter(balance.folders().iter().map(|overlay| format!("{overlay}\\")));
    let prefixes = if overlays.is_empty() { vec![String::new()] } else { overlays };
    let Store::Folder(folder) = store else {
        let names = stock_names();
        let names = prefixes
            .iter()
            .flat_map(|prefix| names.iter().map(move |name| format!("{prefix}{name}")));
        return Ok(names
            .map(|name| (folded_name(Path::new(&name)), Place::Member(name)))
            .collect());
    };
    let top = (balance == Balance::default()).then(String::new);
    let inner = prefixes.iter().flat_map(|prefix| FOLDERS.map(|name| format!("{prefix}{name}")));
    let files = listed(folder, top.into_iter().chain(inner))?;
    Ok(files.into_iter().map(|(name, path)| (name, Place::File(path))).collect())
}

fn listed(
    folder: &Folder,
    within: impl Iterator<Item = String>,
) -> Result<BTreeMap<String, PathBuf>, Error> {
    let mut found = BTreeMap::new();
    for name in within {
        for path in folder.children(&name)?.into_iter().filter(|path| Role::of(path).is_some()) {
            if let Some(other) = found.insert(folded_name(&path), path.clone()) {
                let cause = format!("{} is another copy of this file", other.display());
                return Err(Error::in_file(&path, cause).help("keep one of the two"));
            }
        }
    }
    Ok(found)
}

/// Whether a model, texture, sound or table is among the first entries under a folder.
fn holds_art(root: &Path) -> bool {
    let mut folders = vec![root.to_owned()];
    let mut room = limits::ART_SEARCH;
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(room) {
            room -= 1;
            let path = entry.path();
            let extension = path.extension().unwrap_or_default();
            if path.is_dir() {
                folders.push(path);
            } else if ART_EXTENSIONS.iter().any(|art| extension.eq_ignore_ascii_case(art)) {
                return true;
            }
        }
    }
    false
}

/// The last part of a path, even when that is spelt `.`.
pub(super) fn folder_name(folder: &Path) -> String {
    let name = |path: &Path| Some(path.file_name()?.to_string_lossy().into_owned());
    name(folder).or_else(|| name(&dunce::canonicalize(folder).ok()?)).unwrap_or_default()
}
