//! Effects, lightning and how units look. Expected values are from the notes in lep/jassdoc.

use ability_api::Player;
use glam::{Vec2, Vec3};
use hotcast_frame::{EffectStyle, Frame};

use crate::{MAP, Run, assert_true, main_of, script};

const LOCALS: &str = r#"local unit a = HotcastUnit("a")
    local effect e = AddSpecialEffect("e.mdl", 10, 20)"#;

/// The frame at a time, after saves and loads, of a script that has a unit `a` and an effect `e`.
fn frame_after(body: &str, time: u32) -> Frame {
    let run = Run::new(&main_of(&format!("{LOCALS}\n{body}\ncall TriggerSleepAction(99)")));
    run.until_with_saves(time).sim.frame(None)
}

#[test]
fn an_effect_is_shown_as_it_was_set_and_numbers_out_of_range_do_nothing() {
    let body = "call BlzSetSpecialEffectScale(e, 2)
        call BlzSetSpecialEffectMatrixScale(e, 1, 3, -0.5)
        call BlzSetSpecialEffectOrientation(e, 1, 0.25, 1)
        call BlzSetSpecialEffectYaw(e, bj_PI / 2)
        call BlzSetSpecialEffectRoll(e, 0.5)
        call BlzSetSpecialEffectColor(e, 255, 0, 128)
        call BlzSetSpecialEffectColor(e, 1, 2, 256)
        call BlzSetSpecialEffectAlpha(e, 64)
        call BlzSetSpecialEffectAlpha(e, -1)
        call SetPlayerColor(Player(3), ConvertPlayerColor(6))
        call BlzSetSpecialEffectColorByPlayer(e, Player(3))
        call BlzSetSpecialEffectPosition(e, 1, 2, 3)";
    let effect = frame_after(body, 500).effects.remove(0);
    let (scale, tint) = (Vec3::new(2.0, 6.0, -1.0), [255, 0, 128, 64]);
    let style =
        EffectStyle { scale, pitch: 0.25, roll: 0.5, tint, time: 0.5, ..EffectStyle::default() };
    assert_eq!(
        (effect.style, effect.at, effect.team),
        (Some(style), Vec3::new(1.0, 2.0, 3.0), Some(6))
    );
    assert!(effect.facing.abs_diff_eq(Vec2::Y, 1e-4));

    let reset =
        frame_after(&format!("{body}\ncall BlzResetSpecialEffectMatrix(e)"), 500).effects.remove(0);
    let plain = EffectStyle { scale: Vec3::splat(2.0), pitch: 0.0, roll: 0.0, ..style };
    assert_eq!((reset.style, reset.facing), (Some(plain), Vec2::X));
}

#[test]
fn an_effects_clock_keeps_what_it_has_played_when_its_pace_changes() {
    let body = "call BlzSetSpecialEffectTimeScale(e, 2)
        call TriggerSleepAction(1)
        call BlzSetSpecialEffectTimeScale(e, -4)
        call TriggerSleepAction(1)
        call BlzSetSpecialEffectTimeScale(e, 0)
        call BlzSetSpecialEffectTime(e, 0.75)
        call TriggerSleepAction(1)
        call BlzSpecialEffectAddSubAnimation(e, SUBANIM_TYPE_SLAM)
        call BlzSpecialEffectAddSubAnimation(e, SUBANIM_TYPE_BERSERK)
        call BlzSpecialEffectRemoveSubAnimation(e, SUBANIM_TYPE_BERSERK)
        call BlzPlaySpecialEffectWithTimeScale(e, ANIM_TYPE_ATTACK, 0.5)
        call TriggerSleepAction(1)
        call DestroyEffect(e)";
    for (time, names, played, ended_at) in [
        (500, None, 1.0, None),
        (1250, None, 1.0, None),
        (1750, None, 0.0, None),
        (2500, None, 0.75, None),
        (3500, Some("attack slam"), 0.25, None),
        (4500, Some("attack slam"), 0.75, Some(0.5)),
    ] {
        let frame = frame_after(body, time);
        let style = frame.effects[0].style.unwrap();
        let found = (style.names.map(|names| frame.art_name(names)), style.time, style.ended_at);
        assert_eq!(found, (names, played, ended_at), "at {time}");
    }
}

#[test]
fn moving_along_the_ground_resets_the_height_and_an_attached_effect_stays_put() {
    let claims = r#"
        call BlzSetSpecialEffectZ(e, 90)
        BlzGetLocalSpecialEffectX(e) == 10 and BlzGetLocalSpecialEffectY(e) == 20 and BlzGetLocalSpecialEffectZ(e) == 90
        call BlzSetSpecialEffectX(e, 5)
        BlzGetLocalSpecialEffectX(e) == 5 and BlzGetLocalSpecialEffectY(e) == 20 and BlzGetLocalSpecialEffectZ(e) == 0
        call BlzSetSpecialEffectHeight(e, 90)
        call BlzSetSpecialEffectPositionLoc(e, Location(7, 8))
        BlzGetLocalSpecialEffectY(e) == 8 and BlzGetLocalSpecialEffectZ(e) == 0 and BlzGetSpecialEffectScale(e) == 1
        set e = AddSpecialEffectTarget("e.mdl", a, "head")
        call BlzSetSpecialEffectPosition(e, 1, 2, 3)
        call BlzSetSpecialEffectScale(e, 3)
        BlzGetLocalSpecialEffectX(e) == 0 and BlzGetLocalSpecialEffectZ(e) == 0 and BlzGetSpecialEffectScale(e) == 3
        BlzGetAnimName(ANIM_TYPE_PORTRAIT) == "portrait"
        AddSpellEffect("h000", EFFECT_TYPE_MISSILE, 0, 0) == null and GetAbilityEffect("h000", EFFECT_TYPE_MISSILE, 0) == null"#;
    assert_true("", LOCALS, claims);
}

