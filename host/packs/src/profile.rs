//! What cargo is told, for each of the two purposes that a pack is built for.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use object::BinaryFormat;

use crate::Target;

/// What a library is built for. Cargo's profile is given on its command line, so a crate need not
/// declare it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// To be rebuilt quickly after each edit.
    Editing,
    /// To run fast and be small, and to come out the same wherever it is built.
    Shipping,
}

const ALWAYS: &[&str] = &[
    "debug=false",
    // The host recovers from a pack's panic by catching it.
    "panic='unwind'",
    // So that a pack behaves the same once it is shipped.
    "overflow-checks=false",
    "debug-assertions=false",
];
const EDITING: &[&str] = &["inherits='dev'", "incremental=true", "opt-level=1", "lto='off'"];
const SHIPPING: &[&str] =
    &["inherits='release'", "incremental=false", "opt-level=3", "lto='thin'", "strip='symbols'"];

impl Profile {
    /// Adds the last of a command's arguments.
    pub(crate) fn apply(self, command: &mut Command, target: &Target) {
        let (name, settings) = match self {
            Self::Editing => ("hotcast", EDITING),
            Self::Shipping => ("hotcast-ship", SHIPPING),
        };
        command.args(["--profile", name]);
        for setting in settings.iter().chain(ALWAYS) {
            command.arg("--config").arg(format!("profile.{name}.{setting}"));
        }
        // It would override the profile.
        command.env_remove("CARGO_INCREMENTAL");
        if self == Self::Shipping {
            add_rustflags(command, remappings());
            command.arg("--").args(steady_linking(target).map(|flag| format!("-Clink-arg={flag}")));
        }
    }
}

/// Flags that keep the builder's folders out of the paths that panics name. Those of the workspace's own
/// files are relative already.
fn remappings() -> Vec<String> {
    let remap = |(variable, usual): (&str, &str)| {
        let moved = env::var_os(variable).filter(|folder| !folder.is_empty());
        let folder = moved.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(usual)))?;
        Some(format!("--remap-path-prefix={}={usual}", folder.to_str()?))
    };
    [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")].into_iter().filter_map(remap).collect()
}

/// Cargo takes its flags from only one place, so these join the author's own wherever those are.
fn add_rustflags(command: &mut Command, flags: Vec<String>) {
    const ENCODED: &str = "CARGO_ENCODED_RUSTFLAGS";
    const SEPARATOR: &str = "\x1f";
    let own = env::var(ENCODED).or_else(|_| {
        env::var("RUSTFLAGS").map(|own| Vec::from_iter(own.split_whitespace()).join(SEPARATOR))
    });
    match own {
        Ok(own) => {
            let all = [own].into_iter().filter(|own| !own.is_empty()).chain(flags);
            command.env(ENCODED, Vec::from_iter(all).join(SEPARATOR))
        }
        Err(_) => {
            command.arg("--config").arg(format!("build.rustflags={}", toml::Value::from(flags)))
        }
    };
}

/// The flag that keeps the time, or the library's own path, out of what a target's linker writes.
fn steady_linking(target: &Target) -> Option<&'static str> {
    match target.format() {
        BinaryFormat::Pe if target.has("msvc") => Some("/Brepro"),
        BinaryFormat::Pe => Some("-Wl,--no-insert-timestamp"),
        BinaryFormat::MachO => Some("-Wl,-install_name,@rpath/pack.dylib"),
        _ => None,
    }
}
