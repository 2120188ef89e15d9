//! Finding and loading the packs and data that the command line names, and the packs that are installed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{ArgAction, Args};
use hotcast_data::{Compiled, MapFile, Override, PackData};
use hotcast_packs::{Built, CrateFiles, Installed, Location, Medium, Store};
use miette::{IntoDiagnostic, Result, WrapErr, bail, miette};

use crate::engine::{self, Build, Layer, Layers, Library, NotTrusted, Remote};
use crate::files::InputPaths;
use crate::output::console;
use crate::worker::WorkerMode;

/// The packs and data to use. The default is the built-in ones alone, whatever is installed.
#[derive(Args, Clone, Default)]
pub(crate) struct Inputs {
    /// Game data: a folder or an MPQ archive. Repeatable; later wins
    #[arg(long = "data", value_name = "PATH")]
    pub(crate) data: Vec<PathBuf>,
    /// A pack: a crate folder, a library or an archive. Repeatable
    #[arg(long = "pack", value_name = "PATH")]
    pub(crate) packs: Vec<PathBuf>,
    /// Leave out the packs that are installed
    #[arg(long = "no-installed", action = ArgAction::SetFalse)]
    pub(crate) uses_installed: bool,
    /// Let packs use files, sockets and programs, with all your rights
    #[arg(long)]
    pub(crate) unconfined: bool,
    /// Run packs in this process, unconfined, for a debugger or profiler. A crash then ends the run
    #[arg(long)]
    pub(crate) in_process: bool,
}

impl Inputs {
    pub(crate) fn worker_mode(&self) -> WorkerMode {
        match self {
            Self { in_process: true, .. } => WorkerMode::InProcess,
            Self { unconfined: true, .. } => WorkerMode::Unconfined,
            _ => WorkerMode::Confined,
        }
    }
}

/// Where a running map's packs and data come from, and so what there is to watch.
#[derive(Clone, Default)]
pub(crate) struct Origins {
    /// By pack name. These win over installed packs, which are not among them.
    pub(crate) packs: Vec<(String, Location)>,
    /// `None` if installed packs are left out.
    pub(crate) store: Option<Store>,
    pub(crate) game: Vec<PathBuf>,
    pub(crate) map: Option<PathBuf>,
    /// What the command line lays over that map.
    pub(crate) overrides: Vec<Override>,
}

/// Packs and data, loaded but not yet running a map. The builds and their layers are in load order.
pub(crate) struct Project {
    pub(crate) remote: Remote,
    pub(crate) builds: Vec<Arc<Build>>,
    pub(crate) layers: Layers,
    pub(crate) origins: Origins,
}

impl Project {
    /// Loads the built-in, the named and the installed packs, building any crates, and reads the data.
    pub(crate) fn open(inputs: &Inputs) -> Result<Self> {
        Self::open_with(inputs, &[])
    }

    /// The same with more crates, each of which gives way to a named pack of the same name.
    pub(crate) fn open_with(inputs: &Inputs, crates: &[PathBuf]) -> Result<Self> {
        let locations = inputs.packs.iter().map(|path| Location::of(path).into_diagnostic());
        let locations = locations.collect::<Result<Vec<_>>>()?;
        if inputs.in_process {
            console::reserve_stdout();
        }
        // The game's tables are read while the worker starts.
        let read = || inputs.data.iter().map(|path| Layer::read_game(path)).collect::<Result<_>>();
        let (game, started) = hotcast_data::both(read, || start(inputs));
        let (game, (remote, builds, layers)) = (game?, started?);
        let store = hotcast_packs::home::store().filter(|_| inputs.uses_installed);
        let origins = Origins { game: inputs.data.clone(), store, ..Origins::default() };
        let mut project = Self { remote, builds, layers: Layers { game, ..layers }, origins };
        locations.into_iter().try_for_each(|location| project.add_pack(location))?;
        for folder in crates {
            if !project.is_given(&CrateFiles::read(folder).into_diagnostic()?.manifest.name) {
                project.add_pack(Location::of(folder).into_diagnostic()?)?;
            }
        }
        if let Some(store) = &project.origins.store {
            for pack in store.list().into_diagnostic()? {
                project.add_installed(pack)?;
            }
        }
        project.arrange()?;
        Ok(project)
    }

    pub(crate) fn read_map(&mut self, path: &Path) -> Result<()> {
        if let Some(packed) = self.packed_map(path)? {
            self.layers.map = Some(packed);
            return Ok(());
        }
        self.layers.map = Some(Layer::read_map(path)?);
        self.origins.map = Some(path.to_owned());
        Ok(())
    }

