//! The bar along the bottom: the clock's buttons, and history to scrub through.

use ability_api::Millis;
use egui::{
    Align, Align2, Button, Context, Label, Layout, Painter, Rect, RichText, Sense, Ui, Vec2, pos2,
    vec2,
};

use super::icon::Icon;
use super::theme::{self, MARGIN};
use crate::live::{Milestone, Span, View};
use crate::window::controller::{Controller, Intent, TimeAction};

const ROW: f32 = 24.0;
/// The track shows at least this much time, so that a young run does not fill it at once.
const SHORTEST_TRACK: Millis = Millis(10_000);

/// Gives the bar's height.
pub(super) fn show(context: &Context, controller: &Controller, intents: &mut Vec<Intent>) -> f32 {
    let frame = theme::panel().inner_margin(6);
    let width = context.content_rect().width() - MARGIN * 2.0 - frame.total_margin().sum().x;
    let area =
        theme::area("timeline", context.content_rect(), Align2::LEFT_BOTTOM, Vec2::splat(MARGIN));
    let shown = area.show(context, |ui| {
        frame.show(ui, |ui| {
            let across = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(vec2(width, ROW), across, |ui| {
                clock_buttons(ui, controller, intents);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    loop_buttons(ui, controller, intents);
                    track(ui, controller, intents);
                });
            });
        });
    });
    shown.response.rect.height()
}

/// What a button shows.
#[derive(Clone, Copy)]
enum ButtonLabel {
    Text(&'static str),
    Icon(Icon),
}

fn button(ui: &mut Ui, intents: &mut Vec<Intent>, label: ButtonLabel, hint: &str, intent: Intent) {
    let text = if let ButtonLabel::Text(text) = label { text } else { "" };
    let response =
        ui.add(Button::new(text).min_size(vec2(30.0, ROW)).corner_radius(theme::ROUNDING));
    if let ButtonLabel::Icon(icon) = label {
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

fn clock_buttons(ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
    let clock = controller.view().clock;
    let mut action =
        |ui: &mut Ui, label, hint, action| button(ui, intents, label, hint, Intent::Time(action));
    let (icon, hint) =
        if clock.paused { (Icon::Play, "Play (Space)") } else { (Icon::Pause, "Pause (Space)") };
    action(
        ui,
        ButtonLabel::Icon(Icon::Restart),
        "Restart the map (Backspace)",
        TimeAction::Restart,
    );
    action(ui, ButtonLabel::Icon(icon), hint, TimeAction::TogglePause);
    action(ui, ButtonLabel::Icon(Icon::Step), "Run one tick (.)", TimeAction::Step);
    ui.separator();
    action(ui, ButtonLabel::Text("−"), "Slower (-)", TimeAction::Slower);
    readout(ui, 38.0, format!("{}×", clock.speed), clock.speed != 1.0);
    action(ui, ButtonLabel::Text("+"), "Faster (+)", TimeAction::Faster);
    ui.separator();
    readout(ui, 62.0, timestamp(clock.now), clock.paused);
}

/// From the right.
fn loop_buttons(ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
    button(ui, intents, ButtonLabel::Text("Help"), "Show the keys (F1)", Intent::ToggleHelp);
    ui.separator();
    let marked = controller.view().clock.looping.is_some()
        || controller.time_controls().loop_start().is_some();
    ui.add_enabled_ui(marked, |ui| {
        button(
            ui,
            intents,
            ButtonLabel::Text("×"),
            "Stop looping (\\)",
            Intent::Time(TimeAction::ClearLoop),
        );
    });
    button(
        ui,
        intents,
        ButtonLabel::Text("]"),
        "End the loop here (])",
        Intent::Time(TimeAction::MarkEnd),
    );
    button(
        ui,
        intents,
        ButtonLabel::Text("["),
        "Start a loop here ([)",
        Intent::Time(TimeAction::MarkStart),
    );
    ui.label(RichText::new("Loop").color(theme::FAINT));
}

fn track(ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
    let (clock, time_controls) = (controller.view().clock, controller.time_controls());
    let size = vec2(ui.available_width(), ROW);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let scale = Scale::new(rect.shrink2(vec2(8.0, 9.0)), clock.history);
    let now = time_controls.scrubbing().unwrap_or(clock.now);

    let painter = ui.painter();
    let marking =
        time_controls.loop_start().map(|at| Span { start: at.min(now), end: at.max(now) });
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
    paint_milestones(painter, &scale, controller.view());
    painter.circle_filled(pos2(scale.x(now), rect.center().y), 6.5, theme::TEXT);

    if let Some(pointer) = response.interact_pointer_pos() {
        intents.push(Intent::Time(TimeAction::Scrub(scale.time(pointer.x))));
    } else if time_controls.scrubbing().is_some() {
        intents.push(Intent::Time(TimeAction::EndScrub));
    } else {
        response.on_hover_text_at_pointer(
            "Drag to go to a time. Casts are blue, deaths red and edits gold.",
        );
    }
}

/// Casts are above the track, deaths below it, and edits across it.
fn paint_milestones(painter: &Painter, scale: &Scale, view: &View) {
    let (journal, track) = (view.journal.lock(), scale.rect);
    let all =
        journal.milestones().chain(view.edit_times.iter().map(|&time| (time, Milestone::Edit)));
    let mut last_x = [f32::NAN; 3];
    for (time, milestone) in
        all.filter(|&(time, _)| time >= scale.start && time <= view.clock.history.end)
    {
        let x = scale.x(time).round();
        if std::mem::replace(&mut last_x[milestone as usize], x) != x {
            let (heights, color) = match milestone {
                Milestone::Cast => (track.top() - 7.0..=track.top() - 1.0, theme::MANA),
                Milestone::Death => (track.bottom() + 1.0..=track.bottom() + 7.0, theme::BAD),
                Milestone::Edit => (track.top() - 7.0..=track.bottom() + 7.0, theme::ACCENT),
            };
            painter.vline(x, heights, (2.0, color));
        }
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
