//! Locations, rects and regions.

use glam::Vec2;

use crate::machine::Machine;
use crate::state::{Location, Rect, Region};
use crate::value::Handle;

/// The side of the cells that regions are made of.
pub(super) const CELL: f32 = 32.0;
/// How far the playable area reaches past the camera's bounds, to the sides and to the top and bottom.
const CAMERA_MARGIN: Vec2 = Vec2::new(512.0, 256.0);

natives! { cx;
    Location(x: real, y: real) -> location = cx.add(Location(Vec2::new(x, y)));
    RemoveLocation(at: location) = cx.destroy::<Location>(at);
    MoveLocation(at: location, x: real, y: real) = {
        *cx.get_mut(at)? = Location(Vec2::new(x, y));
        cx.move_fog_with(at)
    };
    GetLocationX(at: location) -> real = cx.point(at)?.x;
    GetLocationY(at: location) -> real = cx.point(at)?.y;
    GetLocationZ(at: location) -> real = cx.world.ground_height(cx.point(at)?);

    Rect(left: real, bottom: real, right: real, top: real) -> rect =
        cx.add(cx.rect_within_map(Vec2::new(left, bottom), Vec2::new(right, top)));
    RectFromLoc(low: location, high: location) -> rect = cx.add(cx.rect_within_map(cx.point(low)?, cx.point(high)?));
    GetWorldBounds() -> rect = cx.add(Rect(cx.world.bounds()));
    RemoveRect(rect: rect) = cx.destroy::<Rect>(rect);
    SetRect(rect: rect, left: real, bottom: real, right: real, top: real) =
        *cx.get_mut(rect)? = cx.rect_within_map(Vec2::new(left, bottom), Vec2::new(right, top));
    SetRectFromLoc(rect: rect, low: location, high: location) =
        *cx.get_mut(rect)? = cx.rect_within_map(cx.point(low)?, cx.point(high)?);
    MoveRectTo(rect: rect, x: real, y: real) = cx.centre_on(rect, Vec2::new(x, y));
    MoveRectToLoc(rect: rect, at: location) = cx.centre_on(rect, cx.point(at)?);
    GetRectCenterX(rect: rect) -> real = cx.rect(rect)?.centre().x;
    GetRectCenterY(rect: rect) -> real = cx.rect(rect)?.centre().y;
    GetRectMinX(rect: rect) -> real = cx.rect(rect)?.0[0].x;
    GetRectMinY(rect: rect) -> real = cx.rect(rect)?.0[0].y;
    GetRectMaxX(rect: rect) -> real = cx.rect(rect)?.0[1].x;
    GetRectMaxY(rect: rect) -> real = cx.rect(rect)?.0[1].y;
    SetCameraBounds(x1: real, y1: real, x2: real, y2: real, x3: real, y3: real, x4: real, y4: real) = {
        let [a, b, c, d] = [(x1, y1), (x2, y2), (x3, y3), (x4, y4)].map(Vec2::from);
        cx.state.camera_bounds = Some(Rect([a.min(b).min(c).min(d), a.max(b).max(c).max(d)]))
    };
    // The sides are numbered left, right, top, bottom.
    GetCameraMargin(side: integer) -> real = match side {
        0 | 1 => CAMERA_MARGIN.x,
        2 | 3 => CAMERA_MARGIN.y,
        _ => 0.0,
    };
    GetCameraBoundMinX() -> real = cx.camera_bounds()[0].x;
    GetCameraBoundMinY() -> real = cx.camera_bounds()[0].y;
    GetCameraBoundMaxX() -> real = cx.camera_bounds()[1].x;
    GetCameraBoundMaxY() -> real = cx.camera_bounds()[1].y;

    CreateRegion() -> region = cx.add(Region::default());
    RemoveRegion(region: region) = cx.destroy::<Region>(region);
    RegionAddRect(region: region, rect: rect) = cx.paint(region, cx.rect(rect)?, true);
    RegionClearRect(region: region, rect: rect) = cx.paint(region, cx.rect(rect)?, false);
    RegionAddCell(region: region, x: real, y: real) = cx.paint(region, Rect([Vec2::new(x, y); 2]), true);
    RegionClearCell(region: region, x: real, y: real) = cx.paint(region, Rect([Vec2::new(x, y); 2]), false);
    RegionAddCellAtLoc(region: region, at: location) = cx.paint(region, Rect([cx.point(at)?; 2]), true);
    RegionClearCellAtLoc(region: region, at: location) = cx.paint(region, Rect([cx.point(at)?; 2]), false);
    IsPointInRegion(region: region, x: real, y: real) -> boolean = cx.get::<Region>(region)?.contains(Vec2::new(x, y));
    IsLocationInRegion(region: region, at: location) -> boolean = cx.get::<Region>(region)?.contains(cx.point(at)?);
    IsUnitInRegion(region: region, unit: unit) -> boolean = cx.get::<Region>(region)?.contains(cx.actor(unit)?.at());
}

impl Machine<'_, '_> {
    /// The game keeps a rect's corners inside the map, and a cell short of its north and east edges.
    fn rect_within_map(&self, one: Vec2, other: Vec2) -> Rect {
        let [low, high] = self.world.bounds();
        let within = |corner: Vec2| corner.min(high - CELL).max(low);
        Rect::between(within(one), within(other))
    }

    fn camera_bounds(&self) -> [Vec2; 2] {
        let [low, high] = self.world.bounds();
        self.state.camera_bounds.map_or([low + CAMERA_MARGIN, high - CAMERA_MARGIN], |rect| rect.0)
    }

    fn centre_on(&mut self, rect: Handle, at: Vec2) -> Option<()> {
        let half = self.rect(rect)?.half().min(Vec2::MAX);
        self.get_mut(rect).map(|rect| *rect = Rect([at - half, at + half]))
    }

    /// Adds or clears each cell of the map that a rect touches, even with no more than its north or east edge.
    fn paint(&mut self, region: Handle, Rect([from, to]): Rect, is_added: bool) -> Option<()> {
        let corner = |at: Vec2| (at / CELL).floor() * CELL;
        let [low, high] = self.world.bounds();
        let (from, to) = (corner(from).max(low), (corner(to) + CELL).min(high));
        // A unit can stand on the map's very edge, so the last cells take that in.
        let to = Vec2::select(to.cmpeq(high), high.map(f32::next_up), to);
        let block = Some(Rect([from, to])).filter(|_| from.cmplt(to.min(high)).all())?;
        self.get_mut::<Region>(region)?.paint(block, is_added);
        self.recount_region(region);
        Some(())
    }
}
