//! Building a pack as git has it at some revision. The repository, its index and its work tree are only read.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{BuildError, Built, Cargo, Job, Profile, Workspace};
use crate::Target;
use crate::layout::CARGO_MANIFEST;

/// The folder in the target folder that has a copy of each revision that has been built.
const REVISIONS: &str = "hotcast-revisions";

/// Builds the pack in `crate_dir` from the files of a git revision, sharing its built dependencies.
pub fn build_revision(crate_dir: &Path, revision: &str) -> Result<Built, BuildError> {
    let folder = dunce::canonicalize(crate_dir).map_err(BuildError::io("run git in", crate_dir))?;
    let within = git(&folder, None, ["rev-parse", "--show-prefix"])?;
    let commit = format!("{revision}^{{commit}}");
    let commit =
        git(&folder, None, ["rev-parse", "--verify", "--quiet", "--end-of-options", &commit])
            .map_err(|_| BuildError::failed(format!("git has no revision `{revision}`")))?;

    let job = Job {
        cargo: Cargo::from_env(),
        folder,
        profile: Profile::Editing,
        target: Target::host(),
        cancel: None,
    };
    let workspace = Workspace::find(&job)?;
    let target_dir = workspace.target_directory().to_owned();
    let copy = copy_of(&job.folder, &commit, &target_dir.join(REVISIONS))?.join(within);
    if !copy.join(CARGO_MANIFEST).is_file() {
        return Err(BuildError::failed("that revision does not have its crate"));
    }
    let target_dir = Some(target_dir).filter(|_| !workspace.is_shared(&job));
    Cargo { target_dir, ..job.cargo }.build(&copy)
}

/// The whole repository is copied, since the crate may depend on others in it. A copy appears whole or not at all.
fn copy_of(folder: &Path, commit: &str, revisions: &Path) -> Result<PathBuf, BuildError> {
    let copy = revisions.join(commit);
    if copy.is_dir() {
        return Ok(copy);
    }
    fs::create_dir_all(revisions).map_err(BuildError::io("make", revisions))?;
    let draft = tempfile::tempdir_in(revisions).map_err(BuildError::io("write in", revisions))?;
    let (index, files) = (draft.path().join("index"), draft.path().join("files"));
    let root = PathBuf::from(git(folder, None, ["rev-parse", "--show-toplevel"])?);
    git(&root, Some(&index), ["read-tree", commit])?;
    let mut prefix = files.clone().into_os_string();
    prefix.push("/");
    git(
        &root,
        Some(&index),
        ["checkout-index".as_ref(), "--all".as_ref(), "--prefix".as_ref(), prefix.as_os_str()],
    )?;
    match fs::rename(&files, &copy) {
        // Another run may have made it meanwhile.
        Err(cause) if !copy.is_dir() => Err(BuildError::io("write", &copy)(cause)),
        _ => Ok(copy),
    }
}

/// The line that git prints, when it is run with that `index` in place of the repository's.
fn git(
    folder: &Path,
    index: Option<&Path>,
    arguments: impl IntoIterator<Item: AsRef<OsStr>>,
) -> Result<String, BuildError> {
    let mut command = Command::new("git");
    command.current_dir(folder).args(arguments).envs(index.map(|index| ("GIT_INDEX_FILE", index)));
    let output =
        command.stdin(Stdio::null()).output().map_err(BuildError::io("run git in", folder))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end_matches(['\n', '\r']).to_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(BuildError::failed(text(&output.stderr)))
    }
}
