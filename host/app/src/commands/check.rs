//! `hotcast check`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ability_api::Rawcode;
use ability_api::host::ExportKind;
use clap::Args;
use hotcast_data::{MapFile, PackData, Warning};
use hotcast_model::{Action, Scenario, Tables, UnitType};
use hotcast_packs::{CrateFiles, Location};
use miette::{IntoDiagnostic, Result};
use serde_json::json;

use super::Outcome;
use super::audit::missing_functions;
use crate::engine::{Build, Layer};
use crate::media::Media;
use crate::output::console;
use crate::project::{Inputs, Project};

#[derive(Args)]
pub(crate) struct Options {
    /// The map
    map: Option<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
    /// Print the findings as one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn check(options: &Options) -> Result<Outcome> {
    let mut project = Project::open(&options.inputs)?;
    options.map.iter().try_for_each(|map| project.read_map(map))?;
    let compiled = project.compile()?;
    Media::load(&project.builds, &project.origins)?;
    let tables = &compiled.tables;
    let mut findings: Vec<String> = compiled.warnings.iter().map(with_lint).collect();
    if compiled.warnings_left_out > 0 {
        findings.push(format!("and {} more warnings from the data", compiled.warnings_left_out));
    }
    findings.extend(compiled.diablo_lints().iter().map(with_lint));
    let is_implemented = |code| project.builds.iter().any(|build| build.implements(code));
    findings.extend(compiled.ability_lints(is_implemented).iter().map(ToString::to_string));

    for build in &project.builds {
        let given = project.origins.packs.iter().find(|(name, _)| name == build.name());
        if let Some((_, Location::Crate(folder))) = given {
            findings.extend(files_left_out(build, folder)?);
        }
        let exports = build.description.exports.iter();
        let codes = exports
            .filter(|export| matches!(export.kind, ExportKind::Ability | ExportKind::Passive));
        let unused =
            codes.filter(|export| tables.abilities.iter().all(|(_, row)| row.code != export.code));
        findings.extend(unused.map(|export| {
            format!(
                "the pack `{}` implements {}, which no row has as its code",
                build.name(),
                export.code
            )
        }));
    }
    if let Some(map) = &project.layers.map {
        findings.extend(of_map(&project, map, tables)?);
    }

    console::result(match findings.len() {
        _ if options.json => json!({ "findings": findings }).to_string(),
        0 => "nothing is wrong".into(),
        _ => findings.join("\n"),
    })?;
    Ok(if findings.is_empty() { Outcome::Done } else { Outcome::Failed })
}

/// Ends in the name by which its row can accept it, if it has one.
fn with_lint(warning: &Warning) -> String {
    warning.lint().map_or_else(|| warning.to_string(), |lint| format!("{warning} [{lint}]"))
}

/// The files of a crate that its library lacks, and that are missed wherever that is used by itself.
fn files_left_out(build: &Build, folder: &Path) -> Result<Vec<String>> {
    let embedded =
        BTreeSet::from_iter(build.description.files.iter().map(|(path, _)| folder.join(path)));
    let is_read = |file: &PathBuf| {
        PackData::concerns(file)
            && file.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("md"))
    };
    let files = CrateFiles::list_embeddable(folder).into_diagnostic()?.into_iter();
    let left_out = files.filter(|file| is_read(file) && !embedded.contains(file));
    let finding = |file: PathBuf| {
        format!(
            "{}: the pack's library lacks it; list it under `data` in `export_pack!`",
            file.display()
        )
    };
    Ok(left_out.map(finding).collect())
}

/// How a map was read, the abilities that it uses and that would do nothing, and what its script lacks.
fn of_map(project: &Project, map: &Layer<MapFile>, tables: &Tables) -> Result<Vec<String>> {
    let scenario = map.parsed.scenario(tables)?;
    let script = project.layers.script().as_ref().map(hotcast_script::check).transpose()?;
    let script = script.unwrap_or_default();
    let mut used = abilities_in_play(&scenario, &script.ids, tables);
    used.extend(map.parsed.custom_abilities());
    let path = map.path().display();
    let cast = scenario.orders.iter().filter_map(|order| match order.command.action {
        Action::Cast(alias) => Some(alias),
        Action::Named(ref name) => {
            tables.skill_alias(name).filter(|&alias| is_taught(&scenario, tables, alias))
        }
        _ => None,
    });
    let cast = BTreeSet::from_iter(cast);
    let mut findings = scenario.notices;
    for skill in cast.into_iter().filter_map(|alias| tables.abilities.get(alias)?.skill) {
        let row = &tables.diablo[skill];
        findings.extend(missing_functions(project, &tables.diablo, row).iter().map(|function| {
            format!("{path}: no pack implements {function}, which the skill `{}` needs", row.name)
        }));
    }
    let is_implemented = |code| project.builds.iter().any(|build| build.implements(code));
    findings.extend(used.into_iter().filter_map(|alias| match tables.abilities.get(alias) {
        None => Some(format!("{path}: no row defines the ability {alias}")),
        Some(row) if row.is_inert || is_implemented(row.code) => None,
        Some(row) => {
            Some(format!("{path}: no pack implements {alias}, whose code is {}", row.code))
        }
    }));
    findings.extend(script.missing.iter().map(ToString::to_string));
    findings.extend(script.unraised_events.iter().map(ToString::to_string));
    Ok(findings)
}

/// Whether a unit starts with the skill that an alias stands for.
fn is_taught(scenario: &Scenario, tables: &Tables, alias: Rawcode) -> bool {
    let name = tables.ability_key(alias);
    scenario.units.iter().flat_map(|unit| &unit.training.skills).any(|(skill, _)| *skill == name)
}

/// The abilities that a map's units and items have or can learn. `scripted` are the ids in its script, each of
/// which may be a unit's, an item's, an ability's or none of these.
fn abilities_in_play(
    scenario: &Scenario,
    scripted: &BTreeSet<Rawcode>,
    tables: &Tables,
) -> BTreeSet<Rawcode> {
    let mut used = scripted.clone();
    used.retain(|&id| tables.abilities.get(id).is_some());
    used.extend(scenario.units.iter().flat_map(|unit| &unit.abilities).map(|(alias, _)| alias));

    let placed = scenario.units.iter().map(|unit| unit.unit_type);
    let types = BTreeSet::from_iter(placed.chain(scripted.iter().copied().map(UnitType)));
    for row in types.into_iter().filter_map(|id| tables.units.get(id)) {
        used.extend(row.abilities.iter().chain(&row.skills));
    }

    let carried = scenario.units.iter().flat_map(|unit| &unit.items);
    let items = carried.chain(scenario.items.iter().map(|item| &item.item_type)).chain(scripted);
    used.extend(items.filter_map(|&id| tables.items.get(id)).flat_map(|row| &row.abilities));
    used
}
