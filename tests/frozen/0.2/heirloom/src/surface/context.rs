//! The methods of the context.

use ability_api::prelude::*;

use crate::motion::Spear;
use crate::overlays::Outfit;

fn abilities() {
    let _: fn(&Context, Unit) -> Vec<Rawcode> = Context::abilities;
    let _: fn(&Context, Rawcode) -> Option<Rawcode> = Context::code_of;
    let _: fn(&Context, Unit) -> Vec<Rawcode> = Context::learnable_abilities;
    let _: fn(&Context, Unit) -> Option<u32> = Context::skill_points;
    let _: fn(&mut Context, Unit, u32) = Context::set_skill_points;
    let _: fn(&Context, Unit, Rawcode) -> u32 = Context::ability_level;
    let _: fn(&mut Context, Unit, Rawcode, u32) -> bool = Context::set_ability_level;
    let _: fn(&Context, Unit, Rawcode) -> f32 = Context::mana_cost;
    let _: fn(&Context, Unit, Rawcode) -> Millis = Context::cooldown;
    let _: fn(&mut Context, Unit, Rawcode, Millis) = Context::set_cooldown;
    let _: fn(&mut Context, Unit) = Context::reset_cooldowns;
    let _: fn(&Context, Unit, Rawcode) -> u32 = Context::ability_charges;
    let _: fn(&mut Context, Unit, Rawcode, u32, Option<Place>) -> bool = Context::invoke;
    let _: fn(&Context, Unit, Rawcode, u32, Option<Place>) -> bool = Context::can_invoke;
}

fn actions() {
    let _: fn(&mut Context, Unit, Unit, Damage) -> f32 = Context::damage_from;
    let _: fn(&mut Context, Hit, Damage) -> f32 = Context::reflect;
    let _: fn(&mut Context, Unit, Unit) = Context::kill_by;
}

fn effects() {
    let _: fn(&mut Context, Effect, Place) = Context::move_effect;
    let _: fn(&mut Context, u32, Place, Place) -> Effect = Context::lasting_lightning;
}

fn items() {
    let _: fn(&Context, Item) -> Vec<Rawcode> = Context::item_abilities;
    let _: fn(&Context, Unit) -> Vec<Item> = Context::items;
    let _: fn(&Context, Point, f32) -> Vec<Item> = Context::items_in;
    let _: fn(&Context, Item) -> Option<Point> = Context::item_position;
    let _: fn(&mut Context, Item, u32) = Context::set_charges;
    let _: fn(&mut Context, Rawcode, Point) -> Option<Item> = Context::create_item;
    let _: fn(&mut Context, Item, Place) -> bool = Context::move_item;
}

fn call() {
    let _: fn(&Context, Rawcode, u32) -> Row<'_> = Context::row_at;
    let _: fn(&Context, Unit) -> bool = Context::takes_hero_duration;
    let _: fn(&Context, &str, u32) -> Option<f32> = Context::setting_entry;
}

fn motion() {
    let _: fn(&mut Context, Unit, Motion) -> bool = Context::push;
    let _: fn(&mut Context, Unit) = Context::stop_push;
    let _: fn(&Context, Unit, Point) -> Option<Point> = Context::slide_end;
    let _: fn(&mut Context, Unit, Point) = Context::set_position;
    let _: fn(&mut Context, Unit, f32) = Context::set_facing;
    let _: fn(&mut Context, Unit, f32) = Context::set_flying_height;
    let _: fn(&Context, Unit) -> Option<f32> = Context::body_radius;
    let _: fn(&Context, Point) -> bool = Context::is_walkable;
    let _: fn(&Context, Rawcode, Point) -> bool = Context::has_room_for;
    let _: fn(&Context, Point) -> bool = Context::is_deep_water;
    let _: fn(&mut Context, Point, f32, bool) = Context::set_blight;
    let _: fn(&Context, Point) -> u32 = Context::cliff_level;
    let _: fn(&Context, Point) -> f32 = Context::ground_height;
}

