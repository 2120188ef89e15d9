// Destructables.

globals
    destructable bj_lastCreatedDestructable = null
    destructable hc_destructable = null
    location hc_centre = null
    real hc_radius = 0
endglobals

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

function GetLastCreatedDestructable takes nothing returns destructable
    return bj_lastCreatedDestructable
endfunction

function CreateDestructableLoc takes integer id, location at, real facing, real scale, integer variation returns destructable
    set bj_lastCreatedDestructable = CreateDestructable(id, GetLocationX(at), GetLocationY(at), facing, scale, variation)
    return bj_lastCreatedDestructable
endfunction

function CreateDeadDestructableLocBJ takes integer id, location at, real facing, real scale, integer variation returns destructable
    set bj_lastCreatedDestructable = CreateDeadDestructable(id, GetLocationX(at), GetLocationY(at), facing, scale, variation)
    return bj_lastCreatedDestructable
endfunction

function GetDestructableLoc takes destructable it returns location
    return Location(GetDestructableX(it), GetDestructableY(it))
endfunction

function IsDestructableAliveBJ takes destructable it returns boolean
    return GetDestructableLife(it) > 0
endfunction

function IsDestructableDeadBJ takes destructable it returns boolean
    return not IsDestructableAliveBJ(it)
endfunction

function ShowDestructableBJ takes boolean show, destructable it returns nothing
    call ShowDestructable(it, show)
endfunction

function SetDestructableInvulnerableBJ takes destructable it, boolean invulnerable returns nothing
    call SetDestructableInvulnerable(it, invulnerable)
endfunction

function IsDestructableInvulnerableBJ takes destructable it returns boolean
    return IsDestructableInvulnerable(it)
endfunction

function SetDestructableLifePercentBJ takes destructable it, real percent returns nothing
    call SetDestructableLife(it, percent * GetDestructableMaxLife(it) / 100)
endfunction

function SetDestructableMaxLifeBJ takes destructable it, real life returns nothing
    call SetDestructableMaxLife(it, life)
endfunction

function SetDestructableAnimationBJ takes destructable it, string names returns nothing
    call SetDestructableAnimation(it, names)
endfunction

function QueueDestructableAnimationBJ takes destructable it, string names returns nothing
    call QueueDestructableAnimation(it, names)
endfunction

function SetDestAnimationSpeedPercent takes destructable it, real percent returns nothing
    call SetDestructableAnimationSpeed(it, percent / 100)
endfunction

function hc_OfferDestructable takes nothing returns nothing
    if hc_TakesTurn() then
        set hc_destructable = GetEnumDestructable()
    endif
endfunction

function RandomDestructableInRectBJ takes rect area, boolexpr filter returns destructable
    set hc_destructable = null
    set hc_count = 0
    call EnumDestructablesInRect(area, filter, function hc_OfferDestructable)
    return hc_destructable
endfunction

function RandomDestructableInRectSimpleBJ takes rect area returns destructable
    return RandomDestructableInRectBJ(area, null)
endfunction
