//! Turns a pack's crate into a library that is built from the sources as they are on disk.

mod direct;
mod freshness;
mod inputs;
mod messages;
mod process;
mod profile;
mod revision;
mod rustflags;
mod workspace;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, io};

use semver::Version;

use self::direct::CompilerCall;
use self::freshness::Freshness;
pub(crate) use self::inputs::Inputs;
use self::messages::Messages;
pub(crate) use self::process::CancelToken;
pub use self::profile::Profile;
pub use self::revision::build_revision;
use self::rustflags::Rustflags;
use self::workspace::{BuildLock, Workspace};
use crate::Target;
use crate::layout::CARGO_MANIFEST;

/// How many times one build may run cargo. A second run is enough unless the first stopped at an error
/// before it reached every stale crate.
const MAX_RUNS: usize = 8;
/// The most that a profile may take up in the shared folder, where old packs and toolchains would pile up unseen.
const MOST_SHARED_BYTES: u64 = 2 << 30;

/// A finished build.
#[derive(Clone, Debug)]
pub struct Built {
    /// Where cargo put the library. Another build may have replaced it since, so use
    /// [`Staging::stage_build`](crate::Staging::stage_build) rather than this file.
    pub library: PathBuf,
    /// The library.
    pub contents: Vec<u8>,
    /// The version of `ability-api` that it was built against, if it was.
    pub api: Option<Version>,
    /// How long it took.
    pub took: Duration,
    /// The compiler's warnings and Hotcast's own, each without the word "warning".
    pub warnings: Vec<String>,
    pub(crate) target: Target,
    pub(crate) inputs: Inputs,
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
    /// Cargo could not be run, or its target folder could not be used.
    #[error("cannot {action} {}: {cause}", path.display())]
    Io {
        /// What was tried, as a verb.
        action: &'static str,
        /// What it was tried on.
        path: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },
    /// The crate does not compile.
    #[error("{report}")]
    Failed {
        /// The compiler's errors, or else cargo's own, as they would print them without colour.
        report: String,
        /// The files and folders that the errors point to, where a fix is likely to be saved.
        blamed: BTreeSet<PathBuf>,
    },
    /// The crate with this manifest builds, but not as a shared library.
    #[error("{}: a pack is a cdylib; add `crate-type = [\"cdylib\"]` under `[lib]`", .0.display())]
    NoCdylib(PathBuf),
    /// The build was stopped before it ended.
    #[error("the build was cancelled")]
    Cancelled,
}

impl BuildError {
    /// For `map_err`: the failure to do `action` to `path`.
    fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.to_owned(), cause }
    }

    fn failed(report: impl Into<String>) -> Self {
        Self::Failed { report: report.into(), blamed: BTreeSet::new() }
    }
}

/// Builds the pack in `crate_dir` with [`Cargo::from_env`].
pub fn build(crate_dir: &Path) -> Result<Built, BuildError> {
    Cargo::from_env().build(crate_dir)
}

/// The folders of the crates in the workspace that `folder` is in.
pub fn workspace_members(folder: &Path) -> Result<Vec<PathBuf>, BuildError> {
    let folder = dunce::canonicalize(folder).map_err(BuildError::io("run cargo in", folder))?;
    let job = Job {
        cargo: Cargo::from_env(),
        folder,
        profile: Profile::Editing,
        target: Target::host(),
        cancel: None,
    };
    Ok(Workspace::find(&job)?.members().map(Path::to_owned).collect())
}

/// The folder of cargo's own settings and downloads.
fn cargo_home() -> Option<PathBuf> {
    tool_home("CARGO_HOME", ".cargo")
}

/// The folder that `variable` names, or else the `usual` one in the user's home.
fn tool_home(variable: &str, usual: &str) -> Option<PathBuf> {
    let moved = env::var_os(variable).filter(|folder| !folder.is_empty());
    moved.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(usual)))
}

