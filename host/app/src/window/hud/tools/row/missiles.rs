//! The cells of one row of `Missiles.txt`.

use egui::{Grid, Id, RichText, Ui};
use hotcast_model::EventKind;

use super::cell::CellEditor;
use super::title_color;
use crate::live::{Control, View};
use crate::window::hud::theme;
use crate::window::hud::tools::{has_words, search_field};

const OFFERED: usize = 8;
/// How many of the latest events are looked through for missiles to offer.
const RECENT: usize = 2_000;
const CELL_WIDTH: f32 = 220.0;

#[derive(Debug, Default)]
pub(super) struct MissileRows {
    search: String,
    chosen: Option<String>,
}

impl MissileRows {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        shows_unused: bool,
        cells: &mut CellEditor,
    ) -> Option<Control> {
        ui.set_max_width(CELL_WIDTH + 150.0);
        search_field(ui, &mut self.search, "A row's name; the latest fired are offered");
        let offered = self.offered(view);
        self.chosen = self.chosen.take().or(offered.first().cloned());
        ui.horizontal_wrapped(|ui| {
            offered.iter().for_each(|name| {
                _ = ui.selectable_value(&mut self.chosen, Some(name.clone()), name)
            });
        });
        let row = self.chosen.as_ref()?;
        let id = view.catalogue.tables.diablo.missile_named(row)?;
        ui.label(RichText::new(row).monospace().color(theme::MANA));

        let mut control = None;
        Grid::new(row).spacing([8.0, 3.0]).show(ui, |ui| {
            for (column, text) in view.catalogue.legend.missile_cells(id) {
                let is_edited = view
                    .map
                    .tuned_missiles
                    .iter()
                    .any(|edited| (&edited.0, &edited.1) == (row, &column));
                if shows_unused || is_edited || !text.is_empty() {
                    ui.label(RichText::new(&column).monospace().color(title_color(is_edited)));
                    if let Some(text) = cells.show(
                        ui,
                        Id::unique((row, &column)),
                        text,
                        CELL_WIDTH,
                        view.last_tuning,
                    ) {
                        control = Some(Control::TuneMissile {
                            row: row.clone(),
                            column,
                            text: text.trim().into(),
                        });
                    }
                    ui.end_row();
                }
            }
        });
        control
    }

    /// In order of name, so that they stay put while missiles fly.
    fn offered(&self, view: &View) -> Vec<String> {
        let search = self.search.trim().to_lowercase();
        let mut names = Vec::new();
        if search.is_empty() {
            for event in view.journal.lock().within(view.clock.history).rev().take(RECENT) {
                if let EventKind::Missile { missile } = &event.kind
                    && !names.contains(missile)
                {
                    names.push(missile.clone());
                }
            }
        }
        if names.is_empty() {
            let rows = view.catalogue.tables.diablo.missiles().map(|(_, row)| &row.name);
            names.extend(rows.filter(|name| has_words(&name.to_lowercase(), &search)).cloned());
            names.sort_by_key(String::len);
        }
        names.truncate(OFFERED);
        names.sort();
        names
    }
}
