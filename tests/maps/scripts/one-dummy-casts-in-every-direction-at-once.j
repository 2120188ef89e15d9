function main takes nothing returns nothing
    local unit caster = CreateUnit(Player(0), 'u000', 0, 0, 0)
    call TriggerSleepAction(0.1)
    call ShowUnit(caster, false)
    call BlzSetAbilityRealLevelField(BlzGetUnitAbility(caster, 'A000'), ABILITY_RLF_DAMAGE_HTB1, 0, 40)
    call IssueTargetOrder(caster, "thunderbolt", HotcastUnit("foe"))
    call IssueTargetOrder(caster, "thunderbolt", HotcastUnit("west"))
    call IssueTargetOrder(caster, "thunderbolt", HotcastUnit("south"))
    call RemoveUnit(caster)
endfunction
