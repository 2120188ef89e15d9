function main takes nothing returns nothing
    call IssuePointOrder(HotcastUnit("guard"), "patrol", 600, 0)
endfunction
