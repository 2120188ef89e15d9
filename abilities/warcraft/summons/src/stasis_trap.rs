use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon};
use warcraft_common::{Stunned, for_good};

/// Plants an invisible trap. Once it is armed, the first enemy to come near sets it off, and it stuns
/// everyone around.
///
/// Differences: it is invisible while it arms.
pub(crate) struct StasisTrap;

columns! {
    const ARMING_TIME: Field<Millis> = Field::data('A');
    const TRIGGER_RADIUS: Field<f32> = Field::data('B');
    const BLAST_RADIUS: Field<f32> = Field::data('C');
    const STUN_TIME: Field<Millis> = Field::data('D');
    const FUSE: Field<Millis> = Field::data('E').optional();
}
const WATCH_PERIOD: Millis = Millis(100);

impl Ability for StasisTrap {
    const CODE: Rawcode = rawcode!("Asta");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] =
        &[Export::status::<Lifetime>(), Export::status::<Trap>(), Export::status::<Stunned>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        if let Some(ward) = summon(cx, at, Lifetime::default(), Terms::default().hidden()) {
            cx.apply_with(ward, Trap::default(), for_good().hidden());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Trap {
    sprung: bool,
}

impl Status for Trap {
    const NAME: &str = "stasis-trap";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVISIBLE);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_after(ARMING_TIME);
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(at) = cx.position(cx.holder()) else { return };
        if !self.sprung {
            self.sprung = cx.targets_in(at, cx.get(TRIGGER_RADIUS)).any(|unit| cx.is_enemy(unit));
            let wait = if self.sprung { cx.get(FUSE) } else { WATCH_PERIOD };
            if wait > Millis::ZERO {
                return cx.tick_after(wait);
            }
        }
        for unit in cx.targets_in(at, cx.get(BLAST_RADIUS)) {
            let time = if cx.is(unit, Traits::HERO) { Field::HERO_DURATION } else { STUN_TIME };
            if !cx.is_in(unit, Conditions::MAGIC_IMMUNE) {
                cx.apply_with(unit, Stunned, Terms::default().lasting(time));
            }
        }
        cx.show(Slot::Special, at);
        cx.sound(at);
        cx.kill(cx.holder());
    }
}
