//! Rects, regions and the camera's bounds, on a map that reaches 2,048 each way. The game's habits are those in
//! lep/jassdoc's notes.

use hotcast_sim::Encoding;

use crate::{Run, assert_true, main_of};

const REGION: &str = "local region r = CreateRegion()\nlocal rect area";

#[test]
fn a_rect_is_kept_within_the_map_unless_it_is_moved() {
    let claims = "
        set area = Rect(-9000, -100, 9000, 2048)
        GetRectMinX(area) == -2048 and GetRectMinY(area) == -100 and GetRectMaxX(area) == 2016 and GetRectMaxY(area) == 2016
        call SetRect(area, 0, -9000, 100, 0)
        GetRectMinY(area) == -2048 and GetRectMaxX(GetWorldBounds()) == 2048
        call SetRectFromLoc(area, Location(0, 0), Location(9000, 100))
        GetRectMaxX(area) == 2016 and GetRectMaxY(RectFromLoc(Location(0, 0), Location(0, 9000))) == 2016
        call MoveRectTo(area, 5000, 0)
        GetRectCenterX(area) == 5000 and GetRectMaxX(area) == 6008";
    assert_true("", REGION, claims);
}

#[test]
fn a_rect_adds_and_clears_each_cell_that_it_touches() {
    let claims = "
        call RegionAddRect(r, Rect(10, 0, 96, 96))
        IsPointInRegion(r, 0, 0) and IsPointInRegion(r, 127.9, 127.9)
        not IsPointInRegion(r, 128, 0) and not IsPointInRegion(r, 0, 128) and not IsPointInRegion(r, -0.1, 0)
        call RegionClearRect(r, Rect(32, 32, 64, 64))
        IsPointInRegion(r, 31, 31) and IsPointInRegion(r, 96, 64) and not IsPointInRegion(r, 95, 95)";
    assert_true("", REGION, claims);
}

#[test]
fn a_point_adds_and_clears_its_own_cell() {
    let claims = "
        call RegionAddCell(r, 40, 63)
        call RegionAddCellAtLoc(r, Location(-40, -64))
        IsPointInRegion(r, 32, 32) and not IsPointInRegion(r, 64, 40) and not IsPointInRegion(r, 31, 40)
        IsLocationInRegion(r, Location(-64, -33)) and not IsPointInRegion(r, -32, -40)
        call RegionAddCell(r, -32, -64)
        call RegionClearCell(r, -33, -33)
        IsPointInRegion(r, -32, -40) and not IsPointInRegion(r, -40, -40)";
    assert_true("", REGION, claims);
}

#[test]
fn a_region_ends_with_the_map() {
    let claims = r#"
        set area = Rect(0, 0, 200, 200)
        call MoveRectTo(area, 2048, 0)
        call RegionAddRect(r, area)
        call RegionAddCell(r, 2048, 500)
        call SetUnitX(HotcastUnit("a"), 9000)
        IsUnitInRegion(r, HotcastUnit("a")) and not IsPointInRegion(r, 2049, 0) and not IsPointInRegion(r, 2048, 500)"#;
    assert_true("", REGION, claims);
}

#[test]
fn a_region_that_is_filled_cell_by_cell_stays_small() {
    let size = |side: u32| {
        let body = format!(
            "local integer n = 0
            loop
                exitwhen n == {side} * {side}
                call RegionAddCell(r, 32 * (n % {side}), 32 * (n / {side}))
                set n = n + 1
            endloop"
        );
        let text = format!("globals\nregion r = CreateRegion()\nendglobals\n{}", main_of(&body));
        Run::new(&text).sim.snapshot(Encoding::Compact).len()
    };
    // A block for each of the 50 further rows would take more than 16 bytes.
    assert!(size(60) < size(10) + 100);
}

#[test]
fn the_playable_area_is_what_the_editors_script_says() {
    let claims = "
        GetCameraBoundMinX() == -1536 and GetCameraBoundMaxY() == 1792
        set x = GetCameraMargin(CAMERA_MARGIN_RIGHT)
        set y = GetCameraMargin(CAMERA_MARGIN_BOTTOM)
        call SetCameraBounds(-1280 + x, -1536 + y, 1280 - x, 1024 - y, -1280 + x, 1024 - y, 1280 - x, -1536 + y)
        call InitBlizzard()
        GetCameraBoundMaxX() == 768 and GetCameraBoundMinY() == -1280
        CompareRectsBJ(GetPlayableMapRect(), Rect(-1280, -1536, 1280, 1024))";
    assert_true("", "local real x\nlocal real y", claims);
}
