//! Changing, moving and ordering units.

use ability_api::host::{Measure, OrderKind, ROption, RawMotion, RawPlace, UnitServices};
use ability_api::{Item, Millis, Place, Player, Point, PushEnd, Rawcode, Stat, Traits, Unit};
use glam::Vec2;
use hotcast_model::{Action, UnitType};

use super::checked;
use crate::mechanics::heroes::needed_for;
use crate::packs::Call;
use crate::systems::orders::Given;
use crate::world::{ItemId, LIMIT, Push, finite, to_point, to_vec};

impl UnitServices for Call<'_> {
    fn set_measure(&mut self, unit: Unit, measure: u32, value: f64) {
        self.missing.note_action();
        let (whole, value) = (value as u32, value as f32);
        let Some(ix) = self.slot(unit).filter(|_| value.is_finite()) else { return };
        let sim = &mut *self.sim;
        let (is_alive, is_hero) =
            (sim.world.units.is_alive(ix), sim.world.units.stats[ix].traits.contains(Traits::HERO));
        match Measure::from_code(measure) {
            Measure::Life if is_alive => sim.set_life(ix, value),
            Measure::Height if is_alive => sim.set_height(ix, value, 0.0),
            Measure::Mana => sim.set_mana(ix, value),
            Measure::Facing => sim.set_facing(ix, value),
            Measure::SkillPoints if is_hero => sim.set_skill_points(ix, whole),
            Measure::Experience if is_hero => sim.set_experience(ix, whole),
            Measure::Level if is_hero => sim.set_experience(ix, needed_for(&sim.rules, whole)),
            _ => {}
        }
    }

    fn base_stat(&mut self, unit: Unit, stat: u32) -> ROption<f32> {
        self.slot(unit).and_then(|ix| self.sim.base_stat(ix, Stat::from_code(stat))).into()
    }

    fn set_base_stat(&mut self, unit: Unit, stat: u32, value: f32) -> bool {
        self.missing.note_action();
        self.slot(unit).is_some_and(|ix| {
            value.is_finite() && self.sim.set_base_stat(ix, Stat::from_code(stat), value)
        })
    }

    fn set_traits(&mut self, unit: Unit, traits: Traits, has: bool) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.set_traits(ix, traits, has))
    }

    fn set_owner(&mut self, unit: Unit, owner: Player) {
        self.missing.note_action();
        if let Some(ix) = self.slot(unit) {
            self.sim.set_owner(ix, checked(owner));
        }
    }

    fn set_timed_life(&mut self, unit: Unit, time: Millis, buff: ROption<Rawcode>) {
        if let Some(ix) = self.living(unit) {
            self.sim.set_timed_life(ix, buff.into(), time);
        }
    }

    fn withdraw(&mut self, unit: Unit) {
        if let Some(ix) = self.slot(unit) {
            self.sim.withdraw(ix);
        }
    }

    fn create_illusion(&mut self, original: Unit, at: Point) -> ROption<Unit> {
        let asked = self.living(original).zip(finite(at)).filter(|_| self.has_room_for_unit());
        let made = asked.and_then(|(of, at)| self.sim.create_illusion(of, self.request.origin, at));
        made.map(|ix| self.sim.world.units.handle(ix)).into()
    }

    fn create_destructable(&mut self, kind: Rawcode, at: Point) -> ROption<Unit> {
        let Some(at) = finite(at).filter(|_| self.has_room_for_unit()) else {
            return ROption::RNone;
        };
        let made = self.sim.place_destructable(UnitType(kind), at, 0.0, (None, 0));
        if made.is_none() {
            let alias = self.request.origin.alias;
            self.sim.warn_once(kind, || {
                format!("{alias} names the destructable {kind}, which the data does not have")
            });
        }
        made.into()
    }

    fn order(
        &mut self,
        unit: Unit,
        kind: u32,
        alias: Rawcode,
        item: Item,
        target: ROption<RawPlace>,
        queued: bool,
    ) -> bool {
        self.missing.note_action();
        let item_type = self.item(item).map(|item| item.item_type).unwrap_or_default();
        let action = match OrderKind::from_code(kind) {
            OrderKind::Hold => Action::Hold,
            OrderKind::Move => Action::Move,
            OrderKind::Attack => Action::Attack,
            OrderKind::Cast => Action::Cast(alias),
            OrderKind::AutocastOn => Action::Autocast(alias, true),
            OrderKind::AutocastOff => Action::Autocast(alias, false),
            OrderKind::PickUp => Action::PickUp,
            OrderKind::Use => Action::Use(item_type),
            OrderKind::Drop => Action::Drop(item_type),
            _ => Action::Stop,
        };
        let item = self.item(item).map(|_| ItemId::of(item));
        let given = Given { item, queued, ..Given::new(&action, self.aim(target)) };
        self.slot(unit).is_some_and(|ix| self.sim.give_order(ix, given).is_ok())
    }

    fn push(&mut self, unit: Unit, RawMotion { to, speed, gap, leap }: RawMotion) -> bool {
        self.missing.note_zero(speed == 0.0);
        let bounded = |number: f32| if number.is_nan() { 0.0 } else { number.clamp(0.0, LIMIT) };
        let units = &self.sim.world.units;
        let (follows, to) = match to.into() {
            Place::Unit(other) => (Some(other), units.find(other).map(|ix| units.bodies[ix].at)),
            // A goal that is off the map still gives the direction.
            Place::Point(point) => {
                (None, Some(to_vec(point).clamp(Vec2::splat(-LIMIT), Vec2::splat(LIMIT))))
            }
        };
        let Some((ix, to)) = self.living(unit).zip(to).filter(|_| speed > 0.0) else {
            return false;
        };
        let (leap, owner) = (leap.into_option().map(bounded), self.request.instance);
        self.sim.push(
            ix,
            Push {
                to,
                follows,
                speed: bounded(speed),
                gap: bounded(gap),
                leap,
                covered: 0.0,
                owner,
            },
        )
    }

    fn stop_push(&mut self, unit: Unit) {
        if let Some(ix) = self.slot(unit) {
            self.sim.finish_push(ix, PushEnd::Interrupted);
        }
    }

    fn slide_end(&mut self, unit: Unit, towards: Point) -> ROption<Point> {
        self.slot(unit)
            .zip(finite(towards))
            .map(|(ix, to)| to_point(self.sim.slide_end(ix, to)))
            .into()
    }

    fn set_position(&mut self, unit: Unit, at: Point) {
        self.missing.note_action();
        if let Some((ix, at)) = self.slot(unit).zip(finite(at)) {
            self.sim.place_exactly(ix, at);
        }
    }

    fn add_permanently(&mut self, unit: Unit, stat: u32, amount: f32) {
        self.missing.note_zero(amount == 0.0);
        if let Some(ix) = self.slot(unit).filter(|_| amount.is_finite()) {
            self.sim.add_permanently(ix, Stat::from_code(stat), amount);
        }
    }

    fn make_corpse(&mut self, unit: Unit) {
        if let Some(ix) = self.living(unit) {
            self.sim.make_corpse(ix);
        }
    }

    fn kill_by(&mut self, killer: Unit, unit: Unit) {
        self.missing.note_action();
        if let Some(ix) = self.living(unit) {
            let killer = self.slot(killer).map(|killer| self.sim.world.viewpoint(killer));
            self.sim.kill_outright(ix, killer, self.cause());
        }
    }

    fn has_room_for(&mut self, unit_type: Rawcode, at: Point) -> bool {
        finite(at).is_some_and(|at| self.sim.has_ground_for(UnitType(unit_type), at))
    }
}
