function Pause takes boolean flag returns nothing
    call PauseUnit(HotcastUnit("doomed"), flag)
    call PauseUnit(HotcastUnit("late"), flag)
    call PauseUnit(HotcastUnit("seer"), flag)
endfunction

function main takes nothing returns nothing
    call UnitApplyTimedLife(HotcastUnit("doomed"), 'BTLF', 2)
    call TriggerSleepAction(1)
    call Pause(true)
    call UnitApplyTimedLife(HotcastUnit("late"), 'BTLF', 0.5)
    if IsUnitType(HotcastUnit("seer"), UNIT_TYPE_STUNNED) then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1)
    endif
    if IsUnitPaused(HotcastUnit("seer")) then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1)
    endif
    call TriggerSleepAction(2)
    call Pause(false)
endfunction
