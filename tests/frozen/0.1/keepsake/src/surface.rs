//! Names each method, constant, case, flag and field of API 1.0 with its type, so that none can go or change.
#![allow(dead_code)]

use std::ops::Range;

use ability_api::diablo::prelude::*;
use ability_api::prelude::*;

use crate::{Chant, Dart, Warded};

fn activity() {
    let _ =
        [Activity::Idle, Activity::Moving, Activity::Fighting, Activity::Casting, Activity::Other];
}

fn attack_type() {
    let _ = [
        AttackType::Normal,
        AttackType::Pierce,
        AttackType::Siege,
        AttackType::Magic,
        AttackType::Chaos,
        AttackType::Spells,
        AttackType::Hero,
    ];
}

fn aura_filter() {
    let _ = AuraFilter::PLAYERS | AuraFilter::MONSTERS | AuraFilter::ONLY_UNDEAD;
}

fn blocking() {
    let _ = [Blocking::AtCast, Blocking::AtImpact, Blocking::Never];
}

fn blow() {
    let _: i32 = Blow::POINT;
    let _: fn(&mut Blow, Option<Element>) -> Option<&mut i32> = Blow::amount_mut;
    let _: fn(&mut Blow, Option<Element>) -> Option<&mut i32> = Blow::length_mut;
    let _: fn(Blow) -> i32 = |it| it.physical;
    let _: fn(Blow) -> i32 = |it| it.fire;
    let _: fn(Blow) -> i32 = |it| it.magic;
    let _: fn(Blow) -> i32 = |it| it.lightning;
    let _: fn(Blow) -> i32 = |it| it.cold;
    let _: fn(Blow) -> i32 = |it| it.poison;
    let _: fn(Blow) -> i32 = |it| it.burn;
    let _: fn(Blow) -> i32 = |it| it.life_drain;
    let _: fn(Blow) -> i32 = |it| it.mana_drain;
    let _: fn(Blow) -> i32 = |it| it.stamina_drain;
    let _: fn(Blow) -> i32 = |it| it.chill_length;
    let _: fn(Blow) -> i32 = |it| it.freeze_length;
    let _: fn(Blow) -> i32 = |it| it.poison_length;
    let _: fn(Blow) -> i32 = |it| it.burn_length;
    let _: fn(Blow) -> i32 = |it| it.stun_length;
    let _: fn(Blow) -> i32 = |it| it.knockback_chance;
    let _: fn(Blow) -> i32 = |it| it.hit_class;
    let _: fn(Blow) -> ResultFlags = |it| it.result;
    let _: fn(Blow) -> bool = |it| it.spoils_drops;
}

fn cell() {
    let _: f32 = Cell::SIDE;
    let _: Cell = Cell::ZERO;
    let _: fn(i32, i32) -> Cell = Cell::new;
    let _: fn(Point) -> Cell = Cell::at;
    let _: fn(Cell) -> Point = Cell::centre;
    let _: fn(Cell) -> i32 = Cell::length;
    let _: fn(Cell, i32) -> bool = Cell::is_within;
    let _: fn(Cell) -> Cell = Cell::perpendicular;
    let _: fn(Cell) -> Cell = Cell::signum;
    let _: fn(Cell) -> i32 = |it| it.x;
    let _: fn(Cell) -> i32 = |it| it.y;
}

fn conditions() {
    let _ = Conditions::STUNNED
        | Conditions::ROOTED
        | Conditions::DISARMED
        | Conditions::SILENCED
        | Conditions::INVULNERABLE
        | Conditions::MAGIC_IMMUNE
        | Conditions::ETHEREAL
        | Conditions::INVISIBLE
        | Conditions::HOLDS_FIRE
        | Conditions::UNTARGETABLE
        | Conditions::PHASING
        | Conditions::GROUNDED
        | Conditions::ABSENT
        | Conditions::COMMAND_HIDDEN;
}

