use ability_api::prelude::*;
use warcraft_common::{forbid, reached};

use crate::affliction::{misses, slow_down};

/// Keeps those who are in an area as it is cast from casting spells. Their items and passives still work.
///
/// Its flags say what is forbidden: 1 melee attacks, 2 ranged attacks and 8 spells. A row can also slow its victims
/// and make them miss.
///
/// Differences: the flag 4, for special attacks, forbids nothing, since no source says which those are.
pub(crate) struct Silence;

columns! {
    const FORBIDDEN: Field<u32> = Field::data('A').optional();
    const MISS_CHANCE: Field<f32> = Field::data('B').optional();
    const SPEED_LOST: Field<f32> = Field::data('C').optional();
    const ATTACK_RATE_LOST: Field<f32> = Field::data('D').optional();
}

impl Ability for Silence {
    const CODE: Rawcode = rawcode!("ANsi");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Silenced>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.show(Slot::Area, at);
        cx.sound(at);
        for unit in reached(cx, at, cx.get(Field::AREA)) {
            cx.apply(unit, Silenced);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Silenced;

impl Status for Silenced {
    const NAME: &str = "silenced";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        hinder(row, modifiers);
    }

    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        makes_miss(cx, hit)
    }
}

/// Does to a unit what Silence's columns say.
pub(crate) fn hinder(row: Row<'_>, modifiers: &mut Modifiers) {
    forbid(modifiers, row.get(FORBIDDEN));
    slow_down(modifiers.tag(Tag::HARMFUL), row.get(SPEED_LOST), row.get(ATTACK_RATE_LOST));
}

pub(crate) fn makes_miss(cx: &mut Context, hit: Hit) -> bool {
    misses(cx, hit, MISS_CHANCE)
}
