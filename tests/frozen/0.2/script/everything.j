// Sleeps from 0 s to 2 s with each kind of object and change that 0.2 added. Each claim that holds is worth one gold.

function Claim takes boolean holds returns nothing
    if holds then
        call AdjustPlayerStateBJ(1, Player(0), PLAYER_STATE_RESOURCE_GOLD)
    endif
endfunction

function main takes nothing returns nothing
    local unit keeper = HotcastUnit("keeper")
    local ability bolt = BlzGetUnitAbility(keeper, 'AOcl')
    local unitpool pool = CreateUnitPool()
    local gamecache cache = InitGameCache("cache")
    local item hidden = CreateItem('phea', 0, 900)
    call BlzSetAbilityRealLevelField(bolt, ABILITY_RLF_CAST_RANGE, 0, 123)
    call BlzSetUnitName(keeper, "Warden")
    call UnitPoolAddUnitType(pool, 'ogru', 1)
    call StoreUnit(cache, "one", "guest", HotcastUnit("guest"))
    call SetItemVisible(hidden, false)
    call SetBlight(Player(0), 0, 0, 200, true)

    call TriggerSleepAction(2)

    call Claim(BlzGetAbilityRealLevelField(bolt, ABILITY_RLF_CAST_RANGE, 0) == 123)
    call Claim(GetUnitName(keeper) == "Warden")
    call Claim(GetUnitTypeId(PlaceRandomUnit(pool, Player(0), 300, 0, 0)) == 'ogru')
    call Claim(GetUnitTypeId(RestoreUnit(cache, "one", "guest", Player(0), -300, 0, 0)) == 'Hpal')
    call Claim(not IsItemVisible(hidden))
    call Claim(IsPointBlighted(0, 0))
endfunction
