use ability_api::prelude::*;

/// Turns invisible, swift and able to slip through crowds, until the next spell or blow. That blow hits harder,
/// by an amount that no critical strike multiplies. It cannot be dispelled.
pub(crate) struct WindWalk;

columns! {
    const FADE_TIME: Field<Millis> = Field::data('A');
    const MOVE_SPEED: Field<f32> = Field::data('B');
    const BACKSTAB: Field<f32> = Field::data('C');
    const BACKSTABS: Field<bool> = Field::data('D');
    const COOLS_AFTERWARDS: Field<bool> = Field::data('E').optional();
}

impl Ability for WindWalk {
    const CODE: Rawcode = rawcode!("AOwk");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<WindWalking>()];
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if cx.get(COOLS_AFTERWARDS) && cx.has::<WindWalking>(cx.caster()) {
            return Err(Refusal::new("it is already walking unseen"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, (): ()) {
        if let Some(at) = cx.position(cx.caster()) {
            cx.show(Slot::Caster, at);
        }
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

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        if self.faded && cx.get(BACKSTABS) && cx.accepts(strike.target) {
            strike.bonus += cx.get(BACKSTAB);
        }
        cx.stop();
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if cx.get(COOLS_AFTERWARDS) {
            let factor = cx.stat(cx.holder(), Stat::Cooldown).unwrap_or(1.0);
            cx.set_cooldown(cx.holder(), cx.alias(), cx.get(Field::COOLDOWN) * factor);
        }
    }
}
