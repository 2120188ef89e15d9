function main takes nothing returns nothing
    local unit medivh = CreateUnit(Player(0), 'nmed', 0, 0, 0)
    call IssueImmediateOrder(medivh, "ravenform")
    call TriggerSleepAction(0.5)
    call IssuePointOrder(medivh, "move", 600, 0)
endfunction
