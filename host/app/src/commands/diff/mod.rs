//! `hotcast diff`.

mod before;
mod changes;
mod events;

use std::path::PathBuf;

use clap::Args;
use miette::{Result, bail};
use serde_json::{Value, json};

use super::Outcome;
use crate::engine::Setup;
use crate::fights::{FightOptions, FightResult, Fights, Matchup, Record, Seeds};
use crate::output::{console, json, verdict_in_words};
use crate::signals;
use crate::worker::Fought;
use changes::Comparison;
use events::FirstDifference;

/// The most seeds that one diff takes.
const MOST_SEEDS: u64 = 1_000_000;
const SIDES: [&str; 2] = ["before", "after"];

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    fights: FightOptions,
    /// An earlier version of one of the packs: a library, an archive or a crate. Repeatable
    #[arg(long, value_name = "PATH")]
    before: Vec<PathBuf>,
    /// Take the earlier version of each --pack that is a crate from this git revision
    #[arg(long, value_name = "REV")]
    before_rev: Option<String>,
    /// Compare the means of N seeds, or of FROM..TO, and say which differences are more than chance
    #[arg(long, value_name = "N", default_value = "1")]
    seeds: Seeds,
    /// End each fight as soon as only allies are left alive
    #[arg(long)]
    until_decided: bool,
}

/// The fights so far, before and after.
#[derive(Default)]
struct Findings {
    records: [Record; 2],
    comparison: Comparison,
    /// The latest pair.
    last: Option<[Fought; 2]>,
    /// The first seed on which the totals differed.
    differing_seed: Option<u64>,
    faults: Vec<Value>,
}

impl Findings {
    /// A seed on which either fight faulted is left out of both.
    fn add(&mut self, before: FightResult, after: FightResult) {
        let seed = before.seed;
        match (before.result, after.result) {
            (Ok(before), Ok(after)) => {
                self.records[0].add(&before);
                self.records[1].add(&after);
                if self.comparison.add(&before, &after) {
                    self.differing_seed.get_or_insert(seed);
                }
                self.last = Some([before, after]);
            }
            results => {
                for (side, fault) in SIDES.into_iter().zip([results.0.err(), results.1.err()]) {
                    self.faults.extend(
                        fault.map(|message| json!({"run": side, "seed": seed, "message": message})),
                    );
                }
            }
        }
    }
}

pub(crate) fn diff(options: &Options) -> Result<Outcome> {
    let FightOptions { overrides, length, .. } = &options.fights;
    if options.seeds.count() > MOST_SEEDS {
        bail!("a diff takes at most {MOST_SEEDS} seeds");
    }
    let mut project = options.fights.open()?;
    let present = Setup::new(project.builds.clone(), project.layers.clone())?;
    let earlier = before::setup(&mut project, &options.before, options.before_rev.as_deref())?;
    let matchups = [
        Matchup::new(
            earlier.as_ref().unwrap_or(&present),
            &overrides.of_chance(),
            *length,
            options.until_decided,
        )?,
        Matchup::new(&present, &overrides.all(), *length, options.until_decided)?,
    ];
    let own_seeds = matchups.each_ref().map(|matchup| matchup.setup.scenario.seed);
    if own_seeds[0] != own_seeds[1] {
        bail!(
            help = "give it with --seed",
            "both fights of a diff have the same seed, so it cannot be --set"
        );
    }
    let seeds = options.seeds.from(own_seeds[0], overrides)?;

    signals::catch()?;
    let mut fights = Fights::new(&options.fights, &present, 2 * options.seeds.count())?;
    let pairs =
        seeds.clone().flat_map(|seed| matchups.clone().map(|matchup| Ok(((), matchup, seed))));
    let (mut findings, mut waiting) = (Findings::default(), None);
    fights.run(pairs, |(), bout| {
        match waiting.take() {
            Some(before) => findings.add(before, bout),
            None => waiting = Some(bout),
        }
        Ok(())
    })?;
    drop(fights);

    let seed = findings.differing_seed.unwrap_or(seeds.start);
    let worker_mode = options.fights.inputs.worker_mode();
    let first = events::first_difference(&matchups, seed, worker_mode)?;
    for fault in &findings.faults {
        let [side, message] = ["run", "message"].map(|key| fault[key].as_str().unwrap_or_default());
        console::say(format_args!("{side}, on seed {}: {message}", fault["seed"]));
    }
    let is_one = options.seeds.count() == 1;
    console::result(match options.fights.json {
        true => in_json(&findings, &matchups, &first, is_one).to_string(),
        false => in_words(&findings, &matchups, &first, is_one),
    })?;
    Ok(Outcome::of_run().max(if findings.faults.is_empty() {
        Outcome::Done
    } else {
        Outcome::Failed
    }))
}

fn in_json(
    findings: &Findings,
    matchups: &[Matchup; 2],
    first: &FirstDifference,
    is_one: bool,
) -> Value {
    let [before, after] = [0, 1].map(|side| {
        let mut summary = findings.records[side].summary(&matchups[side].setup.tables);
        summary.verdict =
            findings.last.as_ref().filter(|_| is_one).map(|pair| pair[side].verdict.clone());
        let mut summary = summary.json();
        findings.records[side].json().into_iter().for_each(|(key, value)| summary[key] = value);
        summary
    });
    let changes = findings.comparison.changes(&findings.records, matchups);
    json!({
        "before": before,
        "after": after,
        "first_difference": first.time().map(json::seconds),
        "first_events": first.json(),
        "changes": Vec::from_iter(changes.iter().map(changes::Change::json)),
        "faults": findings.faults,
    })
}

fn in_words(
    findings: &Findings,
    matchups: &[Matchup; 2],
    first: &FirstDifference,
    is_one: bool,
) -> String {
    let mut parts = Vec::new();
    let changes = findings.comparison.changes(&findings.records, matchups);
    match &findings.last {
        None => parts.push("no pair of fights was finished".into()),
        Some(pair) if is_one => {
            parts.push(changes::table(changes.iter().filter(|change| !change.is_of_outcome())));
            let [before, after] = pair.each_ref().map(|fought| verdict_in_words(&fought.verdict));
            parts.push(match before == after {
                true => format!("before and after, {after}"),
                false => format!("before, {before}; after, {after}"),
            });
        }
        Some(_) => {
            parts.push(format!(
                "the mean of {} fights, before and after:",
                findings.records[0].runs
            ));
            parts.push(changes::table(changes.iter()));
        }
    }
    parts.push(first.in_words(!is_one));
    parts.join("\n\n")
}
