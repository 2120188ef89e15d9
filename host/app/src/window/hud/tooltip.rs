//! What an ability or an item does, with its numbers.

use ability_api::Rawcode;
use egui::{RichText, Ui};
use hotcast_frame::plain_text;
use hotcast_model::{Cell, LevelColumn};

use super::theme;
use crate::live::Catalogue;

const WIDTH: f32 = 300.0;
const USUAL_COLUMNS: [(LevelColumn, &str, &str); 6] = [
    (LevelColumn::Cost, "Mana", ""),
    (LevelColumn::Cooldown, "Cooldown", " s"),
    (LevelColumn::Range, "Range", ""),
    (LevelColumn::Area, "Area", ""),
    (LevelColumn::Duration, "Lasts", " s"),
    (LevelColumn::HeroDuration, "On heroes", " s"),
];

pub(super) fn ability(ui: &mut Ui, catalogue: &Catalogue, alias: Rawcode, level: u32) {
    let Some(row) = catalogue.tables.abilities.get(alias) else { return };
    if let Some(skill) = row.skill {
        heading(ui, catalogue, alias, &format!("Skill, level {level}"));
        let mana = catalogue.tables.diablo[skill].mana.at(level as i32).points();
        if mana > 0.0 {
            ui.label(RichText::new(format!("Mana {mana}")).small().color(theme::MANA));
        }
        return;
    }
    heading(ui, catalogue, alias, &format!("{alias}, level {level} of {}", row.levels.len()));
    effect(ui, catalogue, alias, level);
}

pub(super) fn item(ui: &mut Ui, catalogue: &Catalogue, item_type: Rawcode) {
    heading(ui, catalogue, item_type, &item_type.to_string());
    let abilities =
        catalogue.tables.items.get(item_type).into_iter().flat_map(|row| &row.abilities);
    abilities.for_each(|&alias| effect(ui, catalogue, alias, 1));
}

fn heading(ui: &mut Ui, catalogue: &Catalogue, id: Rawcode, aside: &str) {
    ui.set_max_width(WIDTH);
    ui.label(RichText::new(catalogue.name_of(&id.to_string())).color(theme::ACCENT));
    ui.label(theme::aside(aside));
}

/// Its description, or failing that its own columns by name, and then the columns that most abilities have.
fn effect(ui: &mut Ui, catalogue: &Catalogue, alias: Rawcode, level: u32) {
    let Some(row) = catalogue.tables.abilities.get(alias) else { return };
    let cells = row.level(level);
    match catalogue.legend.describe(alias, row, level) {
        Some(description) => _ = ui.label(plain_text(&description)),
        None => {
            for column in cells.columns().filter(|column| matches!(column, LevelColumn::Data(_))) {
                if let Cell::Number(number) = cells.cell(column)
                    && number != 0.0
                {
                    ui.label(format!("{} {number}", catalogue.column_title(alias, row, column)));
                }
            }
        }
    }
    // Some abilities keep something else in one of these, and then name it.
    let is_usual = |column| catalogue.legend.names.name(row.code, column).is_none();
    let repeats_duration =
        |column| column == LevelColumn::HeroDuration && cells.hero_duration == cells.duration;
    let shown = USUAL_COLUMNS.iter().filter(|&&(column, ..)| {
        cells.number(column) > 0.0 && is_usual(column) && !repeats_duration(column)
    });
    let numbers = Vec::from_iter(
        shown.map(|&(column, name, unit)| format!("{name} {}{unit}", cells.number(column))),
    );
    if !numbers.is_empty() {
        ui.label(RichText::new(numbers.join("  ·  ")).small().color(theme::MANA));
    }
}
