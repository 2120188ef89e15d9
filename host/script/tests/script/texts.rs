//! Floating text and messages. Expected values are from the notes in lep/jassdoc.

use ability_api::Player;
use glam::{Vec2, Vec3};

use crate::{Run, assert_logs, assert_true, main_of};

#[test]
fn floating_text_drifts_fades_and_ends() {
    let body = r#"local texttag tag = CreateTextTag()
        call SetTextTagText(tag, "|cffff0000a|r|nb\nc", 0.025)
        call SetTextTagPos(tag, 10, 20, 30)
        call SetTextTagColor(tag, 256, 257, -1, 9)
        call SetTextTagVelocity(tag, 0.25, -0.5)
        call SetTextTagFadepoint(tag, 1)
        call SetTextTagLifespan(tag, 3)
        call SetTextTagPermanent(tag, false)"#;
    let mut run = Run::new(&main_of(body));
    for (time, alpha) in [(500, 255), (1000, 255), (2000, 128), (2500, 64)] {
        run = run.until_with_saves(time);
        let tag = run.sim.frame(None).text_tags.remove(0);
        assert_eq!(
            (&*tag.text, tag.at, tag.height),
            ("|cffff0000a|rb\nc", Vec3::new(10.0, 20.0, 30.0), 0.025)
        );
        assert_eq!(
            (tag.color, tag.drift),
            ([0, 1, 255, alpha], Vec2::new(0.25, -0.5) * time as f32 / 1000.0)
        );
    }
    assert_eq!(run.sim.frame(Player::new(5)).text_tags, [], "it is in that player's fog");
    assert_eq!(run.until(3000).sim.frame(None).text_tags, []);
}

#[test]
fn a_permanent_text_stays_and_a_suspended_one_does_not_age() {
    let body = r#"local texttag kept = CreateTextTag()
        local texttag held = CreateTextTag()
        local texttag hidden = CreateTextTag()
        call SetTextTagText(kept, "kept", 0.02)
        call SetTextTagText(held, "held", 0.02)
        call SetTextTagText(hidden, "hidden", 0.02)
        call SetTextTagVisibility(hidden, false)
        call SetTextTagLifespan(kept, 1)
        call SetTextTagPosUnit(kept, HotcastUnit("b"), 0)
        call SetTextTagVelocity(held, 1, 0)
        call SetTextTagSuspended(held, true)
        call SetTextTagAge(held, -2)
        call SetTextTagColor(held, 1, 2, 3, 4)"#;
    let tags = Run::new(&main_of(body)).until_with_saves(2000).sim.frame(None).text_tags;
    let found =
        Vec::from_iter(tags.iter().map(|tag| (&*tag.text, tag.at.x, tag.drift.x, tag.color[3])));
    assert_eq!(found, [("kept", 500.0, 0.0, 255), ("held", 0.0, -2.0, 4)]);
}

#[test]
fn there_are_a_hundred_texts_numbered_downwards_and_the_last_to_go_is_used_first() {
    let setup = "local texttag array tags\nlocal integer i = 0
        loop\nexitwhen i > 100\nset tags[i] = CreateTextTag()\nset i = i + 1\nendloop";
    let claims = "
        GetHandleId(tags[0]) == 99 and GetHandleId(tags[98]) == 1 and GetHandleId(tags[99]) == 0 and GetHandleId(tags[100]) == 0
        call DestroyTextTag(tags[9])
        call DestroyTextTag(tags[49])
        call DestroyTextTag(tags[9])
        GetHandleId(CreateTextTag()) == 50 and GetHandleId(CreateTextTag()) == 90 and GetHandleId(CreateTextTag()) == 0";
    assert_true("", setup, claims);
}

#[test]
fn a_text_that_ends_frees_its_id() {
    let body = "local texttag tag = CreateTextTag()
        call SetTextTagPermanent(tag, false)
        call SetTextTagLifespan(tag, 1)
        call TriggerSleepAction(0.9)
        call BJDebugMsg(I2S(GetHandleId(CreateTextTag())))
        call TriggerSleepAction(0.2)
        call BJDebugMsg(I2S(GetHandleId(CreateTextTag())))";
    assert_logs(&main_of(body), 1200, &["900 98", "1100 99"]);
}

#[test]
fn a_message_shows_to_its_players_for_its_time_or_until_it_is_cleared() {
    let body = r#"call DisplayTimedTextToPlayer(Player(0), 0, 0, 1, "|cff00ff00both|r")
        call DisplayTimedTextToPlayer(Player(1), 0, 0, 1, "|cff00ff00both|r")
        call DisplayTextToPlayer(Player(0), 0, 0, "ten bytes!")
        call TriggerSleepAction(2)
        call ClearTextMessages()"#;
    let shown = |time, viewer| {
        let messages = Run::new(&main_of(body)).until_with_saves(time).sim.frame(viewer).messages;
        Vec::from_iter(messages.iter().map(|it| format!("{} {}", it.text, it.remaining)))
    };
    assert_eq!(shown(500, None), ["|cff00ff00both|r 0.5", "ten bytes! 3.5"]);
    assert_eq!(shown(500, Player::new(1)), ["|cff00ff00both|r 0.5"]);
    assert_eq!(shown(1000, None), ["ten bytes! 3"]);
    assert_eq!(shown(2100, None), [""; 0]);
}
