//! The leader's items, and its owner's purse.

use egui::{Align, Align2, FontId, Response, Sense, StrokeKind, Ui, Vec2, text::LayoutJob, vec2};
use hotcast_model::{Inspection, ItemButton};

use super::card::paint_cooldown;
use super::theme::{self, ROUNDING};
use super::{ability_icon, tooltip};
use crate::window::controller::{Controller, Intent, Order};

const SLOT: Vec2 = vec2(86.0, 34.0);
const SLOTS_IN_A_ROW: usize = 3;

pub(super) fn show(
    ui: &mut Ui,
    controller: &Controller,
    leader: &Inspection,
    intents: &mut Vec<Intent>,
) {
    // Empty slots only fill the last row out.
    let count = leader.items.len().next_multiple_of(SLOTS_IN_A_ROW).min(leader.item_slots.into());
    let count = count.max(leader.items.len());
    let slots = Vec::from_iter((0..count).map(|slot| leader.items.get(slot)));
    for row in slots.chunks(SLOTS_IN_A_ROW) {
        ui.horizontal(|ui| {
            for slot in row {
                let Some(item) = slot else {
                    let (rect, _) = ui.allocate_exact_size(SLOT, Sense::hover());
                    ui.painter().rect_filled(rect, ROUNDING, theme::WELL);
                    continue;
                };
                let [using, dropping] =
                    [Order::Use, Order::Drop].map(|order| order(item.item_type));
                let response = tile(
                    ui,
                    controller,
                    item,
                    [Some(using), Some(dropping)].contains(&controller.aiming()),
                );
                if response.clicked() {
                    intents.push(Intent::Order(using));
                } else if response.secondary_clicked() {
                    intents.push(Intent::Order(dropping));
                }
            }
        });
    }
    let Inspection { items, item_slots, gold, lumber, .. } = leader;
    ui.label(theme::aside(format!(
        "Items {}/{item_slots}  ·  Gold {gold}  ·  Lumber {lumber}",
        items.len()
    )));
}

fn tile(ui: &mut Ui, controller: &Controller, item: &ItemButton, aiming: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(SLOT, Sense::CLICK);
    let painter = ui.painter_at(rect);
    painter.rect_filled(
        rect,
        ROUNDING,
        if response.hovered() { theme::EDGE } else { theme::RAISED },
    );
    let icon = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(24.0), rect.shrink(2.0));
    ability_icon::paint(&painter, icon, controller, item.item_type, true);
    item.ability.iter().for_each(|ability| paint_cooldown(&painter, rect, ability));

    let color = if item.ability.is_some() { theme::TEXT } else { theme::FAINT };
    let mut job = LayoutJob::simple(
        item.name.clone(),
        FontId::proportional(11.0),
        color,
        rect.right() - icon.right() - 2.0,
    );
    (job.halign, job.wrap.max_rows) = (Align::Center, 2);
    let name = painter.layout_job(job);
    painter.galley(
        rect.with_min_x(icon.right()).center() - vec2(0.0, name.size().y / 2.0),
        name,
        color,
    );
    if let Some(charges) = item.charges {
        let corner = icon.right_bottom() + vec2(0.0, 4.0);
        painter.text(corner, Align2::RIGHT_BOTTOM, charges, FontId::monospace(11.0), theme::ACCENT);
    }
    if aiming {
        painter.rect_stroke(rect, ROUNDING, (2.0, theme::ACCENT), StrokeKind::Inside);
    }
    response.on_hover_ui(|ui| {
        tooltip::item(ui, &controller.view().catalogue, item.item_type);
        ui.label(theme::aside("Click to use; right click to drop or give"));
    })
}
