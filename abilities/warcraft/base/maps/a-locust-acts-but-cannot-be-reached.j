function Remove takes nothing returns nothing
    call UnitRemoveAbility(HotcastUnit("locust"), 'Aloc')
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.5, false, function Remove)
endfunction
