//! The latest events.

use std::collections::VecDeque;

use egui::{Color32, Label, RichText, ScrollArea, TextEdit, Ui};
use hotcast_model::{Event, EventKind, Verdict};

use super::short;
use crate::live::View;
use crate::output::{EventReporter, json, verdict_in_words};
use crate::window::hud::theme;
use crate::window::hud::timeline::timestamp;

/// How many events of each topic are kept, so that a flood of one does not wash the others out.
const KEPT: usize = 2_000;
const ROW: f32 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Casts,
    Life,
    Attacks,
    Missiles,
    Notices,
}

const TOPICS: [Topic; 5] =
    [Topic::Casts, Topic::Life, Topic::Attacks, Topic::Missiles, Topic::Notices];

#[derive(Debug)]
struct Line {
    number: u64,
    time: ability_api::Millis,
    text: String,
    color: Color32,
}

#[derive(Debug)]
pub(in crate::window::hud) struct Log {
    /// By topic.
    lines: [VecDeque<Line>; TOPICS.len()],
    shown: [bool; TOPICS.len()],
    count: u64,
    search: String,
}

impl Default for Log {
    fn default() -> Self {
        let shown = TOPICS.map(|topic| !matches!(topic, Topic::Attacks | Topic::Missiles));
        Self { lines: Default::default(), shown, count: 0, search: String::new() }
    }
}

impl Log {
    /// An event from before the last one means that time has gone back, and what lay ahead is dropped.
    pub(in crate::window::hud) fn push(&mut self, event: Event) {
        for lines in &mut self.lines {
            while lines.pop_back_if(|line| line.time > event.time).is_some() {}
        }
        let (topic, color, text) = describe(&event);
        let lines = &mut self.lines[topic as usize];
        self.count += 1;
        lines.push_back(Line { number: self.count, time: event.time, text, color });
        if lines.len() > KEPT {
            lines.pop_front();
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal(|ui| {
            for topic in TOPICS {
                ui.toggle_value(&mut self.shown[topic as usize], format!("{topic:?}"));
            }
        });
        ui.add(
            TextEdit::singleline(&mut self.search)
                .hint_text("A unit, an ability or any text")
                .desired_width(f32::INFINITY),
        );
        if view.is_crowded {
            ui.label(theme::aside(
                "In a fight this large only notices are kept; --trace has everything.",
            ));
        }
        let lines = self.found();
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false);
        list.show_rows(ui, ROW, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                let text = format!("{}  {}", timestamp(line.time), line.text.replace('\n', " "));
                ui.add(Label::new(RichText::new(text).small().color(line.color)).truncate());
            }
        });
    }

    fn found(&self) -> Vec<&Line> {
        let topics = self.lines.iter().zip(self.shown).filter(|(_, shown)| *shown);
        let lines = topics.flat_map(|(lines, _)| lines);
        let mut lines = Vec::from_iter(lines.filter(|line| line.text.contains(self.search.trim())));
        lines.sort_by_key(|line| line.number);
        lines
    }
}

