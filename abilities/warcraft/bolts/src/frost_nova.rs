use ability_api::prelude::*;
use warcraft_common::{Frosted, foes_reached, frost};

/// Bursts on a unit: every foe near it is damaged and frosted, and the target takes more.
pub(crate) struct FrostNova;

columns! {
    const NOVA_DAMAGE: Field<f32> = Field::data('A');
    const TARGET_DAMAGE: Field<f32> = Field::data('B');
}

impl Ability for FrostNova {
    const CODE: Rawcode = rawcode!("AUfn");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Frosted>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let Some(at) = cx.position(target) else { return };
        let mut others = foes_reached(cx, at, cx.get(Field::AREA));
        others.retain(|&unit| unit != target);
        chill(cx, target, cx.get(NOVA_DAMAGE) + cx.get(TARGET_DAMAGE));
        for unit in others {
            chill(cx, unit, cx.get(NOVA_DAMAGE));
        }
        cx.show(Slot::Area, at);
        cx.sound(at);
    }
}

fn chill(cx: &mut Context, unit: Unit, damage: f32) {
    cx.damage(unit, Damage::spell(damage));
    frost(cx, unit, Terms::default());
}
