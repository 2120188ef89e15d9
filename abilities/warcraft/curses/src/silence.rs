use ability_api::prelude::*;
use warcraft_common::reached;

use crate::affliction::{misses, slow_down};

/// Keeps those who are in an area as it is cast from casting spells. Their items and passives still work.
///
/// Its flags say what is forbidden: 1 melee attacks, 2 ranged attacks and 8 spells. A row can also slow its victims
/// and make them miss.
///
/// Differences: a unit with two weapons goes by the range of its first. The flag 4, for special attacks, forbids
/// nothing, since no source says which those are.
pub(crate) struct Silence;

columns! {
    const FORBIDDEN: Field<u32> = Field::data('A').optional();
    const MISS_CHANCE: Field<f32> = Field::data('B').optional();
    const SPEED_LOST: Field<f32> = Field::data('C').optional();
    const ATTACK_RATE_LOST: Field<f32> = Field::data('D').optional();
}

const MELEE_ATTACKS: u32 = 1;
const RANGED_ATTACKS: u32 = 2;
const SPELLS: u32 = 8;

/// The longest range of a weapon whose hits do not count as [ranged](Hit::is_ranged).
const MELEE_RANGE: f32 = 200.0;

impl Ability for Silence {
    const CODE: Rawcode = rawcode!("ANsi");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magical;
    const USES: &[Export] = &[Export::status::<Silenced>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.show(Slot::Area, at);
        cx.sound(at);
        for unit in reached(cx, at, cx.get(Field::AREA)) {
            cx.apply(unit, Silenced::default());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Silenced {
    hindrance: Hindrance,
}

impl Status for Silenced {
    const NAME: &str = "silenced";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        self.hindrance.modify(row, modifiers);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.hindrance = Hindrance::of_holder(cx);
    }

    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        Hindrance::misses(cx, hit)
    }
}

/// What Silence's columns do to one unit.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Hindrance {
    is_ranged: bool,
}

impl Hindrance {
    pub(crate) fn of_holder(cx: &Context) -> Self {
        Self { is_ranged: cx.base_stat(cx.holder(), Stat::AttackRange) > Some(MELEE_RANGE) }
    }

    pub(crate) fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let forbids = |flag| row.get(FORBIDDEN) & flag != 0;
        if forbids(if self.is_ranged { RANGED_ATTACKS } else { MELEE_ATTACKS }) {
            modifiers.impose(Conditions::DISARMED);
        }
        if forbids(SPELLS) {
            modifiers.impose(Conditions::SILENCED);
        }
        slow_down(modifiers.tag(Tag::HARMFUL), row.get(SPEED_LOST), row.get(ATTACK_RATE_LOST));
    }

    pub(crate) fn misses(cx: &mut Context, hit: Hit) -> bool {
        misses(cx, hit, MISS_CHANCE)
    }
}