fn players() {
    let _: fn(&Context, Player) -> Units = Context::units_of;
    let _: fn(&Context, Player) -> u32 = Context::gold;
    let _: fn(&mut Context, Player, u32) = Context::set_gold;
    let _: fn(&Context, Player) -> u32 = Context::lumber;
    let _: fn(&mut Context, Player, u32) = Context::set_lumber;
    let _: fn(&Context, Player) -> u32 = Context::food_used;
    let _: fn(&Context, Player) -> u32 = Context::food_cap;
    let _: fn(&mut Context, Player, bool) = Context::set_gives_bounty;
    let _: fn(&Context, Player, Player) -> Relation = Context::relation_between;
    let _: fn(&mut Context, Player, Player, Relation) = Context::set_relation;
    let _: fn(&mut Context, Player, Player, bool) = Context::share_vision;
    let _: fn(&mut Context, Player, Rawcode, bool) = Context::set_available;
    let _: fn(&Context) -> f32 = Context::hour;
    let _: fn(&mut Context, f32) = Context::set_hour;
    let _: fn(&mut Context, f32) = Context::set_day_pace;
    let _: fn(&mut Context, f32) = Context::hold_hour;
}

fn queries() {
    let _: fn(&Context, Rawcode, TypeText) -> Option<String> = Context::type_text;
    let _: fn(&Context, Place, f32) -> Units = Context::targets_touching;
    let _: fn(&Context, Place, f32, Targets) -> Units = Context::units_touching;
    let _: fn(&Context, Unit) -> bool = Context::can_affect;
    let _: fn(&Context, Rawcode, TypeNumber) -> Option<f32> = Context::type_number;
}

fn starting() {
    let _: fn(&mut Context, Place, Place, Spear) = Context::launch_from::<Spear>;
    let _: fn(&mut Context, Place) = Context::redirect;
}

fn statuses() {
    let _: fn(&Context, Unit) -> Vec<StatusInfo> = Context::statuses;
    let _: fn(&Context, Unit) -> Vec<PassiveInfo> = Context::passives;
    let _: fn(&Context) -> Option<StatusId> = Context::status_id;
    let _: fn(&mut Context, StatusId, Unit) -> bool = Context::move_status;
    let _: fn(&Context, Unit, Tag) -> bool = Context::has_tag;
    let _: fn(&mut Context, StatusId) -> bool = Context::dispel_status;
    let _: fn(&mut Context, StatusId) -> bool = Context::end_status;
    let _: fn(&mut Context, Unit, Rawcode) -> bool = Context::remove_buff;
    let _: fn(&mut Context, StatusId, Millis) = Context::set_remaining;
    let _: fn(&mut Context, Unit) = Context::release;
    let _: fn(&Context, Unit) -> Option<Outfit> = Context::state_of::<Outfit>;
    let _: fn(&mut Context, Unit, fn(&mut Outfit)) -> bool = Context::edit_state::<Outfit>;
}

fn units() {
    let _: fn(&mut Context, Unit, Order) -> bool = Context::order;
    let _: fn(&mut Context, Unit, Order) -> bool = Context::queue_order;
    let _: fn(&Context, Unit) -> bool = Context::is_channelling;
    let _: fn(&mut Context, Unit) = Context::interrupt;
    let _: fn(&mut Context, Unit, Point) -> Option<Unit> = Context::create_illusion;
    let _: fn(&mut Context, Rawcode, Point) -> Option<Unit> = Context::create_corpse;
    let _: fn(&mut Context, Rawcode, Point) -> Option<Unit> = Context::create_destructable;
    let _: fn(&mut Context, Unit) = Context::remove_unit;
    let _: fn(&mut Context, Unit, Millis, Option<Rawcode>) = Context::set_timed_life;
    let _: fn(&mut Context, Unit, Player) = Context::set_owner;
    let _: fn(&mut Context, Unit, f32) = Context::set_life;
    let _: fn(&mut Context, Unit, f32) = Context::set_mana;
    let _: fn(&Context, Unit) -> Option<u32> = Context::experience;
    let _: fn(&mut Context, Unit, u32) = Context::set_experience;
    let _: fn(&mut Context, Unit, u32) = Context::set_hero_level;
    let _: fn(&Context, Unit, Stat) -> Option<f32> = Context::base_stat;
    let _: fn(&mut Context, Unit, Stat, f32) -> bool = Context::set_base_stat;
    let _: fn(&mut Context, Unit, Stat, f32) = Context::add_permanently;
    let _: fn(&mut Context, Unit, Traits, bool) -> bool = Context::set_traits;
}

fn weapons() {
    let _: fn(&Context, &mut events::Striking, u32) -> bool = Context::load_orb;
    let _: fn(&mut Context, Unit, Unit) -> bool = Context::attack_now;
    let _: fn(&mut Context, Unit, Unit) -> bool = Context::extra_attack;
    let _: fn(&mut Context, Unit) = Context::dodge;
    let _: fn(&Context, Unit) -> Option<Unit> = Context::attack_target;
    let _: fn(&Context, Unit) -> Option<DefenseType> = Context::defense_type;
}
