//! The fields of the events.

use ability_api::prelude::*;

fn attacked() {
    let _: fn(events::Attacked) -> Unit = |it| it.attacker;
    let _: fn(events::Attacked) -> Unit = |it| it.target;
}

fn buff_gained() {
    let _: fn(events::BuffGained) -> Unit = |it| it.unit;
    let _: fn(events::BuffGained) -> Rawcode = |it| it.buff;
}

fn buff_lost() {
    let _: fn(events::BuffLost) -> Unit = |it| it.unit;
    let _: fn(events::BuffLost) -> Rawcode = |it| it.buff;
}

fn cast() {
    let _: fn(events::Cast) -> Unit = |it| it.caster;
    let _: fn(events::Cast) -> Rawcode = |it| it.alias;
    let _: fn(events::Cast) -> u32 = |it| it.level;
    let _: fn(events::Cast) -> Option<Place> = |it| it.target;
    let _: fn(events::Cast) -> Option<Item> = |it| it.item;
    let _: fn(events::Cast) -> f32 = |it| it.cost;
}

fn died() {
    let _: fn(events::Died) -> Unit = |it| it.unit;
    let _: fn(events::Died) -> Unit = |it| it.killer;
    let _: fn(events::Died) -> Cause = |it| it.by;
}

fn healed() {
    let _: fn(events::Healed) -> Unit = |it| it.source;
    let _: fn(events::Healed) -> Unit = |it| it.target;
    let _: fn(events::Healed) -> f32 = |it| it.amount;
    let _: fn(events::Healed) -> Cause = |it| it.by;
}

fn healing() {
    let _: fn(events::Healing) -> Unit = |it| it.source;
    let _: fn(events::Healing) -> Unit = |it| it.target;
    let _: fn(events::Healing) -> f32 = |it| it.amount;
    let _: fn(events::Healing) -> Cause = |it| it.by;
}

fn item_dropped() {
    let _: fn(events::ItemDropped) -> Unit = |it| it.unit;
    let _: fn(events::ItemDropped) -> Item = |it| it.item;
    let _: fn(events::ItemDropped) -> Rawcode = |it| it.item_type;
}

fn item_picked_up() {
    let _: fn(events::ItemPickedUp) -> Unit = |it| it.unit;
    let _: fn(events::ItemPickedUp) -> Item = |it| it.item;
    let _: fn(events::ItemPickedUp) -> Rawcode = |it| it.item_type;
}

fn killing() {
    let _: fn(events::Killing) -> Unit = |it| it.unit;
    let _: fn(events::Killing) -> Unit = |it| it.killer;
    let _: fn(events::Killing) -> bool = |it| it.is_refused;
}

fn level_gained() {
    let _: fn(events::LevelGained) -> Unit = |it| it.unit;
    let _: fn(events::LevelGained) -> u32 = |it| it.level;
}

fn missed() {
    let _: fn(events::Missed) -> Unit = |it| it.source;
    let _: fn(events::Missed) -> Unit = |it| it.target;
    let _: fn(events::Missed) -> Cause = |it| it.by;
    let _: fn(events::Missed) -> Option<Rawcode> = |it| it.stopped_by;
}

fn ordered() {
    let _: fn(events::Ordered) -> Unit = |it| it.unit;
    let _: fn(events::Ordered) -> String = |it| it.order;
    let _: fn(events::Ordered) -> Option<Place> = |it| it.target;
    let _: fn(events::Ordered) -> Option<Item> = |it| it.item;
}

fn owner_changed() {
    let _: fn(events::OwnerChanged) -> Unit = |it| it.unit;
    let _: fn(events::OwnerChanged) -> Player = |it| it.from;
    let _: fn(events::OwnerChanged) -> Player = |it| it.to;
}

fn revived() {
    let _: fn(events::Revived) -> Unit = |it| it.unit;
}

fn skill_learned() {
    let _: fn(events::SkillLearned) -> Unit = |it| it.unit;
    let _: fn(events::SkillLearned) -> Rawcode = |it| it.alias;
    let _: fn(events::SkillLearned) -> u32 = |it| it.level;
}

fn status_incoming() {
    let _: fn(events::StatusIncoming) -> Unit = |it| it.unit;
    let _: fn(events::StatusIncoming) -> Unit = |it| it.caster;
    let _: fn(events::StatusIncoming) -> Rawcode = |it| it.alias;
    let _: fn(events::StatusIncoming) -> Option<Rawcode> = |it| it.buff;
    let _: fn(events::StatusIncoming) -> Conditions = |it| it.conditions;
    let _: fn(events::StatusIncoming) -> Vec<Tag> = |it| it.tags;
    let _: fn(events::StatusIncoming) -> bool = |it| it.is_harmful;
    let _: fn(events::StatusIncoming) -> Millis = |it| it.length;
    let _: fn(events::StatusIncoming) -> bool = |it| it.is_refused;
}

fn striking() {
    let _: fn(events::Striking) -> Unit = |it| it.attacker;
    let _: fn(events::Striking) -> Unit = |it| it.target;
    let _: fn(events::Striking) -> bool = |it| it.is_ranged;
    let _: fn(events::Striking) -> bool = |it| it.is_ordered;
    let _: fn(events::Striking) -> f32 = |it| it.multiplier;
    let _: fn(events::Striking) -> f32 = |it| it.bonus;
    let _: fn(events::Striking) -> bool = |it| it.cannot_miss;
    let _: fn(events::Striking) -> Option<Rawcode> = |it| it.orb;
}

fn summoned() {
    let _: fn(events::Summoned) -> Unit = |it| it.summoner;
    let _: fn(events::Summoned) -> Unit = |it| it.unit;
}
