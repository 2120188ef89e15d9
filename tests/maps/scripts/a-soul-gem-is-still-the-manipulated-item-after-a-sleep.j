globals
    item spent
endglobals

function IsGem takes nothing returns boolean
    return GetItemTypeId(GetManipulatedItem()) == 'gsou'
endfunction

function Captured takes nothing returns nothing
    set spent = GetManipulatedItem()
    call TriggerSleepAction(1)
    if IsGem() and GetManipulatedItem() == spent and UnitHasItemOfTypeBJ(GetManipulatingUnit(), 'soul') then
        call AdjustPlayerStateBJ(100, GetTriggerPlayer(), PLAYER_STATE_RESOURCE_GOLD)
    endif
endfunction

function main takes nothing returns nothing
    local trigger capture = CreateTrigger()
    call TriggerRegisterAnyUnitEventBJ(capture, EVENT_PLAYER_UNIT_USE_ITEM)
    call TriggerAddCondition(capture, Condition(function IsGem))
    call TriggerAddAction(capture, function Captured)
    call TriggerSleepAction(2.5)
    if GetItemTypeId(spent) == 0 then
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 1)
    endif
endfunction
