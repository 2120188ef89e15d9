//! `hotcast schema`, and the schemas in a new pack.

use std::fs;
use std::path::Path;

use clap::ValueEnum;
use hotcast_packs::Manifest;
use miette::{Result, miette};

use super::Outcome;
use crate::files::write_output;
use crate::output::console;

/// Where a pack's `.taplo.toml` looks for them.
const FOLDER: &str = ".schemas";

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum FileKind {
    /// A TOML map
    Map,
    /// A TOML file in a pack's `data` folder
    Rows,
    /// A pack's `pack.toml`
    Manifest,
}

impl FileKind {
    fn schema(self) -> String {
        let schema = match self {
            Self::Map => hotcast_data::schema::map(),
            Self::Rows => hotcast_data::schema::rows(),
            Self::Manifest => Manifest::schema(),
        };
        format!("{schema:#}")
    }
}

pub(crate) fn print(kind: FileKind) -> Result<Outcome> {
    console::result(kind.schema()).map(|()| Outcome::Done)
}

/// Writes them all into a pack's crate.
pub(super) fn write(crate_dir: &Path) -> Result<()> {
    let folder = crate_dir.join(FOLDER);
    fs::create_dir_all(&folder)
        .map_err(|error| miette!("{}: it cannot be made: {error}", folder.display()))?;
    for kind in FileKind::value_variants() {
        let name = kind.to_possible_value().expect("none is hidden");
        write_output(
            &folder.join(name.get_name()).with_extension("json"),
            (kind.schema() + "\n").as_bytes(),
        )?;
    }
    Ok(())
}

/// The same, if it has them from an earlier release.
pub(super) fn refresh(crate_dir: &Path) -> Result<()> {
    if crate_dir.join(FOLDER).is_dir() { write(crate_dir) } else { Ok(()) }
}
