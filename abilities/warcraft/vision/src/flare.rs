use ability_api::prelude::*;

use crate::far_sight::Sight;
use crate::{detection, supply};

/// Fires a flare, which after a moment shows an area and the invisible in it. A row may give each unit only so many.
pub(crate) struct Flare;

columns! {
    as GUN_COLUMNS;
    ..detection::COLUMNS;
    const DELAY: Field<Millis> = Field::data('B');
}

columns! {
    ..GUN_COLUMNS;
    /// Zero is no limit.
    const FLARES: Field<usize> = Field::data('C').optional();
}

impl Ability for Flare {
    const CODE: Rawcode = rawcode!("Afla");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] =
        &[Export::task::<Rising>(), Export::task::<Sight>(), Export::status::<supply::Spent>()];
    type Target = Point;

    fn validate(cx: &Context, _: Point) -> Result<(), Refusal> {
        supply::check(cx, FLARES)
    }

    fn cast(cx: &mut Context, at: Point) {
        supply::spend(cx, FLARES);
        FlareGun::cast(cx, at);
    }
}

/// Flare, from an item whose charges are its only limit.
pub(crate) struct FlareGun;

impl Ability for FlareGun {
    const CODE: Rawcode = rawcode!("AIfa");
    const COLUMNS: &[NamedColumn] = GUN_COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Rising>(), Export::task::<Sight>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.show(Slot::Caster, cx.caster());
        cx.after(DELAY, Rising { at });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Rising {
    at: Point,
}

impl Task for Rising {
    const NAME: &str = "rising-flare";

    fn run(&mut self, cx: &mut Context) -> Next {
        cx.after(Field::DURATION, Sight { at: self.at });
        Next::Stop
    }
}
