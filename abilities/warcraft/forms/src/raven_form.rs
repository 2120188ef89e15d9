use ability_api::prelude::*;

/// Turns a unit into a bird and back. Either form can be placed on a map, and obeys the orders
/// even without the ability.
///
/// The type changes with the order, and the morph then lasts the longer of `Cast` and `Dur`. A
/// `HeroDur` above zero turns the bird back after that long, or as it dies. An order or a stun cuts the morph
/// short, and a script's pause holds it. Differences: `DataB` is unused.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct RavenForm;

columns! {
    const BASE_FORM: Field<Option<Rawcode>> = Field::data('A');
    const ASCENT_TIME: Field<Millis> = Field::data('C');
    const LANDING_TIME: Field<Millis> = Field::data('D');
    /// How long the bird lasts; with none, until it is told to land.
    const FLIGHT_TIME: Field<Millis> = Field::HERO_DURATION.optional();
}

impl Ability for RavenForm {
    const CODE: Rawcode = rawcode!("Arav");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Morph>(), Export::status::<OnTheWing>()];
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::Immediate;
    const IS_FORM: bool = true;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if is_in_form(cx, BASE_FORM) {
            Ok(())
        } else {
            Err(Refusal::new("its type cannot take that form"))
        }
    }

    fn cast(cx: &mut Context, (): ()) {
        if morph(cx, Field::UNIT, Morph { takes_off: true }) {
            if cx.get(FLIGHT_TIME) > Millis::ZERO {
                let terms = Terms::default().lasting(FLIGHT_TIME).dispellable(false);
                cx.apply_with(cx.caster(), OnTheWing, terms);
            }
        } else {
            cx.switch(false);
        }
    }

    fn turn_off(cx: &mut Context) {
        cx.remove::<OnTheWing>(cx.caster());
        let height = cx.height(cx.caster()).unwrap_or(0.0);
        if is_in_form(cx, Field::UNIT) && morph(cx, BASE_FORM, Morph { takes_off: false }) {
            cx.glide(cx.caster(), height, cx.get(LANDING_TIME));
        }
    }
}

/// A unit that begins as the bird has the ability on already.
impl Passive for RavenForm {
    const CODE: Rawcode = <Self as Ability>::CODE;
}

impl Status for RavenForm {
    const NAME: &str = "raven-form";

    fn apply(&mut self, cx: &mut Context) {
        cx.switch(is_in_form(cx, Field::UNIT));
    }
}

fn is_in_form(cx: &Context, form: Field<Option<Rawcode>>) -> bool {
    cx.get(form).is_some_and(|form| cx.unit_type(cx.caster()) == Some(form))
}

/// The type changes at once; the morph is then played out.
fn morph(cx: &mut Context, form: Field<Option<Rawcode>>, morph: Morph) -> bool {
    let changed = cx.get(form).is_some_and(|form| cx.transform(cx.caster(), form));
    if changed {
        if morph.takes_off {
            cx.glide(cx.caster(), 0.0, Millis::FOREVER);
        }
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
        cx.channel(Millis::FOREVER, morph, cx.get(Field::CAST).max(cx.get(Field::DURATION)));
    }
    changed
}

#[derive(Default, Serialize, Deserialize)]
struct Morph {
    takes_off: bool,
}

impl Task for Morph {
    const NAME: &str = "morph";

    fn start(&mut self, cx: &mut Context) {
        cx.animate_exactly(if self.takes_off { "morph" } else { "morph alternate" });
    }

    fn run(&mut self, _: &mut Context) -> Next {
        Next::Stop
    }

    /// The bird rises however the morph ends: an order that cuts it short does not leave it grounded.
    fn end(&mut self, cx: &mut Context, _: End) {
        if self.takes_off && is_in_form(cx, Field::UNIT) {
            cx.glide(cx.caster(), 0.0, cx.get(ASCENT_TIME));
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct OnTheWing;

impl Status for OnTheWing {
    const NAME: &str = "on-the-wing";

    /// The form lasts no longer than this does, however it ends.
    fn end(&mut self, cx: &mut Context, why: End) {
        if !is_in_form(cx, Field::UNIT) {
            return;
        }
        cx.switch(false);
        if why != End::Death && cx.is_alive(cx.holder()) {
            RavenForm::turn_off(cx);
        } else if let Some(base) = cx.get(BASE_FORM) {
            cx.transform(cx.holder(), base);
        }
    }
}
