use ability_api::prelude::*;
use warcraft_common::Stunned;

/// Throws a bolt that damages and stuns.
pub(crate) struct StormBolt;

/// Storm Bolt under another code.
pub(crate) struct FireBolt;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
}

impl Ability for StormBolt {
    const CODE: Rawcode = rawcode!("AHtb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = &[Export::missile::<Bolt>(), Export::status::<Stunned>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.launch(target, Bolt);
    }
}

impl Ability for FireBolt {
    const CODE: Rawcode = rawcode!("ANfb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const BLOCKING: Blocking = Blocking::AtImpact;
    const USES: &[Export] = StormBolt::USES;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        StormBolt::cast(cx, target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Bolt;

impl Missile for Bolt {
    const NAME: &str = "storm-bolt";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Place::Unit(target) = at else { return };
        if !cx.is_in(target, Conditions::INVULNERABLE | Conditions::MAGIC_IMMUNE) {
            cx.damage(target, Damage::spell(cx.get(DAMAGE)));
            cx.apply(target, Stunned);
            cx.sound(target);
        }
    }
}
