// How a melee map begins: a hall, workers and resources for each player, with no creeps beside them.

function MeleeStartingVisibility takes nothing returns nothing
    call SetTimeOfDay(8)
endfunction

function hc_Endow takes nothing returns nothing
    call SetPlayerState(GetEnumPlayer(), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(GetEnumPlayer(), PLAYER_STATE_RESOURCE_LUMBER, 150)
endfunction

function MeleeStartingResources takes nothing returns nothing
    call ForForce(GetPlayersAll(), function hc_Endow)
endfunction

function hc_RemoveStray takes nothing returns nothing
    local unit who = GetEnumUnit()
    local player owner = GetOwningPlayer(who)
    local boolean isCritter = owner == Player(PLAYER_NEUTRAL_PASSIVE) and not IsUnitType(who, UNIT_TYPE_STRUCTURE)
    if isCritter or owner == Player(PLAYER_NEUTRAL_AGGRESSIVE) then
        call RemoveUnit(who)
    endif
endfunction

function hc_ClearStart takes nothing returns nothing
    call ForGroup(GetUnitsInRangeOfLocAll(1500, GetPlayerStartLocationLoc(GetEnumPlayer())), function hc_RemoveStray)
endfunction

function MeleeClearExcessUnits takes nothing returns nothing
    call ForForce(GetPlayersAll(), function hc_ClearStart)
endfunction

function hc_Settle takes player owner, integer hall, integer worker, integer workers returns nothing
    local location start = GetPlayerStartLocationLoc(owner)
    call CreateUnitAtLoc(owner, hall, start, bj_UNIT_FACING)
    call CreateNUnitsAtLoc(workers, worker, owner, OffsetLocation(start, 0, -320), bj_UNIT_FACING)
endfunction

function hc_SettleByRace takes nothing returns nothing
    local player owner = GetEnumPlayer()
    if GetPlayerRace(owner) == RACE_ORC then
        call hc_Settle(owner, 'ogre', 'opeo', 5)
    elseif GetPlayerRace(owner) == RACE_UNDEAD then
        call hc_Settle(owner, 'unpl', 'uaco', 3)
        call CreateUnitAtLoc(owner, 'ugho', GetPlayerStartLocationLoc(owner), bj_UNIT_FACING)
    elseif GetPlayerRace(owner) == RACE_NIGHTELF then
        call hc_Settle(owner, 'etol', 'ewsp', 5)
    else
        call hc_Settle(owner, 'htow', 'hpea', 5)
    endif
endfunction

function MeleeStartingUnits takes nothing returns nothing
    call ForForce(GetPlayersAll(), function hc_SettleByRace)
endfunction
