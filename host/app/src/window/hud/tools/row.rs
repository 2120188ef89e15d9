//! The row of one of the leader's abilities, to edit while it runs.

use ability_api::Rawcode;
use egui::{
    Button, Color32, Grid, Key, Label, RichText, ScrollArea, TextEdit, TextStyle, Ui, vec2,
};
use hotcast_model::{AbilityRow, Cell, LevelColumn};

use crate::live::{Control, MapState, TunedColumn, TuningAnswer, View};
use crate::window::controller::{Controller, Intent};
use crate::window::hud::theme;

/// The width that the levels share, and the least that each has.
const LEVELS_WIDTH: f32 = 290.0;
const LEAST_WIDTH: f32 = 64.0;
/// A title that has more letters than the longest key takes their width from the levels.
const KEY_LETTERS: usize = "HeroDur".len();
const LETTER_WIDTH: f32 = 7.25;
const FOOTER: f32 = 50.0;

#[derive(Debug, Default)]
pub(super) struct RowEditor {
    chosen: Option<Rawcode>,
    draft: Option<Draft>,
}

/// The cell that is being typed in.
#[derive(Debug)]
struct Draft {
    /// Its column and level.
    place: (TunedColumn, usize),
    text: String,
    /// If it has been entered and not yet answered, how many answers there had been by then.
    entered_at: Option<u64>,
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
                let level = abilities.iter().find(|it| it.alias == alias).map_or(1, |it| it.level);
                if let Some(description) = view.catalogue.legend.describe(alias, row, level) {
                    ui.add(Label::new(theme::aside(description)).wrap());
                }
                let area = ScrollArea::both()
                    .max_height(ui.available_height() - FOOTER)
                    .auto_shrink([false, true]);
                area.show(ui, |ui| self.show_cells(ui, alias, row, view, intents));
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
        view: &View,
        intents: &mut Vec<Intent>,
    ) {
        let (legend, labels) = (&view.catalogue.legend, &view.catalogue.labels);
        let columns = legend.columns(row);
        let titles = columns.iter().filter_map(|&column| {
            legend.names.name(row.code, column).or(labels.get(alias, row.code, column))
        });
        let longest = titles.map(|title| title.chars().count()).max().unwrap_or(0);
        let room = LEVELS_WIDTH - longest.saturating_sub(KEY_LETTERS) as f32 * LETTER_WIDTH;
        let width = (room / row.levels.len() as f32 - 4.0).max(LEAST_WIDTH);
        Grid::new(alias).spacing([4.0, 3.0]).show(ui, |ui| {
            ui.label(RichText::new(alias.to_string()).monospace().color(theme::MANA));
            (1..=row.levels.len())
                .for_each(|level| _ = ui.label(theme::aside(format!("Level {level}"))));
            ui.end_row();
            for column in columns {
                let tuned = TunedColumn { alias, column };
                let color =
                    if view.map.tuned.contains(&tuned) { theme::ACCENT } else { theme::TEXT };
                let name = legend.names.name(row.code, column);
                show_title(ui, column, name, labels.get(alias, row.code, column), color);
                for (position, level) in row.levels.iter().enumerate() {
                    if let Some(text) = self.show_cell(
                        ui,
                        (tuned, position),
                        spelled(level.cell(column)),
                        width,
                        view.last_tuning,
                    ) {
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

    /// Gives the new text when a changed cell is entered or left, unless by Escape. An entered cell keeps the
    /// keyboard until the engine accepts it, so that correcting a refused one cannot set off a hotkey.
    fn show_cell(
        &mut self,
        ui: &mut Ui,
        place: (TunedColumn, usize),
        live: String,
        width: f32,
        answer: TuningAnswer,
    ) -> Option<String> {
        let draft = self.draft.take_if(|draft| draft.place == place);
        let mut draft =
            draft.unwrap_or_else(|| Draft { place, text: live.clone(), entered_at: None });
        let field =
            TextEdit::singleline(&mut draft.text).font(TextStyle::Monospace).return_key(None);
        let response = ui.add_sized(vec2(width, 19.0), field);
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if response.changed() {
            draft.entered_at = None;
        }
        let is_changed = draft.text != live;
        if !response.has_focus() {
            let is_kept = response.lost_focus() && !is_pressed(Key::Escape);
            return (is_kept && is_changed && draft.entered_at.is_none()).then_some(draft.text);
        }
        let is_answered = draft.entered_at.take_if(|count| *count != answer.count).is_some();
        let is_entered = is_pressed(Key::Enter);
        if (is_answered && !answer.is_refused) || (is_entered && !is_changed) {
            response.surrender_focus();
            return None;
        }
        let entered = is_entered.then(|| draft.text.clone());
        if is_entered {
            draft.entered_at = Some(answer.count);
        }
        if is_changed {
            self.draft = Some(draft);
        }
        entered
    }
}

/// A column's name, or else the game's label for it, or else its key. Pointing at it shows the rest.
fn show_title(
    ui: &mut Ui,
    column: LevelColumn,
    name: Option<&str>,
    label: Option<&str>,
    color: Color32,
) {
    let key = column.to_string();
    let title = ui.label(RichText::new(name.or(label).unwrap_or(&key)).monospace().color(color));
    match (name, label) {
        (Some(_), Some(label)) => _ = title.on_hover_text(format!("{key}: {label}")),
        (None, None) => {}
        _ => _ = title.on_hover_text(key),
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
