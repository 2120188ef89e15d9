use ability_api::prelude::*;
use warcraft_common::{Stunned, foes_reached, stun};

/// Damages and stuns the foes round the caster.
pub(crate) struct WarStomp;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    /// How far the ground heaves, which is only seen.
    const RIPPLE_HEIGHT: Field<f32> = Field::data('B').optional();
    const RIPPLE_MILLIS: Field<u32> = Field::data('C').optional();
}

impl Ability for WarStomp {
    const CODE: Rawcode = rawcode!("AOws");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Stunned>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let (caster, radius) = (cx.caster(), cx.get(Field::AREA));
        for unit in foes_reached(cx, caster, radius) {
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)));
            stun(cx, unit);
        }
        cx.show(Slot::Caster, caster);
        cx.sound(caster);
        if let time @ Millis(1..) = Millis(cx.get(RIPPLE_MILLIS)) {
            cx.quake(caster, radius, cx.get(RIPPLE_HEIGHT).abs(), time, time);
        }
    }
}
