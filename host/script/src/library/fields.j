// Setting the fields of abilities, items and units.

globals
    boolean bj_lastInstObjFuncSuccessful = true
endglobals

function BlzIsLastInstanceObjectFunctionSuccessful takes nothing returns boolean
    return bj_lastInstObjFuncSuccessful
endfunction

function BlzSetAbilityBooleanFieldBJ takes ability which, abilitybooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanField(which, field, value)
endfunction

function BlzSetAbilityIntegerFieldBJ takes ability which, abilityintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerField(which, field, value)
endfunction

function BlzSetAbilityRealFieldBJ takes ability which, abilityrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealField(which, field, value)
endfunction

function BlzSetAbilityStringFieldBJ takes ability which, abilitystringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringField(which, field, value)
endfunction

function BlzSetAbilityBooleanLevelFieldBJ takes ability which, abilitybooleanlevelfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelField(which, field, level, value)
endfunction

function BlzSetAbilityIntegerLevelFieldBJ takes ability which, abilityintegerlevelfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelField(which, field, level, value)
endfunction

function BlzSetAbilityRealLevelFieldBJ takes ability which, abilityreallevelfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelField(which, field, level, value)
endfunction

function BlzSetAbilityStringLevelFieldBJ takes ability which, abilitystringlevelfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelField(which, field, level, value)
endfunction

function BlzSetItemBooleanFieldBJ takes item what, itembooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemBooleanField(what, field, value)
endfunction

function BlzSetItemIntegerFieldBJ takes item what, itemintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemIntegerField(what, field, value)
endfunction

function BlzSetItemRealFieldBJ takes item what, itemrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemRealField(what, field, value)
endfunction

function BlzSetItemStringFieldBJ takes item what, itemstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemStringField(what, field, value)
endfunction

function BlzSetUnitBooleanFieldBJ takes unit who, unitbooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitBooleanField(who, field, value)
endfunction

function BlzSetUnitIntegerFieldBJ takes unit who, unitintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitIntegerField(who, field, value)
endfunction

function BlzSetUnitRealFieldBJ takes unit who, unitrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitRealField(who, field, value)
endfunction

function BlzSetUnitStringFieldBJ takes unit who, unitstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitStringField(who, field, value)
endfunction

function BlzSetUnitWeaponBooleanFieldBJ takes unit who, unitweaponbooleanfield field, integer weapon, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponBooleanField(who, field, weapon, value)
endfunction

function BlzSetUnitWeaponIntegerFieldBJ takes unit who, unitweaponintegerfield field, integer weapon, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponIntegerField(who, field, weapon, value)
endfunction

function BlzSetUnitWeaponRealFieldBJ takes unit who, unitweaponrealfield field, integer weapon, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponRealField(who, field, weapon, value)
endfunction

function BlzSetUnitWeaponStringFieldBJ takes unit who, unitweaponstringfield field, integer weapon, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponStringField(who, field, weapon, value)
endfunction

function BlzItemAddAbilityBJ takes item what, integer id returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemAddAbility(what, id)
endfunction

function BlzItemRemoveAbilityBJ takes item what, integer id returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemRemoveAbility(what, id)
endfunction
