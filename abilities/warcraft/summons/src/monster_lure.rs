use ability_api::prelude::*;
use warcraft_common::{Lifetime, summon_group};

/// Plants a lure. After a delay, and then at each interval, it draws to itself the idle creeps within its `Area`.
pub(crate) struct MonsterLure;

columns! {
    const COUNT: Field<u32> = Field::data('A');
    const DELAY: Field<Millis> = Field::data('B');
    const INTERVAL: Field<Millis> = Field::data('C');
}

impl Ability for MonsterLure {
    const CODE: Rawcode = rawcode!("AImo");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>(), Export::status::<Luring>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        for lure in summon_group(cx, cx.get(Field::UNIT), cx.get(COUNT), at, Slot::Target) {
            cx.apply_with(lure, Luring, Terms::until_removed().hidden());
        }
        cx.sound(at);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Luring;

impl Status for Luring {
    const NAME: &str = "monster-lure";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(INTERVAL));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_after(DELAY);
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(at) = cx.position(cx.holder()) else { return };
        for unit in cx.units_touching(at, cx.get(Field::AREA), Targets::GROUND | Targets::AIR) {
            if cx.owner(unit) == Some(Player::NEUTRAL_HOSTILE)
                && cx.activity(unit) == Some(Activity::Idle)
            {
                cx.order(unit, Order::Attack(at.into()));
            }
        }
    }
}
