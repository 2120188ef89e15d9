//! Gameplay constants and packs' options.

use std::collections::{BTreeMap, BTreeSet};

use hotcast_diagnostic::quote;
use hotcast_model::Settings;

use super::reader::{ANY, NUMBER_HELP};
use crate::game::Contents;
use crate::rows::{Edits, Setting, Value};
use crate::suggest::did_you_mean;
use crate::warning::Damage;
use crate::{Error, PackData, Warning};

/// Packs and game data declare settings and override earlier ones. A map can only override.
pub(super) fn stack(
    packs: &[&PackData],
    game: &[&Contents],
    map: &[Edits],
    warnings: &mut Vec<Warning>,
) -> Result<Settings, Error> {
    let key = |setting: &Setting| setting.name.value.to_ascii_lowercase();
    let mut winners = BTreeMap::new();
    for setting in packs.iter().flat_map(|pack| &pack.edits.settings) {
        winners.insert(key(setting), setting);
    }
    let is_one_number = |value: &Value| !value.is_toml_list() && value.tokens().count() == 1;
    let lone = winners.iter().filter(|(_, setting)| is_one_number(&setting.value));
    let lone = BTreeSet::from_iter(lone.map(|(name, _)| name.clone()));
    for setting in game.iter().flat_map(|data| &data.settings) {
        // The game keeps a few names of files among its constants.
        let is_wanted = winners.contains_key(&key(setting))
            || setting.value.tokens().all(|item| number(item).is_some());
        if is_wanted && !setting.value.is_empty() {
            winners.insert(key(setting), setting);
        }
    }
    for setting in map.iter().flat_map(|edits| &edits.settings) {
        let name = &setting.name;
        if !winners.contains_key(&key(setting)) {
            let known = winners.values().map(|setting| &setting.name.value);
            let help = did_you_mean(&name.value, known)
                .unwrap_or_else(|| "use a gameplay constant, or an option of a loaded pack".into());
            return Err(
                Error::at(&name.at, format!("unknown setting {}", quote(&name.value))).help(help)
            );
        }
        winners.insert(key(setting), setting);
    }

    let mut settings = Settings::default();
    for (name, setting) in winners {
        if lone.contains(&name) && setting.value.may_have_decimal_comma() {
            let (name, text) = (quote(&setting.name.value), quote(setting.value.text()));
            let cause = format!("{name} must be one number, not {text}");
            Damage { at: setting.value.at().clone(), cause, help: NUMBER_HELP }
                .refuse_outside_maps("read as a list", warnings)?;
        }
        settings.set(&name, numbers(setting, warnings)?);
    }
    Ok(settings)
}

fn number(text: &str) -> Option<f32> {
    Value::parse_number(text).filter(|number| ANY.contains(number))
}

fn numbers(
    Setting { name, value }: &Setting,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<f32>, Error> {
    let read = |item| {
        if let Some(number) = number(item) {
            return Ok(number);
        }
        let nearest = Value::leading_number(item).clamp(*ANY.start(), *ANY.end());
        let cause = format!("{} must hold numbers, not {}", quote(&name.value), quote(item));
        Damage { at: value.at().clone(), cause, help: NUMBER_HELP }
            .refuse_outside_maps(&format!("read as {nearest}"), warnings)?;
        Ok(nearest)
    };
    value.tokens().map(read).collect()
}
