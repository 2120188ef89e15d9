//! What `audit` says of Diablo II's skills.

use std::ops::RangeInclusive;

use ability_api::diablo::Moment;
use ability_api::host::FunctionCode;
use hotcast_data::Compiled;
use hotcast_model::diablo::{Diablo, Element, MissileId, Skill, SkillId};
use serde_json::{Value, json};

use super::skill_levels::{self, SYNERGIES, SYNERGY_POINTS};
use super::{claimants, missile, text, winner};
use crate::output::console;
use crate::project::Project;

/// The levels that are shown unless one is asked for: those that points alone can reach.
pub(super) const USUAL_LEVELS: RangeInclusive<i32> = 1..=20;

pub(super) fn all(project: &Project, tables: &Diablo) -> Vec<Value> {
    let named = tables.skills.iter().filter(|row| !row.name.is_empty());
    let entry = |row: &Skill| json!({"id": row.name, "class": row.class, "missing": missing(project, tables, row)});
    named.map(entry).collect()
}

/// The missiles that a skill names, and all that they lead to.
pub(super) fn missiles(tables: &Diablo, id: SkillId) -> Vec<MissileId> {
    tables.family(tables[id].missiles.into_iter().flatten())
}

pub(super) fn one(
    project: &Project,
    compiled: &Compiled,
    id: SkillId,
    levels: RangeInclusive<i32>,
) -> Value {
    let tables = &compiled.tables.diablo;
    let (row, missiles) = (&tables[id], missiles(tables, id));
    let functions = functions(tables, row).map(|it| (it.to_string(), claimants(project, it.key())));
    let functions = Vec::from_iter(functions);
    let replaced = functions.iter().filter(|(_, (_, losers))| !losers.is_empty());
    let of_missile = |&missile: &MissileId| {
        let row = &tables[missile];
        json!({
            "id": row.name,
            "skill": row.damage_skill(Some(id)).map(|skill| &tables[skill].name),
            "element": skill_levels::element(tables, missile, id).map(Element::name),
            "missing": missile::missing(project, row),
        })
    };
    json!({
        "id": row.name,
        "row": id.0,
        "from": compiled.origin_of_skill(id).map(|origin| origin.to_string()),
        "class": row.class,
        "element": row.damage.element.map(Element::name),
        "functions": Value::from_iter(functions.iter().map(|(name, (pack, _))| (name.clone(), *pack))),
        "replaced": Value::from_iter(replaced.map(|(name, (_, losers))| (name.clone(), losers.clone()))),
        "missing": missing(project, tables, row),
        "missiles": Value::from_iter(missiles.iter().map(of_missile)),
        "levels": skill_levels::table(tables, id, &missiles, levels),
    })
}

/// Its own, and the one that its state runs for it.
fn functions(tables: &Diablo, row: &Skill) -> impl Iterator<Item = FunctionCode> {
    let of_state = row.aura.state.map_or(0, |state| tables[state].function);
    let own = [
        (Moment::SkillStart, row.start_function),
        (Moment::SkillDo, row.do_function),
        (Moment::SkillDo, of_state),
    ];
    let events = row.aura.events.iter().map(|&(_, code)| (Moment::SkillEvent, code));
    own.into_iter()
        .chain(events)
        .filter(|&(_, code)| code != 0)
        .map(|(moment, code)| FunctionCode { moment, code })
}

/// The do functions that a row needs and no pack implements.
pub(crate) fn missing(project: &Project, tables: &Diablo, row: &Skill) -> Vec<String> {
    let lacking = functions(tables, row).filter(|function| {
        function.moment == Moment::SkillDo && claimants(project, function.key()).0.is_none()
    });
    let mut names = Vec::from_iter(lacking.map(|function| function.to_string()));
    names.dedup();
    names
}

