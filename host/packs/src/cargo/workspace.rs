//! Where cargo builds a crate, and taking turns there with other Hotcasts.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, SystemTime};

use serde::Deserialize;
use walkdir::WalkDir;

use super::{BuildError, Job, Profile};
use crate::layout::CARGO_MANIFEST;

const TARGET_DIR: &str = "CARGO_TARGET_DIR";
/// Cargo tags a target folder, to keep it out of backups, only if it made the folder itself.
const CACHE_TAG: (&str, &str) = ("CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n");

/// What `cargo metadata` says of a crate's workspace.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Workspace {
    #[serde(rename = "workspace_root")]
    root: PathBuf,
    /// Where finished libraries go.
    target_directory: PathBuf,
    /// Where the compiler writes. A cargo before 1.91 does not say, and writes in the target folder.
    build_directory: Option<PathBuf>,
    packages: Vec<Member>,
    /// The crate's `Cargo.toml` when cargo was asked.
    #[serde(skip)]
    manifest: String,
}

#[derive(Clone, Debug, Deserialize)]
struct Member {
    manifest_path: PathBuf,
}

impl Workspace {
    pub(super) fn find(job: &Job) -> Result<Self, BuildError> {
        let manifest = read_manifest(&job.folder);
        let mut command = job.command("metadata", Path::new(CARGO_MANIFEST));
        command.args(["--quiet", "--no-deps", "--format-version=1"]);
        command.env_remove(TARGET_DIR);
        if let Some(folder) = &job.cargo.target_dir {
            let folder = std::path::absolute(folder).map_err(BuildError::io("find", folder))?;
            command.env(TARGET_DIR, folder);
        }
        let output = job.output(command)?;
        job.check_cancelled()?;
        if !output.status.success() {
            return Err(BuildError::failed(output.complaint(&job.folder)));
        }
        let mut workspace: Self = serde_json::from_str(&output.stdout).map_err(|cause| {
            BuildError::failed(format!(
                "`cargo metadata` gave an answer that cannot be read: {cause}"
            ))
        })?;
        if let Some(shared) = job.cargo.shared_dir.as_ref().filter(|_| workspace.can_share(job))
            && fs::create_dir_all(shared).is_ok()
        {
            workspace.build_directory = Some(shared.clone());
        }
        Ok(Self { manifest, ..workspace })
    }

    /// Whether the pack is a workspace by itself, and nothing says where it is to be built.
    fn can_share(&self, job: &Job) -> bool {
        let usual = self.root.join("target");
        job.cargo.target_dir.is_none()
            && dunce::canonicalize(&self.root).is_ok_and(|root| root == job.folder)
            && self.target_directory == usual
            && self.build_directory == Some(usual)
    }

    /// Whether it is built in the folder that packs share.
    pub(super) fn is_shared(&self, job: &Job) -> bool {
        job.cargo.shared_dir.as_deref() == Some(self.build_directory())
    }

    fn build_directory(&self) -> &Path {
        self.build_directory.as_ref().unwrap_or(&self.target_directory)
    }

