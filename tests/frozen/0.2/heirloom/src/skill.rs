//! The functions of a row of `Skills.txt`.

use ability_api::diablo::prelude::*;
use ability_api::prelude::*;

use crate::claim;

pub const FUNCTIONS: &[Function] = &[
    Function::skill_start(900, remember),
    Function::skill_do(900, ward).checked(is_unwarded).unaimed(),
    Function::skill_event(900, halve),
];

const STATE: &str = "heirward";

fn remember(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    cast.memory[0] = cx.skill().calc(1);
    AfterCast::Done
}

fn is_unwarded(cx: &Context, _: &SkillCast) -> Result<(), Refusal> {
    if cx.has_state(cx.caster(), STATE) { Err(Refusal::new("it is warded")) } else { Ok(()) }
}

/// Gives the caster `aurastate`, and looks at it again `Param1` frames later.
fn ward(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if cast.round == 0 {
        cx.give_skill_state(cx.caster(), SkillState::new(Recipient::Ally));
        return AfterCast::Pulse(cx.skill().param(1));
    }
    let resistance = cx.state_stat(cx.caster(), STATE, "coldresist");
    claim(cx, "pulse", (cast.round, cast.memory[0], resistance) == (1, 21, 30));
    AfterCast::Done
}

fn halve(_: &mut Context, _: SkillEvent, blow: &mut Blow) {
    blow.magic /= 2;
}
