//! The functions of `Skills.txt`. In their comments `A`, `B` and `C` are `srvmissilea` to `srvmissilec`, and "the
//! radius" is `aurarangecalc`.

mod auras;
mod casting;
mod events;
mod placed;
mod starts;
mod states;
mod storms;
mod volleys;

use ability_api::diablo::Function;

pub(crate) use casting::CastSkill;

/// The do function of a missile that is guided.
pub(crate) const GUIDED: u16 = 10;

/// A start function that is left out has nothing to do here, as when it only counts ammunition.
pub(crate) const START: &[Function] = &[
    Function::skill_start(8, starts::count_targets),
    Function::skill_start(11, starts::stream).checked(starts::has_mana),
    Function::skill_start(26, starts::stream).checked(starts::has_mana),
    Function::skill_start(28, starts::enter_state),
];

pub(crate) const DO: &[Function] = &[
    Function::skill_do(6, states::hex_around).unaimed(),
    Function::skill_do(8, volleys::fan),
    Function::skill_do(GUIDED, volleys::guided),
    Function::skill_do(12, volleys::strafe),
    Function::skill_do(17, volleys::zigzags),
    Function::skill_do(18, states::armor).unaimed(),
    Function::skill_do(19, volleys::flame),
    Function::skill_do(20, storms::static_field).unaimed(),
    Function::skill_do(22, volleys::nova).unaimed(),
    Function::skill_do(23, storms::blaze).unaimed(),
    Function::skill_do(24, placed::wall).checked(placed::is_free),
    Function::skill_do(25, states::enchant),
    Function::skill_do(26, volleys::chain),
    Function::skill_do(28, placed::at_goal).checked(placed::is_free),
    Function::skill_do(29, storms::thunder).unaimed(),
    Function::skill_do(30, states::curse),
    Function::skill_do(43, volleys::scatter),
    Function::skill_do(48, volleys::blades),
    Function::skill_do(54, storms::blade_shield).unaimed(),
    Function::skill_do(63, placed::corpse_clouds).checked(placed::has_corpse),
    Function::skill_do(65, auras::blessing).unaimed(),
    Function::skill_do(66, auras::bane).unaimed(),
    Function::skill_do(68, volleys::shout).unaimed(),
    Function::skill_do(73, volleys::hammer).unaimed(),
    Function::skill_do(75, placed::ward).checked(placed::has_corpse),
    Function::skill_do(80, placed::on_target).checked(placed::has_target),
    Function::skill_do(81, auras::bane).unaimed(),
    Function::skill_do(117, volleys::firestorm),
    Function::skill_do(118, volleys::zigzags),
    Function::skill_do(123, placed::at_goal).checked(placed::is_free),
    Function::skill_do(124, storms::storm).unaimed(),
    Function::skill_do(125, volleys::wake),
    Function::skill_do(139, volleys::wake),
    Function::skill_do(145, storms::hurricane).unaimed(),
    Function::skill_do(146, storms::rockfall).unaimed(),
];

pub(crate) const EVENTS: &[Function] = &[
    Function::skill_event(1, events::return_fire),
    Function::skill_event(2, events::freeze_attacker),
    Function::skill_event(3, events::chill_attacker),
    Function::skill_event(4, events::iron_maiden),
    Function::skill_event(5, events::life_tap),
    Function::skill_event(22, events::absorb_physical),
    Function::skill_event(24, events::energy_shield),
    Function::skill_event(25, events::absorb_elements),
];
