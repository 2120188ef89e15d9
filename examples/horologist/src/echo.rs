use ability_api::prelude::*;

/// Each attack happens again a moment later, more faintly, wherever its target has got to.
#[derive(Default, Serialize, Deserialize)]
pub struct Echo;

columns! {
    const SHARE: Field<f32> = Field::data('A');
    const DELAY: Field<Millis> = Field::data('B');
}

impl Passive for Echo {
    const CODE: Rawcode = rawcode!("Xhec");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Repeat>()];
}

impl Status for Echo {
    const NAME: &str = "echo";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if cx.accepts(hit.target) {
            cx.after(DELAY, Repeat { target: hit.target, damage: hit.damage });
        }
    }
}

/// It is not an attack, so it has no echo of its own.
#[derive(Default, Serialize, Deserialize)]
struct Repeat {
    target: Unit,
    damage: Damage,
}

impl Task for Repeat {
    const NAME: &str = "echo-repeat";

    fn run(&mut self, cx: &mut Context) -> Next {
        if cx.is_alive(self.target) {
            cx.damage(self.target, self.damage * cx.get(SHARE));
            cx.show(Slot::Target, self.target);
        }
        Next::Stop
    }
}
