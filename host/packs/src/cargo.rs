//! Turns a pack's crate into a library.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use semver::Version;
use serde::Deserialize;

use crate::layout::CARGO_MANIFEST;
use crate::{Profile, Target};

/// A finished build.
#[derive(Clone, Debug)]
pub struct Built {
    /// The library, in cargo's target folder.
    pub library: PathBuf,
    /// The version of `ability-api` that it was built against, if it was.
    pub api: Option<Version>,
    /// How long cargo ran.
    pub took: Duration,
}

/// Why a crate gave no library.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// Cargo is not installed.
    #[error(
        "cannot build {}: `{}` was not found; install Rust, or give the pack's built library instead",
        folder.display(),
        program.display()
    )]
    NoCargo {
        /// The crate.
        folder: PathBuf,
        /// The program that was looked for.
        program: OsString,
    },
    /// Cargo could not be run or heard.
    #[error("cannot run cargo in {}: {cause}", folder.display())]
    Io {
        /// The crate.
        folder: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },
    /// The compiler's errors, or else cargo's own, as they would print them without colour.
    #[error("{0}")]
    Failed(String),
    /// The crate with this manifest builds, but not as a shared library.
    #[error("{}: a pack is a cdylib; add `crate-type = [\"cdylib\"]` under `[lib]`", .0.display())]
    NoCdylib(PathBuf),
}

/// Builds the pack in `crate_dir` with [`Cargo::from_env`].
pub fn build(crate_dir: &Path) -> Result<Built, BuildError> {
    Cargo::from_env().build(crate_dir)
}

/// How to run cargo.
#[derive(Clone, Debug)]
pub struct Cargo {
    /// The program.
    pub program: OsString,
    /// Where it builds, or `None` for wherever it would by itself.
    pub target_dir: Option<PathBuf>,
}

impl Cargo {
    /// `$CARGO`, or else `cargo`, building in `$CARGO_TARGET_DIR` if that is set.
    pub fn from_env() -> Self {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        Self {
            program: variable("CARGO").unwrap_or_else(|| "cargo".into()),
            target_dir: variable("CARGO_TARGET_DIR").map(PathBuf::from),
        }
    }

    /// Builds the pack in `crate_dir`, which may be a member of a workspace, for the edit loop.
    pub fn build(&self, crate_dir: &Path) -> Result<Built, BuildError> {
        self.build_for(crate_dir, Profile::Editing, &Target::host())
    }

    /// Builds it in either profile, and for any target that is installed.
    pub fn build_for(
        &self,
        crate_dir: &Path,
        profile: Profile,
        target: &Target,
    ) -> Result<Built, BuildError> {
        self.start(crate_dir, profile, target)?.finish()
    }

    pub(crate) fn start(
        &self,
        crate_dir: &Path,
        profile: Profile,
        target: &Target,
    ) -> Result<Job, BuildError> {
        let failed = |cause| BuildError::Io { folder: crate_dir.to_owned(), cause };
        let folder = crate_dir.canonicalize().map_err(failed)?;

        // Cargo runs in the crate's folder so that the crate's toolchain and configuration apply.
        let mut command = Command::new(&self.program);
        command.current_dir(&folder).arg("rustc");
        command.args(["--lib", "--manifest-path", CARGO_MANIFEST]);
        command.args(["--quiet", "--color=never", "--message-format=json"]);
        // An rlib beside it would add a tenth to each edit.
        if profile == Profile::Editing && declares_cdylib(&folder) {
            command.arg("--crate-type=cdylib");
        }
        if *target != Target::host() {
            command.arg(format!("--target={target}"));
        }
        if let Some(target_dir) = &self.target_dir {
            command.arg("--target-dir").arg(std::path::absolute(target_dir).map_err(failed)?);
        }
        profile.apply(&mut command, target);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());

        let (started, (_, extension)) = (Instant::now(), target.library_affixes());
        match command.spawn() {
            Ok(child) => Ok(Job {
                process: Process(Arc::new(Mutex::new(child))),
                folder,
                extension,
                started,
            }),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                Err(BuildError::NoCargo { folder, program: self.program.clone() })
            }
            Err(cause) => Err(failed(cause)),
        }
    }
}

