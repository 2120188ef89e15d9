//! Fog, the mask and the time of day. Expected values are from the notes in lep/jassdoc.

use crate::{assert_logs, assert_true, main_of};

/// One letter for what a player knows of a point on the west-east line 1,900 north of the units, who see 1,400.
const STATE: &str = r#"function State takes integer who, real x returns string
        local string state = ""
        if IsVisibleToPlayer(x, 1900, Player(who)) then
            set state = state + "V"
        endif
        if IsFoggedToPlayer(x, 1900, Player(who)) then
            set state = state + "F"
        endif
        if IsLocationMaskedToPlayer(Location(x, 1900), Player(who)) then
            set state = state + "M"
        endif
        return state
    endfunction
"#;

#[test]
fn ground_is_masked_until_it_is_seen_and_fogged_afterwards() {
    let body = r#"local unit a = HotcastUnit("a")
        call BJDebugMsg(State(0, 0))
        call SetUnitY(a, 1000)
        call BJDebugMsg(State(0, 0))
        call TriggerSleepAction(0.5)
        call SetUnitY(a, 0)
        call BJDebugMsg(State(0, 0) + State(0, 1900) + State(1, 0))
        call FogEnable(false)
        call BJDebugMsg(State(0, 0) + State(0, 1900))
        call FogMaskEnable(false)
        call BJDebugMsg(State(0, 0) + State(0, 1900))
        call FogEnable(true)
        call BJDebugMsg(State(0, 0) + State(0, 1900))
        call FogMaskEnable(true)
        call SetFogStateRadius(Player(0), FOG_OF_WAR_MASKED, 0, 1900, 300, false)
        call SetFogStateRect(Player(0), FOG_OF_WAR_FOGGED, Rect(1500, 1500, 2000, 2000), false)
        call BJDebugMsg(State(0, 0) + State(0, 1900))"#;
    let expected = ["0 M", "0 V", "500 FMM", "500 VM", "500 VV", "500 FF", "500 MF"];
    assert_logs(&format!("{STATE}{}", main_of(body)), 600, &expected);
}

#[test]
fn a_modifier_blinds_units_only_if_it_comes_after_them() {
    let claims = r#"
        call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_FOGGED, GetWorldBounds(), true, false))
        IsUnitVisible(b, Player(0)) and State(0, 0) == "F"
        call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, GetWorldBounds(), true, false))
        IsUnitVisible(b, Player(0)) and State(0, 0) == "M"
        call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, GetWorldBounds(), true, true))
        not IsUnitVisible(b, Player(0)) and IsUnitMasked(b, Player(0))
        call FogModifierStart(CreateFogModifierRect(Player(1), ConvertFogState(3), GetWorldBounds(), true, true))
        IsUnitVisible(HotcastUnit("a"), Player(1))"#;
    assert_true(STATE, r#"local unit b = HotcastUnit("b")"#, claims);
}

#[test]
fn a_modifier_is_shared_only_if_it_says_so_and_moves_with_its_location() {
    let claims = r#"
        call SetPlayerAlliance(Player(0), Player(4), ALLIANCE_SHARED_VISION, true)
        set own = CreateFogModifierRadiusLoc(Player(0), FOG_OF_WAR_VISIBLE, at, 100, false, false)
        State(0, 0) == "F" and State(4, 0) == "M"
        call FogModifierStart(own)
        call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 900, 1900, 100, true, false))
        State(0, 0) == "V" and State(4, 0) == "M" and State(4, 900) == "V"
        call MoveLocation(at, -900, 1900)
        call RemoveLocation(at)
        State(0, 0) == "F" and State(0, -900) == "V""#;
    assert_true(STATE, "local location at = Location(0, 1900)\nlocal fogmodifier own", claims);
}

#[test]
fn a_day_that_runs_backwards_stops_at_midnight() {
    // A day is 480 s, so at this pace an hour goes in a second.
    let body = "call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 1.5)
        call SetTimeOfDayScale(-20)
        call TriggerSleepAction(1)
        call BJDebugMsg(R2S(GetFloatGameState(GAME_STATE_TIME_OF_DAY)))
        call TriggerSleepAction(1)
        call BJDebugMsg(R2S(GetFloatGameState(GAME_STATE_TIME_OF_DAY)))";
    assert_logs(&main_of(body), 2100, &["1000 0.500", "2000 0.000"]);
}
