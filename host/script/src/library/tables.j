// Hashtables and game caches. The editor gives the inner key before the outer, and the table last.

globals
    hashtable bj_lastCreatedHashtable = null
    gamecache bj_lastCreatedGameCache = null
    unit bj_lastLoadedUnit = null
endglobals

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

function FlushParentHashtableBJ takes hashtable table returns nothing
    call FlushParentHashtable(table)
endfunction

function SaveBooleanBJ takes boolean value, integer child, integer parent, hashtable table returns nothing
    call SaveBoolean(table, parent, child, value)
endfunction

function LoadBooleanBJ takes integer child, integer parent, hashtable table returns boolean
    return LoadBoolean(table, parent, child)
endfunction

function SaveStringBJ takes string value, integer child, integer parent, hashtable table returns boolean
    return SaveStr(table, parent, child, value)
endfunction

function LoadStringBJ takes integer child, integer parent, hashtable table returns string
    return hc_OrEmpty(LoadStr(table, parent, child))
endfunction

function HaveSavedValue takes integer child, integer kind, integer parent, hashtable table returns boolean
    local boolean array has
    set has[bj_HASHTABLE_BOOLEAN] = HaveSavedBoolean(table, parent, child)
    set has[bj_HASHTABLE_INTEGER] = HaveSavedInteger(table, parent, child)
    set has[bj_HASHTABLE_REAL] = HaveSavedReal(table, parent, child)
    set has[bj_HASHTABLE_STRING] = HaveSavedString(table, parent, child)
    set has[bj_HASHTABLE_HANDLE] = HaveSavedHandle(table, parent, child)
    return has[kind]
endfunction

function SavePlayerHandleBJ takes player value, integer child, integer parent, hashtable table returns boolean
    return SavePlayerHandle(table, parent, child, value)
endfunction

function LoadPlayerHandleBJ takes integer child, integer parent, hashtable table returns player
    return LoadPlayerHandle(table, parent, child)
endfunction

function SaveWidgetHandleBJ takes widget value, integer child, integer parent, hashtable table returns boolean
    return SaveWidgetHandle(table, parent, child, value)
endfunction

function LoadWidgetHandleBJ takes integer child, integer parent, hashtable table returns widget
    return LoadWidgetHandle(table, parent, child)
endfunction

function SaveDestructableHandleBJ takes destructable value, integer child, integer parent, hashtable table returns boolean
    return SaveDestructableHandle(table, parent, child, value)
endfunction

function LoadDestructableHandleBJ takes integer child, integer parent, hashtable table returns destructable
    return LoadDestructableHandle(table, parent, child)
endfunction

function SaveItemHandleBJ takes item value, integer child, integer parent, hashtable table returns boolean
    return SaveItemHandle(table, parent, child, value)
endfunction

function LoadItemHandleBJ takes integer child, integer parent, hashtable table returns item
    return LoadItemHandle(table, parent, child)
endfunction

function SaveAbilityHandleBJ takes ability value, integer child, integer parent, hashtable table returns boolean
    return SaveAbilityHandle(table, parent, child, value)
endfunction

function LoadAbilityHandleBJ takes integer child, integer parent, hashtable table returns ability
    return LoadAbilityHandle(table, parent, child)
endfunction

function SaveTimerHandleBJ takes timer value, integer child, integer parent, hashtable table returns boolean
    return SaveTimerHandle(table, parent, child, value)
endfunction

function LoadTimerHandleBJ takes integer child, integer parent, hashtable table returns timer
    return LoadTimerHandle(table, parent, child)
endfunction

function SaveTriggerHandleBJ takes trigger value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerHandle(table, parent, child, value)
endfunction

function LoadTriggerHandleBJ takes integer child, integer parent, hashtable table returns trigger
    return LoadTriggerHandle(table, parent, child)
endfunction

function SaveTriggerConditionHandleBJ takes triggercondition value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerConditionHandle(table, parent, child, value)
endfunction

function LoadTriggerConditionHandleBJ takes integer child, integer parent, hashtable table returns triggercondition
    return LoadTriggerConditionHandle(table, parent, child)
endfunction

function SaveTriggerActionHandleBJ takes triggeraction value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerActionHandle(table, parent, child, value)
endfunction

