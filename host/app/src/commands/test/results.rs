//! How the maps did, in words and as JSON.

use std::path::PathBuf;
use std::time::Duration;

use ability_api::Rawcode;
use miette::Result;
use serde_json::{Value, json};

use crate::commands::Outcome;
use crate::output::console;

/// How many of a map's refused orders are shown.
const REFUSALS_SHOWN: usize = 10;

/// How one map did.
#[derive(Default)]
pub(super) struct MapResult {
    pub(super) path: PathBuf,
    pub(super) checked: usize,
    /// Expectations that are for other data.
    pub(super) left_out: usize,
    /// The abilities that ran on a bundled row although game data was given.
    pub(super) stand_ins: Vec<String>,
    /// That of the state at the end, if the map got there.
    pub(super) hash: Option<String>,
    pub(super) failures: Vec<String>,
    /// Why it could not be run. That is its one failure.
    pub(super) error: Option<miette::Report>,
    /// The orders that were refused although it does not expect that.
    pub(super) refusals: Vec<String>,
    /// Warnings, what was logged, and then what its packs printed.
    pub(super) logs: Vec<String>,
    pub(super) took: Duration,
}

impl MapResult {
    /// Prints it, and under it its logs, which are no result.
    pub(super) fn tell(&self, is_json: bool) -> Result<()> {
        self.error.iter().for_each(console::complain);
        if !is_json {
            console::result(self.in_words())?;
        } else if !self.logs.is_empty() {
            console::say(format_args!("{}:", self.path.display()));
        }
        self.logs.iter().for_each(|line| console::say(format_args!("      {line}")));
        Ok(())
    }

    /// A line for each of the first refused orders.
    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let more = self.refusals.len().saturating_sub(REFUSALS_SHOWN);
        let notes =
            self.refusals.iter().take(REFUSALS_SHOWN).map(|refusal| format!("note: {refusal}"));
        notes.chain((more > 0).then(|| format!("note: and {more} more refusals")))
    }

    fn in_words(&self) -> String {
        let path = self.path.display();
        let mut heading = format!("FAIL  {path}");
        if self.failures.is_empty() {
            heading = format!("ok    {path} ({} checked", self.checked);
            if self.left_out > 0 {
                heading += &format!(", {} for other data", self.left_out);
            }
            if !self.stand_ins.is_empty() {
                heading += &format!(
                    "; the game data lacks {}, so bundled rows stood in",
                    self.stand_ins.join(", ")
                );
            }
            heading += ")";
        }
        let lines = self.failures.iter().cloned().chain(self.notes());
        lines.fold(heading, |text, line| format!("{text}\n      {line}"))
    }

    fn json(&self) -> Value {
        let Self { path, checked, left_out, stand_ins, hash, failures, refusals, logs, .. } = self;
        json!({
            "map": path.to_string_lossy(),
            "checked": checked,
            "left_out": left_out,
            "stand_ins": stand_ins,
            "hash": hash,
            "failures": failures,
            "refusals": refusals,
            "logs": logs,
        })
    }
}

#[derive(Default)]
pub(super) struct Results {
    pub(super) maps: Vec<MapResult>,
    /// With `--emptying`, the base codes whose emptying failed no map.
    pub(super) unnoticed: Option<Vec<Rawcode>>,
}

impl Results {
    fn counts(&self) -> (usize, usize) {
        let passed = self.maps.iter().filter(|map| map.failures.is_empty()).count();
        (passed, self.maps.len() - passed)
    }

    /// The complaint of `--emptying`, if it has one.
    pub(super) fn emptying_failure(&self) -> Option<String> {
        let codes = Vec::from_iter(self.unnoticed.iter().flatten().map(Rawcode::to_string));
        (!codes.is_empty())
            .then(|| format!("no map fails when these are emptied: {}", codes.join(", ")))
    }

    pub(super) fn outcome(&self) -> Outcome {
        if self.maps.iter().any(|map| map.error.is_some()) {
            Outcome::BadInput
        } else if self.counts().1 > 0 || self.emptying_failure().is_some() {
            Outcome::Failed
        } else {
            Outcome::Done
        }
    }

    pub(super) fn in_words(&self) -> String {
        let (passed, failed) = self.counts();
        let emptying = self.emptying_failure().map(|line| format!("\n{line}")).unwrap_or_default();
        format!("{passed} passed, {failed} failed{emptying}")
    }

    pub(super) fn json(&self) -> Value {
        let (passed, failed) = self.counts();
        let maps = Vec::from_iter(self.maps.iter().map(MapResult::json));
        let mut results = json!({"passed": passed, "failed": failed, "maps": maps});
        if let Some(codes) = &self.unnoticed {
            results["unnoticed"] = codes.iter().map(Rawcode::to_string).collect();
        }
        results
    }
}
