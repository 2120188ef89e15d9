use ability_api::prelude::*;

/// A creep that can sleep does so at night, until it is disturbed. So does any unit that is given this.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CreepSleep;

const WATCH_PERIOD: Millis = Millis(500);

impl Passive for CreepSleep {
    const CODE: Rawcode = rawcode!("ACsp");
    const USES: &[Export] = &[Export::status::<Asleep>()];
    const INNATE_TO: Traits = Traits::SLEEPER;
}

impl Status for CreepSleep {
    const NAME: &str = "creep-sleep";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let unit = cx.holder();
        let is_tame =
            cx.player() != Player::NEUTRAL_HOSTILE && cx.row_of(unit, Self::CODE).is_none();
        // Daylight must not wake a unit that also sleeps by day.
        if is_tame || cx.has::<SleepAlways>(unit) {
            return;
        }
        if !cx.is_night() || cx.activity(unit) != Some(Activity::Idle) {
            cx.remove::<Asleep>(unit);
        } else if !cx.has::<Asleep>(unit) {
            cx.apply_with(unit, Asleep, Terms::until_removed().hidden());
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.remove::<Asleep>(cx.holder());
    }
}

/// A creep sleeps whenever it has nothing to do, by day too, until it is disturbed. Its row may let a player's unit do
/// the same, and may have it stay awake once it is woken.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SleepAlways {
    has_slept: bool,
}

columns! {
    const SLEEPS_ONCE: Field<bool> = Field::data('A').optional();
    const FOR_ANY_PLAYER: Field<bool> = Field::data('B').optional();
}

impl Passive for SleepAlways {
    const CODE: Rawcode = rawcode!("Asla");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Asleep>()];
}

impl Status for SleepAlways {
    const NAME: &str = "sleep-always";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let unit = cx.holder();
        let may_sleep = cx.player() >= Player::NEUTRAL_HOSTILE || cx.get(FOR_ANY_PLAYER);
        if !may_sleep || cx.activity(unit) != Some(Activity::Idle) {
            cx.remove::<Asleep>(unit);
        } else if !(cx.has::<Asleep>(unit) || (self.has_slept && cx.get(SLEEPS_ONCE))) {
            self.has_slept = cx.apply_with(unit, Asleep, Terms::until_removed().hidden());
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.remove::<Asleep>(cx.holder());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Asleep;

impl Status for Asleep {
    const NAME: &str = "asleep";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::HOLDS_FIRE);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.animate("sleep");
        cx.show_lasting(Slot::Caster, cx.holder());
    }

    fn act(&mut self, cx: &mut Context, _: Activity) {
        cx.stop();
    }

    fn damaged(&mut self, cx: &mut Context, _: Hit) {
        cx.stop();
    }
}
