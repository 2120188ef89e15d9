use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon};

/// Plants an invisible ward. Its sight and true sight are its own type's.
pub(crate) struct SentryWard;

impl Ability for SentryWard {
    const CODE: Rawcode = rawcode!("Aeye");
    const USES: &[Export] = &[Export::status::<Lifetime>(), Export::status::<Planted>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        if let Some(ward) = summon(cx, at, Lifetime::default(), Terms::default()) {
            cx.apply_with(ward, Planted, Terms::until_removed().hidden());
            cx.sound(ward);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Planted;

impl Status for Planted {
    const NAME: &str = "sentry-ward";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INVISIBLE);
    }
}
