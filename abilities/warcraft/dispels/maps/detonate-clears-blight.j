function Look takes nothing returns nothing
    if IsPointBlighted(0, 0) then
        call KillUnit(HotcastUnit("witness"))
    endif
endfunction
function main takes nothing returns nothing
    call SetBlight(Player(1), 0, 0, 400, true)
    call TimerStart(CreateTimer(), 2, false, function Look)
endfunction
