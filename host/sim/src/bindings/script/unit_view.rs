//! What a script may ask about units and destructables.

use ability_api::{Conditions, Item, Millis, Player, Rawcode, Stat, Traits, Unit};
use glam::Vec2;
use hotcast_model::{Attribute, UnitRow, UnitType};

use super::BuffFacts;
use crate::Sim;
use crate::events::script::ScriptApi;
use crate::mechanics::heroes::{attribute, hero_bonuses, stat_of};
use crate::world::{Changes, Cooldown, NOWHERE, Order, Phase, UnitIx, UnitState};

/// A unit or destructable that is in the world, alive or dead.
#[derive(Clone, Copy)]
pub struct UnitView<'a> {
    sim: &'a Sim,
    ix: UnitIx,
}

impl ScriptApi<'_> {
    /// `None` once its corpse has gone. One that has vanished or been removed is there, dead, until the next
    /// timers, so that a script which is told of its death can still ask whose it was.
    pub fn actor(&self, unit: Unit) -> Option<UnitView<'_>> {
        Some(UnitView { sim: self.0, ix: self.0.world.units.find(unit)? })
    }

    /// Every unit and destructable, the dead and the hidden too, in a fixed order.
    pub fn actors(&self) -> impl Iterator<Item = UnitView<'_>> {
        let units = &self.0.world.units;
        let present = units.present().filter_map(|ix| self.slot(units.handle(ix)));
        present.map(|ix| UnitView { sim: self.0, ix })
    }

    /// The units and destructables, alive or dead but not hidden or intangible, whose centres are in a circle. They are in
    /// the order of [`actors`](Self::actors).
    pub fn within(&mut self, centre: Vec2, radius: f32) -> Vec<Unit> {
        let (sim, mut found) = (&mut *self.0, Vec::new());
        if centre.is_finite() && radius >= 0.0 {
            sim.space.each_within(&sim.world, centre, radius.min(1e7), |ix, _| found.push(ix));
        }
        found.sort_unstable();
        let units = &sim.world.units;
        let is_there = |&ix: &UnitIx| {
            units.is_somewhere(ix) && !units.stats[ix].conditions.contains(Conditions::INTANGIBLE)
        };
        found.into_iter().filter(is_there).map(|ix| units.handle(ix)).collect()
    }

    /// The same for a rectangle, given by its south-west and north-east corners.
    pub fn inside(&mut self, [low, high]: [Vec2; 2]) -> Vec<Unit> {
        let mut found = self.within(low.midpoint(high), low.distance(high) / 2.0 + 1.0);
        let is_inside = |at: Vec2| at.cmpge(low).all() && at.cmple(high).all();
        found.retain(|&unit| self.actor(unit).is_some_and(|actor| is_inside(actor.at())));
        found
    }

    /// The same with the hidden and the intangible too.
    pub fn all_inside(&mut self, [low, high]: [Vec2; 2]) -> Vec<Unit> {
        let (sim, mut found) = (&mut *self.0, Vec::new());
        let (centre, radius) = (low.midpoint(high), low.distance(high) / 2.0 + 1.0);
        if centre.is_finite() {
            sim.space.each_within(&sim.world, centre, radius.min(1e7), |ix, _| found.push(ix));
        }
        found.sort_unstable();
        let units = &sim.world.units;
        let is_inside = |&ix: &UnitIx| {
            let body = &units.bodies[ix];
            body.phase != Phase::Dissipated && body.at.cmpge(low).all() && body.at.cmple(high).all()
        };
        found.into_iter().filter(is_inside).map(|ix| units.handle(ix)).collect()
    }

    /// The unit or destructable that a map's orders would call so: `seer`, `seer.3` or `hfoo#2`.
    pub fn named(&self, name: &str) -> Option<Unit> {
        self.0.world.unit_named(name)
    }

    /// Whether a player can see a unit.
    pub fn can_see(&mut self, player: Player, unit: Unit) -> bool {
        self.slot(unit).is_some_and(|ix| self.0.can_see(player, ix, None))
    }

    /// A unit that has vanished keeps its slot until the next timers, and is gone all the same.
    pub(crate) fn slot(&self, unit: Unit) -> Option<UnitIx> {
        let units = &self.0.world.units;
        let is_gone =
            |ix| units.bodies[ix].phase == Phase::Dissipated && units.states[ix].gone_at.is_some();
        units.find(unit).filter(|&ix| !is_gone(ix))
    }
}

