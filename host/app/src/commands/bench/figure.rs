//! One measurement, as a row of the table and as JSON.

use serde_json::{Map, Value, json};

use super::Workload;

#[derive(Clone, Copy)]
pub(super) enum Unit {
    Milliseconds,
    Megabytes,
    /// A multiple of something that the figure's name gives.
    Times,
}

impl Unit {
    fn symbol(self) -> &'static str {
        match self {
            Self::Milliseconds => "ms",
            Self::Megabytes => "MB",
            Self::Times => "x",
        }
    }
}

/// Counts that show that the work was done, by their names in JSON.
pub(super) type Proof = Vec<(&'static str, f64)>;

pub(super) struct Figure {
    pub(super) name: &'static str,
    pub(super) measured: f64,
    /// The most that it should be.
    pub(super) target: f64,
    pub(super) unit: Unit,
    pub(super) proof: Proof,
}

impl Figure {
    pub(super) const COLUMNS: [&str; 6] =
        ["workload", "figure", "measured", "target", "", "proof of work"];

    pub(super) fn row(&self, workload: Workload) -> Vec<String> {
        let amount = |value| format!("{} {}", rounded(value), self.unit.symbol());
        let proof = self
            .proof
            .iter()
            .map(|&(name, value)| format!("{} {}", name.replace('_', " "), rounded(value)));
        vec![
            workload.name(),
            self.name.into(),
            amount(self.measured),
            amount(self.target),
            if self.is_met() { "met" } else { "MISSED" }.into(),
            proof.collect::<Vec<_>>().join(", "),
        ]
    }

    pub(super) fn json(&self, workload: Workload) -> Value {
        let proof: Map<_, _> =
            self.proof.iter().map(|&(name, value)| (name.into(), rounded(value).into())).collect();
        json!({
            "workload": workload.name(),
            "figure": self.name,
            "measured": rounded(self.measured),
            "target": self.target,
            "unit": self.unit.symbol(),
            "met": self.is_met(),
            "proof": proof,
        })
    }

    fn is_met(&self) -> bool {
        self.measured <= self.target
    }
}

/// To three significant digits, but with no whole digit lost and at most two decimals.
fn rounded(value: f64) -> f64 {
    let scale = match value.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        _ => 100.0,
    };
    (value * scale).round() / scale
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_target_is_marked_in_both_forms() {
        let proof = vec![("total_damage", 649_308.0), ("spacing", 12.649)];
        let figure = Figure {
            name: "pause",
            measured: 10.26,
            target: 10.0,
            unit: Unit::Milliseconds,
            proof,
        };
        assert_eq!(
            figure.row(Workload::Swap),
            ["swap", "pause", "10.3 ms", "10 ms", "MISSED", "total damage 649308, spacing 12.6"]
        );
        let json = figure.json(Workload::Swap);
        assert_eq!((&json["met"], &json["proof"]["spacing"]), (&json!(false), &json!(12.6)));
    }
}
