//! The editor's helpers in Hotcast's library that do more than pass their arguments on.

use glam::{Vec2, Vec3};

use crate::{Run, assert_logs, assert_true_on, main_of};

const MAP: &str = r#"
size = [4096, 4096]
unit = [{ name = "a" }, { name = "b", player = 1, at = [500, 0] }]
destructable = [{ at = [900, 900] }]
unit_type.h000 = { base = "dummy", HP = 200 }
unit_type.H000 = { base = "dummy", Primary = "STR", STR = 10 }
unit_type.H001 = { base = "H000" }
unit_type.ngol = { targType = "structure" }
unit_type.ugol = { targType = "structure" }
item_type.I000 = { uses = 1 }
item_type.I001 = { uses = 1 }
"#;

#[track_caller]
fn assert_true(claims: &str) {
    let setup = r#"local unit a = HotcastUnit("a")
        local unit b = HotcastUnit("b")
        local unit hero = CreateUnit(Player(0), 'H000', 0, 900, 0)
        local group all = GetUnitsInRectAll(GetWorldBounds())
        local hashtable t = InitHashtableBJ()"#;
    assert_true_on(MAP, "", setup, claims);
}

#[test]
fn numbers_names_and_rects() {
    assert_true(
        r#"PercentTo255(50) == 128 and PercentTo255(-1) == 0 and PercentTo255(101) == 255 and ISignBJ(0) == 1 and RSignBJ(-0.5) == -1
        UnitId2StringBJ('h999') == "" and OrderId2StringBJ('h000') == "custom_h000" and String2OrderIdBJ("custom_h000") == 'h000'
        CompareRectsBJ(OffsetRectBJ(GetRectFromCircleBJ(Location(-1000, 0), 1000), 100, 5), Rect(-1900, -995, 100, 1005))
        GetRectWidthBJ(RectFromCenterSizeBJ(Location(0, 0), 3000, 10)) == 3000"#,
    );
}

#[test]
fn tables_take_the_inner_key_first() {
    assert_true(
        r#"SaveGroupHandleBJ(all, 1, 2, t) and LoadGroupHandle(t, 2, 1) == all and LoadGroupHandleBJ(1, 2, t) == all
        HaveSavedValue(1, bj_HASHTABLE_HANDLE, 2, t) and not HaveSavedValue(1, bj_HASHTABLE_REAL, 2, t) and LoadStringBJ(1, 2, t) == ""
        call StoreRealBJ(2.5, "k", "m", InitGameCacheBJ("c"))
        GetStoredReal(GetLastCreatedGameCacheBJ(), "m", "k") == 2.5 and HaveStoredValue("k", bj_GAMECACHE_REAL, "m", InitGameCache("c"))"#,
    );
}

#[test]
fn groups_and_forces_are_counted_and_drawn_from() {
    assert_true(
        "CountUnitsInGroup(GetRandomSubGroup(2, all)) == 2 and CountUnitsInGroup(GetRandomSubGroup(9, all)) == 3
        IsUnitGroupInRectBJ(all, Rect(0, 0, 500, 900)) and not IsUnitGroupInRectBJ(all, Rect(0, 0, 499, 900))
        call PauseAllUnitsBJ(true)
        IsUnitPausedBJ(b) and IsUnitPausedBJ(hero)
        call KillUnit(b)
        IsUnitGroupDeadBJ(GetUnitsOfPlayerAll(Player(1))) and not IsUnitGroupDeadBJ(all)
        CountLivingPlayerUnitsOfTypeId('H000', Player(0)) == 1 and IsUnitInGroup(GroupPickRandomUnit(all), all)
        CountPlayersInForceBJ(GetPlayersByMapControl(MAP_CONTROL_USER)) == 2 and ForcePickRandomPlayer(GetPlayersEnemies(Player(0))) == Player(1)
        call SetForceAllianceStateBJ(GetPlayersAll(), GetPlayersAll(), bj_ALLIANCE_NEUTRAL)
        PlayersAreCoAllied(Player(0), Player(1)) and not GetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_XP)
        GetDestructableX(RandomDestructableInRectSimpleBJ(GetWorldBounds())) == 900",
    );
}

