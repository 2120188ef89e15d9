use ability_api::prelude::*;
use warcraft_common::{Lifetime, in_front, listed_types, summon_group};

use crate::random::pick;

/// Makes a machine that passes for a critter, so nobody attacks it without an order. It is of any of the types in the
/// row's `UnitID`, and does not wander as they do.
///
/// Differences: the game picks a critter that suits the map's tileset.
pub(crate) struct MechanicalCritter;

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

const WANDER: Rawcode = rawcode!("Awan");

impl Ability for MechanicalCritter {
    const CODE: Rawcode = rawcode!("Amec");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>(), Export::status::<Disguised>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let Some(at) = in_front(cx, cx.caster(), cx.get(Field::AREA)) else { return };
        let kind = pick(cx, listed_types(cx, Field::UNIT));
        for critter in summon_group(cx, kind, cx.get(COUNT), at, Slot::Target) {
            cx.set_traits(critter, Traits::MECHANICAL, true);
            cx.set_ability_level(critter, WANDER, 0);
            cx.order(critter, Order::Stop);
            cx.apply_with(critter, Disguised, Terms::until_removed().hidden());
        }
        cx.sound(at);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Disguised;

impl Status for Disguised {
    const NAME: &str = "mechanical-critter";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::IGNORED);
    }
}
