//! `hotcast pack`: archives, and the packs that are installed.

mod building;
mod installing;
mod upgrading;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, Subcommand};
use hotcast_data::Source;
use hotcast_packs::{Archive, Candidate};
use miette::{IntoDiagnostic, Result};
use serde_json::{Map, Value, json};

use super::Outcome;
use crate::engine::{Build, Layer, Layers};
use crate::output::console;
use crate::project::Project;

#[derive(Args)]
pub(crate) struct Options {
    #[command(subcommand)]
    action: Action,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Build a pack's crate into one archive to ship
    Build(building::Options),
    /// Move a pack's crate to this Hotcast's API. Its old copy of the API is kept
    Upgrade {
        /// The pack's crate
        #[arg(default_value = ".")]
        dir: PathBuf,
    },
    /// Join archives of one pack that were built for different platforms
    Merge {
        #[arg(required = true, num_args = 2.., value_name = "ARCHIVE")]
        archives: Vec<PathBuf>,
        /// The archive to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Install an archive, in place of any pack of the same name
    Install {
        /// An archive that `pack build` made
        file: PathBuf,
    },
    /// List the installed packs
    List,
    /// Let an installed pack run where it cannot be confined, with all your rights
    Trust {
        /// As `pack list` gives it
        name: String,
    },
    /// Remove an installed pack
    Remove {
        /// As `pack list` gives it
        name: String,
    },
}

/// A result, both as JSON and in words.
struct CommandOutput(Value, String);

pub(crate) fn pack(options: &Options) -> Result<Outcome> {
    let CommandOutput(value, words) = match &options.action {
        Action::Build(options) => building::build(options)?,
        Action::Upgrade { dir } => upgrading::upgrade(dir)?,
        Action::Merge { archives, out } => building::merge(archives, out)?,
        Action::Install { file } => installing::install(file, options.json)?,
        Action::List => installing::list()?,
        Action::Trust { name } => installing::trust(name)?,
        Action::Remove { name } => installing::remove(name)?,
    };
    console::result(if options.json { value.to_string() } else { words })?;
    Ok(Outcome::Done)
}

/// Checks that these packs can run with each other and the built-in ones, and runs none of their code.
fn check_together(built_in: &Project, archives: &[&Archive]) -> Result<()> {
    check_with_builds(built_in, archives, &[])
}

/// The same where some of the archives are `loaded`, so that the names of their rows' columns are checked too.
fn check_with_builds(
    built_in: &Project,
    archives: &[&Archive],
    loaded: &[Arc<Build>],
) -> Result<()> {
    let (mut candidates, mut rows, mut unloaded) = (Vec::new(), Vec::new(), BTreeSet::new());
    for build in &built_in.builds {
        if archives.iter().all(|archive| archive.manifest().name != build.name()) {
            candidates.push(Candidate::new(&build.manifest, &build.description.exports));
            rows.push(built_in.layers.pack(build.name()).cloned());
        }
    }
    for archive in archives {
        let sources = archive.rows().map(|(path, bytes)| Source::new(path, bytes));
        if loaded.iter().all(|build| build.name() != archive.manifest().name) {
            unloaded.extend(archive.candidate().codes);
        }
        candidates.push(archive.candidate());
        rows.push(Some(Layer::of_pack(&archive.manifest().name, sources.collect())?));
    }
    let order = hotcast_packs::arrange(&candidates).into_diagnostic()?;
    let packs = order.iter().filter_map(|placed| rows[placed.index].take()).collect();
    let builds = [&built_in.builds[..], loaded].concat();
    Layers { packs, ..Layers::default() }.compile_without(&builds, &unloaded).map(drop)
}

fn describe(archive: &Archive) -> Value {
    let manifest = archive.manifest();
    let needs = manifest.dependencies.iter();
    json!({
        "name": manifest.name,
        "version": manifest.version.to_string(),
        "description": manifest.description,
        "license": manifest.license,
        "api": manifest.api.to_string(),
        "built_against": archive.api().to_string(),
        "dependencies": Map::from_iter(needs.map(|(name, range)| (name.clone(), range.to_string().into()))),
        "replaces": manifest.replaces,
        "targets": Vec::from_iter(archive.targets()),
        "maps": Vec::from_iter(archive.maps()),
        "file": archive.path().to_string_lossy(),
        "sha256": archive.sha256(),
    })
}

/// Such as "`embers` 1.2.0".
fn title(archive: &Archive) -> String {
    format!("`{}` {}", archive.manifest().name, archive.manifest().version)
}
