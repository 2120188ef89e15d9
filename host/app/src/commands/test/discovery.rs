//! Which maps `hotcast test` runs.

use std::fs;
use std::path::{Path, PathBuf};

use hotcast_packs::{BUNDLED, CrateFiles, WARCRAFT};
use miette::{IntoDiagnostic, Result, bail, miette};

/// Folders deeper than this are not looked in, which also ends a loop of links.
const DEPTH_LIMIT: usize = 16;

#[derive(Default)]
pub(super) struct TestSet {
    pub(super) maps: Vec<PathBuf>,
    /// The packs whose folders they were found in.
    pub(super) crates: Vec<PathBuf>,
    /// The folders that any new map would be found in, each before those inside it.
    pub(super) folders: Vec<PathBuf>,
}

/// The maps at these paths, and of those only the ones whose own paths have any of the `filters`.
pub(super) fn find(paths: &[PathBuf], filters: &[String]) -> Result<TestSet> {
    let mut found = TestSet::default();
    let here = [PathBuf::from(".")];
    for path in if paths.is_empty() { &here } else { paths } {
        let before = found.maps.len();
        found.crates.extend(owner(path));
        if path.is_dir() {
            found.search(path, 0)?;
            found.search_members(path)?;
        } else {
            found.maps.push(path.clone())
        }
        if found.maps.len() == before {
            bail!("{}: there are no maps (.toml files) in it", path.display());
        }
    }
    if !filters.is_empty() {
        let (count, folded) =
            (found.maps.len(), |text: &str| text.to_lowercase().replace('\\', "/"));
        found.maps.retain(|map| {
            filters.iter().any(|text| folded(&map.to_string_lossy()).contains(&folded(text)))
        });
        if found.maps.is_empty() {
            bail!("none of the {count} maps has `{}` in its path", filters.join("` or `"));
        }
    }
    Ok(found)
}

/// One pack's own maps, of which there may be none.
pub(super) fn of_crate(folder: &Path) -> Result<TestSet> {
    if !folder.join("pack.toml").is_file() {
        bail!("{}: there is no pack.toml in it", folder.display());
    }
    let mut found = TestSet::default();
    found.search(folder, 0).map(|()| found)
}

/// The crate whose `maps` folder this is or is in, unless its pack is built in.
fn owner(path: &Path) -> Option<PathBuf> {
    let path = dunce::canonicalize(path).ok()?;
    let mut above_maps =
        path.ancestors().filter(|part| part.ends_with("maps")).filter_map(Path::parent);
    let is_crate =
        |folder: &&Path| ["pack.toml", "Cargo.toml"].iter().all(|file| folder.join(file).is_file());
    let folder = above_maps.find(is_crate)?;
    let is_built_in = |files: CrateFiles| BUNDLED.contains(&files.manifest.name.as_str());
    (!CrateFiles::read(folder).is_ok_and(is_built_in)).then(|| folder.to_owned())
}

/// Whether its `Cargo.toml` lists a workspace's members.
fn has_members(folder: &Path) -> bool {
    let manifest =
        fs::read_to_string(folder.join("Cargo.toml")).ok().and_then(|text| text.parse().ok());
    manifest.is_some_and(|manifest: toml::Table| {
        manifest.get("workspace").is_some_and(|it| it.get("members").is_some())
    })
}

impl TestSet {
    /// Adds the packs among a workspace's members, wherever under its root they are.
    fn search_members(&mut self, root: &Path) -> Result<()> {
        if !has_members(root) {
            return Ok(());
        }
        let real_root =
            dunce::canonicalize(root).map_err(|error| miette!("{}: {error}", root.display()))?;
        let mut members = hotcast_packs::workspace_members(root).into_diagnostic()?;
        members.sort();
        for member in members.iter().filter(|member| member.join("pack.toml").is_file()) {
            let folder =
                member.strip_prefix(&real_root).map_or(member.clone(), |within| root.join(within));
            if !self.crates.contains(&folder) {
                self.search(&folder, 1)?;
            }
        }
        Ok(())
    }

    fn search(&mut self, folder: &Path, depth: usize) -> Result<()> {
        if folder.join("pack.toml").is_file() {
            self.crates.push(folder.to_owned());
            let maps = folder.join("maps");
            return if maps.is_dir() { self.search(&maps, depth + 1) } else { Ok(()) };
        }
        // In a Rust project, only a folder called `maps` holds maps.
        let is_project = folder.join("Cargo.toml").is_file();
        let is_family = folder.ends_with(WARCRAFT);
        self.folders.extend((!is_project).then(|| folder.to_owned()));
        let entries =
            folder.read_dir().map_err(|error| miette!("{}: {error}", folder.display()))?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if name.starts_with('.') {
                continue;
            } else if path.is_dir() {
                let is_wanted = !is_project
                    || matches!(name.as_str(), "maps" | "tests" | "abilities")
                    || (is_family && path.join("pack.toml").is_file());
                if is_wanted && name != "target" && depth < DEPTH_LIMIT {
                    self.search(&path, depth + 1)?;
                }
            } else if name.ends_with(".toml") && !is_project {
                self.maps.push(path);
            }
        }
        Ok(())
    }
}
