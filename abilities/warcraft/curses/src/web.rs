use ability_api::prelude::*;

use crate::ensnare::{Bound, Ensnare};

/// Ensnare for flyers only. On autocast it picks the nearest enemy that is still in the air.
pub(crate) struct Web;

impl Ability for Web {
    const CODE: Rawcode = rawcode!("Aweb");
    const COLUMNS: &[NamedColumn] = Ensnare::COLUMNS;
    const BLOCKING: Blocking = Blocking::Never;
    const USES: &[Export] = Ensnare::USES;
    const SWITCH: Switch = Switch::Autocast;
    const IS_MAGIC: bool = false;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        Ensnare::cast(cx, target);
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        let mut nearby = cx.targets_in(cx.position(cx.caster())?, cx.get(Field::RANGE));
        nearby.find(|&unit| cx.is_enemy(unit) && !cx.has::<Bound>(unit) && cx.can_see(unit))
    }
}
