//! Finding and loading the packs and data that the command line names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hotcast_data::Compiled;
use hotcast_packs::{CrateFiles, Location};
use miette::{IntoDiagnostic, Result, WrapErr, bail};

use crate::cli::Inputs;
use crate::engine::{Build, Layer, Layers, Library, Remote};
use crate::output::console;

/// Where a running map's packs and data come from, and so what there is to watch.
#[derive(Clone, Default)]
pub(crate) struct Origins {
    /// By pack name.
    pub(crate) packs: Vec<(String, Location)>,
    pub(crate) game: Vec<PathBuf>,
    pub(crate) map: Option<PathBuf>,
}

/// Packs and data, loaded but not yet running a map.
pub(crate) struct Project {
    pub(crate) remote: Remote,
    pub(crate) builds: Vec<Arc<Build>>,
    pub(crate) layers: Layers,
    pub(crate) origins: Origins,
}

impl Project {
    /// Loads the built-in packs and the named ones, building those that are crates, and reads the data.
    pub(crate) fn open(inputs: &Inputs) -> Result<Self> {
        let locations = inputs.packs.iter().map(|path| Location::of(path).into_diagnostic());
        let locations = locations.collect::<Result<Vec<_>>>()?;
        let game =
            inputs.data.iter().map(|folder| Layer::read_game(folder)).collect::<Result<_>>()?;
        if inputs.in_process {
            console::reserve_stdout();
        }
        let mut remote = Remote::new(inputs.placement())?;
        let builds = remote.load_built_in()?;
        let packs = builds.iter().map(|build| Layer::embedded(build)).collect::<Result<_>>()?;
        let origins = Origins { game: inputs.data.clone(), ..Origins::default() };
        let mut project =
            Self { remote, builds, layers: Layers { packs, game, map: None }, origins };
        locations.into_iter().try_for_each(|location| project.add_pack(location))?;
        Ok(project)
    }

    pub(crate) fn read_map(&mut self, path: &Path) -> Result<()> {
        self.layers.map = Some(Layer::read_map(path)?);
        self.origins.map = Some(path.to_owned());
        Ok(())
    }

    /// The tables, for a command that runs no map. Packs that cannot be used together are an error here too.
    pub(crate) fn compile(&mut self) -> Result<Compiled> {
        self.remote.check_together(&self.builds)?;
        self.layers.compile(&self.builds)
    }

    /// A pack with a built-in one's name replaces it.
    pub(crate) fn add_pack(&mut self, location: Location) -> Result<()> {
        if self.origins.packs.iter().any(|(_, other)| *other == location) {
            return Ok(());
        }
        let library = match &location {
            Location::Library(file) => file.clone(),
            Location::Crate(folder) => {
                // Its manifest and rows are read first, since their mistakes need no build to be found.
                Layer::of_crate("", folder)?;
                let _spinner = console::spinner(format!("building {}", folder.display()));
                let built = hotcast_packs::build(folder).into_diagnostic();
                built
                    .wrap_err_with(|| format!("the pack in {} does not build", folder.display()))?
                    .library
            }
        };
        let staged = self.remote.staging().stage(&library).into_diagnostic()?;
        let build = self.remote.load(Library::Copy(staged))?;
        if let Some((name, other)) =
            self.origins.packs.iter().find(|(name, _)| name == build.name())
        {
            let (first, second) = (other.path().display(), location.path().display());
            bail!("{first} and {second} are both the pack `{name}`; give only one of them");
        }

        self.layers.set_pack(match &location {
            Location::Library(_) => Layer::embedded(&build)?,
            Location::Crate(folder) => Layer::of_crate(build.name(), folder)?,
        });
        self.origins.packs.push((build.name().into(), location));
        match self.builds.iter_mut().find(|other| other.name() == build.name()) {
            Some(built_in) => *built_in = build,
            None => self.builds.push(build),
        }
        Ok(())
    }

    /// Adds the packs of the Hotcast checkout that the working folder is in, if it is in one. A built-in
    /// pack stands in for its crate until that has been built in the background.
    #[cfg_attr(not(feature = "graphics"), expect(dead_code, reason = "only the window uses it"))]
    pub(crate) fn add_checkout(&mut self) -> Result<()> {
        let here = std::env::current_dir().unwrap_or_default();
        let is_checkout = |root: &&Path| {
            root.join("ability-api/Cargo.toml").is_file() && root.join("host/app").is_dir()
        };
        let Some(Ok(entries)) =
            here.ancestors().find(is_checkout).map(|root| root.join("abilities").read_dir())
        else {
            return Ok(());
        };
        let mut folders: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        folders.sort();
        for folder in folders.into_iter().filter(|folder| folder.join("pack.toml").is_file()) {
            let name = CrateFiles::read(&folder).into_diagnostic()?.manifest.name;
            let location = Location::of(&folder).into_diagnostic()?;
            if self.origins.packs.iter().any(|(given, _)| *given == name) {
                continue;
            } else if self.builds.iter().any(|build| build.name() == name) {
                self.layers.set_pack(Layer::of_crate(&name, &folder)?);
                self.origins.packs.push((name, location));
            } else {
                self.add_pack(location)?;
            }
        }
        Ok(())
    }
}
