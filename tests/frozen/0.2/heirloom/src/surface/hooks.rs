//! The constants and hooks of the traits.

use ability_api::prelude::*;

fn ability<T: Ability>() {
    let _: &'static [NamedColumn] = T::COLUMNS;
    let _: SpellClass = T::CLASS;
}

fn missile<T: Missile>() {
    let _: fn(&T, Row<'_>) -> Option<Hitbox> = T::hitbox;
    let _: fn(&mut T, &mut Context, Unit) = T::touch;
    let _: fn(&mut T, &mut Context, Point) = T::fly;
}

fn passive<T: Passive>() {
    let _: &'static [NamedColumn] = T::COLUMNS;
    let _: SpellClass = T::CLASS;
    let _: bool = T::LANDS_AFTER_DEATH;
    let _: fn(&mut Context, &mut Hit) = T::orb_hits;
    let _: fn(&mut Context, Hit) = T::orb_dealt;
}

fn status<T: Status>() {
    let _: Priority = T::PRIORITY;
    let _: fn(&mut T, &mut Context, Hit) -> bool = T::miss;
    let _: fn(&mut T, &mut Context, Hit) -> bool = T::evade;
    let _: fn(&mut T, &mut Context, &mut Hit) = T::deal;
    let _: fn(&mut T, &mut Context, &mut Hit) = T::absorb;
    let _: fn(&mut T, &mut Context, &mut Hit) = T::dying;
    let _: fn(&mut T, &mut Context, Hit) = T::dealt;
    let _: fn(&mut T, &mut Context, Unit) = T::enter;
    let _: fn(&mut T, &mut Context, Unit) = T::leave;
    let _: fn(&mut T, &mut Context, Unit, PushEnd) = T::push_ended;
    let _: fn(&mut T, &mut Context, &events::Ordered) = T::ordered;
    let _: fn(&mut T, &mut Context, &events::Cast) = T::casts;
    let _: fn(&mut T, &mut Context, &events::Cast) = T::targeted;
    let _: fn(&mut T, &mut Context, &events::Cast) = T::cast_nearby;
    let _: fn(&mut T, &mut Context, &events::Attacked) = T::attacked;
    let _: fn(&mut T, &mut Context, &events::Attacked) = T::attack_nearby;
    let _: fn(&mut T, &mut Context, &mut events::Striking) = T::striking;
    let _: fn(&mut T, &mut Context, &events::Missed) = T::evaded;
    let _: fn(&mut T, &mut Context, &mut events::Healing) = T::healing;
    let _: fn(&mut T, &mut Context, &events::Healed) = T::healed;
    let _: fn(&mut T, &mut Context, &mut events::Killing) = T::being_killed;
    let _: fn(&mut T, &mut Context, &events::Died) = T::killed;
    let _: fn(&mut T, &mut Context, &events::Died) = T::death_nearby;
    let _: fn(&mut T, &mut Context, &events::Summoned) = T::summoned;
    let _: fn(&mut T, &mut Context, &events::LevelGained) = T::level_gained;
    let _: fn(&mut T, &mut Context, &events::SkillLearned) = T::skill_learned;
    let _: fn(&mut T, &mut Context, &events::OwnerChanged) = T::owner_changed;
    let _: fn(&mut T, &mut Context, &events::ItemPickedUp) = T::item_picked_up;
    let _: fn(&mut T, &mut Context, &events::ItemDropped) = T::item_dropped;
    let _: fn(&mut T, &mut Context, &mut events::StatusIncoming) = T::status_incoming;
    let _: fn(&mut T, &mut Context, &events::BuffGained) = T::buff_gained;
    let _: fn(&mut T, &mut Context, &events::BuffLost) = T::buff_lost;
    let _: fn(&mut T, &mut Context, &events::Revived) = T::revived;
}

fn task<T: Task>() {
    let _: fn(&T, Row<'_>) -> Option<Area> = T::area;
    let _: fn(&mut T, &mut Context, Unit) = T::enter;
    let _: fn(&mut T, &mut Context, Unit) = T::leave;
    let _: fn(&mut T, &mut Context, Unit, PushEnd) = T::push_ended;
}
