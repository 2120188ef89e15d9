use ability_api::prelude::*;

use crate::affliction::check_resistance;
use crate::hex::{self, Hex};

/// Hex that refuses summoned units, and resistant ones if its mask keeps heroes out. In Reign of Chaos it kills the
/// summoned instead.
pub(crate) struct Polymorph;

columns! {
    ..hex::COLUMNS;
    /// No column of the game's: the layout of Reign of Chaos sets it.
    const KILLS_SUMMONS: Field<bool> = Field::data('F').optional();
}

impl Ability for Polymorph {
    const CODE: Rawcode = rawcode!("Aply");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = Hex::USES;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if is_summon(cx, target) && !cx.get(KILLS_SUMMONS) {
            return Err(Refusal::new("the target is summoned"));
        }
        check_resistance(cx, target)?;
        Hex::validate(cx, target)
    }

    fn cast(cx: &mut Context, target: Unit) {
        if is_summon(cx, target) && cx.get(KILLS_SUMMONS) {
            cx.kill(target);
        }
        Hex::cast(cx, target);
    }
}

/// A refusal would give an illusion away, so it is none.
fn is_summon(cx: &Context, unit: Unit) -> bool {
    cx.is(unit, Traits::SUMMONED) && !cx.is(unit, Traits::ILLUSION)
}
