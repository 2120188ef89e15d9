use ability_api::prelude::*;

use crate::blessing::{Instalments, bless};

/// Gives a friend life and mana, a part each second over the row's duration. Damage does not end it.
///
/// The row says whether it may be cast when what it gives is full: 0 never, 1 for life, 2 for mana, 3 always. A row
/// that needs no target serves the caster.
pub(crate) struct Rejuvenation;

columns! {
    const HEALING: Field<f32> = Field::data('A');
    const MANA: Field<f32> = Field::data('B').optional();
    const ALLOWED_WHEN_FULL: Field<u32> = Field::data('C').optional();
    const NEEDS_NO_TARGET: Field<bool> = Field::data('D')
        .optional()
        .aiming([AimedAt::Unit, AimedAt::Nothing, AimedAt::Nothing, AimedAt::Nothing]);
}

const FULL_LIFE: u32 = 1;
const FULL_MANA: u32 = 2;

impl Ability for Rejuvenation {
    const CODE: Rawcode = rawcode!("Arej");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Rejuvenating>()];
    type Target = Option<Place>;

    fn validate(cx: &Context, target: Option<Place>) -> Result<(), Refusal> {
        let unit = patient(cx, target);
        let allows = |flag| cx.get(ALLOWED_WHEN_FULL) & flag != 0;
        let takes_life = allows(FULL_LIFE) || cx.is_hurt(unit);
        let takes_mana = allows(FULL_MANA) || cx.mana(unit) < cx.stat(unit, Stat::MaxMana);
        let is_of_use = match (cx.get(HEALING) > 0.0, cx.get(MANA) > 0.0) {
            (true, false) => takes_life,
            (false, true) => takes_mana,
            _ => takes_life || takes_mana,
        };
        if is_of_use { Ok(()) } else { Err(Refusal::new("there is nothing to restore")) }
    }

    fn cast(cx: &mut Context, target: Option<Place>) {
        bless(cx, patient(cx, target), Rejuvenating::default());
    }
}

fn patient(cx: &Context, target: Option<Place>) -> Unit {
    match target {
        Some(Place::Unit(unit)) if !cx.get(NEEDS_NO_TARGET) => unit,
        _ => cx.caster(),
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Rejuvenating {
    instalments: Instalments,
}

impl Status for Rejuvenating {
    const NAME: &str = "rejuvenation";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).tick_every(Millis::SECOND);
    }

    /// One that has been stolen keeps its fields, and its time is counted afresh.
    fn apply(&mut self, _: &mut Context) {
        self.instalments = Instalments::default();
    }

    fn tick(&mut self, cx: &mut Context) {
        let share = self.instalments.due(cx);
        cx.heal(cx.holder(), cx.get(HEALING) * share);
        cx.restore_mana(cx.holder(), cx.get(MANA) * share);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired {
            self.tick(cx);
        }
    }
}
