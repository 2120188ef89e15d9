//! A span's events, added up and put in order.

use std::collections::BTreeMap;

use hotcast_model::{Event, EventKind, Meter};

use crate::live::{Catalogue, Span};

/// Into how many parts the chart cuts its span.
pub(super) const STEPS: usize = 120;
const MOST_LINES: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Measure {
    #[default]
    Damage,
    Healing,
    Taken,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Subject {
    #[default]
    Ability,
    Unit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Query {
    pub(super) measure: Measure,
    pub(super) subject: Subject,
}

#[derive(Debug)]
pub(super) struct Ranking {
    /// The greatest first.
    pub(super) lines: Vec<Line>,
    pub(super) has_earlier_pass: bool,
}

#[derive(Debug, Default)]
pub(super) struct Line {
    pub(super) name: String,
    pub(super) total: f64,
    pub(super) earlier: f64,
    /// What was added in each step of the span, now and in the earlier pass.
    pub(super) gains: [Vec<f32>; 2],
    /// All that `--summary` would say of it.
    pub(super) figures: Vec<(&'static str, f64)>,
}

impl Query {
    /// Whose total an event adds to, and how much.
    fn credit(self, event: &Event) -> Option<(&str, f32)> {
        let (by, unit, amount) = match (self.measure, &event.kind) {
            (Measure::Damage, EventKind::Damage { source, amount, by, .. })
            | (Measure::Healing, EventKind::Heal { source, amount, by, .. }) => {
                (by, source.as_ref(), amount)
            }
            (Measure::Taken, EventKind::Damage { target, amount, by, .. }) => {
                (by, Some(target), amount)
            }
            _ => return None,
        };
        Some((if self.subject == Subject::Ability { by } else { unit? }, *amount))
    }
}

impl Ranking {
    pub(super) fn of(
        query: Query,
        span: Span,
        events: &[&Event],
        earlier: Option<&[&Event]>,
        catalogue: &Catalogue,
    ) -> Self {
        let mut lines = BTreeMap::<&str, Line>::new();
        for (pass, events) in [events, earlier.unwrap_or_default()].into_iter().enumerate() {
            for (event, (key, amount)) in
                events.iter().filter_map(|event| Some((event, query.credit(event)?)))
            {
                let line = lines.entry(key).or_default();
                *[&mut line.total, &mut line.earlier][pass] += f64::from(amount);
                let step =
                    (event.time - span.start).fraction_of(span.end - span.start) * STEPS as f32;
                line.gains[pass].resize(STEPS, 0.0);
                line.gains[pass][(step as usize).min(STEPS - 1)] += amount;
            }
        }
        let mut lines = Vec::from_iter(lines);
        lines.sort_by(|(_, a), (_, b)| {
            b.total.total_cmp(&a.total).then(b.earlier.total_cmp(&a.earlier))
        });

        let mut meter = Meter::default();
        events.iter().for_each(|event| meter.note(event));
        let totals = meter.totals(span.end);
        let named = lines.into_iter().take(MOST_LINES).map(|(key, line)| {
            let (name, figures) = match query.subject {
                Subject::Ability => {
                    (catalogue.name_of(key), totals.abilities.get(key).map(|it| it.figures()))
                }
                Subject::Unit => {
                    (catalogue.name_of_unit(key), totals.units.get(key).map(|it| it.figures()))
                }
            };
            Line { name, figures: figures.unwrap_or_default(), ..line }
        });
        Self { lines: named.collect(), has_earlier_pass: earlier.is_some() }
    }
}

#[cfg(test)]
mod tests {
    use ability_api::Millis;

    use super::*;

    fn heal(time: u32, by: &str, amount: f32) -> Event {
        Event {
            time: Millis(time),
            kind: EventKind::Heal { source: None, target: "a".into(), amount, by: by.into() },
        }
    }

    #[test]
    fn what_an_edit_took_away_is_listed_beside_what_it_changed() {
        let (query, span) = (
            Query { measure: Measure::Healing, subject: Subject::Ability },
            Span { start: Millis(1_000), end: Millis(3_000) },
        );
        let now = [&heal(1_000, "wave", 30.0), &heal(2_000, "wave", 20.0)];
        let before = [&heal(1_000, "wave", 10.0), &heal(1_500, "ward", 99.0)];
        let lines = Ranking::of(query, span, &now, Some(&before), &Catalogue::default()).lines;
        let totals =
            Vec::from_iter(lines.iter().map(|line| (line.name.as_str(), line.total, line.earlier)));
        assert_eq!(totals, [("wave", 50.0, 10.0), ("ward", 0.0, 99.0)]);
        assert_eq!([0, STEPS / 2].map(|step| lines[0].gains[0][step]), [30.0, 20.0]);
    }
}
