//! `hotcast audit`.

mod ability;
mod missile;

use std::path::PathBuf;

use ability_api::Rawcode;
use clap::Args;
use hotcast_data::Compiled;
use hotcast_model::Tables;
use miette::{Report, Result, bail, miette};
use serde_json::{Value, json};

use super::Outcome;
use crate::output::console;
use crate::project::{Inputs, Project};

#[derive(Args)]
pub(crate) struct Options {
    /// An ability's id, or a missile's name
    id: Option<String>,
    /// The missile's level [default: 1]
    #[arg(long, value_name = "N", requires = "id", value_parser = clap::value_parser!(u16).range(1..))]
    level: Option<u16>,
    #[command(flatten)]
    inputs: Inputs,
    /// Apply this map's own rows
    #[arg(long, value_name = "MAP")]
    map: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn audit(options: &Options) -> Result<Outcome> {
    let mut project = Project::open(&options.inputs)?;
    options.map.iter().try_for_each(|map| project.read_map(map))?;
    let compiled = project.compile()?;
    compiled.warnings.iter().for_each(|warning| console::say(format_args!("warning: {warning}")));
    console::result(match &options.id {
        Some(id) => one(&project, &compiled, id, options)?,
        None => all(&project, &compiled.tables, options.json),
    })?;
    Ok(Outcome::Done)
}

fn all(project: &Project, tables: &Tables, json: bool) -> String {
    let abilities = tables.abilities.iter().map(|(id, row)| ability::heading(project, id, row));
    let (abilities, missiles) = (Vec::from_iter(abilities), missile::all(project, &tables.diablo));
    let manifests = project.builds.iter().map(|build| &build.manifest);
    if json {
        let packs =
            manifests.map(|pack| json!({"name": pack.name, "version": pack.version.to_string()}));
        let packs = Vec::from_iter(packs);
        return json!({"abilities": abilities, "missiles": missiles, "packs": packs}).to_string();
    }
    let packs = Vec::from_iter(manifests.map(|pack| format!("{} {}", pack.name, pack.version)));
    let mut parts = vec![ability::all_in_words(&abilities)];
    parts.extend((!missiles.is_empty()).then(|| missile::all_in_words(&missiles)));
    parts.push(format!("packs, in load order: {}", packs.join(", ")));
    parts.join("\n\n")
}

/// The pack that runs a code, and those that implement it too and have given way.
fn claimants(project: &Project, code: Rawcode) -> (Option<&str>, Vec<&str>) {
    let builds = project.builds.iter().filter(|build| build.implements(code));
    let mut names = Vec::from_iter(builds.map(|build| build.name()));
    (names.pop(), names)
}

/// Those two in words.
fn winner(pack: &Value, replaced: &Value) -> String {
    match replaced.as_array() {
        Some(losers) if !losers.is_empty() => {
            format!("{}, replacing {}", text(pack), text(replaced))
        }
        _ => text(pack),
    }
}

/// A name that is both an ability's and a missile's means the ability, unless a level is asked for.
fn one(project: &Project, compiled: &Compiled, name: &str, options: &Options) -> Result<String> {
    let tables = &compiled.tables;
    let ability = Rawcode::new(name).and_then(|id| Some((id, tables.abilities.get(id)?)));
    let show = |value: Value, in_words: fn(&Value) -> String| {
        if options.json { value.to_string() } else { in_words(&value) }
    };
    Ok(match (ability, tables.diablo.missile_named(name), options.level) {
        (Some((id, row)), _, None) => {
            show(ability::one(project, compiled, id, row), ability::one_in_words)
        }
        (_, Some(id), level) => show(
            missile::one(project, compiled, id, level.unwrap_or(1).into()),
            missile::one_in_words,
        ),
        (Some(_), None, Some(_)) => bail!(
            help = "leave it out: an ability is shown with all of its levels",
            "--level is for missiles, and `{name}` is an ability"
        ),
        (None, None, _) => return Err(not_found(tables, name)),
    })
}

fn not_found(tables: &Tables, name: &str) -> Report {
    let mut ids = tables.abilities.iter().map(|(id, _)| id);
    let help = match ids.find(|id| id.to_string().eq_ignore_ascii_case(name)) {
        Some(other_case) => format!("did you mean {other_case}?"),
        None => "`hotcast audit` lists them all".into(),
    };
    let what = if tables.diablo.missiles.is_empty() { "ability" } else { "ability or missile" };
    miette!(help = help, "there is no {what} `{name}` in the loaded data")
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "-".into(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
