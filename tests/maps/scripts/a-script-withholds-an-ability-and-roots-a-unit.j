function main takes nothing returns nothing
    local unit walker = HotcastUnit("walker")
    call SetPlayerAbilityAvailable(Player(0), 'AOcl', false)
    call SetUnitPropWindow(walker, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, R2I(GetUnitPropWindow(walker) + GetUnitDefaultPropWindow(walker)))
    call TriggerSleepAction(1)
    call SetPlayerAbilityAvailable(Player(0), 'AOcl', true)
    call SetUnitPropWindow(walker, GetUnitDefaultPropWindow(walker) * bj_DEGTORAD)
endfunction
