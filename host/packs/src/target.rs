//! The platforms that libraries are built for.

use std::fmt;
use std::str::FromStr;

use object::BinaryFormat;
use serde::{Deserialize, Serialize};

/// One of Rust's target triples, such as `x86_64-unknown-linux-gnu`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Target(String);

/// Text that is not shaped like a target triple.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a target triple, such as {host}", host = Target::host())]
pub struct InvalidTarget(String);

impl Target {
    /// The one that this Hotcast was built for.
    pub fn host() -> Self {
        Self(env!("HOTCAST_TARGET").to_owned())
    }

    /// Whether a program for `host` can load a library for this. On Windows the toolchain does not
    /// matter, since nothing of either one's runtime crosses to a pack.
    pub(crate) fn runs_on(&self, host: &Self) -> bool {
        let is_windows = |target: &Self| target.format() == BinaryFormat::Pe;
        self == host
            || is_windows(self) && is_windows(host) && self.parts().next() == host.parts().next()
    }

    pub(crate) fn format(&self) -> BinaryFormat {
        if self.has("windows") {
            BinaryFormat::Pe
        } else if self.has("apple") {
            BinaryFormat::MachO
        } else {
            BinaryFormat::Elf
        }
    }

    /// What its shared libraries' names start with, and their extension.
    pub(crate) fn library_affixes(&self) -> (&'static str, &'static str) {
        match self.format() {
            BinaryFormat::Pe => ("", "dll"),
            BinaryFormat::MachO => ("lib", "dylib"),
            _ => ("lib", "so"),
        }
    }

    pub(crate) fn has(&self, part: &str) -> bool {
        self.parts().any(|other| other == part)
    }

    fn parts(&self) -> impl Iterator<Item = &str> {
        self.0.split('-')
    }
}

impl TryFrom<String> for Target {
    type Error = InvalidTarget;

    fn try_from(text: String) -> Result<Self, InvalidTarget> {
        let is_part = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_lowercase())
                && part.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '.'))
        };
        let is_triple = text.len() <= 64 && text.contains('-') && text.split('-').all(is_part);
        if is_triple { Ok(Self(text)) } else { Err(InvalidTarget(text)) }
    }
}

impl FromStr for Target {
    type Err = InvalidTarget;

    fn from_str(text: &str) -> Result<Self, InvalidTarget> {
        text.to_owned().try_into()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_on_windows_does_another_toolchains_library_do() {
        for (library, host, runs) in [
            ("x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc", true),
            ("aarch64-pc-windows-msvc", "x86_64-pc-windows-msvc", false),
            ("x86_64-unknown-linux-musl", "x86_64-unknown-linux-gnu", false),
            ("x86_64-apple-darwin", "aarch64-apple-darwin", false),
            ("aarch64-apple-darwin", "aarch64-apple-darwin", true),
        ] {
            let found = Target::runs_on(&library.parse().unwrap(), &host.parse().unwrap());
            assert_eq!(found, runs, "{library} on {host}");
        }
    }

    #[test]
    fn a_target_is_neither_a_path_nor_an_option() {
        for text in ["", "linux", "--release", "../a-b", "a-b/c", "a--b"] {
            assert!(text.parse::<Target>().is_err(), "{text}");
        }
    }
}
