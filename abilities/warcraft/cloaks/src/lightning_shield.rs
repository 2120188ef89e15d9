use ability_api::prelude::*;

/// Rings a friend or a foe with lightning, which strikes every other ground unit near it once a second, whoever's that
/// is. The row's mask says only who can bear it. The damage counts as the bearer's, and the kills as the caster's side's.
pub(crate) struct LightningShield;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
}

impl Ability for LightningShield {
    const CODE: Rawcode = rawcode!("Alsh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Crackling>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Crackling);
        cx.sound(target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Crackling;

impl Status for Crackling {
    const NAME: &str = "lightning-shield";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        let bearer = cx.holder();
        // The spell is its caster's, so it works on an illusion too.
        if cx.is_in(bearer, Conditions::ABSENT) {
            return;
        }
        for unit in cx.units_touching(bearer, cx.get(Field::AREA), Targets::GROUND) {
            if unit != bearer && cx.can_affect(unit) {
                cx.damage_from(bearer, unit, Damage::spell(cx.get(DAMAGE_PER_SECOND)));
                cx.show(Slot::Special, unit);
            }
        }
    }
}
