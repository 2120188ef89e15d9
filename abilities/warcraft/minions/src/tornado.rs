use ability_api::prelude::*;
use warcraft_common::dismiss;

/// Channels a tornado, which its owner can steer. Nothing hurts it or stands in its way. What it does to those around is
/// its own type's.
pub(crate) struct Tornado;

impl Ability for Tornado {
    const CODE: Rawcode = rawcode!("ANto");
    const USES: &[Export] = &[Export::task::<Sustaining>(), Export::status::<Whirling>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(Millis::ZERO, Sustaining { at }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Sustaining {
    at: Point,
}

impl Task for Sustaining {
    const NAME: &str = "tornado";

    fn run(&mut self, cx: &mut Context) -> Next {
        let Some(tornado) = cx.get(Field::UNIT).and_then(|kind| cx.summon(kind, self.at)) else {
            return Next::Stop;
        };
        cx.apply_with(tornado, Whirling, Terms::default().while_this_lasts());
        cx.sound(self.at);
        Next::After(Millis::FOREVER)
    }
}

/// Ties the tornado and the channel together: when either ends, so does the other.
#[derive(Default, Serialize, Deserialize)]
struct Whirling;

impl Status for Whirling {
    const NAME: &str = "whirling";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE | Conditions::PHASING | Conditions::UNFED);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if cx.is_alive(cx.holder()) {
            dismiss(cx, cx.holder());
        } else {
            cx.interrupt(cx.caster());
        }
    }
}
