//! What the natives of units, heroes, items and destructables answer. The right values are from lep/jassdoc's notes.

use crate::{assert_logs_on, assert_true_on, main_of};

const MAP: &str = r#"
size = [4096, 4096]
unit = [
    { name = "a", type = "h000" },
    { name = "hero", type = "H000", at = [0, 300] },
]
destructable = [{ name = "tree", at = [900, 900] }]

[unit_type]
h000 = { base = "dummy", spd = 300, turnRate = 0.15, type = "peon,tauren", race = "orc", itemSlots = 3 }
H000 = { base = "dummy", STR = 10, STRplus = 2, AGI = 10, INT = 10, Primary = "STR", heroAbilList = "A000,A001" }

[ability]
A000 = { code = "Xaaa", inert = true, levels = 3, Cool = 10 }
A001 = { code = "Xaaa", inert = true, levels = 1, reqLevel = 6 }

[item_type]
I000 = { abilList = "A000", uses = 2 }
"#;

const LOCALS: &str = "local unit a = HotcastUnit(\"a\")
    local unit hero = HotcastUnit(\"hero\")
    local item it = CreateItem('I000', 0, -200)
    local destructable tree = null";

#[track_caller]
fn assert_claims(claims: &str) {
    assert_true_on(MAP, "", LOCALS, claims);
}

#[test]
fn a_unit_has_the_classes_and_race_of_its_type() {
    assert_claims(
        "IsUnitType(a, UNIT_TYPE_PEON) and IsUnitType(a, UNIT_TYPE_TAUREN) and not IsUnitType(a, UNIT_TYPE_TOWNHALL)
        UnitAddType(hero, UNIT_TYPE_TOWNHALL) and IsUnitType(hero, UNIT_TYPE_TOWNHALL)
        GetUnitRace(a) == RACE_ORC and IsUnitRace(hero, RACE_OTHER) and IsUnitIdType('h000', UNIT_TYPE_PEON)",
    );
}

#[test]
fn a_maximum_or_armour_that_is_set_goes_on_following_attributes() {
    // A point of strength is 25 life.
    assert_claims(
        "call SetWidgetLife(hero, 300)
        call BlzSetUnitMaxHP(hero, 2000)
        BlzGetUnitMaxHP(hero) == 2000 and GetWidgetLife(hero) == 300
        call SetHeroStr(hero, 12, true)
        BlzGetUnitMaxHP(hero) == 2050
        call BlzSetUnitArmor(hero, 7)
        call SetHeroAgi(hero, 20, true)
        BlzGetUnitArmor(hero) == 7 + 10 * 0.3",
    );
}

#[test]
fn a_unit_with_its_pathing_off_is_put_exactly_where_it_is_told() {
    assert_claims(
        "call SetUnitPosition(a, 900, 900)
        GetUnitX(a) != 900 or GetUnitY(a) != 900
        call SetUnitPathing(a, false)
        call SetUnitPosition(a, 900, 900)
        GetUnitX(a) == 900 and GetUnitY(a) == 900",
    );
}

#[test]
fn the_two_pauses_are_apart_and_the_second_is_counted() {
    let body = format!(
        "{LOCALS}
        call BlzPauseUnitEx(a, true)
        call BlzPauseUnitEx(a, true)
        call BlzPauseUnitEx(a, false)
        call IssuePointOrder(a, \"move\", 900, 0)
        call TriggerSleepAction(0.2)
        if not IsUnitPaused(a) and GetUnitX(a) == 0 then
            call BlzPauseUnitEx(a, false)
        endif
        call TriggerSleepAction(1)
        if GetUnitX(a) > 100 then
            call BJDebugMsg(\"walks\")
        endif"
    );
    assert_logs_on(MAP, &main_of(&body), 1300, &["1200 walks"]);
}

#[test]
fn a_unit_turns_at_its_own_rate_unless_it_is_set_at_once() {
    // 0.15 radians in 0.03 s is 0.25 in a tick, and two ticks make 28.6 degrees.
    let body = format!(
        "{LOCALS}
        call BlzSetUnitFacingEx(a, 0)
        call SetUnitFacing(a, 90)
        call BJDebugMsg(R2SW(GetUnitFacing(a), 1, 1))
        call TriggerSleepAction(0.1)
        call BJDebugMsg(R2SW(GetUnitFacing(a), 1, 1))
        call TriggerSleepAction(0.4)
        call BJDebugMsg(I2S(R2I(GetUnitFacing(a) + 0.5)))"
    );
    assert_logs_on(MAP, &main_of(&body), 600, &["0 0.0", "100 28.6", "500 90"]);
}

#[test]
fn experience_never_lowers_a_level_and_stripping_takes_skills_with_it() {
    assert_claims(
        "call SetHeroLevel(hero, 6, false)
        call AddHeroXP(hero, -400, false)
        call SetHeroXP(hero, 0, false)
        GetHeroLevel(hero) == 6 and GetHeroXP(hero) == 0
        call SelectHeroSkill(hero, 'A000')
        call SelectHeroSkill(hero, 'A000')
        call SelectHeroSkill(hero, 'A000')
        call SelectHeroSkill(hero, 'A001')
        GetHeroSkillPoints(hero) == 2 and not UnitStripHeroLevel(hero, 0) and UnitStripHeroLevel(hero, 2)
        GetHeroLevel(hero) == 4 and GetUnitAbilityLevel(hero, 'A001') == 0 and GetUnitAbilityLevel(hero, 'A000') == 2
        GetHeroSkillPoints(hero) == 2 and GetHeroStr(hero, false) == 16
        UnitStripHeroLevel(hero, -1) and GetHeroLevel(hero) == 1 and not UnitStripHeroLevel(hero, 1)",
    );
}

#[test]
fn skill_points_are_added_only_as_far_as_skills_can_take_them() {
    assert_claims(
        "UnitModifySkillPoints(hero, 99) and GetHeroSkillPoints(hero) == 1 + 4
        not UnitModifySkillPoints(hero, 0) and UnitModifySkillPoints(hero, -9) and GetHeroSkillPoints(hero) == 0
        not UnitModifySkillPoints(hero, -1) and not UnitModifySkillPoints(a, 1)",
    );
}

#[test]
fn learning_a_skill_is_an_event() {
    let note = "function Note takes nothing returns nothing
        call SetUnitUserData(GetLearningUnit(), GetLearnedSkill() - 'A000' + 10 * GetLearnedSkillLevel())
        endfunction";
    let claims = "
        call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_HERO_SKILL)
        call TriggerAddAction(t, function Note)
        call SetHeroLevel(hero, 3, false)
        call SelectHeroSkill(hero, 'A000')
        call SelectHeroSkill(hero, 'A000')
        GetUnitUserData(hero) == 20";
    assert_true_on(MAP, note, &format!("{LOCALS}\nlocal trigger t = CreateTrigger()"), claims);
}

#[test]
fn an_ability_goes_one_level_past_its_last_and_comes_back_ready() {
    assert_claims(
        "UnitAddAbility(a, 'A000') and SetUnitAbilityLevel(a, 'A000', 9) == 3 and SetUnitAbilityLevel(a, 'A001', 1) == 0
        IncUnitAbilityLevel(a, 'A000') == 4 and IncUnitAbilityLevel(a, 'A000') == 4 and DecUnitAbilityLevel(a, 'A000') == 3
        call BlzStartUnitAbilityCooldown(a, 'A000', 4)
        BlzGetUnitAbilityCooldownRemaining(a, 'A000') == 4
        call BlzEndUnitAbilityCooldown(a, 'A000')
        BlzGetUnitAbilityCooldownRemaining(a, 'A000') == 0
        call BlzStartUnitAbilityCooldown(a, 'A000', 4)
        UnitRemoveAbility(a, 'A000') and UnitAddAbility(a, 'A000') and BlzGetUnitAbilityCooldownRemaining(a, 'A000') == 0",
    );
}

#[test]
fn an_items_abilities_are_its_carriers_until_it_is_dropped() {
    assert_claims(
        "UnitAddItem(a, it) and GetUnitAbilityLevel(a, 'A000') == 1 and SetUnitAbilityLevel(a, 'A000', 2) == 2
        call UnitRemoveItem(a, it)
        GetUnitAbilityLevel(a, 'A000') == 0 and UnitAddItem(a, it) and GetUnitAbilityLevel(a, 'A000') == 1",
    );
}

#[test]
fn an_item_keeps_its_slot() {
    assert_claims(
        "UnitAddItemToSlotById(a, 'I000', 1) and UnitItemInSlot(a, 0) == null and UnitItemInSlot(a, 1) != null
        not UnitAddItemToSlotById(a, 'I000', 1) and not UnitAddItemToSlotById(a, 'I000', 3)
        UnitAddItem(a, it) and UnitItemInSlot(a, 0) == it and UnitDropItemSlot(a, it, 1) and UnitItemInSlot(a, 1) == it
        call RemoveItem(UnitItemInSlot(a, 0))
        UnitItemInSlot(a, 0) == null and UnitItemInSlot(a, 1) == it and not UnitDropItemSlot(a, it, 3)
        ChooseRandomItem(77) == 0",
    );
}

#[test]
fn an_item_dies_with_no_life_and_one_that_is_hidden_cannot_be_fetched() {
    assert_claims(
        "call SetItemVisible(it, false)
        not IssueTargetOrder(a, \"smart\", it)
        call SetItemVisible(it, true)
        IssueTargetOrder(a, \"smart\", it)
        call SetWidgetLife(it, 20)
        GetWidgetLife(it) == 20
        call SetWidgetLife(it, 0)
        GetItemTypeId(it) == 0",
    );
}

#[test]
fn buffs_are_counted_and_removed_by_what_they_are_like() {
    assert_claims(
        "call UnitApplyTimedLife(a, 'B000', 60)
        GetUnitAbilityLevel(a, 'BTLF') == 1 and UnitCountBuffsEx(a, false, false, false, false, true, true, false) == 1
        not UnitHasBuffsEx(a, true, true, false, false, false, true, false)
        call UnitRemoveBuffsEx(a, true, true, true, false, true, true, false)
        UnitAlive(a)
        call UnitRemoveBuffs(a, true, true)
        not UnitAlive(a)",
    );
}

#[test]
fn orders_can_be_queued_counted_and_cleared() {
    assert_claims(
        "IssuePointOrder(a, \"move\", 500, 0) and BlzQueuePointOrderById(a, OrderId(\"move\"), 0, 500)
        BlzQueuePointOrderById(a, OrderId(\"move\"), 0, 0) and BlzGetUnitOrderCount(a) == 3
        call BlzUnitForceStopOrder(a, false)
        BlzGetUnitOrderCount(a) == 2
        call BlzUnitClearOrders(a, true)
        BlzGetUnitOrderCount(a) == 1 ",
    );
}

#[test]
fn a_destructable_comes_back_with_the_life_that_it_is_given() {
    let find = "globals\ndestructable found = null\nendglobals
        function Find takes nothing returns nothing\nset found = GetEnumDestructable()\nendfunction";
    let claims = "
        call EnumDestructablesInRect(GetWorldBounds(), null, function Find)
        set tree = found
        call SetDestructableMaxLife(tree, 80.5)
        call KillDestructable(tree)
        call DestructableRestoreLife(tree, 0, false)
        GetDestructableLife(tree) == 81
        call KillDestructable(tree)
        call SetDestructableLife(tree, 30)
        GetDestructableLife(tree) == 30
        call ShowDestructable(tree, false)
        set found = null
        call EnumDestructablesInRect(GetWorldBounds(), null, function Find)
        found == tree";
    assert_true_on(MAP, find, LOCALS, claims);
}