function LoadTriggerActionHandleBJ takes integer child, integer parent, hashtable table returns triggeraction
    return LoadTriggerActionHandle(table, parent, child)
endfunction

function SaveTriggerEventHandleBJ takes event value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerEventHandle(table, parent, child, value)
endfunction

function LoadTriggerEventHandleBJ takes integer child, integer parent, hashtable table returns event
    return LoadTriggerEventHandle(table, parent, child)
endfunction

function SaveBooleanExprHandleBJ takes boolexpr value, integer child, integer parent, hashtable table returns boolean
    return SaveBooleanExprHandle(table, parent, child, value)
endfunction

function LoadBooleanExprHandleBJ takes integer child, integer parent, hashtable table returns boolexpr
    return LoadBooleanExprHandle(table, parent, child)
endfunction

function SaveForceHandleBJ takes force value, integer child, integer parent, hashtable table returns boolean
    return SaveForceHandle(table, parent, child, value)
endfunction

function LoadForceHandleBJ takes integer child, integer parent, hashtable table returns force
    return LoadForceHandle(table, parent, child)
endfunction

function SaveGroupHandleBJ takes group value, integer child, integer parent, hashtable table returns boolean
    return SaveGroupHandle(table, parent, child, value)
endfunction

function LoadGroupHandleBJ takes integer child, integer parent, hashtable table returns group
    return LoadGroupHandle(table, parent, child)
endfunction

function SaveLocationHandleBJ takes location value, integer child, integer parent, hashtable table returns boolean
    return SaveLocationHandle(table, parent, child, value)
endfunction

function LoadLocationHandleBJ takes integer child, integer parent, hashtable table returns location
    return LoadLocationHandle(table, parent, child)
endfunction

function SaveRectHandleBJ takes rect value, integer child, integer parent, hashtable table returns boolean
    return SaveRectHandle(table, parent, child, value)
endfunction

function LoadRectHandleBJ takes integer child, integer parent, hashtable table returns rect
    return LoadRectHandle(table, parent, child)
endfunction

function SaveRegionHandleBJ takes region value, integer child, integer parent, hashtable table returns boolean
    return SaveRegionHandle(table, parent, child, value)
endfunction

function LoadRegionHandleBJ takes integer child, integer parent, hashtable table returns region
    return LoadRegionHandle(table, parent, child)
endfunction

function SaveSoundHandleBJ takes sound value, integer child, integer parent, hashtable table returns boolean
    return SaveSoundHandle(table, parent, child, value)
endfunction

function LoadSoundHandleBJ takes integer child, integer parent, hashtable table returns sound
    return LoadSoundHandle(table, parent, child)
endfunction

function SaveTextTagHandleBJ takes texttag value, integer child, integer parent, hashtable table returns boolean
    return SaveTextTagHandle(table, parent, child, value)
endfunction

function LoadTextTagHandleBJ takes integer child, integer parent, hashtable table returns texttag
    return LoadTextTagHandle(table, parent, child)
endfunction

function SaveImageHandleBJ takes image value, integer child, integer parent, hashtable table returns boolean
    return SaveImageHandle(table, parent, child, value)
endfunction

function LoadImageHandleBJ takes integer child, integer parent, hashtable table returns image
    return LoadImageHandle(table, parent, child)
endfunction

function SaveUbersplatHandleBJ takes ubersplat value, integer child, integer parent, hashtable table returns boolean
    return SaveUbersplatHandle(table, parent, child, value)
endfunction

function LoadUbersplatHandleBJ takes integer child, integer parent, hashtable table returns ubersplat
    return LoadUbersplatHandle(table, parent, child)
endfunction

function SaveFogModifierHandleBJ takes fogmodifier value, integer child, integer parent, hashtable table returns boolean
    return SaveFogModifierHandle(table, parent, child, value)
endfunction

function LoadFogModifierHandleBJ takes integer child, integer parent, hashtable table returns fogmodifier
    return LoadFogModifierHandle(table, parent, child)
endfunction

function SaveTimerDialogHandleBJ takes timerdialog value, integer child, integer parent, hashtable table returns boolean
    return SaveTimerDialogHandle(table, parent, child, value)
endfunction

function LoadTimerDialogHandleBJ takes integer child, integer parent, hashtable table returns timerdialog
    return LoadTimerDialogHandle(table, parent, child)
