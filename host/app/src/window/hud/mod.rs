//! The panels over the world. They read the controller and answer with intents.

mod ability_icon;
mod card;
mod floaters;
mod help;
mod hint;
mod icon;
mod inventory;
mod minimap;
mod naming;
mod packs;
mod skills;
mod texts;
mod theme;
mod timeline;
mod toasts;
mod tools;
mod tooltip;
mod unit;

use ability_api::host::TargetKind;
use egui::{Align2, Context, CursorIcon, LayerId, Rect, RichText, StrokeKind, vec2};
use hotcast_frame::Frame;
use hotcast_sound::Volume;

use self::hint::Hint;
use self::naming::NamePrompt;
use self::theme::MARGIN;
use self::toasts::Toasts;
use self::tools::Tools;
use super::controller::{Controller, Intent};
use crate::live::Notice;

/// In a world that is narrower, the card goes under the dock, since it would cover the unit's panel.
const CARD_ROOM: f32 = 700.0;
/// What the top left corner needs beside the tabs. With less it goes under them.
const CORNER_ROOM: f32 = 450.0;

#[derive(Debug)]
pub(super) struct Hud {
    toasts: Toasts,
    tools: Tools,
    hint: Hint,
    name_prompt: NamePrompt,
    /// The window as the panels were last laid out in it.
    window: Rect,
}

impl Hud {
    pub(super) fn new() -> Self {
        Self {
            toasts: Toasts::default(),
            tools: Tools::default(),
            hint: Hint::new(),
            name_prompt: NamePrompt::default(),
            window: Rect::ZERO,
        }
    }

    pub(super) fn volume(&self) -> Volume {
        self.tools.options.volume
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
        let (window, mut intents) = (context.content_rect(), Vec::<Intent>::new());
        // A panel is placed by the size that it last had, so it takes another pass to settle.
        if std::mem::replace(&mut self.window, window) != window {
            context.request_repaint();
        }
        let world = window.with_max_x(controller.world_size().x);
        floaters::show(context, world, controller, self.tools.options.numbers, frame.time);
        texts::show_tags(context, controller, frame);

        let floor = timeline::show(context, controller, &mut intents) + MARGIN * 2.0;
        let (mut unit_top, mut card_top, mut dock_floor) = (floor, floor, floor);
        if let Some(leader) = controller.leader() {
            unit_top += unit::show(context, floor, controller, leader, &mut intents) + MARGIN;
            let (within, top) = if world.width() >= CARD_ROOM {
                (world, &mut card_top)
            } else {
                (window, &mut dock_floor)
            };
            *top += card::show(context, within, floor, controller, leader, &mut intents) + MARGIN;
        }
        minimap::show(context, world, card_top, controller, &mut intents);

        let tabs = self.tools.show(context, dock_floor, controller, &mut intents);
        let below_tabs =
            if tabs.left() < world.right() { world.with_min_y(tabs.bottom()) } else { world };
        let corner = if tabs.left() >= CORNER_ROOM {
            world.with_max_x(tabs.left().min(world.right()))
        } else {
            below_tabs
        };
        let below_packs = packs::show(context, corner, &controller.view().packs);
        self.hint.show(context, corner.with_min_y(below_packs), controller.view());
        texts::show_messages(context, frame, [unit_top, below_packs]);
        texts::show_chat(context, world, floor, controller);
        self.toasts.show(context, below_tabs);
        self.name_prompt.show(context, controller, &mut intents);
        if controller.shows_help() {
            help::show(context);
        }
        show_aim(context, world, controller);
        show_selection_box(context, controller);

        for intent in intents {
            controller.act(intent);
            context.request_repaint();
        }
    }
}

fn show_aim(context: &Context, world: Rect, controller: &Controller) {
    let Some(order) = controller.aiming() else { return };
    let target = match controller.target_kind(order) {
        TargetKind::Unit => "a unit",
        TargetKind::Point => "the ground",
        _ => "a unit or the ground",
    };
    context.set_cursor_icon(CursorIcon::Crosshair);
    theme::area("aim", world, Align2::CENTER_TOP, vec2(0.0, 72.0)).interactable(false).show(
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
