//! Special effects.

use std::collections::BTreeSet;

use ability_api::{Millis, Rawcode, Slot};
use glam::Vec3;
use hotcast_diagnostic::quote;
use hotcast_model::SLOTS;
use hotcast_sim::script::{EffectArt, Styling, Target};

use super::{count, point, rawcode};
use crate::machine::Machine;
use crate::state::Effect;
use crate::value::{Handle, Text};

const LIGHTNING: Handle = Handle(6);

/// The names of the constants of `animtype` and then of `subanimtype`, which are numbered on from them.
const ANIMATIONS: &str = "
    birth death decay dissipate stand walk attack morph sleep spell portrait
    rooted alternateex looping slam throw spiked fast spin ready channel defend victory turn left right fire flesh hit
    wounded light moderate severe critical complete gold lumber work talk first second third fourth fifth one two three
    four five small medium large upgrade drain fill chainlightning eattree puke flail off swim entangle berserk";

/// The words that the game knows in the names of attachment points, with those for places before those that narrow them.
const ATTACHMENT_WORDS: &str = "
    origin overhead head chest hand foot feet weapon sprite mount rallypoint eattree gold smart
    left right rear alternate first second third fourth fifth sixth small medium large";

natives! { cx;
    AddSpecialEffect(model: string, x: real, y: real) -> effect = cx.show_model(model, point(x, y), None)?;
    AddSpecialEffectLoc(model: string, at: location) -> effect = cx.show_model(model, Target::Point(cx.point(at)?), None)?;
    AddSpecialEffectTarget(model: string, on: widget, attachment: string) -> effect =
        cx.show_model(model, cx.target(on)?, Some(attachment))?;
    // The game knows no ability by a string, so these three do nothing there either.
    AddSpellEffect(_ability: string, _slot: effecttype, _x: real, _y: real) -> effect = Handle::NULL;
    AddSpellEffectLoc(_ability: string, _slot: effecttype, _at: location) -> effect = Handle::NULL;
    GetAbilityEffect(_ability: string, _slot: effecttype, _index: integer) -> string = None?;
    AddSpellEffectTarget(ability: string, slot: effecttype, on: widget, attachment: string) -> effect =
        cx.show_art(Rawcode::new(&ability.shown())?, slot, cx.target(on)?, Some(attachment))?;
    AddSpellEffectById(ability: integer, slot: effecttype, x: real, y: real) -> effect =
        cx.show_art(rawcode(ability), slot, point(x, y), None)?;
    AddSpellEffectByIdLoc(ability: integer, slot: effecttype, at: location) -> effect =
        cx.show_art(rawcode(ability), slot, Target::Point(cx.point(at)?), None)?;
    AddSpellEffectTargetById(ability: integer, slot: effecttype, on: widget, attachment: string) -> effect =
        cx.show_art(rawcode(ability), slot, cx.target(on)?, Some(attachment))?;
    GetAbilityEffectById(ability: integer, slot: effecttype, index: integer) -> string = match slot {
        LIGHTNING => Text::new(cx.world.lightning_name(rawcode(ability), count(index))?.to_string()),
        _ => Text::new(cx.world.art_name(rawcode(ability), slot_of(slot)?, count(index))?),
    };
    DestroyEffect(effect: effect) = {
        cx.world.remove_prop(cx.get::<Effect>(effect)?.prop);
        cx.destroy::<Effect>(effect)
    };

    BlzSetSpecialEffectPosition(effect: effect, x: real, y: real, z: real) = cx.move_effect(effect, |_| Vec3::new(x, y, z));
    BlzSetSpecialEffectPositionLoc(effect: effect, at: location) = {
        let to = cx.point(at)?;
        cx.move_effect(effect, |it| to.extend(first_z(it)))
    };
    BlzSetSpecialEffectX(effect: effect, x: real) = cx.move_effect(effect, |it| Vec3::new(x, it.at.y, first_z(it)));
    BlzSetSpecialEffectY(effect: effect, y: real) = cx.move_effect(effect, |it| Vec3::new(it.at.x, y, first_z(it)));
    BlzSetSpecialEffectZ | BlzSetSpecialEffectHeight(effect: effect, z: real) = cx.move_effect(effect, |it| it.at.with_z(z));
    BlzGetLocalSpecialEffectX(effect: effect) -> real = cx.get::<Effect>(effect)?.at.x;
    BlzGetLocalSpecialEffectY(effect: effect) -> real = cx.get::<Effect>(effect)?.at.y;
    BlzGetLocalSpecialEffectZ(effect: effect) -> real = cx.get::<Effect>(effect)?.at.z;

    BlzSetSpecialEffectScale(effect: effect, scale: real) = {
        cx.get_mut::<Effect>(effect)?.scale = Some(scale);
        cx.style(effect, |it, _| it.scale = scale)
    };
    BlzGetSpecialEffectScale(effect: effect) -> real = cx.get::<Effect>(effect)?.scale.unwrap_or(1.0);
    BlzSetSpecialEffectMatrixScale(effect: effect, x: real, y: real, z: real) =
        cx.style(effect, |it, _| it.stretch = Vec3::new(x, y, z));
    BlzResetSpecialEffectMatrix(effect: effect) =
        cx.style(effect, |it, _| (it.stretch, it.yaw_pitch_roll) = (Vec3::ONE, Vec3::ZERO));
    BlzSetSpecialEffectOrientation(effect: effect, yaw: real, pitch: real, roll: real) =
        cx.style(effect, |it, _| it.yaw_pitch_roll = Vec3::new(yaw, pitch, roll));
    BlzSetSpecialEffectYaw(effect: effect, yaw: real) = cx.style(effect, |it, _| it.yaw_pitch_roll.x = yaw);
    BlzSetSpecialEffectPitch(effect: effect, pitch: real) = cx.style(effect, |it, _| it.yaw_pitch_roll.y = pitch);
    BlzSetSpecialEffectRoll(effect: effect, roll: real) = cx.style(effect, |it, _| it.yaw_pitch_roll.z = roll);

    // With any number out of range, these two do nothing.
    BlzSetSpecialEffectColor(effect: effect, red: integer, green: integer, blue: integer) = {
        let [red, green, blue] = [red, green, blue].map(|part| u8::try_from(part).ok());
        let color = [red?, green?, blue?];
        cx.style(effect, |it, _| it.color = color)
    };
    BlzSetSpecialEffectAlpha(effect: effect, alpha: integer) = {
        let alpha = u8::try_from(alpha).ok()?;
        cx.style(effect, |it, _| it.alpha = alpha)
    };
    BlzSetSpecialEffectColorByPlayer(effect: effect, player: player) = {
        let own = player.player()?;
        let chosen = cx.state.sides.get(&own).and_then(|side| u8::try_from(side.colour?.0).ok());
        cx.style(effect, |it, _| it.team = chosen.or(Some(own.number())))
    };

    BlzSetSpecialEffectTime(effect: effect, seconds: real) = cx.style(effect, |it, now| it.seek(seconds, now));
    BlzSetSpecialEffectTimeScale(effect: effect, pace: real) = cx.style(effect, |it, now| it.set_pace(pace, now));
    BlzPlaySpecialEffect(effect: effect, animation: animtype) = cx.play_effect(effect, animation);
    BlzPlaySpecialEffectWithTimeScale(effect: effect, animation: animtype, pace: real) = {
        cx.play_effect(effect, animation)?;
        cx.style(effect, |it, now| it.set_pace(pace, now))
    };
    BlzSpecialEffectAddSubAnimation(effect: effect, name: subanimtype) = {
        animation_name(name)?;
        cx.get_mut::<Effect>(effect)?.sub_animations.insert(name)
    };
    BlzSpecialEffectRemoveSubAnimation(effect: effect, name: subanimtype) =
        cx.get_mut::<Effect>(effect)?.sub_animations.remove(&name);
    BlzSpecialEffectClearSubAnimations(effect: effect) = cx.get_mut::<Effect>(effect)?.sub_animations.clear();
    BlzGetAnimName(animation: animtype) -> string = Text::new(animation_name(animation)?);
}

