use ability_api::prelude::*;

use crate::riding;

/// Parts a rider into two units, each with its share of life. It cannot be done over deep water.
pub(crate) struct Dismount;

columns! {
    const FIRST_PARTNER: Field<Option<Rawcode>> = Field::data('A');
    const SECOND_PARTNER: Field<Option<Rawcode>> = Field::data('B');
}

impl Ability for Dismount {
    const CODE: Rawcode = rawcode!("Adec");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if cx.position(cx.caster()).is_some_and(|at| cx.is_deep_water(at)) {
            return Err(Refusal::new("it is over deep water"));
        }
        riding::check_lasting(cx, cx.caster())
    }

    fn cast(cx: &mut Context, (): ()) {
        let partners = [FIRST_PARTNER, SECOND_PARTNER].map(|partner| cx.get(partner));
        riding::replace(cx, &[cx.caster()], &Vec::from_iter(partners.into_iter().flatten()));
    }
}
