// Players, forces, research and messages.

globals
    force bj_FORCE_ALL_PLAYERS = null
    force array bj_FORCE_PLAYER
    player hc_player = null
    integer hc_count = 0
    integer hc_state = 0
    force hc_others = null
endglobals

function GetForceOfPlayer takes player who returns force
    local force made = CreateForce()
    call ForceAddPlayer(made, who)
    return made
endfunction

function GetPlayersMatching takes boolexpr filter returns force
    local force made = CreateForce()
    call ForceEnumPlayers(made, filter)
    return made
endfunction

// A script that was written by hand may never call InitBlizzard.
function GetPlayersAll takes nothing returns force
    if bj_FORCE_ALL_PLAYERS == null then
        set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    endif
    return bj_FORCE_ALL_PLAYERS
endfunction

function InitBlizzard takes nothing returns nothing
    local integer number = bj_MAX_PLAYER_SLOTS
    loop
        exitwhen number == 0
        set number = number - 1
        set bj_FORCE_PLAYER[number] = GetForceOfPlayer(Player(number))
    endloop
    set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    set bj_mapInitialPlayableArea = hc_PlayableArea()
endfunction

function ConvertedPlayer takes integer fromOne returns player
    return Player(fromOne - 1)
endfunction

function GetConvertedPlayerId takes player who returns integer
    return GetPlayerId(who) + 1
endfunction

function GetPlayerStartLocationX takes player who returns real
    return GetStartLocationX(GetPlayerStartLocation(who))
endfunction

function GetPlayerStartLocationY takes player who returns real
    return GetStartLocationY(GetPlayerStartLocation(who))
endfunction

function GetPlayerStartLocationLoc takes player who returns location
    return GetStartLocationLoc(GetPlayerStartLocation(who))
endfunction

function AdjustPlayerStateSimpleBJ takes player who, playerstate state, integer change returns nothing
    call SetPlayerState(who, state, GetPlayerState(who, state) + change)
endfunction

// A gain of gold or lumber also counts as gathered.
function AdjustPlayerStateBJ takes integer change, player who, playerstate state returns nothing
    call AdjustPlayerStateSimpleBJ(who, state, change)
    if state == PLAYER_STATE_RESOURCE_GOLD then
        call AdjustPlayerStateSimpleBJ(who, PLAYER_STATE_GOLD_GATHERED, IMaxBJ(change, 0))
    elseif state == PLAYER_STATE_RESOURCE_LUMBER then
        call AdjustPlayerStateSimpleBJ(who, PLAYER_STATE_LUMBER_GATHERED, IMaxBJ(change, 0))
    endif
endfunction

function SetPlayerStateBJ takes player who, playerstate state, integer value returns nothing
    call AdjustPlayerStateBJ(value - GetPlayerState(who, state), who, state)
endfunction

function SetPlayerAllianceBJ takes player who, alliancetype alliance, boolean value, player other returns nothing
    call SetPlayerAlliance(who, other, alliance, value)
endfunction

// The alliances that make an ally are those up to ALLIANCE_SHARED_SPELLS.
function SetPlayerAllianceStateAllyBJ takes player who, player other, boolean value returns nothing
    local integer alliance = 0
    loop
        call SetPlayerAlliance(who, other, ConvertAllianceType(alliance), value)
        exitwhen ConvertAllianceType(alliance) == ALLIANCE_SHARED_SPELLS
        set alliance = alliance + 1
    endloop
endfunction

function SetPlayerAllianceStateVisionBJ takes player who, player other, boolean value returns nothing
    call SetPlayerAlliance(who, other, ALLIANCE_SHARED_VISION, value)
endfunction

function BJDebugMsg takes string text returns nothing
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)
endfunction

function ForceAddPlayerSimple takes player who, force members returns nothing
    call ForceAddPlayer(members, who)
endfunction

function ForceRemovePlayerSimple takes player who, force members returns nothing
    call ForceRemovePlayer(members, who)
endfunction

function GetPlayersAllies takes player who returns force
    local force made = CreateForce()
    call ForceEnumAllies(made, who, null)
    return made
endfunction

function GetPlayersEnemies takes player who returns force
    local force made = CreateForce()
    call ForceEnumEnemies(made, who, null)
    return made
endfunction

function GetPlayersByMapControl takes mapcontrol controller returns force
    local force made = CreateForce()
    local integer number = 0
    loop
        exitwhen number == bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(number)) == controller then
            call ForceAddPlayer(made, Player(number))
        endif
        set number = number + 1
    endloop
    return made