#[test]
fn a_heros_numbers_are_added_to_taken_from_and_set() {
    assert_true(
        "call ModifyHeroStat(bj_HEROSTAT_STR, hero, bj_MODIFYMETHOD_ADD, 5)
        call ModifyHeroStat(bj_HEROSTAT_STR, hero, bj_MODIFYMETHOD_SUB, 2)
        call ModifyHeroStat(bj_HEROSTAT_STR, hero, bj_MODIFYMETHOD_SUB, 99)
        call ModifyHeroStat(bj_HEROSTAT_INT, hero, bj_MODIFYMETHOD_SET, 7)
        GetHeroStr(hero, false) == 13 and GetHeroStatBJ(bj_HEROSTAT_INT, hero, true) == 7
        call SetHeroLevelBJ(hero, 5, false)
        ModifyHeroSkillPoints(hero, bj_MODIFYMETHOD_SET, 2) and GetHeroSkillPoints(hero) == 2",
    );
}

#[test]
fn a_replaced_unit_hands_on_its_place_life_items_and_gold() {
    assert_true(
        "call SetUnitLifePercentBJ(b, 25)
        set b = ReplaceUnitBJ(b, 'h000', bj_UNIT_STATE_METHOD_RELATIVE)
        GetWidgetLife(b) == 50 and GetUnitX(b) == 500 and GetPlayerUnitCount(Player(1), true) == 1
        call SetHeroLevelBJ(hero, 3, false)
        call UnitAddItemByIdSwapped('I000', hero)
        call UnitAddItemByIdSwapped('I001', hero)
        set hero = ReplaceUnitBJ(hero, 'H001', bj_UNIT_STATE_METHOD_MAXIMUM)
        GetHeroLevel(hero) == 3 and UnitInventoryCount(hero) == 2 and GetInventoryIndexOfItemTypeBJ(hero, 'I001') == 2
        call UnitRemoveItemFromSlotSwapped(1, hero)
        UnitHasItemOfTypeBJ(hero, 'I001') and GetItemOfTypeFromUnitBJ(hero, 'I000') == null
        RandomItemInRectSimpleBJ(GetWorldBounds()) == GetLastRemovedItem() and GetItemTypeId(GetLastRemovedItem()) == 'I000'
        set a = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', -900, 0, 0)
        call SetResourceAmount(a, 300)
        GetResourceAmount(BlightGoldMineForPlayer(a, Player(1))) == 300 and GetOwningPlayer(GetLastHauntedGoldMine()) == Player(1)",
    );
}

#[test]
fn floating_text_takes_the_editors_sizes_speeds_and_percentages() {
    let body = r#"call CreateTextTagLocBJ("12!", Location(10, 20), 30, 10, 100, 50, 0, 0)
        call SetTextTagVelocityBJ(GetLastCreatedTextTag(), 128, 90)
        call ShowTextTagForceBJ(false, CreateTextTagUnitBJ("hid", HotcastUnit("a"), 0, 10, 0, 0, 0, 0), GetPlayersAll())"#;
    let [tag] = Run::new(&main_of(body)).until(1000).sim.frame(None).text_tags.try_into().unwrap();
    assert_eq!((&*tag.text, tag.at), ("12!", Vec3::new(10.0, 20.0, 30.0)));
    assert_eq!(tag.color, [255, 128, 0, 255]);
    assert!((tag.height - 0.023).abs() < 1e-6 && tag.drift.abs_diff_eq(Vec2::Y * 0.071, 1e-6));
}

#[test]
fn a_message_to_a_force_is_logged_once_if_anybody_is_told() {
    let body = r#"call DisplayTextToForce(GetPlayersAll(), "all")
        call DisplayTimedTextToForce(GetForceOfPlayer(Player(1)), 5, "one")
        call DisplayTextToForce(CreateForce(), "none")"#;
    assert_logs(&main_of(body), 50, &["0 all", "0 one"]);
}
