use ability_api::prelude::*;

/// Heals a living friend, or burns an undead foe for half as much.
pub(crate) struct HolyLight;

columns! {
    const HEALING: Field<f32> = Field::data('A');
}
const SHARE_AS_DAMAGE: f32 = 0.5;

impl Ability for HolyLight {
    const CODE: Rawcode = rawcode!("AHhb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        check_heal_or_harm(
            cx,
            target,
            !cx.is(target, Traits::UNDEAD),
            "a living friend or an undead enemy",
        )
    }

    fn cast(cx: &mut Context, target: Unit) {
        if cx.is(target, Traits::UNDEAD) {
            cx.damage(target, Damage::spell(cx.get(HEALING) * SHARE_AS_DAMAGE));
        } else {
            cx.heal(target, cx.get(HEALING));
        }
        cx.show(Slot::Target, target);
        cx.sound(target);
    }
}

/// The rule of a spell that heals friends of one kind and harms others' units of the other.
pub(crate) fn check_heal_or_harm(
    cx: &Context,
    target: Unit,
    heals: bool,
    wanted: &str,
) -> Result<(), Refusal> {
    if heals != cx.is_friend(target) {
        Err(Refusal::new(format!("the target must be {wanted}")))
    } else if heals && !cx.is_hurt(target) {
        Err(Refusal::new("the target is at full life"))
    } else if !heals && cx.is_in(target, Conditions::INVULNERABLE) {
        Err(Refusal::new("the target is invulnerable"))
    } else if !heals && cx.is_in(target, Conditions::MAGIC_IMMUNE) {
        Err(Refusal::new("the target is immune to magic"))
    } else {
        Ok(())
    }
}
