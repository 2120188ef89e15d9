use ability_api::prelude::*;
use warcraft_common::check_creep_level;

use crate::takeover::{self, HIGHEST_CREEP_LEVEL};

/// Takes a summoned unit, for `Cost` and more mana for each point of its life. The time that it has left runs on, and
/// `Dur` is only how long the buff marks it.
pub(crate) struct ControlMagic;

columns! {
    ..takeover::COLUMNS;
    const MANA_PER_LIFE: Field<f32> = Field::data('B');
    /// Otherwise its most life is paid for.
    const PAYS_FOR_PRESENT_LIFE: Field<bool> = Field::data('C').optional();
}

impl Ability for ControlMagic {
    const CODE: Rawcode = rawcode!("Acmg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Controlled>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if !cx.is(target, Traits::SUMMONED) {
            return Err(Refusal::new("the target is not summoned"));
        }
        check_creep_level(cx, target, cx.get(HIGHEST_CREEP_LEVEL))?;
        let cost = cx.get(Field::COST) * cx.stat(cx.caster(), Stat::ManaCost).unwrap_or(1.0);
        if cx.mana(cx.caster()) < Some(cost + surcharge(cx, target)) {
            return Err(Refusal::new("not enough mana for the target's life"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.drain_mana(cx.caster(), surcharge(cx, target));
        takeover::take(cx, target);
        cx.apply_with(target, Controlled, Terms::default().dispellable(false));
    }
}

fn surcharge(cx: &Context, target: Unit) -> f32 {
    let life = if cx.get(PAYS_FOR_PRESENT_LIFE) {
        cx.life(target)
    } else {
        cx.stat(target, Stat::MaxLife)
    };
    (life.unwrap_or(0.0) * cx.get(MANA_PER_LIFE)).max(0.0)
}

#[derive(Default, Serialize, Deserialize)]
struct Controlled;

impl Status for Controlled {
    const NAME: &str = "controlled";
}
