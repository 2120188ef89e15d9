//! `hotcast new`.

use std::path::Path;

use miette::{IntoDiagnostic, Result};

use super::Outcome;
use crate::output::console;

pub(crate) fn new(dir: &Path) -> Result<Outcome> {
    let pack = hotcast_packs::scaffold(dir).into_diagnostic()?;
    super::schema::write(dir)?;
    let within = |path: &Path| path.strip_prefix(dir).unwrap_or(path).display().to_string();
    console::result(format_args!(
        "Made the pack `{}` in {}, with the ability {}. In that folder:\n\n    \
         hotcast play {} --pack .\n\nThen edit {} or {}, and save. `hotcast test` checks its maps.",
        pack.name,
        dir.display(),
        pack.ability,
        within(&pack.demo_map),
        within(&pack.ability_source),
        within(&pack.data_file),
    ))?;
    Ok(Outcome::Done)
}
