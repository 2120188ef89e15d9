//! A pack as `hotcast new` writes it, to edit and reload.

use std::fs;
use std::path::{Path, PathBuf};

use ability_api::Millis;
use hotcast_packs::Scaffolded;
use miette::{IntoDiagnostic, Result, ensure};
use tempfile::TempDir;

use super::fixtures::{BuildCache, scratch};
use crate::engine::Engine;
use crate::project::Inputs;
use crate::project::Origins;

/// The line of a new pack that its author is invited to change.
const POWER: &str = "const POWER: f32 = 1.0;";

/// What takes the place of that line.
#[derive(Clone, Copy)]
pub(super) enum Variant {
    /// Each burn does this many times the row's damage.
    Power(u32),
    /// The next burn aborts the process.
    Crashing,
}

impl Variant {
    fn source(self) -> String {
        match self {
            Self::Power(power) => format!("const POWER: f32 = {power}.0;"),
            Self::Crashing => "
                struct Crash;
                const POWER: Crash = Crash;
                impl std::ops::Mul<Crash> for f32 {
                    type Output = f32;
                    fn mul(self, _: Crash) -> f32 { std::process::abort() }
                }"
            .into(),
        }
    }
}

pub(super) struct SamplePack {
    scratch: TempDir,
    folder: PathBuf,
    pack: Scaffolded,
    source: String,
}

impl SamplePack {
    /// Writes the pack in a temporary folder.
    pub(super) fn new(cache: &BuildCache) -> Result<Self> {
        let scratch = scratch()?;
        let folder = scratch.path().join("sample");
        let pack = hotcast_packs::scaffold(&folder).into_diagnostic()?;
        let source = fs::read_to_string(&pack.ability_source).into_diagnostic()?;
        ensure!(source.contains(POWER), "a new pack no longer has the line `{POWER}`");
        cache.adopt(&folder).into_diagnostic()?;
        Ok(Self { scratch, folder, pack, source })
    }

    pub(super) fn save(&self, variant: Variant) -> Result<()> {
        let source = self.source.replace(POWER, &variant.source());
        fs::write(&self.pack.ability_source, source).into_diagnostic()
    }

    /// Builds a variant, and gives a copy of its library that later builds leave alone.
    pub(super) fn build(&self, variant: Variant) -> Result<PathBuf> {
        self.save(variant)?;
        let built = hotcast_packs::build(&self.folder).into_diagnostic()?;
        let folder = tempfile::tempdir_in(self.scratch.path()).into_diagnostic()?.keep();
        let copy = folder.join(built.library.file_name().unwrap_or_default());
        fs::write(&copy, built.contents).into_diagnostic()?;
        Ok(copy)
    }

    /// Begins a map with the pack as it was first written.
    pub(super) fn begin(&self, map: String) -> Result<(Engine, Origins)> {
        self.begin_on(Vec::new(), map)
    }

    /// The same with game data.
    pub(super) fn begin_on(&self, data: Vec<PathBuf>, map: String) -> Result<(Engine, Origins)> {
        self.save(Variant::Power(1))?;
        super::begin(&Inputs { packs: vec![self.folder.clone()], data, ..Inputs::default() }, map)
    }

    pub(super) fn data_file(&self) -> &Path {
        &self.pack.data_file
    }

    pub(super) fn demo_map(&self) -> Result<String> {
        fs::read_to_string(&self.pack.demo_map).into_diagnostic()
    }

    /// A map's tables for a block of units at `at` that set themselves alight for good.
    ///
    /// Every other one burns for 2 a second rather than 1. A reload reads a run of equal states only
    /// once, and this way there are none.
    pub(super) fn burning(&self, count: usize, [x, y]: [f32; 2], time: Millis) -> String {
        let (ability, time) = (self.pack.ability, time.seconds());
        let mut map = format!(
            r#"
            [ability.{ability}]
            targs = "self"
            Dur = 100000
            DataA = 1

            [ability.Ahot]
            base = "{ability}"
            DataA = 2

            [[unit]]
            name = "torch"
            at = [{x}, {y}]
            count = {count}
            abilities = {{ {ability} = 1, Ahot = 1 }}
            "#
        );
        for (number, alias) in (0..count).zip([ability.to_string(), "Ahot".into()].iter().cycle()) {
            map += &format!(
                "[[order]]\ntime = {time:.2}\nunit = 'torch.{number}'\norder = '{alias}'\ntarget = 'torch.{number}'\n"
            );
        }
        map
    }
}
