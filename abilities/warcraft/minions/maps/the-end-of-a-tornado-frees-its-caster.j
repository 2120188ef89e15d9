function KillIfTornado takes nothing returns nothing
    if GetUnitTypeId(GetEnumUnit()) == 'ntor' then
        call KillUnit(GetEnumUnit())
    endif
endfunction

function KillTornadoes takes nothing returns nothing
    local group owned = CreateGroup()
    call GroupEnumUnitsOfPlayer(owned, Player(0), null)
    call ForGroup(owned, function KillIfTornado)
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.5, false, function KillTornadoes)
endfunction
