function main takes nothing returns nothing
    call TriggerSleepAction(1)
    call KillUnit(HotcastUnit("victim"))
    call TriggerSleepAction(4)
    call ReviveHero(HotcastUnit("victim"), 300, 0, false)
endfunction
