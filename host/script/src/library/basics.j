// Constants, numbers, places, players and messages.

globals
    constant real bj_PI = 3.14159
    constant real bj_E = 2.71828
    constant real bj_DEGTORAD = bj_PI / 180
    constant real bj_RADTODEG = 180 / bj_PI
    constant real bj_CELLWIDTH = 128
    constant real bj_UNIT_FACING = 270
    constant real bj_TOD_DAWN = 6
    constant real bj_TOD_DUSK = 18
    constant real bj_GAME_STARTED_THRESHOLD = 0.01
    constant real bj_WAIT_FOR_COND_MIN_INTERVAL = 0.1
    constant real bj_STOCK_RESTOCK_INITIAL_DELAY = 120
    constant integer bj_MAX_INVENTORY = 6
    constant integer bj_MAX_ITEM_LEVEL = 10
    constant integer bj_MAX_QUEUED_TRIGGERS = 100
    constant integer bj_MAX_SKELETONS = 25
    constant integer bj_MAX_STOCK_ITEM_SLOTS = 11
    constant integer bj_MAX_STOCK_UNIT_SLOTS = 11
    constant integer bj_MAX_PLAYERS = GetBJMaxPlayers()
    constant integer bj_MAX_PLAYER_SLOTS = GetBJMaxPlayerSlots()
    constant integer bj_PLAYER_NEUTRAL_VICTIM = GetBJPlayerNeutralVictim()
    constant integer bj_PLAYER_NEUTRAL_EXTRA = GetBJPlayerNeutralExtra()

    integer bj_forLoopAIndex = 0
    integer bj_forLoopAIndexEnd = 0
    integer bj_forLoopBIndex = 0
    integer bj_forLoopBIndexEnd = 0
    rect bj_mapInitialPlayableArea = GetWorldBounds()
    force bj_FORCE_ALL_PLAYERS = null
    force array bj_FORCE_PLAYER
    hashtable bj_lastCreatedHashtable = null
endglobals

function DoNothing takes nothing returns nothing
endfunction

function GetForLoopIndexA takes nothing returns integer
    return bj_forLoopAIndex
endfunction

function GetForLoopIndexB takes nothing returns integer
    return bj_forLoopBIndex
endfunction

function GetBooleanAnd takes boolean a, boolean b returns boolean
    return a and b
endfunction

function GetBooleanOr takes boolean a, boolean b returns boolean
    return a or b
endfunction

function RMaxBJ takes real a, real b returns real
    if b > a then
        return b
    endif
    return a
endfunction

function RMinBJ takes real a, real b returns real
    return -RMaxBJ(-a, -b)
endfunction

function RAbsBJ takes real a returns real
    return RMaxBJ(a, -a)
endfunction

function IMaxBJ takes integer a, integer b returns integer
    if b > a then
        return b
    endif
    return a
endfunction

function IMinBJ takes integer a, integer b returns integer
    if b < a then
        return b
    endif
    return a
endfunction

function IAbsBJ takes integer a returns integer
    return IMaxBJ(a, -a)
endfunction

// The remainders are never negative.
function ModuloInteger takes integer a, integer b returns integer
    if a % b < 0 then
        return a % b + b
    endif
    return a % b
endfunction

function ModuloReal takes real a, real b returns real
    local real rest = a - b * R2I(a / b)
    if rest < 0 then
        return rest + b
    endif
    return rest
endfunction

function SinBJ takes real degrees returns real
    return Sin(Deg2Rad(degrees))
endfunction

function CosBJ takes real degrees returns real
    return Cos(Deg2Rad(degrees))
endfunction

function Atan2BJ takes real y, real x returns real
    return Rad2Deg(Atan2(y, x))
endfunction

function GetRandomDirectionDeg takes nothing returns real
    return GetRandomReal(0, 360)
endfunction

function GetRandomPercentageBJ takes nothing returns real
    return GetRandomReal(0, 100)
endfunction

// It counts from 1, and includes the last.
function SubStringBJ takes string text, integer first, integer last returns string
    return SubString(text, first - 1, last)
endfunction

function GetHandleIdBJ takes handle any returns integer
    return GetHandleId(any)
endfunction

function StringHashBJ takes string text returns integer
    return StringHash(text)
endfunction

function String2OrderIdBJ takes string name returns integer
    return OrderId(name)
endfunction

function OrderId2StringBJ takes integer id returns string
    return OrderId2String(id)
endfunction

function GetTimeOfDay takes nothing returns real
    return GetFloatGameState(GAME_STATE_TIME_OF_DAY)
endfunction

function SetTimeOfDay takes real hour returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, hour)
endfunction

function UseTimeOfDayBJ takes boolean goes returns nothing
    call SuspendTimeOfDay(not goes)
endfunction

function GetLastCreatedHashtableBJ takes nothing returns hashtable
    return bj_lastCreatedHashtable
endfunction

function InitHashtableBJ takes nothing returns hashtable
    set bj_lastCreatedHashtable = InitHashtable()
    return bj_lastCreatedHashtable
