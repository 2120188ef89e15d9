function Number takes nothing returns boolean
    call SetUnitUserData(GetFilterUnit(), 7)
    return false
endfunction

function Note takes nothing returns nothing
    if GetTriggerUnit() == GetSummonedUnit() and GetSummoningUnit() == HotcastUnit("mage") then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, GetUnitUserData(GetTriggerUnit()))
    endif
endfunction

function main takes nothing returns nothing
    local region world = CreateRegion()
    local trigger summons = CreateTrigger()
    call RegionAddRect(world, GetWorldBounds())
    call TriggerRegisterEnterRegion(CreateTrigger(), world, Filter(function Number))
    call TriggerRegisterAnyUnitEventBJ(summons, EVENT_PLAYER_UNIT_SUMMON)
    call TriggerAddAction(summons, function Note)
endfunction
