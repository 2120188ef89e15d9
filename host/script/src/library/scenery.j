// The ground and its fog, and what effects and bolts are like.

function hc_KeepDeformation takes terraindeformation made returns terraindeformation
    set bj_lastCreatedTerrainDeformation = made
    return made
endfunction

function hc_Millis takes real seconds returns integer
    return R2I(1000 * seconds)
endfunction

function TerrainDeformationRippleBJ takes real seconds, boolean onlyDown, location at, real from, real to, real depth, real period, real width returns terraindeformation
    if RMinBJ(to, RMinBJ(period, width)) > 0 then
        return hc_KeepDeformation(TerrainDeformRipple(GetLocationX(at), GetLocationY(at), to, depth, hc_Millis(seconds), 1, 2 * to / width, 2 * seconds / period, from / to, onlyDown))
    endif
    return null
endfunction

function TerrainDeformationWaveBJ takes real seconds, location from, location to, real radius, real depth, real trail returns terraindeformation
    local real length = DistanceBetweenPoints(from, to)
    local real angle = AngleBetweenPoints(from, to)
    if RMinBJ(length, seconds) > 0 then
        return hc_KeepDeformation(TerrainDeformWave(GetLocationX(from), GetLocationY(from), CosBJ(angle), SinBJ(angle), length, length / seconds, radius, depth, hc_Millis(trail), 1))
    endif
    return null
endfunction

function TerrainDeformationRandomBJ takes real seconds, location at, real radius, real low, real high, real interval returns terraindeformation
    return hc_KeepDeformation(TerrainDeformRandom(GetLocationX(at), GetLocationY(at), radius, low, high, hc_Millis(seconds), hc_Millis(interval)))
endfunction

function TerrainDeformationStopBJ takes terraindeformation which, real seconds returns nothing
    call TerrainDeformStop(which, hc_Millis(seconds))
endfunction

function GetAbilityEffectBJ takes integer id, effecttype slot, integer index returns string
    return GetAbilityEffectById(id, slot, index)
endfunction

function GetLightningColorRBJ takes lightning bolt returns real
    return GetLightningColorR(bolt)
endfunction

function GetLightningColorGBJ takes lightning bolt returns real
    return GetLightningColorG(bolt)
endfunction

function GetLightningColorBBJ takes lightning bolt returns real
    return GetLightningColorB(bolt)
endfunction

function GetLightningColorABJ takes lightning bolt returns real
    return GetLightningColorA(bolt)
endfunction

function FogMaskEnableOn takes nothing returns nothing
    call FogMaskEnable(true)
endfunction

function FogMaskEnableOff takes nothing returns nothing
    call FogMaskEnable(false)
endfunction

function CreateFogModifierRectSimple takes player viewer, fogstate state, rect area, boolean afterUnits returns fogmodifier
    set bj_lastCreatedFogModifier = CreateFogModifierRect(viewer, state, area, true, afterUnits)
    return bj_lastCreatedFogModifier
endfunction

function CreateFogModifierRadiusLocSimple takes player viewer, fogstate state, location at, real radius, boolean afterUnits returns fogmodifier
    set bj_lastCreatedFogModifier = CreateFogModifierRadiusLoc(viewer, state, at, radius, true, afterUnits)
    return bj_lastCreatedFogModifier
endfunction

function GetTerrainCliffLevelBJ takes location at returns integer
    return GetTerrainCliffLevel(GetLocationX(at), GetLocationY(at))
endfunction

function GetTerrainTypeBJ takes location at returns integer
    return GetTerrainType(GetLocationX(at), GetLocationY(at))
endfunction

function GetTerrainVarianceBJ takes location at returns integer
    return GetTerrainVariance(GetLocationX(at), GetLocationY(at))
endfunction

function SetTerrainTypeBJ takes location at, integer ground, integer variation, integer size, integer shape returns nothing
    call SetTerrainType(GetLocationX(at), GetLocationY(at), ground, variation, size, shape)
endfunction

function IsTerrainPathableBJ takes location at, pathingtype pathing returns boolean
    return IsTerrainPathable(GetLocationX(at), GetLocationY(at), pathing)
endfunction

function SetTerrainPathableBJ takes location at, pathingtype pathing, boolean isOpen returns nothing
    call SetTerrainPathable(GetLocationX(at), GetLocationY(at), pathing, isOpen)
endfunction

function IsPointBlightedBJ takes location at returns boolean
    return IsPointBlighted(GetLocationX(at), GetLocationY(at))
endfunction

function SetBlightRectBJ takes boolean add, player owner, rect area returns nothing
    call SetBlightRect(owner, area, add)
endfunction

function SetBlightRadiusLocBJ takes boolean add, player owner, location at, real radius returns nothing
    call SetBlightLoc(owner, at, radius, add)
endfunction
