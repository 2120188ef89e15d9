//! Changing the selection by hand. It shows the leader's numbers.

use std::ops::RangeInclusive;

use ability_api::Player;
use egui::{ComboBox, DragValue, RichText, Ui};
use hotcast_model::{Inspection, UnitEdit};

use super::{owners, player_name};
use crate::live::View;
use crate::window::controller::Intent;
use crate::window::hud::theme;

pub(super) const HIGHEST_LEVEL: u16 = 99;

#[derive(Debug, Default)]
pub(super) struct UnitEditor {
    /// The number that is being dragged, by its name. It is one edit when it is let go.
    dragged: Option<(&'static str, f32)>,
}

impl UnitEditor {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        leader: &Inspection,
        intents: &mut Vec<Intent>,
    ) {
        let (report, mut edit) = (&leader.report, UnitEdit::default());
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(&leader.title).heading());
            ui.label(theme::aside(&leader.name));
        });
        ui.horizontal(|ui| {
            let owner = Player::new(report.player).unwrap_or_default();
            ComboBox::from_id_salt("owner").width(80.0).selected_text(player_name(owner)).show_ui(
                ui,
                |ui| {
                    owners(view).for_each(|player| {
                        _ = ui.selectable_value(&mut edit.player, Some(player), player_name(player))
                    });
                },
            );
            edit.level = self
                .number(ui, "Level ", report.level as f32, 1.0..=HIGHEST_LEVEL.into())
                .map(|level| level as u32);
            edit.life = self.number(ui, "Life ", report.life, 1.0..=report.max_life.max(1.0));
            if report.max_mana > 0.0 {
                edit.mana = self.number(ui, "Mana ", report.mana, 0.0..=report.max_mana);
            }
        });
        intents.extend((edit != UnitEdit::default()).then_some(Intent::Edit(edit)));
        ui.horizontal(|ui| {
            for (name, meaning, intent) in [
                ("Refresh", "Ends cooldowns, and fills life and mana (Ctrl+R)", Intent::refresh()),
                ("Duplicate", "Ctrl+D", Intent::Duplicate),
                ("Remove", "Delete", Intent::delete()),
            ] {
                intents.extend(ui.button(name).on_hover_text(meaning).clicked().then_some(intent));
            }
        });
        ui.separator();
    }

    /// Gives the new value, once it has been typed or dragged to.
    fn number(
        &mut self,
        ui: &mut Ui,
        name: &'static str,
        live: f32,
        range: RangeInclusive<f32>,
    ) -> Option<f32> {
        let dragged = self.dragged.take_if(|(other, _)| *other == name);
        let mut value = dragged.map_or(live.round(), |(_, value)| value);
        let speed = if *range.end() <= HIGHEST_LEVEL.into() { 0.05 } else { range.end() / 200.0 };
        let field =
            DragValue::new(&mut value).prefix(name).speed(speed).max_decimals(0).range(range);
        let response = ui.add(field.clamp_existing_to_range(false).update_while_editing(false));
        if response.dragged() {
            self.dragged = Some((name, value));
            return None;
        }
        (dragged.is_some() || response.changed()).then(|| value.round())
    }
}
