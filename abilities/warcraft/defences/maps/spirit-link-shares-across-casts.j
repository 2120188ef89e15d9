function Go takes nothing returns nothing
    call UnitDamageTarget(HotcastUnit("foe"), HotcastUnit("a"), 100, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction
function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 1.5, false, function Go)
endfunction