    /// The tables, for a command that runs no map. Packs that cannot be used together are an error here too.
    pub(crate) fn compile(&mut self) -> Result<Compiled> {
        self.remote.check_together(&self.builds)?;
        self.layers.compile(&self.builds)
    }

    /// What has been read so far, and where more may be read from.
    pub(crate) fn input_paths(&self) -> InputPaths {
        let Self { builds, layers, origins, .. } = self;
        let packs = layers.packs.iter().flat_map(|layer| &layer.sources);
        let game = layers.game.iter().flat_map(|layer| &layer.sources);
        let map = Vec::from_iter(layers.map.iter().flat_map(|map| &map.sources));
        let sources =
            packs.chain(game).chain(map.iter().copied()).map(|source| source.path.as_path());
        let libraries = builds.iter().map(|build| build.library.shown());
        let folders = map.iter().map(|source| &source.path).chain(&origins.game);
        let crates =
            origins.packs.iter().filter(|(_, location)| matches!(location, Location::Crate(_)));
        let crates = crates.flat_map(|(_, location)| {
            [Medium::Art, Medium::Sound].map(|medium| location.path().join(medium.folder()))
        });
        InputPaths {
            files: sources.chain(libraries).map(Path::to_owned).collect(),
            media_folders: folders.cloned().chain(crates).filter(|path| path.is_dir()).collect(),
        }
    }

    /// The map, if `path` is no file but has the form `PACK:PATH` and that pack came with maps.
    pub(crate) fn packed_map(&self, path: &Path) -> Result<Option<Arc<Layer<MapFile>>>> {
        let parts = path.to_str().filter(|_| !path.exists()).and_then(|text| text.split_once(':'));
        let Some((pack, wanted)) = parts else { return Ok(None) };
        let wanted = &*wanted.replace('\\', "/");
        let library =
            self.builds.iter().find(|build| build.name() == pack).map(|build| &build.library);
        let Some(Library::Copy(staged)) = library else { return Ok(None) };
        let maps = Vec::from_iter(staged.maps());
        if !maps.contains(&wanted) {
            let help = match maps.is_empty() {
                true => "only an archive brings maps, and only those in its crate's `maps` folder"
                    .into(),
                false => format!("it has {}", maps.join(", ")),
            };
            bail!(help = help, "the pack `{pack}` has no map {wanted}");
        }
        // The folder that it is unpacked in is another in every run, so its files are named for the pack.
        let folder = staged.unpack_maps().into_diagnostic()?;
        let mut sources = MapFile::gather(&folder.join(wanted))?;
        for source in &mut sources {
            if let Ok(within) = source.path.strip_prefix(&folder) {
                source.path = format!("{pack}:{}", within.display()).into();
            }
        }
        Layer::of_map_files(sources).map(Some)
    }

    fn is_given(&self, name: &str) -> bool {
        self.origins.packs.iter().any(|(given, _)| given == name)
    }

    fn add_installed(&mut self, pack: Installed) -> Result<()> {
        let name = pack.name.clone();
        if self.is_given(&name) {
            return Ok(());
        }
        let load = || {
            let staged = self.remote.staging().stage_installed(pack);
            let build = self.remote.load(Library::Copy(staged.into_diagnostic()?))?;
            Ok((Layer::embedded(&build)?, build))
        };
        let (layer, build) = load().map_err(|cause: miette::Report| {
            if cause.is::<NotTrusted>() {
                return cause;
            }
            miette!(
                help = format!(
                    "install it again, run `hotcast pack remove {name}`, or pass --no-installed"
                ),
                "the installed pack `{name}` cannot be used: {}",
                console::plain(&cause)
            )
        })?;
        self.layers.set_pack(layer);
        self.set_build(build);
        Ok(())
    }

    /// A pack with a built-in one's name replaces it.
    fn set_build(&mut self, build: Arc<Build>) {
        self.builds.retain(|other| other.name() != build.name());
        self.builds.push(build);
    }

    /// Puts the packs in load order, or says why they cannot run together.
    fn arrange(&mut self) -> Result<()> {
        let (builds, _) = engine::arrange(&self.builds).map_err(|conflict| {
            let is_installed = |build: &Arc<Build>| {
                matches!(build.library, Library::Copy(_)) && !self.is_given(build.name())
            };
            if self.builds.iter().any(is_installed) {
                let help = "`hotcast pack list` shows the installed packs, and --no-installed leaves them out";
                miette!(help = help, "{conflict}")
            } else {
                miette!("{conflict}")
            }
        })?;
        self.layers.follow(&builds);
        self.builds = builds;
        Ok(())
    }

