use ability_api::prelude::*;
use warcraft_common::for_good;

/// Fades from sight at night while standing still. Ordering it makes the unit hold its fire as well.
///
/// Differences: `DataB` and `DataC` are unused.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ShadowMeld {
    still_since: Option<Millis>,
    /// What a cast has just interrupted. It is restored if that cast was the order to hide.
    still_before_cast: Option<Millis>,
    hidden: bool,
}

columns! {
    const FADE_TIME: Field<Millis> = Field::data('A');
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
        self.still_since = (is_idle && cx.is_night()).then(|| since.unwrap_or(cx.now()));
        self.hidden = self.still_since.is_some_and(|since| cx.now() - since >= cx.get(FADE_TIME));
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
    const USES: &[Export] = &[Export::status::<InAmbush>()];
    const TIMING: Timing = Timing::Immediate;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if cx.is_night() { Ok(()) } else { Err(Refusal::new("it is not night")) }
    }

    fn cast(cx: &mut Context, (): ()) {
        cx.apply_with(cx.caster(), InAmbush, for_good().hidden());
        cx.sound(cx.caster());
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
        if !cx.is_night() {
            cx.stop();
        }
    }

    fn act(&mut self, cx: &mut Context, _: Activity) {
        cx.stop();
    }
}
