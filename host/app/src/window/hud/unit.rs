//! The selection's leader: its name, life, mana and statuses, and who else is selected.

use egui::{Align2, Color32, Context, FontId, Label, Rect, RichText, Sense, Ui, vec2};
use hotcast_model::{Inspection, StatusLine};

use super::theme::{self, MARGIN};
use crate::window::controller::{Controller, Intent};

const WIDTH: f32 = 270.0;
const LIFE: Color32 = Color32::from_rgb(46, 140, 58);
const MANA: Color32 = Color32::from_rgb(48, 100, 196);

/// Gives the panel's height.
pub(super) fn show(
    context: &Context,
    floor: f32,
    controller: &Controller,
    leader: &Inspection,
    intents: &mut Vec<Intent>,
) -> f32 {
    let shown = theme::area(
        "unit",
        context.content_rect(),
        Align2::LEFT_BOTTOM,
        vec2(MARGIN, floor),
    )
    .show(context, |ui| {
        theme::panel().show(ui, |ui| {
            ui.set_width(WIDTH);
            if controller.selection().ids().len() > 1 {
                companions(ui, controller, intents);
                ui.separator();
            }
            heading(ui, leader);
            let report = &leader.report;
            gauge(ui, report.life, report.max_life, LIFE);
            if report.max_mana > 0.0 {
                gauge(ui, report.mana, report.max_mana, MANA);
            }
            let (armour, speed, order) = (report.armor, report.speed, &report.order);
            let numbers = format!(
                "Level {}  ·  Armour {armour:.0}  ·  Speed {speed:.0}  ·  {order}",
                report.level
            );
            ui.label(theme::aside(numbers));
            if !leader.statuses.is_empty() {
                ui.horizontal_wrapped(|ui| leader.statuses.iter().for_each(|s| status(ui, s)));
            }
            if leader.item_slots > 0 {
                super::inventory::show(ui, controller, leader, intents);
            }
        });
    });
    shown.response.rect.height()
}

fn team_color(unit: &Inspection) -> Color32 {
    theme::team(unit.report.player)
}

fn heading(ui: &mut Ui, unit: &Inspection) {
    ui.horizontal(|ui| {
        let (flag, _) = ui.allocate_exact_size(vec2(6.0, 20.0), Sense::hover());
        ui.painter().rect_filled(flag, 2, team_color(unit));
        ui.add(Label::new(RichText::new(&unit.title).heading()).truncate());
        ui.add(Label::new(theme::aside(&unit.name)).truncate());
    });
}

fn gauge(ui: &mut Ui, value: f32, most: f32, color: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(WIDTH, 17.0), Sense::hover());
    fill(ui, rect, value / most, color);
    let text = format!("{:.0} / {most:.0}", value.ceil().min(most));
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        text,
        FontId::monospace(11.0),
        theme::TEXT,
    );
}

fn fill(ui: &Ui, rect: Rect, share: f32, color: Color32) {
    ui.painter().rect_filled(rect, 3, theme::WELL);
    if share > 0.0 {
        ui.painter().rect_filled(rect.split_left_right_at_fraction(share.min(1.0)).0, 3, color);
    }
}

fn status(ui: &mut Ui, status: &StatusLine) {
    let text = match status.remaining {
        Some(left) => format!(" {} {:.0} s ", status.name, left.seconds().ceil()),
        None => format!(" {} ", status.name),
    };
    let chip = RichText::new(text).small().color(theme::ACCENT).background_color(theme::RAISED);
    ui.add(Label::new(chip).extend());
}

/// A tile for each unit that the engine describes, which makes it the leader, and a count of the rest.
fn companions(ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
    let described = &controller.view().selected;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for unit in described {
            let (rect, response) = ui.allocate_exact_size(vec2(24.0, 26.0), Sense::CLICK);
            let (face, life) = rect.split_top_bottom_at_fraction(0.85);
            let initial = unit.title.chars().next().unwrap_or('?');
            let shade = if response.hovered() { 0.2 } else { 0.5 };
            ui.painter().rect_filled(face, 3, team_color(unit).lerp_to_gamma(theme::WELL, shade));
            let font = FontId::proportional(14.0);
            ui.painter().text(face.center(), Align2::CENTER_CENTER, initial, font, theme::TEXT);
            fill(ui, life, unit.report.life / unit.report.max_life, theme::GOOD);
            if response.on_hover_text(&unit.title).clicked() {
                intents.push(Intent::Lead(unit.id));
            }
        }
        let more = controller.selection().ids().len().saturating_sub(described.len());
        if more > 0 {
            ui.label(RichText::new(format!("+{more}")).color(theme::FAINT));
        }
    });
}
