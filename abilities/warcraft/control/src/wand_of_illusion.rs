use ability_api::prelude::*;

use crate::illusion::{self, IllusionRow, Illusory};

/// Makes an illusion of a unit beside it, for the caster's player. Each use adds another.
pub(crate) struct WandOfIllusion;

columns! {
    const DAMAGE_DEALT: Field<f32> = Field::data('A').optional();
    const DAMAGE_TAKEN: Field<f32> = Field::data('B');
}

impl Ability for WandOfIllusion {
    const CODE: Rawcode = rawcode!("AIil");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Illusory<Self>>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, original: Unit) {
        let Some(at) = cx.position(original) else { return };
        if let Some(illusion) = illusion::conjure::<Self>(cx, original, at) {
            cx.show(Slot::Target, illusion);
            cx.sound(illusion);
        }
    }
}

impl IllusionRow for WandOfIllusion {
    const NAME: &str = "item-illusion";
    const DAMAGE_DEALT: Field<f32> = DAMAGE_DEALT;
    const DAMAGE_TAKEN: Field<f32> = DAMAGE_TAKEN;
}