fn context() {
    let _: fn(&mut Context, Unit, Damage) -> f32 = Context::damage;
    let _: fn(&mut Context, Unit, f32) -> f32 = Context::heal;
    let _: fn(&mut Context, Unit, f32) -> f32 = Context::restore_mana;
    let _: fn(&mut Context, Unit, f32) -> f32 = Context::drain_mana;
    let _: fn(&mut Context, Unit) = Context::kill;
    let _: fn(&mut Context, Rawcode, Point) -> Option<Unit> = Context::summon;
    let _: fn(&mut Context, Rawcode, Point) -> Option<Unit> = Context::create;
    let _: fn(&mut Context, Unit) = Context::vanish;
    let _: fn(&mut Context, Unit) -> bool = Context::revive;
    let _: fn(&mut Context, Unit, Point) = Context::teleport;
    let _: fn(&mut Context, Unit, Rawcode) -> bool = Context::transform;
    let _: fn(&mut Context, Unit, f32, Millis) = Context::glide;
    let _: fn(&mut Context, Unit, Unit) -> bool = Context::order_attack;
    let _: fn(&mut Context, Player, Place, f32, bool) = Context::reveal;
    let _: fn(&mut Context, Unit) -> u32 = Context::dispel;
    let _: fn(&mut Context, bool) = Context::switch;
    let _: fn(&mut Context) -> f32 = Context::random;
    let _: fn(&mut Context, f32) -> bool = Context::percent_chance;
    let _: fn(&mut Context, Slot, Place) = Context::show;
    let _: fn(&mut Context, Slot, Place) -> Effect = Context::show_lasting;
    let _: fn(&mut Context, Slot, u32, Place) -> Effect = Context::show_lasting_entry;
    let _: fn(&mut Context, Effect, f32) = Context::set_effect_height;
    let _: fn(&mut Context, Effect, f32) = Context::set_effect_facing;
    let _: fn(&mut Context, Place, f32, f32, Millis, Millis) = Context::quake;
    let _: fn(&mut Context, Effect) = Context::end_effect;
    let _: fn(&mut Context, u32, Place, Place) = Context::lightning;
    let _: fn(&mut Context, u32, Place, Place, Millis) = Context::lightning_for;
    let _: fn(&mut Context, &str) = Context::animate;
    let _: fn(&mut Context, &str) = Context::animate_exactly;
    let _: fn(&mut Context, &str) = Context::require_animation;
    let _: fn(&mut Context, Place) = Context::sound;
    let _: fn(&Context) -> Option<Item> = Context::item;
    let _: fn(&Context, Item) -> Option<Rawcode> = Context::item_type;
    let _: fn(&Context, Item) -> Option<u32> = Context::charges;
    let _: fn(&mut Context, Unit, Rawcode) -> Option<Item> = Context::give_item;
    let _: fn(&mut Context, Item) = Context::remove_item;
    let _: fn(&mut Context, i32) = Context::earn_gold;
    let _: fn(&mut Context, i32) = Context::earn_lumber;
    let _: fn(&Context, Unit) -> Option<u32> = Context::stock;
    let _: fn(&mut Context, Unit, u32) = Context::set_stock;
    let _: fn(&Context) -> Unit = Context::caster;
    let _: fn(&Context) -> Player = Context::player;
    let _: fn(&Context) -> Unit = Context::holder;
    let _: fn(&Context) -> Rawcode = Context::alias;
    let _: fn(&Context) -> u32 = Context::level;
    let _: fn(&Context) -> Row<'_> = Context::row;
    let _: fn(&Context, Unit, Rawcode) -> Option<Row<'_>> = Context::row_of;
    let _: fn(&Context, Field<f32>) -> f32 = Context::get::<f32>;
    let _: fn(&Context, Unit) -> Millis = Context::duration_on;
    let _: fn(&Context, &str) -> Option<f32> = Context::setting;
    let _: fn(&Context) -> Millis = Context::now;
    let _: fn(&Context) -> Millis = Context::step;
    let _: fn(&Context, String) = Context::log;
    let _: fn(&Context, Unit) -> bool = Context::exists;
    let _: fn(&Context, Unit) -> bool = Context::is_alive;
    let _: fn(&Context, Unit, Traits) -> bool = Context::is;
    let _: fn(&Context, Unit, Conditions) -> bool = Context::is_in;
    let _: fn(&Context, Unit, Rawcode) -> bool = Context::has_buff;
    let _: fn(&Context, Unit) -> Option<Player> = Context::owner;
    let _: fn(&Context, Unit) -> Option<Relation> = Context::relation;
    let _: fn(&Context, Unit) -> bool = Context::is_enemy;
    let _: fn(&Context, Unit) -> bool = Context::is_friend;
    let _: fn(&Context, Place) -> Option<Point> = Context::position;
    let _: fn(&Context, Place, Place) -> Option<f32> = Context::distance;
    let _: fn(&Context, Unit) -> Option<f32> = Context::facing;
    let _: fn(&Context, Unit) -> Option<f32> = Context::height;
    let _: fn(&Context, Unit) -> Option<Activity> = Context::activity;
    let _: fn(&Context, Unit) -> Option<Rawcode> = Context::unit_type;
    let _: fn(&Context, Unit) -> bool = Context::can_see;
    let _: fn(&Context) -> bool = Context::is_night;
    let _: fn(&Context) -> bool = Context::is_on;
    let _: fn(&Context, Unit) -> Option<f32> = Context::life;
    let _: fn(&Context, Unit) -> Option<f32> = Context::mana;
    let _: fn(&Context, Unit) -> Option<u32> = Context::unit_level;
    let _: fn(&Context, Unit, Stat) -> Option<f32> = Context::stat;
    let _: fn(&Context, Unit) -> bool = Context::is_hurt;
    let _: fn(&Context, Unit) -> bool = Context::accepts;
    let _: fn(&Context, Unit, Targets) -> bool = Context::matches;
    let _: fn(&Context, Place, f32) -> Units = Context::targets_in;
    let _: fn(&Context, Place, f32, Targets) -> Units = Context::units_in;
    let _: fn(&Context) -> Units = Context::summons;
    let _: fn(&mut Context, Unit, Warded) -> bool = Context::apply::<Warded>;
    let _: fn(&mut Context, Unit, Warded, Terms) -> bool = Context::apply_with::<Warded>;
    let _: fn(&Context, Unit) -> bool = Context::has::<Warded>;
    let _: fn(&Context, Unit) -> u32 = Context::stacks_on::<Warded>;
    let _: fn(&mut Context, Unit) = Context::remove::<Warded>;
    let _: fn(&mut Context, Millis, Chant) = Context::after::<Chant>;
    let _: fn(&mut Context, Millis, Chant, Millis) = Context::channel::<Chant>;
    let _: fn(&mut Context, Place, Dart) = Context::launch::<Dart>;
    let _: fn(&mut Context, Millis) = Context::tick_every;
    let _: fn(&mut Context, Millis) = Context::tick_after;
    let _: fn(&mut Context) = Context::stop;
    let _: fn(&Context) -> Millis = Context::elapsed;
    let _: fn(&Context) -> Millis = Context::remaining;
    let _: fn(&Context) -> u32 = Context::stacks;
    let _: fn(&Context, &str) -> Option<MissileRow> = Context::missile_row;
    let _: fn(&Context, MissileRow) -> MissileFlags = Context::missile_flags;
    let _: fn(&mut Context, &str, Place) -> bool = Context::fire;
    let _: fn(&mut Context, Launch, Place, Option<&str>) -> bool = Context::fire_with;
}

