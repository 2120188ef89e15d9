//! What cargo prints with `--message-format=json`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use semver::Version;
use serde::Deserialize;

use super::Workspace;

/// The messages of one run that matter here.
#[derive(Clone, Debug, Default)]
pub(super) struct Messages {
    pub(super) artifacts: Vec<Artifact>,
    pub(super) script_runs: Vec<ScriptRun>,
    diagnostics: Vec<CompilerMessage>,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Message {
    CompilerArtifact(Artifact),
    BuildScriptExecuted(ScriptRun),
    #[serde(rename = "compiler-message")]
    Diagnostic(CompilerMessage),
}

/// A crate that cargo compiled, or found compiled.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Artifact {
    #[serde(flatten)]
    pub(super) of: Crate,
    pub(super) filenames: Vec<PathBuf>,
    /// Whether cargo kept the files of an earlier run.
    pub(super) fresh: bool,
}

/// A build script that cargo ran, now or earlier.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct ScriptRun {
    pub(super) package_id: String,
    pub(super) out_dir: PathBuf,
    /// The variables that it set for the compiler.
    pub(super) env: Vec<(String, String)>,
}

/// A package's library or build script.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Crate {
    pub(super) package_id: String,
    pub(super) manifest_path: PathBuf,
    pub(super) target: CargoTarget,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct CargoTarget {
    name: String,
    kind: Vec<String>,
    crate_types: Vec<String>,
    src_path: PathBuf,
}

#[derive(Clone, Debug, Deserialize)]
struct CompilerMessage {
    #[serde(flatten)]
    of: Crate,
    message: Diagnostic,
}

#[derive(Clone, Debug, Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
struct Span {
    file_name: PathBuf,
}

impl Crate {
    /// Whether it is in a folder that can be edited, rather than from a registry or from git.
    pub(super) fn is_local(&self) -> bool {
        self.package_id.starts_with("path+")
    }

    pub(super) fn is_build_script(&self) -> bool {
        self.target.kind.iter().any(|kind| kind == "custom-build")
    }

    /// Its package's folder.
    pub(super) fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }

    /// The full path of a file that the compiler named while it compiled this.
    pub(super) fn resolve(&self, file: &Path, workspace: &Workspace) -> PathBuf {
        self.rustc_folder(workspace).join(file)
    }

    /// The folder that the compiler runs in for it.
    pub(super) fn rustc_folder<'a>(&'a self, workspace: &'a Workspace) -> &'a Path {
        workspace.rustc_folder(self.folder(), &self.target.src_path)
    }
}

impl Messages {
    pub(super) fn parse(stdout: &str) -> Self {
        let mut messages = Self::default();
        // A procedural macro may print lines of its own among cargo's.
        for message in stdout.lines().filter_map(|line| serde_json::from_str(line).ok()) {
            match message {
                Message::CompilerArtifact(artifact) => messages.artifacts.push(artifact),
                Message::BuildScriptExecuted(run) => messages.script_runs.push(run),
                Message::Diagnostic(diagnostic) => messages.diagnostics.push(diagnostic),
            }
        }
        messages
    }

    /// The compiler's errors, if there were any.
    pub(super) fn errors(&self) -> Option<String> {
        let rendered = self.at_level("error").filter_map(|error| error.message.rendered.as_deref());
        Some(String::from_iter(rendered).trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Its warnings. Cargo repeats those of a crate that it did not compile again.
    pub(super) fn warnings(&self) -> Vec<String> {
        let warnings = self.at_level("warning").filter(|warning| warning.of.is_local());
        let rendered = warnings.filter_map(|warning| warning.message.rendered.as_deref());
        rendered
            .map(|text| text.strip_prefix("warning: ").unwrap_or(text).trim_end().into())
            .collect()
    }

    /// The files that the errors are in or could not read, and the source folder of each library that failed.
    pub(super) fn blamed(&self, workspace: &Workspace) -> BTreeSet<PathBuf> {
        let mut blamed = BTreeSet::new();
        for CompilerMessage { of, message } in
            self.at_level("error").filter(|error| error.of.is_local())
        {
            // A span in one of std's macros names a file that is not on this machine.
            let files = message.spans.iter().map(|span| of.resolve(&span.file_name, workspace));
            blamed.extend(files.filter(|file| file.exists()));

            let unread = message.message.strip_prefix("couldn't read `");
            let unread = unread.and_then(|rest| Some(Path::new(rest.split_once("`: ")?.0)));
            blamed.extend(unread.map(|file| of.resolve(file, workspace)));

            let sources = of.target.src_path.parent().filter(|&folder| folder != of.folder());
            blamed.extend(sources.map(Path::to_owned));
            blamed.insert(of.manifest_path.clone());
        }
        blamed
    }

    pub(super) fn api_version(&self) -> Option<Version> {
        let api =
            self.artifacts.iter().find(|artifact| artifact.of.target.name == "ability_api")?;
        // An id ends in `#version` or `#name@version`.
        api.of.package_id.rsplit(['#', '@']).next()?.parse().ok()
    }

    /// The pack's own crate, which is in the canonical `folder`.
    pub(super) fn pack(&self, folder: &Path) -> Option<&Artifact> {
        self.artifacts.iter().rfind(|Artifact { of, .. }| {
            of.target.crate_types.iter().any(|kind| kind == "cdylib")
                && dunce::canonicalize(of.folder()).is_ok_and(|found| found == folder)
        })
    }

    /// These messages as they would be if only the pack had been compiled, and the compiler had printed `log`.
    pub(super) fn with_pack_recompiled(&self, folder: &Path, log: &str) -> Self {
        let mut messages = self.clone();
        let Some(Artifact { of: pack, .. }) = self.pack(folder) else { return messages };
        let is_pack = |of: &Crate| of.package_id == pack.package_id && !of.is_build_script();
        messages.artifacts.iter_mut().for_each(|artifact| artifact.fresh = !is_pack(&artifact.of));
        messages.diagnostics.retain(|diagnostic| !is_pack(&diagnostic.of));
        let printed = log.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
        // Cargo leaves out the compiler's closing count.
        let printed = printed.filter(|diagnostic| !diagnostic.message.ends_with(" emitted"));
        messages
            .diagnostics
            .extend(printed.map(|message| CompilerMessage { of: pack.clone(), message }));
        messages
    }

    /// The pack's shared library.
    pub(super) fn cdylib(&self, folder: &Path, extension: &str) -> Option<&Path> {
        let mut files = self.pack(folder)?.filenames.iter().map(PathBuf::as_path);
        files.find(|file| file.extension().is_some_and(|end| end == extension))
    }

    /// The level of a compiler's crash only starts with "error".
    fn at_level(&self, level: &str) -> impl Iterator<Item = &CompilerMessage> {
        self.diagnostics.iter().filter(move |found| found.message.level.starts_with(level))
    }
}
