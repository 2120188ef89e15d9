use ability_api::prelude::*;
use warcraft_common::{Lifetime, Stunned, dismiss, summon};

/// Plants an invisible trap. Once it is armed, the first enemy to come near sets it off. It stuns those around who are
/// not immune to magic, and destroys the other traps there.
pub(crate) struct StasisTrap;

columns! {
    const ARMING_TIME: Field<Millis> = Field::data('A');
    const TRIGGER_RADIUS: Field<f32> = Field::data('B');
    const BLAST_RADIUS: Field<f32> = Field::data('C');
    const STUN_TIME: Field<Millis> = Field::data('D');
    const FUSE: Field<Millis> = Field::data('E').optional();
}

impl Ability for StasisTrap {
    const CODE: Rawcode = rawcode!("Asta");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] =
        &[Export::status::<Lifetime>(), Export::status::<Trap>(), Export::status::<Stunned>()];
    // The stun is magical, but a trap must work even if its own type is immune.
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        if let Some(ward) = summon(cx, at, Lifetime::default(), Terms::default().hidden()) {
            cx.apply_with(ward, Trap::default(), Terms::until_removed().hidden());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Trap {
    armed: bool,
    sprung: bool,
}

impl Status for Trap {
    const NAME: &str = "stasis-trap";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVISIBLE);
        if self.armed && !self.sprung {
            modifiers.watch(Area::around_holder(row.get(TRIGGER_RADIUS)));
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_after(ARMING_TIME);
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.sprung { go_off(cx) } else { self.armed = true }
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        if cx.is_enemy(unit) && !self.sprung {
            self.sprung = true;
            if cx.get(FUSE) > Millis::ZERO { cx.tick_after(FUSE) } else { go_off(cx) }
        }
    }
}

fn go_off(cx: &mut Context) {
    let Some(at) = cx.position(cx.holder()) else { return };
    let radius = cx.get(BLAST_RADIUS);
    for unit in cx.targets_touching(at, radius) {
        // `Dur` is the trap's own life, so the stun's usual length has another cell.
        let time = if cx.takes_hero_duration(unit) { Field::HERO_DURATION } else { STUN_TIME };
        if cx.get(time) > Millis::ZERO && !cx.is_in(unit, Conditions::MAGIC_IMMUNE) {
            cx.apply_with(unit, Stunned, Terms::default().lasting(time));
        }
    }
    cx.show(Slot::Special, at);
    cx.sound(at);
    dismiss(cx, cx.holder());
    for other in cx.units_touching(at, radius, Targets::ALIVE) {
        if cx.has::<Trap>(other) {
            dismiss(cx, other);
        }
    }
}
