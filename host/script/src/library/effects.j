// Effects, lightning, weather, fog and animation.

globals
    effect bj_lastCreatedEffect = null
    lightning bj_lastCreatedLightning = null
    weathereffect bj_lastCreatedWeatherEffect = null
    terraindeformation bj_lastCreatedTerrainDeformation = null
    fogmodifier bj_lastCreatedFogModifier = null
endglobals

function GetLastCreatedEffectBJ takes nothing returns effect
    return bj_lastCreatedEffect
endfunction

function AddSpecialEffectLocBJ takes location at, string model returns effect
    set bj_lastCreatedEffect = AddSpecialEffectLoc(model, at)
    return bj_lastCreatedEffect
endfunction

function AddSpecialEffectTargetUnitBJ takes string attachment, widget on, string model returns effect
    set bj_lastCreatedEffect = AddSpecialEffectTarget(model, on, attachment)
    return bj_lastCreatedEffect
endfunction

function DestroyEffectBJ takes effect shown returns nothing
    call DestroyEffect(shown)
endfunction

function GetLastCreatedLightningBJ takes nothing returns lightning
    return bj_lastCreatedLightning
endfunction

function MoveLightningLoc takes lightning bolt, location from, location to returns boolean
    return MoveLightningEx(bolt, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
endfunction

function AddLightningLoc takes string style, location from, location to returns lightning
    set bj_lastCreatedLightning = AddLightningEx(style, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
    return bj_lastCreatedLightning
endfunction

function DestroyLightningBJ takes lightning bolt returns boolean
    return DestroyLightning(bolt)
endfunction

function SetLightningColorBJ takes lightning bolt, real red, real green, real blue, real alpha returns boolean
    return SetLightningColor(bolt, red, green, blue, alpha)
endfunction

function GetLastCreatedWeatherEffect takes nothing returns weathereffect
    return bj_lastCreatedWeatherEffect
endfunction

function AddWeatherEffectSaveLast takes rect area, integer art returns weathereffect
    set bj_lastCreatedWeatherEffect = AddWeatherEffect(area, art)
    return bj_lastCreatedWeatherEffect
endfunction

function RemoveWeatherEffectBJ takes weathereffect weather returns nothing
    call RemoveWeatherEffect(weather)
endfunction

function GetLastCreatedTerrainDeformation takes nothing returns terraindeformation
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationCraterBJ takes real seconds, boolean permanent, location at, real radius, real depth returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformCrater(GetLocationX(at), GetLocationY(at), radius, depth, R2I(1000 * seconds), permanent)
    return bj_lastCreatedTerrainDeformation
endfunction

function GetLastCreatedFogModifier takes nothing returns fogmodifier
    return bj_lastCreatedFogModifier
endfunction

function hc_KeepFog takes fogmodifier made, boolean starts returns fogmodifier
    set bj_lastCreatedFogModifier = made
    if starts then
        call FogModifierStart(made)
    endif
    return made
endfunction

function CreateFogModifierRectBJ takes boolean starts, player viewer, fogstate state, rect area returns fogmodifier
    return hc_KeepFog(CreateFogModifierRect(viewer, state, area, true, false), starts)
endfunction

function CreateFogModifierRadiusLocBJ takes boolean starts, player viewer, fogstate state, location at, real radius returns fogmodifier
    return hc_KeepFog(CreateFogModifierRadiusLoc(viewer, state, at, radius, true, false), starts)
endfunction

function FogEnableOn takes nothing returns nothing
    call FogEnable(true)
endfunction

function FogEnableOff takes nothing returns nothing
    call FogEnable(false)
endfunction

function ResetUnitAnimation takes unit who returns nothing
    call SetUnitAnimation(who, "stand")
endfunction

function QueueUnitAnimationBJ takes unit who, string names returns nothing
    call QueueUnitAnimation(who, names)
endfunction

function AddUnitAnimationPropertiesBJ takes boolean add, string names, unit who returns nothing
    call AddUnitAnimationProperties(who, names, add)
endfunction

function SetUnitTimeScalePercent takes unit who, real percent returns nothing
    call SetUnitTimeScale(who, percent / 100)
endfunction

function SetUnitScalePercent takes unit who, real x, real y, real z returns nothing
    call SetUnitScale(who, x / 100, y / 100, z / 100)
endfunction

function SetUnitVertexColorBJ takes unit who, real red, real green, real blue, real clearness returns nothing
    call SetUnitVertexColor(who, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100 - clearness))
endfunction
