use ability_api::prelude::*;

/// Takes mana and life from one of the caster's own units, and sends them flying back to the caster. It never kills.
pub(crate) struct AbsorbMana;

columns! {
    const MOST_LIFE: Field<f32> = Field::data('A').optional();
    const MOST_MANA: Field<f32> = Field::data('B');
}

impl Ability for AbsorbMana {
    const CODE: Rawcode = rawcode!("Aabs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::missile::<Essence>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        let Essence { life, mana } = Essence::of(cx, target);
        if target == cx.caster() {
            Err(Refusal::new("it cannot be aimed at its caster"))
        } else if life <= 0.0 && mana <= 0.0 {
            Err(Refusal::new("the target has nothing to absorb"))
        } else {
            Ok(())
        }
    }

    fn cast(cx: &mut Context, target: Unit) {
        let essence = Essence::of(cx, target);
        cx.drain_mana(target, essence.mana);
        if let Some(life) = cx.life(target) {
            cx.set_life(target, life - essence.life);
        }
        cx.sound(target);
        cx.launch_from(target, cx.caster(), essence);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Essence {
    life: f32,
    mana: f32,
}

impl Essence {
    /// What a unit has to give.
    fn of(cx: &Context, unit: Unit) -> Self {
        let (life, mana) = cx.life(unit).zip(cx.mana(unit)).unwrap_or_default();
        Self {
            life: cx.get(MOST_LIFE).min(life - 1.0).max(0.0),
            mana: cx.get(MOST_MANA).min(mana).max(0.0),
        }
    }
}

impl Missile for Essence {
    const NAME: &str = "absorb-mana";

    fn land(&mut self, cx: &mut Context, _: Place) {
        cx.heal(cx.caster(), self.life);
        cx.restore_mana(cx.caster(), self.mana);
    }
}
