//! Floating text.

use ability_api::Millis;
use glam::{Vec2, Vec3};
use hotcast_sim::script::TextTag;

use crate::machine::Machine;
use crate::value::Handle;

/// The game puts text at the top of a unit's model, which the simulation does not know. This is about a footman's.
const UNIT_HEIGHT: f32 = 100.0;
/// More bytes than this do not fit the area that the game draws one in.
const LONGEST: usize = 2048;

natives! { cx;
    // With none free, the game gives the one numbered 0 again, as it is.
    CreateTextTag() -> texttag = {
        cx.free_ended_tags();
        let tags = &mut cx.state.text_tags;
        let id = tags.free.pop()?;
        tags.made = tags.made.wrapping_add(1);
        tags.live.insert(id, TextTag::new(tags.made, cx.world.now()));
        cx.world.show_text_tag(id, None);
        Handle(id.into())
    };
    DestroyTextTag(tag: texttag) = {
        cx.free_ended_tags();
        cx.free_tag(id_of(tag)?)
    };
    SetTextTagText(tag: texttag, text: string, height: real) = {
        // Unlike other text, it breaks only at a real new line.
        let mut text = cx.localise(text).shown().replace("|n", "").replace("|N", "").replace('\r', "");
        text.truncate(text.floor_char_boundary(LONGEST));
        cx.change_tag(tag, |it, _| (it.text, it.height) = (text, height))
    };
    SetTextTagPos(tag: texttag, x: real, y: real, height: real) = cx.change_tag(tag, |it, _| it.at = Vec3::new(x, y, height));
    SetTextTagPosUnit(tag: texttag, unit: unit, height: real) = {
        let at = cx.actor(unit).map(|unit| unit.at().extend(unit.height() + UNIT_HEIGHT + height))?;
        cx.change_tag(tag, |it, _| it.at = at.min(Vec3::MAX))
    };
    // The game keeps the low byte of each, and takes an opacity only from one that is suspended.
    SetTextTagColor(tag: texttag, red: integer, green: integer, blue: integer, alpha: integer) = cx.change_tag(tag, |it, _| {
        it.color = [red as u8, green as u8, blue as u8, if it.is_suspended() { alpha as u8 } else { it.color[3] }];
    });
    SetTextTagVelocity(tag: texttag, x: real, y: real) = cx.change_tag(tag, |it, _| it.velocity = Vec2::new(x, y));
    SetTextTagVisibility(tag: texttag, is_visible: boolean) = cx.change_tag(tag, |it, _| it.is_visible = is_visible);
    SetTextTagSuspended(tag: texttag, is_suspended: boolean) = cx.change_tag(tag, |it, now| it.suspend(is_suspended, now));
    SetTextTagPermanent(tag: texttag, is_permanent: boolean) = cx.change_tag(tag, |it, _| it.is_permanent = is_permanent);
    SetTextTagAge(tag: texttag, seconds: real) = cx.change_tag(tag, |it, now| it.set_age(seconds, now));
    SetTextTagLifespan(tag: texttag, seconds: real) = cx.change_tag(tag, |it, _| it.life_span = seconds);
    SetTextTagFadepoint(tag: texttag, seconds: real) = cx.change_tag(tag, |it, _| it.fade_point = seconds);
}

/// The one numbered 0 is `null`, as in the game.
fn id_of(Handle(id): Handle) -> Option<u8> {
    id.try_into().ok()
}

impl Machine<'_, '_> {
    fn change_tag(&mut self, tag: Handle, change: impl FnOnce(&mut TextTag, Millis)) -> Option<()> {
        self.free_ended_tags();
        let id = id_of(tag)?;
        let tag = self.state.text_tags.live.get_mut(&id)?;
        change(tag, self.world.now());
        self.world.show_text_tag(id, Some(tag));
        Some(())
    }

    /// Frees those that ended before this tick, in the order in which they did. Within a tick, a script may set a life span
    /// and an age in either order.
    fn free_ended_tags(&mut self) {
        let now = self.world.now();
        if std::mem::replace(&mut self.state.text_tags.checked_at, now) == now {
            return;
        }
        let live = self.state.text_tags.live.iter();
        let mut ended = Vec::from_iter(live.filter_map(|(&id, tag)| Some((tag.overdue(now)?, id))));
        ended.sort_by(|a, b| b.0.total_cmp(&a.0));
        ended.into_iter().for_each(|(_, id)| self.free_tag(id));
    }

    fn free_tag(&mut self, id: u8) {
        if self.state.text_tags.live.remove(&id).is_some() {
            self.state.text_tags.free.push(id);
            self.world.show_text_tag(id, None);
        }
    }
}
