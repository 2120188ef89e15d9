use ability_api::prelude::*;

/// Spins, free to move and immune to magic, and cuts everything around once a second.
///
/// Differences: it lasts `Dur` even for a hero, and `DataB` is unused.
pub(crate) struct Bladestorm;

columns! {
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
}

impl Ability for Bladestorm {
    const CODE: Rawcode = rawcode!("AOww");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Spinning>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(
            cx.caster(),
            Spinning,
            Terms::default().lasting(Field::DURATION).dispellable(false),
        );
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Spinning;

impl Status for Spinning {
    const NAME: &str = "bladestorm";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
        modifiers.impose(Conditions::MAGIC_IMMUNE | Conditions::DISARMED | Conditions::SILENCED);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.animate("attack walk stand spin");
    }

    fn tick(&mut self, cx: &mut Context) {
        for unit in cx.targets_in(cx.holder(), cx.get(Field::AREA)) {
            if unit != cx.holder() {
                cx.damage(unit, Damage::universal(cx.get(DAMAGE_PER_SECOND)));
            }
        }
    }
}
