//! Real crates and libraries, made from `tests/fixtures` and from the bundled packs.
//!
//! They are all built in one target folder, so that their dependencies compile once. Crates there
//! displace each other's builds unless their names differ.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use ability_api::rawcode;
use hotcast_packs::{Archive, BUNDLED, Binaries, Cargo, Target, api_version};

use super::{TestDir, checkout};

/// A pack's source and rows.
pub(crate) struct Fixture {
    pack: &'static str,
    source: &'static str,
    rows: &'static str,
}

pub(crate) const PROBE: Fixture = Fixture {
    pack: "probe",
    source: include_str!("../fixtures/probe.rs"),
    rows: include_str!("../fixtures/probe.toml.in"),
};

pub(crate) const FAULTY: Fixture = Fixture {
    pack: "faulty",
    source: include_str!("../fixtures/faulty.rs"),
    rows: include_str!("../fixtures/faulty.toml.in"),
};

pub(crate) const CLOCKWORK: Fixture = Fixture {
    pack: "clockwork",
    source: include_str!("../fixtures/clockwork.rs"),
    rows: "[ability.Xidl]\n[ability.Xwnd]\nDur = 9000",
};

pub(crate) const SWARM: Fixture = Fixture {
    pack: "swarm",
    source: include_str!("../fixtures/swarm.rs"),
    rows: "ability.Xswa = { targs = 'enemy', Rng = 900, BuffID = 'Bstg,Bswl' }\nbuff = { Bstg = {}, Bswl = {} }",
};

#[cfg(target_os = "linux")]
const INTRUDER: Fixture = Fixture {
    pack: "intruder",
    source: include_str!("../fixtures/intruder.rs"),
    rows: "[ability.Xint]",
};

const AUDITOR: Fixture = Fixture {
    pack: "auditor",
    source: include_str!("../fixtures/auditor.rs"),
    rows: "[ability.Xaud]",
};

const MODDER: Fixture = Fixture {
    pack: "modder",
    source: include_str!("../fixtures/modder.rs"),
    rows: include_str!("../fixtures/modder.toml.in"),
};

/// The bytes of a library, which is built when a test first wants it.
pub(crate) type Library = LazyLock<Vec<u8>>;

pub(crate) static PLAIN: Library = Library::new(|| PROBE.library("plain-probe", &[]));
pub(crate) static DOUBLED: Library = Library::new(|| PROBE.library("doubled", &[DOUBLE]));
/// Its status has lost the field `spare` and gained `bonus`, which it adds to its damage.
pub(crate) static RESHAPED: Library = Library::new(|| {
    let edits = [
        ("spare: u32", "bonus: f32"),
        ("spare: 0", "bonus: 5.0"),
        ("let extra = 0.0", "let extra = self.bonus"),
    ];
    PROBE.library("reshaped", &edits)
});
/// Its status holds a list where the other builds hold a number.
pub(crate) static RETYPED: Library = Library::new(|| {
    PROBE.library("retyped", &[("spare: u32", "spare: Vec<u32>"), ("spare: 0", "spare: vec![]")])
});
/// [`FAULTY`] as it is written, and a build of it that does nothing wrong.
pub(crate) static ARMED: Library = Library::new(|| FAULTY.library("armed", &[]));
pub(crate) static TAME: Library =
    Library::new(|| FAULTY.library("tame", &[("ARMED: bool = true", "ARMED: bool = false")]));
#[cfg(target_os = "linux")]
pub(crate) static INTRUDING: Library = Library::new(|| INTRUDER.library("intruder", &[]));
pub(crate) static AUDITING: Library = Library::new(|| AUDITOR.library("auditor", &[]));
/// Missile functions, with a `Missiles.txt` of their own.
pub(crate) static MODDING: Library = Library::new(|| {
    let dir = TestDir::new();
    MODDER.write(&dir, "modder");
    dir.save("modder/pack.toml", dir.read_text("modder/pack.toml") + "replaces = ['missiles']");
    dir.save("modder/data/Missiles.txt", include_str!("../fixtures/modder.txt"));
    build(&dir, "modder")
});

