//! Finding a unit by its name, and going to it.

use egui::{Button, Key, RichText, Ui, vec2};

use super::search_field;
use crate::window::controller::{Controller, Intent};
use crate::window::hud::theme;

#[derive(Debug, Default)]
pub(super) struct Roster {
    search: String,
}

impl Roster {
    /// It lists units while there is a search, or nothing is selected.
    pub(super) fn show(&mut self, ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
        let field = search_field(ui, &mut self.search, "Go to a unit");
        let wanted = Some(self.search.trim())
            .filter(|text| !text.is_empty() || controller.leader().is_none());
        if wanted != controller.search() {
            intents.push(Intent::Search(wanted.map(String::from)));
        }
        if wanted.is_none() {
            return;
        }
        let roster = &controller.view().roster;
        let mut chosen = roster
            .first()
            .filter(|_| field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
        for line in roster {
            let title = RichText::new(&line.title)
                .color(theme::team(line.player).lerp_to_gamma(theme::TEXT, 0.55));
            let button =
                Button::selectable(false, title).right_text(theme::aside(&line.name)).truncate();
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
                chosen = Some(line);
            }
        }
        if roster.is_empty() {
            ui.label(theme::aside(if self.search.is_empty() {
                "There are no units yet."
            } else {
                "No living unit has that name."
            }));
        }
        if let Some(line) = chosen {
            intents.push(Intent::GoTo(line.id));
            self.search.clear();
        }
    }
}
