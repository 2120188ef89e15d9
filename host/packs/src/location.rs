use std::io;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::layout::{CARGO_MANIFEST, MANIFEST};

/// What a `--pack` path is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    /// A crate's canonical folder.
    Crate(PathBuf),
    /// A library or an archive. Its folder is canonical, but if the file is itself a link it stays one,
    /// so that the pack follows wherever the link is pointed.
    Library(PathBuf),
}

impl Location {
    /// Looks at what is at `path`. A crate's `Cargo.toml` or `pack.toml` stands for its folder.
    pub fn of(path: &Path) -> Result<Self, Error> {
        let not_found = || Error::io("find the pack", path);
        if path.metadata().map_err(not_found())?.is_dir() {
            return Self::of_crate(dunce::canonicalize(path).map_err(not_found())?);
        }
        let mut file = in_canonical_folder(path).map_err(not_found())?;
        if file.ends_with(MANIFEST) || file.ends_with(CARGO_MANIFEST) {
            file.pop();
            return Self::of_crate(file);
        }
        Ok(Self::Library(file))
    }

    /// The folder or the file.
    pub fn path(&self) -> &Path {
        match self {
            Self::Crate(path) | Self::Library(path) => path,
        }
    }

    fn of_crate(folder: PathBuf) -> Result<Self, Error> {
        match [CARGO_MANIFEST, MANIFEST].into_iter().find(|name| !folder.join(name).is_file()) {
            Some(missing) => Err(Error::NotAPack { folder, missing }),
            None => Ok(Self::Crate(folder)),
        }
    }
}

/// Resolves every part of `file` but the last.
fn in_canonical_folder(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    match (file.parent(), file.file_name()) {
        (Some(folder), Some(name)) => Ok(dunce::canonicalize(folder)?.join(name)),
        _ => Err(io::ErrorKind::IsADirectory.into()),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_crate_needs_both_manifests() {
        let temp = tempfile::tempdir().unwrap();
        let folder = temp.path().canonicalize().unwrap();
        for name in [CARGO_MANIFEST, MANIFEST] {
            let error = Location::of(&folder).unwrap_err();
            assert!(matches!(error, Error::NotAPack { missing, .. } if missing == name), "{error}");
            fs::write(folder.join(name), "").unwrap();
        }
        for spelling in [".", MANIFEST, CARGO_MANIFEST] {
            let location = Location::of(&folder.join(spelling)).unwrap();
            assert_eq!(location, Location::Crate(folder.clone()));
        }
    }

    #[test]
    fn a_missing_path_is_named() {
        let message = Location::of(Path::new("no/such.so")).unwrap_err().to_string();
        assert!(message.starts_with("cannot find the pack no/such.so: "), "{message}");
    }
}