const DOUBLE: Edit = ("POWER: f32 = 1.0", "POWER: f32 = 2.0");

/// Some text, and what replaces it.
pub(crate) type Edit = (&'static str, &'static str);

impl Fixture {
    /// Writes it as the crate `name`, in a folder of that name.
    pub(crate) fn write(&self, dir: &TestDir, name: &str) {
        write_manifest(dir, name);
        let pack = format!("name = '{}'\nversion = '1.0.0'\n", self.pack);
        dir.save(format!("{name}/pack.toml"), pack);
        dir.save(format!("{name}/src/lib.rs"), self.source);
        dir.save(format!("{name}/data/rows.toml"), self.rows);
    }

    /// Builds it as the crate `name`, with its source edited.
    pub(crate) fn library(&self, name: &str, edits: &[Edit]) -> Vec<u8> {
        let dir = TestDir::new();
        self.write(&dir, name);
        edits.iter().for_each(|(old, new)| dir.edit(&format!("{name}/src/lib.rs"), old, new));
        build(&dir, name)
    }

    /// The line of its source that has this text, from 1.
    pub(crate) fn line_of(&self, text: &str) -> usize {
        self.source.lines().position(|line| line.contains(text)).unwrap() + 1
    }
}

/// The folder of a bundled pack's crate.
pub(crate) fn bundled_folder(pack: &str) -> PathBuf {
    checkout().join("abilities").join(pack.replace('-', "/"))
}

/// Copies a bundled pack out of the workspace, as the crate `name`.
pub(crate) fn copy_bundled(dir: &TestDir, pack: &str, name: &str) {
    copy_crate(dir, &bundled_folder(pack), name);
    let common = format!("[dependencies]\nwarcraft-common.path = '{}'", COMMON.display());
    dir.edit(&format!("{name}/Cargo.toml"), "[dependencies]", &common);
}

/// What the Warcraft packs share, as a crate on the same copy of the API as the tests' packs.
static COMMON: LazyLock<PathBuf> = LazyLock::new(|| {
    let dir = TestDir::new();
    dir.copy(&bundled_folder("warcraft-common"), "warcraft-common");
    write_manifest(&dir, "warcraft-common");
    dir.edit("warcraft-common/Cargo.toml", "'cdylib'", "'rlib'");
    let manifest = dir.read_text("warcraft-common/Cargo.toml");
    dir.save("warcraft-common/Cargo.toml", manifest.split("[workspace]").next().unwrap());
    keep(&dir, "warcraft-common")
});

/// The same for the pack in any folder.
pub(crate) fn copy_crate(dir: &TestDir, from: &Path, name: &str) {
    dir.copy(from, name);
    write_manifest(dir, name);
}

/// Builds the crate in the folder `name`, as Hotcast would, and gives its library.
pub(crate) fn build(dir: &TestDir, name: &str) -> Vec<u8> {
    let cargo = Cargo { target_dir: Some(target_folder()), ..Cargo::from_env() };
    let built = cargo.build(&dir.path(name)).unwrap_or_else(|error| panic!("{error}"));
    built.contents
}

/// Writes `NAME.hcpack` with no build: a build of [`PROBE`] and its rows, as a pack of this name. `manifest`
/// is the rest of its `pack.toml`. Any files that are already in the folder `name` go in too, even rows.
pub(crate) fn archive(dir: &TestDir, name: &str, manifest: &str, library: &[u8]) {
    archive_with(dir, name, manifest, library, |_| {});
}