impl<'a> UnitView<'a> {
    fn state(self) -> &'a UnitState {
        &self.sim.world.units.states[self.ix]
    }

    /// Its handle.
    pub fn unit(self) -> Unit {
        self.sim.world.units.handle(self.ix)
    }

    /// A number that is higher for one that was made later.
    pub fn birth(self) -> u32 {
        self.state().birth
    }

    /// Its type.
    pub fn unit_type(self) -> UnitType {
        self.state().unit_type
    }

    /// Its type's row.
    pub fn row(self) -> &'a UnitRow {
        self.sim.rules.row(&self.sim.world, self.ix)
    }

    /// Whether it is a destructable.
    pub fn is_destructable(self) -> bool {
        self.state().is_destructable
    }

    /// Whether it is alive.
    pub fn is_alive(self) -> bool {
        self.sim.world.units.is_alive(self.ix)
    }

    /// Whether it has been removed, and only waits for its handle to end.
    pub fn has_left(self) -> bool {
        self.sim.world.units.bodies[self.ix].phase == Phase::Dissipated
            && self.state().gone_at.is_some()
    }

    /// Its owner.
    pub fn owner(self) -> Player {
        self.sim.world.units.bodies[self.ix].owner
    }

    /// Where it is.
    pub fn at(self) -> Vec2 {
        self.sim.world.units.bodies[self.ix].at
    }

    /// Radians anticlockwise from east.
    pub fn facing(self) -> f32 {
        let facing = self.sim.world.units.bodies[self.ix].facing;
        libm::atan2f(facing.y, facing.x)
    }

    /// How high it flies.
    pub fn height(self) -> f32 {
        self.sim.height(self.ix)
    }

    /// The distance from its edge to a point.
    pub fn gap_to(self, point: Vec2) -> f32 {
        self.sim.world.units.gap_to_point(self.ix, point)
    }

    /// Its life.
    pub fn life(self) -> f32 {
        self.sim.world.units.vitals[self.ix].life
    }

    /// Its mana.
    pub fn mana(self) -> f32 {
        self.sim.world.units.vitals[self.ix].mana
    }

    /// One of its derived numbers, or 0 if it has none such.
    pub fn stat(self, stat: Stat) -> f32 {
        self.sim.stat(self.ix, stat).unwrap_or(0.0)
    }

    /// How far it looks for foes.
    pub fn acquisition(self) -> f32 {
        self.state().scripted().acquisition.unwrap_or(self.row().acquisition)
    }

    /// What it counts as.
    pub fn traits(self) -> Traits {
        self.sim.world.units.stats[self.ix].traits
    }

    /// The conditions that it is in, from whatever source.
    pub fn conditions(self) -> Conditions {
        self.sim.world.units.stats[self.ix].conditions
    }

    /// Whether it is hidden, or held out of the world.
    pub fn is_hidden(self) -> bool {
        self.conditions().intersects(NOWHERE)
    }

    /// Whether the script has switched that on.
    pub fn is(self, switchable: super::Switchable) -> bool {
        self.state().scripted().conditions.contains(switchable.condition())
    }

    /// Its level.
    pub fn level(self) -> u32 {
        self.sim.level(self.ix)
    }

    /// A hero's experience.
    pub fn experience(self) -> u32 {
        self.state().experience
    }

    /// The skill points that it has not spent.
    pub fn skill_points(self) -> u32 {
        self.sim.skill_points(self.ix)
    }

    /// One of a hero's attributes, with or without what statuses add; 0 for any other unit.
    pub fn attribute(self, which: Attribute, with_bonuses: bool) -> f32 {
        if with_bonuses {
            self.stat(stat_of(which))
        } else {
            attribute(self.row(), self.state(), which)
        }
    }

    /// What a hero's own primary attribute adds to its weapons' damage; 0 for any other unit.
    pub fn primary_damage(self) -> f32 {
        hero_bonuses(&self.sim.rules, self.row(), self.state(), &Changes::NONE).damage
    }

    /// The gold that is left in it.
    pub fn stock(self) -> u32 {
        self.state().stock.unwrap_or(0)
    }

    /// The level at which it has an alias, as its own or by an item; 1 for a buff that it shows, and otherwise 0.
    pub fn ability_level(self, id: Rawcode) -> u32 {
        let own = self.state().learned(id).map(|learned| learned.level);
        own.or_else(|| Some(self.sim.world.items[self.sim.item_giving(self.ix, id)?].level_of(id)))
            .unwrap_or_else(|| self.sim.has_buff(self.ix, id).into())
    }

    /// Its own aliases, oldest first, and then those of its items.
    pub fn abilities(self) -> impl DoubleEndedIterator<Item = Rawcode> + use<'a> {
        let (sim, state) = (self.sim, self.state());
        let carried =
            state.items.iter().flat_map(move |&id| &sim.rules.item(&sim.world, id).abilities);
        state.abilities.iter().map(|learned| learned.alias).chain(carried.copied())
    }

    /// Its buffs, oldest first.
    pub fn buffs(self) -> impl Iterator<Item = BuffFacts> + use<'a> {
        self.sim.buffs(self.ix)
    }

    /// Whether a hero gains experience from kills.
    pub fn earns_experience(self) -> bool {
        !self.state().scripted().earns_no_experience
    }

    /// How long it is until an alias, its own or an item's, is ready again.
    pub fn cooldown(self, alias: Rawcode) -> Millis {
        let item =
            self.sim.item_giving(self.ix, alias).filter(|_| self.state().learned(alias).is_none());
        let cooldown = item.map_or(Cooldown::Ability(alias), |item| self.sim.item_cooldown(item));
        self.state().ready_at(cooldown) - self.sim.world.now
    }

    /// The item in a slot of its inventory, from 0.
    pub fn item_in(self, slot: u8) -> Option<Item> {
        self.sim.world.inventory(self.ix).get(&slot).map(|id| id.handle())
    }

    /// How many orders it has, the present one among them.
    pub fn order_count(self) -> usize {
        let orders = &self.sim.world.units.orders[self.ix];
        usize::from(orders.order != Order::Idle) + orders.queue.len()
    }

    /// What it carries, in the order that it came by them.
    pub fn items(self) -> impl Iterator<Item = Item> + use<'a> {
        self.state().items.iter().map(|id| id.handle())
    }

    /// The name of its order, as in [`GameEvent::Ordered`](super::GameEvent::Ordered); `None` if it is idle.
    pub fn order(self) -> Option<String> {
        Some(match self.sim.world.units.orders[self.ix].order {
            Order::Idle => return None,
            Order::Hold => "holdposition".into(),
            Order::Move { .. } | Order::Follow(_) => "move".into(),
            Order::Patrol { .. } => "patrol".into(),
            Order::AttackMove { .. } | Order::Attack(_) => "attack".into(),
            Order::PickUp(_) => "smart".into(),
            Order::Drop(..) => "dropitem".into(),
            Order::Cast(casting) => self.sim.rules.order_name(casting.alias, |names| &names.cast),
        })
    }
}
