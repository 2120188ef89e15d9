//! What the ground is like, and changing it.

use glam::Vec2;
use hotcast_frame::Land;
use hotcast_model::Surface;
use hotcast_sim::script::Brush;

use super::{id_of, rawcode};
use crate::value::Handle;

/// What each `pathingtype` is barred by, from `PATHING_TYPE_ANY` on.
const BARS: [Surface; 8] = [
    Surface::BOUNDARY,
    Surface::NO_WALKING,
    Surface::NO_FLYING,
    Surface::NO_BUILDING,
    Surface::NO_HARVESTING,
    Surface::BLIGHT,
    Surface::NO_SAILING,
    Surface::NO_WADING,
];
const SQUARE: i32 = 1;

natives! { cx;
    GetTerrainCliffLevel(x: real, y: real) -> integer = cx.world.cliff_level(Vec2::new(x, y)).into();
    // Whatever its name says, the game's is true where the way is barred.
    IsTerrainPathable(x: real, y: real, pathing: pathingtype) -> boolean = {
        let mut surface = cx.world.surface(Vec2::new(x, y));
        // A harvesting worker passes through units, but not over what no walker can.
        if surface.contains(Surface::NO_WALKING) {
            surface |= Surface::NO_HARVESTING;
        }
        surface.contains(bar_of(pathing)?)
    };
    SetTerrainPathable(x: real, y: real, pathing: pathingtype, is_open: boolean) =
        cx.world.set_surface(Vec2::new(x, y), bar_of(pathing)?, !is_open);

    GetTerrainType(x: real, y: real) -> integer = id_of(cx.world.ground_kind(Vec2::new(x, y)).0);
    GetTerrainVariance(x: real, y: real) -> integer = cx.world.ground_kind(Vec2::new(x, y)).1.into();
    // As with the editor's brush, a size of 1 is one corner. A variation of -1 is any.
    SetTerrainType(x: real, y: real, ground: integer, variation: integer, size: integer, shape: integer) = {
        let (at, reach) = (Vec2::new(x, y), (size.max(1) - 1) as f32 * Land::TILE);
        let brush = match shape {
            SQUARE => Brush::Rectangle([at - reach, at + reach]),
            _ => Brush::Circle(at, reach + Land::TILE / 4.0),
        };
        cx.world.set_ground_kind(brush, rawcode(ground), variation.try_into().ok())
    };

    IsPointBlighted(x: real, y: real) -> boolean = cx.world.surface(Vec2::new(x, y)).contains(Surface::BLIGHT);
    SetBlight(_player: player, x: real, y: real, radius: real, add: boolean) =
        cx.world.set_blight(Brush::Circle(Vec2::new(x, y), radius), add);
    SetBlightLoc(_player: player, at: location, radius: real, add: boolean) =
        cx.world.set_blight(Brush::Circle(cx.point(at)?, radius), add);
    SetBlightPoint(_player: player, x: real, y: real, add: boolean) = cx.world.set_blight(Brush::Circle(Vec2::new(x, y), 0.0), add);
    SetBlightRect(_player: player, rect: rect, add: boolean) = cx.world.set_blight(Brush::Rectangle(cx.rect(rect)?.0), add);
}

fn bar_of(Handle(number): Handle) -> Option<Surface> {
    BARS.get(usize::try_from(number).ok()?).copied()
}
