//! The row of one of the leader's abilities, to edit while it runs.

use ability_api::Rawcode;
use egui::{Button, Grid, Key, RichText, ScrollArea, TextEdit, TextStyle, Ui, vec2};
use hotcast_model::{AbilityLevel, AbilityRow, Cell, LevelColumn};

use crate::live::{Control, MapState, TunedColumn};
use crate::window::controller::{Controller, Intent};
use crate::window::hud::theme;

/// The width that the levels share, and the least that each has.
const LEVELS_WIDTH: f32 = 290.0;
const LEAST_WIDTH: f32 = 64.0;
const FOOTER: f32 = 50.0;

#[derive(Debug, Default)]
pub(super) struct RowEditor {
    chosen: Option<Rawcode>,
    /// The cell that is being typed in, by its column and level, and its text so far.
    draft: Option<((TunedColumn, usize), String)>,
}

impl RowEditor {
    pub(super) fn show(&mut self, ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
        let view = controller.view();
        let of_leader = controller.leader().into_iter().flat_map(|leader| {
            leader
                .abilities
                .iter()
                .chain(leader.items.iter().filter_map(|item| item.ability.as_ref()))
        });
        let abilities = Vec::from_iter(of_leader);
        if abilities.iter().all(|ability| Some(ability.alias) != self.chosen) {
            // One that can be cast is more likely to be wanted than an inventory.
            let first = abilities.iter().min_by_key(|ability| ability.target.is_none());
            self.chosen = first.map(|ability| ability.alias).or(self.chosen);
        }
        ui.horizontal_wrapped(|ui| {
            for ability in &abilities {
                ui.selectable_value(&mut self.chosen, Some(ability.alias), &ability.name);
            }
        });
        match self
            .chosen
            .and_then(|alias| Some((alias, view.catalogue.tables.abilities.get(alias)?)))
        {
            Some((alias, row)) => {
                let area = ScrollArea::both()
                    .max_height(ui.available_height() - FOOTER)
                    .auto_shrink([false, true]);
                area.show(ui, |ui| self.show_cells(ui, alias, row, &view.map, intents));
            }
            None => _ = ui.label(theme::aside("Select a unit that has an ability.")),
        }
        footer(ui, &view.map, intents);
    }

    fn show_cells(
        &mut self,
        ui: &mut Ui,
        alias: Rawcode,
        row: &AbilityRow,
        map: &MapState,
        intents: &mut Vec<Intent>,
    ) {
        let width = (LEVELS_WIDTH / row.levels.len() as f32 - 4.0).max(LEAST_WIDTH);
        let widest = row.levels.iter().max_by_key(|level| level.data.len());
        Grid::new(alias).spacing([4.0, 3.0]).show(ui, |ui| {
            ui.label(RichText::new(alias.to_string()).monospace().color(theme::MANA));
            (1..=row.levels.len())
                .for_each(|level| _ = ui.label(theme::aside(format!("Level {level}"))));
            ui.end_row();
            for column in widest.into_iter().flat_map(AbilityLevel::columns) {
                let tuned = TunedColumn { alias, column };
                let color = if map.tuned.contains(&tuned) { theme::ACCENT } else { theme::TEXT };
                ui.label(RichText::new(column.to_string()).monospace().color(color));
                for (position, level) in row.levels.iter().enumerate() {
                    if let Some(text) =
                        self.show_cell(ui, (tuned, position), spelled(level.cell(column)), width)
                    {
                        intents.push(Intent::Control(Control::Tune(
                            tuned,
                            with(row, column, position, &text),
                        )));
                    }
                }
                ui.end_row();
            }
        });
    }

    /// Gives the new text when a changed cell is left, unless by Escape.
    fn show_cell(
        &mut self,
        ui: &mut Ui,
        place: (TunedColumn, usize),
        live: String,
        width: f32,
    ) -> Option<String> {
        let draft = self.draft.take_if(|(typed_in, _)| *typed_in == place);
        let mut text = draft.map_or_else(|| live.clone(), |(_, text)| text);
        let response = ui.add_sized(
            vec2(width, 19.0),
            TextEdit::singleline(&mut text).font(TextStyle::Monospace),
        );
        if response.has_focus() && text != live {
            self.draft = Some((place, text));
            return None;
        }
        let is_kept = response.lost_focus() && !ui.input(|input| input.key_pressed(Key::Escape));
        (is_kept && text != live).then_some(text)
    }
}

fn footer(ui: &mut Ui, map: &MapState, intents: &mut Vec<Intent>) {
    if map.tuned.is_empty() {
        ui.label(theme::aside("Type in a cell and press Enter. It takes effect at once."));
        return;
    }
    ui.horizontal(|ui| {
        let keep = ui.add_enabled(map.is_file, Button::new("Write to the map"));
        if keep.on_disabled_hover_text("This map is built in, and has no file").clicked() {
            intents.push(Intent::Control(Control::KeepTuning));
        }
        if ui.button("Take back").clicked() {
            intents.push(Intent::Control(Control::DropTuning));
        }
        ui.label(theme::aside(format!("Edited columns: {}", map.tuned.len())));
    });
}

fn spelled(cell: Cell) -> String {
    match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Text(text) => text,
    }
}

/// A column's values, with typed text at one level. The data's reader says if that makes no sense there.
fn with(row: &AbilityRow, column: LevelColumn, position: usize, text: &str) -> Vec<Cell> {
    let mut cells = Vec::from_iter(row.levels.iter().map(|level| level.cell(column)));
    let number = text.trim().parse().ok().filter(|number: &f32| number.is_finite());
    cells[position] = number.map_or_else(|| Cell::Text(text.trim().into()), Cell::Number);
    cells
}
