use ability_api::prelude::*;

/// Points at a unit, which a moment later takes heavy damage.
///
/// A spell shield does not stop it.
pub(crate) struct FingerOfDeath;

columns! {
    const DELAY: Field<Millis> = Field::data('A');
    const LIGHTNING_TIME: Field<Millis> = Field::data('B');
    const DAMAGE: Field<f32> = Field::data('C');
}

impl Ability for FingerOfDeath {
    const CODE: Rawcode = rawcode!("ANfd");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = &[Export::task::<Doom>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.lightning_for(0, cx.caster(), target, cx.get(LIGHTNING_TIME));
        cx.sound(target);
        cx.after(DELAY, Doom { target });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Doom {
    target: Unit,
}

impl Task for Doom {
    const NAME: &str = "finger-of-death";

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.damage(self.target, Damage::spell(cx.get(DAMAGE)));
        cx.show(Slot::Target, self.target);
        Next::Stop
    }
}
