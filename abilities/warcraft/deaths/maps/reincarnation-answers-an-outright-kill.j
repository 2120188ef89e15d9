function Go takes nothing returns nothing
    call KillUnit(HotcastUnit("killed"))
    call KillUnit(HotcastUnit("ankh"))
    call SetWidgetLife(HotcastUnit("zeroed"), 0)
    call UnitDamageTarget(HotcastUnit("foe"), HotcastUnit("control"), 99999, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction
function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 1, false, function Go)
endfunction