/// The game numbers its effect types as [`SLOTS`] lists them.
fn slot_of(Handle(number): Handle) -> Option<Slot> {
    SLOTS.get(usize::try_from(number).ok()?).copied()
}

fn animation_name(Handle(number): Handle) -> Option<&'static str> {
    /// No constant has this number, but the game takes it.
    const CINEMATIC: i32 = 0x80_0000;
    let named = || ANIMATIONS.split_whitespace().nth(usize::try_from(number).ok()?);
    (number == CINEMATIC).then_some("cinematic").or_else(named)
}

/// As in the game, an effect that is moved along the ground goes back to the height at which it was made.
fn first_z(effect: &Effect) -> f32 {
    effect.first_z.unwrap_or(effect.at.z)
}

/// The words of an attachment point that the game takes notice of, as in `hand,left`. It goes by the first four
/// letters of each, in lower case alone.
fn attachment_words(name: &Text) -> String {
    let given = || name.bytes().split(|&byte| byte == b' ' || byte == b',');
    let is_given = |known: &&str| given().any(|word| word.starts_with(&known.as_bytes()[..4]));
    Vec::from_iter(ATTACHMENT_WORDS.split_whitespace().filter(is_given)).join(",")
}

impl Machine<'_, '_> {
    fn show_model(&mut self, model: Text, on: Target, attachment: Option<Text>) -> Option<Handle> {
        self.show(EffectArt::Named(&model.shown()), model.clone(), on, attachment)
    }

