use ability_api::prelude::*;

/// Leaves the world for `Dur`, or until it is given an order. Missiles on their way lose it. On autocast it shifts when it
/// has just been hurt.
///
/// Its row has Banish's two slows, which last as long as the shift.
pub(crate) struct PhaseShift;

columns! {
    const MOVE_SLOWED: Field<f32> = Field::data('A').optional();
    const ATTACK_SLOWED: Field<f32> = Field::data('B').optional();
}

/// How long a wound sets off autocast, which waits for a swing to end.
const REACTION_TIME: Millis = Millis::SECOND;

impl Ability for PhaseShift {
    const CODE: Rawcode = rawcode!("Apsh");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Shift>(), Export::status::<Shifted>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::Immediate;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.edit_state::<Reflexes>(cx.caster(), |reflexes| reflexes.hurt_at = None);
        cx.channel(Field::DURATION, Shift, Field::DURATION);
    }

    fn autocast(cx: &Context) -> Option<()> {
        let hurt_at = cx.state_of::<Reflexes>(cx.caster())?.hurt_at?;
        (cx.now() <= hurt_at + REACTION_TIME).then_some(())
    }
}

/// Notes when a unit with Phase Shift is hurt, for its autocast.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Reflexes {
    hurt_at: Option<Millis>,
}

impl Passive for Reflexes {
    const CODE: Rawcode = PhaseShift::CODE;
}

impl Status for Reflexes {
    const NAME: &str = "phase-shift-reflexes";

    fn damaged(&mut self, cx: &mut Context, _: Hit) {
        self.hurt_at = Some(cx.now());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Shift;

impl Task for Shift {
    const NAME: &str = "phase-shift-channel";

    fn start(&mut self, cx: &mut Context) {
        if let Some(at) = cx.position(cx.caster()) {
            cx.show_lasting(Slot::Special, at);
            cx.sound(at);
        }
        cx.dodge(cx.caster());
        cx.apply_with(cx.caster(), Shifted, Terms::default().while_this_lasts());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Shifted;

impl Status for Shifted {
    const NAME: &str = "phase-shift";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        // An absent unit would refuse the order that is to bring it back.
        modifiers
            .impose(Conditions::HIDDEN | Conditions::INVULNERABLE)
            .add_share(Stat::MoveSpeed, -row.get(MOVE_SLOWED))
            .add_share(Stat::AttackSpeed, -row.get(ATTACK_SLOWED));
    }
}
