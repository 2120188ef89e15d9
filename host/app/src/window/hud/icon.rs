//! The clock's symbols, which egui's fonts lack.

use egui::{Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::theme;

#[derive(Clone, Copy, Debug)]
pub(super) enum Icon {
    Play,
    Pause,
    Step,
    Restart,
}

impl Icon {
    pub(super) fn paint(self, painter: &Painter, centre: Pos2) {
        let bar = |x| {
            let rect = Rect::from_center_size(centre + vec2(x, 0.0), vec2(3.0, 12.0));
            Shape::rect_filled(rect, 0, theme::TEXT)
        };
        let triangle = |base, tip| {
            let corners = [vec2(base, -6.0), vec2(tip, 0.0), vec2(base, 6.0)];
            Shape::convex_polygon(corners.map(|c| centre + c).into(), theme::TEXT, Stroke::NONE)
        };
        painter.extend(match self {
            Self::Play => vec![triangle(-4.0, 6.0)],
            Self::Pause => vec![bar(-3.0), bar(3.0)],
            Self::Step => vec![triangle(-6.0, 3.0), bar(4.5)],
            Self::Restart => vec![bar(-4.5), triangle(6.0, -3.0)],
        });
    }
}
