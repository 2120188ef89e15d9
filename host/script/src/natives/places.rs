//! Locations, rects and regions.

use glam::Vec2;

use crate::machine::Machine;
use crate::state::{Location, Rect, Region};
use crate::value::Handle;

/// The side of the cells that regions are made of.
const CELL: f32 = 32.0;

natives! { cx;
    Location(x: real, y: real) -> location = cx.add(Location(Vec2::new(x, y)));
    RemoveLocation(at: location) = cx.destroy::<Location>(at);
    MoveLocation(at: location, x: real, y: real) = *cx.get_mut(at)? = Location(Vec2::new(x, y));
    GetLocationX(at: location) -> real = cx.point(at)?.x;
    GetLocationY(at: location) -> real = cx.point(at)?.y;
    GetLocationZ(at: location) -> real = cx.world.ground_height(cx.point(at)?);

    Rect(left: real, bottom: real, right: real, top: real) -> rect =
        cx.add(Rect::between(Vec2::new(left, bottom), Vec2::new(right, top)));
    RectFromLoc(low: location, high: location) -> rect = cx.add(Rect::between(cx.point(low)?, cx.point(high)?));
    GetWorldBounds() -> rect = cx.add(Rect(cx.world.bounds()));
    RemoveRect(rect: rect) = cx.destroy::<Rect>(rect);
    SetRect(rect: rect, left: real, bottom: real, right: real, top: real) =
        *cx.get_mut(rect)? = Rect::between(Vec2::new(left, bottom), Vec2::new(right, top));
    SetRectFromLoc(rect: rect, low: location, high: location) =
        *cx.get_mut(rect)? = Rect::between(cx.point(low)?, cx.point(high)?);
    MoveRectTo(rect: rect, x: real, y: real) = cx.centre_on(rect, Vec2::new(x, y));
    MoveRectToLoc(rect: rect, at: location) = cx.centre_on(rect, cx.point(at)?);
    GetRectCenterX(rect: rect) -> real = cx.rect(rect)?.centre().x;
    GetRectCenterY(rect: rect) -> real = cx.rect(rect)?.centre().y;
    GetRectMinX(rect: rect) -> real = cx.rect(rect)?.0[0].x;
    GetRectMinY(rect: rect) -> real = cx.rect(rect)?.0[0].y;
    GetRectMaxX(rect: rect) -> real = cx.rect(rect)?.0[1].x;
    GetRectMaxY(rect: rect) -> real = cx.rect(rect)?.0[1].y;
    GetCameraBoundMinX() -> real = cx.world.bounds()[0].x;
    GetCameraBoundMinY() -> real = cx.world.bounds()[0].y;
    GetCameraBoundMaxX() -> real = cx.world.bounds()[1].x;
    GetCameraBoundMaxY() -> real = cx.world.bounds()[1].y;

    CreateRegion() -> region = cx.add(Region::default());
    RemoveRegion(region: region) = cx.destroy::<Region>(region);
    RegionAddRect(region: region, rect: rect) = cx.paint(region, cx.rect(rect)?, true);
    RegionClearRect(region: region, rect: rect) = cx.paint(region, cx.rect(rect)?, false);
    RegionAddCell(region: region, x: real, y: real) = cx.paint(region, cell(Vec2::new(x, y)), true);
    RegionClearCell(region: region, x: real, y: real) = cx.paint(region, cell(Vec2::new(x, y)), false);
    RegionAddCellAtLoc(region: region, at: location) = cx.paint(region, cell(cx.point(at)?), true);
    RegionClearCellAtLoc(region: region, at: location) = cx.paint(region, cell(cx.point(at)?), false);
    IsPointInRegion(region: region, x: real, y: real) -> boolean = cx.get::<Region>(region)?.contains(Vec2::new(x, y));
    IsLocationInRegion(region: region, at: location) -> boolean = cx.get::<Region>(region)?.contains(cx.point(at)?);
    IsUnitInRegion(region: region, unit: unit) -> boolean = cx.get::<Region>(region)?.contains(cx.actor(unit)?.at());
}

fn cell(at: Vec2) -> Rect {
    let corner = (at / CELL).floor() * CELL;
    Rect([corner, corner + CELL])
}

impl Machine<'_, '_> {
    fn centre_on(&mut self, rect: Handle, at: Vec2) -> Option<()> {
        let half = self.rect(rect)?.half().min(Vec2::MAX);
        self.get_mut(rect).map(|rect| *rect = Rect([at - half, at + half]))
    }

    fn paint(&mut self, region: Handle, rect: Rect, is_added: bool) -> Option<()> {
        self.get_mut::<Region>(region).map(|region| region.paint(rect, is_added))
    }
}
