globals
    hashtable purse = InitHashtable()
    integer array rings
endglobals

function Ring takes nothing returns nothing
    set rings[7] = rings[7] + 1
endfunction

function Pay takes nothing returns nothing
    local integer bonus = 5
    call TriggerSleepAction(2.5)
    set bonus = bonus + LoadInteger(purse, 1, 2) * rings[7]
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, bonus)
endfunction

function main takes nothing returns nothing
    local trigger payday = CreateTrigger()
    call SaveInteger(purse, 1, 2, 100)
    call TimerStart(CreateTimer(), 1, true, function Ring)
    call TriggerRegisterTimerEvent(payday, 1, false)
    call TriggerAddAction(payday, function Pay)
endfunction
