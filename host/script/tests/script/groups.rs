//! Groups, forces and enumerations. The game's habits are those in lep/jassdoc's notes.

use crate::{Run, assert_logs_on, assert_true_on, main_of, script};

const MAP: &str = r#"
size = [4096, 4096]
unit_type.h000 = { base = "dummy", collision = 0 }
"#;

/// `Make` marks a new unit with a digit, and `Digits` lists those of a group, with `-` for a gap.
const FUNCTIONS: &str = r#"
globals
    group g = CreateGroup()
    unit array u
    string said = ""
endglobals
function Make takes integer digit, integer id, real x, real y returns unit
    set u[digit] = CreateUnit(Player(0), id, x, y, 0)
    call SetUnitUserData(u[digit], digit)
    return u[digit]
endfunction
function Digits takes group members returns string
    local string digits = ""
    local integer index = 0
    loop
        exitwhen index == BlzGroupGetSize(members)
        if BlzGroupUnitAt(members, index) == null then
            set digits = digits + "-"
        else
            set digits = digits + I2S(GetUnitUserData(BlzGroupUnitAt(members, index)))
        endif
        set index = index + 1
    endloop
    return digits
endfunction
function SayUnit takes nothing returns nothing
    set said = said + I2S(GetUnitUserData(GetEnumUnit()))
endfunction
function SayPlayer takes nothing returns nothing
    set said = said + I2S(GetPlayerId(GetEnumPlayer()))
endfunction
function HasRoom takes nothing returns boolean
    return BlzGroupGetSize(g) < 2
endfunction
"#;

const THREE: &str =
    "call Make(1, 'h000', 10, 10)\ncall Make(2, 'h000', 20, 20)\ncall Make(3, 'h000', 30, 30)";

#[track_caller]
fn assert_true(setup: &str, claims: &str) {
    assert_true_on(MAP, FUNCTIONS, setup, claims);
}

#[track_caller]
fn assert_logs(body: &str, expected: &[&str]) {
    assert_logs_on(MAP, &format!("{FUNCTIONS}{}", main_of(body)), 600, expected);
}

#[test]
fn a_group_keeps_the_order_of_adding() {
    let claims = r#"
        GroupAddUnit(g, u[3]) and GroupAddUnit(g, u[1]) and GroupAddUnit(g, u[2]) and not GroupAddUnit(g, u[3])
        Digits(g) == "312" and FirstOfGroup(g) == u[3] and BlzGroupUnitAt(g, 3) == null
        GroupRemoveUnit(g, u[1]) and not GroupRemoveUnit(g, u[1]) and GroupAddUnit(g, u[1])
        call ForGroup(g, function SayUnit)
        said == "321"
        GroupAddUnit(other, u[2]) and BlzGroupAddGroupFast(g, other) == 2 and Digits(other) == "231"
        GroupRemoveUnit(g, u[2]) and BlzGroupRemoveGroupFast(g, other) == 2 and Digits(other) == "2"
        call DestroyGroup(g)
        BlzGroupGetSize(g) == 0 and not GroupAddUnit(g, u[1])"#;
    assert_true(&format!("local group other = CreateGroup()\n{THREE}"), claims);
}

#[test]
fn a_unit_that_has_gone_leaves_a_gap() {
    let body = r#"call GroupAddUnit(g, u[2])
        call GroupAddUnit(g, u[3])
        call GroupAddUnit(g, u[1])
        call RemoveUnit(u[2])
        call TriggerSleepAction(0.5)
        call ForGroup(g, function SayUnit)
        call BJDebugMsg(Digits(g) + " " + said + " " + I2S(GetHandleId(FirstOfGroup(g))) + " " + I2S(CountUnitsInGroup(g)))"#;
    assert_logs(&format!("{THREE}\n{body}"), &["500 -31 31 0 2"]);
}

#[test]
fn an_area_is_searched_by_sectors_and_the_newest_come_first() {
    let setup = "call Make(4, 'h000', 300, 10)\ncall Make(5, 'h000', -10, 300)\ncall Make(6, 'h000', 300, -10)";
    let claims = r#"
        call GroupEnumUnitsInRange(g, 0, 0, 999, null)
        Digits(g) == "632145"
        call GroupEnumUnitsInRect(g, GetWorldBounds(), null)
        Digits(g) == "632145"
        call GroupEnumUnitsOfPlayer(g, Player(0), null)
        Digits(g) == "654321""#;
    assert_true(&format!("{THREE}\n{setup}"), claims);
}

