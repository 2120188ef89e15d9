use ability_api::prelude::*;
use warcraft_common::{check_creep_level, check_not_resistant};

use crate::passenger::{self, Inside};
use crate::stomach::{self, Digesting, Stomach};

/// Swallows a unit, which the caster's Devour Cargo then digests. Heroes and resistant units are refused.
pub(crate) struct Devour;

columns! {
    const HIGHEST_CREEP_LEVEL: Field<u32> = Field::data('A');
}

impl Ability for Devour {
    const CODE: Rawcode = rawcode!("Adev");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Inside>(), Export::status::<Digesting>()];
    const CLASS: SpellClass = SpellClass::Physical;
    type Target = Unit;

    fn validate(cx: &Context, victim: Unit) -> Result<(), Refusal> {
        let eater = cx.caster();
        let row = cx.row_of(eater, Stomach::CODE).ok_or(Refusal::new("it has no Devour Cargo"))?;
        if cx.state_of::<Stomach>(eater).is_none_or(|stomach| stomach.victim.is_some()) {
            return Err(Refusal::new("it is still digesting"));
        }
        check_not_resistant(cx, victim)?;
        check_creep_level(cx, victim, cx.get(HIGHEST_CREEP_LEVEL))?;
        check_creep_level(cx, victim, row.get(stomach::HIGHEST_CREEP_LEVEL))?;
        let fits = passenger::size(cx, victim) <= row.get(stomach::CAPACITY);
        if victim == eater || !fits || !cx.matches(victim, row.targets()) {
            return Err(Refusal::new("it cannot swallow the target"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, victim: Unit) {
        let (carrier, Some(at)) = (cx.caster(), cx.position(victim)) else { return };
        // It may have been invoked, with nothing checked.
        let is_hungry = cx.state_of::<Stomach>(carrier).is_some_and(|it| it.victim.is_none());
        let inside = Inside { carrier, is_eaten: true };
        if is_hungry
            && victim != carrier
            && passenger::take_in(cx, victim, inside, Terms::until_removed().buff(1))
        {
            cx.edit_state::<Stomach>(carrier, |stomach| stomach.victim = Some(victim));
            cx.show(Slot::Special, at);
            cx.sound(carrier);
        }
    }
}
