use ability_api::prelude::*;

/// Fades from sight at night while standing still. Ordering it makes the unit hold its fire as well.
///
/// One that was already still at dusk takes the row's longer time. `DataC` only times a model's return to view, and is
/// not read.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ShadowMeld {
    still_since: Option<Millis>,
    /// What a cast has just interrupted. It is restored if that cast was the order to hide.
    still_before_cast: Option<Millis>,
    /// Whether it has stood since before dusk.
    waited_for_dusk: bool,
    hidden: bool,
}

columns! {
    const FADE_TIME: Field<Millis> = Field::data('A');
    const FADE_TIME_AT_DUSK: Field<Millis> = Field::data('B').optional();
    const WORKS_BY_DAY: Field<bool> = Field::data('D').optional();
}

const WATCH_PERIOD: Millis = Millis(100);

impl Passive for ShadowMeld {
    const CODE: Rawcode = rawcode!("Ashm");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for ShadowMeld {
    const NAME: &str = "shadow-meld";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
        if self.hidden {
            modifiers.impose(Conditions::INVISIBLE);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        // One in ambush is still even when a friend's call for help has given it a foe.
        let in_ambush = cx.has::<InAmbush>(cx.holder());
        let is_idle = in_ambush || cx.activity(cx.holder()) == Some(Activity::Idle);
        let since = self.still_since.or(self.still_before_cast.take().filter(|_| in_ambush));
        self.waited_for_dusk = is_idle && (self.waited_for_dusk || !can_meld(cx));
        self.still_since = (is_idle && can_meld(cx)).then(|| since.unwrap_or(cx.now()));
        let at_dusk = if self.waited_for_dusk { cx.get(FADE_TIME_AT_DUSK) } else { Millis::ZERO };
        let fade = cx.get(FADE_TIME).max(at_dusk);
        self.hidden = self.still_since.is_some_and(|since| cx.now() - since >= fade);
    }

    fn act(&mut self, cx: &mut Context, activity: Activity) {
        let before = std::mem::take(self);
        if activity == Activity::Casting {
            self.still_before_cast = before.still_since;
            cx.tick_after(Millis::ZERO);
        }
    }
}

impl Ability for ShadowMeld {
    const CODE: Rawcode = <Self as Passive>::CODE;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<InAmbush>()];
    const TIMING: Timing = Timing::Immediate;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if can_meld(cx) { Ok(()) } else { Err(Refusal::new("it is not night")) }
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(cx.caster(), InAmbush, Terms::until_removed().hidden());
        cx.sound(cx.caster());
    }
}

fn can_meld(cx: &Context) -> bool {
    cx.is_night() || cx.get(WORKS_BY_DAY) || cx.code_of(cx.alias()) == Some(<Hide as Passive>::CODE)
}

/// Shadow Meld that works by day as well.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Hide {
    meld: ShadowMeld,
}

impl Passive for Hide {
    const CODE: Rawcode = rawcode!("Ahid");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Hide {
    const NAME: &str = "hide";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        self.meld.modify(row, modifiers);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.meld.apply(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.meld.tick(cx);
    }

    fn act(&mut self, cx: &mut Context, activity: Activity) {
        self.meld.act(cx, activity);
    }
}

impl Ability for Hide {
    const CODE: Rawcode = <Self as Passive>::CODE;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = <ShadowMeld as Ability>::USES;
    const TIMING: Timing = Timing::Immediate;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        ShadowMeld::cast(cx, ());
    }
}

/// Holds its fire until it is told to do anything, or until dawn.
#[derive(Default, Serialize, Deserialize)]
struct InAmbush;

impl Status for InAmbush {
    const NAME: &str = "ambush";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
        modifiers.impose(Conditions::HOLDS_FIRE);
    }

    fn tick(&mut self, cx: &mut Context) {
        if !can_meld(cx) {
            cx.stop();
        }
    }

    fn act(&mut self, cx: &mut Context, _: Activity) {
        cx.stop();
    }
}
