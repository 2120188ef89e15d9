//! What workloads need from outside the binary. Each thing is made when it is first asked for.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use hotcast_packs::Profile;
use miette::{IntoDiagnostic, Result, WrapErr};
use tempfile::TempDir;

use super::Options;
use super::checkout::Checkout;
use super::sample_pack::SamplePack;
use crate::output::console;
use crate::project::Inputs;
use crate::project::checkout_root;

/// The bundled packs whose code the workloads run.
const USED_PACKS: [&str; 5] =
    ["warcraft-auras", "warcraft-chains", "warcraft-dispels", "warcraft-poisons", "missiles"];

/// Something that a workload cannot run without, and that the bench cannot make.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub(super) enum MissingInput {
    #[error("it needs the bundled packs' source; run it in a checkout of Hotcast")]
    Checkout,
    #[error("it needs `lua5.3` on the PATH")]
    Lua,
    #[error("it needs Warcraft III's tables; pass --data, or set HOTCAST_GAME_DATA")]
    GameData,
}

pub(super) struct BenchFixtures<'a> {
    options: &'a Options,
    root: Option<PathBuf>,
    sample_pack: OnceCell<SamplePack>,
    checkout: OnceCell<Checkout>,
    packs: OnceCell<Inputs>,
    cache: OnceCell<BuildCache>,
}

impl<'a> BenchFixtures<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        Self {
            options,
            root: checkout_root(),
            sample_pack: OnceCell::new(),
            checkout: OnceCell::new(),
            packs: OnceCell::new(),
            cache: OnceCell::new(),
        }
    }

    /// Whether [`packs`](Self::packs) are libraries.
    pub(super) fn loads_libraries(&self) -> bool {
        self.root.is_some() && !self.options.built_in
    }

    /// The bundled packs that the workloads use, as libraries that are built to ship if that can be.
    pub(super) fn packs(&self) -> Result<Inputs> {
        let make = || {
            if !self.loads_libraries() {
                console::say("the bundled packs run as they are linked in, and not from libraries");
                return Ok(Inputs::default());
            }
            let checkout = self.checkout()?;
            let packs = USED_PACKS.iter().map(|pack| checkout.library(pack, Profile::Shipping));
            Ok(Inputs { packs: packs.collect::<Result<_>>()?, ..Inputs::default() })
        };
        once(&self.packs, make).cloned()
    }

    pub(super) fn sample_pack(&self) -> Result<&SamplePack> {
        once(&self.sample_pack, || SamplePack::new(self.cache()?))
    }

    pub(super) fn checkout(&self) -> Result<&Checkout> {
        let root = self.root.as_deref().ok_or(MissingInput::Checkout)?;
        once(&self.checkout, || Checkout::copy(root, self.cache()?))
    }

    pub(super) fn game_data(&self) -> Result<PathBuf, MissingInput> {
        let usual = || {
            let root = env::var_os("HOTCAST_GAME_DATA").filter(|root| !root.is_empty())?;
            Some(Path::new(&root).join("warcraft/tft-1.27.1"))
        };
        self.options.data.clone().or_else(usual).ok_or(MissingInput::GameData)
    }

    fn cache(&self) -> Result<&BuildCache> {
        once(&self.cache, BuildCache::open)
    }
}

fn once<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}

/// A lasting folder to build in, so that packs' dependencies are compiled only once.
pub(super) struct BuildCache {
    pub(super) folder: PathBuf,
    /// Another bench would build its libraries in the same place, so it waits for this.
    _lock: File,
    /// For a user who has no home.
    _temporary: TempDir,
}

impl BuildCache {
    fn open() -> Result<Self> {
        let temporary = scratch()?;
        let folder =
            hotcast_packs::home::cache("bench").unwrap_or_else(|| temporary.path().to_owned());
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join("lock")))
            .and_then(|lock| lock.lock().map(|()| lock))
            .into_diagnostic()
            .wrap_err_with(|| format!("{}: it cannot be a build cache", folder.display()))?;
        Ok(Self { folder, _lock: lock, _temporary: temporary })
    }

    /// Has cargo build a workspace here.
    pub(super) fn adopt(&self, workspace: &Path) -> io::Result<()> {
        // A JSON string is also a TOML one.
        let quoted = serde_json::to_string(&self.folder)?;
        fs::create_dir_all(workspace.join(".cargo"))?;
        fs::write(workspace.join(".cargo/config.toml"), format!("build.target-dir = {quoted}\n"))
    }
}

pub(super) fn scratch() -> Result<TempDir> {
    tempfile::Builder::new().prefix("hotcast-bench-").tempdir().into_diagnostic()
}
