// Units, groups and items.

globals
    unit bj_lastCreatedUnit = null
    group bj_lastCreatedGroup = CreateGroup()
    item bj_lastCreatedItem = null
    destructable bj_lastCreatedDestructable = null
    widget bj_lastDyingWidget = null
    // Groups are dropped once nothing refers to them, so this is not needed.
    boolean bj_wantDestroyGroup = false

    location hc_centre = null
    real hc_radius = 0
    integer hc_choice = -1
    integer hc_weight = 0
endglobals

function GetLastCreatedUnit takes nothing returns unit
    return bj_lastCreatedUnit
endfunction

function GetLastCreatedGroup takes nothing returns group
    return bj_lastCreatedGroup
endfunction

function CreateUnitAtLocSaveLast takes player owner, integer id, location at, real facing returns unit
    set bj_lastCreatedUnit = CreateUnitAtLoc(owner, id, at, facing)
    return bj_lastCreatedUnit
endfunction

function CreateNUnitsAtLoc takes integer count, integer id, player owner, location at, real facing returns group
    local group made = CreateGroup()
    loop
        exitwhen count <= 0
        call GroupAddUnit(made, CreateUnitAtLocSaveLast(owner, id, at, facing))
        set count = count - 1
    endloop
    set bj_lastCreatedGroup = made
    return made
endfunction

function CreateNUnitsAtLocFacingLocBJ takes integer count, integer id, player owner, location at, location towards returns group
    return CreateNUnitsAtLoc(count, id, owner, at, AngleBetweenPoints(at, towards))
endfunction

function IsUnitAliveBJ takes unit who returns boolean
    return UnitAlive(who)
endfunction

function IsUnitDeadBJ takes unit who returns boolean
    return not UnitAlive(who)
endfunction

function GetUnitStateSwap takes unitstate state, unit who returns real
    return GetUnitState(who, state)
endfunction

function GetUnitLifePercent takes unit who returns real
    return 100 * GetWidgetLife(who) / RMaxBJ(1, GetUnitState(who, UNIT_STATE_MAX_LIFE))
endfunction

function SetUnitLifeBJ takes unit who, real life returns nothing
    call SetWidgetLife(who, life)
endfunction

function SetUnitManaBJ takes unit who, real mana returns nothing
    call SetUnitState(who, UNIT_STATE_MANA, mana)
endfunction

function SetUnitLifePercentBJ takes unit who, real percent returns nothing
    call SetUnitLifeBJ(who, percent * GetUnitState(who, UNIT_STATE_MAX_LIFE) / 100)
endfunction

function SetUnitManaPercentBJ takes unit who, real percent returns nothing
    call SetUnitManaBJ(who, percent * GetUnitState(who, UNIT_STATE_MAX_MANA) / 100)
endfunction

function PauseUnitBJ takes boolean pause, unit who returns nothing
    call PauseUnit(who, pause)
endfunction

function ShowUnitHide takes unit who returns nothing
    call ShowUnit(who, false)
endfunction

function ShowUnitShow takes unit who returns nothing
    call ShowUnit(who, true)
endfunction

function UnitApplyTimedLifeBJ takes real seconds, integer buffId, unit who returns nothing
    call UnitApplyTimedLife(who, buffId, seconds)
endfunction

function UnitDamageTargetBJ takes unit source, unit target, real amount, attacktype attack, damagetype kind returns boolean
    return UnitDamageTarget(source, target, amount, true, false, attack, kind, null)
endfunction

function UnitAddAbilityBJ takes integer id, unit who returns boolean
    return UnitAddAbility(who, id)
endfunction

function UnitRemoveAbilityBJ takes integer id, unit who returns boolean
    return UnitRemoveAbility(who, id)
endfunction

function UnitRemoveBuffBJ takes integer id, unit who returns boolean
    return UnitRemoveAbility(who, id)
endfunction

function UnitHasBuffBJ takes unit who, integer id returns boolean
    return GetUnitAbilityLevel(who, id) != 0
endfunction

function GetUnitAbilityLevelSwapped takes integer id, unit who returns integer
    return GetUnitAbilityLevel(who, id)
endfunction

function SetUnitAbilityLevelSwapped takes integer id, unit who, integer level returns integer
    return SetUnitAbilityLevel(who, id, level)
endfunction

function AddHeroXPSwapped takes integer experience, unit hero, boolean show returns nothing
    call AddHeroXP(hero, experience, show)
endfunction

function SetHeroLevelBJ takes unit hero, integer level, boolean show returns nothing
    call SetHeroLevel(hero, level, show)
    if GetHeroLevel(hero) > level then
        call UnitStripHeroLevel(hero, GetHeroLevel(hero) - level)
    endif
