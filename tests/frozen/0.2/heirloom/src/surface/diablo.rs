//! The `diablo` module.

use ability_api::diablo::prelude::*;
use ability_api::prelude::*;

fn after_cast() {
    let _ = [AfterCast::Done];
    let _: fn(i32) -> AfterCast = AfterCast::Channel;
    let _: fn(i32) -> AfterCast = AfterCast::Pulse;
}

fn aura_filter() {
    let _ = AuraFilter::ATTACKABLE
        | AuraFilter::NOT_IN_TOWN
        | AuraFilter::IN_SIGHT
        | AuraFilter::TARGETABLE
        | AuraFilter::CORPSES
        | AuraFilter::NO_BOSSES
        | AuraFilter::ENEMIES
        | AuraFilter::ALLIES
        | AuraFilter::NO_PRIME_EVILS
        | AuraFilter::NO_NEXT_HIT_DELAY
        | AuraFilter::ANYONE
        | AuraFilter::FOES
        | AuraFilter::SEEN_FOES;
}

fn context() {
    let _: fn(&mut Context, Launch) -> bool = Context::launch_skill_missile;
    let _: fn(&mut Context) -> Blow = Context::roll_skill;
    let _: fn(&mut Context) -> Blow = Context::roll_skill_element;
    let _: fn(&mut Context, Unit, Blow) = Context::deal_blow;
    let _: fn(&mut Context, Unit, SkillState) -> bool = Context::give_skill_state;
    let _: fn(&mut Context, Unit, Recipient) = Context::end_skill_state;
    let _: fn(&mut Context, Unit, i32) -> i32 = Context::draw_on_skill_state;
    let _: fn(&mut Context, Unit, i32) -> bool = Context::shorten_ailments;
    let _: fn(&mut Context, Unit, Cell, i32, i32) = Context::scare;
    let _: fn(&mut Context, Unit) = Context::show_cast_overlay;
    let _: fn(&mut Context, Unit) = Context::show_target_overlay;
    let _: fn(&mut Context, Moment, i32, &mut SkillCast) -> Option<AfterCast> =
        Context::run_skill_function;
    let _: fn(&Context, Moment, i32, &SkillCast) -> Option<Result<(), Refusal>> =
        Context::check_skill_function;
    let _: fn(&Context, MissileRow, Moment, u32) -> i32 = Context::param_of;
    let _: fn(&Context) -> Skill<'_> = Context::skill;
    let _: fn(&Context, Unit) -> Option<Cell> = Context::cell_of;
    let _: fn(&Context) -> Cell = Context::caster_cell;
    let _: fn(&Context, Cell) -> Ground = Context::ground;
    let _: fn(&Context, Cell, Cell) -> bool = Context::has_clear_line;
    let _: fn(&Context, Cell, i32, AuraFilter) -> Units = Context::units_passing;
    let _: fn(&Context, Unit, AuraFilter) -> bool = Context::passes;
    let _: fn(&Context, Unit, &str) -> i32 = Context::stat_of;
    let _: fn(&Context, Unit, &str, &str) -> i32 = Context::state_stat;
    let _: fn(&Context, Unit) -> Size = Context::size_of;
    let _: fn(&Context, Unit, &str) -> bool = Context::has_state;
}

fn function() {
    let _: fn(u16, fn(&mut Context, &mut SkillCast) -> AfterCast) -> Function =
        Function::skill_start;
    let _: fn(u16, fn(&mut Context, &mut SkillCast) -> AfterCast) -> Function = Function::skill_do;
    let _: fn(u16, fn(&mut Context, SkillEvent, &mut Blow)) -> Function = Function::skill_event;
    let _: fn(Function, fn(&Context, &SkillCast) -> Result<(), Refusal>) -> Function =
        Function::checked;
    let _: fn(Function) -> Function = Function::unaimed;
}

