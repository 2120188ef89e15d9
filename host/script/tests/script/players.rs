//! What players have: research, types of unit, food, handicaps and mines.

use std::path::Path;

use hotcast_data::GameData;

use crate::{Run, assert_logs_on, assert_true_on, claiming, main_of};

const MAP: &str = r#"
size = [4096, 4096]
unit = [{ name = "a" }, { name = "b", player = 1, at = [500, 0] }]
unit_type.h000 = { base = "dummy", Upgrade = "h001", DependencyOr = "h003" }
unit_type.h001 = { base = "dummy", Upgrade = "h002" }
unit_type.h002 = { base = "dummy", Upgrade = "h000" }
unit_type.h003 = { base = "dummy", fused = 2, fmade = 6 }
unit_type.H000 = { base = "dummy", Primary = "STR" }
unit_type.n000 = { base = "dummy", hostilePal = 1, level = 3 }
unit_type.n001 = { base = "n000", special = 1, level = 4 }
unit_type.n002 = { base = "dummy", nbrandom = 1 }
unit_type.ngol = { targType = "structure" }
unit_type.ugol = { targType = "structure" }
ability.Agld = { code = "Agld", DataA = 900, inert = 1 }
"#;

const FUNCTIONS: &str = "
globals
    player p = Player(0)
    unit u
endglobals
function Make takes integer id returns unit
    return CreateUnit(p, id, 0, 900, 0)
endfunction
";

#[track_caller]
fn assert_true(claims: &str) {
    assert_true_on(MAP, FUNCTIONS, "", claims);
}

#[test]
fn a_maps_own_type_is_named_for_its_id() {
    assert_true(
        r#"UnitId2String('h000') == "custom_h000" and UnitId2String('h999') == null
        UnitId("custom_h000") == 'h000' and UnitId("custom_H000") == 'H000' and UnitId("CUSTOM_h001") == 'h001'
        UnitId("custom_h999") == 0 and GetUnitTypeId(CreateUnitByName(p, "custom_h002", 0, 0, 0)) == 'h002'"#,
    );
}

#[test]
fn research_goes_up_and_down_as_far_as_none() {
    assert_true(
        "call SetPlayerTechResearched(p, 'R000', 2)
        call AddPlayerTechResearched(p, 'R000', 3)
        call BlzDecPlayerTechResearched(p, 'R000', 1)
        call BlzDecPlayerTechResearched(p, 'R000', -9)
        GetPlayerTechCount(p, 'R000', true) == 4 and GetPlayerTechCount(Player(1), 'R000', true) == 0
        call BlzDecPlayerTechResearched(p, 'R000', 9)
        GetPlayerTechCount(p, 'R000', true) == 0 and not GetPlayerTechResearched(p, 'R000', true)",
    );
}

#[test]
fn a_type_counts_its_living_units_its_equivalents_and_its_upgrades() {
    assert_true(
        r#"not GetPlayerTechResearched(p, 'h000', false)
        call Make('h000')
        call Make('h002')
        call Make('h003')
        call Make('H000')
        call KillUnit(Make('h000'))
        GetPlayerTechCount(p, 'h000', true) == 2 and GetPlayerTechCount(p, 'h000', false) == 3
        GetPlayerTechCount(p, 'h003', false) == 1 and GetPlayerTechCount(Player(1), 'h000', false) == 0
        GetPlayerTechCount(p, 'HERO', true) == 1 and GetPlayerTechResearched(p, 'h002', true)
        GetPlayerTypedUnitCount(p, "custom_h001", true, false) == 0 and GetPlayerTypedUnitCount(p, "custom_h001", true, true) == 2"#,
    );
}

#[test]
fn random_types_are_drawn_from_those_that_are_marked() {
    assert_true(
        "ChooseRandomCreep(3) == 'n000' and ChooseRandomCreep(-1) == 'n000' and ChooseRandomCreep(4) == 0
        ChooseRandomNPBuilding() == 'n002'",
    );
}

#[test]
fn food_that_is_set_goes_on_following_the_units() {
    assert_true(
        "set u = Make('h003')
        call SetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_CAP, 20)
        call SetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_USED, 10)
        call Make('h003')
        GetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_CAP) == 26 and GetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_USED) == 12
        call KillUnit(u)
        GetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_CAP) == 20 and GetPlayerState(p, PLAYER_STATE_FOOD_CAP_CEILING) == 100",
    );
}

