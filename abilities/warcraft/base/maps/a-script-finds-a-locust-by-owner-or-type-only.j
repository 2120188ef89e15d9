function Show takes integer slot, group found returns nothing
    call SetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_GOLD, BlzGroupGetSize(found))
endfunction

function main takes nothing returns nothing
    local group ofType = CreateGroup()
    call GroupEnumUnitsOfType(ofType, "custom_h000", null)
    call Show(0, GetUnitsInRangeOfLocAll(500, Location(0, 0)))
    call Show(1, GetUnitsInRectAll(GetWorldBounds()))
    call Show(2, GetUnitsOfPlayerAll(Player(0)))
    call Show(3, ofType)
endfunction
