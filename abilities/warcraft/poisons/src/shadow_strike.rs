use ability_api::prelude::*;

/// Throws a dagger that hurts at once, and then again each `Cast` seconds for as long as its poison lasts. That can kill.
///
/// It also slows, by half as much after each fading time.
pub(crate) struct ShadowStrike;

columns! {
    const LATER_DAMAGE: Field<f32> = Field::data('A');
    const SPEED_LOST: Field<f32> = Field::data('B');
    const ATTACK_RATE_LOST: Field<f32> = Field::data('C').optional();
    /// With 0 the slow never fades.
    const FADING_TIME: Field<Millis> = Field::data('D').optional();
    const FIRST_DAMAGE: Field<f32> = Field::data('E');
}

impl Ability for ShadowStrike {
    const CODE: Rawcode = rawcode!("AEsh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] =
        &[Export::missile::<Dagger>(), Export::status::<Stricken>(), Export::status::<Faltering>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const TIMING: Timing = Timing::CastPointOnly;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Dagger);
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Dagger;

impl Missile for Dagger {
    const NAME: &str = "shadow-strike-dagger";

    fn land(&mut self, cx: &mut Context, at: Place) {
        if let Place::Unit(target) = at
            && cx.accepts(target)
            && cx.can_affect(target)
        {
            cx.damage(target, Damage::spell(cx.get(FIRST_DAMAGE)));
            cx.apply(target, Stricken);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Stricken;

impl Status for Stricken {
    const NAME: &str = "shadow-stricken";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(Field::CAST));
    }

    fn apply(&mut self, cx: &mut Context) {
        // A second dagger starts the fading afresh.
        cx.release(cx.holder());
        cx.apply_with(
            cx.holder(),
            Faltering::default(),
            Terms::default().hidden().while_this_lasts(),
        );
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.damage(cx.holder(), Damage::spell(cx.get(LATER_DAMAGE)));
    }
}

/// The slow, which has a rhythm of its own.
#[derive(Serialize, Deserialize)]
struct Faltering {
    strength: f32,
}

impl Default for Faltering {
    fn default() -> Self {
        Self { strength: 1.0 }
    }
}

impl Status for Faltering {
    const NAME: &str = "faltering";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -row.get(SPEED_LOST) * self.strength);
        modifiers.add_share(Stat::AttackSpeed, -row.get(ATTACK_RATE_LOST) * self.strength);
        if row.get(FADING_TIME) > Millis::ZERO {
            modifiers.tick_every(row.get(FADING_TIME));
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.strength /= 2.0;
    }
}
