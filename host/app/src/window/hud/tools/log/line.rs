//! One event in words, with names in place of ids.

use std::cell::RefCell;

use ability_api::Millis;
use egui::Color32;
use hotcast_model::{ChangeStage, Event, EventKind, HitChange, HitStages, TraceValue, Verdict};

use crate::live::Catalogue;
use crate::output::{EventReporter, json, verdict_in_words};
use crate::window::hud::theme;
use crate::window::hud::tools::short;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Casts,
    Life,
    Attacks,
    Missiles,
    Notices,
}

pub(super) const TOPICS: [Topic; 5] =
    [Topic::Casts, Topic::Life, Topic::Attacks, Topic::Missiles, Topic::Notices];

#[derive(Debug)]
pub(super) struct Line {
    pub(super) time: Millis,
    pub(super) topic: Topic,
    pub(super) color: Color32,
    pub(super) text: String,
    /// A hit's stages, or the rest of a long notice.
    pub(super) details: Vec<String>,
    /// Its text and the ids behind its names, in lower case.
    pub(super) keywords: String,
}

impl Line {
    pub(super) fn of(event: &Event, catalogue: &Catalogue) -> Self {
        let names = Names { catalogue, ids: RefCell::default() };
        let (topic, color, text) = names.describe(event);
        let keywords = format!("{text} {}", names.ids.take()).to_lowercase();
        let mut lines = text.lines().map(String::from);
        let text = lines.next().unwrap_or_default();
        let details = match &event.kind {
            EventKind::Damage { amount, stages, changes, .. } => {
                names.stages(stages, changes, *amount)
            }
            EventKind::Harmless { stages, changes, .. } => names.stages(stages, changes, 0.0),
            _ => lines.collect(),
        };
        Self { time: event.time, topic, color, text, details, keywords }
    }
}

struct Names<'a> {
    catalogue: &'a Catalogue,
    /// Those that have been named.
    ids: RefCell<String>,
}

