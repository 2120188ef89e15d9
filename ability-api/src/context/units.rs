use crate::abi::types::{Measure, OrderKind, RawPlace};
use crate::{Context, Item, Millis, Order, Player, Point, Rawcode, Stat, Traits, Unit};

/// # Changing and ordering units
///
/// What is changed here stays changed. For a change that ends with a status, see [`Modifiers`](crate::Modifiers).
///
/// ```
/// # use ability_api::prelude::*;
/// /// Makes a double of the caster that lasts ten seconds, and sets it on the target.
/// fn cast(cx: &mut Context, target: Unit) {
///     let Some(at) = cx.position(cx.caster()) else { return };
///     if let Some(double) = cx.create_illusion(cx.caster(), at) {
///         cx.set_timed_life(double, Millis(10_000), None);
///         cx.order(double, Order::Attack(target.into()));
///     }
/// }
/// ```
impl Context {
    /// Gives a unit an order in place of its others, even if it is [uncommandable](crate::Conditions::UNCOMMANDABLE).
    /// Returns whether it accepted.
    pub fn order(&mut self, unit: Unit, order: Order) -> bool {
        self.give_order(unit, order, false)
    }

    /// Gives a unit an order, to be carried out after its others. Returns whether it accepted.
    pub fn queue_order(&mut self, unit: Unit, order: Order) -> bool {
        self.give_order(unit, order, true)
    }

    /// Whether a unit is busy with a channel.
    pub fn is_channelling(&self, unit: Unit) -> bool {
        self.measure(unit, Measure::IsChannelling) == Some(1.0)
    }

    /// Breaks off the cast or channel that a unit has begun, as a stun would. It goes on to its queued orders.
    pub fn interrupt(&mut self, unit: Unit) {
        self.host.interrupt(unit);
    }

    /// Summons a copy of a living unit for the caster's player, at the free spot nearest to `at`.
    ///
    /// It has the original's type, level, attributes, abilities, items, and shares of life and mana, and none of its
    /// statuses. It is an [`ILLUSION`](Traits::ILLUSION): it casts nothing and keeps its items to itself, it gains no
    /// experience, and its death gives none, no bounty and no corpse. To change what it deals and takes, give it a status.
    pub fn create_illusion(&mut self, original: Unit, at: Point) -> Option<Unit> {
        self.host.create_illusion(original, at).into()
    }

    /// Makes a corpse for the caster's player, at the free spot nearest to `at`. Nobody has died.
    pub fn create_corpse(&mut self, unit_type: Rawcode, at: Point) -> Option<Unit> {
        self.create(unit_type, at).inspect(|&unit| self.host.make_corpse(unit))
    }

    /// Puts a destructable exactly at a point. A type that the data does not have gives `None`, and a warning.
    pub fn create_destructable(&mut self, kind: Rawcode, at: Point) -> Option<Unit> {
        self.host.create_destructable(kind, at).into()
    }

    /// Takes a unit out of the world with its items. Unlike [`vanish`](Self::vanish), that is no death.
    pub fn remove_unit(&mut self, unit: Unit) {
        self.host.withdraw(unit);
    }

    /// Has a living unit die after a time, unless it is to die sooner. That shows as `buff`, whose removal kills it too.
    pub fn set_timed_life(&mut self, unit: Unit, time: Millis, buff: Option<Rawcode>) {
        self.host.set_timed_life(unit, time, buff.into());
    }

    /// Gives a unit to another player for good, and drops its orders. One that a status
    /// [controls](crate::Modifiers::control) goes to that player when the status ends.
    pub fn set_owner(&mut self, unit: Unit, owner: Player) {
        self.host.set_owner(unit, owner);
    }

    /// Sets a living unit's life, which is neither damage nor healing. With none it is [killed](Self::kill).
    pub fn set_life(&mut self, unit: Unit, life: f32) {
        self.set_measure(unit, Measure::Life, life.into());
    }

    /// Sets a unit's mana.
    pub fn set_mana(&mut self, unit: Unit, mana: f32) {
        self.set_measure(unit, Measure::Mana, mana.into());
    }

    /// A hero's experience.
    pub fn experience(&self, hero: Unit) -> Option<u32> {
        self.measure(hero, Measure::Experience).map(|points| points as u32)
    }

    /// Sets a hero's experience, and so its level.
    pub fn set_experience(&mut self, hero: Unit, points: u32) {
        self.set_measure(hero, Measure::Experience, points.into());
    }

    /// Gives a hero the experience that a level needs.
    pub fn set_hero_level(&mut self, hero: Unit, level: u32) {
        self.set_measure(hero, Measure::Level, level.into());
    }

    /// A stat without any status's modifiers.
    pub fn base_stat(&self, unit: Unit, stat: Stat) -> Option<f32> {
        self.host.base_stat(unit, stat.code()).into()
    }

    /// Sets a base stat: the maximum of life or mana, speed, armour, the acquisition range or a hero's attribute.
    /// Returns whether it did.
    pub fn set_base_stat(&mut self, unit: Unit, stat: Stat, value: f32) -> bool {
        self.host.set_base_stat(unit, stat.code(), value)
    }

    /// Adds to a stat as a modifier does, and for good: it stays through death and changes of type.
    pub fn add_permanently(&mut self, unit: Unit, stat: Stat, amount: f32) {
        self.host.add_permanently(unit, stat.code(), amount);
    }

    /// Has a unit count as undead, a demon, mechanical, summoned, an ancient, a sapper, a worker, a town hall or a
    /// tauren, or takes back what was added. Returns whether the traits are among those.
    pub fn set_traits(&mut self, unit: Unit, traits: Traits, has: bool) -> bool {
        self.host.set_traits(unit, traits, has)
    }

    pub(super) fn set_measure(&mut self, unit: Unit, measure: Measure, value: f64) {
        self.host.set_measure(unit, measure.code(), value);
    }

    fn give_order(&mut self, unit: Unit, order: Order, is_queued: bool) -> bool {
        let (no_alias, no_item) = (Rawcode::default(), Item::default());
        let (kind, alias, item, target) = match order {
            Order::Stop => (OrderKind::Stop, no_alias, no_item, None),
            Order::Hold => (OrderKind::Hold, no_alias, no_item, None),
            Order::Move(to) => (OrderKind::Move, no_alias, no_item, Some(to)),
            Order::Attack(target) => (OrderKind::Attack, no_alias, no_item, Some(target)),
            Order::Cast(alias, target) => (OrderKind::Cast, alias, no_item, target),
            Order::Autocast(alias, true) => (OrderKind::AutocastOn, alias, no_item, None),
            Order::Autocast(alias, false) => (OrderKind::AutocastOff, alias, no_item, None),
            Order::PickUp(item) => (OrderKind::PickUp, no_alias, item, None),
            Order::Use(item, target) => (OrderKind::Use, no_alias, item, target),
            Order::Drop(item, target) => (OrderKind::Drop, no_alias, item, target),
        };
        self.host.order(
            unit,
            kind.code(),
            alias,
            item,
            target.map(RawPlace::from).into(),
            is_queued,
        )
    }
}
