use ability_api::prelude::*;

use crate::takeover;

/// Takes a unit for good. Its orders are dropped, and its food goes with it. Heroes and resistant units are refused.
pub(crate) struct Charm;

impl Ability for Charm {
    const CODE: Rawcode = rawcode!("ANch");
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
