// Items and drop tables.

globals
    item bj_lastCreatedItem = null
    item bj_lastRemovedItem = null
    item hc_item = null
    integer hc_choice = -1
    integer hc_weight = 0
endglobals

function EnumItemsInRectBJ takes rect area, code action returns nothing
    call EnumItemsInRect(area, null, action)
endfunction

function GetLastCreatedItem takes nothing returns item
    return bj_lastCreatedItem
endfunction

function CreateItemLoc takes integer id, location at returns item
    set bj_lastCreatedItem = CreateItem(id, GetLocationX(at), GetLocationY(at))
    return bj_lastCreatedItem
endfunction

function UnitAddItemSwapped takes item what, unit who returns boolean
    return UnitAddItem(who, what)
endfunction

function UnitAddItemByIdSwapped takes integer id, unit who returns item
    local item made = CreateItemLoc(id, GetUnitLoc(who))
    call UnitAddItem(who, made)
    return made
endfunction

function UnitItemInSlotBJ takes unit who, integer fromOne returns item
    return UnitItemInSlot(who, fromOne - 1)
endfunction

// It counts from 1, and gives 0 for none.
function GetInventoryIndexOfItemTypeBJ takes unit who, integer id returns integer
    local integer slot = 1
    loop
        exitwhen slot > bj_MAX_INVENTORY or (id != 0 and GetItemTypeId(UnitItemInSlotBJ(who, slot)) == id)
        set slot = slot + 1
    endloop
    return IntegerTertiaryOp(slot > bj_MAX_INVENTORY, 0, slot)
endfunction

function GetItemOfTypeFromUnitBJ takes unit who, integer id returns item
    return UnitItemInSlotBJ(who, GetInventoryIndexOfItemTypeBJ(who, id))
endfunction

function UnitHasItemOfTypeBJ takes unit who, integer id returns boolean
    return GetInventoryIndexOfItemTypeBJ(who, id) > 0
endfunction

function WidgetDropItem takes widget from, integer id returns item
    return CreateItem(id, GetWidgetX(from) + GetRandomReal(-32, 32), GetWidgetY(from) + GetRandomReal(-32, 32))
endfunction

function UnitDropItem takes unit from, integer id returns item
    return WidgetDropItem(from, id)
endfunction

// A drop table is drawn from as it is filled: each entry replaces the choice by its share of the weight so far.
function RandomDistReset takes nothing returns nothing
    set hc_choice = -1
    set hc_weight = 0
endfunction

function RandomDistAddItem takes integer id, integer weight returns nothing
    set hc_weight = hc_weight + weight
    if weight > 0 and GetRandomInt(1, hc_weight) <= weight then
        set hc_choice = id
    endif
endfunction

function RandomDistChoose takes nothing returns integer
    return hc_choice
endfunction

function GetItemLoc takes item what returns location
    return Location(GetItemX(what), GetItemY(what))
endfunction

function SetItemPositionLoc takes item what, location at returns nothing
    call SetItemPosition(what, GetLocationX(at), GetLocationY(at))
endfunction

function RectContainsItem takes item what, rect area returns boolean
    return what != null and not IsItemOwned(what) and RectContainsLoc(area, GetItemLoc(what))
endfunction

function GetItemLifeBJ takes widget what returns real
    return GetWidgetLife(what)
endfunction

function SetItemLifeBJ takes widget what, real life returns nothing
    call SetWidgetLife(what, life)
endfunction

function SetItemVisibleBJ takes boolean show, item what returns nothing
    call SetItemVisible(what, show)
endfunction

function IsItemHiddenBJ takes item what returns boolean
    return not IsItemVisible(what)
endfunction

function SetItemDroppableBJ takes item what, boolean droppable returns nothing
    call SetItemDroppable(what, droppable)
endfunction

function SetItemDropOnDeathBJ takes item what, boolean drops returns nothing
    call SetItemDropOnDeath(what, drops)
endfunction

function SetItemPlayerBJ takes item what, player owner, boolean recolours returns nothing
    call SetItemPlayer(what, owner, recolours)
endfunction

function ChooseRandomItemBJ takes integer level returns integer
    return ChooseRandomItem(level)
endfunction

function ChooseRandomItemExBJ takes integer level, itemtype class returns integer
    return ChooseRandomItemEx(class, level)
endfunction

function GetLastRemovedItem takes nothing returns item
    return bj_lastRemovedItem
endfunction

function UnitRemoveItemSwapped takes item what, unit who returns nothing
    set bj_lastRemovedItem = what
    call UnitRemoveItem(who, what)
endfunction

function UnitRemoveItemFromSlotSwapped takes integer fromOne, unit who returns item
    set bj_lastRemovedItem = UnitRemoveItemFromSlot(who, fromOne - 1)
    return bj_lastRemovedItem
endfunction

function UnitDropItemPointBJ takes unit who, item what, real x, real y returns boolean
    return UnitDropItemPoint(who, what, x, y)
endfunction

function UnitDropItemPointLoc takes unit who, item what, location at returns boolean
    return UnitDropItemPoint(who, what, GetLocationX(at), GetLocationY(at))
endfunction

function UnitDropItemTargetBJ takes unit who, item what, widget target returns boolean
    return UnitDropItemTarget(who, what, target)
endfunction

function UnitDropItemSlotBJ takes unit who, item what, integer fromOne returns boolean
    return UnitDropItemSlot(who, what, fromOne - 1)
endfunction

function UnitUseItemPointLoc takes unit who, item what, location at returns boolean
    return UnitUseItemPoint(who, what, GetLocationX(at), GetLocationY(at))
endfunction

function UnitUseItemDestructable takes unit who, item what, widget target returns boolean
    return UnitUseItemTarget(who, what, target)
endfunction

function UnitInventorySizeBJ takes unit who returns integer
    return UnitInventorySize(who)
endfunction

function UnitInventoryCount takes unit who returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_INVENTORY
        set count = count + IntegerTertiaryOp(UnitItemInSlot(who, slot) == null, 0, 1)
        set slot = slot + 1
    endloop
    return count
endfunction

function hc_OfferItem takes nothing returns nothing
    if hc_TakesTurn() then
        set hc_item = GetEnumItem()
    endif
endfunction

function RandomItemInRectBJ takes rect area, boolexpr filter returns item
    set hc_item = null
    set hc_count = 0
    call EnumItemsInRect(area, filter, function hc_OfferItem)
    return hc_item
endfunction

function RandomItemInRectSimpleBJ takes rect area returns item
    return RandomItemInRectBJ(area, null)
endfunction
