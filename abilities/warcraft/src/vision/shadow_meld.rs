use ability_api::prelude::*;

/// Fades from sight at night while standing still. Ordering it makes the unit hold its fire as well.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ShadowMeld {
    still_since: Option<Millis>,
    hidden: bool,
}

const FADE_TIME: Field<Millis> = Field::data('A');
const WATCH_PERIOD: Millis = Millis(100);

impl Passive for ShadowMeld {
    const CODE: Rawcode = rawcode!("Ashm");
}

impl Status for ShadowMeld {
    const NAME: &str = "shadow-meld";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        if self.hidden {
            modifiers.impose(Conditions::INVISIBLE);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_every(WATCH_PERIOD);
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        let is_still = cx.is_night() && cx.activity(cx.holder()) == Some(Activity::Idle);
        self.still_since = is_still.then(|| self.still_since.unwrap_or(cx.now()));
        self.hidden = self.still_since.is_some_and(|since| cx.now() - since >= cx.get(FADE_TIME));
    }

    fn act(&mut self, _: &mut Context, _: Activity) {
        *self = Self::default();
    }
}

impl Ability for ShadowMeld {
    const CODE: Rawcode = <Self as Passive>::CODE;
    const USES: &[Export] = &[Export::status::<InAmbush>()];
    const TIMING: Timing = Timing::Immediate;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if cx.is_night() { Ok(()) } else { Err(Refusal::new("it is not night")) }
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(
            cx.caster(),
            InAmbush,
            Terms::default().hidden().lasting(Millis::FOREVER).dispellable(false),
        );
        cx.sound(cx.caster());
    }
}

/// Holds its fire until it is told to do anything, or until dawn.
#[derive(Default, Serialize, Deserialize)]
struct InAmbush;

impl Status for InAmbush {
    const NAME: &str = "ambush";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::HOLDS_FIRE);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        if !cx.is_night() {
            cx.stop();
        }
    }

    fn act(&mut self, cx: &mut Context, _: Activity) {
        cx.stop();
    }
}
