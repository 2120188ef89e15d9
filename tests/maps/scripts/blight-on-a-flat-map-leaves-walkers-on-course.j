function main takes nothing returns nothing
    call TriggerSleepAction(0.2)
    call SetBlight(Player(0), 0, 0, 200, true)
endfunction