endfunction

function SaveIntegerBJ takes integer value, integer child, integer parent, hashtable table returns nothing
    call SaveInteger(table, parent, child, value)
endfunction

function LoadIntegerBJ takes integer child, integer parent, hashtable table returns integer
    return LoadInteger(table, parent, child)
endfunction

function SaveRealBJ takes real value, integer child, integer parent, hashtable table returns nothing
    call SaveReal(table, parent, child, value)
endfunction

function LoadRealBJ takes integer child, integer parent, hashtable table returns real
    return LoadReal(table, parent, child)
endfunction

function SaveUnitHandleBJ takes unit value, integer child, integer parent, hashtable table returns boolean
    return SaveUnitHandle(table, parent, child, value)
endfunction

function LoadUnitHandleBJ takes integer child, integer parent, hashtable table returns unit
    return LoadUnitHandle(table, parent, child)
endfunction

function SaveEffectHandleBJ takes effect value, integer child, integer parent, hashtable table returns boolean
    return SaveEffectHandle(table, parent, child, value)
endfunction

function LoadEffectHandleBJ takes integer child, integer parent, hashtable table returns effect
    return LoadEffectHandle(table, parent, child)
endfunction

function SaveLightningHandleBJ takes lightning value, integer child, integer parent, hashtable table returns boolean
    return SaveLightningHandle(table, parent, child, value)
endfunction

function LoadLightningHandleBJ takes integer child, integer parent, hashtable table returns lightning
    return LoadLightningHandle(table, parent, child)
endfunction

function FlushChildHashtableBJ takes integer parent, hashtable table returns nothing
    call FlushChildHashtable(table, parent)
endfunction

function GetPlayableMapRect takes nothing returns rect
    return bj_mapInitialPlayableArea
endfunction

function GetEntireMapRect takes nothing returns rect
    return GetWorldBounds()
endfunction

function GetRectCenter takes rect area returns location
    return Location(GetRectCenterX(area), GetRectCenterY(area))
endfunction

function GetRandomLocInRect takes rect area returns location
    local real x = GetRandomReal(GetRectMinX(area), GetRectMaxX(area))
    return Location(x, GetRandomReal(GetRectMinY(area), GetRectMaxY(area)))
endfunction

function OffsetLocation takes location at, real east, real north returns location
    return Location(GetLocationX(at) + east, GetLocationY(at) + north)
endfunction

function PolarProjectionBJ takes location at, real distance, real degrees returns location
    return OffsetLocation(at, distance * CosBJ(degrees), distance * SinBJ(degrees))
endfunction

function AngleBetweenPoints takes location from, location to returns real
    return Atan2BJ(GetLocationY(to) - GetLocationY(from), GetLocationX(to) - GetLocationX(from))
endfunction

function DistanceBetweenPoints takes location a, location b returns real
    return SquareRoot(Pow(GetLocationX(a) - GetLocationX(b), 2) + Pow(GetLocationY(a) - GetLocationY(b), 2))
endfunction

function RectFromCenterSizeBJ takes location middle, real width, real height returns rect
    local rect area = Rect(0, 0, width, height)
    call MoveRectToLoc(area, middle)
    return area
endfunction

function RectContainsCoords takes rect area, real x, real y returns boolean
    return x >= GetRectMinX(area) and x <= GetRectMaxX(area) and y >= GetRectMinY(area) and y <= GetRectMaxY(area)
endfunction

function RectContainsLoc takes rect area, location at returns boolean
    return RectContainsCoords(area, GetLocationX(at), GetLocationY(at))
endfunction

function RectContainsUnit takes rect area, unit who returns boolean
    return RectContainsCoords(area, GetUnitX(who), GetUnitY(who))
endfunction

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

function SetPlayerStateBJ takes player who, playerstate state, integer value returns nothing
    call SetPlayerState(who, state, value)
endfunction

function AdjustPlayerStateBJ takes integer change, player who, playerstate state returns nothing
    call SetPlayerState(who, state, GetPlayerState(who, state) + change)
endfunction

function SetPlayerAllianceBJ takes player who, alliancetype alliance, boolean value, player other returns nothing
    call SetPlayerAlliance(who, other, alliance, value)
endfunction

function SetPlayerAllianceStateAllyBJ takes player who, player other, boolean value returns nothing
    call SetPlayerAlliance(who, other, ALLIANCE_PASSIVE, value)
endfunction

function SetPlayerAllianceStateVisionBJ takes player who, player other, boolean value returns nothing
    call SetPlayerAlliance(who, other, ALLIANCE_SHARED_VISION, value)
endfunction

function BJDebugMsg takes string text returns nothing
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)
endfunction

// There is one log, so it hears what any player is told.
function DisplayTextToForce takes force told, string text returns nothing
    call BJDebugMsg(text)
endfunction

function DisplayTimedTextToForce takes force told, real seconds, string text returns nothing
    call BJDebugMsg(text)
endfunction
