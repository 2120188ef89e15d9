//! The time spent in each ability's code.

use std::cmp::Reverse;

use ability_api::Rawcode;
use ability_api::host::FunctionCode;
use egui::{Align2, FontId, Sense, Ui, vec2};

use crate::live::{Control, View};
use crate::window::controller::Intent;
use crate::window::hud::theme;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
    let profile = &view.profile;
    ui.horizontal(|ui| {
        if ui.button("Reset").clicked() {
            intents.push(Intent::Control(Control::ResetProfile));
        }
        let measured = profile.simulated.seconds();
        ui.label(theme::aside(format!("Milliseconds a simulated second, over {measured:.0} s")));
    });
    bar(ui, "The whole simulation", profile.per_second(profile.ticks), 0.0);
    let mut spent = Vec::from_iter(&profile.spent);
    spent.sort_by_key(|&(_, time)| Reverse(time));
    for &(&payer, &time) in &spent {
        bar(ui, &name(view, payer), profile.per_second(time), time.div_duration_f32(*spent[0].1));
    }
}

fn name(view: &View, payer: Rawcode) -> String {
    match (FunctionCode::from_key(payer), view.catalogue.tables.abilities.get(payer)) {
        (Some(function), _) => function.to_string(),
        (None, Some(row)) if !row.name.is_empty() => format!("{} ({payer})", row.name),
        (None, _) => payer.to_string(),
    }
}

fn bar(ui: &mut Ui, name: &str, milliseconds: f32, share: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
    let (painter, text) = (ui.painter_at(rect), rect.shrink2(vec2(6.0, 0.0)));
    painter.rect_filled(rect, 3, theme::WELL);
    if share > 0.0 {
        painter.rect_filled(
            rect.split_left_right_at_fraction(share).0,
            3,
            theme::MANA.gamma_multiply(0.3),
        );
    }
    painter.text(
        text.left_center(),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(13.0),
        theme::TEXT,
    );
    painter.text(
        text.right_center(),
        Align2::RIGHT_CENTER,
        format!("{milliseconds:.3}"),
        FontId::monospace(12.0),
        theme::ACCENT,
    );
}
