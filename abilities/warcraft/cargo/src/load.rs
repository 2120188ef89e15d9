use ability_api::prelude::*;

use crate::{boarding, chaos_load};

/// Takes a unit into the caster's Cargo Hold, if there is room. The caster goes to within its own `Rng`, and the unit
/// walks the rest of the way to within the hold's. A row may allow only one type.
pub(crate) struct Load;

columns! {
    const ALLOWED_TYPE: Field<Option<Rawcode>> = Field::UNIT.optional();
}

impl Ability for Load {
    const CODE: Rawcode = rawcode!("Aloa");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = boarding::USES;
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, unit: Unit) -> Result<(), Refusal> {
        let allowed = chaos_load::allowed_type(cx).or(cx.get(ALLOWED_TYPE));
        if let Some(allowed) = allowed.filter(|&allowed| cx.unit_type(unit) != Some(allowed)) {
            return Err(Refusal::new(format!("it loads only units of the type {allowed}")));
        }
        boarding::check(cx, unit)
    }

    fn cast(cx: &mut Context, unit: Unit) {
        boarding::begin(cx, unit);
    }
}
