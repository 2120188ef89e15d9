use ability_api::prelude::*;
use warcraft_common::Stunned;

/// Throws a hammer that damages and stuns. It does nothing to a unit that has turned invisible, invulnerable or immune
/// by the time that it arrives.
pub(crate) struct StormBolt;

/// Storm Bolt under another code.
pub(crate) struct FireBolt;

/// Storm Bolt under the code that golems use.
pub(crate) struct HurlBoulder;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
}

macro_rules! bolts {
    ($($ability:ident: $code:literal,)*) => {$(
        impl Ability for $ability {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = COLUMNS;
            const CLASS: SpellClass = SpellClass::Magic;
            const BLOCKING: Blocking = Blocking::AtImpact;
            const USES: &[Export] = &[Export::missile::<Bolt>(), Export::status::<Stunned>()];
            type Target = Unit;

            fn cast(cx: &mut Context, target: Unit) {
                cx.launch(target, Bolt);
            }
        }
    )*};
}

bolts! {
    StormBolt: "AHtb",
    FireBolt: "ANfb",
    HurlBoulder: "ACtb",
}

#[derive(Default, Serialize, Deserialize)]
struct Bolt;

impl Missile for Bolt {
    const NAME: &str = "storm-bolt";

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Some(target) = victim(cx, at) else { return };
        cx.damage(target, Damage::spell(cx.get(DAMAGE)));
        cx.apply_with(target, Stunned, Terms::default().dispellable(false));
        cx.sound(target);
    }
}

/// The unit that a harmful missile has come down on, unless that has got out of harm's way since the cast.
pub(crate) fn victim(cx: &Context, at: Place) -> Option<Unit> {
    let Place::Unit(unit) = at else { return None };
    let has_vanished = cx.is_in(unit, Conditions::INVISIBLE) && !cx.can_see(unit);
    let is_protected = cx.is_in(unit, Conditions::INVULNERABLE) || !cx.can_affect(unit);
    (!has_vanished && !is_protected).then_some(unit)
}
