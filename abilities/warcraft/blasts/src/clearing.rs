use ability_api::prelude::*;

/// Destroys the trees and walls within `Area` of a point, or the kinds of destructable that the row's mask names.
///
/// The game's row is blank and no item has it, so this follows its name in the editor.
pub(crate) struct Clearing;

impl Ability for Clearing {
    const CODE: Rawcode = rawcode!("AIdm");
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        let usual = Targets::TREE | Targets::WALL;
        let others = Targets::DEBRIS | Targets::BRIDGE | Targets::DECORATION;
        let named = cx.row().targets() & (usual | others);
        let mask = if named.is_empty() { usual } else { named };
        cx.units_touching(at, cx.get(Field::AREA), mask).for_each(|it| cx.kill(it));
        cx.show(Slot::Area, at);
        cx.sound(at);
    }
}