/// How to run cargo.
#[derive(Clone, Debug)]
pub struct Cargo {
    /// The program.
    pub program: OsString,
    /// Where it builds, or `None` for wherever it would by itself.
    pub target_dir: Option<PathBuf>,
    /// Where packs that stand alone, and have chosen no folder of their own, share their compiled dependencies.
    pub shared_dir: Option<PathBuf>,
}

impl Cargo {
    /// `$CARGO`, or else `cargo`, building in `$CARGO_TARGET_DIR` if that is set.
    pub fn from_env() -> Self {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        Self {
            program: variable("CARGO").unwrap_or_else(|| "cargo".into()),
            target_dir: variable("CARGO_TARGET_DIR").map(PathBuf::from),
            shared_dir: crate::home::cache("builds"),
        }
    }

    /// Builds the pack in `crate_dir`, which may be a member of a workspace, for the edit loop.
    pub fn build(&self, crate_dir: &Path) -> Result<Built, BuildError> {
        self.build_for(crate_dir, Profile::Editing, &Target::host())
    }

    /// Builds it in any profile, and for any target that is installed.
    pub fn build_for(
        &self,
        crate_dir: &Path,
        profile: Profile,
        target: &Target,
    ) -> Result<Built, BuildError> {
        let folder =
            dunce::canonicalize(crate_dir).map_err(BuildError::io("run cargo in", crate_dir))?;
        Job { cargo: self.clone(), folder, profile, target: target.clone(), cancel: None }.run(None)
    }
}

/// One build.
pub(crate) struct Job {
    pub(crate) cargo: Cargo,
    /// The crate's canonical folder.
    pub(crate) folder: PathBuf,
    pub(crate) profile: Profile,
    pub(crate) target: Target,
    /// How another thread can stop it.
    pub(crate) cancel: Option<CancelToken>,
}

impl Job {
    /// Builds, and builds again if cargo kept something that is out of date. What the `last` build of the pack
    /// found out saves asking cargo again.
    pub(crate) fn run(&self, last: Option<&Inputs>) -> Result<Built, BuildError> {
        let started = Instant::now();
        let last = last.filter(|last| last.workspace.is_current(&self.folder));
        let workspace =
            last.map_or_else(|| Workspace::find(self), |last| Ok(last.workspace.clone()))?;
        let mut lock = workspace.lock(self)?;
        if last.is_none() && workspace.is_shared(self) {
            lock.while_cargo_is_idle(self, || lock.empty_if_over(MOST_SHARED_BYTES))?;
        }
        let built = match last.and_then(|last| last.call.as_ref()) {
            Some(call) => self.repeat(call, &workspace, &mut lock)?,
            None => None,
        };
        // Only a pack that is being edited is likely to be built again. Cargo's log can be read back only on Unix.
        let keeps_call = last.is_some() && cfg!(unix);
        let built = built.map_or_else(|| self.run_cargo(&workspace, &mut lock, keeps_call), Ok)?;
        Ok(Built { took: started.elapsed(), ..built })
    }

    /// Compiles the pack's own crate again, unless more than that has changed or it fails.
    fn repeat(
        &self,
        call: &Arc<CompilerCall>,
        workspace: &Workspace,
        lock: &mut BuildLock,
    ) -> Result<Option<Built>, BuildError> {
        let start = lock.mark_start()?;
        if !call.is_current(start) {
            return Ok(None);
        }
        let output = lock.while_cargo_is_idle(self, || self.output(call.command()));
        self.check_cancelled()?;
        let Some(output) = output.ok().filter(|output| output.status.success()) else {
            return Ok(None);
        };
        let messages = call.messages(self, &output.stderr);
        let freshness = Freshness::check(self, workspace, &Rustflags::default(), &messages, start)?;
        if freshness.has_stale() {
            return Ok(None);
        }
        let mut built = self.collect(workspace, &messages, freshness)?;
        built.inputs.call = Some(call.clone());
        Ok(Some(built))
    }

