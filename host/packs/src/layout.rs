//! Which files of a pack's crate are what.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use walkdir::WalkDir;

use crate::{Error, Manifest};

pub(crate) const MANIFEST: &str = "pack.toml";
pub(crate) const CARGO_MANIFEST: &str = "Cargo.toml";
const DATA: &str = "data";
const MAPS: &str = "maps";
const ART_EXTENSIONS: [&str; 6] = ["toml", "png", "mdx", "blp", "tga", "slk"];
/// The folders whose files take effect with no build.
pub(crate) const LIVE_FOLDERS: [&str; 3] = [DATA, Medium::Art.folder(), Medium::Sound.folder()];

/// The files of a pack's crate that can be read with no build. Its data overrides what its library embeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrateFiles {
    /// `pack.toml`.
    pub manifest: Manifest,
    /// The full path and the contents of each `data/**/*.toml` and `data/**/*.txt`, sorted by path.
    pub data: Vec<(PathBuf, Vec<u8>)>,
}

impl CrateFiles {
    /// Whether the file at this path in a pack holds rows: TOML, or one of Diablo II's tables.
    pub fn holds_rows(path: &Path) -> bool {
        (has_extension(path, "toml") || has_extension(path, "txt")) && Medium::of(path).is_none()
    }

    /// Reads them from the crate in `dir`.
    pub fn read(dir: &Path) -> Result<Self, Error> {
        Ok(Self { manifest: read_manifest(dir)?, data: read_all(list_folder(dir, DATA)?)? })
    }

    /// The full path of each file of rows, art or sound in the crate in `dir`.
    pub fn list_embeddable(dir: &Path) -> Result<Vec<PathBuf>, Error> {
        let folders = LIVE_FOLDERS.into_iter().map(|folder| list_folder(dir, folder));
        Ok(folders.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Checks that the crate in `dir` has no link that would put a file from outside it into its archive.
    pub fn check_links(dir: &Path) -> Result<(), Error> {
        list_shipped(dir).map(drop)
    }
}

/// What a pack brings to be seen or heard. It never affects the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Looks, models and textures, in `art/`.
    Art,
    /// Recordings and recipes, in `sounds/`.
    Sound,
}

impl Medium {
    /// Which of them the file at this path in a pack is.
    pub fn of(path: &Path) -> Option<Self> {
        [Self::Art, Self::Sound].into_iter().find(|medium| path.starts_with(medium.folder()))
    }

    /// The full path and the contents of each such file of the crate in `dir`, sorted by path.
    pub fn read(self, dir: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
        read_all(list_folder(dir, self.folder())?)
    }

    /// The name of its folder in a crate.
    pub const fn folder(self) -> &'static str {
        match self {
            Self::Art => "art",
            Self::Sound => "sounds",
        }
    }
}

/// A link in a crate that leads out of it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OutsideLink {
    link: PathBuf,
    destination: PathBuf,
}

impl OutsideLink {
    /// The link by which the path `file` leaves the canonical folder `dir`, if it does.
    pub(crate) fn on_the_way_to(file: &Path, dir: &Path) -> Option<Self> {
        dunce::canonicalize(file).ok().filter(|real| !real.starts_with(dir))?;
        file.ancestors().filter(|part| part.is_symlink()).find_map(|link| {
            let (folder, destination) =
                (dunce::canonicalize(link.parent()?).ok()?, dunce::canonicalize(link).ok()?);
            let leads_out = folder.starts_with(dir) && !destination.starts_with(dir);
            leads_out.then_some(Self { link: folder.join(link.file_name()?), destination })
        })
    }
}

impl fmt::Display for OutsideLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (link, destination) = (self.link.display(), self.destination.display());
        write!(f, "{link} is a link to {destination}, which is outside the pack's folder")
    }
}

pub(crate) fn read_manifest(dir: &Path) -> Result<Manifest, Error> {
    Manifest::read(&dir.join(MANIFEST))
}

/// The full path and the contents of each file of the crate in `dir` that goes into its archive.
pub(crate) fn read_shipped(dir: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    read_all(list_shipped(dir)?)
}

fn list_shipped(dir: &Path) -> Result<Vec<PathBuf>, Error> {
    const NOTICES: [&str; 6] = ["README", "LICENSE", "LICENCE", "COPYING", "NOTICE", "CHANGELOG"];
    let mut files = Vec::new();
    for entry in fs::read_dir(dir).map_err(Error::io("list", dir))? {
        let name = entry.map_err(Error::io("list", dir))?.file_name();
        let (path, upper) = (dir.join(&name), name.to_string_lossy().to_uppercase());
        let is_notice = NOTICES.iter().any(|start| upper.starts_with(start))
            && !is_ignored(name.as_ref())
            && path.is_file();
        if is_notice || name == MANIFEST {
            files.push(path);
        }
    }
    for folder in LIVE_FOLDERS.into_iter().chain([MAPS]) {
        files.extend(list_folder(dir, folder)?);
    }
    let real_dir = dunce::canonicalize(dir).map_err(Error::io("find", dir))?;
    match files.iter().find_map(|file| OutsideLink::on_the_way_to(file, &real_dir)) {
        Some(link) => Err(Error::OutsideLink(link)),
        None => Ok(files),
    }
}

