use ability_api::prelude::*;
use warcraft_common::Invulnerable;

/// A channel that makes friends invulnerable for as long as they are near. The caster is not, unless the mask has `self`.
///
/// The first buff is theirs, and the second the caster's.
pub(crate) struct BigBadVoodoo;

impl Ability for BigBadVoodoo {
    const CODE: Rawcode = rawcode!("AOvd");
    const USES: &[Export] =
        &[Export::task::<Ritual>(), Export::status::<Dancing>(), Export::status::<Invulnerable>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.channel(Millis::FOREVER, Ritual, Field::DURATION);
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Ritual;

impl Task for Ritual {
    const NAME: &str = "big-bad-voodoo";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(cx.caster(), Dancing, Terms::default().buff(1).while_this_lasts());
    }

    fn area(&self, row: Row<'_>) -> Option<Area> {
        let mask = row.targets();
        let mask = if mask.contains(Targets::SELF) { mask } else { mask | Targets::NOT_SELF };
        Some(Area::around_holder(row.get(Field::AREA)).targeting(mask))
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        cx.apply_with(unit, Invulnerable, Terms::default().while_this_lasts());
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        // The caster's own status is tied to this too.
        if unit != cx.caster() {
            cx.release(unit);
        }
    }
}

/// Shows the caster's buff.
#[derive(Default, Serialize, Deserialize)]
struct Dancing;

impl Status for Dancing {
    const NAME: &str = "voodoo-dance";
}
