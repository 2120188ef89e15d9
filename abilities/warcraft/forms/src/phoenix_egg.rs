use ability_api::prelude::*;

use crate::form;
use crate::morph::{self, Flags, Side};

/// Turns a phoenix into an egg when a hit would kill it, or when it has burnt down to its last point of life. After
/// `HeroDur` the egg hatches, unless it has been killed. Each begins with full life.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PhoenixEgg;

columns! {
    ..form::MORPH;
    const HATCHING_TIME: Field<Millis> = Field::HERO_DURATION;
}

/// How often it looks at its life. Regeneration raises no event, and stops at 1.
const WATCH_PERIOD: Millis = Millis(250);

impl Passive for PhoenixEgg {
    const CODE: Rawcode = rawcode!("Aphx");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[morph::USES[0], morph::USES[1], Export::status::<Incubating>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for PhoenixEgg {
    const NAME: &str = "phoenix-egg";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        if Side::Other.holds(cx) && !cx.has::<Incubating>(cx.holder()) {
            incubate(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let phoenix = cx.holder();
        if cx.life(phoenix) <= Some(1.0) && cx.stat(phoenix, Stat::LifeRegen) < Some(0.0) {
            become_egg(cx);
        }
    }

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        if become_egg(cx) {
            hit.damage.amount = 0.0;
        }
    }
}

fn become_egg(cx: &mut Context) -> bool {
    let is_laid = Side::Normal.holds(cx)
        && !cx.is(cx.holder(), Traits::ILLUSION)
        && renew_as(cx, Side::Other);
    if is_laid {
        cx.order(cx.holder(), Order::Stop);
        incubate(cx);
    }
    is_laid
}

fn incubate(cx: &mut Context) {
    cx.apply_with(cx.holder(), Incubating, Terms::default().hidden().lasting(HATCHING_TIME));
}

fn renew_as(cx: &mut Context, side: Side) -> bool {
    let has_changed = morph::morph(cx, side, Flags::of(cx));
    if let Some(most) = cx.stat(cx.holder(), Stat::MaxLife).filter(|_| has_changed) {
        cx.set_life(cx.holder(), most);
    }
    has_changed
}

#[derive(Default, Serialize, Deserialize)]
struct Incubating;

impl Status for Incubating {
    const NAME: &str = "incubating";

    fn end(&mut self, cx: &mut Context, _: End) {
        if cx.is_alive(cx.holder()) && Side::Other.holds(cx) {
            renew_as(cx, Side::Normal);
        }
    }
}