#[test]
fn a_new_unit_is_the_newest_even_in_the_place_of_an_old_one() {
    let body = r#"call RemoveUnit(u[1])
        call TriggerSleepAction(0.5)
        call Make(4, 'h000', 0, 0)
        call GroupEnumUnitsOfType(g, "custom_h000", null)
        call BJDebugMsg(Digits(g))"#;
    assert_logs(&format!("{THREE}\n{body}"), &["500 432"]);
}

#[test]
fn a_search_of_an_area_finds_the_dead_but_not_the_hidden() {
    let claims = r#"
        call KillUnit(u[1])
        call ShowUnit(u[2], false)
        call GroupEnumUnitsInRange(g, 0, 0, 999, null)
        Digits(g) == "31"
        call GroupEnumUnitsInRect(g, GetWorldBounds(), null)
        Digits(g) == "31"
        call GroupEnumUnitsOfPlayer(g, Player(0), null)
        Digits(g) == "321" and Digits(GetUnitsOfTypeIdAll('h000')) == "321""#;
    assert_true(THREE, claims);
}

#[test]
fn a_search_of_a_rect_misses_its_first_cells() {
    let claims = r#"
        call GroupEnumUnitsInRect(g, Rect(-12, -12, 30, 30), null)
        Digits(g) == "32""#;
    assert_true(THREE, claims);
}

#[test]
fn a_filter_sees_those_that_passed_before_and_a_count_is_not_heeded() {
    let claims = r#"
        call GroupEnumUnitsInRange(g, 0, 0, 999, Filter(function HasRoom))
        Digits(g) == "32"
        call GroupEnumUnitsInRangeCounted(g, 0, 0, 999, null, 1)
        Digits(g) == "321"
        call GroupEnumUnitsInRangeOfLocCounted(g, Location(0, 0), 999, null, 1)
        Digits(g) == "321"
        call GroupEnumUnitsInRectCounted(g, GetWorldBounds(), null, 1)
        Digits(g) == "321"
        call GroupEnumUnitsOfTypeCounted(g, "custom_h000", Filter(function HasRoom), 1)
        Digits(g) == "32""#;
    assert_true(THREE, claims);
}

#[test]
fn a_search_of_nothing_leaves_the_group_alone() {
    let claims = r#"
        call GroupAddUnit(g, u[1])
        call GroupEnumUnitsInRect(g, null, null)
        call GroupEnumUnitsInRangeOfLoc(g, null, 999, null)
        call GroupEnumUnitsOfPlayer(g, null, null)
        call GroupEnumUnitsOfType(g, "nonsense", null)
        Digits(g) == "1""#;
    assert_true(THREE, claims);
}

#[test]
fn a_force_is_visited_by_number() {
    let claims = r#"
        call ForceAddPlayer(f, Player(7))
        call ForceAddPlayer(f, Player(3))
        call ForceEnumPlayersCounted(f, null, 0)
        call ForForce(f, function SayPlayer)
        said == "037""#;
    assert_true("local force f = CreateForce()", claims);
}

#[test]
fn thousands_of_members_stay_in_order_as_they_are_taken_out() {
    let body = r#"local integer n = 0
        loop
            exitwhen n == 3000
            call GroupAddUnit(g, Make(n, 'h000', 0, 0))
            set n = n + 1
        endloop
        loop
            exitwhen n == 0
            set n = n - 2
            call GroupRemoveUnit(g, u[n])
        endloop
        loop
            exitwhen FirstOfGroup(g) != u[n + 1] or not GroupRemoveUnit(g, FirstOfGroup(g))
            set n = n + 2
        endloop
        call BJDebugMsg(I2S(n) + " " + I2S(BlzGroupGetSize(g)))"#;
    assert_eq!(Run::on(MAP, script(&format!("{FUNCTIONS}{}", main_of(body)))).logs, ["0 3000 0"]);
}
