function Pause takes boolean flag returns nothing
    call PauseUnit(HotcastUnit("held"), flag)
    call PauseUnit(HotcastUnit("moved"), flag)
    call PauseUnit(HotcastUnit("rising"), flag)
    call PauseUnit(HotcastUnit("stunned"), flag)
    call PauseUnit(HotcastUnit("wisp"), flag)
endfunction

function main takes nothing returns nothing
    call TriggerSleepAction(1.5)
    call Pause(true)
    call IssuePointOrder(HotcastUnit("moved"), "move", 2000, 300)
    call TriggerSleepAction(2)
    call Pause(false)
endfunction
