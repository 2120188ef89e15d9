use ability_api::prelude::*;
use warcraft_common::reached;

use crate::gift::Gift;

/// Restores life and mana evenly over a time: to a target or its user, or to the friends round either. Being hurt by
/// another unit ends it, and so does a dispel. Salves, clarity potions and scrolls of regeneration are rows of it.
pub(crate) struct Regeneration;

columns! {
    const LIFE: Field<f32> = Field::data('A').optional();
    const MANA: Field<f32> = Field::data('B').optional();
    const ALLOWED_WHEN_FULL: Field<bool> = Field::data('C').optional();
    const NEEDS_NO_TARGET: Field<bool> = Field::data('D')
        .optional()
        .aiming([AimedAt::Unit, AimedAt::Nothing, AimedAt::Nothing, AimedAt::Nothing]);
    const ENDS_WHEN_HURT: Field<bool> = Field::data('E').optional();
}

impl Ability for Regeneration {
    const CODE: Rawcode = rawcode!("AIrg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    // No class both reaches the immune and can be dispelled.
    const CLASS: SpellClass = SpellClass::None;
    const USES: &[Export] = &[Export::status::<Regenerating>()];
    type Target = Option<Place>;

    fn validate(cx: &Context, target: Option<Place>) -> Result<(), Refusal> {
        if recipients(cx, target).is_empty() {
            return Err(Refusal::new("nobody there needs it"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, target: Option<Place>) {
        // The row lists the buffs for both, for life and for mana.
        let buff = match (cx.get(LIFE) > 0.0, cx.get(MANA) > 0.0) {
            (true, false) => 1,
            (false, true) => 2,
            _ => 0,
        };
        for unit in recipients(cx, target) {
            let spread = Spread::on(cx, unit);
            cx.apply_with(unit, Regenerating { spread }, Terms::default().buff(buff));
            cx.show(Slot::Target, unit);
        }
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
    }
}

fn recipients(cx: &Context, target: Option<Place>) -> Vec<Unit> {
    let centre = match target {
        Some(Place::Unit(unit)) if !cx.get(NEEDS_NO_TARGET) => unit,
        _ => cx.caster(),
    };
    let mut units = vec![centre];
    if cx.get(Field::AREA) > 0.0 {
        units = reached(cx, centre, cx.get(Field::AREA));
        units.retain(|&unit| cx.is_friend(unit));
    }
    let gift = Gift { life: cx.get(LIFE), mana: cx.get(MANA) };
    units.retain(|&unit| cx.get(ALLOWED_WHEN_FULL) || gift.check(cx, unit).is_ok());
    units
}

/// Which of the row's two durations a total is spread over.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Spread {
    over_hero_duration: bool,
}

impl Spread {
    pub(crate) fn on(cx: &Context, unit: Unit) -> Self {
        Self { over_hero_duration: cx.takes_hero_duration(unit) }
    }

    pub(crate) fn each_second(self, row: Row<'_>, total: Field<f32>) -> f32 {
        let time =
            row.get(if self.over_hero_duration { Field::HERO_DURATION } else { Field::DURATION });
        if time > Millis::ZERO { row.get(total) / time.seconds() } else { 0.0 }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Regenerating {
    spread: Spread,
}

impl Status for Regenerating {
    const NAME: &str = "regenerating";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::LifeRegen, self.spread.each_second(row, LIFE));
        modifiers.add(Stat::ManaRegen, self.spread.each_second(row, MANA));
    }

    fn damaged(&mut self, cx: &mut Context, hit: Hit) {
        if cx.get(ENDS_WHEN_HURT) && hit.source != cx.holder() {
            cx.stop();
        }
    }
}
