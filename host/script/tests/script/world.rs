//! Natives that ask about the world and change it.

use crate::{MAP, Run, assert_logs, assert_true, main_of, script};

const UNITS: &str = "local unit a = HotcastUnit(\"a\")\nlocal unit b = HotcastUnit(\"b\")";

#[test]
fn units_are_made_asked_about_and_changed() {
    let claims = r#"
        set a = CreateUnit(Player(2), 'h000', -300, 200, 90)
        GetUnitTypeId(a) == 'h000' and GetUnitName(a) == "Straw Man" and UnitId("custom_h000") == 'h000'
        GetUnitX(a) == -300 and GetUnitY(a) == 200 and GetUnitFacing(a) == 90 and GetOwningPlayer(a) == Player(2)
        call SetUnitLifePercentBJ(a, 25)
        call BlzSetUnitFacingEx(a, -90)
        call SetUnitMoveSpeed(a, 400)
        call PauseUnit(a, true)
        GetUnitState(a, UNIT_STATE_LIFE) == 250 and GetUnitFacing(a) == 270 and GetUnitMoveSpeed(a) == 400
        IsUnitPaused(a) and not IsUnitType(a, UNIT_TYPE_STUNNED) and IsUnitType(a, UNIT_TYPE_GROUND)
        call SetUnitInvulnerable(b, true)
        call UnitDamageTargetBJ(a, b, 100, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_NORMAL)
        GetWidgetLife(b) == 1000
        call SetWidgetLife(a, 0.4)
        IsUnitType(a, UNIT_TYPE_DEAD) and not UnitAlive(a) and GetWidgetLife(a) == 0
        GetUnitX(null) == 0 and GetUnitName(null) == null and GetOwningPlayer(null) == null"#;
    assert_true("", UNITS, claims);
}

#[test]
fn a_timed_life_ends_and_a_removed_unit_goes() {
    let body = r#"call UnitApplyTimedLife(a, 'BTLF', 0.5)
        call RemoveUnit(b)
        loop
            exitwhen not UnitAlive(a)
            call TriggerSleepAction(0.1)
        endloop
        call BJDebugMsg(I2S(CountUnitsInGroup(GetUnitsOfPlayerAll(Player(1)))) + R2S(GetUnitX(b)))"#;
    // The timers of the tick at 500 come after its script.
    assert_logs(&main_of(&format!("{UNITS}\n{body}")), 700, &["600 00.000"]);
}

#[test]
fn groups_and_forces_are_filled_filtered_and_visited() {
    let functions = "
        function IsFoe takes nothing returns boolean
            return IsUnitEnemy(GetFilterUnit(), GetEnumPlayer())
        endfunction
        function Hurt takes nothing returns nothing
            call SetWidgetLife(GetEnumUnit(), 10 + GetPlayerId(GetEnumPlayer()))
        endfunction
        function HurtFoes takes nothing returns nothing
            call ForGroup(GetUnitsInRangeOfLocMatching(600, Location(0, 0), Filter(function IsFoe)), function Hurt)
        endfunction";
    let claims = "
        call ForForce(GetPlayersAll(), function HurtFoes)
        GetWidgetLife(a) == 11 and GetWidgetLife(b) == 10
        CountUnitsInGroup(GetUnitsInRangeOfLocAll(499, Location(0, 0))) == 1
        FirstOfGroup(GetUnitsInRectOfPlayer(GetWorldBounds(), Player(1))) == b
        GroupAddUnit(bj_lastCreatedGroup, a) and not GroupAddUnit(bj_lastCreatedGroup, a)
        call GroupEnumUnitsInRect(bj_lastCreatedGroup, Rect(400, -99, 600, 9), null)
        IsUnitInGroup(b, bj_lastCreatedGroup) and not IsUnitInGroup(a, bj_lastCreatedGroup)";
    assert_true(functions, UNITS, claims);
}

#[test]
fn tables_keep_one_value_of_each_kind_under_a_key() {
    let claims = r#"
        call SaveInteger(t, 1, -2, 7)
        call SaveReal(t, 1, -2, 0.5)
        call SaveInteger(t, 2, 0, 8)
        SaveUnitHandle(t, 1, -2, a) and not SaveUnitHandle(t, 1, 9, null)
        LoadInteger(t, 1, -2) == 7 and LoadReal(t, 1, -2) == 0.5 and LoadUnitHandle(t, 1, -2) == a
        LoadStr(t, 1, -2) == null and not HaveSavedString(t, 1, -2)
        call FlushChildHashtable(t, 1)
        not HaveSavedHandle(t, 1, -2) and LoadInteger(t, 1, -2) == 0 and LoadInteger(t, 2, 0) == 8
        call SaveFogStateHandle(t, 0, 0, ConvertFogState(GetHandleId(b)))
        LoadUnitHandle(t, 0, 0) == b
        call StoreInteger(InitGameCache("c"), "M", "k", 3)
        call StoreInteger(InitGameCache("c"), "N", "k", 4)
        GetStoredInteger(InitGameCache("C"), "m", "K") == 3
        call FlushStoredMission(InitGameCache("c"), "m")
        not HaveStoredInteger(InitGameCache("c"), "M", "k") and HaveStoredInteger(InitGameCache("c"), "N", "k")"#;
    assert_true("", &format!("{UNITS}\nlocal hashtable t = InitHashtable()"), claims);
}