endfunction

// Whether the next of an enumeration replaces the random choice so far, which leaves all equally likely.
function hc_TakesTurn takes nothing returns boolean
    set hc_count = hc_count + 1
    return GetRandomInt(1, hc_count) == 1
endfunction

function hc_OfferPlayer takes nothing returns nothing
    if hc_TakesTurn() then
        set hc_player = GetEnumPlayer()
    endif
endfunction

function ForcePickRandomPlayer takes force members returns player
    set hc_player = null
    set hc_count = 0
    call ForForce(members, function hc_OfferPlayer)
    return hc_player
endfunction

function hc_Count takes nothing returns nothing
    set hc_count = hc_count + 1
endfunction

function CountPlayersInForceBJ takes force members returns integer
    set hc_count = 0
    call ForForce(members, function hc_Count)
    return hc_count
endfunction

function IsPlayerSlotState takes player who, playerslotstate state returns boolean
    return GetPlayerSlotState(who) == state
endfunction

function SetPlayerFlagBJ takes playerstate flag, boolean value, player who returns nothing
    call SetPlayerState(who, flag, IntegerTertiaryOp(value, 1, 0))
endfunction

function IsPlayerFlagSetBJ takes playerstate flag, player who returns boolean
    return GetPlayerState(who, flag) == 1
endfunction

function SetPlayerHandicapBJ takes player who, real percent returns nothing
    call SetPlayerHandicap(who, percent / 100)
endfunction

function GetPlayerHandicapBJ takes player who returns real
    return 100 * GetPlayerHandicap(who)
endfunction

function SetPlayerHandicapXPBJ takes player who, real percent returns nothing
    call SetPlayerHandicapXP(who, percent / 100)
endfunction

function GetPlayerHandicapXPBJ takes player who returns real
    return 100 * GetPlayerHandicapXP(who)
endfunction

function SetPlayerColorBJ takes player who, playercolor colour, boolean recolours returns nothing
    call SetPlayerColor(who, colour)
endfunction

function SetPlayerTechResearchedSwap takes integer id, integer level, player who returns nothing
    call SetPlayerTechResearched(who, id, level)
endfunction

function GetPlayerTechCountSimple takes integer id, player who returns integer
    return GetPlayerTechCount(who, id, true)
endfunction

function SetPlayerAbilityAvailableBJ takes boolean available, integer id, player who returns nothing
    call SetPlayerAbilityAvailable(who, id, available)
endfunction

function SetPlayerAllianceStateControlBJ takes player who, player other, boolean value returns nothing
    call SetPlayerAlliance(who, other, ALLIANCE_SHARED_CONTROL, value)
endfunction

function SetPlayerAllianceStateFullControlBJ takes player who, player other, boolean value returns nothing
    call SetPlayerAlliance(who, other, ALLIANCE_SHARED_ADVANCED_CONTROL, value)
endfunction

function SetPlayerAllianceStateBJ takes player who, player other, integer state returns nothing
    local boolean isPeace = state >= bj_ALLIANCE_ALLIED
    local boolean isAlly = isPeace and state < bj_ALLIANCE_NEUTRAL
    local boolean isBlind = state == bj_ALLIANCE_UNALLIED or state == bj_ALLIANCE_ALLIED or state == bj_ALLIANCE_NEUTRAL
    if who != other then
        call SetPlayerAllianceStateAllyBJ(who, other, isAlly)
        call SetPlayerAlliance(who, other, ALLIANCE_PASSIVE, isPeace)
        call SetPlayerAllianceStateVisionBJ(who, other, not isBlind)
        call SetPlayerAllianceStateControlBJ(who, other, isAlly and state >= bj_ALLIANCE_ALLIED_UNITS)
        call SetPlayerAllianceStateFullControlBJ(who, other, state == bj_ALLIANCE_ALLIED_ADVUNITS)
    endif
endfunction

function hc_RegardOne takes nothing returns nothing
    call SetPlayerAllianceStateBJ(hc_player, GetEnumPlayer(), hc_state)
endfunction

function hc_RegardOthers takes nothing returns nothing
    set hc_player = GetEnumPlayer()
    call ForForce(hc_others, function hc_RegardOne)
endfunction

function SetForceAllianceStateBJ takes force members, force others, integer state returns nothing
    set hc_others = others
    set hc_state = state
    call ForForce(members, function hc_RegardOthers)
endfunction

function PlayersAreCoAllied takes player one, player other returns boolean
    return IsPlayerAlly(one, other) and IsPlayerAlly(other, one)
endfunction
