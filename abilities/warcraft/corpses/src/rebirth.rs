use ability_api::prelude::*;

use crate::search::check_found;

/// Brings the creep that dropped the rune back to life, to serve the user for good. That is taken to be the dead creep
/// nearest to the rune, within the row's `Area`.
pub(crate) struct Rebirth;

impl Ability for Rebirth {
    const CODE: Rawcode = rawcode!("AIrb");
    const USES: &[Export] = &[Export::status::<Reborn>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        check_found(bearer(cx))
    }

    fn cast(cx: &mut Context, (): ()) {
        let Some(creep) = bearer(cx) else { return };
        cx.set_owner(creep, cx.player());
        cx.revive(creep);
        cx.apply_with(creep, Reborn, Terms::until_removed());
        cx.show(Slot::Effect, creep);
        cx.sound(creep);
    }
}

fn bearer(cx: &Context) -> Option<Unit> {
    let rune = cx.item().and_then(|item| cx.item_position(item)).or(cx.position(cx.caster()))?;
    let mask = Targets::DEAD | Targets::GROUND | Targets::AIR | Targets::NON_HERO;
    cx.units_touching(rune, cx.get(Field::AREA), mask).find(|&unit| {
        cx.owner(unit) == Some(Player::NEUTRAL_HOSTILE) && !cx.is(unit, Traits::SUMMONED)
    })
}

/// Only shows the buff.
#[derive(Default, Serialize, Deserialize)]
struct Reborn;

impl Status for Reborn {
    const NAME: &str = "reborn";
}
