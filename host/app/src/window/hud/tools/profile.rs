//! The time spent in each ability's code.

use std::cmp::Reverse;

use ability_api::Rawcode;
use ability_api::host::FunctionCode;
use egui::Ui;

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
        (None, Some(row)) if row.skill.is_some() => row.name.clone(),
        (None, Some(row)) if !row.name.is_empty() => format!("{} ({payer})", row.name),
        (None, _) => payer.to_string(),
    }
}

fn bar(ui: &mut Ui, name: &str, milliseconds: f32, share: f32) {
    super::bar(ui, name, &format!("{milliseconds:.3}"), share, theme::MANA);
}
