function main takes nothing returns nothing
    local unit holder = HotcastUnit("holder")
    call TriggerSleepAction(1)
    call UnitRemoveBuffs(holder, false, true)
    call SetItemCharges(UnitItemInSlot(holder, 0), 0)
    call UnitUseItem(holder, UnitItemInSlot(holder, 0))
    call TriggerSleepAction(0.5)
    if UnitItemInSlot(holder, 0) != null then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1)
    endif
endfunction
