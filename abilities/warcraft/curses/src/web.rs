use ability_api::prelude::*;

use crate::affliction::choose_enemy;
use crate::ensnare::{Bound, Ensnare};

/// Ensnare for flyers only. On autocast it picks an enemy that is still in the air.
pub(crate) struct Web;

impl Ability for Web {
    const CODE: Rawcode = rawcode!("Aweb");
    const COLUMNS: &[NamedColumn] = Ensnare::COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = Ensnare::USES;
    const SWITCH: Switch = Switch::Autocast;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        Ensnare::cast(cx, target);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        choose_enemy::<Bound>(cx, |unit| !cx.is_in(unit, Conditions::GROUNDED))
    }
}

/// Web as an item has it, with no autocast.
pub(crate) struct ItemWeb;

impl Ability for ItemWeb {
    const CODE: Rawcode = rawcode!("AIwb");
    const COLUMNS: &[NamedColumn] = Ensnare::COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = Ensnare::USES;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        Ensnare::cast(cx, target);
    }
}
