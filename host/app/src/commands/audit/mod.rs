//! `hotcast audit`.

mod ability;
mod missile;
mod skill;
mod skill_levels;

use std::path::PathBuf;

use ability_api::Rawcode;
use clap::Args;
use hotcast_data::{Compiled, Warning};
use hotcast_model::diablo::{MissileId, SkillId};
use hotcast_model::{AbilityRow, Tables};
use miette::{Report, Result, bail, miette};
use serde_json::{Value, json};

pub(super) use skill::missing as missing_functions;

use super::Outcome;
use crate::output::console;
use crate::project::{Inputs, Project};

#[derive(Args)]
pub(crate) struct Options {
    /// An ability's id, or a skill's or a missile's name
    id: Option<String>,
    /// The level [default: 1 for a missile, and 1 to 20 for a skill]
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
    console::result(match &options.id {
        Some(id) => one(&project, &compiled, id, options)?,
        None => {
            warn(&compiled.warnings);
            all(&project, &compiled.tables, options.json)
        }
    })?;
    Ok(Outcome::Done)
}

fn all(project: &Project, tables: &Tables, json: bool) -> String {
    let abilities = abilities(tables).map(|(id, row)| ability::heading(project, id, row));
    let (abilities, missiles) = (Vec::from_iter(abilities), missile::all(project, &tables.diablo));
    let skills = skill::all(project, &tables.diablo);
    let manifests = project.builds.iter().map(|build| &build.manifest);
    if json {
        let packs =
            manifests.map(|pack| json!({"name": pack.name, "version": pack.version.to_string()}));
        let packs = Vec::from_iter(packs);
        return json!({"abilities": abilities, "missiles": missiles, "skills": skills, "packs": packs}).to_string();
    }
    let packs = Vec::from_iter(manifests.map(|pack| format!("{} {}", pack.name, pack.version)));
    let mut parts = vec![ability::all_in_words(&abilities)];
    parts.extend((!missiles.is_empty()).then(|| missile::all_in_words(&missiles)));
    parts.extend((!skills.is_empty()).then(|| skill::all_in_words(&skills)));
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

/// What a name stands for.
enum Subject<'a> {
    Ability(Rawcode, &'a AbilityRow),
    Skill(SkillId),
    Missile(MissileId),
}

impl<'a> Subject<'a> {
    /// An ability's id means the ability, unless a level is asked for. A name that is both a skill's and a missile's
    /// means the missile, unless only the skill is spelt exactly so.
    fn named(tables: &'a Tables, name: &str, has_level: bool) -> Result<Self> {
        let diablo = &tables.diablo;
        let ability = abilities(tables).find(|&(id, _)| Some(id) == Rawcode::new(name));
        Ok(match (ability, diablo.skill_named(name), diablo.missile_named(name)) {
            (Some((id, row)), ..) if !has_level => Self::Ability(id, row),
            (_, Some(skill), Some(missile))
                if diablo[skill].name == name && diablo[missile].name != name =>
            {
                Self::Skill(skill)
            }
            (_, _, Some(missile)) => Self::Missile(missile),
            (_, Some(skill), None) => Self::Skill(skill),
            (Some(_), None, None) => bail!(
                help = "leave it out: an ability is shown with all of its levels",
                "--level is for missiles and skills, and `{name}` is an ability"
            ),
            (None, None, None) => return Err(not_found(tables, name)),
        })
    }
}

/// Without the rows that stand for skills.
fn abilities(tables: &Tables) -> impl Iterator<Item = (Rawcode, &AbilityRow)> {
    tables.abilities.iter().filter(|(_, row)| row.skill.is_none())
}

fn warn(warnings: &[Warning]) {
    warnings.iter().for_each(|warning| console::say(format_args!("warning: {warning}")));
}

fn one(project: &Project, compiled: &Compiled, name: &str, options: &Options) -> Result<String> {
    let (tables, level) = (&compiled.tables, options.level.map(i32::from));
    let show = |value: Value, in_words: fn(&Value) -> String| {
        if options.json { value.to_string() } else { in_words(&value) }
    };
    Ok(match Subject::named(tables, name, level.is_some())? {
        Subject::Ability(id, row) => {
            warn(&compiled.warnings_of_ability(id));
            show(ability::one(project, compiled, id, row), ability::one_in_words)
        }
        Subject::Skill(id) => {
            warn(&compiled.warnings_of_rows(Some(id), &skill::missiles(&tables.diablo, id)));
            let levels = level.map_or(skill::USUAL_LEVELS, |level| level..=level);
            show(skill::one(project, compiled, id, levels), skill::one_in_words)
        }
        Subject::Missile(id) => {
            warn(&compiled.warnings_of_rows(tables.diablo[id].skill, &tables.diablo.family([id])));
            show(missile::one(project, compiled, id, level.unwrap_or(1)), missile::one_in_words)
        }
    })
}

fn not_found(tables: &Tables, name: &str) -> Report {
    let mut ids = abilities(tables).map(|(id, _)| id);
    let help = match ids.find(|id| id.to_string().eq_ignore_ascii_case(name)) {
        Some(other_case) => format!("did you mean {other_case}?"),
        None => "`hotcast audit` lists them all".into(),
    };
    let what =
        if tables.diablo.missiles.is_empty() { "ability" } else { "ability, skill or missile" };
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
