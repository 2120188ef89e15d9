use ability_api::prelude::*;

use crate::boarding;

/// Takes one of its owner's units into the caster's Cargo Hold, as Load does.
pub(crate) struct LoadPilot;

impl Ability for LoadPilot {
    const CODE: Rawcode = rawcode!("Atlp");
    const USES: &[Export] = boarding::USES;
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, pilot: Unit) -> Result<(), Refusal> {
        boarding::check(cx, pilot)
    }

    fn cast(cx: &mut Context, pilot: Unit) {
        boarding::begin(cx, pilot);
    }
}
