//! The panels over the world. They read the workbench and answer with intents.

mod card;
mod floaters;
mod help;
mod hint;
mod icon;
mod inventory;
mod packs;
mod theme;
mod timeline;
mod toasts;
mod tools;
mod unit;

use ability_api::host::TargetKind;
use egui::{Align2, Context, CursorIcon, LayerId, Rect, RichText, StrokeKind, vec2};
use hotcast_model::Event;
use hotcast_sound::Volume;

use self::hint::Hint;
use self::theme::MARGIN;
use self::toasts::Toasts;
use self::tools::Tools;
use super::workbench::{Intent, Workbench};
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

    /// `time` is that of the picture under the panels.
    pub(super) fn show(&mut self, context: &Context, bench: &mut Workbench, time: f32) {
        floaters::show(context, bench, self.tools.options.numbers, time);
        let mut intents: Vec<Intent> = Vec::new();
        let floor = timeline::show(context, bench, &mut intents) + MARGIN * 2.0;
        let mut card_top = floor;
        if let Some(leader) = bench.leader() {
            unit::show(context, floor, bench, leader, &mut intents);
            card_top += card::show(context, floor, bench, leader, &mut intents) + MARGIN;
        }
        let below_packs = packs::show(context, &bench.view().packs);
        self.hint.show(context, below_packs, bench.view());
        let corner = self.tools.show(context, card_top, bench, &mut intents);
        self.toasts.show(context, corner);
        if bench.shows_help() {
            help::show(context);
        }
        show_aim(context, bench);
        show_selection_box(context, bench);

        for intent in intents {
            bench.act(intent);
            context.request_repaint();
        }
    }
}

fn show_aim(context: &Context, bench: &Workbench) {
    let Some(order) = bench.aiming() else { return };
    let target = match bench.target_kind(order) {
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

fn show_selection_box(context: &Context, bench: &Workbench) {
    let Some([from, to]) = bench.selection_box() else { return };
    let rect = Rect::from_two_pos(from.to_array().into(), to.to_array().into());
    let (fill, stroke) = (theme::GOOD.gamma_multiply(0.12), (1.0, theme::GOOD));
    context.layer_painter(LayerId::background()).rect(rect, 0, fill, stroke, StrokeKind::Inside);
}
