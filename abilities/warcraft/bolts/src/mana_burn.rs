use ability_api::prelude::*;

/// Burns a unit's mana, and deals as much damage as it burnt. It is refused on a unit that has none.
pub(crate) struct ManaBurn;

columns! {
    const MANA_BURNT: Field<f32> = Field::data('A');
    const DELAY: Field<Millis> = Field::data('B');
    const LIGHTNING_TIME: Field<Millis> = Field::data('C');
}

impl Ability for ManaBurn {
    const CODE: Rawcode = rawcode!("AEmb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::task::<Burn>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if cx.mana(target) > Some(0.0) {
            Ok(())
        } else {
            Err(Refusal::new("the target has no mana"))
        }
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.lightning_for(0, cx.caster(), target, cx.get(LIGHTNING_TIME));
        cx.sound(target);
        cx.after(DELAY, Burn { target });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Burn {
    target: Unit,
}

impl Task for Burn {
    const NAME: &str = "mana-burn";

    fn run(&mut self, cx: &mut Context) -> Next {
        if cx.accepts(self.target) && cx.can_affect(self.target) {
            let burnt = cx.drain_mana(self.target, cx.get(MANA_BURNT));
            cx.damage(self.target, Damage::spell(burnt));
            cx.show(Slot::Target, self.target);
        }
        Next::Stop
    }
}
