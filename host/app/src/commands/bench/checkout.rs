//! A copy of Hotcast's workspace, in which the bundled packs can be built and edited without touching the
//! user's own files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use hotcast_packs::{Cargo, Profile, Target};
use miette::{IntoDiagnostic, Result, WrapErr};

use super::fixtures::BuildCache;
use crate::output::console;

/// All that cargo reads. The host's crates are not built, but reading them is part of each edit's cost.
const PARTS: [&str; 7] =
    ["Cargo.toml", "Cargo.lock", "ability-api", "abilities", "examples", "host", "renderer"];

pub(super) struct Checkout {
    root: PathBuf,
}

impl Checkout {
    pub(super) fn copy(original: &Path, cache: &BuildCache) -> Result<Self> {
        let root = cache.folder.join("checkout");
        let copy = |part: &&str| mirror(&original.join(part), &root.join(part));
        cache
            .adopt(&root)
            .and_then(|()| PARTS.iter().try_for_each(copy))
            .into_diagnostic()
            .wrap_err_with(|| {
                format!("{} cannot be copied to {}", original.display(), root.display())
            })?;
        Ok(Self { root })
    }

    /// A bundled pack's crate.
    pub(super) fn folder(&self, pack: &str) -> PathBuf {
        self.root.join("abilities").join(pack.replace('-', "/"))
    }

    pub(super) fn library(&self, pack: &str, profile: Profile) -> Result<PathBuf> {
        let _spinner = console::spinner(format!("building {pack}"));
        let built = Cargo::from_env().build_for(&self.folder(pack), profile, &Target::host());
        Ok(built.into_diagnostic().wrap_err_with(|| format!("{pack} does not build"))?.library)
    }
}

/// Makes `to` the same as `from`, but for target folders. A file that is the same already keeps its date,
/// so cargo does not build it again.
fn mirror(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        let bytes = fs::read(from)?;
        let is_same = fs::read(to).is_ok_and(|old| old == bytes);
        return if is_same { Ok(()) } else { fs::write(to, bytes) };
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(to)? {
        let entry = entry?;
        let original = from.join(entry.file_name());
        match entry.file_type()?.is_dir() {
            true if !original.is_dir() => fs::remove_dir_all(entry.path())?,
            false if !original.is_file() => fs::remove_file(entry.path())?,
            _ => {}
        }
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        // An editor's lock is a link that leads nowhere.
        if entry.path().exists() && !entry.path().join("CACHEDIR.TAG").exists() {
            mirror(&entry.path(), &to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_mirror_writes_only_what_differs() {
        let temp = tempfile::tempdir().unwrap();
        let at = |file: &str| temp.path().join(file);
        for (file, text) in [
            ("from/src/same", "same"),
            ("from/edited", "new"),
            ("from/target/CACHEDIR.TAG", ""),
            ("to/src/same", "same"),
            ("to/edited", "old"),
            ("to/gone/file", ""),
        ] {
            fs::create_dir_all(at(file).parent().unwrap()).unwrap();
            fs::write(at(file), text).unwrap();
        }
        let same = File::options().write(true).open(at("to/src/same")).unwrap();
        same.set_modified(SystemTime::UNIX_EPOCH).unwrap();

        mirror(&at("from"), &at("to")).unwrap();
        assert_eq!(same.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
        assert_eq!(fs::read_to_string(at("to/edited")).unwrap(), "new");
        assert!(!at("to/gone").exists() && !at("to/target").exists());
    }
}
