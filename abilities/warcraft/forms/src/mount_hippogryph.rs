use ability_api::prelude::*;

use crate::riding;

/// Has an archer walk up to a chosen mount of its owner's. The two become one rider, with their joint share of life.
pub(crate) struct MountHippogryph;

impl Ability for MountHippogryph {
    const CODE: Rawcode = rawcode!("Acoa");
    const COLUMNS: &[NamedColumn] = riding::COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, partner: Unit) -> Result<(), Refusal> {
        riding::check_partner(cx, partner)
    }

    fn cast(cx: &mut Context, partner: Unit) {
        riding::mount(cx, partner);
    }
}
