//! The running map's events, in words.

mod line;

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::{Button, RichText, ScrollArea, Ui, vec2};
use hotcast_model::Event;

use self::line::{Line, TOPICS, Topic};
use super::{has_words, search_field};
use crate::live::{Catalogue, Control, View};
use crate::window::controller::Intent;
use crate::window::hud::theme;
use crate::window::hud::timeline::timestamp;

/// How many of the latest lines that are found are listed.
const LISTED: usize = 2_000;
const ROW: f32 = 16.0;

/// What the list of lines depends on.
#[derive(Clone, Debug, PartialEq)]
struct Query {
    revision: u64,
    topics: [bool; TOPICS.len()],
    search: String,
}

/// A batch of the journal's events, and its lines.
type Worded = (Arc<[Event]>, Vec<Arc<Line>>);

#[derive(Debug)]
pub(super) struct Log {
    query: Query,
    answered: Option<Query>,
    found: Vec<Arc<Line>>,
    /// By the batch's address, so that each is put into words once.
    worded: HashMap<*const Event, Worded>,
    /// That which the words took their names from.
    catalogue: Weak<Catalogue>,
    /// The line whose details are shown. It is found again by its time and words, since a loop replaces it.
    opened: Option<Arc<Line>>,
}

impl Default for Log {
    fn default() -> Self {
        let query = Query {
            revision: 0,
            topics: TOPICS.map(|topic| topic != Topic::Missiles),
            search: String::new(),
        };
        Self {
            query,
            answered: None,
            found: Vec::new(),
            worded: HashMap::new(),
            catalogue: Weak::new(),
            opened: None,
        }
    }
}

impl Log {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        ui.horizontal(|ui| {
            TOPICS.into_iter().for_each(|topic| {
                _ = ui.toggle_value(&mut self.query.topics[topic as usize], format!("{topic:?}"))
            });
        });
        search_field(ui, &mut self.query.search, "A unit, an ability or any words");
        ui.label(theme::aside(match view.is_crowded {
            true => "In a fight this large only notices are kept; --trace has everything.",
            false => "Click a line to go to its time and see why. Right click copies it.",
        }));
        self.look_up(view);

        let (mut rows, mut is_open) = (Vec::new(), false);
        for line in &self.found {
            rows.push((line, None));
            if !is_open
                && self
                    .opened
                    .as_ref()
                    .is_some_and(|opened| (opened.time, &opened.text) == (line.time, &line.text))
            {
                rows.extend(line.details.iter().map(|detail| (line, Some(detail))));
                is_open = true;
            }
        }
        (
            ui.spacing_mut().item_spacing.y,
            ui.spacing_mut().interact_size.y,
            ui.spacing_mut().button_padding,
        ) = (1.0, ROW, vec2(2.0, 0.0));
        let mut clicked = None;
        ScrollArea::vertical()
            .stick_to_bottom(!view.clock.paused || !is_open)
            .auto_shrink(false)
            .show_rows(ui, ROW, rows.len(), |ui, shown| {
                for &(line, detail) in &rows[shown] {
                    let color = if line.time <= view.clock.now {
                        line.color
                    } else {
                        line.color.gamma_multiply(0.55)
                    };
                    let text = match detail {
                        Some(detail) => {
                            RichText::new(format!("      {detail}")).color(theme::ACCENT)
                        }
                        None => RichText::new(format!("{}  {}", timestamp(line.time), line.text))
                            .color(color),
                    };
                    let is_marked = detail.is_none()
                        && self.opened.as_ref().is_some_and(|opened| Arc::ptr_eq(opened, line));
                    let response = ui.add(
                        Button::selectable(is_marked, text.small())
                            .right_text("")
                            .truncate()
                            .min_size(vec2(ui.available_width(), ROW)),
                    );
                    if response.clicked() {
                        clicked = Some(line.clone());
                    } else if response.secondary_clicked() {
                        ui.ctx().copy_text(
                            [std::slice::from_ref(&line.text), &line.details].concat().join("\n"),
                        );
                    }
                }
            });
        if let Some(line) = clicked {
            // The end of its tick, when what it tells of can be seen.
            let time = (line.time + view.clock.step)
                .min(view.clock.history.end)
                .max(view.clock.history.start);
            intents.extend([Control::Pause(true), Control::Seek(time)].map(Intent::Control));
            self.opened = Some(line).filter(|line| {
                !self.opened.as_ref().is_some_and(|opened| Arc::ptr_eq(opened, line))
            });
        }
    }

    fn look_up(&mut self, view: &View) {
        if self.catalogue.as_ptr() != Arc::as_ptr(&view.catalogue) {
            (self.catalogue, self.answered, self.worded) =
                (Arc::downgrade(&view.catalogue), None, HashMap::new());
        }
        self.query.revision = view.journal.lock().revision;
        if self.answered.as_ref() == Some(&self.query) {
            return;
        }
        let (search, batches) = (self.query.search.to_lowercase(), view.journal.lock().batches());
        let mut known = std::mem::take(&mut self.worded);
        self.found.clear();
        for batch in batches.into_iter().rev() {
            let address = batch.as_ptr();
            let worded = known.remove(&address).unwrap_or_else(|| {
                let lines =
                    batch.iter().map(|event| Arc::new(Line::of(event, &view.catalogue))).collect();
                (batch, lines)
            });
            let is_found = |line: &&Arc<Line>| {
                self.query.topics[line.topic as usize] && has_words(&line.keywords, &search)
            };
            self.found.extend(worded.1.iter().rev().filter(is_found).cloned());
            self.worded.insert(address, worded);
            if self.found.len() >= LISTED {
                break;
            }
        }
        self.found.reverse();
        self.answered = Some(self.query.clone());
    }
}
