//! Asking about the ground, and changing it.

use std::sync::Arc;

use glam::Vec2;
use hotcast_data::{MapFile, Source, compile};
use hotcast_frame::{Corner, Land};
use hotcast_model::{Surface, TerrainGrid};
use hotcast_script::Jass;
use hotcast_sim::{Detail, Sim};

use crate::{MAP, Run, assert_logs_on, assert_true, main_of, script};

/// The number of each pathing type that is barred at a point.
const BARRED: &str = r#"function Barred takes real x, real y returns string
        local string barred = ""
        local integer i = 0
        loop
            exitwhen i > 8
            if IsTerrainPathable(x, y, ConvertPathingType(i)) then
                set barred = barred + I2S(i)
            endif
            set i = i + 1
        endloop
        return barred
    endfunction
"#;

#[test]
fn each_pathing_type_answers_for_dry_land_water_walls_and_the_outside() {
    let map = r#"size = [4096, 4096]
        zone = [{ type = "water", at = [500, 0], size = [100, 100] }, { type = "wall", at = [900, 0], size = [100, 100] }]"#;
    let body = String::from_iter(
        [0, 500, 900, 9000].map(|x| format!("call BJDebugMsg(Barred({x}, 0))\n")),
    );
    assert_logs_on(
        map,
        &format!("{BARRED}{}", main_of(&body)),
        50,
        &["0 6", "0 134", "0 13467", "0 0123467"],
    );
}

#[test]
fn one_cell_and_one_type_are_changed_at_a_time() {
    let claims = r#"
        call SetTerrainPathable(40, 40, PATHING_TYPE_FLYABILITY, false)
        call SetTerrainPathable(40, 40, PATHING_TYPE_FLOATABILITY, true)
        Barred(33, 63) == "2" and Barred(31, 40) == "6" and Barred(2048, 2048) == "6"
        call SetTerrainPathable(40, 40, PATHING_TYPE_FLYABILITY, true)
        call SetTerrainPathable(40, 40, PATHING_TYPE_BUILDABILITY, false)
        Barred(40, 40) == "3""#;
    assert_true(BARRED, "", claims);
}

#[test]
fn a_wall_that_a_script_raises_stops_a_walker_until_a_gap_is_opened() {
    let body = r#"local unit a = HotcastUnit("a")
        local real y = -2040
        loop
            exitwhen y > 2048
            call SetTerrainPathable(-200, y, PATHING_TYPE_WALKABILITY, false)
            set y = y + 32
        endloop
        call IssuePointOrder(a, "move", -400, 0)
        call TriggerSleepAction(3)
        if GetUnitX(a) > -192 then
            call BJDebugMsg("stopped")
        endif
        call SetTerrainPathable(-200, 100, PATHING_TYPE_WALKABILITY, true)
        call SetTerrainPathable(-200, 132, PATHING_TYPE_WALKABILITY, true)
        call IssuePointOrder(a, "move", -400, 0)
        call TriggerSleepAction(3)
        call BJDebugMsg(I2S(R2I(GetUnitX(a) - 0.5)))"#;
    assert_logs_on(MAP, &main_of(body), 6100, &["3000 stopped", "6000 -400"]);
}

#[test]
fn blight_that_a_script_lays_heals_the_undead() {
    let map = r#"unit = [{ name = "a", type = "u000" }]
        unit_type.u000 = { base = "dummy", regenHP = 10, regenType = "blight" }"#;
    let body = r#"local unit a = HotcastUnit("a")
        call SetWidgetLife(a, 100)
        call TriggerSleepAction(1)
        call SetBlight(Player(0), 0, 0, 200, true)
        if IsPointBlighted(190, 0) and not IsPointBlighted(200, 0) then
            call TriggerSleepAction(1)
            call SetBlightRect(Player(0), GetWorldBounds(), false)
        endif
        call TriggerSleepAction(1)
        call BJDebugMsg(R2S(GetWidgetLife(a)))"#;
    assert_logs_on(map, &main_of(body), 3100, &["3000 110.000"]);
}

#[test]
fn a_terrain_grids_ground_is_read_and_its_changes_are_drawn() {
    let corner = |number| Corner {
        level: 3,
        ground: u8::from(number == 1),
        variation: 5,
        ..Corner::default()
    };
    let mut land = Land {
        columns: 5,
        corners: (0..25).map(corner).collect(),
        grounds: vec!["Ldrt".into(), "Lgrs".into()],
        ..Land::default()
    };
    let body = r#"if GetTerrainType(63, 0) == 'Ldrt' and GetTerrainType(65, 0) == 'Lgrs' and GetTerrainVariance(0, 0) == 5 then
            call BJDebugMsg(I2S(GetTerrainCliffLevel(9, 9)) + Barred(9, 9))
        endif
        call SetTerrainType(250, 250, 'Wsnw', 2, 2, 0)
        call SetBlightPoint(Player(0), 512, 512, true)
        if GetTerrainType(128, 256) == 'Wsnw' and GetTerrainVariance(128, 256) == 2 and GetTerrainType(128, 128) == 'Ldrt' then
            call BJDebugMsg(Barred(500, 500))
        endif"#;

    let map = MapFile::parse(&Source::new("m.toml", "")).unwrap();
    let tables = compile(&[], &[], Some(&map)).unwrap().tables;
    let mut scenario = map.scenario(&tables).unwrap();
    let terrain_grid = TerrainGrid::new(&land, &[Surface::NO_BUILDING.bits(); 256]).unwrap();
    (scenario.terrain_grid, scenario.bounds) =
        (Some(Arc::new(terrain_grid)), [Vec2::ZERO, Vec2::splat(512.0)]);
    scenario.script = Some(script(&format!("{BARRED}{}", main_of(body))).into());
    let mut sim = Sim::new(tables, Vec::new(), &[]).unwrap();
    sim.set_language(Box::new(Jass::default()));
    sim.set_detail(Detail::Everything);
    sim.start(&scenario).unwrap();
    let run = Run { sim, ..Run::new(&main_of("")) }.until_with_saves(100);
    assert_eq!(run.logs, ["0 33", "0 35"]);

    land.repaint(&run.sim.frame(None).repaints);
    let letter = |corner: &Corner| {
        if corner.is_blighted { 'b' } else { ['.', 'g', 's'][usize::from(corner.ground)] }
    };
    let rows = land.corners.chunks(5).map(|row| String::from_iter(row.iter().map(letter)));
    assert_eq!(Vec::from_iter(rows), [".g...", "..s..", ".sss.", "..s..", "....b"]);
    assert_eq!(land.grounds[2], "Wsnw");
    assert!(
        !scenario.terrain_grid.unwrap().has_blight(),
        "the map itself must begin again as it was"
    );
}