fn damage() {
    let _: fn(f32, AttackType, DamageKind) -> Damage = Damage::new;
    let _: fn(f32) -> Damage = Damage::spell;
    let _: fn(f32) -> Damage = Damage::universal;
    let _: fn(Damage) -> f32 = |it| it.amount;
    let _: fn(Damage) -> AttackType = |it| it.attack_type;
    let _: fn(Damage) -> DamageKind = |it| it.kind;
}

fn damage_kind() {
    let _ = [DamageKind::Physical, DamageKind::Magic, DamageKind::Universal];
}

fn element() {
    let _ = [
        Element::Fire,
        Element::Lightning,
        Element::Magic,
        Element::Cold,
        Element::Poison,
        Element::LifeDrain,
        Element::ManaDrain,
        Element::StaminaDrain,
        Element::Stun,
        Element::Random,
        Element::Burn,
        Element::Freeze,
    ];
}

fn end() {
    let _ =
        [End::Expired, End::Dispelled, End::Death, End::Removed, End::Interrupted, End::Stopped];
}

fn export() {
    let _: fn() -> Export = Export::status::<Warded>;
    let _: fn() -> Export = Export::task::<Chant>;
    let _: fn() -> Export = Export::missile::<Dart>;
}

fn field() {
    let _: fn(char) -> Field<f32> = Field::<f32>::data;
    let _: Field<Millis> = Field::<Millis>::CAST;
    let _: Field<Millis> = Field::<Millis>::DURATION;
    let _: Field<Millis> = Field::<Millis>::HERO_DURATION;
    let _: Field<Millis> = Field::<Millis>::COOLDOWN;
    let _: fn(Field<Millis>) -> Field<f32> = Field::<Millis>::seconds;
    let _: Field<f32> = Field::<f32>::COST;
    let _: Field<f32> = Field::<f32>::AREA;
    let _: Field<f32> = Field::<f32>::RANGE;
    let _: Field<Option<Rawcode>> = Field::<Option<Rawcode>>::UNIT;
    let _: Field<Option<Rawcode>> = Field::<Option<Rawcode>>::BUFF;
    let _: Field<Option<Rawcode>> = Field::<Option<Rawcode>>::EFFECT;
}

