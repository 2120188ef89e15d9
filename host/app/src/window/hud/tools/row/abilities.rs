//! The level columns of one of the leader's abilities.

use ability_api::Rawcode;
use egui::{Grid, Id, Label, RichText, Ui};
use hotcast_frame::plain_text;
use hotcast_model::{AbilityRow, Cell, LevelColumn};

use super::cell::CellEditor;
use super::title_color;
use crate::live::{Control, TunedColumn, View};
use crate::window::controller::Controller;
use crate::window::hud::theme;

/// The width that the levels share, and the least that each has.
const LEVELS_WIDTH: f32 = 300.0;
const LEAST_WIDTH: f32 = 64.0;
/// A title that has more letters than the longest key takes their width from the levels.
const KEY_LETTERS: usize = "HeroDur".len();
const LETTER_WIDTH: f32 = 7.25;

#[derive(Debug, Default)]
pub(super) struct AbilityRows {
    chosen: Option<Rawcode>,
}

impl AbilityRows {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        controller: &Controller,
        shows_unused: bool,
        cells: &mut CellEditor,
    ) -> Option<Control> {
        let view = controller.view();
        let mut abilities = Vec::from_iter(controller.leader().into_iter().flat_map(|leader| {
            leader
                .abilities
                .iter()
                .chain(leader.items.iter().filter_map(|item| item.ability.as_ref()))
        }));
        // The row that stands for a skill has no cells of its own.
        let rows = &view.catalogue.tables.abilities;
        abilities.retain(|ability| rows.get(ability.alias).is_none_or(|row| row.skill.is_none()));
        if abilities.iter().all(|ability| Some(ability.alias) != self.chosen) {
            // One that can be cast is more likely to be wanted than an inventory.
            let first = abilities.iter().min_by_key(|ability| ability.target.is_none());
            self.chosen = first.map(|ability| ability.alias).or(self.chosen);
        }
        ui.set_max_width(LEVELS_WIDTH + 70.0);
        ui.horizontal_wrapped(|ui| {
            for ability in &abilities {
                ui.selectable_value(&mut self.chosen, Some(ability.alias), &ability.name);
            }
        });
        let Some((alias, row)) = self
            .chosen
            .and_then(|alias| Some((alias, view.catalogue.tables.abilities.get(alias)?)))
        else {
            ui.label(theme::aside("Select a unit that has an ability."));
            return None;
        };
        let level = abilities.iter().find(|it| it.alias == alias).map(|it| it.level);
        if let Some(description) = view.catalogue.legend.describe(alias, row, level.unwrap_or(1)) {
            ui.add(Label::new(theme::aside(plain_text(&description))).wrap());
        }
        Table { view, alias, row, level }.show(ui, shows_unused, cells)
    }
}

struct Table<'a> {
    view: &'a View,
    alias: Rawcode,
    row: &'a AbilityRow,
    /// The leader's.
    level: Option<u32>,
}

impl Table<'_> {
    fn show(&self, ui: &mut Ui, shows_unused: bool, cells: &mut CellEditor) -> Option<Control> {
        let Self { view, alias, row, .. } = *self;
        let mut columns = view.catalogue.legend.columns(row);
        columns.retain(|&column| shows_unused || self.is_in_use(column));
        columns.sort_by_key(|column| !matches!(column, LevelColumn::Data(_)));
        let titles = Vec::from_iter(
            columns.iter().map(|&column| view.catalogue.column_title(alias, row, column)),
        );
        let longest = titles.iter().map(|title| title.chars().count()).max().unwrap_or(0);
        let room = LEVELS_WIDTH - longest.saturating_sub(KEY_LETTERS) as f32 * LETTER_WIDTH;
        let width = (room / row.levels.len() as f32 - 4.0).max(LEAST_WIDTH);

        let mut control = None;
        Grid::new(alias).spacing([4.0, 3.0]).show(ui, |ui| {
            ui.label(RichText::new(alias.to_string()).monospace().color(theme::MANA));
            for level in 1..=row.levels.len() as u32 {
                ui.label(match self.level == Some(level) {
                    true => RichText::new(format!("Level {level}, now")).small().color(theme::GOOD),
                    false => theme::aside(format!("Level {level}")),
                });
            }
            ui.end_row();
            for (column, title) in columns.into_iter().zip(titles) {
                let tuned = TunedColumn { alias, column };
                let label = view
                    .catalogue
                    .labels
                    .get(alias, row.code, column)
                    .map(|label| format!(": {label}"));
                ui.label(
                    RichText::new(title)
                        .monospace()
                        .color(title_color(view.map.tuned.contains(&tuned))),
                )
                .on_hover_text(format!("{column}{}", label.unwrap_or_default()));
                for (position, level) in row.levels.iter().enumerate() {
                    ui.visuals_mut().override_text_color =
                        (self.level == Some(position as u32 + 1)).then_some(theme::GOOD);
                    let place = Id::unique((alias, column.to_string(), position));
                    if let Some(text) =
                        cells.show(ui, place, spelled(level.cell(column)), width, view.last_tuning)
                    {
                        control = Some(Control::Tune(tuned, with(row, column, position, &text)));
                    }
                }
                ui.end_row();
            }
        });
        control
    }

    /// Whether its pack declares it, it has been edited, or it holds something that the ability may read.
    fn is_in_use(&self, column: LevelColumn) -> bool {
        let Self { view, alias, row, .. } = *self;
        let names = &view.catalogue.legend.names;
        let is_unread =
            matches!(column, LevelColumn::Data(_)) && names.current(row.code).next().is_some();
        let holds_something = row
            .levels
            .iter()
            .any(|level| !["", "0"].contains(&spelled(level.cell(column)).as_str()));
        names.name(row.code, column).is_some()
            || view.map.tuned.contains(&TunedColumn { alias, column })
            || (holds_something && !is_unread)
    }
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
