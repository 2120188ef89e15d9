use ability_api::prelude::*;

/// Shields a friend from an amount of damage. It is charged only for what gets past armour.
pub struct LampGlass;

columns! {
    const CAPACITY: Field<f32> = Field::data('A');
}

impl Ability for LampGlass {
    const CODE: Rawcode = rawcode!("Xaas");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Shield>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.sound(target);
        cx.apply(target, Shield::default());
    }
}

/// It keeps what it has absorbed rather than what is left, so an edit to the row reaches a shield that is up.
#[derive(Default, Serialize, Deserialize)]
struct Shield {
    absorbed: f32,
}

impl Status for Shield {
    const NAME: &str = "shield";

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        let room = (cx.get(CAPACITY) - self.absorbed).max(0.0);
        let absorbed = hit.damage.amount.min(room);
        hit.damage.amount -= absorbed;
        self.absorbed += absorbed;
        if absorbed >= room {
            cx.stop();
        }
    }
}
