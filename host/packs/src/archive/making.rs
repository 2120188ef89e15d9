//! Makes archives: from a crate and its libraries, or from other archives.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use ability_api::Rawcode;
use semver::Version;

use super::index::{INDEX, Index};
use super::zip::{self, Files};
use super::{Archive, Flaw};
use crate::{Error, Target, check, layout};

/// What building a pack's crate gave.
#[derive(Clone, Debug)]
pub struct Binaries {
    /// The `ability-api` that it was built against.
    pub api: Version,
    /// The codes that it implements, as in a [`Candidate`](crate::Candidate).
    pub codes: Vec<Rawcode>,
    /// Each target's library.
    pub libraries: BTreeMap<Target, PathBuf>,
}

impl Archive {
    /// The archive of the crate in `dir`, not yet written. Errors call it `shown_as`.
    pub fn of_crate(dir: &Path, binaries: Binaries, shown_as: &Path) -> Result<Self, Error> {
        let name = layout::read_manifest(dir)?.name.replace('-', "_");
        let mut files = Files::new();
        for (path, contents) in layout::read_shipped(dir)? {
            let relative = path.strip_prefix(dir).unwrap_or(&path);
            let parts: Option<Vec<_>> = relative.iter().map(|part| part.to_str()).collect();
            let parts = parts.ok_or_else(|| {
                let path = relative.to_string_lossy().into_owned();
                Flaw::UnsafePath { path, why: "it is not UTF-8" }.of(shown_as)
            })?;
            files.insert(parts.join("/"), contents);
        }

        let mut libraries = BTreeMap::new();
        for (target, file) in binaries.libraries {
            let library = fs::read(&file).map_err(Error::io("read", &file))?;
            check::for_target(&target, &library)
                .map_err(|defect| Error::Library { path: file, defect })?;
            let (prefix, extension) = target.library_affixes();
            let path = format!("lib/{target}/{prefix}{name}.{extension}");
            files.insert(path.clone(), library);
            libraries.insert(target, path);
        }
        Self::seal(Index::new(binaries.api, &binaries.codes, libraries, &files), files, shown_as)
    }

    /// One archive with the libraries of this one and the `others`, which must agree in all else.
    pub fn merge(&self, others: &[Self], shown_as: &Path) -> Result<Self, Error> {
        let (mut files, mut libraries) = (self.files.clone(), self.index.libraries.clone());
        for other in others {
            let clash = other.index.libraries.iter().find(|&(target, path)| {
                libraries.get(target).is_some_and(|ours| files[ours] != other.files[path])
            });
            let clash = clash.map(|(target, _)| format!("the library for {target}"));
            if let Some(what) = self.difference(other).or(clash) {
                let first = self.path.display().to_string();
                return Err(Flaw::OtherSources { other: first, what }.of(&other.path));
            }
            files.extend(other.files.clone());
            libraries.extend(other.index.libraries.clone());
        }
        let index = Index::new(self.index.api.clone(), &self.index.claims(), libraries, &files);
        Self::seal(index, files, shown_as)
    }

    /// The first thing other than a library that differs.
    fn difference(&self, other: &Self) -> Option<String> {
        let mut paths = self.loose_files().chain(other.loose_files()).map(|(path, _)| path);
        if let Some(path) = paths.find(|&path| self.files.get(path) != other.files.get(path)) {
            Some(path.clone())
        } else if self.index.api != other.index.api {
            Some("the version of ability-api".into())
        } else {
            (self.index.claims() != other.index.claims()).then(|| "the codes implemented".into())
        }
    }

    /// It is read back, so nothing is made that would be refused.
    fn seal(index: Index, mut files: Files, shown_as: &Path) -> Result<Self, Error> {
        files.insert(INDEX.into(), index.to_bytes());
        Self::parse(zip::write(&files).map_err(|flaw| flaw.of(shown_as))?, shown_as)
    }
}
