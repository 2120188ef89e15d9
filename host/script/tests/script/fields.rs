//! The fields of one unit, ability or item. `tests/maps/scripts` shows that packs read them.

use crate::{Run, assert_logs_on, assert_true_on, main_of, script};

const MAP: &str = r#"
size = [4096, 4096]
unit = [
    { name = "a", type = "h000", abilities = { A000 = 1 } },
    { name = "b", type = "h000", at = [0, 900], abilities = { A000 = 1 } },
    { name = "foe", player = 1, at = [1500, 0] },
]
ability.A000 = { code = "Xaaa", inert = true, levels = 2, Cool = [10, 8], Cost = 30, DataA = [85, 125], UnitID = "h000" }
item_type.I000 = { Level = 3, uses = 2 }

[unit_type.h000]
base = "dummy"
itemSlots = 1
defType = "large"
acquire = 200
weapsOn = 1
weapTp1 = "normal"
atkType1 = "pierce"
targs1 = "ground"
dmgplus1 = 10
dice1 = 1
sides1 = 1
cool1 = 1
rangeN1 = 100
"#;

const LOCALS: &str = "local unit a = HotcastUnit(\"a\")
    local unit b = HotcastUnit(\"b\")
    local ability own = BlzGetUnitAbility(a, 'A000')
    local item it = CreateItem('I000', 0, -200)";

#[test]
fn a_units_field_is_its_own() {
    let claims = r#"
        BlzGetUnitIntegerField(a, UNIT_IF_DEFENSE_TYPE) == 2 and BlzSetUnitIntegerField(a, UNIT_IF_DEFENSE_TYPE, 6)
        BlzGetUnitIntegerField(a, UNIT_IF_DEFENSE_TYPE) == 6 and BlzGetUnitIntegerField(b, UNIT_IF_DEFENSE_TYPE) == 2
        BlzGetUnitWeaponIntegerField(a, UNIT_WEAPON_IF_ATTACK_ATTACK_TYPE, 0) == GetHandleId(ATTACK_TYPE_PIERCE)
        BlzGetUnitBaseDamage(a, 0) == 10 and BlzGetUnitAttackCooldown(a, 0) == 1 and BlzGetUnitBaseDamage(a, 1) == 0
        BlzSetUnitRealField(a, UNIT_RF_HP, 250) and GetWidgetLife(a) == 250 and BlzGetUnitRealField(a, UNIT_RF_HP) == 250
        BlzSetUnitStringField(a, UNIT_SF_NAME, "Named") and GetUnitName(a) == "Named" and GetUnitName(b) != "Named"
        BlzSetUnitIntegerField(a, UNIT_IF_ARMOR_TYPE, 3) and BlzGetUnitIntegerField(a, UNIT_IF_ARMOR_TYPE) == 3
        not BlzSetUnitRealField(null, UNIT_RF_HP, 1) and BlzGetUnitStringField(null, UNIT_SF_NAME) == """#;
    assert_true_on(MAP, "", LOCALS, claims);
}

#[test]
fn a_weapon_hits_as_its_fields_say_and_not_at_all_when_it_is_off() {
    // Chaos does the same to every armour: 49 and one die of one side.
    let body = format!(
        "{LOCALS}
        local unit foe = HotcastUnit(\"foe\")
        call BlzSetUnitBaseDamage(a, 49, 0)
        call BlzSetUnitWeaponIntegerField(a, UNIT_WEAPON_IF_ATTACK_ATTACK_TYPE, 0, 5)
        call BlzSetUnitAttackCooldown(a, 0.5, 0)
        call SetUnitX(foe, 90)
        call IssueTargetOrder(a, \"attack\", foe)
        call TriggerSleepAction(0.75)
        call BJDebugMsg(R2S(GetWidgetLife(foe)))
        call BlzSetUnitWeaponBooleanField(a, UNIT_WEAPON_BF_ATTACKS_ENABLED, 0, false)
        call TriggerSleepAction(1)
        call BJDebugMsg(R2S(GetWidgetLife(foe)))"
    );
    assert_logs_on(MAP, &main_of(&body), 1800, &["750 900.000", "1750 900.000"]);
}

#[test]
fn an_abilitys_field_is_one_units_at_one_level_until_the_ability_is_removed() {
    let claims = "
        own == BlzGetUnitAbilityByIndex(a, 0) and BlzGetAbilityId(own) == 'A000' and BlzGetUnitAbility(a, 'A001') == null
        BlzGetAbilityRealLevelField(own, ABILITY_RLF_DAMAGE_PER_TARGET_OCL1, 1) == 125
        BlzGetAbilityIntegerField(own, ABILITY_IF_LEVELS) == 2 and BlzGetUnitAbilityManaCost(a, 'A000', 0) == 30
        BlzGetAbilityIntegerLevelField(own, ConvertAbilityIntegerLevelField('Hwe1'), 0) == 'h000'
        call BlzSetUnitAbilityCooldown(a, 'A000', 1, 2)
        BlzGetAbilityRealLevelField(own, ABILITY_RLF_COOLDOWN, 1) == 2 and BlzGetUnitAbilityCooldown(a, 'A000', 0) == 10
        BlzGetUnitAbilityCooldown(b, 'A000', 1) == 8 and BlzGetAbilityCooldown('A000', 1) == 8
        not BlzSetAbilityRealLevelField(own, ABILITY_RLF_COOLDOWN, 2, 1)
        UnitRemoveAbility(a, 'A000') and UnitAddAbility(a, 'A000') and BlzGetUnitAbilityCooldown(a, 'A000', 1) == 8";
    assert_true_on(MAP, "", LOCALS, claims);
}

#[test]
fn an_items_field_and_abilities_are_its_own() {
    let claims = "
        BlzGetItemIntegerField(it, ITEM_IF_NUMBER_OF_CHARGES) == 2 and BlzSetItemIntegerField(it, ITEM_IF_LEVEL, 5)
        GetItemLevel(it) == 5 and GetItemLevel(CreateItem('I000', 0, 0)) == 3
        call UnitRemoveAbility(a, 'A000')
        not BlzItemAddAbility(it, 'A000') and UnitAddItem(a, it) and BlzItemAddAbility(it, 'A000')
        GetUnitAbilityLevel(a, 'A000') == 1 and BlzGetAbilityId(BlzGetItemAbilityByIndex(it, 0)) == 'A000'
        call SetItemDroppable(it, false)
        not UnitDropItemPoint(a, it, 0, 0) and not BlzGetItemBooleanField(it, ITEM_BF_CAN_BE_DROPPED)";
    assert_true_on(MAP, "", LOCALS, claims);
}

#[test]
fn a_field_that_hotcast_lacks_is_reported_once() {
    let body =
        format!("{LOCALS}{}", "\ncall BlzSetUnitIntegerField(a, UNIT_IF_MOVE_TYPE, 2)".repeat(2));
    let run = Run::on(MAP, script(&main_of(&body)));
    assert_eq!(run.warnings.len(), 1);
    assert!(
        run.warnings[0].starts_with("t.j:6: this object has no field `umvt`"),
        "{:?}",
        run.warnings
    );
}
