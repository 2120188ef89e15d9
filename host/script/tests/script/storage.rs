//! Hashtables, game caches and pools.

use crate::{assert_logs_on, assert_true_on, main_of};

const MAP: &str = r#"
size = [4096, 4096]
unit = [{ name = "a" }]
unit_type.h000 = { base = "dummy" }
unit_type.h001 = { base = "dummy" }
unit_type.H000 = { base = "dummy", Primary = "STR", STR = 10, STRplus = 2, heroAbilList = "A000" }
ability.A000 = { code = "A000", levels = 3, inert = 1 }
item_type.I000 = { uses = 3 }
"#;

#[test]
fn a_handle_loads_only_as_its_own_type() {
    let claims = r#"
        call SaveWidgetHandle(t, 0, 0, CreateItem('I000', 0, 0))
        LoadItemHandle(t, 0, 0) != null and LoadWidgetHandle(t, 0, 0) != null and LoadUnitHandle(t, 0, 0) == null
        call SaveAgentHandle(t, 0, 0, HotcastUnit("a"))
        LoadUnitHandle(t, 0, 0) != null and LoadDestructableHandle(t, 0, 0) == null and LoadItemHandle(t, 0, 0) == null
        call SaveAgentHandle(t, 0, 0, CreateTimer())
        LoadTimerHandle(t, 0, 0) != null and LoadGroupHandle(t, 0, 0) == null and LoadPlayerHandle(t, 0, 0) == null
        call DestroyTimer(LoadTimerHandle(t, 0, 0))
        LoadTimerHandle(t, 0, 0) == null and HaveSavedHandle(t, 0, 0)
        GetStoredString(InitGameCache("c"), "m", "k") == """#;
    assert_true_on(MAP, "", "local hashtable t = InitHashtable()", claims);
}

#[test]
fn a_stored_hero_comes_back_as_it_was() {
    let body = r#"local gamecache c = InitGameCache("c")
        local unit hero = CreateUnit(Player(0), 'H000', 0, 500, 0)
        call SetHeroLevel(hero, 3, false)
        call SelectHeroSkill(hero, 'A000')
        call SetHeroStr(hero, 20, true)
        call SetItemCharges(UnitAddItemById(hero, 'I000'), 2)
        call SetWidgetLife(hero, 77)
        call StoreUnit(c, "m", "k", hero)
        call RemoveUnit(hero)
        call TriggerSleepAction(0.5)
        set hero = RestoreUnit(c, "M", "K", Player(1), 0, 900, 0)
        call BJDebugMsg(I2S(GetHeroLevel(hero)) + I2S(GetUnitAbilityLevel(hero, 'A000')) + I2S(GetHeroSkillPoints(hero)))
        call BJDebugMsg(I2S(GetHeroStr(hero, false)) + " " + I2S(GetItemCharges(UnitItemInSlot(hero, 0))) + " " + I2S(R2I(GetWidgetLife(hero))))
        if HaveStoredUnit(c, "m", "k") and GetOwningPlayer(hero) == Player(1) then
            call FlushStoredUnit(c, "m", "k")
        endif
        call BJDebugMsg(I2S(GetHandleId(RestoreUnit(c, "m", "k", Player(1), 0, 0, 0))))"#;
    assert_logs_on(MAP, &main_of(body), 600, &["500 312", "500 20 2 77", "500 0"]);
}

#[test]
fn a_pool_draws_by_weight() {
    let setup = "local unitpool units = CreateUnitPool()
        local itempool items = CreateItemPool()
        local integer turn = 0
        call UnitPoolAddUnitType(units, 'h000', 3)
        call UnitPoolAddUnitType(units, 'h001', 1)
        call UnitPoolAddUnitType(units, 'H000', 0)
        loop
            exitwhen turn == 400
            call PlaceRandomUnit(units, Player(1), turn * 10 - 2000, 900, 0)
            set turn = turn + 1
        endloop";
    // One in four of 400 is 100, with a standard deviation under 9.
    let claims = "
        GetPlayerUnitCount(Player(1), true) == 400 and GetPlayerTechCount(Player(1), 'H000', true) == 0
        IAbsBJ(GetPlayerTechCount(Player(1), 'h001', true) - 100) < 35
        call UnitPoolRemoveUnitType(units, 'h000')
        GetUnitTypeId(PlaceRandomUnit(units, Player(1), 0, 0, 0)) == 'h001'
        call DestroyUnitPool(units)
        PlaceRandomUnit(units, Player(1), 0, 0, 0) == null and PlaceRandomItem(items, 0, 0) == null
        call ItemPoolAddItemType(items, 'I000', 0.5)
        GetItemTypeId(PlaceRandomItem(items, 0, 0)) == 'I000'
        call ItemPoolRemoveItemType(items, 'I000')
        call ItemPoolAddItemType(items, 0, 1)
        PlaceRandomItem(items, 0, 0) == null";
    assert_true_on(MAP, "", setup, claims);
}
