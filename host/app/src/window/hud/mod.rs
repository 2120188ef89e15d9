//! The panels over the world. They read the controller and answer with intents.

mod card;
mod floaters;
mod help;
mod hint;
mod icon;
mod inventory;
mod packs;
mod skills;
mod texts;
mod theme;
mod timeline;
mod toasts;
mod tools;
mod unit;

use ability_api::host::TargetKind;
use egui::{Align2, Context, CursorIcon, LayerId, Rect, RichText, StrokeKind, vec2};
use hotcast_frame::Frame;
use hotcast_model::Event;
use hotcast_sound::Volume;

use self::hint::Hint;
use self::theme::MARGIN;
use self::toasts::Toasts;
use self::tools::Tools;
use super::controller::{Controller, Intent};
use crate::live::Notice;

#[derive(Debug)]
pub(super) struct Hud {
    toasts: Toasts,
    tools: Tools,
    hint: Hint,
}

impl Hud {
    pub(super) fn new() -> Self {
        Self { toasts: Toasts::default(), tools: Tools::default(), hint: Hint::new() }
    }

    pub(super) fn volume(&self) -> Volume {
        self.tools.options.volume
    }

    pub(super) fn log(&mut self, event: Event) {
        self.tools.log.push(event);
    }

    /// An egui context in the panels' style.
    pub(super) fn context() -> Context {
        let context = Context::default();
        theme::apply(&context);
        context
    }

    pub(super) fn announce(&mut self, notice: Notice) {
        self.toasts.push(notice);
    }

    /// `frame` is that of the picture under the panels.
    pub(super) fn show(&mut self, context: &Context, controller: &mut Controller, frame: &Frame) {
        floaters::show(context, controller, self.tools.options.numbers, frame.time);
        texts::show_tags(context, controller, frame);
        let mut intents: Vec<Intent> = Vec::new();
        let floor = timeline::show(context, controller, &mut intents) + MARGIN * 2.0;
        let (mut unit_top, mut card_top) = (floor, floor);
        if let Some(leader) = controller.leader() {
            unit_top += unit::show(context, floor, controller, leader, &mut intents) + MARGIN;
            card_top += card::show(context, floor, controller, leader, &mut intents) + MARGIN;
        }
        let below_packs = packs::show(context, &controller.view().packs);
        self.hint.show(context, below_packs, controller.view());
        texts::show_messages(context, frame, [unit_top, below_packs]);
        texts::show_chat(context, floor, controller);
        let corner = self.tools.show(context, card_top, controller, &mut intents);
        self.toasts.show(context, corner);
        if controller.shows_help() {
            help::show(context);
        }
        show_aim(context, controller);
        show_selection_box(context, controller);

        for intent in intents {
            controller.act(intent);
            context.request_repaint();
        }
    }
}

fn show_aim(context: &Context, controller: &Controller) {
    let Some(order) = controller.aiming() else { return };
    let target = match controller.target_kind(order) {
        TargetKind::Unit => "a unit",
        TargetKind::Point => "the ground",
        _ => "a unit or the ground",
    };
    context.set_cursor_icon(CursorIcon::Crosshair);
    theme::area("aim", Align2::CENTER_TOP, vec2(0.0, 72.0)).interactable(false).show(
        context,
        |ui| {
            theme::panel().show(ui, |ui| {
                let prompt = RichText::new(format!("Click {target}, or press Escape"));
                ui.add(egui::Label::new(prompt.color(theme::ACCENT)).extend());
            });
        },
    );
}

fn show_selection_box(context: &Context, controller: &Controller) {
    let Some([from, to]) = controller.selection_box() else { return };
    let rect = Rect::from_two_pos(from.to_array().into(), to.to_array().into());
    let (fill, stroke) = (theme::GOOD.gamma_multiply(0.12), (1.0, theme::GOOD));
    context.layer_painter(LayerId::background()).rect(rect, 0, fill, stroke, StrokeKind::Inside);
}