    fn add_pack(&mut self, location: Location) -> Result<()> {
        if self.origins.packs.iter().any(|(_, other)| *other == location) {
            return Ok(());
        }
        let (build, rows) = self.load_pack(&location)?;
        if let Some((name, other)) =
            self.origins.packs.iter().find(|(name, _)| name == build.name())
        {
            let (first, second) = (other.path().display(), location.path().display());
            bail!("{first} and {second} are both the pack `{name}`; give only one of them");
        }
        self.layers.set_pack(rows);
        self.origins.packs.push((build.name().into(), location));
        self.set_build(build);
        Ok(())
    }

    /// Builds a pack if it is a crate, and loads it and its rows, without making it one of the project's.
    pub(crate) fn load_pack(
        &mut self,
        location: &Location,
    ) -> Result<(Arc<Build>, Arc<Layer<PackData>>)> {
        let staged = match location {
            Location::Library(file) => self.remote.staging().stage(file),
            Location::Crate(folder) => {
                // Its manifest and rows are read first, since their mistakes need no build to be found.
                Layer::of_crate("", folder)?;
                let spinner = console::spinner(format!("building {}", folder.display()));
                let built = hotcast_packs::build(folder).into_diagnostic();
                drop(spinner);
                let built = built
                    .wrap_err_with(|| format!("the pack in {} does not build", folder.display()))?;
                built
                    .warnings
                    .iter()
                    .for_each(|warning| console::say(format!("warning: {warning}")));
                self.remote.staging().stage_build(&built)
            }
        };
        let build = self.remote.load(Library::Copy(staged.into_diagnostic()?))?;
        let rows = match location {
            Location::Library(_) => Layer::embedded(&build)?,
            Location::Crate(folder) => Layer::of_crate(build.name(), folder)?,
        };
        Ok((build, rows))
    }

    /// The same for a build, with the rows that it was built with.
    pub(crate) fn load_build(
        &mut self,
        built: &Built,
    ) -> Result<(Arc<Build>, Arc<Layer<PackData>>)> {
        let staged = self.remote.staging().stage_build(built).into_diagnostic()?;
        let build = self.remote.load(Library::Copy(staged))?;
        Layer::embedded(&build).map(|rows| (build, rows))
    }

    /// Adds the packs of the Hotcast checkout that the working folder is in, if it is in one. A built-in
    /// pack stands in for its crate until that has been built in the background.
    #[cfg_attr(not(feature = "graphics"), expect(dead_code, reason = "only the window uses it"))]
    pub(crate) fn add_checkout(&mut self) -> Result<()> {
        let Some(root) = checkout_root() else { return Ok(()) };
        let parents =
            ["abilities", "abilities/warcraft"].map(|parent| root.join(parent).read_dir());
        let entries = parents.into_iter().flatten().flatten().flatten();
        let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        folders.sort();
        for folder in folders.into_iter().filter(|folder| folder.join("pack.toml").is_file()) {
            let name = CrateFiles::read(&folder).into_diagnostic()?.manifest.name;
            let location = Location::of(&folder).into_diagnostic()?;
            if self.is_given(&name) {
                continue;
            } else if self.builds.iter().any(|build| build.name() == name) {
                self.layers.set_pack(Layer::of_crate(&name, &folder)?);
                self.origins.packs.push((name, location));
            } else {
                self.add_pack(location)?;
            }
        }
        self.arrange()
    }
}

/// A worker with the built-in packs, and their rows.
fn start(inputs: &Inputs) -> Result<(Remote, Vec<Arc<Build>>, Layers)> {
    let mut remote = Remote::new(inputs.worker_mode())?;
    let builds = remote.load_built_in()?;
    let packs = builds.iter().map(|build| Layer::embedded(build)).collect::<Result<_>>()?;
    Ok((remote, builds, Layers { packs, ..Layers::default() }))
}

/// The checkout of Hotcast that the working folder is in.
pub(crate) fn checkout_root() -> Option<PathBuf> {
    let is_checkout = |root: &&Path| {
        root.join("ability-api/Cargo.toml").is_file() && root.join("host/app").is_dir()
    };
    std::env::current_dir().ok()?.ancestors().find(is_checkout).map(Path::to_owned)
}
