//! Names each item that API 1.1 adds to 1.0 with its type, so that none can go or change.
#![allow(dead_code)]

mod context;
mod diablo;
mod events;
mod hooks;
mod values;

use std::fmt::Debug;
use std::hash::Hash;

use ability_api::diablo::prelude::*;
use ability_api::prelude::{events as event, *};
use serde::de::DeserializeOwned;

use crate::motion::Snare;

columns! {
    /// A column may have a comment and a visibility.
    pub(crate) const WIDTH: Field<f32> = Field::data('A');
}

columns! {
    as WIDER;
    ..COLUMNS;
    const TIME: Field<Millis> = Field::data('B').optional();
    const AIM: Field<u32> = Field::data('C').aiming([AimedAt::Unit; 4]);
    const ORDER: Field<String> = Field::data('D').naming_order();
}

fn constant_functions() {
    const _: Damage = Damage::enhanced(1.0);
    const _: Tag = Tag::new("word");
    const _: [NamedColumn; 2] = [WIDTH.named("width"), NamedColumn::all(WIDER)];
    const _: [Function; 3] = [
        Function::skill_start(0, |_, _| AfterCast::Done).checked(|_, _| Ok(())),
        Function::skill_do(0, |_, _| AfterCast::Done).unaimed(),
        Function::skill_event(0, |_, _, _| {}),
    ];
}

/// What takes a length takes each of its forms. Some of these took only a time in 1.0.
fn lengths<L: Into<Length> + Copy>(cx: &mut Context, length: L) {
    cx.after(length, Snare::default());
    cx.channel(length, Snare::default(), length);
    cx.tick_after(length);
    let _: Terms = Terms::default().lasting(length);
    let _: Next = Next::after(length);
    let _: [Length; 4] = [Millis::ZERO.into(), TIME.into(), TIME * 2.0, TIME + Millis::ZERO];
    let _: fn(Length) -> [Length; 2] = |it| [it * 2.0, it + Millis::ZERO];
}

/// What takes a place takes a unit or a point.
fn places<P: Into<Place> + Copy>(cx: &mut Context, place: P) {
    let _ = (Area::at(place, 0.0), Motion::to(place, 0.0));
    let _ = (cx.targets_touching(place, 0.0), cx.units_touching(place, 0.0, Targets::ENEMY));
    let _ = (cx.move_item(Item::default(), place), cx.lasting_lightning(0, place, place));
    cx.move_effect(Effect::default(), place);
    cx.launch_from(place, place, crate::motion::Spear::default());
}

fn implemented_traits() {
    fn target<T: ability_api::Target>() {}
    fn copied<T: Copy + Debug>() {}
    fn compared<T: Clone + Debug + PartialEq>() {}
    fn equal<T: Copy + Debug + Eq>() {}
    fn stored<T: Copy + Debug + PartialEq + Serialize + DeserializeOwned>() {}
    fn sorted<T: Ord>() {}
    fn hashed<T: Eq + Hash>() {}
    fn defaulted<T: Default>() {}

    target::<Option<Place>>();
    copied::<(Area, Hitbox, Motion, NamedColumn, Order, SkillState)>();
    compared::<(Order, StatusInfo)>();
    compared::<(event::Attacked, event::BuffGained, event::BuffLost, event::Cast, event::Died)>();
    compared::<(event::Healed, event::Healing, event::ItemDropped, event::ItemPickedUp)>();
    compared::<(event::Killing, event::LevelGained, event::Missed, event::Ordered)>();
    compared::<(event::OwnerChanged, event::Revived, event::SkillLearned)>();
    compared::<(event::StatusIncoming, event::Striking, event::Summoned)>();
    equal::<(AfterCast, Cause, Field<f32>, Length, PassiveInfo)>();
    stored::<(AimedAt, DefenseType, Priority, PushEnd, SpellClass, TypeNumber, TypeText)>();
    stored::<(AfterCast, ItemLimits, SkillCast, SkillEvent, SkillFlags, StatusId, Tag)>();
    stored::<WeaponRules>();
    sorted::<(AimedAt, DefenseType, Priority, PushEnd, SpellClass, StatusId, Tag)>();
    sorted::<(TypeNumber, TypeText)>();
    hashed::<(AimedAt, DefenseType, ItemLimits, PushEnd, SkillFlags, SpellClass, StatusId)>();
    hashed::<(Tag, TypeNumber, TypeText, WeaponRules)>();
    defaulted::<(AfterCast, Cause, DefenseType, ItemLimits, SkillCast, SkillEvent)>();
    defaulted::<(SkillFlags, StatusId, WeaponRules)>();
}