fn function() {
    let _: fn(u16, fn(&mut Shot<Server>) -> Step) -> Function = Function::srv_do;
    let _: fn(u16, fn(&mut Shot<Server>, Option<Unit>) -> Verdict) -> Function = Function::srv_hit;
    let _: fn(u16, fn(&mut Shot<Server>, Unit, &mut Blow)) -> Function = Function::srv_dmg;
    let _: fn(u16, fn(&mut Shot<Client>) -> Step) -> Function = Function::clt_do;
    let _: fn(u16, fn(&mut Shot<Client>, Option<Unit>) -> Verdict) -> Function = Function::clt_hit;
    let _: fn(u16, fn(&mut Shot<Server>, Option<Unit>)) -> Function = Function::skill;
    let _: fn(fn(&mut Shot<Server>, &Monster)) -> Function = Function::spawn;
}

fn ground() {
    let _ = Ground::BARRIER | Ground::IMPASSABLE | Ground::TOWN | Ground::OUTSIDE;
}

fn hit() {
    let _: fn(Hit) -> Unit = |it| it.source;
    let _: fn(Hit) -> Unit = |it| it.target;
    let _: fn(Hit) -> Point = |it| it.at;
    let _: fn(Hit) -> Damage = |it| it.damage;
    let _: fn(Hit) -> bool = |it| it.is_attack;
    let _: fn(Hit) -> bool = |it| it.is_weapon_missile;
    let _: fn(Hit) -> bool = |it| it.deflect;
    let _: fn(Hit) -> Option<Impact> = |it| it.impact;
}

fn hit_flags() {
    let _ = HitFlags::NO_PHYSICAL
        | HitFlags::NO_DAMAGE
        | HitFlags::NO_LIFE_STEAL
        | HitFlags::NO_MANA_STEAL
        | HitFlags::NO_STAMINA_STEAL
        | HitFlags::SOURCE_DAMAGE
        | HitFlags::NO_EVENTS
        | HitFlags::BYPASS_UNDEAD
        | HitFlags::BYPASS_DEMONS
        | HitFlags::BYPASS_BEASTS;
}

fn impact() {
    let _: fn(Impact) -> MissileFlags = |it| it.flags;
    let _: fn(Impact) -> ResultFlags = |it| it.result;
    let _: fn(Impact) -> HitFlags = |it| it.hit_flags;
    let _: fn(Impact) -> i32 = |it| it.hit_class;
}

