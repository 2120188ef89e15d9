//! What `audit` says of Diablo II's missiles.

use hotcast_data::Compiled;
use hotcast_model::diablo::{
    Amount, Behaviour, Damage, Diablo, Element, Evaluator, Function, Meaning, Missile, MissileId,
    Novice, Span,
};
use serde_json::{Value, json};

use super::{claimants, text, winner};
use crate::output::console;
use crate::project::Project;

pub(super) fn all(project: &Project, tables: &Diablo) -> Vec<Value> {
    let named = tables.missiles.iter().filter(|row| !row.name.is_empty());
    named.map(|row| json!({"id": row.name, "missing": missing(project, row)})).collect()
}

/// A missile's numbers at a level, with no synergy, mastery or weapon.
pub(super) fn one(project: &Project, compiled: &Compiled, id: MissileId, level: i32) -> Value {
    let tables = &compiled.tables.diablo;
    let row = &tables[id];
    let damage = Evaluator::new(tables, &mut Novice).damage(id, None, level);
    let origin = compiled.origin_of_missile(id);
    json!({
        "id": row.name,
        "row": id.0,
        "from": origin.map(|origin| origin.to_string()),
        "level": level,
        "skill": row.skill.map(|skill| &tables[skill].name),
        "physical": points(damage.physical),
        "element": damage.element.map(Element::name),
        "elemental": elemental(damage),
        "length": damage.length,
        "life": Evaluator::new(tables, &mut Novice).life(id, level),
        "functions": Value::from_iter(functions(project, row).map(|(function, pack)| (function.to_string(), pack))),
        "replaced": replaced(project, row),
        "missing": missing(project, row),
    })
}

/// Each function that a row has, with the pack that runs it.
fn functions<'a>(
    project: &'a Project,
    row: &'a Missile,
) -> impl Iterator<Item = (Function, Option<&'a str>)> {
    row.behaviours.iter().filter(|behaviour| behaviour.function.code != 0).map(
        |&Behaviour { function, .. }| (function, claimants(project, function.exported().key()).0),
    )
}

/// Those of a row's functions that several packs implement, each with the packs that gave way.
fn replaced(project: &Project, row: &Missile) -> Value {
    let losers = functions(project, row).map(|(function, _)| {
        (function.to_string(), claimants(project, function.exported().key()).1)
    });
    losers.filter(|(_, packs)| !packs.is_empty()).collect()
}

/// The functions that a row needs and no pack implements.
pub(super) fn missing(project: &Project, row: &Missile) -> Vec<String> {
    let lacking = functions(project, row)
        .filter(|(function, pack)| pack.is_none() && function.meaning() != Meaning::Idle);
    lacking.map(|(function, _)| function.to_string()).collect()
}

/// `[min, max]` in points a hit, or for poison and burn over the whole length.
pub(super) fn elemental(damage: Damage) -> Value {
    if damage.element.is_some_and(Element::is_rate) {
        json!([damage.elemental.min, damage.elemental.max].map(|rate| rate.over(damage.length)))
    } else {
        points(damage.elemental)
    }
}

/// `[min, max]`.
pub(super) fn points(span: Span) -> Value {
    Value::from_iter([span.min, span.max].map(number))
}

/// In points exactly, with a whole number written as such.
pub(super) fn number(amount: Amount) -> Value {
    match amount.points() {
        points if points.fract() == 0.0 => json!(amount.whole_points()),
        points => json!(points),
    }
}

pub(super) fn all_in_words(all: &[Value]) -> String {
    let rows = all.iter().map(|entry| vec![text(&entry["id"]), text(&entry["missing"])]);
    let rows: Vec<_> = [vec!["missile".into(), "missing".into()]].into_iter().chain(rows).collect();
    let lacking = all.iter().filter(|entry| entry["missing"] != json!([])).count();
    let table = console::table(&rows);
    format!("{table}\n{} missiles, {lacking} of them with missing functions", all.len())
}

pub(super) fn one_in_words(missile: &Value) -> String {
    let row = |(key, value): (&String, &Value)| {
        let shown = match key.as_str() {
            "physical" | "elemental" => format!("{} to {}", value[0], value[1]),
            "length" | "life" => format!("{value} frames"),
            "functions" => {
                let packs = value.as_object().into_iter().flatten();
                Vec::from_iter(packs.map(|(function, pack)| {
                    format!("{function} ({})", winner(pack, &missile["replaced"][function]))
                }))
                .join(", ")
            }
            _ => text(value),
        };
        vec![key.clone(), shown]
    };
    let fields = missile.as_object().into_iter().flatten().filter(|(key, _)| *key != "replaced");
    console::table(&Vec::from_iter(fields.map(row)))
}