impl Names<'_> {
    fn unit(&self, name: &str) -> String {
        self.ids.borrow_mut().extend([name, " "]);
        self.catalogue.name_of_unit(name)
    }

    fn thing(&self, id: &str) -> String {
        self.ids.borrow_mut().extend([id, " "]);
        self.catalogue.name_of(id)
    }

    fn cause(&self, source: Option<&String>, by: &str) -> String {
        source.map_or_else(
            || self.thing(by),
            |source| format!("{}'s {}", self.unit(source), self.thing(by)),
        )
    }

    fn stages(&self, stages: &HitStages, changes: &[HitChange], lost: f32) -> Vec<String> {
        let change = |HitChange { stage, unit, by, from, to }: &HitChange| {
            let cause = match by.as_str() {
                "type" => "the attack type against the armour type".into(),
                "armor" => self.cause(unit.as_ref(), "armour"),
                by => self.cause(unit.as_ref(), by),
            };
            let stage = match stage {
                ChangeStage::Source => "Source",
                ChangeStage::Target => "Target",
                ChangeStage::Armor => "Armour",
                ChangeStage::Absorb => "Shields",
                ChangeStage::Dying => "Dying",
            };
            format!("{stage}: {} ({:+}) by {cause}", short(*to), short(to - from))
        };
        let end = match changes {
            _ if short(stages.dying) > short(lost) => {
                format!("Life lost: {}, which was all that was left", short(lost))
            }
            [] => format!("Life lost: {}; nothing changed it", short(lost)),
            _ => format!("Life lost: {}", short(lost)),
        };
        [format!("Base: {}", short(stages.base))]
            .into_iter()
            .chain(changes.iter().map(change))
            .chain([end])
            .collect()
    }

    /// An event that has no words of its own.
    fn fields(&self, event: &str, fields: &[(String, TraceValue)]) -> (Topic, String) {
        let text = |key: &str| {
            fields.iter().find_map(|(name, value)| {
                if let TraceValue::Text(text) = value
                    && name == key
                {
                    Some(text)
                } else {
                    None
                }
            })
        };
        if let ("miss", Some(target), Some(by)) = (event, text("target"), text("by")) {
            let reason = text("stopped_by")
                .map(|alias| format!(", because of {}", self.thing(alias)))
                .unwrap_or_default();
            return (
                hit_topic(by),
                format!("{} misses {}{reason}", self.cause(text("source"), by), self.unit(target)),
            );
        }
        let field = |(name, value): &(String, TraceValue)| match value {
            TraceValue::Text(text) => format!("{name} {}", self.thing(&self.unit(text))),
            value => format!("{name} {}", json::trace_value(value)),
        };
        (Topic::Life, format!("{event}: {}", Vec::from_iter(fields.iter().map(field)).join(", ")))
    }

    fn describe(&self, event: &Event) -> (Topic, Color32, String) {
        let doing = |color, unit: &str, verb, id: &str| {
            (Topic::Casts, color, format!("{} {verb} {}", self.unit(unit), self.thing(id)))
        };
        let notice = |color| {
            let words = EventReporter::in_words(event).unwrap_or_default();
            // The line has the time already.
            let untimed = words.strip_prefix('[').and_then(|rest| rest.split_once("] "));
            (Topic::Notices, color, untimed.map_or(words.as_str(), |(_, rest)| rest).to_owned())
        };
        match &event.kind {
            EventKind::Cast { unit, ability, .. } => doing(theme::MANA, unit, "casts", ability),
            EventKind::Status { unit, status } => doing(theme::FAINT, unit, "gains", status),
            EventKind::StatusEnd { unit, status } => doing(theme::FAINT, unit, "loses", status),
            EventKind::ItemPickup { unit, item } => doing(theme::TEXT, unit, "takes", item),
            EventKind::ItemDrop { unit, item } => doing(theme::TEXT, unit, "parts with", item),
            EventKind::ItemUse { unit, item } => doing(theme::MANA, unit, "uses", item),
            EventKind::ManaSpent { unit, amount, by } => {
                doing(theme::FAINT, unit, &format!("spends {} mana on", short(*amount)), by)
            }
            EventKind::Disabled { unit, by } => doing(theme::FAINT, unit, "is disabled by", by),
            EventKind::DisabledEnd { unit, by } => {
                doing(theme::FAINT, unit, "is no longer held by", by)
            }
            EventKind::Refused { unit, ability, reason, is_scripted } => {
                let (topic, color) = if *is_scripted {
                    (Topic::Casts, theme::FAINT)
                } else {
                    (Topic::Notices, theme::ACCENT)
                };
                (
                    topic,
                    color,
                    format!("{} refuses {}: {reason}", self.unit(unit), self.thing(ability)),
                )
            }
            EventKind::Harmless { source, target, by, .. } => (
                hit_topic(by),
                theme::FAINT,
                format!(
                    "{} loses nothing to {}",
                    self.unit(target),
                    self.cause(source.as_ref(), by)
                ),
            ),
            EventKind::Damage { source, target, amount, by, .. } => {
                let cause = self.cause(source.as_ref(), by);
                (
                    hit_topic(by),
                    theme::TEXT,
                    format!("{} loses {} to {cause}", self.unit(target), short(*amount)),
                )
            }
            EventKind::Heal { source, target, amount, by } => {
                let cause = self.cause(source.as_ref(), by);
                (
                    Topic::Life,
                    theme::GOOD,
                    format!("{} gains {} from {cause}", self.unit(target), short(*amount)),
                )
            }
            EventKind::Fields { event, fields } => {
                let (topic, text) = self.fields(event, fields);
                (topic, theme::FAINT, text)
            }
            EventKind::Spawn { unit, .. } => {
                (Topic::Life, theme::FAINT, format!("{} appears", self.unit(unit)))
            }
            EventKind::Death { unit, killer, by, .. } => {
                let cause = by
                    .as_ref()
                    .map(|by| format!(" of {}", self.cause(killer.as_ref(), by)))
                    .unwrap_or_default();
                (Topic::Life, theme::BAD, format!("{} dies{cause}", self.unit(unit)))
            }
            EventKind::Decided { winners } => {
                let verdict = Verdict { decided_at: Some(event.time), winners: winners.clone() };
                (Topic::Life, theme::ACCENT, verdict_in_words(&verdict))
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
            EventKind::Warning { .. } => notice(theme::ACCENT),
            EventKind::Log { .. } => notice(theme::TEXT),
        }
    }
}

fn hit_topic(by: &str) -> Topic {
    if by == "attack" { Topic::Attacks } else { Topic::Life }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hit_opens_into_each_change_and_who_made_it() {
        let change = |stage, by: &str, from, to| HitChange {
            stage,
            unit: Some("knight".into()),
            by: by.into(),
            from,
            to,
        };
        let kind = EventKind::Damage {
            source: Some("archer".into()),
            target: "knight".into(),
            amount: 4.0,
            by: "attack".into(),
            stages: HitStages {
                base: 20.0,
                source: 20.0,
                target: 20.0,
                armor: 15.0,
                absorb: 5.0,
                dying: 5.0,
            },
            changes: vec![
                change(ChangeStage::Armor, "armor", 20.0, 15.0),
                change(ChangeStage::Absorb, "A000", 15.0, 5.0),
            ],
        };
        let line = Line::of(&Event { time: Millis::ZERO, kind }, &Catalogue::default());
        assert_eq!(line.text, "knight loses 4 to archer's attack");
        let stages = [
            "Base: 20",
            "Armour: 15 (-5) by knight's armour",
            "Shields: 5 (-10) by knight's A000",
            "Life lost: 4, which was all that was left",
        ];
        assert_eq!(line.details, stages);
    }
}
