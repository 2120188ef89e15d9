use ability_api::prelude::*;
use warcraft_common::{parse_mask, roars};

use crate::unholy_frenzy::{self, Unhinged, UnholyFrenzy};

/// Sacrifices one of the caster's undead, to put Unholy Frenzy on the units round it, friend and foe alike.
///
/// A row can accept the living, spare the victim, and limit how many are frenzied, as Roar's does.
pub(crate) struct InciteUnholyFrenzy;

columns! {
    ..unholy_frenzy::COLUMNS;
    ..roars::CHOICE_COLUMNS;
    const NEEDS_UNDEAD: Field<bool> = Field::data('C').optional();
    const SPARES_VICTIM: Field<bool> = Field::data('D').optional();
    const FRENZY_TARGETS: Field<String> = Field::data('H');
}

impl Ability for InciteUnholyFrenzy {
    const CODE: Rawcode = rawcode!("Auuf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = UnholyFrenzy::USES;
    type Target = Unit;

    fn validate(cx: &Context, victim: Unit) -> Result<(), Refusal> {
        if cx.get(NEEDS_UNDEAD) && !cx.is(victim, Traits::UNDEAD) {
            return Err(Refusal::new("the target is not undead"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, victim: Unit) {
        let Some(at) = cx.position(victim) else { return };
        cx.show(Slot::Target, at);
        cx.sound(at);
        if !cx.get(SPARES_VICTIM) {
            cx.kill(victim);
        }
        let nearby =
            cx.units_touching(at, cx.get(Field::AREA), parse_mask(&cx.get(FRENZY_TARGETS)));
        for unit in roars::choose(cx, nearby.filter(|&unit| cx.can_affect(unit)).collect()) {
            cx.apply(unit, Unhinged);
        }
    }
}
