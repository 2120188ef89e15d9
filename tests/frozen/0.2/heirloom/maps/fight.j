function Doom takes nothing returns nothing
    local unit doomed = CreateUnit(Player(1), 'jgua', 3000, -3000, 0)
    call TriggerSleepAction(2)
    call UnitDamageTarget(doomed, doomed, 500, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call KillUnit(doomed)
endfunction

function main takes nothing returns nothing
    call IssuePointOrder(CreateUnit(Player(0), 'jbru', 1500, -3000, 0), "patrol", 2100, -3000)
    call ExecuteFunc("Doom")
endfunction
