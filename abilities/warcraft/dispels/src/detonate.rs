use ability_api::prelude::*;
use warcraft_common::clear_blight;

use crate::dispel_magic::{self, dispel_area};

/// The caster goes to a point and dies, to dispel everyone round itself, drain their mana and hurt the summoned.
/// It also clears blight.
pub(crate) struct Detonate;

impl Ability for Detonate {
    const CODE: Rawcode = rawcode!("Adtn");
    const COLUMNS: &[NamedColumn] = dispel_magic::COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Point;

    fn cast(cx: &mut Context, _: Point) {
        let Some(at) = cx.position(cx.caster()) else { return };
        cx.kill(cx.caster());
        dispel_area(cx, at);
        clear_blight(cx, at, cx.get(Field::AREA));
    }
}