    fn show_art(
        &mut self,
        id: Rawcode,
        slot: Handle,
        on: Target,
        attachment: Option<Text>,
    ) -> Option<Handle> {
        self.show(EffectArt::Of(id, slot_of(slot)?, 0), Text::new(id.to_string()), on, attachment)
    }

    /// With an empty attachment, the art's own counts.
    fn show(
        &mut self,
        art: EffectArt<'_>,
        name: Text,
        on: Target,
        attachment: Option<Text>,
    ) -> Option<Handle> {
        let attachment = attachment.filter(|name| !name.bytes().is_empty());
        let words = attachment.as_ref().map(attachment_words);
        if let Some(attachment) = attachment.filter(|_| words.as_deref() == Some("")) {
            self.warn_of_attachment(&attachment);
            return None;
        }
        let prop = self.world.add_effect(art, on, words.as_deref());
        let (at, on) = match on {
            Target::Point(at) => (at.extend(self.world.ground_height(at)), None),
            Target::Unit(unit) => (Vec3::ZERO, Some(unit)),
            Target::Item(_) | Target::None => (Vec3::ZERO, None),
        };
        Some(self.add(Effect {
            prop,
            made_at: self.site,
            art: name,
            at,
            on,
            first_z: Some(at.z),
            scale: None,
            sub_animations: BTreeSet::new(),
        }))
    }

    fn warn_of_attachment(&mut self, name: &Text) {
        if self.state.reported.insert(self.site) {
            let (place, name) = (self.program.place(self.site), quote(&name.shown()).to_string());
            let help = "write one in lower case, such as `origin`, `overhead` or `left hand`";
            self.world.warn(format!(
                "{place}: {name} is no attachment point, so no effect is made; {help}"
            ));
        }
    }

    /// One that is on a unit stays there.
    fn move_effect(&mut self, effect: Handle, to: impl FnOnce(&Effect) -> Vec3) -> Option<()> {
        let effect = self.get_mut::<Effect>(effect).filter(|effect| effect.on.is_none())?;
        effect.at = to(effect);
        let (prop, at) = (effect.prop, effect.at);
        self.world.move_effect(prop, self.over_ground(at));
        Some(())
    }

    /// A script's heights count from sea level, and the world's from the ground.
    pub(super) fn over_ground(&self, at: Vec3) -> Vec3 {
        at.with_z(at.z - self.world.ground_height(at.truncate()))
    }

    fn style(&mut self, effect: Handle, change: impl FnOnce(&mut Styling, Millis)) -> Option<()> {
        let prop = self.get::<Effect>(effect)?.prop;
        self.world.style_effect(prop, change);
        Some(())
    }

    fn play_effect(&mut self, effect: Handle, animation: Handle) -> Option<()> {
        let narrowing = self.get::<Effect>(effect)?.sub_animations.iter().copied();
        let names =
            [animation_name(animation)?].into_iter().chain(narrowing.filter_map(animation_name));
        let names = Vec::from_iter(names).join(" ");
        self.style(effect, |it, now| it.play(names, now))
    }
}
