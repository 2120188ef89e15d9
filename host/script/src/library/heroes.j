// Heroes' levels and attributes, and replacing one unit with another.

globals
    unit bj_lastReplacedUnit = null
    unit bj_lastHauntedGoldMine = null
endglobals

function AddHeroXPSwapped takes integer experience, unit hero, boolean show returns nothing
    call AddHeroXP(hero, experience, show)
endfunction

function SetHeroLevelBJ takes unit hero, integer level, boolean show returns nothing
    call SetHeroLevel(hero, level, show)
    if GetHeroLevel(hero) > level then
        call UnitStripHeroLevel(hero, GetHeroLevel(hero) - level)
    endif
endfunction

// The editor's action says whether the hero gains experience.
function SuspendHeroXPBJ takes boolean gains, unit hero returns nothing
    call SuspendHeroXP(hero, not gains)
endfunction

function GetHeroStatBJ takes integer which, unit hero, boolean bonuses returns integer
    local integer array attributes
    set attributes[bj_HEROSTAT_STR] = GetHeroStr(hero, bonuses)
    set attributes[bj_HEROSTAT_AGI] = GetHeroAgi(hero, bonuses)
    set attributes[bj_HEROSTAT_INT] = GetHeroInt(hero, bonuses)
    return attributes[which]
endfunction

function SetHeroStat takes unit hero, integer which, integer value returns nothing
    if value > 0 and which == bj_HEROSTAT_STR then
        call SetHeroStr(hero, value, true)
    elseif value > 0 and which == bj_HEROSTAT_AGI then
        call SetHeroAgi(hero, value, true)
    elseif value > 0 and which == bj_HEROSTAT_INT then
        call SetHeroInt(hero, value, true)
    endif
endfunction

// What to add to a number, to modify it by one of the editor's methods.
function hc_Change takes integer before, integer method, integer value returns integer
    if method == bj_MODIFYMETHOD_SET then
        return value - before
    endif
    return IntegerTertiaryOp(method == bj_MODIFYMETHOD_SUB, -value, value)
endfunction

function ModifyHeroStat takes integer which, unit hero, integer method, integer value returns nothing
    local integer before = GetHeroStatBJ(which, hero, false)
    call SetHeroStat(hero, which, before + hc_Change(before, method, value))
endfunction

function ModifyHeroSkillPoints takes unit hero, integer method, integer value returns boolean
    return UnitModifySkillPoints(hero, hc_Change(GetHeroSkillPoints(hero), method, value))
endfunction

function hc_CarryOver takes unit old, unit made, integer method, unitstate state, unitstate most returns nothing
    if method == bj_UNIT_STATE_METHOD_ABSOLUTE then
        call SetUnitState(made, state, GetUnitState(old, state))
    elseif method == bj_UNIT_STATE_METHOD_MAXIMUM then
        call SetUnitState(made, state, GetUnitState(made, most))
    elseif method == bj_UNIT_STATE_METHOD_RELATIVE and GetUnitState(old, most) > 0 then
        call SetUnitState(made, state, GetUnitState(made, most) * GetUnitStatePercent(old, state, most) / 100)
    endif
endfunction

function hc_Inherit takes unit old, unit heir returns nothing
    local item array carried
    local integer slot = 0
    call SetHeroXP(heir, GetHeroXP(old), false)
    loop
        exitwhen slot == bj_MAX_INVENTORY
        set carried[slot] = UnitItemInSlot(old, slot)
        set slot = slot + 1
    endloop
    loop
        exitwhen slot == 0
        call UnitAddItem(heir, carried[bj_MAX_INVENTORY - slot])
        set slot = slot - 1
    endloop
endfunction

// The old unit is hidden first, so that the new one gets its very place.
function hc_Replace takes unit old, player owner, integer id, integer method returns unit
    local unit made
    call ShowUnitHide(old)
    if id == 'ugol' then
        set made = CreateBlightedGoldmine(owner, GetUnitX(old), GetUnitY(old), GetUnitFacing(old))
    else
        set made = CreateUnitAtLoc(owner, id, GetUnitLoc(old), GetUnitFacing(old))
    endif
    if GetHeroLevel(old) > 0 and GetHeroLevel(made) > 0 then
        call hc_Inherit(old, made)
    endif
    call hc_CarryOver(old, made, method, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
    call hc_CarryOver(old, made, method, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
    if GetResourceAmount(old) > 0 then
        call SetResourceAmount(made, GetResourceAmount(old))
    endif
    call RemoveUnit(old)
    return made
endfunction

function GetLastReplacedUnitBJ takes nothing returns unit
    return bj_lastReplacedUnit
endfunction

function ReplaceUnitBJ takes unit old, integer id, integer method returns unit
    set bj_lastReplacedUnit = hc_Replace(old, GetOwningPlayer(old), id, method)
    return bj_lastReplacedUnit
endfunction

function GetLastHauntedGoldMine takes nothing returns unit
    return bj_lastHauntedGoldMine
endfunction

function BlightGoldMineForPlayerBJ takes unit mine, player owner returns unit
    if GetUnitTypeId(mine) == 'ngol' then
        return hc_Replace(mine, owner, 'ugol', bj_UNIT_STATE_METHOD_DEFAULTS)
    endif
    return null
endfunction

function BlightGoldMineForPlayer takes unit mine, player owner returns unit
    set bj_lastHauntedGoldMine = BlightGoldMineForPlayerBJ(mine, owner)
    return bj_lastHauntedGoldMine
endfunction
