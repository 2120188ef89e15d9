function CarrierAt takes real y returns unit
    local group found = CreateGroup()
    call GroupEnumUnitsInRange(found, 0, y, 10, null)
    return FirstOfGroup(found)
endfunction

function Meddle takes nothing returns nothing
    call RemoveUnit(CarrierAt(0))
    call UnitRemoveAbility(CarrierAt(400), 'Sch3')
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.5, false, function Meddle)
endfunction
