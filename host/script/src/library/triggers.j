// Triggers, waits and timers.

globals
    timer bj_lastStartedTimer = null
    trigger hc_mourner = null
endglobals

function ConditionalTriggerExecute takes trigger which returns nothing
    if TriggerEvaluate(which) then
        call TriggerExecute(which)
    endif
endfunction

function TriggerExecuteBJ takes trigger which, boolean checks returns boolean
    local boolean runs = not checks or TriggerEvaluate(which)
    if runs then
        call TriggerExecute(which)
    endif
    return runs
endfunction

// Sleeps are exact here, so there is nothing to poll.
function PolledWait takes real seconds returns nothing
    if seconds > 0 then
        call TriggerSleepAction(seconds)
    endif
endfunction

function TriggerRegisterTimerEventSingle takes trigger which, real seconds returns event
    return TriggerRegisterTimerEvent(which, seconds, false)
endfunction

function TriggerRegisterTimerEventPeriodic takes trigger which, real seconds returns event
    return TriggerRegisterTimerEvent(which, seconds, true)
endfunction

function TriggerRegisterTimerExpireEventBJ takes trigger which, timer clock returns event
    return TriggerRegisterTimerExpireEvent(which, clock)
endfunction

function TriggerRegisterPlayerUnitEventSimple takes trigger which, player owner, playerunitevent what returns event
    return TriggerRegisterPlayerUnitEvent(which, owner, what, null)
endfunction

function TriggerRegisterAnyUnitEventBJ takes trigger which, playerunitevent what returns nothing
    local integer number = bj_MAX_PLAYER_SLOTS
    loop
        exitwhen number == 0
        set number = number - 1
        call TriggerRegisterPlayerUnitEventSimple(which, Player(number), what)
    endloop
endfunction

function hc_RegionOf takes rect area returns region
    local region made = CreateRegion()
    call RegionAddRect(made, area)
    return made
endfunction

function TriggerRegisterEnterRectSimple takes trigger which, rect area returns event
    return TriggerRegisterEnterRegion(which, hc_RegionOf(area), null)
endfunction

function TriggerRegisterLeaveRectSimple takes trigger which, rect area returns event
    return TriggerRegisterLeaveRegion(which, hc_RegionOf(area), null)
endfunction

function TriggerRegisterUnitInRangeSimple takes trigger which, real range, unit who returns event
    return TriggerRegisterUnitInRange(which, who, range, null)
endfunction

function TriggerRegisterUnitLifeEvent takes trigger which, unit who, limitop comparison, real limit returns event
    return TriggerRegisterUnitStateEvent(which, who, UNIT_STATE_LIFE, comparison, limit)
endfunction

function TriggerRegisterUnitManaEvent takes trigger which, unit who, limitop comparison, real limit returns event
    return TriggerRegisterUnitStateEvent(which, who, UNIT_STATE_MANA, comparison, limit)
endfunction

function TriggerRegisterGameStateEventTimeOfDay takes trigger which, limitop comparison, real hour returns event
    return TriggerRegisterGameStateEvent(which, GAME_STATE_TIME_OF_DAY, comparison, hour)
endfunction

function GetAttackedUnitBJ takes nothing returns unit
    return GetTriggerUnit()
endfunction

function GetKillingUnitBJ takes nothing returns unit
    return GetKillingUnit()
endfunction

function GetDyingDestructable takes nothing returns destructable
    return GetTriggerDestructable()
endfunction

function GetIssuedOrderIdBJ takes nothing returns integer
    return GetIssuedOrderId()
endfunction

function GetLastCreatedTimerBJ takes nothing returns timer
    return bj_lastStartedTimer
endfunction

function StartTimerBJ takes timer clock, boolean periodic, real seconds returns timer
    call TimerStart(clock, seconds, periodic, null)
    set bj_lastStartedTimer = clock
    return clock
endfunction

function CreateTimerBJ takes boolean periodic, real seconds returns timer
    return StartTimerBJ(CreateTimer(), periodic, seconds)
endfunction

function DestroyTimerBJ takes timer clock returns nothing
    call DestroyTimer(clock)
endfunction

function PostTriggerExecuteBJ takes trigger which, boolean checks returns boolean
    local boolean runs = not checks or TriggerEvaluate(which)
    if runs then
        call TriggerRegisterTimerEventSingle(which, 0)
    endif
    return runs
endfunction

function TriggerRegisterPlayerEventEndCinematic takes trigger which, player who returns event
    return TriggerRegisterPlayerEvent(which, who, EVENT_PLAYER_END_CINEMATIC)
endfunction

function TriggerRegisterEnterRegionSimple takes trigger which, region area returns event
    return TriggerRegisterEnterRegion(which, area, null)
endfunction

function TriggerRegisterLeaveRegionSimple takes trigger which, region area returns event
    return TriggerRegisterLeaveRegion(which, area, null)
endfunction

function TriggerRegisterDistanceBetweenUnits takes trigger which, unit who, boolexpr filter, real range returns event
    return TriggerRegisterUnitInRange(which, who, range, filter)
endfunction

function hc_AwaitDeath takes nothing returns nothing
    call TriggerRegisterDeathEvent(hc_mourner, GetEnumDestructable())
endfunction

function TriggerRegisterDestDeathInRegionEvent takes trigger which, rect area returns nothing
    set hc_mourner = which
    call EnumDestructablesInRect(area, null, function hc_AwaitDeath)
endfunction

function GetLearnedSkillBJ takes nothing returns integer
    return GetLearnedSkill()
endfunction

function PauseTimerBJ takes boolean pause, timer clock returns nothing
    if pause then
        call PauseTimer(clock)
    else
        call ResumeTimer(clock)
    endif
endfunction
