function main takes nothing returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 150)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 120)
endfunction