/// The same, with what the build is said to have given amended.
pub(crate) fn archive_with(
    dir: &TestDir,
    name: &str,
    manifest: &str,
    library: &[u8],
    amend: impl FnOnce(&mut Binaries),
) {
    dir.save(format!("{name}/pack.toml"), format!("name = '{name}'\n{manifest}"));
    if !dir.path(name).join("data/rows.toml").exists() {
        dir.save(format!("{name}/data/rows.toml"), PROBE.rows);
    }
    dir.save(format!("{name}/library"), library);
    let mut binaries = Binaries {
        api: api_version(),
        codes: vec![rawcode!("Xpul"), rawcode!("Xdrt")],
        libraries: [(Target::host(), dir.path(name).join("library"))].into(),
    };
    amend(&mut binaries);
    let file = dir.path(format!("{name}.hcpack"));
    Archive::of_crate(&dir.path(name), binaries, &file).unwrap().write(&file).unwrap();
}

/// Gives the crate `name` a copy of the API to edit, and returns its folder. Cargo tells copies apart by
/// their folders' names, so no other crate is built against the edit.
pub(crate) fn fork_api(dir: &TestDir, name: &str) -> String {
    let fork = format!("api-of-{name}");
    dir.copy(&SCAFFOLD.join("ability-api"), format!("{name}/{fork}"));
    let shared = SCAFFOLD.join("ability-api").display().to_string();
    let manifest = format!("{name}/Cargo.toml");
    dir.edit(&manifest, &shared, &fork);
    dir.save(&manifest, dir.read_text(&manifest) + "package.ability-api.opt-level = 0\n");
    format!("{name}/{fork}")
}

pub(super) fn target_folder() -> PathBuf {
    super::target_folder().join("test-packs")
}

/// What `hotcast new` writes, for its lockfile and its copy of the API. A file that is as it should be is
/// left alone, so that cargo does not compile it again.
static SCAFFOLD: LazyLock<PathBuf> = LazyLock::new(|| {
    let dir = TestDir::new();
    dir.run("new scaffold").exits(0);
    keep(&dir, "scaffold")
});

/// Mirrors a folder into the target folder, writing only what differs so that cargo builds nothing again.
fn keep(dir: &TestDir, name: &str) -> PathBuf {
    let (fresh, kept) = (dir.path(name), target_folder().join(name));
    for file in files_under(&fresh) {
        let (bytes, path) = (fs::read(fresh.join(&file)).unwrap(), kept.join(file));
        if fs::read(&path).ok().as_ref() != Some(&bytes) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    // A module that has moved would otherwise be found twice.
    let stale = files_under(&kept).into_iter().filter(|file| !fresh.join(file).exists());
    stale.for_each(|file| fs::remove_file(kept.join(file)).unwrap());
    kept
}

/// The names of the Warcraft packs.
pub(crate) fn families() -> impl Iterator<Item = &'static str> {
    BUNDLED.into_iter().filter(|pack| pack.starts_with("warcraft-"))
}

/// The edit loop's profile, so that a build by hand shares its dependencies. A test's own crates are left
/// unoptimised, which is several times quicker.
const PROFILE: &str = "[profile.hotcast]
inherits = 'dev'
opt-level = 1
lto = 'off'
debug = false
debug-assertions = false
overflow-checks = false
";

fn write_manifest(dir: &TestDir, name: &str) {
    let api = SCAFFOLD.join("ability-api");
    let package = name.rsplit('/').next().unwrap();
    let manifest = format!(
        "[package]\nname = '{package}'\nedition = '2024'\n\
         [lib]\ncrate-type = ['cdylib']\n\
         [dependencies]\nability-api.path = '{}'\nserde = {{ version = '1', features = ['derive'] }}\n\
         [workspace]\n{PROFILE}package.{package}.opt-level = 0\n",
        api.display()
    );
    dir.save(format!("{name}/Cargo.toml"), manifest);
    dir.save(format!("{name}/Cargo.lock"), fs::read(SCAFFOLD.join("Cargo.lock")).unwrap());
}

/// Every file under a folder, sorted, by its path from there.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}")) {
        let name = PathBuf::from(entry.unwrap().file_name());
        if folder.join(&name).is_dir() {
            files.extend(files_under(&folder.join(&name)).iter().map(|file| name.join(file)));
        } else {
            files.push(name);
        }
    }
    files.sort();
    files
}
