//! The row of an ability or a missile, to edit while it runs.

mod abilities;
mod cell;
mod missiles;

use egui::{Button, Color32, ScrollArea, Ui};

use self::abilities::AbilityRows;
use self::cell::CellEditor;
use self::missiles::MissileRows;
use crate::live::{Control, MapState};
use crate::window::controller::{Controller, Intent};
use crate::window::hud::theme;

const FOOTER: f32 = 30.0;

#[derive(Debug, Default)]
pub(super) struct RowEditor {
    is_on_missiles: bool,
    shows_unused: bool,
    abilities: AbilityRows,
    missiles: MissileRows,
    cells: CellEditor,
}

impl RowEditor {
    pub(super) fn show(&mut self, ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.is_on_missiles, false, "Abilities");
            ui.selectable_value(&mut self.is_on_missiles, true, "Missiles");
            ui.checkbox(&mut self.shows_unused, theme::aside("Unused columns too"));
        });
        let area = ScrollArea::both()
            .id_salt(self.is_on_missiles)
            .max_height(ui.available_height() - FOOTER);
        area.auto_shrink([false, true]).show(ui, |ui| {
            let tuned = match self.is_on_missiles {
                true => {
                    self.missiles.show(ui, controller.view(), self.shows_unused, &mut self.cells)
                }
                false => self.abilities.show(ui, controller, self.shows_unused, &mut self.cells),
            };
            intents.extend(tuned.map(Intent::Control));
        });
        footer(ui, &controller.view().map, intents);
    }
}

fn title_color(is_edited: bool) -> Color32 {
    if is_edited { theme::ACCENT } else { theme::TEXT }
}

fn footer(ui: &mut Ui, map: &MapState, intents: &mut Vec<Intent>) {
    let edited = map.tuned.len() + map.tuned_missiles.len();
    if edited == 0 {
        ui.label(theme::aside("Type in a cell and press Enter. It takes effect at once."));
        return;
    }
    ui.horizontal(|ui| {
        let keep = ui.add_enabled(map.is_file, Button::new("Write to the map"));
        if keep.on_disabled_hover_text("This map has no file yet; Ctrl+S gives it one").clicked() {
            intents.push(Intent::Control(Control::KeepTuning));
        }
        if ui.button("Take back").clicked() {
            intents.push(Intent::Control(Control::DropTuning));
        }
        ui.label(theme::aside(format!("Edited columns: {edited}")));
    });
}
