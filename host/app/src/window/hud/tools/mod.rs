//! The tabs at the top right, and the dock that holds the open tools.

mod inspector;
mod log;
mod maps;
mod meter;
mod options;
mod palette;
mod profile;
mod roster;
mod row;
mod unit_editor;

use ability_api::Player;
use egui::{
    Align2, Button, Color32, Context, CursorIcon, FontId, Rect, Response, RichText, ScrollArea,
    Sense, Ui, UiBuilder, Vec2, vec2,
};

use self::log::Log;
use self::meter::MeterPanel;
use self::options::Preferences;
use self::palette::Palette;
use self::roster::Roster;
use self::row::RowEditor;
use self::unit_editor::UnitEditor;
use super::theme::{self, MARGIN};
use crate::live::View;
use crate::window::controller::{Controller, DOCK_WIDTH, Intent, Tool};

const DIVIDER: f32 = 14.0;

#[derive(Debug, Default)]
pub(super) struct Tools {
    palette: Palette,
    roster: Roster,
    unit_editor: UnitEditor,
    row: RowEditor,
    log: Log,
    meter: MeterPanel,
    pub(super) options: Preferences,
    /// How far the line between two tools has been dragged from the middle, as a share of their height.
    divider_shift: f32,
}

impl Tools {
    /// Keeps `floor` clear of the window's bottom. Gives what the tabs or the dock cover.
    pub(super) fn show(
        &mut self,
        context: &Context,
        floor: f32,
        controller: &Controller,
        intents: &mut Vec<Intent>,
    ) -> Rect {
        let window = context.content_rect();
        if controller.tools().is_empty() {
            // The tabs are where they are in the dock.
            let area = theme::area("tabs", window, Align2::RIGHT_TOP, Vec2::splat(MARGIN / 2.0));
            let frame = theme::panel().inner_margin(MARGIN / 2.0 - 1.0);
            return area
                .show(context, |ui| frame.show(ui, |ui| tabs(ui, controller, intents)))
                .response
                .rect;
        }
        let column = window.with_min_x(window.right() - DOCK_WIDTH);
        context.layer_painter(egui::LayerId::background()).rect_filled(column, 0, theme::DOCK);
        theme::area("dock", window, Align2::RIGHT_TOP, Vec2::ZERO).show(context, |ui| {
            let (dock, _) = ui.allocate_exact_size(
                vec2(DOCK_WIDTH, window.height() - floor + MARGIN),
                Sense::hover(),
            );
            let mut ui = ui.new_child(UiBuilder::new().max_rect(dock.shrink(MARGIN)));
            tabs(&mut ui, controller, intents);
            ui.separator();
            let mut open = Vec::from(controller.tools());
            open.sort_by_key(|&tool| tool as usize);
            for (tool, place) in open.into_iter().zip(self.divide(&ui, controller.tools().len())) {
                let mut ui =
                    ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(tool)).max_rect(place));
                ui.set_clip_rect(place.expand(2.0));
                self.show_tool(&mut ui, tool, controller, intents);
            }
        });
        column
    }

    fn divide(&mut self, ui: &Ui, count: usize) -> Vec<Rect> {
        let whole = ui.available_rect_before_wrap();
        if count == 1 {
            return vec![whole];
        }
        let y = whole.center().y + self.divider_shift * whole.height();
        let line =
            Rect::from_center_size(egui::pos2(whole.center().x, y), vec2(whole.width(), DIVIDER));
        let response = ui
            .interact(line, egui::Id::unique("divider"), Sense::DRAG)
            .on_hover_cursor(CursorIcon::ResizeVertical);
        self.divider_shift =
            (self.divider_shift + response.drag_delta().y / whole.height()).clamp(-0.35, 0.35);
        ui.painter().hline(line.x_range(), y, (2.0, theme::EDGE));
        vec![whole.with_max_y(line.top()), whole.with_min_y(line.bottom())]
    }

    fn show_tool(
        &mut self,
        ui: &mut Ui,
        tool: Tool,
        controller: &Controller,
        intents: &mut Vec<Intent>,
    ) {
        let view = controller.view();
        match tool {
            Tool::Maps => scrolled(ui, |ui| maps::show(ui, &view.map, intents)),
            Tool::Palette => self.palette.show(ui, controller, intents),
            Tool::Inspector => scrolled(ui, |ui| {
                self.roster.show(ui, controller, intents);
                if let Some((leader, anatomy)) = controller.leader().zip(view.anatomy.as_ref()) {
                    self.unit_editor.show(ui, view, leader, intents);
                    inspector::show(ui, anatomy, &view.catalogue.tables);
                }
            }),
            Tool::Row => self.row.show(ui, controller, intents),
            Tool::Log => self.log.show(ui, view, intents),
            Tool::Meter => self.meter.show(ui, view),
            Tool::Profile => scrolled(ui, |ui| profile::show(ui, view, intents)),
            Tool::Options => self.options.show(ui, view, intents),
        }
    }
}

fn tabs(ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
    let map = &controller.view().map;
    ui.horizontal(|ui| {
        ui.set_width(DOCK_WIDTH - MARGIN * 2.0);
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 6.0);
        for (tool, name, key) in Tool::ALL {
            // These are easy to forget.
            let is_unusual = match tool {
                Tool::Maps => map.has_unsaved_work,
                Tool::Row => !map.tuned.is_empty() || !map.tuned_missiles.is_empty(),
                Tool::Options => controller.view().viewer.is_some(),
                _ => false,
            };
            let name =
                RichText::new(name).color(if is_unusual { theme::ACCENT } else { theme::TEXT });
            let tab = Button::new(name)
                .selected(controller.tools().contains(&tool))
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

fn search_field(ui: &mut Ui, text: &mut String, hint: &str) -> Response {
    ui.add(egui::TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY))
}

/// Whether text in lower case has every word of a search.
fn has_words(text: &str, search: &str) -> bool {
    search.split_whitespace().all(|word| text.contains(word))
}

/// A name and a figure, over a bar that fills a share of the width.
fn bar(ui: &mut Ui, name: &str, figure: &str, share: f32, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
    let (painter, text) = (ui.painter_at(rect), rect.shrink2(vec2(6.0, 0.0)));
    painter.rect_filled(rect, 3, theme::WELL);
    if share > 0.0 {
        painter.rect_filled(
            rect.split_left_right_at_fraction(share.min(1.0)).0,
            3,
            color.gamma_multiply(0.35),
        );
    }
    let figure = painter.text(
        text.right_center(),
        Align2::RIGHT_CENTER,
        figure,
        FontId::monospace(12.0),
        theme::ACCENT,
    );
    let painter = painter.with_clip_rect(rect.with_max_x(figure.left() - 6.0));
    painter.text(
        text.left_center(),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(13.0),
        theme::TEXT,
    );
    response
}

/// Those who can be given a unit: the map's players, one new one, and the creeps.
fn owners(view: &View) -> impl Iterator<Item = Player> + use<> {
    let mut players = view.players.clone();
    players.extend((0..).map_while(Player::new).find(|player| !view.players.contains(player)));
    players.insert(Player::NEUTRAL_HOSTILE);
    players.into_iter()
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
