globals
    effect kept
endglobals

function main takes nothing returns nothing
    local unit bearer = HotcastUnit("bearer")
    local effect first = AddSpecialEffectTarget("halo.mdl", bearer, "overhead")
    local effect ward = AddSpellEffectTargetById('A000', EFFECT_TYPE_TARGET, bearer, "chest")
    set kept = AddSpecialEffectTarget("halo.mdl", bearer, "overhead")
    call TriggerSleepAction(0.5)
    call DestroyEffect(first)
    call TriggerSleepAction(1.5)
    // The second time does nothing, and least of all to the other halo.
    call DestroyEffect(first)
    call DestroyEffect(ward)
endfunction
