function Strike takes unit target returns nothing
    call UnitDamageTarget(HotcastUnit("caster"), target, 1, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_NORMAL, WEAPON_TYPE_WHOKNOWS)
    call UnitDamageTarget(HotcastUnit("caster"), target, 10, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_ENHANCED, WEAPON_TYPE_WHOKNOWS)
    call UnitDamageTarget(HotcastUnit("caster"), target, 100, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC, WEAPON_TYPE_WHOKNOWS)
    call UnitDamageTarget(HotcastUnit("caster"), target, 1000, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_UNIVERSAL, WEAPON_TYPE_WHOKNOWS)
endfunction

function StrikeAll takes nothing returns nothing
    call Strike(HotcastUnit("armoured"))
    call Strike(HotcastUnit("immune"))
    call Strike(HotcastUnit("ethereal"))
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.1, false, function StrikeAll)
endfunction
