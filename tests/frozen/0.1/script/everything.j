// Sleeps from 0 s to 2 s with every kind of object alive, and then runs every operation.
// Each claim that holds is worth one gold.

globals
    integer array numbers
    hashtable table = InitHashtable()
    integer rings = 0
    integer fired = 0
endglobals

function Claim takes boolean holds returns nothing
    if holds then
        call AdjustPlayerStateBJ(1, Player(0), PLAYER_STATE_RESOURCE_GOLD)
    endif
endfunction

function Bits takes real x returns integer
    return x
    return 0
endfunction

function Ring takes nothing returns nothing
    set rings = rings + 1
endfunction

function Fire takes nothing returns nothing
    set fired = fired + 1
endfunction

function Yes takes nothing returns boolean
    return true
endfunction

function main takes nothing returns nothing
    local unit keeper = HotcastUnit("keeper")
    local item potion = CreateItem('phea', 0, 900)
    local location spot = Location(3, 4)
    local rect area = Rect(900, -100, 1100, 100)
    local region zone = CreateRegion()
    local group band = CreateGroup()
    local gamecache cache = InitGameCache("cache")
    local effect halo = AddSpecialEffectTarget("spark", keeper, "overhead")
    local lightning bolt = AddLightning("CLPB", true, 0, 0, 500, 0)
    local weathereffect rain = AddWeatherEffect(area, 'RAhr')
    local fogmodifier sight = CreateFogModifierRadius(Player(5), FOG_OF_WAR_VISIBLE, 0, 0, 99, true, false)
    local terraindeformation pit = TerrainDeformCrater(0, 500, 100, 20, 100, true)
    local trigger watcher = CreateTrigger()
    local boolexpr yes = Condition(function Yes)
    local code later = function Fire
    local string word = "wo"
    local real array halves
    local integer i = 0

    call RegionAddRect(zone, area)
    call GroupAddUnit(band, keeper)
    call StoreString(cache, "mission", "key", "kept")
    call SaveReal(table, 1, 2, 0.25)
    call EnableWeatherEffect(rain, true)
    call FogModifierStart(sight)
    call UnitApplyTimedLife(HotcastUnit("guest"), 'BTLF', 1.5)
    call TimerStart(CreateTimer(), 0.3, true, function Ring)
    call TriggerAddCondition(watcher, And(yes, Or(Not(yes), yes)))
    call TriggerAddAction(watcher, later)
    call TriggerRegisterDeathEvent(watcher, HotcastUnit("guest"))
    call TriggerRegisterEnterRegion(watcher, zone, null)
    call TriggerRegisterLeaveRegion(watcher, zone, null)
    call TriggerRegisterUnitInRange(watcher, keeper, 50, null)
    call TriggerRegisterUnitStateEvent(watcher, keeper, UNIT_STATE_LIFE, LESS_THAN, 500)
    call TriggerRegisterPlayerStateEvent(watcher, Player(0), PLAYER_STATE_RESOURCE_LUMBER, GREATER_THAN, 9)
    call TriggerRegisterGameStateEvent(watcher, GAME_STATE_TIME_OF_DAY, LESS_THAN, 0)
    set halves[1] = 0.5
    set numbers[1] = 7
    call TriggerSleepAction(2)

    loop
        exitwhen i >= 3
        set i = i + 1
        set halves[i + 1] = halves[i] / 2
        set numbers[i + 1] = numbers[i] * 2 - 1
    endloop
    call Claim(numbers[4] == 49 and numbers[4] % 5 == 4 and halves[4] == 0.0625)
    call Claim(i < 4 and i <= 3 and i > 2 and i != 2 and not (i < 3 or i > 3) and -i == 0 - 3)
    call Claim(word + "rd" == "word" and Bits(i) == 0x40400000)
    call Claim(GetLocationY(spot) == 4 and GetItemTypeId(potion) == 'phea' and FirstOfGroup(band) == keeper)
    call Claim(GetStoredString(cache, "mission", "key") == "kept" and LoadReal(table, 1, 2) == 0.25)
    call Claim(IsUnitVisible(keeper, Player(5)) and DestroyLightning(bolt))
    call Claim(rings == 6 and fired == 1)
    call DestroyEffect(halo)
    call RemoveWeatherEffect(rain)
    call TerrainDeformStop(pit, 0)
    call TimerStart(CreateTimer(), 0, false, function Fire)
    call SetUnitX(keeper, 1000)
    call SetWidgetLife(keeper, 400)
    call TriggerSleepAction(0.5)
    // The guest's death, the timer, the region and the limit on life.
    call Claim(fired == 4)
endfunction
