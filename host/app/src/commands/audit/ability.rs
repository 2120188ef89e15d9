//! What `audit` says of abilities.

use ability_api::Rawcode;
use hotcast_data::{Compiled, Labels};
use hotcast_model::{AbilityLevel, AbilityRow, ArtSet, Cell, LevelColumn};
use serde_json::{Map, Value, json};

use super::{claimants, text, winner};
use crate::output::{console, json};
use crate::project::Project;

/// The profile keys of the art slots, in the order of their codes.
const ART_KEYS: [&str; hotcast_model::SLOTS.len()] =
    ["Effectart", "Targetart", "Casterart", "Specialart", "Areaeffectart", "Missileart"];

pub(super) fn heading(project: &Project, id: Rawcode, row: &AbilityRow) -> Map<String, Value> {
    let (pack, replaced) = claimants(project, row.code);
    let fields = [
        ("id", json!(id.to_string())),
        ("code", json!(row.code.to_string())),
        ("pack", json!(pack)),
    ];
    fields
        .into_iter()
        .chain([
            ("name", json!(row.name)),
            ("replaced", json!(replaced)),
            ("inert", json!(row.is_inert)),
        ])
        .map(|(key, value)| (key.into(), value))
        .collect()
}

pub(super) fn one(project: &Project, compiled: &Compiled, id: Rawcode, row: &AbilityRow) -> Value {
    let abilities = &compiled.tables.abilities;
    let mut fields = heading(project, id, row);
    let origin = compiled.origin_of_ability(id);
    fields.insert("from".into(), json!(origin.as_ref().map(ToString::to_string)));
    let is_game_data = origin.is_some_and(|origin| origin.layer == hotcast_data::Layer::GameData);
    fields.insert("from_game_data".into(), json!(is_game_data));
    fields.insert("orders".into(), json!(row.orders.cast));
    let mut art = abilities.get(row.code).map(|base| art(&base.art)).unwrap_or_default();
    art.extend(self::art(&row.art));
    fields.insert("art".into(), art.into());
    let (legend, columns) = (&compiled.legend, compiled.legend.columns(row));
    fields.insert("levels".into(), row.levels.iter().map(|it| level(it, &columns)).collect());
    let numbers = 1..=row.levels.len() as u32;
    let descriptions = numbers.clone().map(|number| json!(legend.describe(id, row, number)));
    fields.insert("descriptions".into(), descriptions.collect());
    let labels = project.layers.labels(&project.origins.game).unwrap_or_else(|error| {
        console::say(format_args!("warning: the game's labels are not shown: {error}"));
        Labels::default()
    });
    fields.insert("names".into(), by_column(&columns, |it| legend.names.name(row.code, it)));
    fields.insert("labels".into(), by_column(&columns, |it| labels.get(id, row.code, it)));
    let origins = numbers.map(|number| {
        let origin = |column| Some((column, compiled.origin_of_cell(id, number, column)?));
        let origins = columns.iter().copied().filter_map(origin);
        Value::from_iter(origins.map(|(column, origin)| (column.to_string(), origin.to_string())))
    });
    fields.insert("origins".into(), origins.collect());
    fields.into()
}

fn by_column<'a>(columns: &[LevelColumn], text: impl Fn(LevelColumn) -> Option<&'a str>) -> Value {
    Value::from_iter(columns.iter().filter_map(|&it| Some((it.to_string(), text(it)?))))
}

fn art(art: &ArtSet) -> Map<String, Value> {
    let lists = ART_KEYS.into_iter().zip(art.models.iter().map(|models| models.join(",")));
    let sounds = [("Effectsound", &art.sound), ("Effectsoundlooped", &art.looped_sound)];
    let all = lists
        .chain([("LightningEffect", ids(&art.lightning))])
        .chain(sounds.map(|(key, sound)| (key, sound.clone().unwrap_or_default())));
    all.filter(|(_, text)| !text.is_empty()).map(|(key, text)| (key.into(), text.into())).collect()
}

fn level(level: &AbilityLevel, columns: &[LevelColumn]) -> Value {
    let value = |column| match level.cell(column) {
        Cell::Number(number) => json::of(number),
        Cell::Text(text) => json!(text),
    };
    Map::from_iter(columns.iter().map(|&column| (column.to_string(), value(column)))).into()
}

