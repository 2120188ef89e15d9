//! The figures that differ between the fights before and after.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use crate::fights::statistics::{self, Differences};
use crate::fights::{Matchup, Record};
use crate::output::{Line, console, json};
use crate::worker::Fought;

/// A smaller difference is one of rounding.
const LEAST: f64 = 1e-4;
const ROWS_SHOWN: usize = 60;

/// Whose figure it is, in the order that they are shown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Owner {
    Player(u8),
    Fight,
    Ability(String),
    Unit(String),
}

/// Each figure, before and after, summed over the seeds.
#[derive(Default)]
pub(super) struct Comparison(BTreeMap<(Owner, usize, &'static str), ([f64; 2], Differences)>);

/// Each figure of a fight, with its place among its owner's.
fn figures(fought: &Fought) -> impl Iterator<Item = ((Owner, usize, &'static str), f64)> {
    let Fought { totals, verdict, length, .. } = fought;
    let over_at = crate::time::seconds(verdict.decided_at.unwrap_or(*length));
    let of_fight = vec![("draws", f64::from(verdict.winners.is_empty())), ("decided_at", over_at)];
    let owners = (verdict
        .winners
        .iter()
        .map(|&player| (Owner::Player(player), vec![("wins", 1.0)])))
    .chain([(Owner::Fight, of_fight)])
    .chain(totals.abilities.iter().map(|(id, it)| (Owner::Ability(id.clone()), it.figures())))
    .chain(totals.units.iter().map(|(name, it)| (Owner::Unit(name.clone()), it.figures())));
    owners.flat_map(|(owner, figures)| {
        figures
            .into_iter()
            .enumerate()
            .map(move |(place, (name, value))| ((owner.clone(), place, name), value))
    })
}

impl Comparison {
    /// Adds one seed's fights, and says whether any figure differs between them.
    pub(super) fn add(&mut self, before: &Fought, after: &Fought) -> bool {
        let mut pairs = BTreeMap::<_, [f64; 2]>::new();
        for (side, fought) in [before, after].into_iter().enumerate() {
            figures(fought).for_each(|(key, value)| pairs.entry(key).or_default()[side] = value);
        }
        let mut differs = false;
        for (key, [before, after]) in pairs {
            let (sums, differences) = self.0.entry(key).or_default();
            *sums = [sums[0] + before, sums[1] + after];
            if (after - before).abs() >= LEAST {
                differences.add(after - before);
                differs = true;
            }
        }
        differs
    }

    pub(super) fn changes(&self, records: &[Record; 2], matchups: &[Matchup; 2]) -> Vec<Change> {
        let mut titles = HashMap::new();
        for (record, matchup) in records.iter().zip(matchups) {
            let summary = record.summary(&matchup.setup.tables);
            let titled = |owner: fn(String) -> Owner| {
                move |line: Line| (owner(line.id.clone()), line.title())
            };
            titles.extend(summary.abilities.into_iter().map(titled(Owner::Ability)));
            titles.extend(summary.units.into_iter().map(titled(Owner::Unit)));
        }
        let seeds = records[0].runs;
        let mut changes = Vec::new();
        for ((owner, _, figure), (sums, differences)) in &self.0 {
            let [before, after] = sums.map(|sum| sum / seeds as f64);
            if (after - before).abs() >= LEAST {
                let title = titles.get(owner).cloned().unwrap_or_default();
                let test = differences.test(seeds).map(|(reach, chance)| Test {
                    reach,
                    chance,
                    is_real: false,
                });
                changes.push(Change { owner: owner.clone(), title, figure, before, after, test });
            }
        }
        let tests = Vec::from_iter(changes.iter_mut().filter_map(|change| change.test.as_mut()));
        let verdicts =
            statistics::beyond_chance(&Vec::from_iter(tests.iter().map(|test| test.chance)));
        tests.into_iter().zip(verdicts).for_each(|(test, is_real)| test.is_real = is_real);
        changes
    }
}

/// One figure whose mean has changed.
pub(super) struct Change {
    owner: Owner,
    title: String,
    figure: &'static str,
    before: f64,
    after: f64,
    /// With one seed there is none.
    test: Option<Test>,
}

#[derive(Clone, Copy)]
struct Test {
    /// How far the change may be out.
    reach: f64,
    chance: f64,
    is_real: bool,
}

impl Change {
    /// Whether it is about who won and when.
    pub(super) fn is_of_outcome(&self) -> bool {
        matches!(self.owner, Owner::Player(_) | Owner::Fight)
    }

    pub(super) fn json(&self) -> Value {
        let (of, id) = match &self.owner {
            Owner::Player(player) => ("player", json!(player.to_string())),
            Owner::Fight => ("fight", Value::Null),
            Owner::Ability(id) => ("ability", json!(id)),
            Owner::Unit(name) => ("unit", json!(name)),
        };
        let change = self.after - self.before;
        json!({
            "of": of,
            "id": id,
            "figure": self.figure,
            "before": json::figure(self.before),
            "after": json::figure(self.after),
            "interval": self.test.map(|test| [change - test.reach, change + test.reach].map(json::figure)),
            "beyond_chance": self.test.map(|test| test.is_real),
        })
    }

    fn subject(&self) -> String {
        match self.owner {
            Owner::Player(player) => format!("player {player}"),
            Owner::Fight => "the fight".into(),
            Owner::Ability(_) | Owner::Unit(_) => self.title.clone(),
        }
    }

    /// The cells after its subject.
    fn cells(&self) -> Vec<String> {
        let is_share = matches!(self.figure, "wins" | "draws");
        let shown = |value: f64| match is_share {
            true => format!("{}%", console::short(value * 100.0)),
            false => console::short(value),
        };
        let change = self.after - self.before;
        let mut cells = vec![self.figure.replace('_', " "), shown(self.before), shown(self.after)];
        cells.push(format!("{}{}", if change > 0.0 { "+" } else { "" }, shown(change)));
        match self.test {
            Some(Test { reach, is_real, .. }) => cells.extend([
                format!("± {}", shown(reach)),
                if is_real { "more than chance" } else { "could be chance" }.into(),
            ]),
            None if self.before != 0.0 => {
                cells.push(format!("{:+.0}%", 100.0 * change / self.before))
            }
            None => {}
        }
        cells
    }
}

pub(super) fn table<'a>(changes: impl Iterator<Item = &'a Change>) -> String {
    let changes = Vec::from_iter(changes);
    if changes.is_empty() {
        return "no total has changed".into();
    }
    let mut rows = vec![["", "", "before", "after", "change"].map(String::from).to_vec()];
    for group in
        changes[..changes.len().min(ROWS_SHOWN)].chunk_by(|one, other| one.owner == other.owner)
    {
        let subjects = [group[0].subject()].into_iter().chain(std::iter::repeat(String::new()));
        rows.extend(
            subjects.zip(group).map(|(subject, change)| [vec![subject], change.cells()].concat()),
        );
    }
    match changes.len().checked_sub(ROWS_SHOWN) {
        Some(more @ 1..) => {
            format!("{}\nand {more} more; --json lists them all", console::table(&rows))
        }
        _ => console::table(&rows),
    }
}
