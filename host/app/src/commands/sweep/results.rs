//! What a sweep found, in words and as JSON.

use std::collections::BTreeSet;
use std::ops::Range;

use hotcast_data::Override;
use hotcast_model::Tables;
use serde_json::{Map, Value, json};

use super::even::Even;
use crate::fights::statistics::Share;
use crate::fights::{FightOptions, Record};
use crate::output::{Summary, console, json};

/// How many faults are kept with their commands. All are counted.
const FAULTS_KEPT: usize = 1_000;
pub(super) const FAULTS_SHOWN: usize = 10;

/// The fights on one combination of values.
pub(super) struct Point {
    pub(super) set: Vec<Override>,
    pub(super) record: Record,
    /// That of its average fight, once it is done.
    pub(super) summary: Summary,
    /// How many of its fights faulted. Those are not in its record.
    pub(super) faults: u64,
}

impl Point {
    pub(super) fn new(set: Vec<Override>) -> Self {
        Self { set, record: Record::default(), summary: Summary::default(), faults: 0 }
    }

    /// Its values as they are shown, with text out of its quotes.
    pub(super) fn values(&self) -> impl Iterator<Item = String> {
        self.set.iter().map(|set| match set.value() {
            Value::String(text) => text,
            value => value.to_string(),
        })
    }

    fn json(&self) -> Value {
        let set = Map::from_iter(self.set.iter().map(|set| (set.key().to_owned(), set.value())));
        let mut point = Map::from_iter([("set".into(), set.into())]);
        point.extend(self.record.json());
        point.extend([
            ("faults".into(), self.faults.into()),
            ("summary".into(), self.summary.json()),
        ]);
        point.into()
    }
}

/// A fight that a pack's fault ended.
pub(super) struct Fault {
    pub(super) seed: u64,
    pub(super) message: String,
    /// What runs it again.
    pub(super) command: String,
}

pub(super) struct Results {
    /// Its file's name.
    pub(super) map: String,
    /// What was laid over it for every point.
    pub(super) set: Vec<Override>,
    pub(super) seeds: Range<u64>,
    pub(super) points: Vec<Point>,
    pub(super) faults: Vec<Fault>,
    pub(super) even: Option<Even>,
    pub(super) is_interrupted: bool,
}

impl Results {
    pub(super) fn new(options: &FightOptions, seeds: Range<u64>) -> Self {
        let mut set = options.overrides.all();
        set.retain(|set| set.key() != "seed");
        Self {
            map: options.map.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            set,
            seeds,
            points: Vec::new(),
            faults: Vec::new(),
            even: None,
            is_interrupted: false,
        }
    }

    /// Gives the last point its summary, with the names in the tables that it ran on.
    pub(super) fn name_last(&mut self, tables: Option<&Tables>) {
        if let Some((point, tables)) = self.points.last_mut().zip(tables) {
            point.summary = point.record.summary(tables);
        }
    }

    pub(super) fn add_fault(&mut self, fault: Fault) {
        if self.faults.len() < FAULTS_KEPT {
            self.faults.push(fault);
        }
    }

    /// The keys that were varied.
    pub(super) fn keys(&self) -> Vec<&str> {
        self.points.iter().take(1).flat_map(|point| &point.set).map(Override::key).collect()
    }

    pub(super) fn players(&self) -> Vec<u8> {
        let players = self.points.iter().flat_map(|point| point.record.wins.keys().copied());
        BTreeSet::from_iter(players).into_iter().collect()
    }

    pub(super) fn runs(&self) -> u64 {
        self.points.iter().map(|point| point.record.runs).sum()
    }

    pub(super) fn fault_count(&self) -> u64 {
        self.points.iter().map(|point| point.faults).sum()
    }

    pub(super) fn json(&self) -> Value {
        let fault = |Fault { seed, message, command }: &Fault| json!({"seed": seed, "message": message, "command": command});
        let even = |Even { key, player, value }: &Even| json!({"key": key, "player": player, "value": value.map(json::of)});
        json!({
            "points": Vec::from_iter(self.points.iter().map(Point::json)),
            "seeds": {"from": self.seeds.start, "to": self.seeds.end},
            "even": self.even.as_ref().map(even),
            "faults": Vec::from_iter(self.faults.iter().map(fault)),
            "interrupted": self.is_interrupted,
        })
    }

    /// A header, and a row for each point.
    pub(super) fn rows(&self) -> Vec<Vec<String>> {
        let players = self.players();
        let mut header =
            Vec::from_iter(self.keys().into_iter().chain(["fights"]).map(String::from));
        header.extend(players.iter().map(|player| format!("player {player} wins")));
        header.extend(["draws", "mean length"].map(String::from));
        let row = |point: &Point| {
            let record = &point.record;
            let mut row = Vec::from_iter(point.values().chain([record.runs.to_string()]));
            row.extend(players.iter().map(|&player| {
                let Share { rate, low, high } = record.win_rate(player);
                format!("{:.1}% ({:.0} to {:.0})", 100.0 * rate, 100.0 * low, 100.0 * high)
            }));
            row.extend([record.draws.to_string(), format!("{:.1} s", record.mean_length())]);
            row
        };
        [header].into_iter().chain(self.points.iter().map(row)).collect()
    }

    /// What a reader should know before trusting the figures, and what a search found.
    pub(super) fn findings(&self) -> Vec<String> {
        let mut findings = Vec::new();
        match &self.even {
            Some(Even { key, value: Some(value), .. }) => {
                findings.push(format!("the fight is nearest to even at {key} = {value}"));
            }
            Some(Even { key, player, value: None }) => findings.push(format!(
                "no even point was found: player {player} does not win more at one end of {key} and lose more at the other"
            )),
            None => {}
        }
        if self.is_interrupted {
            findings.push(format!("interrupted after {} fights", self.runs()));
        }
        let timeouts: u64 = self.points.iter().map(|point| point.record.timeouts).sum();
        if timeouts > 0 {
            findings
                .push(format!("{timeouts} of the draws ran out of time; --for gives them more"));
        }
        if self.fault_count() > 0 {
            findings.push(format!(
                "{} fights faulted, and are left out of the figures",
                self.fault_count()
            ));
        }
        findings
    }

    pub(super) fn in_words(&self) -> String {
        let mut parts =
            vec![console::table(&self.rows()) + "\nin brackets are 95% confidence intervals"];
        if let [point] = &self.points[..] {
            parts.push(format!("in an average fight:\n{}", point.summary.in_words()));
        }
        let faults = self.faults.iter().take(FAULTS_SHOWN);
        let faults = faults.map(|Fault { message, command, .. }| format!("{message}\n  {command}"));
        parts.push(Vec::from_iter(self.findings().into_iter().chain(faults)).join("\n"));
        parts.join("\n\n").trim_end().to_owned()
    }
}
