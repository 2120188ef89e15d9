//! What a script writes on the screen, and the line in which the player types to it.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, Context, FontId, LayerId, Painter, Pos2, Rect, RichText, Vec2, vec2};
use hotcast_frame::{Frame, colored_runs};

use super::theme::{self, MARGIN};
use super::tools::player_name;
use crate::window::controller::Controller;

/// The game draws floating text in a square of this share of the picture's height.
const TAG_SIDE: f32 = 0.25;
/// How many lines' heights wide it may be. It is generous, since the game's letters are narrower.
const TAG_WIDTH: f32 = 30.0;
const MESSAGE_SIZE: f32 = 15.0;
const MESSAGE_WIDTH: f32 = 560.0;
/// They leave at least this share of the picture clear above them.
const MESSAGE_HEADROOM: f32 = 0.35;
/// The seconds over which a message fades out.
const FADE: f32 = 0.75;

pub(super) fn show_tags(context: &Context, controller: &Controller, frame: &Frame) {
    let (painter, projection) =
        (context.layer_painter(LayerId::background()), controller.projection());
    let screen = context.content_rect();
    for tag in frame.text_tags.iter().filter(|tag| tag.height <= TAG_SIDE) {
        let Some(start) = projection.project(tag.at) else { continue };
        let at = Pos2::from(start.to_array()) + vec2(tag.drift.x, -tag.drift.y) * screen.height();
        // Each size that is used costs room in the font's atlas.
        let size = (tag.height * screen.height()).round();
        if size >= 1.0 && screen.expand(size * TAG_WIDTH).contains(at) {
            let [red, green, blue, alpha] = tag.color;
            let job =
                coloured(&tag.text, size, Color32::from_rgb(red, green, blue), size * TAG_WIDTH);
            paint_outlined(&painter, at, job, f32::from(alpha) / 255.0);
        }
    }
}

/// They stack upwards from `floor`, the newest lowest, for as long as there is room below `ceiling`.
pub(super) fn show_messages(context: &Context, frame: &Frame, [floor, ceiling]: [f32; 2]) {
    let (painter, screen) = (context.layer_painter(LayerId::background()), context.content_rect());
    let width = MESSAGE_WIDTH.min(screen.width() * 0.55);
    let mut at = Pos2::new(MARGIN * 2.0, screen.bottom() - floor);
    for message in frame.messages.iter().rev() {
        let job = coloured(&message.text, MESSAGE_SIZE, Color32::WHITE, width);
        at.y -= paint_outlined(&painter, at, job, (message.remaining / FADE).min(1.0)) + 2.0;
        if at.y - MESSAGE_SIZE < ceiling.max(screen.height() * MESSAGE_HEADROOM) {
            break;
        }
    }
}

pub(super) fn show_chat(context: &Context, world: Rect, floor: f32, controller: &Controller) {
    let Some(line) = controller.chat().line() else { return };
    let area = theme::area("chat", world, Align2::CENTER_BOTTOM, vec2(0.0, floor));
    area.order(egui::Order::Foreground).show(context, |ui| {
        theme::panel().stroke((1.0, theme::ACCENT)).show(ui, |ui| {
            ui.set_width(400.0);
            ui.horizontal_wrapped(|ui| {
                ui.label(player_name(controller.chat().speaker()));
                ui.label(RichText::new(format!("{line}_")).color(Color32::WHITE));
            });
            ui.label(theme::aside(
                "Enter sends  ·  Tab changes player  ·  Up repeats  ·  Escape closes",
            ));
        });
    });
}

fn coloured(text: &str, size: f32, usual: Color32, width: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    for (run, color) in colored_runs(text) {
        let color = color.map_or(usual, |[red, green, blue]| Color32::from_rgb(red, green, blue));
        job.append(run, 0.0, TextFormat::simple(FontId::proportional(size), color));
    }
    job
}

/// Paints text by its bottom left corner, so that it can be read on any ground. Gives its height.
pub(super) fn paint_outlined(painter: &Painter, corner: Pos2, job: LayoutJob, opacity: f32) -> f32 {
    const OUTLINE: [Vec2; 4] = [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.0, 1.5)];
    let (mut painter, galley) = (painter.clone(), painter.layout_job(job));
    let (height, top) = (galley.size().y, corner - vec2(0.0, galley.size().y));
    painter.set_opacity(opacity);
    for offset in OUTLINE {
        painter.galley_with_override_text_color(top + offset, galley.clone(), Color32::BLACK);
    }
    // The font is thin, and a second coat makes it as bold as its outline.
    painter.galley(top, galley.clone(), Color32::WHITE);
    painter.galley(top, galley, Color32::WHITE);
    height
}
