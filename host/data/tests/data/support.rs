//! Building inputs and picking results apart.

use std::fmt::{Debug, Write};
use std::path::PathBuf;

use ability_api::Rawcode;
use hotcast_data::{Compiled, Error, GameData, MapFile, PackData, Source, compile};
use hotcast_model::{AbilityRow, Tables, UnitRow};
use proptest::test_runner::{Config, RngSeed};

/// An SLK file from a grid: a row to a line, `|` between cells. Each cell is on a line of its own, and
/// an empty one is left out.
pub(crate) fn slk(grid: &str) -> String {
    let mut text = String::from("ID;PWXL;N;E\n");
    for (y, row) in (1..).zip(grid.trim().lines()) {
        for (x, cell) in (1..).zip(row.split('|').map(str::trim)) {
            match cell.parse::<f32>() {
                _ if cell.is_empty() => {}
                Ok(_) => writeln!(text, "C;X{x};Y{y};K{cell}").unwrap(),
                Err(_) => writeln!(text, "C;X{x};Y{y};K\"{cell}\"").unwrap(),
            }
        }
    }
    text + "E\n"
}

/// A stack of layers, built up from text.
#[derive(Default)]
pub(crate) struct Layers {
    packs: Vec<Source>,
    folders: Vec<Vec<Source>>,
    map: Option<Source>,
}

impl Layers {
    pub(crate) fn pack(mut self, text: &str) -> Self {
        self.packs.push(Source::new("pack.toml", text));
        self
    }

    /// A game data folder. The text of an `.slk` file is a grid for [`slk`].
    pub(crate) fn folder(mut self, files: &[(&str, &str)]) -> Self {
        let source = |&(name, text): &(&str, &str)| {
            Source::new(name, if name.ends_with(".slk") { slk(text) } else { text.to_owned() })
        };
        self.folders.push(files.iter().map(source).collect());
        self
    }

    pub(crate) fn map(mut self, text: &str) -> Self {
        self.map = Some(Source::new("map.toml", text));
        self
    }

    pub(crate) fn compile(&self) -> Result<Compiled, Error> {
        let packs = self.packs.chunks(1).map(PackData::parse).collect::<Result<Vec<_>, _>>()?;
        let folders = self.folders.iter().map(|files| GameData::parse("mod", files));
        let folders = folders.collect::<Result<Vec<_>, _>>()?;
        let map = self.map.as_ref().map(MapFile::parse).transpose()?;
        compile(&Vec::from_iter(&packs), &Vec::from_iter(&folders), map.as_ref())
    }

    /// The tables, which must come with no warning.
    #[track_caller]
    pub(crate) fn tables(&self) -> Tables {
        let (tables, warnings) = self.tables_and_warnings();
        assert_eq!(warnings, [""; 0]);
        tables
    }

    #[track_caller]
    pub(crate) fn tables_and_warnings(&self) -> (Tables, Vec<String>) {
        let compiled = self.compile().map_err(|error| error.to_string()).unwrap();
        (compiled.tables, compiled.warnings.iter().map(ToString::to_string).collect())
    }
}

pub(crate) fn layers() -> Layers {
    Layers::default()
}

/// Checks that `result` is a one-line error at `place`, which is `file:line`, and that it `says` this.
#[track_caller]
pub(crate) fn assert_refused<T: Debug>(result: Result<T, Error>, place: &str, says: &str) {
    let Err(error) = result else { panic!("expected an error that says: {says}") };
    let message = error.to_string();
    assert!(message.starts_with(&format!("{place}:")), "not at {place}: {message}");
    assert!(message.contains(says) && !message.contains('\n'), "expected {says}: {message}");
}

/// A path among the games' own files, which cannot be shipped.
pub(crate) fn game_data(path: &str) -> PathBuf {
    let root = std::env::var_os("HOTCAST_GAME_DATA").expect("HOTCAST_GAME_DATA must be set");
    PathBuf::from(root).join(path)
}

/// Makes a property test try the same cases in every run.
pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn id(text: &str) -> Rawcode {
    text.parse().unwrap()
}

#[track_caller]
pub(crate) fn ability<'a>(tables: &'a Tables, alias: &str) -> &'a AbilityRow {
    tables.abilities.get(id(alias)).unwrap()
}

#[track_caller]
pub(crate) fn unit<'a>(tables: &'a Tables, name: &str) -> &'a UnitRow {
    tables.units.get(name.parse().unwrap()).unwrap()
}

/// One `Data` column, from 0, at each level.
pub(crate) fn data(row: &AbilityRow, column: usize) -> Vec<f32> {
    row.levels.iter().map(|level| level.data.get(column).map_or(0.0, |c| c.number())).collect()
}
