//! The bar along the bottom: the clock's buttons, and history to scrub through.

use ability_api::Millis;
use egui::{
    Align, Align2, Button, Context, Label, Layout, Rect, RichText, Sense, Ui, Vec2, pos2, vec2,
};

use super::icon::Icon;
use super::theme::{self, MARGIN};
use crate::live::Span;
use crate::window::workbench::{Intent, TimeWish, Workbench};

const ROW: f32 = 24.0;
/// The track shows at least this much time, so that a young run does not fill it at once.
const SHORTEST_TRACK: Millis = Millis(10_000);

/// Gives the bar's height.
pub(super) fn show(context: &Context, bench: &Workbench, intents: &mut Vec<Intent>) -> f32 {
    let frame = theme::panel().inner_margin(6);
    let width = context.content_rect().width() - MARGIN * 2.0 - frame.total_margin().sum().x;
    let area = theme::area("timeline", Align2::LEFT_BOTTOM, Vec2::splat(MARGIN));
    let shown = area.show(context, |ui| {
        frame.show(ui, |ui| {
            let across = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(width, ROW), across, |ui| {
                clock_buttons(ui, bench, intents);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    loop_buttons(ui, bench, intents);
                    track(ui, bench, intents);
                });
            });
        });
    });
    shown.response.rect.height()
}

/// What a button shows.
#[derive(Clone, Copy)]
enum Face {
    Text(&'static str),
    Icon(Icon),
}

fn button(ui: &mut Ui, intents: &mut Vec<Intent>, face: Face, hint: &str, intent: Intent) {
    let text = if let Face::Text(text) = face { text } else { "" };
    let response =
        ui.add(Button::new(text).min_size(vec2(30.0, ROW)).corner_radius(theme::ROUNDING));
    if let Face::Icon(icon) = face {
        icon.paint(ui.painter(), response.rect.center());
    }
    if response.on_hover_text(hint).clicked() {
        intents.push(intent);
    }
}

fn readout(ui: &mut Ui, width: f32, text: String, unusual: bool) {
    let color = if unusual { theme::ACCENT } else { theme::TEXT };
    ui.add_sized(vec2(width, ROW), Label::new(RichText::new(text).monospace().color(color)));
}

fn clock_buttons(ui: &mut Ui, bench: &Workbench, intents: &mut Vec<Intent>) {
    let clock = bench.view().clock;
    let mut wish =
        |ui: &mut Ui, face, hint, wish| button(ui, intents, face, hint, Intent::Time(wish));
    let (icon, hint) =
        if clock.paused { (Icon::Play, "Play (Space)") } else { (Icon::Pause, "Pause (Space)") };
    wish(ui, Face::Icon(Icon::Restart), "Restart the map (Backspace)", TimeWish::Restart);
    wish(ui, Face::Icon(icon), hint, TimeWish::TogglePause);
    wish(ui, Face::Icon(Icon::Step), "Run one tick (.)", TimeWish::Step);
    ui.separator();
    wish(ui, Face::Text("−"), "Slower (-)", TimeWish::Slower);
    readout(ui, 38.0, format!("{}×", clock.speed), clock.speed != 1.0);
    wish(ui, Face::Text("+"), "Faster (+)", TimeWish::Faster);
    ui.separator();
    readout(ui, 62.0, timestamp(clock.now), clock.paused);
}

/// From the right.
fn loop_buttons(ui: &mut Ui, bench: &Workbench, intents: &mut Vec<Intent>) {
    button(ui, intents, Face::Text("Help"), "Show the keys (F1)", Intent::ToggleHelp);
    ui.separator();
    let marked = bench.view().clock.looping.is_some() || bench.transport().loop_start().is_some();
    ui.add_enabled_ui(marked, |ui| {
        button(
            ui,
            intents,
            Face::Text("×"),
            "Stop looping (\\)",
            Intent::Time(TimeWish::ClearLoop),
        );
    });
    button(ui, intents, Face::Text("]"), "End the loop here (])", Intent::Time(TimeWish::MarkEnd));
    button(
        ui,
        intents,
        Face::Text("["),
        "Start a loop here ([)",
        Intent::Time(TimeWish::MarkStart),
    );
    ui.label(RichText::new("Loop").color(theme::FAINT));
}

fn track(ui: &mut Ui, bench: &Workbench, intents: &mut Vec<Intent>) {
    let (clock, transport) = (bench.view().clock, bench.transport());
    let size = vec2(ui.available_width(), ROW);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let scale = Scale::new(rect.shrink2(vec2(8.0, 9.0)), clock.history);
    let now = transport.scrubbing().unwrap_or(clock.now);

    let painter = ui.painter();
    let marking = transport.loop_start().map(|at| Span { start: at.min(now), end: at.max(now) });
    if let Some(span) = clock.looping.or(marking) {
        let band = scale.stretch(span).expand2(vec2(0.0, 7.0));
        let strength = if clock.looping.is_some() { 0.35 } else { 0.15 };
        painter.rect_filled(band, 0, theme::ACCENT.gamma_multiply(strength));
        for x in [band.left(), band.right()] {
            painter.vline(x, band.y_range(), (1.5, theme::ACCENT));
        }
    }
    painter.rect_filled(scale.rect, 3, theme::WELL);
    painter.rect_filled(scale.stretch(clock.history), 3, theme::EDGE);
    painter.rect_filled(scale.stretch(Span { end: now, ..clock.history }), 3, theme::MANA);
    painter.circle_filled(pos2(scale.x(now), rect.center().y), 6.5, theme::TEXT);

    if let Some(pointer) = response.interact_pointer_pos() {
        intents.push(Intent::Time(TimeWish::Scrub(scale.time(pointer.x))));
    } else if transport.scrubbing().is_some() {
        intents.push(Intent::Time(TimeWish::EndScrub));
    }
}

/// Where times fall on the track.
struct Scale {
    rect: Rect,
    start: Millis,
    length: Millis,
}

impl Scale {
    fn new(rect: Rect, history: Span) -> Self {
        Self {
            rect,
            start: history.start,
            length: (history.end - history.start).max(SHORTEST_TRACK),
        }
    }

    fn x(&self, time: Millis) -> f32 {
        self.rect.left() + self.rect.width() * (time - self.start).fraction_of(self.length)
    }

    fn time(&self, x: f32) -> Millis {
        self.start + self.length * ((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0)
    }

    fn stretch(&self, span: Span) -> Rect {
        Rect::from_x_y_ranges(self.x(span.start)..=self.x(span.end), self.rect.y_range())
    }
}

pub(super) fn timestamp(Millis(time): Millis) -> String {
    format!("{}:{:02}.{:02}", time / 60_000, time / 1000 % 60, time % 1000 / 10)
}
