//! Moves a pack to this host's API. Nothing is deleted: its old copy of the API is set aside whole.

use std::fs;
use std::path::{Path, PathBuf};

use semver::{Version, VersionReq};
use serde::Deserialize;
use toml::{Spanned, Table, Value};

use super::{API, API_FILES, write_all};
use crate::draft::DRAFT_PREFIX;
use crate::layout::{CARGO_MANIFEST, MANIFEST, read_manifest};
use crate::{Error, Location, api_version, replace_file};

/// The folder of a crate that its old copies go in. It is hidden, so nothing watches, builds or ships them.
const BACKUPS: &str = ".ability-api-backups";

/// What [`upgrade`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Upgraded {
    /// The pack's name.
    pub name: String,
    /// The version of the API that it had, if its copy said.
    pub from: Option<Version>,
    /// Where that copy is now, if it was replaced.
    pub backup: Option<PathBuf>,
    /// Whether the `api` range of its manifest was changed.
    pub has_new_range: bool,
}

/// Gives the crate in `dir` this host's `ability-api`, in place of the copy that [`scaffold`](super::scaffold) wrote,
/// and has its manifest ask for that version. A run that was cut short can be repeated.
pub fn upgrade(dir: &Path) -> Result<Upgraded, Error> {
    let refusal = |cause: String| Error::Upgrade { folder: dir.to_owned(), cause };
    if !matches!(Location::of(dir)?, Location::Crate(_)) {
        return Err(refusal("it is a file; give a pack's crate folder".into()));
    }
    let (name, copy, ours) = (read_manifest(dir)?.name, dir.join(API), api_version());
    if !uses_own_copy(dir)? || copy.is_symlink() {
        return Err(refusal(format!(
            "it does not take {API} from a folder of that name inside it; upgrade the copy that its Cargo.toml leads to"
        )));
    }
    let from = version_of(&copy);
    if let Some(later) = from.as_ref().filter(|&from| *from > ours) {
        return Err(refusal(format!(
            "it has {API} {later}, and this Hotcast only {ours}; upgrade Hotcast"
        )));
    }

    let backup = if is_current(&copy) { None } else { replace_copy(dir, from.as_ref())? };
    let has_new_range = raise_range(&dir.join(MANIFEST), &ours)?;
    Ok(Upgraded { name, from, backup, has_new_range })
}

fn uses_own_copy(dir: &Path) -> Result<bool, Error> {
    let path = dir.join(CARGO_MANIFEST);
    let text = fs::read_to_string(&path).map_err(Error::io("read", &path))?;
    let cargo: Table = toml::from_str(&text)
        .map_err(|error| Error::io("read", &path)(std::io::Error::other(error)))?;
    let tables =
        [cargo.get("dependencies"), cargo.get("workspace").and_then(|it| it.get("dependencies"))];
    let mut paths =
        tables.into_iter().flatten().filter_map(|it| it.get(API)?.get("path")?.as_str());
    Ok(paths.any(|path| dir.join(path) == dir.join(API)))
}

fn version_of(copy: &Path) -> Option<Version> {
    let cargo: Value = toml::from_str(&fs::read_to_string(copy.join(CARGO_MANIFEST)).ok()?).ok()?;
    cargo.get("package")?.get("version")?.as_str()?.parse().ok()
}

/// Whether a copy has each of this host's files, with whatever line ends.
fn is_current(copy: &Path) -> bool {
    API_FILES.iter().all(|(path, text)| {
        fs::read_to_string(copy.join(path)).is_ok_and(|found| found.lines().eq(text.lines()))
    })
}

/// Writes the new copy beside the old, and then swaps them. Gives where the old one went, if there was one.
fn replace_copy(dir: &Path, from: Option<&Version>) -> Result<Option<PathBuf>, Error> {
    let drafts = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempdir_in(dir);
    let drafts = drafts.map_err(Error::io("write in", dir))?;
    let (draft, copy) = (drafts.path().join(API), dir.join(API));
    let files = API_FILES.iter().map(|&(path, text)| (path.into(), text.to_owned()));
    write_all(&draft, &Vec::from_iter(files))?;

    let backup = copy.exists().then(|| set_aside(dir, from)).transpose()?;
    if let Err(cause) = fs::rename(&draft, &copy) {
        // If this fails too, the old copy is still whole among the backups.
        backup.iter().for_each(|backup| _ = fs::rename(backup, &copy));
        return Err(Error::io("write", &copy)(cause));
    }
    Ok(backup)
}

/// Moves the old copy to a place among the backups that no earlier one has.
fn set_aside(dir: &Path, version: Option<&Version>) -> Result<PathBuf, Error> {
    let (backups, copy) = (dir.join(BACKUPS), dir.join(API));
    fs::create_dir_all(&backups).map_err(Error::io("create", &backups))?;
    let stem = version.map_or_else(|| "unknown".into(), Version::to_string);
    let mut backup = backups.join(&stem);
    let mut number = 1;
    while backup.symlink_metadata().is_ok() {
        number += 1;
        backup = backups.join(format!("{stem}-{number}"));
    }
    fs::rename(&copy, &backup).map_err(Error::io("move", &copy))?;
    Ok(backup)
}

/// Rewrites a manifest's `api`, and nothing else of it, if that takes in an earlier API or leaves out this one.
fn raise_range(manifest: &Path, ours: &Version) -> Result<bool, Error> {
    #[derive(Deserialize)]
    struct Stated {
        api: Spanned<VersionReq>,
    }

    let mut text = fs::read_to_string(manifest).map_err(Error::io("read", manifest))?;
    let Ok(Stated { api }) = toml::from_str(&text) else { return Ok(false) };
    let takes_in = |minor| api.get_ref().matches(&Version::new(ours.major, minor, 0));
    if api.get_ref().matches(ours) && !(0..ours.minor).any(takes_in) {
        return Ok(false);
    }
    text.replace_range(api.span(), &format!("\"{}.{}\"", ours.major, ours.minor));
    // A manifest that is a link stays one.
    let file = dunce::canonicalize(manifest).map_err(Error::io("find", manifest))?;
    replace_file(&file, text.as_bytes()).map_err(Error::io("write", manifest))?;
    Ok(true)
}
