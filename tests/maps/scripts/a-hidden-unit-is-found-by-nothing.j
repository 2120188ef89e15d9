function main takes nothing returns nothing
    call ShowUnit(HotcastUnit("hidden"), false)
    call ShowUnit(HotcastUnit("walker"), false)
endfunction