/// A manifest that cannot be read is left for cargo to explain.
fn declares_cdylib(folder: &Path) -> bool {
    let text = fs::read_to_string(folder.join(CARGO_MANIFEST)).unwrap_or_default();
    let manifest: toml::Table = text.parse().unwrap_or_default();
    let kinds = manifest.get("lib").and_then(|lib| lib.get("crate-type")?.as_array());
    kinds.is_some_and(|kinds| kinds.iter().any(|kind| kind.as_str() == Some("cdylib")))
}

/// A running cargo, which one thread can kill while another waits for its [`Job`].
#[derive(Clone)]
pub(crate) struct Process(Arc<Mutex<Child>>);

impl Process {
    pub(crate) fn kill(&self) {
        // It fails only if the process has already ended.
        let _ = self.child().kill();
    }

    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A build in progress.
pub(crate) struct Job {
    pub(crate) process: Process,
    folder: PathBuf,
    /// That of the library to look for.
    extension: &'static str,
    started: Instant,
}

impl Job {
    /// Waits for cargo to end.
    pub(crate) fn finish(self) -> Result<Built, BuildError> {
        let failed = |cause| BuildError::Io { folder: self.folder.clone(), cause };
        let (stdout, stderr) = {
            let mut child = self.process.child();
            (child.stdout.take(), child.stderr.take())
        };
        let (stdout, stderr) = thread::scope(|scope| {
            let stderr = scope.spawn(|| read_all(stderr));
            (read_all(stdout), stderr.join().expect("reading does not panic"))
        });
        // Both pipes have closed, so this does not keep `kill` waiting.
        let status = self.process.child().wait().map_err(failed)?;
        let took = self.started.elapsed();

        let (stdout, stderr) = (stdout.map_err(failed)?, stderr.map_err(failed)?);
        // A procedural macro may print lines of its own among cargo's.
        let messages = stdout.lines().filter_map(|line| serde_json::from_str(line).ok());
        if !status.success() {
            let errors: String = messages.filter_map(Message::into_error).collect();
            let report = [errors.trim(), stderr.trim()].into_iter().find(|text| !text.is_empty());
            let silent = || format!("cargo ended ({status}) in {}", self.folder.display());
            return Err(BuildError::Failed(report.map_or_else(silent, str::to_owned)));
        }
        let manifest = self.folder.join(CARGO_MANIFEST);
        let api = messages.clone().find_map(Message::into_api_version);
        match messages.rev().find_map(|message| message.into_cdylib(&self.folder, self.extension)) {
            Some(library) => Ok(Built { library, api, took }),
            None => Err(BuildError::NoCdylib(manifest)),
        }
    }
}

fn read_all(pipe: Option<impl Read>) -> io::Result<String> {
    let mut bytes = Vec::new();
    pipe.expect("the stream is piped").read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The lines of `--message-format=json` that matter here.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerMessage {
        message: Diagnostic,
    },
    CompilerArtifact {
        package_id: String,
        manifest_path: PathBuf,
        target: Product,
        filenames: Vec<PathBuf>,
    },
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Product {
    name: String,
    crate_types: Vec<String>,
}

impl Message {
    fn into_error(self) -> Option<String> {
        match self {
            // The level of a compiler's crash only starts with "error".
            Self::CompilerMessage { message } if message.level.starts_with("error") => {
                message.rendered
            }
            _ => None,
        }
    }

    fn into_api_version(self) -> Option<Version> {
        let Self::CompilerArtifact { package_id, target, .. } = self else { return None };
        // An id ends in `#version` or `#name@version`.
        let version = package_id.rsplit(['#', '@']).next()?.parse().ok();
        version.filter(|_| target.name == "ability_api")
    }

    /// The shared library, if this announces that of the crate in the canonical `folder`.
    fn into_cdylib(self, folder: &Path, extension: &str) -> Option<PathBuf> {
        let Self::CompilerArtifact { manifest_path, target, filenames, .. } = self else {
            return None;
        };
        let is_pack = target.crate_types.iter().any(|kind| kind == "cdylib")
            && manifest_path.parent()?.canonicalize().ok()? == folder;
        let is_library = |file: &PathBuf| file.extension().is_some_and(|end| end == extension);
        filenames.into_iter().find(is_library).filter(|_| is_pack)
    }
}
