//! The other types' methods, constants, cases, flags and fields.

use ability_api::prelude::*;

fn aimed_at() {
    let _ = [AimedAt::Nothing, AimedAt::Unit, AimedAt::Point, AimedAt::Either];
}

fn area() {
    let _: fn(Place, f32) -> Area = Area::at;
    let _: fn(f32) -> Area = Area::around_holder;
    let _: fn(Area, Targets) -> Area = Area::targeting;
}

fn cause() {
    let _ = [Cause::Attack, Cause::Script, Cause::Other];
    let _: fn(Rawcode) -> Cause = Cause::Ability;
    let _: fn(Cause) -> bool = |it| matches!(it, Cause::DiabloMissile(..));
}

fn conditions() {
    let _ = Conditions::PAUSED
        | Conditions::HIDDEN
        | Conditions::PUSHED
        | Conditions::UNCOMMANDABLE
        | Conditions::RESISTANT
        | Conditions::INTANGIBLE
        | Conditions::MUTED
        | Conditions::DEFENSIVE_PASSIVES_OFF
        | Conditions::AURALESS
        | Conditions::IGNORED
        | Conditions::ON_BLIGHT
        | Conditions::NIGHT_VISION
        | Conditions::UNFED;
}

fn damage() {
    let _: fn(f32) -> Damage = Damage::enhanced;
}

fn damage_kind() {
    let _ = [DamageKind::Enhanced];
}

fn defense_type() {
    let _ = [
        DefenseType::Small,
        DefenseType::Medium,
        DefenseType::Large,
        DefenseType::Fortified,
        DefenseType::Normal,
        DefenseType::Hero,
        DefenseType::Divine,
        DefenseType::None,
    ];
}

