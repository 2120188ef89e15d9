use ability_api::prelude::*;

/// Draws each attack as a bolt of lightning. It changes no damage: both of its columns shape the art.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LightningAttack;

columns! {
    const BOLT_DELAY: Field<Millis> = Field::data('A');
    const BOLT_TIME: Field<Millis> = Field::data('B');
}

impl Passive for LightningAttack {
    const CODE: Rawcode = rawcode!("Alit");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Bolt>()];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for LightningAttack {
    const NAME: &str = "lightning-attack";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        if cx.accepts(strike.target) {
            cx.after(BOLT_DELAY, Bolt { target: strike.target });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Bolt {
    target: Unit,
}

impl Task for Bolt {
    const NAME: &str = "lightning-attack-bolt";

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.lightning_for(0, cx.caster(), self.target, cx.get(BOLT_TIME));
        cx.show(Slot::Target, self.target);
        cx.sound(self.target);
        Next::Stop
    }
}
