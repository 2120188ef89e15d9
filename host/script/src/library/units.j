// Units, their abilities and their orders.

globals
    unit bj_lastCreatedUnit = null
    group bj_lastCreatedGroup = CreateGroup()
    widget bj_lastDyingWidget = null
    // Groups are dropped once nothing refers to them, so this is not needed.
    boolean bj_wantDestroyGroup = false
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

// A dead hero stays out of sight.
function ShowUnitShow takes unit who returns nothing
    if UnitAlive(who) or not IsUnitType(who, UNIT_TYPE_HERO) then
        call ShowUnit(who, true)
    endif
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

function CreateCorpseLocBJ takes integer id, player owner, location at returns unit
    set bj_lastCreatedUnit = CreateCorpse(owner, id, GetLocationX(at), GetLocationY(at), GetRandomDirectionDeg())
    return bj_lastCreatedUnit
endfunction

function ChooseRandomCreepBJ takes integer level returns integer
    return ChooseRandomCreep(level)
endfunction

function ChooseRandomNPBuildingBJ takes nothing returns integer
    return ChooseRandomNPBuilding()
endfunction

function GetUnitStatePercent takes unit who, unitstate state, unitstate most returns real
    if GetUnitState(who, most) > 0 then
        return 100 * GetUnitState(who, state) / GetUnitState(who, most)
    endif
    return 0.0
endfunction

function GetUnitManaPercent takes unit who returns real
    return GetUnitStatePercent(who, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
endfunction

function IsUnitHiddenBJ takes unit who returns boolean
    return IsUnitHidden(who)
endfunction

function IsUnitPausedBJ takes unit who returns boolean
    return IsUnitPaused(who)
endfunction

function IsUnitIllusionBJ takes unit who returns boolean
    return IsUnitIllusion(who)
endfunction

function UnitSuspendDecayBJ takes boolean suspend, unit who returns nothing
    call UnitSuspendDecay(who, suspend)
endfunction

function UnitAddTypeBJ takes unittype class, unit who returns boolean
    return UnitAddType(who, class)
endfunction

function UnitRemoveTypeBJ takes unittype class, unit who returns boolean
    return UnitRemoveType(who, class)
endfunction

function SetUnitExplodedBJ takes unit who, boolean explodes returns nothing
    call SetUnitExploded(who, explodes)
endfunction

function ExplodeUnitBJ takes unit who returns nothing
    call SetUnitExplodedBJ(who, true)
    call KillUnit(who)
endfunction

function SetUnitFlyHeightBJ takes unit who, real height, real rate returns nothing
    call SetUnitFlyHeight(who, height, rate)
endfunction

function SetUnitTurnSpeedBJ takes unit who, real speed returns nothing
    call SetUnitTurnSpeed(who, speed)
endfunction

function SetUnitAcquireRangeBJ takes unit who, real range returns nothing
    call SetUnitAcquireRange(who, range)
endfunction

// The editor's action never shuts the window.
function SetUnitPropWindowBJ takes unit who, real degrees returns nothing
    call SetUnitPropWindow(who, Deg2Rad(RMinBJ(RMaxBJ(degrees, 1), 359)))
endfunction

function GetUnitPropWindowBJ takes unit who returns real
    return Rad2Deg(GetUnitPropWindow(who))
endfunction

function GetUnitDefaultPropWindowBJ takes unit who returns real
    return GetUnitDefaultPropWindow(who)
endfunction

function SetUnitFacingToFaceLocTimed takes unit who, location towards, real seconds returns nothing
    call SetUnitFacingTimed(who, AngleBetweenPoints(GetUnitLoc(who), towards), seconds)
endfunction

function SetUnitFacingToFaceUnitTimed takes unit who, unit other, real seconds returns nothing
    call SetUnitFacingToFaceLocTimed(who, GetUnitLoc(other), seconds)
endfunction

function SetUnitPositionLocFacingBJ takes unit who, location at, real facing returns nothing
    call SetUnitPositionLoc(who, at)
    call SetUnitFacing(who, facing)
endfunction

function SetUnitPositionLocFacingLocBJ takes unit who, location at, location towards returns nothing
    call SetUnitPositionLocFacingBJ(who, at, AngleBetweenPoints(at, towards))
endfunction

function UnitDamagePointLoc takes unit source, real delay, real radius, location at, real amount, attacktype attack, damagetype kind returns boolean
    return UnitDamagePoint(source, delay, radius, GetLocationX(at), GetLocationY(at), amount, true, false, attack, kind, null)
endfunction

function UnitPauseTimedLifeBJ takes boolean pause, unit who returns nothing
    call UnitPauseTimedLife(who, pause)
endfunction

function UnitRemoveBuffsBJ takes integer which, unit who returns nothing
    if which == bj_REMOVEBUFFS_NONTLIFE then
        call UnitRemoveBuffsEx(who, true, true, false, false, false, true, false)
    else
        call UnitRemoveBuffs(who, which != bj_REMOVEBUFFS_NEGATIVE, which != bj_REMOVEBUFFS_POSITIVE)
    endif
endfunction

function hc_Demands takes integer resist, integer kind returns boolean
    return resist == kind or resist == bj_BUFF_RESIST_BOTH
endfunction

function UnitRemoveBuffsExBJ takes integer polarity, integer resist, unit who, boolean timedLife, boolean auras returns nothing
    call UnitRemoveBuffsEx(who, polarity != bj_BUFF_POLARITY_NEGATIVE, polarity != bj_BUFF_POLARITY_POSITIVE, hc_Demands(resist, bj_BUFF_RESIST_MAGIC), hc_Demands(resist, bj_BUFF_RESIST_PHYSICAL), timedLife, auras, false)
endfunction

function UnitCountBuffsExBJ takes integer polarity, integer resist, unit who, boolean timedLife, boolean auras returns integer
    return UnitCountBuffsEx(who, polarity != bj_BUFF_POLARITY_NEGATIVE, polarity != bj_BUFF_POLARITY_POSITIVE, hc_Demands(resist, bj_BUFF_RESIST_MAGIC), hc_Demands(resist, bj_BUFF_RESIST_PHYSICAL), timedLife, auras, false)
endfunction

function IncUnitAbilityLevelSwapped takes integer id, unit who returns integer
    return IncUnitAbilityLevel(who, id)
endfunction

function DecUnitAbilityLevelSwapped takes integer id, unit who returns integer
    return DecUnitAbilityLevel(who, id)
endfunction

function UnitMakeAbilityPermanentBJ takes boolean permanent, integer id, unit who returns boolean
    return UnitMakeAbilityPermanent(who, permanent, id)
endfunction

function IssueTargetDestructableOrder takes unit who, string order, widget target returns boolean
    return IssueTargetOrder(who, order, target)
endfunction

function IssueTargetItemOrder takes unit who, string order, widget target returns boolean
    return IssueTargetOrder(who, order, target)
endfunction

function GroupTargetDestructableOrder takes group who, string order, widget target returns boolean
    return GroupTargetOrder(who, order, target)
endfunction

function GroupTargetItemOrder takes group who, string order, widget target returns boolean
    return GroupTargetOrder(who, order, target)
endfunction

function AddResourceAmountBJ takes integer gold, unit mine returns nothing
    call AddResourceAmount(mine, gold)
endfunction

function SaveDyingWidget takes nothing returns nothing
    set bj_lastDyingWidget = GetTriggerWidget()
endfunction
