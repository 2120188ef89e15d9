//! A new pack's `Cargo.lock`, cut from the one that Hotcast was built with.
//!
//! The pack then starts on the versions that were tested, which a machine that built Hotcast already
//! has. Cargo's first run drops the few optional dependencies that only Hotcast turns on.

use serde::{Deserialize, Serialize};

use super::API;

const WORKSPACE_LOCKFILE: &str = include_str!("../../../../Cargo.lock");

#[derive(Serialize, Deserialize)]
pub(super) struct Lockfile {
    version: u32,
    package: Vec<Package>,
}

#[derive(Default, Serialize, Deserialize)]
struct Package {
    name: String,
    version: String,
    source: Option<String>,
    checksum: Option<String>,
    /// Each is a name, followed by a version where there is a choice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dependencies: Vec<String>,
}

impl Package {
    fn is(&self, dependency: &str) -> bool {
        let mut words = dependency.split(' ');
        words.next() == Some(&self.name) && words.next().is_none_or(|word| word == self.version)
    }
}

impl Lockfile {
    /// `ability-api` and all that it depends on.
    pub(super) fn of_api() -> Self {
        let Self { version, package: mut rest } =
            toml::from_str(WORKSPACE_LOCKFILE).expect("cargo wrote the lockfile");
        let mut package = Vec::new();
        let mut wanted = vec![API.to_owned()];
        while let Some(dependency) = wanted.pop() {
            if let Some(index) = rest.iter().position(|candidate| candidate.is(&dependency)) {
                wanted.extend_from_slice(&rest[index].dependencies);
                package.push(rest.swap_remove(index));
            }
        }
        Self { version, package }
    }

    /// Whether a package's crate has this name, written with underscores.
    pub(super) fn has_package(&self, identifier: &str) -> bool {
        self.package.iter().any(|package| package.name.replace('-', "_") == identifier)
    }

    /// The text of the lockfile, with the template's package added under `name`.
    pub(super) fn for_pack(mut self, name: &str) -> String {
        self.package.push(Package {
            name: name.to_owned(),
            version: "0.1.0".to_owned(),
            dependencies: vec![API.to_owned(), "serde".to_owned()],
            ..Package::default()
        });
        self.package.sort_by(|a, b| (&a.name, &a.version).cmp(&(&b.name, &b.version)));
        toml::to_string(&self).expect("strings and lists of them serialise")
    }
}
