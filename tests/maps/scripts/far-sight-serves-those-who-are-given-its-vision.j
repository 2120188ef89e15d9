function main takes nothing returns nothing
    call TriggerSleepAction(1)
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_VISION, false)
    call SetPlayerAlliance(Player(0), Player(3), ALLIANCE_SHARED_VISION, true)
    call TriggerSleepAction(1)
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_VISION, true)
    call SetPlayerAlliance(Player(0), Player(3), ALLIANCE_SHARED_VISION, false)
endfunction
