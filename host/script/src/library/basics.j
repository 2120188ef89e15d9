// Numbers, strings, the time of day and places.

globals
    integer bj_forLoopAIndex = 0
    integer bj_forLoopAIndexEnd = 0
    integer bj_forLoopBIndex = 0
    integer bj_forLoopBIndexEnd = 0
    rect bj_mapInitialPlayableArea = GetWorldBounds()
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

function IntegerTertiaryOp takes boolean isFirst, integer first, integer second returns integer
    if isFirst then
        return first
    endif
    return second
endfunction

// A unit's type is also the order to train it.
function String2OrderIdBJ takes string name returns integer
    return IntegerTertiaryOp(OrderId(name) == 0, UnitId(name), OrderId(name))
endfunction

function hc_OrEmpty takes string text returns string
    return "" + text
endfunction

function UnitId2StringBJ takes integer id returns string
    return hc_OrEmpty(UnitId2String(id))
endfunction

function OrderId2StringBJ takes integer id returns string
    if StringLength(OrderId2String(id)) == 0 then
        return UnitId2StringBJ(id)
    endif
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
    return RectFromLoc(OffsetLocation(middle, -width / 2, -height / 2), OffsetLocation(middle, width / 2, height / 2))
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

function SetForLoopIndexA takes integer index returns nothing
    set bj_forLoopAIndex = index
endfunction

function SetForLoopIndexB takes integer index returns nothing
    set bj_forLoopBIndex = index
endfunction

function CommentString takes string text returns nothing
endfunction

function StringIdentity takes string text returns string
    return GetLocalizedString(text)
endfunction

// Zero counts as positive.
function ISignBJ takes integer a returns integer
    return IntegerTertiaryOp(a < 0, -1, 1)
endfunction

function RSignBJ takes real a returns real
    return IntegerTertiaryOp(a < 0, -1, 1)
endfunction

function TanBJ takes real degrees returns real
    return Tan(Deg2Rad(degrees))
endfunction

function AsinBJ takes real y returns real
    return Rad2Deg(Asin(y))
endfunction

function AcosBJ takes real x returns real
    return Rad2Deg(Acos(x))
endfunction

function AtanBJ takes real slope returns real
    return Rad2Deg(Atan(slope))
endfunction

function PercentToInt takes real percent, integer most returns integer
    return IMinBJ(IMaxBJ(MathRound(most * percent / 100), 0), most)
endfunction

function PercentTo255 takes real percent returns integer
    return PercentToInt(percent, 255)
endfunction

function String2UnitIdBJ takes string name returns integer
    return UnitId(name)
endfunction

function UnitId2OrderIdBJ takes integer id returns integer
    return id
endfunction

function GetAbilityName takes integer id returns string
    return GetObjectName(id)
endfunction

function SetTimeOfDayScalePercentBJ takes real percent returns nothing
    call SetTimeOfDayScale(percent / 100)
endfunction

function GetTimeOfDayScalePercentBJ takes nothing returns real
    return 100 * GetTimeOfDayScale()
endfunction

function CompareLocationsBJ takes location a, location b returns boolean
    return GetLocationX(a) == GetLocationX(b) and GetLocationY(a) == GetLocationY(b)
endfunction

function GetRectWidthBJ takes rect area returns real
    return GetRectMaxX(area) - GetRectMinX(area)
endfunction

function GetRectHeightBJ takes rect area returns real
    return GetRectMaxY(area) - GetRectMinY(area)
endfunction

function CompareRectsBJ takes rect a, rect b returns boolean
    return CompareLocationsBJ(GetRectCenter(a), GetRectCenter(b)) and GetRectWidthBJ(a) == GetRectWidthBJ(b) and GetRectHeightBJ(a) == GetRectHeightBJ(b)
endfunction

function GetRectFromCircleBJ takes location middle, real radius returns rect
    return RectFromCenterSizeBJ(middle, 2 * radius, 2 * radius)
endfunction

function OffsetRectBJ takes rect area, real east, real north returns rect
    return RectFromCenterSizeBJ(OffsetLocation(GetRectCenter(area), east, north), GetRectWidthBJ(area), GetRectHeightBJ(area))
endfunction

// The editor's script has set the camera's bounds to the playable area less the margins.
function hc_PlayableArea takes nothing returns rect
    local real x = GetCameraMargin(CAMERA_MARGIN_LEFT)
    local real y = GetCameraMargin(CAMERA_MARGIN_TOP)
    return Rect(GetCameraBoundMinX() - x, GetCameraBoundMinY() - y, GetCameraBoundMaxX() + x, GetCameraBoundMaxY() + y)
endfunction