fn describe(event: &Event) -> (Topic, Color32, String) {
    let from = |source: &Option<String>, by: &str| {
        source.as_ref().map_or(by.into(), |source| format!("{source}'s {by}"))
    };
    let notice = |color| {
        let words = EventReporter::in_words(event).unwrap_or_default();
        // The line has the time already.
        let untimed = words.strip_prefix('[').and_then(|rest| rest.split_once("] "));
        (Topic::Notices, color, untimed.map_or(words.as_str(), |(_, rest)| rest).to_owned())
    };
    match &event.kind {
        EventKind::Cast { unit, ability, .. } => {
            (Topic::Casts, theme::MANA, format!("{unit} casts {ability}"))
        }
        EventKind::Status { unit, status } => {
            (Topic::Casts, theme::FAINT, format!("{unit} gains {status}"))
        }
        EventKind::StatusEnd { unit, status } => {
            (Topic::Casts, theme::FAINT, format!("{unit} loses {status}"))
        }
        EventKind::ItemPickup { unit, item } => {
            (Topic::Casts, theme::TEXT, format!("{unit} takes {item}"))
        }
        EventKind::ItemDrop { unit, item } => {
            (Topic::Casts, theme::TEXT, format!("{unit} parts with {item}"))
        }
        EventKind::ItemUse { unit, item } => {
            (Topic::Casts, theme::MANA, format!("{unit} uses {item}"))
        }
        EventKind::Harmless { source, target, by, .. } => {
            let topic = if by == "attack" { Topic::Attacks } else { Topic::Life };
            (topic, theme::FAINT, format!("{target} loses nothing to {}", from(source, by)))
        }
        EventKind::Fields { event, fields } => {
            let fields =
                fields.iter().map(|(name, value)| format!("{name} {}", json::trace_value(value)));
            (Topic::Life, theme::FAINT, format!("{event}: {}", Vec::from_iter(fields).join(", ")))
        }
        EventKind::Damage { source, target, amount, by, .. } => {
            let topic = if by == "attack" { Topic::Attacks } else { Topic::Life };
            (
                topic,
                theme::TEXT,
                format!("{target} loses {} to {}", short(*amount), from(source, by)),
            )
        }
        EventKind::Heal { source, target, amount, by } => (
            Topic::Life,
            theme::GOOD,
            format!("{target} gains {} from {}", short(*amount), from(source, by)),
        ),
        EventKind::Spawn { unit, .. } => (Topic::Life, theme::FAINT, format!("{unit} appears")),
        EventKind::Death { unit, .. } => (Topic::Life, theme::BAD, format!("{unit} dies")),
        EventKind::ManaSpent { unit, amount, by } => {
            (Topic::Casts, theme::FAINT, format!("{unit} spends {} mana on {by}", short(*amount)))
        }
        EventKind::Disabled { unit, by } => {
            (Topic::Casts, theme::FAINT, format!("{by} disables {unit}"))
        }
        EventKind::DisabledEnd { unit, by } => {
            (Topic::Casts, theme::FAINT, format!("{unit} is free of {by}"))
        }
        EventKind::Decided { winners } => {
            let verdict = Verdict { decided_at: Some(event.time), winners: winners.clone() };
            (Topic::Life, theme::ACCENT, verdict_in_words(&verdict))
        }
        EventKind::Refused { unit, ability, reason, is_scripted: true } => {
            (Topic::Casts, theme::FAINT, format!("{unit} refuses the script's {ability}: {reason}"))
        }
        EventKind::Missile { missile } => {
            (Topic::Missiles, theme::FAINT, format!("{missile} is launched"))
        }
        EventKind::Signal { missile, name, detail, .. } => {
            (Topic::Missiles, theme::MANA, format!("{missile} signals {name} {detail}"))
        }
        EventKind::Reload { .. } | EventKind::Unload { .. } | EventKind::Retune { .. } => {
            notice(theme::GOOD)
        }
        EventKind::ReloadFailed { .. } | EventKind::Fault { .. } => notice(theme::BAD),
        EventKind::Refused { .. } | EventKind::Warning { .. } => notice(theme::ACCENT),
        EventKind::Log { .. } => notice(theme::TEXT),
    }
}

#[cfg(test)]
mod tests {
    use ability_api::Millis;

    use super::*;

    fn death(time: u32, unit: &str) -> Event {
        Event {
            time: Millis(time),
            kind: EventKind::Death {
                unit: unit.into(),
                r#type: String::new(),
                killer: None,
                by: None,
                is_kill: false,
            },
        }
    }

    fn texts(log: &Log) -> Vec<&str> {
        log.found().into_iter().map(|line| line.text.as_str()).collect()
    }

    #[test]
    fn going_back_drops_what_lay_ahead() {
        let mut log = Log::default();
        log.push(death(100, "a"));
        log.push(death(900, "b"));
        log.push(Event {
            time: Millis(500),
            kind: EventKind::Log { message: "quick loaded".into() },
        });
        assert_eq!(texts(&log), ["a dies", "quick loaded"]);
    }

    #[test]
    fn a_flood_of_one_topic_leaves_the_others() {
        let mut log = Log::default();
        log.push(death(0, "a"));
        let missile =
            Event { time: Millis(0), kind: EventKind::Missile { missile: "shard".into() } };
        (0..KEPT * 2).for_each(|_| log.push(missile.clone()));
        assert_eq!(
            (texts(&log), log.lines[Topic::Missiles as usize].len()),
            (vec!["a dies"], KEPT)
        );
    }
}
