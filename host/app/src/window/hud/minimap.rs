//! The whole of a large map, to move the camera by.

use std::sync::{Arc, Weak};

use egui::{
    Align2, Color32, ColorImage, Context, Id, Pos2, Rect, Sense, Shape, TextureHandle,
    TextureOptions, pos2, vec2,
};
use glam::Vec2;
use hotcast_frame::{Corner, Land};
use hotcast_renderer::is_live_unit;

use super::theme::{self, MARGIN};
use crate::window::controller::{Controller, Intent};

/// A map needs one if it is wider or deeper than this.
const LARGE: f32 = 6_000.0;
/// Its longer side, as a share of the window's height.
const SHARE: f32 = 0.2;
const MEADOW: Color32 = Color32::from_rgb(44, 62, 38);
/// Of a larger crowd, only every so many are drawn.
const MOST_DOTS: usize = 3_000;

pub(super) fn show(
    context: &Context,
    world: Rect,
    floor: f32,
    controller: &Controller,
    intents: &mut Vec<Intent>,
) {
    let (view, [low, high]) = (controller.view(), controller.view().frame.bounds);
    if (high - low).max_element() <= LARGE {
        return;
    }
    let scale = world.height() * SHARE / (high - low).max_element();
    theme::area("minimap", world, Align2::RIGHT_BOTTOM, vec2(MARGIN, floor)).show(context, |ui| {
        theme::panel().inner_margin(3).show(ui, |ui| {
            let (rect, response) = ui.allocate_exact_size(
                ((high - low) * scale).to_array().into(),
                Sense::CLICK | Sense::DRAG,
            );
            let place = |at: Vec2| rect.left_bottom() + vec2(at.x - low.x, low.y - at.y) * scale;
            let painter = ui.painter_at(rect);
            painter.rect_filled(rect, 0, MEADOW);
            if let Some(land) = view.terrain.land() {
                let picture = picture_of(context, land);
                let far = land.origin
                    + (Vec2::from(picture.resolution().map(|side| side as f32)) - 1.0) * Land::TILE;
                let from_the_south = Rect { min: pos2(0.0, 1.0), max: pos2(1.0, 0.0) };
                painter.image(
                    picture.id(),
                    Rect::from_two_pos(place(land.origin), place(far)),
                    from_the_south,
                    Color32::WHITE,
                );
            }
            let units = Vec::from_iter(view.frame.units.iter().filter(|unit| is_live_unit(unit)));
            for unit in units.iter().step_by(units.len() / MOST_DOTS + 1) {
                let side = if unit.shape == hotcast_frame::Shape::Hero { 5.0 } else { 2.5 };
                painter.rect_filled(
                    Rect::from_center_size(place(unit.at.truncate()), vec2(side, side)),
                    0,
                    theme::team(unit.team),
                );
            }
            let (projection, size) = (controller.projection(), controller.world_size());
            let seen = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]
                .map(|corner| place(projection.ground_at(corner)));
            painter.add(Shape::closed_line(seen.into(), (1.0, theme::TEXT)));

            if let Some(Pos2 { x, y }) = response.interact_pointer_pos() {
                intents.push(Intent::LookAt(
                    low + Vec2::new(x - rect.left(), rect.bottom() - y) / scale,
                ));
            }
        });
    });
}

/// A pixel for each corner, from the south. It is kept until the land changes.
fn picture_of(context: &Context, land: &Arc<Land>) -> TextureHandle {
    let key = Id::unique("land");
    let kept = context.data(|data| data.get_temp::<(Weak<Land>, TextureHandle)>(key));
    if let Some((_, picture)) = kept.filter(|(of, _)| of.as_ptr() == Arc::as_ptr(land)) {
        return picture;
    }
    let columns = land.columns as usize;
    let image = ColorImage::new(
        [columns, land.corners.len() / columns],
        land.corners.iter().map(color_of).collect(),
    );
    let picture = context.load_texture("land", image, TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(key, (Arc::downgrade(land), picture.clone())));
    picture
}

/// Higher ground is paler.
fn color_of(corner: &Corner) -> Color32 {
    match corner.water {
        _ if corner.is_boundary => theme::WELL,
        Some(surface) if surface > corner.height => Color32::from_rgb(30, 62, 104),
        _ => MEADOW.lerp_to_gamma(
            Color32::from_rgb(160, 156, 120),
            (f32::from(corner.level) / 9.0 + f32::from(corner.ground % 4) * 0.04).min(1.0),
        ),
    }
}
