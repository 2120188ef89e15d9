globals
    hashtable digits = InitHashtable()
endglobals

function Append takes nothing returns nothing
    local integer gold = GetPlayerState(GetTriggerPlayer(), PLAYER_STATE_RESOURCE_GOLD)
    local integer digit = LoadInteger(digits, GetHandleId(GetTriggerEventId()), 0)
    call SetPlayerState(GetTriggerPlayer(), PLAYER_STATE_RESOURCE_GOLD, gold * 10 + digit)
endfunction

function IsAsExpected takes nothing returns boolean
    if GetTriggerPlayer() == Player(0) then
        return GetSpellAbilityId() == 'A000' and GetSpellTargetUnit() == HotcastUnit("victim") and GetSpellTargetX() == 300
    elseif GetTriggerPlayer() == Player(2) then
        return GetUnitTypeId(GetSummonedUnit()) == 'osw1' or GetUnitTypeId(GetDyingUnit()) == 'osw1'
    elseif GetTriggerPlayer() == Player(3) then
        return GetAttacker() == HotcastUnit("boxer") or GetEventDamage() == 10
    endif
    return GetManipulatedItem() == HotcastItem("potion")
endfunction

function Note takes integer number, playerunitevent what, integer digit returns nothing
    local trigger noting = CreateTrigger()
    call SaveInteger(digits, GetHandleId(what), 0, digit)
    call TriggerRegisterPlayerUnitEvent(noting, Player(number), what, null)
    call TriggerAddCondition(noting, Condition(function IsAsExpected))
    call TriggerAddAction(noting, function Append)
endfunction

function main takes nothing returns nothing
    local unit seer = HotcastUnit("seer")
    call Note(0, EVENT_PLAYER_UNIT_SPELL_CHANNEL, 1)
    call Note(0, EVENT_PLAYER_UNIT_SPELL_CAST, 2)
    call Note(0, EVENT_PLAYER_UNIT_SPELL_EFFECT, 3)
    call Note(0, EVENT_PLAYER_UNIT_SPELL_FINISH, 4)
    call Note(0, EVENT_PLAYER_UNIT_SPELL_ENDCAST, 5)
    call Note(2, EVENT_PLAYER_UNIT_SUMMON, 6)
    call Note(2, EVENT_PLAYER_UNIT_DEATH, 7)
    call Note(3, EVENT_PLAYER_UNIT_ATTACKED, 8)
    call Note(3, EVENT_PLAYER_UNIT_DAMAGED, 9)
    call Note(4, EVENT_PLAYER_UNIT_PICKUP_ITEM, 1)
    call Note(4, EVENT_PLAYER_UNIT_DROP_ITEM, 2)
    call UnitAddAbility(seer, 'A000')
    call IncUnitAbilityLevel(seer, 'A000')
    call IssueTargetOrder(seer, "chainlightning", HotcastUnit("victim"))
endfunction
