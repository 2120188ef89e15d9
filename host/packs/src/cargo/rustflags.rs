//! The compiler's flags for a library that is to run on other people's machines.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::messages::Messages;
use super::{BuildError, Job, Profile, tool_home};
use crate::layout::CARGO_MANIFEST;

const NATIVE: &str = "-Ctarget-cpu=native";
const SEPARATOR: &str = "\x1f";

/// A crate whose build script reports the flags that cargo would give the compiler.
const PROBE: [(&str, &str); 3] = [
    (
        CARGO_MANIFEST,
        "package = { name = 'probe', edition = '2024' }\nlib.path = 'lib.rs'\n[workspace]",
    ),
    ("lib.rs", ""),
    (
        "build.rs",
        r#"fn main() {
            println!("cargo::rustc-env=FLAGS={}", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
        }"#,
    ),
];

/// What takes the place of the author's `rustflags` in one build.
#[derive(Default)]
pub(super) struct Rustflags {
    /// `None` leaves the author's as they are.
    replacement: Option<Vec<String>>,
    pub(super) warnings: Vec<String>,
}

impl Rustflags {
    /// `scratch` is a folder that cargo can build in.
    pub(super) fn for_job(job: &Job, scratch: &Path) -> Result<Self, BuildError> {
        if job.profile == Profile::Editing {
            return Ok(Self::default());
        }
        // Cargo takes its flags from only one of several places, so ours can only join them by
        // replacing them all.
        let mut flags = join_codegen_options(authors_flags(job, scratch)?);

        let has_native = flags.iter().any(|flag| flag == NATIVE);
        flags.retain(|flag| flag != NATIVE);
        let needs_newer_cpu = |flag: &&String| {
            flag.starts_with("-Ctarget-cpu=")
                || flag.strip_prefix("-Ctarget-feature=").is_some_and(|features| {
                    features
                        .split(',')
                        .any(|feature| feature.starts_with('+') && feature != "+crt-static")
                })
        };
        let mut warnings = Vec::from_iter(flags.iter().filter(needs_newer_cpu).map(|flag| {
            format!("your rustflags have `{flag}`, so the library may crash on other processors")
        }));
        if has_native {
            warnings.push(format!(
                "`{NATIVE}` in your rustflags was left out, so that the library runs on other processors"
            ));
        }

        let is_shipping = job.profile == Profile::Shipping;
        if is_shipping {
            flags.extend(remappings());
        }
        // A quick build shares the edit loop's work only while their flags are the same.
        Ok(Self { replacement: (is_shipping || has_native).then_some(flags), warnings })
    }

    pub(super) fn encoded(&self) -> Option<String> {
        self.replacement.as_ref().map(|flags| flags.join(SEPARATOR))
    }

    pub(super) fn apply(&self, command: &mut Command) {
        command.envs(self.encoded().map(|flags| ("CARGO_ENCODED_RUSTFLAGS", flags)));
    }
}

/// Asks cargo for the author's flags. They may come from the environment or from several configuration
/// files, as a string or a list, and stable cargo has no command that prints the result.
fn authors_flags(job: &Job, scratch: &Path) -> Result<Vec<String>, BuildError> {
    let probe = tempfile::tempdir_in(scratch).map_err(BuildError::io("write in", scratch))?;
    for (name, text) in PROBE {
        let file = probe.path().join(name);
        fs::write(&file, text).map_err(BuildError::io("write", &file))?;
    }
    let mut command = job.command("check", &probe.path().join(CARGO_MANIFEST));
    command.args(["--quiet", "--message-format=json"]).args(job.target_flag());
    command.envs(["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|name| (name, probe.path())));
    let output = job.output(command)?;
    let messages = Messages::parse(&output.stdout);
    let Some((_, flags)) = messages.script_runs.first().and_then(|run| run.env.first()) else {
        let report = messages.errors().unwrap_or_else(|| output.complaint(&job.folder));
        return Err(BuildError::failed(report));
    };
    Ok(flags.split_terminator(SEPARATOR).map(str::to_owned).collect())
}

/// Gives each of rustc's spellings of a codegen option as the one word `-Cname=value`.
fn join_codegen_options(flags: Vec<String>) -> Vec<String> {
    let (mut flags, mut joined) = (flags.into_iter(), Vec::new());
    while let Some(flag) = flags.next() {
        let option = match &*flag {
            "-C" | "--codegen" => flags.next(),
            _ => flag.strip_prefix("-C").or(flag.strip_prefix("--codegen=")).map(str::to_owned),
        };
        joined.push(option.map_or(flag, |option| {
            let (name, value) = option.split_at(option.find('=').unwrap_or(option.len()));
            format!("-C{}{value}", name.replace('_', "-"))
        }));
    }
    joined
}

/// Flags that keep the builder's folders out of the paths that panics name. Those of the workspace's own
/// files are relative already.
fn remappings() -> impl Iterator<Item = String> {
    let remap = |(variable, usual): (&str, &str)| {
        let folder = tool_home(variable, usual)?;
        Some(format!("--remap-path-prefix={}={usual}", folder.to_str()?))
    };
    [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")].into_iter().filter_map(remap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_an_option_is_recognised() {
        for spelling in [
            "-C target-cpu=native",
            "-Ctarget_cpu=native",
            "--codegen target-cpu=native",
            "--codegen=target-cpu=native",
        ] {
            let flags = format!("--cfg a_b {spelling}").split(' ').map(String::from).collect();
            assert_eq!(join_codegen_options(flags), ["--cfg", "a_b", NATIVE]);
        }
    }
}