    /// Whether the crate in `folder` still has the manifest that this was found with.
    pub(super) fn is_current(&self, folder: &Path) -> bool {
        self.manifest == read_manifest(folder)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Path> {
        self.packages.iter().filter_map(|member| member.manifest_path.parent())
    }

    pub(super) fn target_directory(&self) -> &Path {
        &self.target_directory
    }

    pub(super) fn root_manifest(&self) -> PathBuf {
        self.root.join(CARGO_MANIFEST)
    }

    pub(super) fn declares_cdylib(&self) -> bool {
        let manifest: toml::Table = self.manifest.parse().unwrap_or_default();
        let kinds = manifest.get("lib").and_then(|lib| lib.get("crate-type")?.as_array());
        kinds.is_some_and(|kinds| kinds.iter().any(|kind| kind.as_str() == Some("cdylib")))
    }

    /// Has a command build in these folders, even if cargo's configuration has changed since.
    pub(super) fn apply(&self, command: &mut Command) {
        command.env(TARGET_DIR, &self.target_directory);
        if self.build_directory() != self.target_directory {
            command.env("CARGO_BUILD_BUILD_DIR", self.build_directory());
        }
    }

    /// The folder that rustc runs in for a package, and so the one that its relative paths start from.
    pub(super) fn rustc_folder<'a>(&'a self, package: &'a Path, crate_root: &Path) -> &'a Path {
        if crate_root.starts_with(&self.root) { &self.root } else { package }
    }

    /// The file that the compiler wrote, if `file` is cargo's copy of it at the top of a profile's folder.
    pub(super) fn original_of(&self, file: &Path, profile: Profile) -> Option<PathBuf> {
        let folder = file.parent()?.strip_prefix(&self.target_directory).ok()?;
        let original = self.build_directory().join(folder).join("deps").join(file.file_name()?);
        folder.ends_with(profile.name()).then_some(original)
    }

    /// Waits until no other Hotcast is building in the job's profile here.
    pub(super) fn lock(&self, job: &Job) -> Result<BuildLock, BuildError> {
        let folder = self.build_directory().join(job.profile.name());
        let is_new = !self.build_directory().exists();
        fs::create_dir_all(&folder).map_err(BuildError::io("make", &folder))?;
        if is_new {
            let tag = self.build_directory().join(CACHE_TAG.0);
            fs::write(&tag, CACHE_TAG.1).map_err(BuildError::io("write", &tag))?;
        }
        Ok(BuildLock { file: wait_for_lock(&folder.join(".hotcast-lock"), job)?, folder })
    }
}

/// A manifest that cannot be read is left for cargo to explain.
fn read_manifest(folder: &Path) -> String {
    fs::read_to_string(folder.join(CARGO_MANIFEST)).unwrap_or_default()
}

/// The sole use of a profile's build folder. Cargo's own lock ends with cargo, which would let another
/// checkout's build replace the library before it had been checked and read.
pub(super) struct BuildLock {
    file: File,
    folder: PathBuf,
}

/// When a run of cargo started.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// By this machine's clock.
    pub(super) clock: SystemTime,
    /// As the build folder's file system dates its files, which on a network may differ.
    pub(super) file_time: SystemTime,
}

impl BuildLock {
    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn mark_start(&mut self) -> Result<Start, BuildError> {
        let written = io::Seek::rewind(&mut self.file).and_then(|()| self.file.write_all(b"\n"));
        let file_time = written.and_then(|()| self.file.metadata()?.modified());
        let file_time = file_time.map_err(BuildError::io("write in", &self.folder))?;
        Ok(Start { clock: SystemTime::now(), file_time })
    }

    /// Deletes all that has been built in the folder, if that has grown past `most_bytes`.
    pub(super) fn empty_if_over(&self, most_bytes: u64) -> Result<(), BuildError> {
        let files = WalkDir::new(&self.folder).into_iter().flatten();
        if files.filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>() <= most_bytes {
            return Ok(());
        }
        let entries = self.folder.read_dir().map_err(BuildError::io("read", &self.folder))?;
        // The locks are files, and stay.
        let mut folders = entries.flatten().map(|entry| entry.path()).filter(|path| path.is_dir());
        folders
            .try_for_each(|path| fs::remove_dir_all(&path).map_err(BuildError::io("remove", &path)))
    }

    /// Does something to the folder while any cargo that was started by hand is kept out of it.
    pub(super) fn while_cargo_is_idle<T>(
        &self,
        job: &Job,
        action: impl FnOnce() -> Result<T, BuildError>,
    ) -> Result<T, BuildError> {
        let _lock = wait_for_lock(&self.folder.join(".cargo-lock"), job)?;
        action()
    }
}

/// Opens and locks a file. It polls, so that the job can be cancelled meanwhile.
fn wait_for_lock(path: &Path, job: &Job) -> Result<File, BuildError> {
    const RETRY: Duration = Duration::from_millis(10);
    let file = File::options().create(true).truncate(false).write(true).open(path);
    let file = file.map_err(BuildError::io("open", path))?;
    // Like cargo, this goes on without a lock on a file system that has none.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        job.check_cancelled()?;
        thread::sleep(RETRY);
    }
    Ok(file)
}
