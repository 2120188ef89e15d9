globals
    hashtable table = InitHashtable()
endglobals

function Bolt takes nothing returns lightning
    return LoadLightningHandle(table, GetHandleId(GetExpiredTimer()), 0)
endfunction

function Finish takes nothing returns nothing
    if GetLightningColorG(Bolt()) == 0.2 then
        call DestroyLightning(Bolt())
    endif
endfunction

function Swing takes nothing returns nothing
    call MoveLightning(Bolt(), true, 0, 0, 0, 400)
    call TimerStart(GetExpiredTimer(), 1, false, function Finish)
endfunction

function main takes nothing returns nothing
    local timer clock = CreateTimer()
    local lightning made = AddLightningEx("CLPB", true, 0, 0, 50, 300, 0, 50)
    call SetLightningColor(made, 1, 0.2, 0, 1)
    call SaveLightningHandle(table, GetHandleId(clock), 0, made)
    call TimerStart(clock, 1, false, function Swing)
endfunction
