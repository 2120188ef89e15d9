//! Numbers, strings and constants. The expected values are those in lep/jassdoc's notes.

use crate::assert_true;

#[test]
fn numbers_are_written_and_read() {
    let claims = format!(
        r#"R2SW(31.1235, 5, 3) == "31.124" and R2SW(1, -5, 2) == "1.00" and R2S(-0.5) == "-0.500"
        S2I("99999999999") == 2147483647 and S2I("-99999999999") == -2147483647 - 1
        S2I("123abc") == 123 and S2I("abc123") == 0 and S2I("0x10") == 0 and S2I("") == 0
        S2R(".123asd") == 0.123 and S2R("1,5") == 1 and S2R("1{}") == 0"#,
        "0".repeat(40)
    );
    assert_true("", "", &claims);
}

#[test]
fn a_function_with_no_answer_gives_zero() {
    let claims = "
        Asin(2) == 0 and Acos(-2) == 0 and SquareRoot(-1) == 0 and Pow(0, -1) == 0 and Pow(0, 0) == 1
        Atan2(0, 0) == 0 and Atan2(0, 0. * -1) == 0 and Atan2(0. * -1, -1) == bj_PI";
    assert_true("", "", claims);
}

#[test]
fn random_bounds_that_are_the_wrong_way_round_go_upwards() {
    let setup = "local integer array seen
        local integer turn = 0
        local integer drawn
        local real least = 99
        local real most = -99
        loop
            exitwhen turn == 300
            set drawn = GetRandomInt(5, 3)
            set seen[drawn] = seen[drawn] + 1
            set least = RMinBJ(least, GetRandomReal(1, -8))
            set most = RMaxBJ(most, GetRandomReal(1, -8))
            if GetRandomReal(16777214, 16777215) > 16777214 then
                call BJDebugMsg(\"the upper bound was drawn\")
            endif
            set turn = turn + 1
        endloop";
    let claims = "
        seen[5] + seen[6] + seen[7] == 300 and seen[5] > 0 and seen[7] > 0
        least >= 1 and least < 2 and most > 9 and most < 10
        GetRandomInt(4, 4) == 4 and GetRandomReal(4, 4) == 4
        GetRandomInt(-2147483647 - 1, 2147483647) == -2147483647 - 1";
    assert_true("", setup, claims);
}

#[test]
fn an_unknown_object_has_the_default_name_and_an_ability_no_script_name() {
    let claims = r#"
        GetObjectName('h000') == "Straw Man" and GetObjectName('h999') == "Default string"
        AbilityId("holybolt") == 0 and AbilityId2String('AHhb') == """#;
    assert_true("", "", claims);
}

#[test]
fn a_fields_constant_is_its_id() {
    let setup = "local abilityreallevelfield damage = ABILITY_RLF_DAMAGE_HTB1";
    let claims = "
        damage == ConvertAbilityRealLevelField('Htb1') and GetHandleId(ABILITY_RLF_COOLDOWN) == 'acdn'
        UNIT_IF_DEFENSE_TYPE == ConvertUnitIntegerField('udty') and GetHandleId(ITEM_IF_LEVEL) == 'ilev'
        UNIT_WEAPON_RF_ATTACK_BASE_COOLDOWN == ConvertUnitWeaponRealField('ua1c')";
    assert_true("", setup, claims);
}
