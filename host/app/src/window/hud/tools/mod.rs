//! The tabs at the top right, and the tool that is open under them.

mod inspector;
mod log;
mod maps;
mod options;
mod palette;
mod profile;
mod row;

use ability_api::Player;
use egui::{Align2, Button, Context, RichText, ScrollArea, Ui, Vec2, vec2};

use self::log::Log;
use self::options::Preferences;
use self::palette::Palette;
use self::row::RowEditor;
use super::theme::{self, MARGIN};
use crate::window::controller::{Controller, Intent, Tool};

const WIDTH: f32 = 372.0;
/// A tool is no lower than this, even if it then covers the card.
const LEAST_HEIGHT: f32 = 200.0;

#[derive(Debug, Default)]
pub(super) struct Tools {
    palette: Palette,
    row: RowEditor,
    pub(super) log: Log,
    pub(super) options: Preferences,
}

impl Tools {
    /// Keeps `floor` clear of the window's bottom. Gives the inset from the top right corner that is free.
    pub(super) fn show(
        &mut self,
        context: &Context,
        floor: f32,
        controller: &Controller,
        intents: &mut Vec<Intent>,
    ) -> Vec2 {
        let shown =
            theme::area("tools", Align2::RIGHT_TOP, Vec2::splat(MARGIN)).show(context, |ui| {
                theme::panel().show(ui, |ui| {
                    let room = context.content_rect().bottom() - floor - ui.cursor().top() - MARGIN;
                    ui.set_max_height(room.max(LEAST_HEIGHT));
                    ui.set_width(WIDTH);
                    tabs(ui, controller, intents);
                    let Some(tool) = controller.tool() else { return };
                    ui.separator();

                    match tool {
                        Tool::Maps => {
                            scrolled(ui, |ui| maps::show(ui, &controller.view().map, intents))
                        }
                        Tool::Palette => self.palette.show(ui, controller, intents),
                        Tool::Inspector => scrolled(ui, |ui| inspector::show(ui, controller)),
                        Tool::Row => self.row.show(ui, controller, intents),
                        Tool::Log => self.log.show(ui, controller.view()),
                        Tool::Profile => {
                            scrolled(ui, |ui| profile::show(ui, controller.view(), intents))
                        }
                        Tool::Options => self.options.show(ui, controller.view(), intents),
                    }
                });
            });
        let size = shown.response.rect.size() + Vec2::splat(MARGIN * 2.0);
        if controller.tool().is_some() { vec2(size.x, MARGIN) } else { vec2(MARGIN, size.y) }
    }
}

fn tabs(ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (tool, name, key) in Tool::ALL {
            // These two change the run in ways that are easy to forget.
            let is_unusual = match tool {
                Tool::Row => !controller.view().map.tuned.is_empty(),
                Tool::Options => controller.view().viewer.is_some(),
                _ => false,
            };
            let name =
                RichText::new(name).color(if is_unusual { theme::ACCENT } else { theme::TEXT });
            let tab = Button::new(name)
                .selected(controller.tool() == Some(tool))
                .corner_radius(theme::ROUNDING);
            if ui.add(tab).on_hover_text(format!("{key:?}")).clicked() {
                intents.push(Intent::Toggle(tool));
            }
        }
    });
}

fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink([false, true]).show(ui, contents);
}

pub(super) fn player_name(player: Player) -> RichText {
    let name = match player {
        Player::NEUTRAL_HOSTILE => "Creeps".into(),
        Player::NEUTRAL_PASSIVE => "Neutral".into(),
        _ => format!("Player {}", player.number()),
    };
    RichText::new(name).color(theme::team(player.number()).lerp_to_gamma(theme::TEXT, 0.45))
}

/// A number to two places at most.
fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0 + 0.0
}
