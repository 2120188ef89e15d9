//! Totals with their names, as a table and as JSON.

use std::collections::{BTreeMap, BTreeSet};

use hotcast_frame::plain_text;
use hotcast_model::{Meter, Report, Tables, Totals, UnitTotals, Verdict};
use miette::Result;
use serde_json::{Map, Value, json};

use super::{console, json};
use crate::engine::Engine;

/// How many lines a table shows.
const LINES_SHOWN: usize = 24;

/// The figures of one ability or unit.
#[derive(Clone)]
pub(crate) struct Line {
    /// What a trace calls it.
    pub(crate) id: String,
    /// What players call it, or its type. It is the id if there is no other.
    pub(crate) name: String,
    /// A unit's type and player.
    pub(crate) unit: Option<(String, u8)>,
    pub(crate) figures: Vec<(&'static str, f64)>,
}

impl Line {
    /// Its id, and its name if that is another.
    pub(crate) fn title(&self) -> String {
        if self.name.eq_ignore_ascii_case(&self.id) {
            self.id.clone()
        } else {
            format!("{} ({})", self.id, self.name)
        }
    }

    pub(crate) fn figure(&self, name: &str) -> f64 {
        self.figures.iter().find(|figure| figure.0 == name).map_or(0.0, |figure| figure.1)
    }

    fn json(&self) -> (String, Value) {
        let mut fields = Map::from_iter([("name".into(), self.name.as_str().into())]);
        if let Some((unit_type, player)) = &self.unit {
            fields.extend([
                ("type".into(), unit_type.as_str().into()),
                ("player".into(), (*player).into()),
            ]);
        }
        fields.extend(self.figures.iter().map(|&(name, value)| (name.into(), json::figure(value))));
        (self.id.clone(), fields.into())
    }
}

/// What a fight, or an average one, came to.
#[derive(Clone, Default)]
pub(crate) struct Summary {
    /// Those that did most come first.
    pub(crate) abilities: Vec<Line>,
    /// By player and name. Scenery is listed only if something happened to it.
    pub(crate) units: Vec<Line>,
    /// `None` for an average fight.
    pub(crate) verdict: Option<Verdict>,
}

impl Summary {
    pub(crate) fn new(totals: &Totals, tables: &Tables, verdict: Option<Verdict>) -> Self {
        let named = |name: Option<&String>, id: &str| {
            name.filter(|name| !name.is_empty()).map_or(id.to_owned(), |name| plain_text(name))
        };
        let mut abilities = Vec::from_iter(totals.abilities.iter().map(|(id, figures)| {
            let row = id.parse().ok().and_then(|id| tables.abilities.get(id));
            Line {
                id: id.clone(),
                name: named(row.map(|row| &row.name), id),
                unit: None,
                figures: figures.figures(),
            }
        }));
        let effect = |line: &Line| line.figure("damage") + line.figure("healing");
        abilities.sort_by(|one, other| effect(other).total_cmp(&effect(one)));

        let names = BTreeSet::from_iter(totals.units.keys().chain(totals.types.keys()));
        let mut units = Vec::from_iter(names.into_iter().filter_map(|id| {
            let unit = totals.types.get(id).cloned();
            let type_id = unit.as_ref().and_then(|(unit_type, _)| unit_type.parse().ok());
            let row = type_id.and_then(|id| tables.units.get(id));
            let figures = totals.units.get(id).copied().or(row.map(|_| UnitTotals::default()))?;
            let row = row.or(type_id.and_then(|id| tables.destructables.get(id)));
            Some(Line {
                id: id.clone(),
                name: named(row.map(|row| &row.name), id),
                unit,
                figures: figures.figures(),
            })
        }));
        units.sort_by_key(|line| line.unit.as_ref().map(|&(_, player)| player));
        Self { abilities, units, verdict }
    }

    /// That of a run that has ended with this report. A run from a save did not see its units come.
    pub(crate) fn of_run(meter: &Meter, report: &Report, engine: &mut Engine) -> Result<Self> {
        let mut totals = meter.totals(engine.now());
        let present = report
            .units
            .iter()
            .map(|(name, unit)| (name.clone(), (unit.r#type.clone(), unit.player)));
        totals.types = BTreeMap::from_iter(present.chain(totals.types));
        let verdict = meter.verdict(engine.salvage(Engine::winners)?);
        Ok(Self::new(&totals, &engine.setup().tables, Some(verdict)))
    }

    pub(crate) fn json(&self) -> Value {
        let lines = |lines: &[Line]| Map::from_iter(lines.iter().map(Line::json));
        let mut summary = json!({"abilities": lines(&self.abilities), "units": lines(&self.units)});
        if let Some(Verdict { decided_at, winners }) = &self.verdict {
            summary["winners"] = json!(winners);
            summary["decided_at"] = decided_at.map(json::seconds).into();
        }
        summary
    }

    pub(crate) fn in_words(&self) -> String {
        let tables =
            [("ability", &self.abilities), ("unit", &self.units)].map(|(heading, lines)| {
                let mut text =
                    console::table(&in_table(heading, &lines[..lines.len().min(LINES_SHOWN)]));
                if lines.len() > LINES_SHOWN {
                    text +=
                        &format!("\nand {} more; --json lists them all", lines.len() - LINES_SHOWN);
                }
                (!lines.is_empty()).then_some(text)
            });
        let parts = tables.into_iter().flatten().chain(self.verdict.iter().map(verdict_in_words));
        Vec::from_iter(parts).join("\n\n")
    }
}

/// A header and a row for each line, without the columns that hold only zeros.
pub(crate) fn in_table(heading: &str, lines: &[Line]) -> Vec<Vec<String>> {
    let names = lines.iter().take(1).flat_map(|line| &line.figures).map(|&(name, _)| name);
    let names =
        Vec::from_iter(names.filter(|name| lines.iter().any(|line| line.figure(name) != 0.0)));
    let has_players = lines.iter().any(|line| line.unit.is_some());
    let header =
        [heading].into_iter().chain(has_players.then_some("player")).chain(names.iter().copied());
    let row = |line: &Line| {
        let player = has_players
            .then(|| line.unit.as_ref().map(|unit| unit.1.to_string()).unwrap_or_default());
        let figures = names.iter().map(|name| console::short(line.figure(name)));
        [line.title()].into_iter().chain(player).chain(figures).collect()
    };
    [header.map(String::from).collect()].into_iter().chain(lines.iter().map(row)).collect()
}

pub(crate) fn verdict_in_words(Verdict { decided_at, winners }: &Verdict) -> String {
    let when = decided_at.map(|time| format!(" at {}", console::seconds(time))).unwrap_or_default();
    match &winners[..] {
        [] if decided_at.is_some() => format!("everyone was dead{when}"),
        [] => "nobody has won".into(),
        [winner] => format!("player {winner} won{when}"),
        _ => format!(
            "players {} won{when}",
            Vec::from_iter(winners.iter().map(u8::to_string)).join(" and ")
        ),
    }
}
