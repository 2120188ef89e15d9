use ability_api::prelude::*;

/// Rids a friend of the statuses that are bad for it, whichever pack they come from, and heals it for each.
pub struct ClearLight;

columns! {
    const HEALING_PER_STATUS: Field<f32> = Field::data('A');
}

impl Ability for ClearLight {
    const CODE: Rawcode = rawcode!("Xadi");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.show(Slot::Target, target);
        cx.sound(target);
        for status in cx.statuses(target) {
            if status.is_harmful && cx.dispel_status(status.id) {
                cx.heal(target, cx.get(HEALING_PER_STATUS));
            }
        }
    }
}
