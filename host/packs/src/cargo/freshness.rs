//! Checks by content what cargo decides by timestamp.
//!
//! Cargo keeps a compiled crate unless one of its sources is newer. That misses a restored backup, and
//! another checkout that shares the target folder. So beside each step's output Hotcast keeps a digest of
//! the files that the step read. Where cargo keeps an output whose digest no longer matches, the output is
//! deleted, and cargo makes it again. Sources are only ever read.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, io};

use xxhash_rust::xxh3::Xxh3Default;

use super::inputs::{Hashes, hash_unless_changed_since};
use super::messages::{Artifact, Messages, ScriptRun};
use super::workspace::Start;
use super::{BuildError, Job, Rustflags, Workspace};
use crate::layout::CARGO_MANIFEST;

/// What the check of one run of cargo found.
#[derive(Default)]
pub(super) struct Freshness {
    /// The outputs that cargo kept although they were made from other sources.
    stale: Vec<PathBuf>,
    /// The files whose saving calls for another build.
    pub(super) inputs: Hashes,
    pub(super) warnings: Vec<String>,
}

/// One thing that cargo does for a local package: compiling a crate, or running a build script.
struct Step {
    /// The package's folder.
    folder: PathBuf,
    inputs: BTreeSet<PathBuf>,
    /// Cargo does the step again if these are missing.
    outputs: Vec<PathBuf>,
    digest_file: PathBuf,
    /// Whether the outputs depend on where the package is, and not only on what it holds.
    uses_folder: bool,
    /// Whether this run of cargo did it.
    has_run: bool,
}

impl Freshness {
    /// Records the steps that the run did, and checks those that it skipped.
    pub(super) fn check(
        job: &Job,
        workspace: &Workspace,
        rustflags: &Rustflags,
        messages: &Messages,
        start: Start,
    ) -> Result<Self, BuildError> {
        let mut freshness = Self::default();
        let mut hashes = Hashes::new();
        let mut hash = |file: &PathBuf| {
            *hashes
                .entry(file.clone())
                .or_insert_with(|| hash_unless_changed_since(file, start.clock))
        };
        // A pack's library has the same file name whatever its dependencies, features, profile and flags,
        // so they count too. Otherwise cargo would take the last build for an earlier one that it remembers.
        let files = messages.artifacts.iter().flat_map(|artifact| &artifact.filenames);
        let manifests = [job.folder.join(CARGO_MANIFEST), workspace.root_manifest()];
        let configuration =
            (BTreeSet::from_iter(files), manifests.each_ref().map(&mut hash), rustflags.encoded());

        for artifact in messages.artifacts.iter().filter(|artifact| artifact.of.is_local()) {
            let (package, manifest) = (artifact.of.folder(), &artifact.of.manifest_path);
            let mut steps = vec![Step::compiling(artifact, job, workspace, messages)];
            if artifact.of.is_build_script() {
                let runs = messages.script_runs.iter();
                let runs = runs.filter(|run| run.package_id == artifact.of.package_id);
                steps.extend(runs.map(|run| Step::running(run, package, start)));
            }
            let is_own = dunce::canonicalize(package).is_ok_and(|package| package == job.folder);
            let is_pack = is_own && !artifact.of.is_build_script();
            // On Windows, cargo does not spell the pack's folder in its canonical form.
            let respell = |file: &Path| match file.strip_prefix(package) {
                Ok(relative) if is_own => job.folder.join(relative),
                _ => file.to_owned(),
            };
            for step in steps {
                let Some(step) = step else {
                    freshness.warnings.push(format!(
                        "this cargo does not keep its files where Hotcast looks for them, so only \
                         timestamps say whether {} has changed",
                        package.display()
                    ));
                    continue;
                };
                let inputs =
                    Hashes::from_iter(step.inputs.iter().map(|file| (file.clone(), hash(file))));
                let digest = step.digest(&inputs, is_pack.then_some(&configuration));
                if !step.record_or_match(digest)? {
                    freshness.stale.extend(step.outputs);
                }
                // A script that names no files depends on its whole package, traces and saves included.
                let named = inputs.iter().filter(|(file, _)| *file != package);
                freshness.inputs.extend(named.map(|(file, hash)| (respell(file), *hash)));
            }
            freshness.inputs.insert(respell(manifest), hash(manifest));
        }
        let root_manifest = workspace.root_manifest();
        freshness.inputs.insert(root_manifest.clone(), hash(&root_manifest));
        Ok(freshness)
    }

    pub(super) fn has_stale(&self) -> bool {
        !self.stale.is_empty()
    }

    pub(super) fn discard_stale(&self) -> Result<(), BuildError> {
        self.stale.iter().try_for_each(|file| remove(file))
    }
}