endfunction

function SaveUnitPoolHandleBJ takes unitpool value, integer child, integer parent, hashtable table returns boolean
    return SaveUnitPoolHandle(table, parent, child, value)
endfunction

function LoadUnitPoolHandleBJ takes integer child, integer parent, hashtable table returns unitpool
    return LoadUnitPoolHandle(table, parent, child)
endfunction

function SaveItemPoolHandleBJ takes itempool value, integer child, integer parent, hashtable table returns boolean
    return SaveItemPoolHandle(table, parent, child, value)
endfunction

function LoadItemPoolHandleBJ takes integer child, integer parent, hashtable table returns itempool
    return LoadItemPoolHandle(table, parent, child)
endfunction

function SaveHashtableHandleBJ takes hashtable value, integer child, integer parent, hashtable table returns boolean
    return SaveHashtableHandle(table, parent, child, value)
endfunction

function LoadHashtableHandleBJ takes integer child, integer parent, hashtable table returns hashtable
    return LoadHashtableHandle(table, parent, child)
endfunction

function GetLastCreatedGameCacheBJ takes nothing returns gamecache
    return bj_lastCreatedGameCache
endfunction

function InitGameCacheBJ takes string file returns gamecache
    set bj_lastCreatedGameCache = InitGameCache(file)
    return bj_lastCreatedGameCache
endfunction

function FlushGameCacheBJ takes gamecache cache returns nothing
    call FlushGameCache(cache)
endfunction

function FlushStoredMissionBJ takes string mission, gamecache cache returns nothing
    call FlushStoredMission(cache, mission)
endfunction

function StoreIntegerBJ takes integer value, string key, string mission, gamecache cache returns nothing
    call StoreInteger(cache, mission, key, value)
endfunction

function GetStoredIntegerBJ takes string key, string mission, gamecache cache returns integer
    return GetStoredInteger(cache, mission, key)
endfunction

function StoreRealBJ takes real value, string key, string mission, gamecache cache returns nothing
    call StoreReal(cache, mission, key, value)
endfunction

function GetStoredRealBJ takes string key, string mission, gamecache cache returns real
    return GetStoredReal(cache, mission, key)
endfunction

function StoreBooleanBJ takes boolean value, string key, string mission, gamecache cache returns nothing
    call StoreBoolean(cache, mission, key, value)
endfunction

function GetStoredBooleanBJ takes string key, string mission, gamecache cache returns boolean
    return GetStoredBoolean(cache, mission, key)
endfunction

function StoreStringBJ takes string value, string key, string mission, gamecache cache returns boolean
    return StoreString(cache, mission, key, value)
endfunction

function GetStoredStringBJ takes string key, string mission, gamecache cache returns string
    return GetStoredString(cache, mission, key)
endfunction

function HaveStoredValue takes string key, integer kind, string mission, gamecache cache returns boolean
    local boolean array has
    set has[bj_GAMECACHE_BOOLEAN] = HaveStoredBoolean(cache, mission, key)
    set has[bj_GAMECACHE_INTEGER] = HaveStoredInteger(cache, mission, key)
    set has[bj_GAMECACHE_REAL] = HaveStoredReal(cache, mission, key)
    set has[bj_GAMECACHE_UNIT] = HaveStoredUnit(cache, mission, key)
    set has[bj_GAMECACHE_STRING] = HaveStoredString(cache, mission, key)
    return has[kind]
endfunction

function StoreUnitBJ takes unit who, string key, string mission, gamecache cache returns boolean
    return StoreUnit(cache, mission, key, who)
endfunction

function GetLastRestoredUnitBJ takes nothing returns unit
    return bj_lastLoadedUnit
endfunction

function RestoreUnitLocFacingAngleBJ takes string key, string mission, gamecache cache, player owner, location at, real facing returns unit
    set bj_lastLoadedUnit = RestoreUnit(cache, mission, key, owner, GetLocationX(at), GetLocationY(at), facing)
    return bj_lastLoadedUnit
endfunction

function RestoreUnitLocFacingPointBJ takes string key, string mission, gamecache cache, player owner, location at, location towards returns unit
    return RestoreUnitLocFacingAngleBJ(key, mission, cache, owner, at, AngleBetweenPoints(at, towards))
endfunction