fn read_all(files: Vec<PathBuf>) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let read = |path: PathBuf| {
        let contents = fs::read(&path).map_err(Error::io("read", &path))?;
        Ok((path, contents))
    };
    files.into_iter().map(read).collect()
}

fn list_folder(dir: &Path, name: &str) -> Result<Vec<PathBuf>, Error> {
    let (folder, mut files) = (dir.join(name), Vec::new());
    if !folder.is_dir() {
        return Ok(files);
    }
    // A link is followed only once its name has passed: an editor's lock is a broken link.
    for entry in WalkDir::new(&folder).follow_links(true).sort_by_file_name() {
        let path = match &entry {
            Ok(entry) => entry.path(),
            Err(error) => error.path().unwrap_or(&folder),
        };
        let is_wanted = |path: &Path| is_data(path) || is_of_maps(path);
        if path.strip_prefix(dir).is_ok_and(is_wanted) && !path.is_dir() {
            files.push(path.to_owned());
        } else if let Err(error) = &entry
            && let Some(cause) = error.io_error()
            && path.is_dir()
        {
            return Err(Error::io("list", path)(cause.kind().into()));
        }
    }
    Ok(files)
}

/// Whether this path, relative to the crate, holds its rows, or is of a [`Medium`].
pub(crate) fn is_data(path: &Path) -> bool {
    let is_wanted = match Medium::of(path) {
        // An artist's own working files are large, and are passed over.
        Some(Medium::Art) => ART_EXTENSIONS.iter().any(|kind| has_extension(path, kind)),
        Some(Medium::Sound) => path.extension().is_some(),
        None => path.starts_with(DATA) && CrateFiles::holds_rows(path),
    };
    is_wanted && !is_ignored(path)
}

/// Whether this path, relative to the crate, is one of its maps, or something that a map may need.
pub(crate) fn is_of_maps(path: &Path) -> bool {
    path.starts_with(MAPS) && !is_ignored(path)
}

/// Whether this path, relative to the crate, is one of its maps.
pub(crate) fn is_map(path: &Path) -> bool {
    is_of_maps(path) && ["toml", "w3x", "w3m"].iter().any(|kind| has_extension(path, kind))
}

/// Whether a change to this path, relative to the crate, calls for a build. A library embeds its manifest.
pub(crate) fn is_source(path: &Path) -> bool {
    let is_code = path.starts_with("src") || has_extension(path, "rs");
    (is_code || path.ends_with(CARGO_MANIFEST) || path == Path::new(MANIFEST)) && !is_ignored(path)
}

/// Whether a folder, which is at `relative` in a crate, is one that cargo builds in.
pub(crate) fn is_build_output(folder: &Path, relative: &Path) -> bool {
    // Cargo tags its target folder whatever that is called. `src/target` is just a module.
    folder.ends_with("target") && !relative.iter().any(|part| part == "src")
        || folder.join("CACHEDIR.TAG").exists()
}

/// Whether any part of this relative path is hidden, or is an editor's backup, lock or scratch file.
pub(crate) fn is_ignored(path: &Path) -> bool {
    const ENDINGS: &[&str] =
        &["~", ".swp", ".swx", ".tmp", ".bak", ".orig", "___jb_tmp___", "___jb_old___"];
    path.iter().map(|name| name.to_string_lossy()).any(|name| {
        name.starts_with(['.', '#'])
            || ENDINGS.iter().any(|ending| name.ends_with(ending))
            // Vim makes this file to see whether it may write in a folder.
            || name == "4913"
    })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_sources_data_or_neither() {
        let sources = [
            "src/lib.rs",
            "src/names.txt",
            "build.rs",
            "Cargo.toml",
            "api/Cargo.toml",
            "pack.toml",
        ];
        let data = [
            "data/a.toml",
            "data/heroes/b.toml",
            "data/Missiles.txt",
            "art/a.toml",
            "art/b.PNG",
            "art/Spells/Frost.mdx",
            "sounds/c.ogg",
        ];
        let neither = [
            "Cargo.lock",
            "maps/a.toml",
            "data/a.md",
            "art/b.xcf",
            "src/lib.rs~",
            "src/.lib.rs.swp",
        ];
        for path in sources.into_iter().chain(data).chain(neither) {
            let found = (is_source(path.as_ref()), is_data(path.as_ref()));
            assert_eq!(found, (sources.contains(&path), data.contains(&path)), "{path}");
        }
    }

    #[test]
    fn data_is_read_in_order_without_ignored_files() {
        let temp = tempfile::tempdir().unwrap();
        let dir = temp.path();
        fs::write(dir.join(MANIFEST), "name = 'a'\nversion = '1.0.0'").unwrap();
        assert_eq!(CrateFiles::read(dir).unwrap().data, []);

        let wanted = ["data/a.toml", "data/m/n.toml", "data/z.toml"];
        let ignored = ["data/.a.toml", "data/a.toml~", "data/#a.toml#", "data/.old/a.toml"];
        for name in wanted.iter().rev().chain(&ignored) {
            fs::create_dir_all(dir.join(name).parent().unwrap()).unwrap();
            fs::write(dir.join(name), name).unwrap();
        }
        #[cfg(unix)]
        std::os::unix::fs::symlink("user@host.123", dir.join("data/.#a.toml")).unwrap();

        let expected = wanted.map(|name| (dir.join(name), name.as_bytes().to_vec()));
        assert_eq!(CrateFiles::read(dir).unwrap().data, expected);
    }
}