impl Step {
    /// It is `None` if the compiler's list of the files that it read cannot be found.
    fn compiling(
        artifact: &Artifact,
        job: &Job,
        workspace: &Workspace,
        messages: &Messages,
    ) -> Option<Self> {
        let original =
            |file: &PathBuf| workspace.original_of(file, job.profile).unwrap_or(file.clone());
        let mut outputs = Vec::from_iter(artifact.filenames.iter().map(original));
        let dep_info = if artifact.of.is_build_script() {
            // Cargo names a copy of the script. The original is alone in its folder with its dep-info.
            let files = outputs.first()?.parent()?.read_dir().ok()?.flatten();
            let is_dep_info = |file: &PathBuf| file.extension().is_some_and(|end| end == "d");
            let dep_info = files.map(|file| file.path()).find(is_dep_info)?;
            outputs = vec![dep_info.with_extension(env::consts::EXE_EXTENSION)];
            dep_info
        } else {
            outputs.iter().find_map(|output| dep_info_beside(output))?
        };

        let text = fs::read_to_string(&dep_info).ok()?;
        // Generated files are covered by the step that runs their script.
        let is_generated =
            |file: &PathBuf| messages.script_runs.iter().any(|run| file.starts_with(&run.out_dir));
        let inputs = files_in_dep_info(&text).map(|file| artifact.of.resolve(&file, workspace));
        Some(Self {
            folder: artifact.of.folder().to_owned(),
            inputs: inputs.filter(|file| !is_generated(file)).collect(),
            outputs,
            digest_file: dep_info.with_extension("hotcast"),
            uses_folder: text.contains("\n# env-dep:CARGO_MANIFEST_"),
            has_run: !artifact.fresh,
        })
    }

    /// It is `None` if what the script printed cannot be found.
    fn running(run: &ScriptRun, package: &Path, start: Start) -> Option<Self> {
        let output = run.out_dir.with_file_name("output");
        let printed = fs::read(&output).ok()?;
        let printed = String::from_utf8_lossy(&printed);
        let named = printed.lines().filter_map(|line| {
            line.strip_prefix("cargo:")?.trim_start_matches(':').strip_prefix("rerun-if-changed=")
        });
        let mut inputs = BTreeSet::from_iter(named.map(|file| package.join(file.trim_end())));
        if inputs.is_empty() && !printed.contains(":rerun-if-env-changed=") {
            inputs.insert(package.to_owned());
        }
        Some(Self {
            folder: package.to_owned(),
            inputs,
            digest_file: output.with_extension("hotcast"),
            uses_folder: true,
            has_run: output.metadata().ok()?.modified().ok()? >= start.file_time,
            outputs: vec![output],
        })
    }

    /// A digest that ties these outputs to these inputs, unless an input's contents are not known.
    fn digest(&self, inputs: &Hashes, configuration: Option<impl Hash>) -> Option<String> {
        let mut hasher = Xxh3Default::new();
        // Paths are relative, so that two packs with equal copies of the API can share its build.
        for (file, contents) in inputs {
            (file.strip_prefix(&self.folder).unwrap_or(file), (*contents)?).hash(&mut hasher);
        }
        // An output that something else has rebuilt is from unknown sources.
        for output in self.outputs.iter().filter_map(|output| output.metadata().ok()) {
            (output.len(), output.modified().ok()).hash(&mut hasher);
        }
        (self.uses_folder.then_some(&self.folder), configuration).hash(&mut hasher);
        Some(format!("{:016x}\n", hasher.finish()))
    }

    /// Stores the digest of a step that has just run, or compares that of one that has not. Returns whether
    /// the outputs can be used.
    fn record_or_match(&self, digest: Option<String>) -> Result<bool, BuildError> {
        let file = &self.digest_file;
        match digest {
            Some(digest) if self.has_run => {
                fs::write(file, digest).map_err(BuildError::io("write", file))?
            }
            None if self.has_run => remove(file)?,
            _ => return Ok(digest.is_some() && digest == fs::read_to_string(file).ok()),
        }
        Ok(true)
    }
}

/// `NAME.d`, for an output such as `libNAME.rlib` or `NAME.dll`.
fn dep_info_beside(output: &Path) -> Option<PathBuf> {
    let stem = output.file_stem()?.to_str()?;
    let is_dll = output.extension().is_some_and(|end| end == "dll");
    let name = if is_dll { stem } else { stem.strip_prefix("lib")? };
    Some(output.with_file_name(format!("{name}.d"))).filter(|file| file.exists())
}

/// A dep-info file is a makefile, in which each file that was read has an empty rule of its own.
fn files_in_dep_info(text: &str) -> impl Iterator<Item = PathBuf> {
    let rules = text.lines().filter(|line| !line.starts_with("# "));
    rules.filter_map(|line| line.strip_suffix(':')).map(|file| file.replace("\\ ", " ").into())
}

fn remove(file: &Path) -> Result<(), BuildError> {
    match fs::remove_file(file) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome.map_err(BuildError::io("remove", file)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dep_info_file_gives_each_file_once_with_its_spaces() {
        let text = "/t/a.d: src/lib.rs C:\\my\\ packs\\b.txt\n\nsrc/lib.rs:\nC:\\my\\ packs\\b.txt:\n\n\
                    # env-dep:LABEL=note:\n";
        let expected = ["src/lib.rs", "C:\\my packs\\b.txt"].map(PathBuf::from);
        assert_eq!(Vec::from_iter(files_in_dep_info(text)), expected);
    }
}
