//! The command card's buttons.

use ability_api::Switch;
use egui::{
    Align, Align2, Button, Color32, Context, FontId, Painter, Rect, Response, RichText, Sense,
    StrokeKind, Ui, Vec2, text::LayoutJob, vec2,
};
use hotcast_model::{AbilityButton, Inspection};

use super::theme::{self, MARGIN, ROUNDING};
use super::{ability_icon, tooltip};
use crate::live::Catalogue;
use crate::window::controller::{Controller, Intent, Slot, card};

const TILE: Vec2 = vec2(84.0, 78.0);
const ICON: f32 = 40.0;
const TILES_IN_A_ROW: usize = 4;

/// Gives the card's height.
pub(super) fn show(
    context: &Context,
    within: Rect,
    floor: f32,
    controller: &Controller,
    leader: &Inspection,
    intents: &mut Vec<Intent>,
) -> f32 {
    let slots = card(Some(leader));
    let abilities: Vec<_> = slots.iter().filter_map(|slot| Some((slot, slot.ability?))).collect();
    let is_aiming = |slot: &Slot| controller.aiming() == Some(slot.order);
    let shown = theme::area("card", within, Align2::RIGHT_BOTTOM, vec2(MARGIN, floor)).show(
        context,
        |ui| {
            theme::panel().show(ui, |ui| {
                super::skills::show(ui, controller, leader, intents);
                ui.horizontal(|ui| {
                    for slot in slots.iter().filter(|slot| slot.ability.is_none()) {
                        if common_button(ui, slot, is_aiming(slot)).clicked() {
                            intents.push(Intent::Order(slot.order));
                        }
                    }
                });
                for row in abilities.chunks(TILES_IN_A_ROW) {
                    ui.horizontal(|ui| {
                        for &(slot, ability) in row {
                            let tile =
                                Tile { ability, hotkey: slot.hotkey, aiming: is_aiming(slot) };
                            let response =
                                tile.show(ui, controller, leader.report.mana).on_hover_ui(|ui| {
                                    describe(ui, ability, &controller.view().catalogue)
                                });
                            if response.clicked() && ability.target.is_some() {
                                intents.push(Intent::Order(slot.order));
                            } else if response.secondary_clicked() {
                                intents.push(Intent::SwitchAutocast(ability.alias));
                            }
                        }
                    });
                }
            });
        },
    );
    shown.response.rect.height()
}

fn common_button(ui: &mut Ui, slot: &Slot, aiming: bool) -> Response {
    let hotkey = RichText::new(String::from_iter(slot.hotkey)).monospace().color(theme::ACCENT);
    let button = Button::new(slot.name).right_text(hotkey).selected(aiming);
    ui.add_sized(vec2(TILE.x, 26.0), button.corner_radius(ROUNDING))
}

struct Tile<'a> {
    ability: &'a AbilityButton,
    hotkey: Option<char>,
    aiming: bool,
}

impl Tile<'_> {
    fn show(&self, ui: &mut Ui, controller: &Controller, mana: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(TILE, Sense::CLICK);
        let (ability, painter) = (self.ability, ui.painter_at(rect));
        let usable = ability.target.is_some() && ability.cost <= mana;

        painter.rect_filled(
            rect,
            ROUNDING,
            if usable && response.hovered() { theme::EDGE } else { theme::RAISED },
        );
        let icon = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(ICON), rect.shrink(5.0));
        ability_icon::paint(&painter, icon, controller, ability.alias, ability.cost <= mana);
        paint_cooldown(&painter, icon, ability);
        self.paint_name(
            &painter,
            rect.with_min_y(icon.bottom()),
            if usable { theme::TEXT } else { theme::FAINT },
        );

        let corner = |align: Align2, text: String, color| {
            let at =
                align.pos_in_rect(&rect.with_max_y(icon.bottom() + 4.0).shrink2(vec2(3.0, 4.0)));
            let size = if align == Align2::LEFT_TOP { 14.0 } else { 10.5 };
            painter.text(at, align, text, FontId::monospace(size), color);
        };
        corner(Align2::LEFT_TOP, String::from_iter(self.hotkey), theme::ACCENT);
        if ability.cost > 0.0 {
            let color = if ability.cost <= mana { theme::MANA } else { theme::BAD };
            corner(Align2::RIGHT_BOTTOM, format!("{:.0}", ability.cost), color);
        }
        if ability.ready_in.0 > 0 {
            corner(
                Align2::CENTER_CENTER,
                format!("{:.1}s", ability.ready_in.seconds()),
                theme::TEXT,
            );
        }
        let state = match ability.switch {
            Switch::Autocast => "auto",
            Switch::Toggle if ability.on => "on",
            Switch::Toggle => "off",
            _ => "",
        };
        corner(
            Align2::RIGHT_TOP,
            state.into(),
            if ability.on { theme::GOOD } else { theme::FAINT },
        );

        let border = match (self.aiming, ability.on) {
            (true, _) => (2.0, theme::ACCENT),
            (false, true) => (1.5, theme::GOOD),
            (false, false) => (1.0, theme::EDGE),
        };
        painter.rect_stroke(rect, ROUNDING, border, StrokeKind::Inside);
        response
    }

    fn paint_name(&self, painter: &Painter, rect: Rect, color: Color32) {
        let font = FontId::proportional(12.5);
        let mut job = LayoutJob::simple(self.ability.name.clone(), font, color, rect.width() - 6.0);
        job.halign = Align::Center;
        job.wrap.max_rows = 2;
        let galley = painter.layout_job(job);
        painter.galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, color);
    }
}

/// A shade that drains away as the ability comes ready.
pub(super) fn paint_cooldown(painter: &Painter, rect: Rect, ability: &AbilityButton) {
    if ability.ready_in.0 > 0 {
        let left = ability.ready_in.fraction_of(ability.cooldown);
        let (_, shaded) = rect.split_top_bottom_at_fraction(1.0 - left);
        painter.rect_filled(shaded, ROUNDING, Color32::from_black_alpha(170));
    }
}

fn describe(ui: &mut Ui, ability: &AbilityButton, catalogue: &Catalogue) {
    tooltip::ability(ui, catalogue, ability.alias, ability.level);
    if ability.target.is_none() {
        ui.label(theme::aside("Passive"));
    } else if ability.switch == Switch::Autocast {
        ui.label(theme::aside("Right click switches autocast"));
    }
}