pub(super) fn all_in_words(all: &[Value]) -> String {
    let rows =
        all.iter().map(|entry| ["id", "class", "missing"].map(|key| text(&entry[key])).to_vec());
    let header = ["skill", "class", "missing"].map(String::from).to_vec();
    let table = console::table(&Vec::from_iter([header].into_iter().chain(rows)));
    let lacking = all.iter().filter(|entry| entry["missing"] != json!([])).count();
    format!("{table}\n{} skills, {lacking} of them with missing functions", all.len())
}

/// A number that is the same at every level is listed above the table.
pub(super) fn one_in_words(skill: &Value) -> String {
    let functions = skill["functions"].as_object().into_iter().flatten();
    let functions = functions
        .map(|(name, pack)| format!("{name} ({})", winner(pack, &skill["replaced"][name])));
    let fields =
        ["id", "row", "from", "class", "element"].map(|key| (key.to_owned(), text(&skill[key])));
    let mut heading = fields.to_vec();
    heading.push(("functions".into(), Vec::from_iter(functions).join(", ")));
    heading.push(("missing".into(), text(&skill["missing"])));
    let missiles = skill["missiles"].as_array().into_iter().flatten();
    heading.extend(
        missiles.map(|missile| ("missile".into(), missile_in_words(missile, &skill["id"]))),
    );

    let levels = Vec::from_iter(skill["levels"].as_array().into_iter().flatten().map(cells));
    let mut table = vec![Vec::new(); levels.len() + 1];
    for (column, (title, first)) in levels[0].iter().enumerate() {
        if levels.iter().all(|cells| cells[column].1 == *first) {
            heading.push((title.clone(), first.clone()));
        } else {
            let cells = [title].into_iter().chain(levels.iter().map(|cells| &cells[column].1));
            table.iter_mut().zip(cells).for_each(|(row, cell)| row.push(cell.clone()));
        }
    }
    heading.retain(|(_, value)| !matches!(value.as_str(), "" | "-"));
    let heading = Vec::from_iter(heading.into_iter().map(|(key, value)| vec![key, value]));

    let mut notes = "Times are in frames, 25 to the second, and distances in cells.".to_owned();
    if !skill["levels"][0][SYNERGIES].is_null() {
        notes += &format!(" A + marks a value with {SYNERGY_POINTS} points in every other skill.");
    }
    let parts = [console::table(&heading), console::table(&table).trim().into(), notes];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
}

fn missile_in_words(missile: &Value, skill: &Value) -> String {
    let mut words = text(&missile["id"]);
    match &missile["skill"] {
        Value::Null if missile["element"].is_null() => {}
        Value::Null => words += &format!(", with its own {} damage", text(&missile["element"])),
        other if other == skill => words += ", with this skill's damage",
        other => words += &format!(", with the damage of {}", text(other)),
    }
    if missile["missing"] != json!([]) {
        words += &format!("; missing {}", text(&missile["missing"]));
    }
    words
}

/// The titles and cells of one level.
fn cells(level: &Value) -> Vec<(String, String)> {
    let raised = &level[SYNERGIES];
    let mut cells = group("", level, raised);
    cells.extend(group("", &level["stats"], &raised["stats"]));
    cells.extend(group("passive ", &level["passives"], &raised["passives"]));
    for (name, missile) in level["missiles"].as_object().into_iter().flatten() {
        cells.extend(group(&format!("{name} "), missile, &raised["missiles"][name]));
    }
    cells
}

/// Those of one object's own numbers, each followed by its value with synergies if it has one.
fn group(prefix: &str, plain: &Value, raised: &Value) -> Vec<(String, String)> {
    let short =
        |value: &Value| ((value.as_f64().unwrap_or(0.0) * 100.0).round() / 100.0).to_string();
    let shown = |value: &Value| match value {
        Value::Array(span) => format!("{}-{}", short(&span[0]), short(&span[1])),
        _ => short(value),
    };
    let mut cells = Vec::new();
    for (key, value) in plain.as_object().into_iter().flatten().filter(|(_, it)| !it.is_object()) {
        cells.push((format!("{prefix}{key}"), shown(value)));
        cells.extend(raised.get(key).map(|raised| (format!("{prefix}{key}+"), shown(raised))));
    }
    cells
}