#[test]
fn an_ally_shares_no_vision_until_it_is_told_to() {
    assert_true(
        r#"call SetPlayerAlliance(p, Player(4), ALLIANCE_PASSIVE, true)
        call SetPlayerAlliance(Player(4), p, ALLIANCE_PASSIVE, true)
        not IsUnitVisible(HotcastUnit("a"), Player(4)) and not GetPlayerAlliance(p, Player(4), ALLIANCE_SHARED_VISION)
        call SetPlayerAllianceStateBJ(p, Player(4), bj_ALLIANCE_ALLIED_VISION)
        IsUnitVisible(HotcastUnit("a"), Player(4)) and GetPlayerAlliance(p, Player(4), ALLIANCE_SHARED_XP)"#,
    );
}

#[test]
fn a_handicap_scales_the_life_of_whatever_a_player_owns() {
    assert_true(
        r#"set u = HotcastUnit("a")
        call SetWidgetLife(u, 400)
        GetPlayerHandicap(p) == 1
        call SetPlayerHandicapBJ(p, 50)
        GetPlayerHandicap(p) == 0.5 and BlzGetUnitMaxHP(u) == 500 and GetWidgetLife(u) == 200
        GetWidgetLife(Make('h000')) == 500 and GetWidgetLife(HotcastUnit("b")) == 1000
        call SetPlayerUnitsOwner(p, 1)
        GetPlayerUnitCount(p, true) == 0 and GetOwningPlayer(u) == Player(1) and GetWidgetLife(u) == 400"#,
    );
}

#[test]
fn a_handicap_scales_the_experience_from_kills() {
    // A unit of level 1 is worth 25.
    assert_true(
        r#"set u = Make('H000')
        call SetPlayerHandicapXP(p, 2)
        call UnitDamageTargetBJ(u, HotcastUnit("b"), 9999, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL)
        GetHeroXP(u) == 50 and GetPlayerHandicapXP(p) == 2 and GetPlayerHandicapXP(Player(1)) == 1"#,
    );
}

#[test]
fn a_message_from_a_player_has_its_name() {
    let body = r#"call SetPlayerName(Player(1), "Ada")
        call DisplayTimedTextFromPlayer(Player(1), 0, 0, 9, "%s has left")"#;
    assert_logs_on(MAP, &main_of(body), 50, &["0 Ada has left"]);
}

#[test]
fn a_haunted_mine_that_falls_leaves_its_gold_in_a_gold_mine() {
    let body = r#"local group mines
        local unit mine = CreateBlightedGoldmine(Player(0), 0, 900, 0)
        call BJDebugMsg(I2S(GetResourceAmount(mine)))
        call SetResourceAmount(mine, 700)
        call TriggerSleepAction(0.2)
        call KillUnit(mine)
        call RemoveUnit(CreateBlightedGoldmine(Player(0), 900, 900, 0))
        call TriggerSleepAction(0.2)
        set mines = GetUnitsOfPlayerAndTypeId(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol')
        set mine = FirstOfGroup(mines)
        call BJDebugMsg(I2S(CountUnitsInGroup(mines)) + " " + I2S(GetResourceAmount(mine)) + " " + R2S(GetUnitY(mine)))"#;
    assert_logs_on(MAP, &main_of(body), 500, &["0 900", "400 1 700 900.000"]);
}

#[test]
#[ignore = "needs the game's tables"]
fn the_games_types_have_their_names_and_tiers() {
    // The counts of halls are those of the example in lep/jassdoc.
    let claims = r#"
        UnitId2String('hfoo') == "footman" and UnitId("cryptfiendmorph") == 'ucrm' and UnitId2String('TWN1') == null
        UnitId2String('h000') == "custom_h000" and UnitId("footman") == 'hfoo'
        Make('htow') != null and BlzGetPlayerTownHallCount(p) == 1
        Make('hkee') != null and BlzGetPlayerTownHallCount(p) == 3
        Make('hcas') != null and BlzGetPlayerTownHallCount(p) == 6
        GetPlayerTypedUnitCount(p, "townhall", true, true) == 3 and GetPlayerTechCount(p, 'TWN2', true) == 1
        Make('oalt') != null and GetPlayerTechResearched(p, 'TALT', true)
        GetUnitLevel(Make(ChooseRandomCreep(7))) == 7 and IsUnitIdType(ChooseRandomNPBuilding(), UNIT_TYPE_STRUCTURE)
        GetResourceAmount(CreateBlightedGoldmine(p, 0, -900, 0)) == 12500"#;
    let map = "size = [4096, 4096]\nunit_type.h000 = { base = \"hfoo\" }";
    let data = std::env::var_os("HOTCAST_GAME_DATA").unwrap();
    for version in ["tft-1.27.1", "reforged-1.32"] {
        let game = GameData::read(&Path::new(&data).join("warcraft").join(version)).unwrap();
        let run = Run::with_data(map, claiming(FUNCTIONS, "", claims), Vec::new(), &[&game]);
        assert_eq!(run.logs, ["0 end"], "{version}");
    }
}
