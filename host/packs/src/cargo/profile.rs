//! What cargo is told, for each purpose that a pack is built for.

use std::process::Command;

use object::BinaryFormat;

use crate::Target;

/// What a library is built for. Cargo's profile is given on its command line, so a crate need not
/// declare it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// To be rebuilt quickly after each edit.
    Editing,
    /// To be shipped without a wait: the build for editing, unless that is tied to this processor.
    Quick,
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
    /// Cargo's name for it, which is also that of its folder.
    pub(super) fn name(self) -> &'static str {
        if self == Self::Shipping { "hotcast-ship" } else { "hotcast" }
    }

    /// Adds the last of a command's arguments.
    pub(super) fn apply(self, command: &mut Command, target: &Target) {
        let (name, settings) =
            (self.name(), if self == Self::Shipping { SHIPPING } else { EDITING });
        command.args(["--profile", name]);
        for setting in settings.iter().chain(ALWAYS) {
            command.arg("--config").arg(format!("profile.{name}.{setting}"));
        }
        // It would override the profile.
        command.env_remove("CARGO_INCREMENTAL");
        if self == Self::Shipping {
            command
                .arg("--")
                .args(reproducible_link_flag(target).map(|flag| format!("-Clink-arg={flag}")));
        }
    }
}

/// The flag that keeps the time, or the library's own path, out of what a target's linker writes.
fn reproducible_link_flag(target: &Target) -> Option<&'static str> {
    match target.format() {
        BinaryFormat::Pe if target.has("msvc") => Some("/Brepro"),
        BinaryFormat::Pe => Some("-Wl,--no-insert-timestamp"),
        BinaryFormat::MachO => Some("-Wl,-install_name,@rpath/pack.dylib"),
        _ => None,
    }
}
