// Groups of units.

globals
    boolean hc_pause = false
endglobals

function ForGroupBJ takes group members, code action returns nothing
    call ForGroup(members, action)
endfunction

function GroupAddUnitSimple takes unit who, group members returns nothing
    call GroupAddUnit(members, who)
endfunction

function GroupRemoveUnitSimple takes unit who, group members returns nothing
    call GroupRemoveUnit(members, who)
endfunction

function GroupAddGroup takes group source, group members returns nothing
    call BlzGroupAddGroupFast(source, members)
endfunction

// A copy, without the gaps of units that have left the world.
function hc_Present takes group members returns group
    local group present = CreateGroup()
    call GroupAddGroup(members, present)
    return present
endfunction

function CountUnitsInGroup takes group members returns integer
    return BlzGroupGetSize(hc_Present(members))
endfunction

function IsUnitGroupEmptyBJ takes group members returns boolean
    return CountUnitsInGroup(members) == 0
endfunction

function hc_AnyOf takes group present returns unit
    return BlzGroupUnitAt(present, GetRandomInt(1, BlzGroupGetSize(present)) - 1)
endfunction

function GroupPickRandomUnit takes group members returns unit
    return hc_AnyOf(hc_Present(members))
endfunction

function GetUnitsInRectMatching takes rect area, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRect(found, area, filter)
    return found
endfunction

function GetUnitsInRangeOfLocMatching takes real range, location at, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRangeOfLoc(found, at, range, filter)
    return found
endfunction

function GetUnitsOfPlayerMatching takes player owner, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsOfPlayer(found, owner, filter)
    return found
endfunction

function GetUnitsInRectAll takes rect area returns group
    return GetUnitsInRectMatching(area, null)
endfunction

function GetUnitsInRangeOfLocAll takes real range, location at returns group
    return GetUnitsInRangeOfLocMatching(range, at, null)
endfunction

function GetUnitsOfPlayerAll takes player owner returns group
    return GetUnitsOfPlayerMatching(owner, null)
endfunction

// Narrows a group to one owner unless that is null, and to one type unless that is 0.
function hc_Narrow takes group members, player owner, integer id returns group
    local group kept = CreateGroup()
    local unit who
    loop
        set who = FirstOfGroup(members)
        exitwhen not GroupRemoveUnit(members, who)
        if (owner == null or GetOwningPlayer(who) == owner) and (id == 0 or GetUnitTypeId(who) == id) then
            call GroupAddUnit(kept, who)
        endif
    endloop
    return kept
endfunction

function GetUnitsInRectOfPlayer takes rect area, player owner returns group
    return hc_Narrow(GetUnitsInRectAll(area), owner, 0)
endfunction

function GetUnitsOfPlayerAndTypeId takes player owner, integer id returns group
    return hc_Narrow(GetUnitsOfPlayerAll(owner), null, id)
endfunction

// It goes by owner, since a search of the map would miss hidden units and those with Locust.
function hc_AllUnits takes nothing returns group
    local group found = CreateGroup()
    local integer number = 0
    loop
        exitwhen number == bj_MAX_PLAYER_SLOTS
        call GroupAddGroup(GetUnitsOfPlayerAll(Player(number)), found)
        set number = number + 1
    endloop
    return found
endfunction

function GetUnitsOfTypeIdAll takes integer id returns group
    if id == 0 then
        return CreateGroup()
    endif
    return hc_Narrow(hc_AllUnits(), null, id)
endfunction

function GroupRemoveGroup takes group source, group members returns nothing
    call BlzGroupRemoveGroupFast(source, members)
endfunction

function GetRandomSubGroup takes integer count, group members returns group
    local group kept = hc_Present(members)
    loop
        exitwhen BlzGroupGetSize(kept) <= IMaxBJ(count, 0)
        call GroupRemoveUnit(kept, hc_AnyOf(kept))
    endloop
    return kept
endfunction

function hc_CountLiving takes group members returns integer
    local integer living = 0
    local integer index = BlzGroupGetSize(members)
    loop
        exitwhen index == 0
        set index = index - 1
        set living = living + IntegerTertiaryOp(UnitAlive(BlzGroupUnitAt(members, index)), 1, 0)
    endloop
    return living
endfunction

function IsUnitGroupDeadBJ takes group members returns boolean
    return hc_CountLiving(members) == 0
endfunction

function IsUnitGroupInRectBJ takes group members, rect area returns boolean
    local group rest = hc_Present(members)
    loop
        exitwhen not (RectContainsUnit(area, FirstOfGroup(rest)) and GroupRemoveUnit(rest, FirstOfGroup(rest)))
    endloop
    return FirstOfGroup(rest) == null
endfunction

function CountLivingPlayerUnitsOfTypeId takes integer id, player owner returns integer
    return hc_CountLiving(GetUnitsOfPlayerAndTypeId(owner, id))
endfunction

function GetUnitsSelectedAll takes player who returns group
    local group found = CreateGroup()
    call GroupEnumUnitsSelected(found, who, null)
    return found
endfunction

function hc_Pause takes nothing returns nothing
    call PauseUnit(GetEnumUnit(), hc_pause)
endfunction

function PauseAllUnitsBJ takes boolean pause returns nothing
    set hc_pause = pause
    call ForGroup(hc_AllUnits(), function hc_Pause)
endfunction
