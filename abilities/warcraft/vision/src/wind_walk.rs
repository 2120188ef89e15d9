use ability_api::prelude::*;

/// Turns invisible, swift and able to slip through crowds, until the next spell or blow. That blow hits harder.
///
/// Differences: it ends when the blow lands, so a ranged attacker stays hidden while its missile
/// flies. `DataE` is unused.
pub(crate) struct WindWalk;

columns! {
    const FADE_TIME: Field<Millis> = Field::data('A');
    const MOVE_SPEED: Field<f32> = Field::data('B');
    const BACKSTAB: Field<f32> = Field::data('C');
    const BACKSTABS: Field<bool> = Field::data('D');
}

impl Ability for WindWalk {
    const CODE: Rawcode = rawcode!("AOwk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<WindWalking>()];
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply(cx.caster(), WindWalking::default());
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct WindWalking {
    faded: bool,
}

impl Status for WindWalking {
    const NAME: &str = "wind-walk";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .impose(Conditions::HOLDS_FIRE | Conditions::PHASING);
        if self.faded {
            modifiers.impose(Conditions::INVISIBLE);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_after(FADE_TIME);
    }

    fn tick(&mut self, _: &mut Context) {
        self.faded = true;
    }

    fn act(&mut self, cx: &mut Context, activity: Activity) {
        if activity == Activity::Casting {
            cx.stop();
        }
    }

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if self.faded && cx.get(BACKSTABS) && cx.accepts(hit.target) {
            hit.damage.amount += cx.get(BACKSTAB);
        }
        cx.stop();
    }
}
