function main takes nothing returns nothing
    call TriggerSleepAction(0.2)
    call BlzSetAbilityIntegerLevelField(BlzGetUnitAbility(HotcastUnit("edited"), 'A000'), ABILITY_ILF_DEFENSE_BONUS_IDEF, 0, 6)
    call BlzUnitDisableAbility(HotcastUnit("disabled"), 'A000', true, false)
endfunction
