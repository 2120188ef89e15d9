function main takes nothing returns nothing
    call PauseUnit(HotcastUnit("actor"), true)
    call TriggerSleepAction(0.5)
    call IssueImmediateOrder(HotcastUnit("medivh"), "unravenform")
    call IssueImmediateOrderById(HotcastUnit("actor"), 852156)
endfunction
