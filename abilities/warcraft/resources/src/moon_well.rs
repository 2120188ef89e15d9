use ability_api::prelude::*;

/// Spends its own mana on a friend's life, and then on its mana. It may refill only at night.
///
/// Its water is the entry of `Effectart` for its race, or with no race the night elves'. A friend of its own
/// player's that is out of its reach walks to it, and drinks on arrival.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct MoonWell {
    is_night: bool,
    water: Effect,
}

columns! {
    const COST_PER_MANA: Field<f32> = Field::data('A');
    const COST_PER_LIFE: Field<f32> = Field::data('B');
    const AUTOCAST_RESERVE: Field<f32> = Field::data('C').optional();
    const WATER_HEIGHT: Field<f32> = Field::data('D');
    const REFILLS_ONLY_AT_NIGHT: Field<bool> = Field::data('E').optional();
}
/// The water's art is listed by race: human, orc, undead, night elf and demon.
const WATER_BY_RACE: [(Traits, u32); 4] =
    [(Traits::HUMAN, 0), (Traits::ORC, 1), (Traits::UNDEAD, 2), (Traits::DEMON, 4)];
const NIGHT_ELF_WATER: u32 = 3;
const WATCH_PERIOD: Millis = Millis(250);

impl Ability for MoonWell {
    const CODE: Rawcode = rawcode!("Ambt");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Thirsty>()];
    const SWITCH: Switch = Switch::Autocast;
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if cx.mana(cx.caster()) <= Some(0.0) {
            Err(Refusal::new("the well is dry"))
        } else if !reaches(cx, target) && !can_be_called(cx, target) {
            Err(Refusal::new("the target is too far from the well"))
        } else if !is_in_need(cx, target) {
            Err(Refusal::new("the target lacks nothing"))
        } else {
            Ok(())
        }
    }

    fn cast(cx: &mut Context, target: Unit) {
        if reaches(cx, target) {
            serve(cx, target);
        } else if let Some(well) = cx.position(cx.caster())
            && cx.order(target, Order::Move(well.into()))
        {
            cx.apply_with(target, Thirsty { well: cx.caster() }, Terms::until_removed().hidden());
        }
    }

    fn autocast(cx: &Context) -> Option<Unit> {
        if cx.mana(cx.caster()) < Some(cx.get(AUTOCAST_RESERVE)) {
            return None;
        }
        within_reach(cx).find(|&unit| is_in_need(cx, unit))
    }
}

/// The row's `Rng` spans any map, so it is the `Area` that bounds a well.
fn within_reach(cx: &Context) -> Units {
    cx.targets_touching(cx.caster(), cx.get(Field::AREA))
}

/// Only a unit whose centre is outside the area needs a search, which says whether its body is inside.
fn reaches(cx: &Context, target: Unit) -> bool {
    let is_inside = cx.distance(cx.caster(), target).is_some_and(|to| to <= cx.get(Field::AREA));
    (is_inside && cx.accepts(target)) || within_reach(cx).any(|unit| unit == target)
}

fn can_be_called(cx: &Context, unit: Unit) -> bool {
    cx.relation(unit) == Some(Relation::Own) && cx.stat(unit, Stat::MoveSpeed) > Some(0.0)
}

fn serve(cx: &mut Context, target: Unit) {
    pour(cx, target, COST_PER_LIFE, Context::heal);
    pour(cx, target, COST_PER_MANA, Context::restore_mana);
    cx.show(Slot::Caster, cx.caster());
    cx.show(Slot::Special, target);
    cx.sound(target);
}

/// A cost of nothing means that the well does not restore that at all.
fn is_in_need(cx: &Context, unit: Unit) -> bool {
    let lacks_mana = cx.mana(unit) < cx.stat(unit, Stat::MaxMana);
    unit != cx.caster()
        && ((cx.is_hurt(unit) && cx.get(COST_PER_LIFE) > 0.0)
            || (lacks_mana && cx.get(COST_PER_MANA) > 0.0))
}

fn pour(
    cx: &mut Context,
    target: Unit,
    cost: Field<f32>,
    restore: fn(&mut Context, Unit, f32) -> f32,
) {
    let (water, cost) = (cx.mana(cx.caster()).unwrap_or(0.0), cx.get(cost));
    if cost > 0.0 {
        let restored = restore(cx, target, water / cost);
        cx.drain_mana(cx.caster(), restored * cost);
    }
}

impl Passive for MoonWell {
    const CODE: Rawcode = <Self as Ability>::CODE;
}

impl Status for MoonWell {
    const NAME: &str = "moon-well";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
        if row.get(REFILLS_ONLY_AT_NIGHT) && !self.is_night {
            modifiers.multiply(Stat::ManaRegen, 0.0);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        let race = WATER_BY_RACE.into_iter().find(|&(race, _)| cx.is(cx.holder(), race));
        let entry = race.map_or(NIGHT_ELF_WATER, |(_, entry)| entry);
        self.water = cx.show_lasting_entry(Slot::Effect, entry, cx.holder());
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_night = cx.is_night();
        if let Some((mana, most)) = cx.mana(cx.holder()).zip(cx.stat(cx.holder(), Stat::MaxMana)) {
            cx.set_effect_height(self.water, cx.get(WATER_HEIGHT) * mana / most.max(1.0));
        }
    }
}

/// On a friend who is walking to a well, until it arrives or is given another order.
#[derive(Default, Serialize, Deserialize)]
struct Thirsty {
    well: Unit,
}

impl Status for Thirsty {
    const NAME: &str = "thirsty";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.watch(Area::at(self.well, row.get(Field::AREA))).tick_every(WATCH_PERIOD);
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        if unit == cx.holder() {
            serve(cx, unit);
            cx.order(unit, Order::Stop);
            cx.stop();
        }
    }

    fn ordered(&mut self, cx: &mut Context, _: &events::Ordered) {
        cx.stop();
    }

    /// No event says that a walk has failed.
    fn tick(&mut self, cx: &mut Context) {
        if !cx.is_alive(self.well) || cx.activity(cx.holder()) == Some(Activity::Idle) {
            cx.stop();
        }
    }
}
