//! The files that a library was built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::hash::{Hash, Hasher};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};
use xxhash_rust::xxh3::Xxh3Default;

use super::{CompilerCall, Workspace};
use crate::layout::{self, OutsideLink};

/// The hash of each file's or folder's contents, or `None` where they are not known.
pub(crate) type Hashes = BTreeMap<PathBuf, Option<u64>>;

/// What a build read: sources, included files and manifests, of the pack and of its path dependencies.
#[derive(Clone, Debug)]
pub(crate) struct Inputs {
    pub(super) workspace: Workspace,
    /// How the pack's own crate was compiled, if that is known.
    pub(super) call: Option<Arc<CompilerCall>>,
    /// It leaves out the data, art and sounds that are only embedded, which the crate's own files override.
    files: Hashes,
}

impl Inputs {
    /// For the crate in `folder`.
    pub(super) fn new(folder: &Path, workspace: Workspace, mut files: Hashes) -> Self {
        let is_code = |file: &&PathBuf| {
            file.extension().is_some_and(|end| end == "rs") && file.starts_with(folder)
        };
        let code = files.keys().filter(is_code).filter_map(|file| fs::read_to_string(file).ok());
        let code = String::from_iter(code);
        files.retain(|file, _| {
            !file.strip_prefix(folder).is_ok_and(|file| is_only_embedded(file, &code))
        });
        Self { workspace, call: None, files }
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.keys().map(PathBuf::as_path)
    }

    /// Whether one of the paths no longer holds what the build read.
    pub(crate) fn has_changed(&self, path: &Path) -> bool {
        self.files.get(path).is_some_and(|read| *read != hash(path, |_| true))
    }

    /// The links in `folder` through which the build read something outside it.
    pub(super) fn links_out_of(&self, folder: &Path) -> BTreeSet<OutsideLink> {
        self.paths().filter_map(|file| OutsideLink::on_the_way_to(file, folder)).collect()
    }
}

/// Whether the compiler read this file of the crate only because `export_pack!` lists it.
///
/// The compiler does not say why it read a file. But the macro takes a path from the crate's folder, as in
/// `"data/a.toml"`, while `include_str!` needs something before that, as in `"../data/a.toml"`.
fn is_only_embedded(relative: &Path, code: &str) -> bool {
    let parts = relative.components().map(|part| match part {
        Component::Normal(name) => name.to_str(),
        _ => None,
    });
    let Some(name) = parts.collect::<Option<Vec<_>>>().map(|parts| parts.join("/")) else {
        return false;
    };
    let is_in_code = |start: &str| code.contains(&format!("{start}{name}\""));
    layout::is_data(relative)
        && (is_in_code("\"") || is_in_code("\"./"))
        && !is_in_code("\"/")
        && !is_in_code("../")
}

/// The hash of a file or folder, unless it changed after `start`: a compiler may have read it before that.
pub(super) fn hash_unless_changed_since(path: &Path, start: SystemTime) -> Option<u64> {
    hash(path, |metadata| {
        // A time that is still to come is from another machine's clock, and says nothing.
        last_change(metadata).is_none_or(|time| time <= start || time > SystemTime::now())
    })
}

/// The hash of a file, or of all under a folder but hidden files and build output. It is `None` if a file
/// cannot be read, or is not `trusted` after it has been.
fn hash(path: &Path, trusted: impl Fn(&Metadata) -> bool) -> Option<u64> {
    let is_wanted = |entry: &DirEntry| {
        let relative = entry.path().strip_prefix(path).unwrap_or(entry.path());
        entry.depth() == 0
            || !layout::is_ignored(relative) && !layout::is_build_output(entry.path(), relative)
    };
    path.metadata().ok()?;
    let mut hasher = Xxh3Default::new();
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for entry in
        entries.filter_entry(is_wanted).flatten().filter(|entry| entry.file_type().is_file())
    {
        (entry.path().strip_prefix(path).ok(), fs::read(entry.path()).ok()?).hash(&mut hasher);
        entry.metadata().ok().filter(&trusted)?;
    }
    Some(hasher.finish())
}

/// When a file was last written or replaced. On Unix no program can set this back, as `cp -p` does the
/// modification time.
fn last_change(metadata: &Metadata) -> Option<SystemTime> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt as _;
        let (seconds, nanoseconds) =
            (metadata.ctime().try_into(), metadata.ctime_nsec().try_into());
        SystemTime::UNIX_EPOCH
            .checked_add(std::time::Duration::new(seconds.ok()?, nanoseconds.ok()?))
    }
    #[cfg(not(unix))]
    metadata.modified().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_data_file_that_the_code_includes_is_more_than_embedded() {
        let listed = r#"export_pack! { data: ["data/a.toml"] }"#;
        let file = Path::new("data/a.toml");
        assert!(is_only_embedded(file, listed));
        for include in
            [r#""../data/a.toml""#, r#"concat!(env!("CARGO_MANIFEST_DIR"), "/data/a.toml")"#]
        {
            assert!(!is_only_embedded(file, &format!("include_str!({include})")));
            assert!(!is_only_embedded(file, &format!("{listed} include_str!({include})")));
        }
    }
}
