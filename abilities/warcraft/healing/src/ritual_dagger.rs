use ability_api::prelude::*;
use warcraft_common::parse_mask;

use crate::death_pact::{check_undead, sacrifice};
use crate::regeneration::Spread;

/// Sacrifices one of the caster's undead to heal the friends round it. If the row has a duration the healing is spread
/// over that, and ends for a unit that another hurts.
pub(crate) struct RitualDagger;

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
    const NEEDS_UNDEAD: Field<bool> = Field::data('B').optional();
    const HEALS_VICTIM: Field<bool> = Field::data('C').optional();
    const SPARES_VICTIM: Field<bool> = Field::data('E').optional();
    const HEALED_TARGETS: Field<String> = Field::data('H');
}

impl Ability for RitualDagger {
    const CODE: Rawcode = rawcode!("AIdg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<Mending>()];
    type Target = Unit;

    fn validate(cx: &Context, victim: Unit) -> Result<(), Refusal> {
        if cx.get(NEEDS_UNDEAD) { check_undead(cx, victim) } else { Ok(()) }
    }

    fn cast(cx: &mut Context, victim: Unit) {
        let mask = parse_mask(&cx.get(HEALED_TARGETS));
        for unit in cx.units_touching(victim, cx.get(Field::AREA), mask) {
            if unit == victim && !cx.get(HEALS_VICTIM) {
                continue;
            }
            if cx.duration_on(unit) > Millis::ZERO {
                cx.apply(unit, Mending { spread: Spread::on(cx, unit) });
            } else {
                cx.heal(unit, cx.get(AMOUNT));
            }
            cx.show(Slot::Special, unit);
        }
        sacrifice(cx, victim, cx.get(SPARES_VICTIM));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Mending {
    spread: Spread,
}

impl Status for Mending {
    const NAME: &str = "ritual-mending";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::LifeRegen, self.spread.each_second(row, AMOUNT));
    }

    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        if hit.source != cx.holder() {
            cx.stop();
        }
    }
}
