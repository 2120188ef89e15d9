function Invert takes nothing returns nothing
    if GetEventDamage() < 0 then
        call BlzSetEventDamage(-GetEventDamage())
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, R2I(GetEventDamage()))
    endif
endfunction

function main takes nothing returns nothing
    local trigger hits = CreateTrigger()
    call TriggerRegisterUnitEvent(hits, HotcastUnit("foe"), EVENT_UNIT_DAMAGED)
    call TriggerAddAction(hits, function Invert)
endfunction