fn field() {
    let _: fn(Field<Millis>) -> Field<Millis> = Field::<Millis>::optional;
    let _: fn(Field<Millis>, [AimedAt; 4]) -> Field<Millis> = Field::<Millis>::aiming;
    let _: fn(Field<Millis>) -> Field<Millis> = Field::<Millis>::naming_order;
    let _: fn(Field<Millis>, &'static str) -> NamedColumn = Field::<Millis>::named;
}

fn hit() {
    let _: fn(Hit) -> Cause = |it| it.by;
    let _: fn(Hit) -> bool = |it| it.is_reflected;
    let _: fn(Hit) -> bool = |it| it.is_ranged;
    let _: fn(Hit) -> bool = |it| it.can_heal;
}

fn hitbox() {
    let _: fn(f32) -> Hitbox = Hitbox::new;
    let _: fn(Hitbox, f32) -> Hitbox = Hitbox::growing_to;
    let _: fn(Hitbox, Targets) -> Hitbox = Hitbox::targeting;
    let _: fn(Hitbox) -> Hitbox = Hitbox::stopped_by_walls;
}

fn item_limits() {
    let _ = ItemLimits::NO_TAKING
        | ItemLimits::NO_DROPPING
        | ItemLimits::KEPT_AT_DEATH
        | ItemLimits::NO_PASSIVES;
}

fn modifiers() {
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::add_best;
    let _: fn(&mut Modifiers, Stat, f32) -> &mut Modifiers = Modifiers::at_most;
    let _: fn(&mut Modifiers, Millis) -> &mut Modifiers = Modifiers::tick_every;
    let _: fn(&mut Modifiers, Tag) -> &mut Modifiers = Modifiers::tag;
    let _: fn(&mut Modifiers, f32) -> &mut Modifiers = Modifiers::stacking_strength;
    let _: fn(&mut Modifiers, Player) -> &mut Modifiers = Modifiers::control;
    let _: fn(&mut Modifiers, Rawcode) -> &mut Modifiers = Modifiers::look_like;
    let _: fn(&mut Modifiers, [u8; 4]) -> &mut Modifiers = Modifiers::tint;
    let _: fn(&mut Modifiers, Rawcode) -> &mut Modifiers = Modifiers::take_form;
    let _: fn(&mut Modifiers, Rawcode, u32) -> &mut Modifiers = Modifiers::grant;
    let _: fn(&mut Modifiers, Rawcode, Rawcode) -> &mut Modifiers = Modifiers::replace;
    let _: fn(&mut Modifiers, Rawcode) -> &mut Modifiers = Modifiers::next_stage;
    let _: fn(&mut Modifiers, u32) -> &mut Modifiers = Modifiers::charges;
    let _: fn(&mut Modifiers, ItemLimits) -> &mut Modifiers = Modifiers::limit_items;
    let _: fn(&mut Modifiers, WeaponRules) -> &mut Modifiers = Modifiers::choose_weapons;
    let _: fn(&mut Modifiers, Millis) -> &mut Modifiers = Modifiers::linger;
    let _: fn(&mut Modifiers, f32) -> &mut Modifiers = Modifiers::listen;
    let _: fn(&mut Modifiers, Area) -> &mut Modifiers = Modifiers::watch;
}

fn motion() {
    let _: fn(Place, f32) -> Motion = Motion::to;
    let _: fn(Motion, f32) -> Motion = Motion::stopping_short;
    let _: fn(Motion, f32) -> Motion = Motion::leaping;
}

fn named_column() {
    let _: fn(&'static [NamedColumn]) -> NamedColumn = NamedColumn::all;
}

fn next() {
    let _: fn(Length) -> Next = Next::AfterLength;
    let _: fn(Length) -> Next = Next::after;
}

fn order() {
    let _ = [Order::Stop, Order::Hold];
    let _: fn(Place) -> Order = Order::Move;
    let _: fn(Place) -> Order = Order::Attack;
    let _: fn(Rawcode, Option<Place>) -> Order = Order::Cast;
    let _: fn(Rawcode, bool) -> Order = Order::Autocast;
    let _: fn(Item) -> Order = Order::PickUp;
    let _: fn(Item, Option<Place>) -> Order = Order::Use;
    let _: fn(Item, Option<Place>) -> Order = Order::Drop;
}

fn passive_info() {
    let _: fn(PassiveInfo) -> StatusId = |it| it.id;
    let _: fn(PassiveInfo) -> Rawcode = |it| it.alias;
    let _: fn(PassiveInfo) -> Rawcode = |it| it.code;
    let _: fn(PassiveInfo) -> u32 = |it| it.level;
}

fn priority() {
    let _ = [Priority::Early, Priority::Normal, Priority::Late];
}

fn push_end() {
    let _ = [PushEnd::Arrived, PushEnd::Blocked, PushEnd::Interrupted];
}

fn row<'a>() {
    let _: fn(Row<'a>) -> u32 = Row::levels;
    let _: fn(Row<'a>) -> bool = Row::is_ultimate;
    let _: fn(Row<'a>) -> bool = Row::needs_research;
}

fn spell_class() {
    let _ = [SpellClass::None, SpellClass::Magic, SpellClass::Physical, SpellClass::Universal];
}

fn stacking() {
    let _ = [Stacking::Longest, Stacking::Strongest];
}

fn stat() {
    let _ = [
        Stat::Cooldown,
        Stat::ManaCost,
        Stat::Strength,
        Stat::Agility,
        Stat::Intelligence,
        Stat::Sight,
        Stat::AcquisitionRange,
    ];
}

fn status_info() {
    let _: fn(StatusInfo) -> StatusId = |it| it.id;
    let _: fn(StatusInfo) -> Option<Rawcode> = |it| it.buff;
    let _: fn(StatusInfo) -> Unit = |it| it.caster;
    let _: fn(StatusInfo) -> Rawcode = |it| it.alias;
    let _: fn(StatusInfo) -> u32 = |it| it.level;
    let _: fn(StatusInfo) -> Millis = |it| it.remaining;
    let _: fn(StatusInfo) -> u32 = |it| it.stacks;
    let _: fn(StatusInfo) -> Conditions = |it| it.conditions;
    let _: fn(StatusInfo) -> Vec<Tag> = |it| it.tags;
    let _: fn(StatusInfo) -> bool = |it| it.is_harmful;
    let _: fn(StatusInfo) -> bool = |it| it.is_dispellable;
}

fn tag() {
    let _: Tag = Tag::HELPFUL;
    let _: Tag = Tag::HARMFUL;
    let _: fn(&str) -> Tag = Tag::new;
}

fn terms() {
    let _: fn() -> Terms = Terms::until_removed;
    let _: fn(Terms, Rawcode) -> Terms = Terms::buff_id;
}

fn timing() {
    let _ = [Timing::CastPointOnly, Timing::Weapon];
}

fn traits() {
    let _ = Traits::ILLUSION
        | Traits::TOWN_HALL
        | Traits::WORKER
        | Traits::TAUREN
        | Traits::FLOATING
        | Traits::AMPHIBIOUS;
}

fn type_number() {
    let _ = [
        TypeNumber::Level,
        TypeNumber::GoldCost,
        TypeNumber::LumberCost,
        TypeNumber::FoodUsed,
        TypeNumber::CargoSize,
        TypeNumber::FlyingHeight,
        TypeNumber::Life,
    ];
}

fn type_text() {
    let _ = [TypeText::Race, TypeText::BuffType];
}

fn weapon_rules() {
    let _ = WeaponRules::SPARE
        | WeaponRules::SPARE_ONLY
        | WeaponRules::NO_MELEE
        | WeaponRules::NO_RANGED;
}
