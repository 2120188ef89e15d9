use ability_api::prelude::*;
use warcraft_common::{dispel, is_enabled, switch_off_after};

/// Rids its caster of hostile magic and makes it invulnerable, free to act. No dispel ends it.
///
/// It can be ended early only if its row or the constant `CanDeactivateDivineShield` says so.
pub(crate) struct DivineShield;

columns! {
    const CAN_DEACTIVATE: Field<bool> = Field::data('A').optional();
}

impl Ability for DivineShield {
    const CODE: Rawcode = rawcode!("AHds");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Sheltered>()];
    const CLASS: SpellClass = SpellClass::Universal;
    const SWITCH: Switch = Switch::Toggle;
    const TIMING: Timing = Timing::InStride;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let caster = cx.caster();
        dispel(cx, caster, |status| status.is_harmful);
        let is_up = cx.apply(caster, Sheltered);
        let can_end = cx.get(CAN_DEACTIVATE) || is_enabled(cx, "CanDeactivateDivineShield");
        cx.switch(is_up && can_end);
        cx.sound(caster);
    }

    fn turn_off(cx: &mut Context) {
        cx.remove::<Sheltered>(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Sheltered;

impl Status for Sheltered {
    const NAME: &str = "divine-shield";
    const STACKING: Stacking = Stacking::Longest;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVULNERABLE);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        switch_off_after::<Self>(cx);
    }
}