fn launch() {
    let _: fn(Option<MissileRow>) -> Launch = Launch::new;
    let _: fn(Launch, Cell) -> Launch = Launch::starting_at;
    let _: fn(Launch, Cell) -> Launch = Launch::along;
    let _: fn(Launch, Unit) -> Launch = Launch::locked_on;
    let _: fn(Launch, Path) -> Launch = Launch::path;
    let _: fn(Launch, i32) -> Launch = Launch::level;
    let _: fn(Launch, i32) -> Launch = Launch::lasting;
    let _: fn(Launch, i32) -> Launch = Launch::loops;
    let _: fn(Launch, i32) -> Launch = Launch::velocity;
    let _: fn(Launch, [i32; 4]) -> Launch = Launch::remembering::<4>;
    let _: fn(Launch, Option<Unit>) -> Launch = Launch::striking;
    let _: fn(Launch, i32, i32) -> Launch = Launch::raised;
    let _: fn(Launch, i32, i32) -> Launch = Launch::lifting;
    let _: fn(Launch, i32, i32) -> Launch = Launch::sliding;
    let _: fn(Launch, i32, i32, i32) -> Launch = Launch::bouncing;
    let _: fn(Launch, i32) -> Launch = Launch::light;
    let _: fn(Launch, i32) -> Launch = Launch::picture_rate;
    let _: fn(Launch, i32) -> Launch = Launch::delayed;
    let _: fn(Launch) -> Launch = Launch::spent;
}

fn millis() {
    let _: Millis = Millis::ZERO;
    let _: Millis = Millis::SECOND;
    let _: Millis = Millis::FOREVER;
    let _: fn(f64) -> Millis = Millis::from_seconds;
    let _: fn(Millis) -> f32 = Millis::seconds;
    let _: fn(Millis, Millis) -> f32 = Millis::fraction_of;
}

fn missile_flags() {
    let _ = MissileFlags::LOOP_ANIM
        | MissileFlags::SUB_LOOP
        | MissileFlags::COLLIDE_KILL
        | MissileFlags::COLLIDE_FRIEND
        | MissileFlags::LAST_COLLIDE
        | MissileFlags::COLLISION
        | MissileFlags::CLIENT_COL
        | MissileFlags::CLIENT_SEND
        | MissileFlags::NEXT_HIT
        | MissileFlags::SRC_TOWN
        | MissileFlags::CAN_DESTROY
        | MissileFlags::TO_HIT
        | MissileFlags::ALWAYS_EXPLODE
        | MissileFlags::EXPLOSION
        | MissileFlags::TOWN
        | MissileFlags::NO_UNIQUE_MOD
        | MissileFlags::NO_MULTI_SHOT
        | MissileFlags::CAN_SLOW
        | MissileFlags::RETURN_FIRE
        | MissileFlags::GET_HIT
        | MissileFlags::SOFT_HIT
        | MissileFlags::PIERCE
        | MissileFlags::MISSILE_SKILL
        | MissileFlags::APPLY_MASTERY
        | MissileFlags::HALF_2H_SRC
        | MissileFlags::LOCAL_BLOOD;
}

fn modifiers() {
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::add;
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::add_share;
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::multiply;
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::at_least;
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::allow_down_to;
    let _: fn(&mut Modifiers, f32) -> &mut Modifiers = Modifiers::radiate::<Warded>;
    let _: fn(&mut Modifiers, Conditions) -> &mut Modifiers = Modifiers::impose;
}

fn moment() {
    let _ = [Moment::SrvDo, Moment::SrvHit, Moment::SrvDmg, Moment::CltDo, Moment::CltHit];
}

fn path() {
    let _ = [Path::Straight, Path::Lob, Path::Spiral, Path::Zigzag];
}

fn player() {
    let _: Player = Player::NEUTRAL_HOSTILE;
    let _: Player = Player::NEUTRAL_VICTIM;
    let _: Player = Player::NEUTRAL_EXTRA;
    let _: Player = Player::NEUTRAL_PASSIVE;
    let _: fn(u8) -> Option<Player> = Player::new;
    let _: fn(Player) -> u8 = Player::number;
}

fn point() {
    let _: Point = Point::ZERO;
    let _: fn(f32, f32) -> Point = Point::new;
    let _: fn(f32, f32) -> Point = Point::polar;
    let _: fn(Point) -> f32 = Point::angle;
    let _: fn(Point, Point) -> f32 = Point::angle_to;
    let _: fn(Point, f32) -> Point = Point::turned;
    let _: fn(Point) -> f32 = Point::length;
    let _: fn(Point, Point) -> f32 = Point::distance;
    let _: fn(Point, Point, f32) -> Point = Point::towards;
    let _: fn(Point) -> f32 = |it| it.x;
    let _: fn(Point) -> f32 = |it| it.y;
}

