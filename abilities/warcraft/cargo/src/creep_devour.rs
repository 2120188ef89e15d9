use ability_api::prelude::*;

use crate::devour::Devour;

/// The creeps' Devour, which differs only in its order.
pub(crate) struct CreepDevour;

impl Ability for CreepDevour {
    const CODE: Rawcode = rawcode!("ACdv");
    const COLUMNS: &[NamedColumn] = Devour::COLUMNS;
    const USES: &[Export] = Devour::USES;
    const CLASS: SpellClass = Devour::CLASS;
    type Target = Unit;

    fn validate(cx: &Context, victim: Unit) -> Result<(), Refusal> {
        Devour::validate(cx, victim)
    }

    fn cast(cx: &mut Context, victim: Unit) {
        Devour::cast(cx, victim);
    }
}
