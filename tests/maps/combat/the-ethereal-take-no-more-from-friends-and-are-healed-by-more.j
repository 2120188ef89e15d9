function Strike takes unit target returns nothing
    call UnitDamageTarget(HotcastUnit("caster"), target, 100, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC, WEAPON_TYPE_WHOKNOWS)
endfunction

function StrikeAll takes nothing returns nothing
    call Strike(HotcastUnit("foe"))
    call Strike(HotcastUnit("friend"))
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.1, false, function StrikeAll)
endfunction
