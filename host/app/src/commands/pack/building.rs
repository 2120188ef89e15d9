//! `hotcast pack build` and `merge`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use clap::Args;
use hotcast_packs::{
    Archive, Binaries, Built, Cargo, CrateFiles, Location, Profile, Target, is_bundled,
};
use miette::{IntoDiagnostic, Result, WrapErr, bail, ensure, miette};

use super::{CommandOutput, check_with_builds, describe, title};
use crate::engine::{Layer, Library};
use crate::files::{InputPaths, OutputKind, check_outputs};
use crate::media::Media;
use crate::output::console;
use crate::project::{Inputs, Project};

#[derive(Args)]
pub(super) struct Options {
    /// The pack's crate
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The archive to write [default: NAME-VERSION.hcpack]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Build for this platform as well as this machine's. Repeatable
    #[arg(long = "target", value_name = "TRIPLE")]
    targets: Vec<Target>,
    /// Build as the edit loop does: in seconds, but a slower and larger library that may name your folders
    #[arg(long)]
    quick: bool,
}

pub(super) fn build(options: &Options) -> Result<CommandOutput> {
    let location = Location::of(&options.dir).into_diagnostic()?;
    let Location::Crate(folder) = &location else {
        bail!("{}: it is a file; give a pack's crate folder", options.dir.display());
    };
    // What can be found wrong with no build is found first.
    let manifest = CrateFiles::read(folder).into_diagnostic()?.manifest;
    CrateFiles::check_links(folder).into_diagnostic()?;
    Layer::of_crate(&manifest.name, folder)?;
    let usual = format!("{}-{}.{}", manifest.name, manifest.version, Archive::EXTENSION);
    let out = options.out.clone().unwrap_or(usual.into());
    check_outputs([(OutputKind::Archive, out.as_path())], &InputPaths::default())?;

    // Only the library itself knows which codes it implements, so this machine's is always built.
    let profile = if options.quick { Profile::Quick } else { Profile::Shipping };
    let mut warned = BTreeSet::new();
    let built = compile(folder, profile, &Target::host(), &mut warned)?;
    let mut project = Project::open(&Inputs::default())?;
    let staged = project.remote.staging().stage_build(&built).into_diagnostic()?;
    let mut libraries = BTreeMap::from([(Target::host(), staged.path().to_owned())]);
    let build = project.remote.load(Library::Copy(staged))?;
    ensure!(
        build.manifest == manifest,
        help = "build it again",
        "the pack.toml in {} was edited during the build",
        folder.display()
    );
    // Each copy is deleted when it is dropped.
    let mut copies = Vec::new();
    for target in options.targets.iter().filter(|&target| *target != Target::host()) {
        let built = compile(folder, profile, target, &mut warned)?;
        let copy = project.remote.staging().stage_build(&built).into_diagnostic()?;
        libraries.insert(target.clone(), copy.path().to_owned());
        copies.push(copy);
    }

    let api =
        built.api.ok_or_else(|| miette!("cargo did not say which ability-api the pack uses"))?;
    let codes = hotcast_packs::claims(&build.description.exports).collect();
    let archive =
        Archive::of_crate(folder, Binaries { api, codes, libraries }, &out).into_diagnostic()?;
    // A pack that needs others is checked with them when it is installed.
    if manifest.dependencies.keys().all(|name| is_bundled(name)) {
        check_with_builds(&project, &[&archive], std::slice::from_ref(&build))?;
        project.builds.retain(|other| other.name() != build.name());
        project.builds.push(build.clone());
        project.origins.packs.push((manifest.name, location));
        Media::load(&project.builds, &project.origins)?;
    }
    write(&archive)
}

pub(super) fn merge(files: &[PathBuf], out: &Path) -> Result<CommandOutput> {
    let inputs = InputPaths { files: files.to_vec(), ..InputPaths::default() };
    check_outputs([(OutputKind::Archive, out)], &inputs)?;
    let archives = files.iter().map(|file| Archive::read(file).into_diagnostic());
    let archives = archives.collect::<Result<Vec<_>>>()?;
    let (first, others) = archives.split_first().expect("clap asks for two");
    write(&first.merge(others, out).into_diagnostic()?)
}

/// Builds for one target, and prints those of its warnings that are not yet in `warned`.
fn compile(
    folder: &Path,
    profile: Profile,
    target: &Target,
    warned: &mut BTreeSet<String>,
) -> Result<Built> {
    let spinner = console::spinner(format!("building {} for {target}", folder.display()));
    let built = Cargo::from_env().build_for(folder, profile, target).into_diagnostic();
    drop(spinner);
    let built = built.wrap_err_with(|| {
        format!("the pack in {} does not build for {target}", folder.display())
    })?;
    for warning in built.warnings.iter().filter(|&warning| warned.insert(warning.clone())) {
        console::say(format!("warning: {warning}"));
    }
    Ok(built)
}

fn write(archive: &Archive) -> Result<CommandOutput> {
    archive.write(archive.path()).into_diagnostic()?;
    let words = format!(
        "Wrote {}: {} for {}\nSHA-256 {}",
        archive.path().display(),
        title(archive),
        Vec::from_iter(archive.targets().map(Target::to_string)).join(", "),
        archive.sha256()
    );
    Ok(CommandOutput(describe(archive), words))
}