endfunction

function IssueImmediateOrderBJ takes unit who, string order returns boolean
    return IssueImmediateOrder(who, order)
endfunction

function IssuePointOrderLocBJ takes unit who, string order, location at returns boolean
    return IssuePointOrderLoc(who, order, at)
endfunction

function IssueTargetOrderBJ takes unit who, string order, widget target returns boolean
    return IssueTargetOrder(who, order, target)
endfunction

function GroupImmediateOrderBJ takes group who, string order returns boolean
    return GroupImmediateOrder(who, order)
endfunction

function GroupPointOrderLocBJ takes group who, string order, location at returns boolean
    return GroupPointOrderLoc(who, order, at)
endfunction

function GroupTargetOrderBJ takes group who, string order, widget target returns boolean
    return GroupTargetOrder(who, order, target)
endfunction

function ForGroupBJ takes group members, code action returns nothing
    call ForGroup(members, action)
endfunction

function GroupAddUnitSimple takes unit who, group members returns nothing
    call GroupAddUnit(members, who)
endfunction

function GroupRemoveUnitSimple takes unit who, group members returns nothing
    call GroupRemoveUnit(members, who)
endfunction

function CountUnitsInGroup takes group members returns integer
    return BlzGroupGetSize(members)
endfunction

function IsUnitGroupEmptyBJ takes group members returns boolean
    return FirstOfGroup(members) == null
endfunction

function GroupPickRandomUnit takes group members returns unit
    return BlzGroupUnitAt(members, GetRandomInt(1, BlzGroupGetSize(members)) - 1)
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

function GetUnitsOfTypeIdAll takes integer id returns group
    return hc_Narrow(GetUnitsInRectAll(GetWorldBounds()), null, id)
endfunction

function EnumDestructablesInRectAll takes rect area, code action returns nothing
    call EnumDestructablesInRect(area, null, action)
endfunction

function hc_IsInCircle takes nothing returns boolean
    local widget it = GetFilterDestructable()
    return DistanceBetweenPoints(hc_centre, Location(GetWidgetX(it), GetWidgetY(it))) <= hc_radius
endfunction

function EnumDestructablesInCircleBJ takes real radius, location at, code action returns nothing
    set hc_centre = at
    set hc_radius = radius
    call EnumDestructablesInRect(RectFromCenterSizeBJ(at, 2 * radius, 2 * radius), Filter(function hc_IsInCircle), action)
endfunction

function EnumItemsInRectBJ takes rect area, code action returns nothing
    call EnumItemsInRect(area, null, action)
endfunction

function GetLastCreatedItem takes nothing returns item
    return bj_lastCreatedItem
endfunction

function CreateItemLoc takes integer id, location at returns item
    set bj_lastCreatedItem = CreateItem(id, GetLocationX(at), GetLocationY(at))
    return bj_lastCreatedItem
endfunction

function UnitAddItemSwapped takes item what, unit who returns boolean
    return UnitAddItem(who, what)
endfunction

function UnitAddItemByIdSwapped takes integer id, unit who returns item
    local item made = CreateItemLoc(id, GetUnitLoc(who))
    call UnitAddItem(who, made)
    return made
endfunction

function UnitItemInSlotBJ takes unit who, integer fromOne returns item
    return UnitItemInSlot(who, fromOne - 1)
endfunction

function GetItemOfTypeFromUnitBJ takes unit who, integer id returns item
    local integer slot = 0
    loop
        exitwhen UnitItemInSlot(who, slot) == null or GetItemTypeId(UnitItemInSlot(who, slot)) == id
        set slot = slot + 1
    endloop
    return UnitItemInSlot(who, slot)
endfunction

function UnitHasItemOfTypeBJ takes unit who, integer id returns boolean
    return GetItemOfTypeFromUnitBJ(who, id) != null
endfunction

function WidgetDropItem takes widget from, integer id returns item
    return CreateItem(id, GetWidgetX(from) + GetRandomReal(-32, 32), GetWidgetY(from) + GetRandomReal(-32, 32))
endfunction

function UnitDropItem takes unit from, integer id returns item
    return WidgetDropItem(from, id)
endfunction

// A drop table is drawn from as it is filled: each entry replaces the choice by its share of the weight so far.
function RandomDistReset takes nothing returns nothing
    set hc_choice = -1
    set hc_weight = 0
endfunction

function RandomDistAddItem takes integer id, integer weight returns nothing
    set hc_weight = hc_weight + weight
    if weight > 0 and GetRandomInt(1, hc_weight) <= weight then
        set hc_choice = id
    endif
endfunction

function RandomDistChoose takes nothing returns integer
    return hc_choice
endfunction
