//! The greatest totals as they grew.

use ability_api::Millis;
use egui::{Align2, FontId, Pos2, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::COLORS;
use super::ranking::{Ranking, STEPS};
use crate::live::Span;
use crate::window::hud::theme;

const HEIGHT: f32 = 110.0;

pub(super) fn show(ui: &mut Ui, ranking: &Ranking, span: Span, now: Millis) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let (painter, plot, font) = (ui.painter_at(rect), rect.shrink(6.0), FontId::proportional(11.0));
    painter.rect_filled(rect, 3, theme::WELL);
    let charted = ranking.lines.iter().zip(COLORS);
    let Some(top) =
        charted.clone().map(|(line, _)| line.total.max(line.earlier) as f32).reduce(f32::max)
    else {
        painter.text(rect.center(), Align2::CENTER_CENTER, "Nothing yet", font, theme::FAINT);
        return;
    };
    painter.hline(plot.x_range(), plot.top(), (1.0, theme::RAISED));
    painter.text(plot.left_top(), Align2::LEFT_TOP, format!("{top:.0}"), font, theme::FAINT);
    if now < span.end {
        let x = plot.left() + plot.width() * (now - span.start).fraction_of(span.end - span.start);
        painter.vline(x, rect.y_range(), (1.0, theme::EDGE));
    }

    let curve = |gains: &[f32]| -> Vec<Pos2> {
        let totals = [0.0].iter().chain(gains).scan(0.0, |total, gain| {
            *total += gain;
            Some(*total)
        });
        let point = |(step, total)| {
            pos2(
                plot.left() + plot.width() * step as f32 / STEPS as f32,
                plot.bottom() - plot.height() * total / top,
            )
        };
        totals.enumerate().map(point).collect()
    };
    for (line, color) in charted {
        let [present, earlier] = &line.gains;
        painter.extend(Shape::dashed_line(&curve(earlier), Stroke::new(1.0, color), 4.0, 3.0));
        painter.add(Shape::line(curve(present), (1.75, color)));
    }
}
