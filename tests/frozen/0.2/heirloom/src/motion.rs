//! Pushes, watched areas and hitboxes.

use ability_api::prelude::*;

use crate::{AMOUNT, COLUMNS, TIME, TIMED, claim};

const PUSH_SPEED: f32 = 200.0;

fn push_east(cx: &mut Context, unit: Unit, distance: f32) {
    if let Some(at) = cx.position(unit) {
        cx.push(unit, Motion::to(Point::new(at.x + distance, at.y), PUSH_SPEED));
    }
}

spell! {
    /// Pushes a unit east, and stops it short after a time.
    Shove("Jsho", TIMED, &[Export::status::<Shoved>()]),
    |cx, target: Unit| cx.apply_with(target, Shoved, Terms::until_removed().hidden())
}

#[derive(Default, Serialize, Deserialize)]
struct Shoved;

impl Status for Shoved {
    const NAME: &str = "shoved";

    fn apply(&mut self, cx: &mut Context) {
        push_east(cx, cx.holder(), 1000.0);
        cx.tick_after(TIME);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.stop_push(cx.holder());
    }

    fn push_ended(&mut self, cx: &mut Context, unit: Unit, why: PushEnd) {
        claim(cx, "status push_ended", unit == cx.holder() && why == PushEnd::Interrupted);
        cx.stop();
    }
}

spell! {
    /// Lays a snare, which pushes whoever is in it out to the east.
    Lay("Jlay", COLUMNS, &[Export::task::<Snare>()]),
    |cx, at: Point| cx.after(Field::DURATION, Snare { at, caught: Unit::default() })
}

#[derive(Default, Serialize, Deserialize)]
pub struct Snare {
    at: Point,
    caught: Unit,
}

impl Task for Snare {
    const NAME: &str = "snare";

    fn area(&self, row: Row<'_>) -> Option<Area> {
        Some(Area::at(self.at, row.get(Field::AREA)).targeting(Targets::ENEMY))
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        self.caught = unit;
        push_east(cx, unit, cx.get(AMOUNT));
        claim(cx, "task enter", cx.is_enemy(unit));
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        claim(cx, "task leave", unit == self.caught);
    }

    fn push_ended(&mut self, cx: &mut Context, unit: Unit, why: PushEnd) {
        claim(cx, "task push_ended", unit == self.caught && why == PushEnd::Arrived);
    }
}

spell! {
    /// Throws a spear through all foes on its way.
    Throw("Jthr", COLUMNS, &[Export::missile::<Spear>()]),
    |cx, at: Point| cx.launch(at, Spear::default())
}

/// Hurts each unit by more than the last.
#[derive(Default, Serialize, Deserialize)]
pub struct Spear {
    touched: u32,
    last_at: Point,
}

impl Missile for Spear {
    const NAME: &str = "spear";

    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        let radius = row.get(Field::AREA);
        Some(Hitbox::new(radius).growing_to(2.0 * radius).stopped_by_walls())
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        self.touched += 1;
        cx.damage(unit, Damage::enhanced(cx.get(AMOUNT)) * self.touched as f32);
    }

    fn fly(&mut self, _: &mut Context, at: Point) {
        self.last_at = at;
    }

    fn land(&mut self, cx: &mut Context, at: Place) {
        // It flies 10 in a tick.
        claim(cx, "fly", cx.distance(self.last_at, at).is_some_and(|left| left <= 10.5));
    }
}

/// An aura that lingers, and whose source watches who comes and goes.
#[derive(Default, Serialize, Deserialize)]
pub struct Beacon {
    inside: Vec<Unit>,
}

impl Passive for Beacon {
    const CODE: Rawcode = rawcode!("Jbea");
    const COLUMNS: &[NamedColumn] = &[NamedColumn::all(COLUMNS), NamedColumn::all(TIMED)];
    const USES: &[Export] = &[Export::status::<Lit>()];
}

impl Status for Beacon {
    const NAME: &str = "beacon";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.radiate::<Lit>(row.get(AMOUNT)).linger(row.get(TIME));
        modifiers.watch(Area::around_holder(row.get(Field::AREA)));
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        claim(cx, "status enter", !self.inside.contains(&unit));
        self.inside.push(unit);
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        claim(cx, "status leave", self.inside.contains(&unit));
        self.inside.retain(|&other| other != unit);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Lit;

impl Status for Lit {
    const NAME: &str = "lit";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_best(Stat::Armor, row.get(AMOUNT));
    }
}
