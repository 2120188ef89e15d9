//! The packs as they were.

use std::path::PathBuf;

use hotcast_packs::Location;
use miette::{IntoDiagnostic, Result, WrapErr, bail};

use crate::engine::Setup;
use crate::output::console;
use crate::project::Project;

/// The project with earlier versions in place of some packs, if any are asked for.
pub(super) fn setup(
    project: &mut Project,
    paths: &[PathBuf],
    revision: Option<&str>,
) -> Result<Option<Setup>> {
    let mut packs = Vec::new();
    if let Some(revision) = revision {
        let crates =
            project.origins.packs.iter().filter(|(_, it)| matches!(it, Location::Crate(_)));
        let crates = Vec::from_iter(crates.map(|(_, location)| location.path().to_owned()));
        if crates.is_empty() {
            bail!(help = "name its folder, as in --pack .", "--before-rev needs a pack's crate");
        }
        for folder in crates {
            let spinner = console::spinner(format!("building {} at {revision}", folder.display()));
            let built = hotcast_packs::build_revision(&folder, revision).into_diagnostic();
            drop(spinner);
            let built = built.wrap_err_with(|| {
                format!("the pack in {} cannot be had at {revision}", folder.display())
            })?;
            packs.push(project.load_build(&built)?);
        }
    }
    for path in paths {
        packs.push(project.load_pack(&Location::of(path).into_diagnostic()?)?);
    }
    if packs.is_empty() {
        return Ok(None);
    }

    let (mut builds, mut layers) = (project.builds.clone(), project.layers.clone());
    for (build, rows) in packs {
        let Some(present) = builds.iter_mut().find(|present| present.name() == build.name()) else {
            bail!(
                help = "give its present version with --pack",
                "{} is the pack `{}`, which is not loaded now",
                build.library.shown().display(),
                build.name()
            );
        };
        *present = build;
        layers.set_pack(rows);
    }
    Setup::new(builds, layers).map(Some).wrap_err("the map cannot be run on the earlier packs")
}
