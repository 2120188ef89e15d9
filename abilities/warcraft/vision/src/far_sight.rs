use ability_api::prelude::*;

use crate::detection::{self, finds_invisible};

/// Shows an area, and the invisible in it, for a while, whatever becomes of the caster.
pub(crate) struct FarSight;

impl Ability for FarSight {
    const CODE: Rawcode = rawcode!("AOfs");
    const COLUMNS: &[NamedColumn] = detection::COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Sight>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.show(Slot::Caster, cx.caster());
        cx.after(Field::DURATION, Sight { at });
    }
}

/// Far Sight, under the code of the Crystal Ball and the Arcane Tower.
pub(crate) struct Reveal;

impl Ability for Reveal {
    const CODE: Rawcode = rawcode!("AIta");
    const COLUMNS: &[NamedColumn] = detection::COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = FarSight::USES;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        FarSight::cast(cx, at);
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Sight {
    pub(crate) at: Point,
}

impl Task for Sight {
    const NAME: &str = "far-sight";

    fn start(&mut self, cx: &mut Context) {
        cx.reveal(cx.player(), self.at, cx.get(Field::AREA), finds_invisible(cx.row()));
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
    }
}

/// Shows the whole map, and the invisible on it, for a while.
pub(crate) struct Omniscience;

/// More than the diagonal of the largest map.
const EVERYWHERE: f32 = 200_000.0;

impl Ability for Omniscience {
    const CODE: Rawcode = rawcode!("AIrv");
    const COLUMNS: &[NamedColumn] = detection::COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<AllSeeing>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
        cx.after(Field::DURATION, AllSeeing);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct AllSeeing;

impl Task for AllSeeing {
    const NAME: &str = "omniscience";

    fn start(&mut self, cx: &mut Context) {
        let at = cx.position(cx.caster()).unwrap_or_default();
        cx.reveal(cx.player(), at, EVERYWHERE, finds_invisible(cx.row()));
    }
}
