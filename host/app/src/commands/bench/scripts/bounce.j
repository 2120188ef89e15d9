// 8,000 beads slide to and fro on a wire. The first player's gold counts their turns, and its lumber the rounds.
globals
    real array place
    real array speed
    integer turns = 0
endglobals

function Slide takes integer bead returns real
    set place[bead] = place[bead] + speed[bead] * 0.03125
    if place[bead] > 1000 or place[bead] < -1000 then
        set speed[bead] = -speed[bead]
        set turns = turns + 1
    endif
    return place[bead]
endfunction

function SlideAll takes nothing returns nothing
    local integer bead = 0
    loop
        exitwhen bead == 8000
        call Slide(bead)
        set bead = bead + 1
    endloop
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, turns)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER) + 1)
endfunction

function main takes nothing returns nothing
    local integer bead = 0
    loop
        exitwhen bead == 8000
        set speed[bead] = 100 + bead
        set bead = bead + 1
    endloop
    call TimerStart(CreateTimer(), 0.03125, true, function SlideAll)
endfunction
