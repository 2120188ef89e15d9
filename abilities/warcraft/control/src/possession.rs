use ability_api::prelude::*;

use crate::takeover;

/// Takes a unit for good, and the caster dies for it. Heroes and resistant units are refused.
pub(crate) struct Possession;

impl Ability for Possession {
    const CODE: Rawcode = rawcode!("Apos");
    const COLUMNS: &[NamedColumn] = takeover::COLUMNS;
    const USES: &[Export] = &[Export::missile::<Spirit>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        takeover::check(cx, target)
    }

    fn cast(cx: &mut Context, target: Unit) {
        possess(cx, target);
    }
}

/// The caster leaves no body, unless it is a hero, who must be there to be revived.
pub(crate) fn possess(cx: &mut Context, target: Unit) {
    let caster = cx.caster();
    cx.launch(target, Spirit);
    takeover::take(cx, target);
    if cx.is(caster, Traits::HERO) { cx.kill(caster) } else { cx.vanish(caster) }
}

/// The caster on its way into the new body. It is only seen.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Spirit;

impl Missile for Spirit {
    const NAME: &str = "possessing-spirit";
}
