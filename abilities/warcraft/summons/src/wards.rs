//! Wards that are planted at a point, and whose own types do the rest.

use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon_group};

fn plant(cx: &mut Context, at: Point, count: u32) {
    summon_group(cx, cx.get(Field::UNIT), count, at, Slot::Target);
    cx.sound(at);
}

/// Plants a ward that shoots at enemies for a time. Its attack and its immunity to magic are its own type's.
pub(crate) struct SerpentWard;

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

impl Ability for SerpentWard {
    const CODE: Rawcode = rawcode!("AOwd");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        plant(cx, at, cx.get(COUNT));
    }
}

/// Plants a ward for a time. The aura that heals is its own type's.
pub(crate) struct HealingWard;

impl Ability for HealingWard {
    const CODE: Rawcode = rawcode!("Ahwd");
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        plant(cx, at, 1);
    }
}

/// Lays a mine, which stays until it goes off. Its hiding and its blast are its own type's.
pub(crate) struct LandMine;

impl Ability for LandMine {
    const CODE: Rawcode = rawcode!("AIpm");
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        plant(cx, at, 1);
    }
}