#[test]
fn players_have_resources_alliances_and_sight() {
    let claims = "
        call AdjustPlayerStateBJ(70, Player(1), PLAYER_STATE_RESOURCE_GOLD)
        GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD) == 70 and GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_LUMBER) == 0
        call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
        IsPlayerAlly(Player(0), Player(1)) and IsPlayerEnemy(Player(1), Player(0))
        call SetPlayerAlliance(Player(0), Player(4), ALLIANCE_SHARED_VISION, true)
        GetPlayerAlliance(Player(0), Player(4), ALLIANCE_SHARED_VISION) and IsUnitVisible(b, Player(4))
        not GetPlayerAlliance(Player(4), Player(0), ALLIANCE_SHARED_VISION)
        GetPlayerId(Player(PLAYER_NEUTRAL_PASSIVE)) == 27 and Player(28) == null and Player(-1) == null
        GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_PLAYING and GetPlayerSlotState(Player(2)) == PLAYER_SLOT_STATE_EMPTY
        set fog = CreateFogModifierRadius(Player(5), FOG_OF_WAR_VISIBLE, 500, 0, 100, true, false)
        not IsUnitVisible(b, Player(5))
        call FogModifierStart(fog)
        IsUnitVisible(b, Player(5)) and not IsUnitVisible(a, Player(5))
        call DestroyFogModifier(fog)
        not IsUnitVisible(b, Player(5))
        call SetTimeOfDay(22)
        GetTimeOfDay() == 22";
    assert_true("", &format!("{UNITS}\nlocal fogmodifier fog"), claims);
}

#[test]
fn an_old_map_numbers_its_neutrals_from_twelve() {
    let body = "call BJDebugMsg(I2S(GetPlayerId(GetOwningPlayer(CreateUnit(Player(15), 'h000', 0, 900, 0)))) + I2S(bj_MAX_PLAYERS))";
    let run =
        Run::on(MAP, hotcast_model::Script { has_twelve_players: true, ..script(&main_of(body)) });
    assert_eq!(run.logs, ["0 1512"]);
    assert!(run.sim.report(None).players.iter().any(|(number, _)| *number == 27));
}

#[test]
fn order_ids_are_the_games() {
    let claims = r#"
        OrderId("smart") == 851971 and OrderId("Attack") == 851983 and OrderId("chainlightning") == 852119
        OrderId("unravenform") == 852156 and OrderId("incineratearrowoff") == 852672 and OrderId("nonsense") == 0
        OrderId2String(852111) == "purge" and OrderId2String(1) == null"#;
    assert_true("", "", claims);
}

#[test]
fn random_numbers_cover_their_range_and_a_seed_repeats_them() {
    let setup = "local integer array seen\nlocal integer i = 0\nlocal real first
        loop\nexitwhen seen[9] == 300\nset i = GetRandomInt(1, 3)\nset seen[i] = seen[i] + 1\nset seen[9] = seen[9] + 1\nendloop";
    let claims = "
        seen[1] + seen[2] + seen[3] == 300 and seen[1] > 70 and seen[2] > 70 and seen[3] > 70
        call SetRandomSeed(5)
        set first = GetRandomReal(10, 20)
        call SetRandomSeed(5)
        first >= 10 and first < 20 and GetRandomReal(10, 20) == first and GetRandomReal(10, 20) != first";
    assert_true("", setup, claims);
}

#[test]
fn weather_and_craters_show_until_they_are_ended() {
    let body = "local weathereffect rain = AddWeatherEffect(GetWorldBounds(), 'RAhr')
        call TriggerSleepAction(0.1)
        call EnableWeatherEffect(rain, true)
        call TerrainDeformCrater(0, 0, 200, 50, 100, true)
        call TriggerSleepAction(1)
        call RemoveWeatherEffect(rain)
        call TerrainDeformStopAll()";
    let mut run = Run::new(&main_of(body));
    for (time, count) in [(100, 0), (1000, 1), (1200, 0)] {
        run = run.until(time);
        let frame = run.sim.frame(None);
        assert_eq!((frame.weather.len(), frame.pulses.len()), (count, count), "at {time}");
    }
}
