//! Rebuilds a pack by repeating cargo's own call of the compiler, which saves cargo's part of each edit.
//!
//! The call is repeated only while all that cargo derived it from is as it was. Whatever else happens, a failure
//! included, is left to cargo.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use super::inputs::{Hashes, hash_unless_changed_since};
use super::messages::Messages;
use super::workspace::Start;
use super::{Job, Workspace, cargo_home};

/// The files that cargo and rustup look for in a crate's folder and in each one above it.
const SETTINGS: [&str; 4] =
    [".cargo/config.toml", ".cargo/config", "rust-toolchain.toml", "rust-toolchain"];

/// How cargo last compiled a pack's own crate.
#[derive(Debug)]
pub(crate) struct CompilerCall {
    line: CommandLine,
    folder: PathBuf,
    /// What cargo said in that build.
    messages: Messages,
    /// The manifests, the lockfile, and the settings whether or not they exist.
    settings: Hashes,
    /// When each dependency's files were written. Another pack's build may replace them.
    dependencies: BTreeMap<PathBuf, Option<SystemTime>>,
}

impl CompilerCall {
    /// Finds it in the `log` of a run of `cargo -vv` that succeeded. There is none if the pack was already compiled.
    pub(super) fn find(
        job: &Job,
        workspace: &Workspace,
        log: &str,
        messages: Messages,
        start: Start,
    ) -> Option<Self> {
        let pack = &messages.pack(&job.folder)?.of;
        let line = log.lines().rev().find_map(CommandLine::parse)?;
        line.compiles(pack.folder()).then_some(())?;

        let local = messages.artifacts.iter().filter(|artifact| artifact.of.is_local());
        let manifests = local.map(|artifact| artifact.of.manifest_path.clone());
        let root = workspace.root_manifest();
        let above =
            job.folder.ancestors().flat_map(|folder| SETTINGS.map(|name| folder.join(name)));
        let users = ["config.toml", "config"].map(|name| Some(cargo_home()?.join(name)));
        let settings = manifests
            .chain([root.with_extension("lock"), root])
            .chain(above)
            .chain(users.into_iter().flatten());
        let others = messages.artifacts.iter().filter(|other| !std::ptr::eq(&other.of, pack));
        Some(Self {
            line,
            folder: pack.rustc_folder(workspace).to_owned(),
            settings: settings
                .map(|file| (file.clone(), hash_unless_changed_since(&file, start.clock)))
                .collect(),
            dependencies: others
                .flat_map(|artifact| &artifact.filenames)
                .map(|file| (file.clone(), modified(file)))
                .collect(),
            messages,
        })
    }

    /// Whether cargo would make the same call now.
    pub(super) fn is_current(&self, start: Start) -> bool {
        self.settings.iter().all(|(file, was)| hash_unless_changed_since(file, start.clock) == *was)
            && self.dependencies.iter().all(|(file, was)| modified(file) == *was)
    }

    pub(super) fn command(&self) -> Command {
        let CommandLine { variables, program, arguments } = &self.line;
        // Cargo asks for coloured messages, and takes the colour out again. Any other difference in the flags would
        // discard the compiler's incremental work.
        let arguments =
            arguments.iter().map(|it| it.replace("--json=diagnostic-rendered-ansi,", "--json="));
        let mut command = Command::new(program);
        command.current_dir(&self.folder).envs(variables).args(arguments);
        command
    }

    /// What cargo would have said of a build in which only the pack was compiled, and the compiler printed `log`.
    pub(super) fn messages(&self, job: &Job, log: &str) -> Messages {
        self.messages.with_pack_recompiled(&job.folder, log)
    }
}

fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

#[derive(Debug, PartialEq)]
struct CommandLine {
    variables: BTreeMap<String, String>,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Reads one of the lines in which cargo shows what it runs, as it writes them on Unix.
    fn parse(line: &str) -> Option<Self> {
        let words = shlex::split(line.trim().strip_prefix("Running `")?.strip_suffix('`')?)?;
        let variable = |word: &String| {
            let (name, value) = word.split_once('=').filter(|(name, _)| !name.contains('/'))?;
            Some((name.to_owned(), value.to_owned()))
        };
        let variables = Vec::from_iter(words.iter().map_while(variable));
        let (program, arguments) = words[variables.len()..].split_first()?;
        Some(Self {
            variables: variables.into_iter().collect(),
            program: program.clone(),
            arguments: arguments.to_vec(),
        })
    }

    /// Whether it makes the shared library of the package in `folder`.
    fn compiles(&self, folder: &Path) -> bool {
        self.variables.get("CARGO_MANIFEST_DIR").is_some_and(|named| Path::new(named) == folder)
            && self.arguments.windows(2).any(|pair| pair == ["--crate-type", "cdylib"])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shown_command_keeps_its_users_text_as_text() {
        let line = r"   Running `A='it'\''s $(x) `y`' CARGO_MANIFEST_DIR='/my packs' /a=b/rustc --crate-type cdylib -C opt-level=1`";
        let parsed = CommandLine::parse(line).unwrap();
        assert_eq!(parsed.variables["A"], "it's $(x) `y`");
        assert_eq!(parsed.program, "/a=b/rustc");
        assert_eq!(parsed.arguments, ["--crate-type", "cdylib", "-C", "opt-level=1"]);
        assert!(parsed.compiles("/my packs".as_ref()) && !parsed.compiles("/other".as_ref()));
        // A value with a line break in it leaves the first line's quote open.
        assert_eq!(CommandLine::parse("Running `A='one `"), None);
    }
}