    fn run_cargo(
        &self,
        workspace: &Workspace,
        lock: &mut BuildLock,
        keeps_call: bool,
    ) -> Result<Built, BuildError> {
        let rustflags = Rustflags::for_job(self, lock.folder())?;
        for _ in 0..MAX_RUNS {
            let start = lock.mark_start()?;
            let output = self.output(self.rustc(workspace, &rustflags, keeps_call))?;
            let messages = Messages::parse(&output.stdout);
            // Even a build that failed or was cancelled may have finished some crates.
            let freshness = Freshness::check(self, workspace, &rustflags, &messages, start)?;
            self.check_cancelled()?;
            if freshness.has_stale() {
                lock.while_cargo_is_idle(self, || freshness.discard_stale())?;
            } else if !output.status.success() {
                let report = messages.errors().unwrap_or_else(|| output.complaint(&self.folder));
                return Err(BuildError::Failed { report, blamed: messages.blamed(workspace) });
            } else {
                let mut built = self.collect(workspace, &messages, freshness)?;
                built.warnings.extend(rustflags.warnings);
                let call = CompilerCall::find(self, workspace, &output.stderr, messages, start);
                built.inputs.call = call.map(Arc::new);
                return Ok(built);
            }
        }
        Err(BuildError::failed(format!(
            "cargo keeps reusing an outdated build of {}; run `cargo clean` there",
            self.folder.display()
        )))
    }

    /// Cargo, in the crate's folder so that the crate's toolchain and configuration apply.
    fn command(&self, subcommand: &str, manifest: &Path) -> Command {
        let mut command = Command::new(&self.cargo.program);
        command.current_dir(&self.folder).arg(subcommand);
        command.arg("--manifest-path").arg(manifest).arg("--color=never");
        command
    }

    fn target_flag(&self) -> Option<String> {
        (self.target != Target::host()).then(|| format!("--target={}", self.target))
    }

    fn rustc(&self, workspace: &Workspace, rustflags: &Rustflags, shows_calls: bool) -> Command {
        let mut command = self.command("rustc", Path::new(CARGO_MANIFEST));
        command.args([
            "--lib",
            "--message-format=json",
            if shows_calls { "-vv" } else { "--quiet" },
        ]);
        // An rlib beside it would add a tenth to each edit, and keep link-time optimisation from what is shipped.
        if workspace.declares_cdylib() {
            command.arg("--crate-type=cdylib");
        }
        command.args(self.target_flag());
        workspace.apply(&mut command);
        rustflags.apply(&mut command);
        self.profile.apply(&mut command, &self.target);
        command
    }

    /// The result of a run that succeeded. The target folder must still be locked.
    fn collect(
        &self,
        workspace: &Workspace,
        messages: &Messages,
        freshness: Freshness,
    ) -> Result<Built, BuildError> {
        let library = messages.cdylib(&self.folder, self.target.library_affixes().1);
        let library =
            library.ok_or_else(|| BuildError::NoCdylib(self.folder.join(CARGO_MANIFEST)))?;
        let original = workspace.original_of(library, self.profile).filter(|file| file.exists());
        let file = original.as_deref().unwrap_or(library);

        let mut warnings = messages.warnings();
        warnings.extend(freshness.warnings);
        let inputs = Inputs::new(&self.folder, workspace.clone(), freshness.inputs);
        if self.profile != Profile::Editing {
            warnings.extend(
                inputs
                    .links_out_of(&self.folder)
                    .iter()
                    .map(|link| format!("{link}, and what it holds is compiled into the library")),
            );
        }
        Ok(Built {
            library: library.to_owned(),
            contents: fs::read(file).map_err(BuildError::io("read", file))?,
            api: messages.api_version(),
            took: Duration::ZERO,
            warnings,
            target: self.target.clone(),
            inputs,
        })
    }
}
