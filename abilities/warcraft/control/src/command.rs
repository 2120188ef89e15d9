use ability_api::prelude::*;

use crate::takeover;

/// An item's Charm: it takes a unit for good. Heroes and resistant units are refused.
pub(crate) struct Command;

impl Ability for Command {
    const CODE: Rawcode = rawcode!("AIco");
    const COLUMNS: &[NamedColumn] = takeover::COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        takeover::check(cx, target)
    }

    fn cast(cx: &mut Context, target: Unit) {
        takeover::take(cx, target);
    }
}
