use ability_api::prelude::*;

use crate::holy_light::check_heal_or_harm;

/// Throws a coil that heals an undead friend, or hurts a living foe for half as much.
pub(crate) struct DeathCoil;

columns! {
    const HEALING: Field<f32> = Field::data('A');
}
const SHARE_AS_DAMAGE: f32 = 0.5;

impl Ability for DeathCoil {
    const CODE: Rawcode = rawcode!("AUdc");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = &[Export::missile::<Coil>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        check_heal_or_harm(
            cx,
            target,
            cx.is(target, Traits::UNDEAD),
            "an undead friend or a living enemy",
        )
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Coil);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Coil;

impl Missile for Coil {
    const NAME: &str = "death-coil";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Place::Unit(target) = at else { return };
        if cx.is(target, Traits::UNDEAD) {
            cx.heal(target, cx.get(HEALING));
        } else {
            cx.damage(target, Damage::spell(cx.get(HEALING) * SHARE_AS_DAMAGE));
        }
        cx.show(Slot::Special, target);
        cx.sound(target);
    }
}
