//! Writes a new pack, or a new copy of the API into one that exists.

mod lockfile;
mod names;
mod upgrade;

use std::env;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use self::lockfile::Lockfile;
use self::names::Names;
pub use self::upgrade::{Upgraded, upgrade};
use crate::Error;

const ABILITY_SOURCE: &str = "src/kindle.rs";
const DATA_FILE: &str = "data/abilities.toml";
const DEMO_MAP: &str = "maps/demo.toml";

/// Each file's path and text, before [`Names::fill`].
const TEMPLATE: &[(&str, &str)] = &[
    ("Cargo.toml", include_str!("../../template/Cargo.toml.in")),
    (".gitignore", include_str!("../../template/gitignore")),
    (".gitattributes", include_str!("../../template/gitattributes")),
    ("pack.toml", include_str!("../../template/pack.toml")),
    ("README.md", include_str!("../../template/README.md")),
    ("src/lib.rs", include_str!("../../template/src/lib.rs")),
    (ABILITY_SOURCE, include_str!("../../template/src/kindle.rs")),
    (DATA_FILE, include_str!("../../template/data/abilities.toml")),
    ("art/kindle.toml", include_str!("../../template/art/kindle.toml")),
    (DEMO_MAP, include_str!("../../template/maps/demo.toml")),
    ("tests/maps.rs", include_str!("../../template/tests/maps.rs")),
    (".github/workflows/pack.yml", include_str!("../../template/workflow.yml")),
    (".taplo.toml", include_str!("../../template/taplo.toml")),
];

/// The package that a pack depends on, and the folder that it is copied to.
const API: &str = "ability-api";
/// Each of its files' path and text.
const API_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/api_files.rs"));

/// A pack that [`scaffold`] wrote. The paths start with the folder that it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scaffolded {
    /// The name of the pack and of its crate.
    pub name: String,
    /// The id of its one ability.
    pub ability: ability_api::Rawcode,
    /// That ability's code, which has the line `const POWER: f32 = 1.0;`.
    pub ability_source: PathBuf,
    /// Its rows.
    pub data_file: PathBuf,
    /// A map that casts it.
    pub demo_map: PathBuf,
}

/// Writes a pack with one ability into `dir`, which must be empty or absent.
///
/// The crate is named after the folder. It carries its own copy of `ability-api`, so it builds anywhere.
/// On failure, nothing of it is left.
pub fn scaffold(dir: &Path) -> Result<Scaffolded, Error> {
    let folder = std::path::absolute(dir).map_err(Error::io("create", dir))?;
    // `.` and a link take the name of the folder that they stand for.
    let folder = dunce::canonicalize(&folder).unwrap_or(folder);
    match folder.read_dir().map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Err(_) if folder.symlink_metadata().is_err() && folder.file_name().is_some() => {}
        Err(cause) if cause.kind() != ErrorKind::NotADirectory => {
            return Err(Error::io("read", dir)(cause));
        }
        _ => return Err(Error::Occupied(dir.to_owned())),
    }

    let lockfile = Lockfile::of_api();
    let folder_name = folder.file_name().unwrap_or_default().to_string_lossy();
    let names = Names::new(&folder_name, |name| lockfile.has_package(name));

    let own = TEMPLATE.iter().map(|&(path, text)| (path.into(), names.fill(text)));
    let api = API_FILES.iter().map(|&(path, text)| (Path::new(API).join(path), text.to_owned()));
    let lock = ("Cargo.lock".into(), lockfile.for_pack(&names.pack));
    write_all(&folder, &own.chain(api).chain([lock]).collect::<Vec<_>>())?;
    date_api(&folder.join(API));

    Ok(Scaffolded {
        name: names.pack,
        ability: names.ability,
        ability_source: dir.join(ABILITY_SOURCE),
        data_file: dir.join(DATA_FILE),
        demo_map: dir.join(DEMO_MAP),
    })
}

/// Gives the API's files the date of the Hotcast that they came from. Cargo goes by dates, and would otherwise
/// compile each new pack's copy although it has compiled an equal one. A failure costs only that time.
fn date_api(folder: &Path) {
    let Ok(date) = env::current_exe().and_then(|own| own.metadata()?.modified()) else { return };
    for (path, _) in API_FILES {
        let _ = File::options()
            .write(true)
            .open(folder.join(path))
            .and_then(|file| file.set_modified(date));
    }
}

/// Writes every file into an empty or absent `folder`, or leaves things as they were.
fn write_all(folder: &Path, files: &[(PathBuf, String)]) -> Result<(), Error> {
    let mut made = Vec::new();
    let outcome = files.iter().try_for_each(|(path, text)| {
        let path = folder.join(path);
        let missing: Vec<_> =
            path.ancestors().skip(1).take_while(|above| !above.exists()).collect();
        for above in missing.into_iter().rev() {
            fs::create_dir(above).map_err(Error::io("create", above))?;
            made.push(above.to_owned());
        }
        made.push(path.clone());
        fs::write(&path, text).map_err(Error::io("write", &path))
    });
    if outcome.is_err() {
        for path in made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_nothing() {
        let temp = tempfile::tempdir().unwrap();
        // The last file needs the first to be a folder.
        let files = ["a", "b/c", "a/d"].map(|path| (path.into(), String::new()));
        for folder in [temp.path().to_owned(), temp.path().join("new/pack")] {
            assert!(matches!(write_all(&folder, &files), Err(Error::Io { .. })));
            assert_eq!(temp.path().read_dir().unwrap().count(), 0);
        }
    }
}
