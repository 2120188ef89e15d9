//! `hotcast pack upgrade`.

use std::fmt::Write as _;
use std::path::Path;

use hotcast_packs::{Upgraded, api_version};
use miette::{IntoDiagnostic, Result};
use serde_json::json;

use super::CommandOutput;

pub(super) fn upgrade(dir: &Path) -> Result<CommandOutput> {
    let Upgraded { name, from, backup, has_new_range } =
        hotcast_packs::upgrade(dir).into_diagnostic()?;
    crate::commands::schema::refresh(dir)?;
    let api = api_version();
    let mut words = match &backup {
        Some(backup) => format!(
            "Moved the pack `{name}` to ability-api {api}. Its old copy, with any edits of yours, is in {}.\n\
             Hotcast's changelog says what may need changing, and `hotcast test` checks the pack's maps.",
            backup.display()
        ),
        None => format!("The pack `{name}` has ability-api {api}."),
    };
    if has_new_range {
        let _ = write!(words, "\nIts pack.toml now asks for API {}.{}.", api.major, api.minor);
    }
    let value = json!({
        "name": name,
        "from": from.map(|version| version.to_string()),
        "api": api.to_string(),
        "backup": backup.map(|path| path.to_string_lossy().into_owned()),
    });
    Ok(CommandOutput(value, words))
}