fn rawcode() {
    let _: fn(&str) -> Option<Rawcode> = Rawcode::new;
    let _: fn(u32) -> Rawcode = Rawcode::from_u32;
    let _: fn(Rawcode) -> u32 = Rawcode::to_u32;
}

fn recipient() {
    let _ = [Recipient::Ally, Recipient::Target];
}

fn refusal() {
    let _: fn(String) -> Refusal = Refusal::new;
    let _: fn(&Refusal) -> &str = Refusal::reason;
}

fn relation() {
    let _: fn(Relation) -> bool = Relation::is_friend;
    let _ = [Relation::Own, Relation::Ally, Relation::Enemy, Relation::Neutral];
}

fn result_flags() {
    let _ = ResultFlags::HIT
        | ResultFlags::DEATH
        | ResultFlags::GET_HIT
        | ResultFlags::KNOCKBACK
        | ResultFlags::BLOCK
        | ResultFlags::NO_PASSIVE
        | ResultFlags::DODGE
        | ResultFlags::AVOID
        | ResultFlags::EVADE
        | ResultFlags::IGNORE_FRIENDLY
        | ResultFlags::DOUBLE_DAMAGE
        | ResultFlags::SOFT_HIT
        | ResultFlags::WEAPON_BLOCK;
}

fn row() {
    let _: fn(Row<'static>, Field<f32>) -> f32 = Row::get::<f32>;
    let _: fn(Row<'static>, Field<Option<Rawcode>>, u32) -> Option<Rawcode> = Row::entry;
    let _: fn(Row<'static>) -> Targets = Row::targets;
}

fn shot() {
    let _: fn(&Shot<Client>) -> i32 = Shot::<Client>::hidden_for;
    let _: fn(&Shot<Client>) -> i32 = Shot::<Client>::pictures;
    let _: fn(&Shot<Client>) -> Range<i32> = Shot::<Client>::sub_loop;
    let _: fn(&Shot<Client>) -> i32 = Shot::<Client>::picture;
    let _: fn(&mut Shot<Client>, i32) = Shot::<Client>::set_picture;
    let _: fn(&mut Shot<Client>, i32) = Shot::<Client>::set_picture_rate;
    let _: fn(&Shot<Client>) -> i32 = Shot::<Client>::height_drawn;
    let _: fn(&mut Shot<Client>, i32) = Shot::<Client>::set_rise;
    let _: fn(&mut Shot<Client>, i32) = Shot::<Client>::set_light;
    let _: fn(&Shot<Client>) -> bool = Shot::<Client>::has_bounced;
    let _: fn(&mut Shot<Client>, &str, Unit) = Shot::<Client>::show_named_overlay;
    let _: fn(&mut Shot<Client>) = Shot::<Client>::play_sound;
    let _: fn(&mut Shot<Client>, &str) = Shot::<Client>::play_named_sound;
    let _: fn(&mut Shot<Client>, i32, i32) = Shot::<Client>::shake;
    let _: fn(&mut Shot<Client>, Unit) = Shot::<Client>::conceal;
    let _: fn(&mut Shot<Server>) -> Blow = Shot::<Server>::roll;
    let _: fn(&mut Shot<Server>) -> Blow = Shot::<Server>::roll_element;
    let _: fn(&mut Shot<Server>, Unit, Blow) = Shot::<Server>::strike;
    let _: fn(&mut Shot<Server>, i32, Blow) = Shot::<Server>::strike_area;
    let _: fn(&mut Shot<Server>, Unit, Recipient, i32) -> bool = Shot::<Server>::give_state;
    let _: fn(&mut Shot<Server>, Unit, Cell, i32, i32) = Shot::<Server>::scare;
    let _: fn(&mut Shot<Server>, bool) = Shot::<Server>::mark;
    let _: fn(&Shot<Server>, Cell) -> bool = Shot::<Server>::is_marked;
    let _: fn(&Shot<Server>) -> Option<Monster> = Shot::<Server>::skill_summon;
    let _: fn(&mut Shot<Server>, &str, &str, Cell) = Shot::<Server>::signal;
    let _: fn(&mut Shot<Server>, i32, Option<Unit>) = Shot::<Server>::run_skill;
    let _: fn(&mut Shot<Server>, &Monster) = Shot::<Server>::spawn;
    let _: fn(&Shot<Server>) -> MissileRow = Shot::<Server>::own_row;
    let _: fn(&Shot<Server>, u32) -> MissileRow = Shot::<Server>::row_after;
    let _: fn(&Shot<Server>, u32) -> i32 = Shot::<Server>::param;
    let _: fn(&Shot<Server>, u32) -> Option<MissileRow> = Shot::<Server>::child;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::calc;
    let _: fn(&Shot<Server>, Moment, u32) -> i32 = Shot::<Server>::param_in;
    let _: fn(&Shot<Server>, Moment, u32) -> Option<MissileRow> = Shot::<Server>::child_in;
    let _: fn(&Shot<Server>, Moment) -> i32 = Shot::<Server>::calc_in;
    let _: fn(&Shot<Server>, MissileRow, Moment, u32) -> i32 = Shot::<Server>::param_of;
    let _: fn(&Shot<Server>, MissileRow, Moment, u32) -> Option<MissileRow> =
        Shot::<Server>::child_of;
    let _: fn(&Shot<Server>, MissileFlags) -> bool = Shot::<Server>::has_flag;
    let _: fn(&Shot<Server>) -> Option<Element> = Shot::<Server>::element;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::range;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::total_frames;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::radius;
    let _: fn(&Shot<Server>) -> Verdict = Shot::<Server>::usual_verdict;
    let _: fn(&Shot<Server>, u32) -> i32 = Shot::<Server>::skill_param;
    let _: fn(&Shot<Server>, u32) -> i32 = Shot::<Server>::skill_calc;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::aura_range;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::aura_length;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::skill_length;
    let _: fn(&Shot<Server>) -> AuraFilter = Shot::<Server>::aura_filter;
    let _: fn(&Shot<Server>) -> [i32; 2] = Shot::<Server>::skill_physical;
    let _: fn(&Shot<Server>, u32) -> Option<MissileRow> = Shot::<Server>::skill_missile;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::missile_level;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::age;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::frames_left;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::clock;
    let _: fn(&Shot<Server>) -> i32 = Shot::<Server>::speed;
    let _: fn(&Shot<Server>, u32) -> i32 = Shot::<Server>::memory;
    let _: fn(&mut Shot<Server>, u32, i32) = Shot::<Server>::remember;
    let _: fn(&mut Shot<Server>, i32) = Shot::<Server>::set_frames_left;
    let _: fn(&mut Shot<Server>, i32) = Shot::<Server>::set_speed;
    let _: fn(&Shot<Server>) -> bool = Shot::<Server>::is_on_new_cell;
    let _: fn(&Shot<Server>) -> Cell = Shot::<Server>::cell;
    let _: fn(&Shot<Server>) -> Cell = Shot::<Server>::origin;
    let _: fn(&Shot<Server>) -> Cell = Shot::<Server>::aim;
    let _: fn(&Shot<Server>) -> Cell = Shot::<Server>::goal;
    let _: fn(&mut Shot<Server>, Cell) = Shot::<Server>::steer;
    let _: fn(&mut Shot<Server>, Cell) = Shot::<Server>::jump_to;
    let _: fn(&Shot<Server>) -> Option<Unit> = Shot::<Server>::target;
    let _: fn(&mut Shot<Server>, Unit) = Shot::<Server>::lock_on;
    let _: fn(&mut Shot<Server>, i32) -> i32 = Shot::<Server>::random_below;
    let _: fn(&mut Shot<Server>, i32) = Shot::<Server>::reseed;
    let _: fn(&mut Shot<Server>, Launch) -> bool = Shot::<Server>::launch_child;
    let _: fn(&Shot<Server>, Unit) -> Option<Cell> = Shot::<Server>::cell_of;
    let _: fn(&Shot<Server>, Cell) -> Ground = Shot::<Server>::ground;
    let _: fn(&Shot<Server>, Cell, i32) -> Units = Shot::<Server>::foes_within;
    let _: fn(&Shot<Server>, Unit, &str) -> i32 = Shot::<Server>::stat_of;
    let _: fn(&Shot<Server>, Unit) -> Size = Shot::<Server>::size_of;
    let _: fn(&Shot<Server>, Unit, &str) -> bool = Shot::<Server>::has_state;
    let _: fn(&mut Shot<Server>, Unit) = Shot::<Server>::show_overlay;
}

fn size() {
    let _ = [Size::Small, Size::Medium, Size::Large];
}

fn slot() {
    let _ = [Slot::Effect, Slot::Target, Slot::Caster, Slot::Special, Slot::Area, Slot::Missile];
}

fn stacking() {
    let _ = [Stacking::Refresh, Stacking::PerCaster, Stacking::Separate];
}

fn stat() {
    let _ = [
        Stat::MaxLife,
        Stat::MaxMana,
        Stat::LifeRegen,
        Stat::ManaRegen,
        Stat::Armor,
        Stat::MoveSpeed,
        Stat::AttackSpeed,
        Stat::AttackDamage,
        Stat::LifeRegenShare,
        Stat::ManaRegenShare,
        Stat::AttackRange,
        Stat::TrueSight,
        Stat::Scale,
        Stat::ItemSlots,
    ];
}

fn step() {
    let _ = [Step::Fly, Step::Rest, Step::End, Step::Vanish, Step::Coast];
}

fn stored() {
    let _: fn(&mut Stored, &str, &str) = Stored::rename;
    let _: fn(&mut Stored, &str) -> Option<u32> = Stored::take::<u32>;
    let _: fn(&mut Stored, &str, u32) = Stored::set::<u32>;
}

fn switch() {
    let _ = [Switch::None, Switch::Toggle, Switch::Autocast];
}

fn targets() {
    let _ = Targets::GROUND
        | Targets::AIR
        | Targets::STRUCTURE
        | Targets::WARD
        | Targets::TREE
        | Targets::DEBRIS
        | Targets::WALL
        | Targets::BRIDGE
        | Targets::DECORATION
        | Targets::ITEM
        | Targets::PLAYER
        | Targets::ALLY
        | Targets::FRIEND
        | Targets::ENEMY
        | Targets::NEUTRAL
        | Targets::SELF
        | Targets::NOT_SELF
        | Targets::ORGANIC
        | Targets::MECHANICAL
        | Targets::HERO
        | Targets::NON_HERO
        | Targets::ANCIENT
        | Targets::NON_ANCIENT
        | Targets::SAPPER
        | Targets::NON_SAPPER
        | Targets::ALIVE
        | Targets::DEAD
        | Targets::VULNERABLE
        | Targets::INVULNERABLE
        | Targets::UNDEAD
        | Targets::KINDS
        | Targets::RELATIONS;
}

fn terms() {
    let _: fn(Terms, u32) -> Terms = Terms::buff;
    let _: fn(Terms) -> Terms = Terms::hidden;
    let _: fn(Terms, Millis) -> Terms = Terms::lasting;
    let _: fn(Terms) -> Terms = Terms::while_on;
    let _: fn(Terms) -> Terms = Terms::while_this_lasts;
    let _: fn(Terms, bool) -> Terms = Terms::dispellable;
}

fn timing() {
    let _ = [Timing::CastPoint, Timing::Immediate, Timing::InStride];
}

fn traits() {
    let _ = Traits::GROUND
        | Traits::AIR
        | Traits::STRUCTURE
        | Traits::WARD
        | Traits::TREE
        | Traits::DEBRIS
        | Traits::WALL
        | Traits::BRIDGE
        | Traits::DECORATION
        | Traits::HERO
        | Traits::UNDEAD
        | Traits::DEMON
        | Traits::MECHANICAL
        | Traits::SUMMONED
        | Traits::ANCIENT
        | Traits::SAPPER
        | Traits::RAISABLE
        | Traits::SLEEPER
        | Traits::HUMAN
        | Traits::ORC
        | Traits::NIGHT_ELF
        | Traits::DESTRUCTABLE;
}

fn verdict() {
    let _: fn(Verdict, bool) -> Verdict = Verdict::damaging_if;
    let _: fn(Verdict, bool) -> Verdict = Verdict::dying_if;
    let _ = [Verdict::Ignore, Verdict::Pass, Verdict::Damage, Verdict::Die, Verdict::DamageAndDie];
}
