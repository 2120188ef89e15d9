function main takes nothing returns nothing
    call TriggerSleepAction(0.5)
    call KillUnit(HotcastUnit("before"))
    call TriggerSleepAction(1)
    call KillUnit(HotcastUnit("master"))
    call TriggerSleepAction(1)
    call KillUnit(HotcastUnit("meanwhile"))
    call TriggerSleepAction(3)
    call ReviveHero(HotcastUnit("master"), 0, 0, false)
    call TriggerSleepAction(1)
    call KillUnit(HotcastUnit("after"))
endfunction