fn ids(ids: &[Rawcode]) -> String {
    ids.iter().map(Rawcode::to_string).collect::<Vec<_>>().join(",")
}

pub(super) fn all_in_words(all: &[Map<String, Value>]) -> String {
    let header = ["id", "code", "pack", "name"].map(String::from).to_vec();
    let row = |entry: &Map<String, Value>| {
        let pack = if is_inert(entry) {
            "(needs none)".into()
        } else {
            winner(&entry["pack"], &entry["replaced"])
        };
        vec![text(&entry["id"]), text(&entry["code"]), pack, text(&entry["name"])]
    };
    let rows: Vec<_> = [header].into_iter().chain(all.iter().map(row)).collect();
    let implemented = all.iter().filter(|entry| !entry["pack"].is_null()).count();
    let inert = match all.iter().filter(|entry| is_inert(entry)).count() {
        0 => String::new(),
        count => format!(", and {count} only icons, markers or commands"),
    };
    format!(
        "{}\n{} abilities, {implemented} of them implemented{inert}",
        console::table(&rows),
        all.len()
    )
}

fn is_inert(entry: &Map<String, Value>) -> bool {
    entry["inert"] == true && entry["pack"].is_null()
}

/// Where a column was set, with the levels of each place if there are several.
fn set_by(origins: &[Value], column: &str) -> String {
    let places = Vec::from_iter((1..).zip(origins.iter().map(|level| text(&level[column]))));
    let runs = Vec::from_iter(places.chunk_by(|(_, one), (_, other)| one == other));
    let in_words = |run: &&[(u32, String)]| match run {
        [(_, place), ..] if runs.len() == 1 => place.clone(),
        [(first, place), .., (last, _)] => format!("{first} to {last}: {place}"),
        _ => format!("{}: {}", run[0].0, run[0].1),
    };
    Vec::from_iter(runs.iter().map(in_words)).join("; ")
}

pub(super) fn one_in_words(ability: &Value) -> String {
    let fields = ["id", "name", "code", "pack", "from", "orders"].map(|key| match key {
        "pack" => vec![key.into(), winner(&ability[key], &ability["replaced"])],
        _ => vec![key.into(), text(&ability[key])],
    });
    let art = ability["art"]
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| vec![key.clone(), text(value)]);
    let levels = ability["levels"].as_array().map_or(&[][..], Vec::as_slice);
    let origins = ability["origins"].as_array().map_or(&[][..], Vec::as_slice);
    let masks = levels.iter().zip(origins).map(|(level, origin)| {
        let place = origin["targs"].as_str().map(|place| format!("  ({place})"));
        vec!["targs".into(), text(&level["targs"]) + &place.unwrap_or_default()]
    });
    let mut heading: Vec<Vec<String>> = fields.into_iter().chain(art).chain(masks).collect();
    heading.dedup();

    let has_labels = ability["labels"].as_object().is_some_and(|labels| !labels.is_empty());
    let row = |key: &String| {
        let cells = Vec::from_iter(levels.iter().map(|level| text(&level[key])));
        let name = ability["names"][key].as_str();
        let is_filled = cells.iter().any(|cell| !matches!(cell.as_str(), "" | "0"));
        let title = name.map_or_else(|| key.clone(), |name| format!("{name} ({key})"));
        let label = has_labels.then(|| ability["labels"][key].as_str().unwrap_or_default().into());
        let row = [title].into_iter().chain(cells).chain(label).chain([set_by(origins, key)]);
        (is_filled || name.is_some()).then(|| row.collect())
    };
    let keys = levels
        .first()
        .and_then(Value::as_object)
        .into_iter()
        .flat_map(Map::keys)
        .filter(|key| *key != "targs");
    let numbers = ["level".into()]
        .into_iter()
        .chain((1..=levels.len()).map(|level| level.to_string()))
        .chain(has_labels.then(|| "label".into()))
        .chain(["set by".into()])
        .collect();
    let columns: Vec<Vec<String>> = [numbers].into_iter().chain(keys.filter_map(row)).collect();

    let descriptions = (1..).zip(ability["descriptions"].as_array().into_iter().flatten());
    let descriptions = descriptions
        .filter_map(|(level, text): (u32, _)| Some(format!("level {level}: {}", text.as_str()?)));
    let descriptions = Vec::from_iter(descriptions).join("\n");
    let parts = [console::table(&heading), descriptions, console::table(&columns)];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
}
