use ability_api::prelude::*;

/// Takes mana and life from a unit for the caster: a fixed amount of each, or a share of what the unit has. A row that
/// does not spare the unit also kills it.
pub(crate) struct Steal;

columns! {
    const MANA: Field<f32> = Field::data('A');
    const LIFE: Field<f32> = Field::data('B').optional();
    /// The editor labels this and the next "as percent", but the wand sets them and takes 50 points.
    const MANA_IS_FIXED: Field<bool> = Field::data('C');
    const LIFE_IS_FIXED: Field<bool> = Field::data('D');
    const SPARES_TARGET: Field<bool> = Field::data('E');
}

impl Ability for Steal {
    const CODE: Rawcode = rawcode!("Aste");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if cx.get(SPARES_TARGET) && cx.get(LIFE) <= 0.0 && cx.mana(target) <= Some(0.0) {
            return Err(Refusal::new("the target has no mana"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, target: Unit) {
        let Some((life, mana)) = cx.life(target).zip(cx.mana(target)) else { return };
        let wanted = |amount, is_fixed, present: f32| {
            if cx.get(is_fixed) { cx.get(amount) } else { present * cx.get::<f32>(amount) }
        };
        let mana_wanted = wanted(MANA, MANA_IS_FIXED, mana);
        let spare_life = if cx.get(SPARES_TARGET) { life - 1.0 } else { life };
        let life_taken = wanted(LIFE, LIFE_IS_FIXED, life).min(spare_life).max(0.0);

        cx.show(Slot::Caster, cx.caster());
        cx.show(Slot::Target, target);
        cx.sound(target);
        let mana_taken = cx.drain_mana(target, mana_wanted);
        cx.restore_mana(cx.caster(), mana_taken);
        cx.heal(cx.caster(), life_taken);
        if cx.get(SPARES_TARGET) { cx.set_life(target, life - life_taken) } else { cx.kill(target) }
    }
}