#[test]
fn an_attached_effect_takes_its_units_tint_and_colour_and_not_its_own_turn_or_alpha() {
    let body = r#"call DestroyEffect(e)
        set e = AddSpecialEffectTarget("e.mdl", a, "left hand")
        call BlzSetSpecialEffectAlpha(e, 0)
        call BlzSetSpecialEffectPitch(e, 1)
        call BlzSetSpecialEffectZ(e, 500)
        call BlzSetSpecialEffectColor(e, 255, 255, 0)
        call SetUnitVertexColor(a, 999, 100, 255, 32)
        call SetUnitColor(a, ConvertPlayerColor(6))"#;
    let frame = frame_after(body, 100);
    let (effect, style) = (&frame.effects[0], frame.effects[0].style.unwrap());
    assert_eq!((style.tint, style.pitch, effect.at.z), ([255, 100, 0, 32], 0.0, 0.0));
    assert_eq!((effect.team, frame.units[0].color, frame.units[0].team), (Some(6), Some(6), 0));
    assert_eq!(frame.art_name(effect.attachment.unwrap()), "hand,left");
}

#[test]
fn an_attachment_point_goes_by_four_letters_in_lower_case() {
    let body = r#"local effect short = AddSpecialEffectTarget("e.mdl", HotcastUnit("a"), "over there")
        if AddSpecialEffectTarget("e.mdl", HotcastUnit("a"), "Overhead") == null then
            call BJDebugMsg("none")
        endif"#;
    let run = Run::new(&main_of(body));
    let frame = run.sim.frame(None);
    let places = frame.effects.iter().map(|effect| frame.art_name(effect.attachment.unwrap()));
    assert_eq!((Vec::from_iter(places), &*run.logs[0]), (vec!["overhead"], "0 none"));
    assert!(
        run.warnings[0].starts_with("t.j:3: `Overhead` is no attachment point"),
        "{:?}",
        run.warnings
    );
}

#[test]
fn blank_models_are_not_shown_and_a_unit_type_lends_its_missile() {
    let map = r#"unit = [{ name = "a", type = "h001" }, { name = "b", player = 1, at = [450, 0] }]
        order = [{ unit = "a", order = "attack", target = "b" }]
        unit_type.h000 = { base = "dummy", Missileart = "bird.mdl" }
        [unit_type.h001]
        base = "dummy"
        file = ""
        weapsOn = 1
        weapTp1 = "missile"
        dmgplus1 = 10
        rangeN1 = 600
        Missilespeed = 300
        Missileart = "ART""#;
    let body = r#"call AddSpecialEffect(".mdl", 0, 0)
        call AddSpecialEffectTarget("none.mdl", HotcastUnit("a"), "origin")
        call AddSpellEffectById('h000', EFFECT_TYPE_MISSILE, 0, 0)"#;
    for (art, missiles) in [("arrow.mdl", 1), (".mdl", 0), ("", 0)] {
        let frame =
            Run::on(&map.replace("ART", art), script(&main_of(body))).until(900).sim.frame(None);
        let effects = Vec::from_iter(frame.effects.iter().map(|effect| frame.art_name(effect.art)));
        assert_eq!((effects, frame.missiles.len()), (vec!["bird.mdl"], missiles), "{art:?}");
        assert_eq!(frame.units[0].model.map(|model| frame.art_name(model)), Some(""));
    }
}

#[test]
fn lightning_that_checks_visibility_needs_a_user_to_see_an_end() {
    let claims = r#"
        AddLightning("CLPB", true, -2000, 2000, -2000, 1900) == null
        bolt != null and not MoveLightning(bolt, true, -2000, 2000, -2000, 1900)
        MoveLightning(bolt, false, -2000, 2000, -2000, 1900) and GetLightningColorA(bolt) == 1
        call SetLightningColor(bolt, 0.1, 1, 1.5, 0)
        GetLightningColorR(bolt) == 0.098 and GetLightningColorG(bolt) == 1 and GetLightningColorB(bolt) == 0.494"#;
    assert_true(
        "",
        r#"local lightning bolt = AddLightning("CLPB", true, 0, 0, -2000, 2000)"#,
        claims,
    );

    let body = r#"call AddLightning("CLPB", true, 0, 0, 9, 9)
        call AddLightning("DRAL", false, 0, 0, 9, 9)"#;
    let frame = Run::on(MAP, script(&main_of(body))).sim.frame(Player::new(5));
    let kinds = frame.lightning.iter().map(|bolt| frame.art_name(bolt.kind.unwrap()));
    assert_eq!(Vec::from_iter(kinds), ["DRAL"]);
}

#[test]
fn an_animations_names_may_come_in_any_order() {
    let frame = frame_after(r#"call SetUnitAnimation(a, "Slam Attack")"#, 100);
    assert_eq!(frame.request_of(&frame.units[0]).names, "attack slam");
}