fn launch() {
    let _: fn(Launch, i32) -> Launch = Launch::physical_bonus;
    let _: fn(Launch, i32) -> Launch = Launch::elemental_bonus;
    let _: fn(Launch, i32) -> Launch = Launch::lasting_at_most;
    let _: fn(Launch, i32) -> Launch = Launch::faster_by;
    let _: fn(Launch, i32) -> Launch = Launch::active_from;
    let _: fn(Launch, i32) -> Launch = Launch::seeded;
}

fn moment() {
    let _ = [Moment::SkillStart, Moment::SkillDo, Moment::SkillEvent];
}

fn result_flags() {
    let _ = ResultFlags::PULL;
}

fn shot() {
    let _: fn(&mut Shot<Server>, i32, Blow, ResultFlags) = Shot::<Server>::strike_area_without;
    let _: fn(&mut Shot<Server>, Unit) = Shot::<Server>::touch;
    let _: fn(&mut Shot<Server>, Unit, i32) = Shot::<Server>::set_next_hit_delay;
}

fn skill<'a>() {
    let _: fn(Skill<'a>) -> i32 = Skill::level;
    let _: fn(Skill<'a>, SkillFlags) -> bool = Skill::has_flag;
    let _: fn(Skill<'a>) -> i32 = Skill::start_function;
    let _: fn(Skill<'a>) -> i32 = Skill::do_function;
    let _: fn(Skill<'a>) -> i32 = Skill::state_function;
    let _: fn(Skill<'a>, u32) -> i32 = Skill::param;
    let _: fn(Skill<'a>, u32) -> i32 = Skill::calc;
    let _: fn(Skill<'a>, u32) -> i32 = Skill::charge_calc;
    let _: fn(Skill<'a>, u32) -> Option<MissileRow> = Skill::missile;
    let _: fn(Skill<'a>) -> f32 = Skill::mana;
    let _: fn(Skill<'a>) -> i32 = Skill::start_mana;
    let _: fn(Skill<'a>) -> i32 = Skill::period;
    let _: fn(Skill<'a>) -> i32 = Skill::aura_range;
    let _: fn(Skill<'a>) -> i32 = Skill::aura_length;
    let _: fn(Skill<'a>) -> AuraFilter = Skill::aura_filter;
    let _: fn(Skill<'a>, &str) -> Option<u32> = Skill::aura_stat_number;
    let _: fn(Skill<'a>, u32) -> i32 = Skill::aura_stat;
    let _: fn(Skill<'a>, Recipient) -> Option<String> = Skill::state;
    let _: fn(Skill<'a>) -> Option<Element> = Skill::element;
    let _: fn(Skill<'a>) -> i32 = Skill::element_length;
    let _: fn(Skill<'a>) -> ResultFlags = Skill::result;
}

fn skill_cast() {
    let _: fn(SkillCast) -> Place = |it| it.at;
    let _: fn(SkillCast) -> u32 = |it| it.round;
    let _: fn(SkillCast) -> [i32; 4] = |it| it.memory;
    let _: fn(Place) -> SkillCast = SkillCast::new;
    let _: fn(&SkillCast) -> Option<Unit> = SkillCast::target;
    let _: fn(&SkillCast, &Context) -> Cell = SkillCast::goal;
    let _: fn(&SkillCast, &Context) -> Cell = SkillCast::way;
}

fn skill_event() {
    let _: fn(SkillEvent) -> Unit = |it| it.holder;
    let _: fn(SkillEvent) -> Unit = |it| it.other;
    let _: fn(SkillEvent) -> MissileFlags = |it| it.flags;
}

fn skill_flags() {
    let _ = SkillFlags::LOB
        | SkillFlags::AURA
        | SkillFlags::PASSIVE
        | SkillFlags::IN_TOWN
        | SkillFlags::SUMMONS
        | SkillFlags::MELEE
        | SkillFlags::ITEM;
}

fn skill_state() {
    let _: fn(Recipient) -> SkillState = SkillState::new;
    let _: fn(SkillState, i32) -> SkillState = SkillState::lasting;
    let _: fn(SkillState, [u32; 1]) -> SkillState = SkillState::with_stats;
    let _: fn(SkillState) -> SkillState = SkillState::with_passives;
}

fn step() {
    let _ = [Step::Drift];
}
