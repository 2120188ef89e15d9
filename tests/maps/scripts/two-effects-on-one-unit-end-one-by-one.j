globals
    effect kept
    effect named
    lightning bolt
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
    // These aliases have no art of their own, and the index is past the end.
    set named = AddSpecialEffect(GetAbilityEffectById('A001', EFFECT_TYPE_TARGET, 7), 0, 0)
    set bolt = AddLightning(GetAbilityEffectById('A002', EFFECT_TYPE_LIGHTNING, 7), false, 0, 0, 90, 0)
endfunction
