use crate::{Cause, Context, Damage, Hit, Millis, Place, Player, Point, Rawcode, Unit};

/// # Actions
///
/// Each is credited to the caster and the alias. An amount that is negative or not finite does nothing.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Burns mana, hurts by as much, and may raise a servant from a kill.
/// fn cast(cx: &mut Context, target: Unit) {
///     let Some(at) = cx.position(target) else { return };
///     let burnt = cx.drain_mana(target, 100.0);
///     cx.damage(target, Damage::spell(burnt));
///     if !cx.is_alive(target) && cx.percent_chance(25.0) {
///         cx.vanish(target);
///         cx.summon(rawcode!("ugho"), at);
///     }
/// }
/// ```
impl Context {
    /// Damages a unit, and returns the life that it really lost.
    ///
    /// The hooks that can alter the [`Hit`] run before this returns.
    pub fn damage(&mut self, target: Unit, damage: Damage) -> f32 {
        self.damage_from(self.caster(), target, damage)
    }

    /// As [`damage`](Self::damage), with another unit as its source. A kill is still the caster's player's.
    pub fn damage_from(&mut self, source: Unit, target: Unit, damage: Damage) -> f32 {
        self.host.damage(Hit::new(source, target, damage, Cause::Ability(self.alias())).to_raw())
    }

    /// Answers a hit with damage from its target to its source, and returns the life that the source lost. A hit that
    /// is an answer itself gets none, so two units that both reflect cannot feed each other.
    pub fn reflect(&mut self, hit: Hit, damage: Damage) -> f32 {
        if hit.is_reflected {
            return 0.0;
        }
        let answer = Hit::new(hit.target, hit.source, damage, Cause::Ability(self.alias()));
        self.host.damage(Hit { is_reflected: true, ..answer }.to_raw())
    }

    /// Heals a living unit, and returns the life that it really gained.
    pub fn heal(&mut self, target: Unit, amount: f32) -> f32 {
        self.host.heal(target, amount)
    }

    /// Gives a living unit mana, and returns how much it really gained.
    pub fn restore_mana(&mut self, target: Unit, amount: f32) -> f32 {
        self.host.change_mana(target, amount.max(0.0))
    }

    /// Takes mana from a living unit, and returns how much it really lost.
    pub fn drain_mana(&mut self, target: Unit, amount: f32) -> f32 {
        self.host.change_mana(target, -amount.max(0.0)).abs()
    }

    /// Kills a unit, however it is protected from damage. Only a status that [refuses](crate::Status::being_killed) that, as
    /// Reincarnation does, keeps it alive.
    pub fn kill(&mut self, target: Unit) {
        self.host.kill(target);
    }

    /// As [`kill`](Self::kill), credited to another unit and its owner. If that unit has left the world, nobody is.
    pub fn kill_by(&mut self, killer: Unit, target: Unit) {
        self.host.kill_by(killer, target);
    }

    /// Makes a unit for the caster's player, at the free spot nearest to `at`, facing as the caster does. It
    /// counts as summoned. A type that the data does not have gives `None`, and a warning.
    pub fn summon(&mut self, unit_type: Rawcode, at: Point) -> Option<Unit> {
        self.host.create_unit(unit_type, at, true).into()
    }

    /// As [`summon`](Self::summon), for a unit or structure that does not count as summoned.
    pub fn create(&mut self, unit_type: Rawcode, at: Point) -> Option<Unit> {
        self.host.create_unit(unit_type, at, false).into()
    }

    /// Takes a unit out of the world, leaving no corpse. If it is alive it dies first, as usual.
    pub fn vanish(&mut self, unit: Unit) {
        self.host.remove_unit(unit);
    }

    /// Brings a corpse back at full life, with the same handle. Returns whether it was one.
    pub fn revive(&mut self, unit: Unit) -> bool {
        self.host.revive(unit)
    }

    /// Moves a unit to `to`, or to a free spot near it, which may be across a wall; [`slide_end`](Self::slide_end) finds a
    /// point on this side. One that is [phasing](crate::Conditions::PHASING) needs only ground.
    pub fn teleport(&mut self, unit: Unit, to: Point) {
        self.host.teleport(unit, to);
    }

    /// Changes the type of a unit, alive or dead, and returns whether it did.
    /// The unit keeps its handle, its statuses, its shares of life and mana, and this ability; the rest comes from the
    /// new row. For a form that ends with a status, see [`Modifiers::take_form`](crate::Modifiers::take_form).
    pub fn transform(&mut self, unit: Unit, unit_type: Rawcode) -> bool {
        self.host.transform(unit, unit_type)
    }

    /// Puts a unit at the height `from`, to drift evenly over `time` to the height that it belongs at. It
    /// drifts whatever else the unit does, and with [`Millis::FOREVER`] it stays where it is put.
    pub fn glide(&mut self, unit: Unit, from: f32, time: Millis) {
        self.host.glide(unit, from, time);
    }

    /// Orders a unit to attack another, in place of its order. Returns whether it can.
    pub fn order_attack(&mut self, unit: Unit, foe: Unit) -> bool {
        self.host.order_attack(unit, foe)
    }

    /// From a status or task: lifts the fog round a point or a unit, for a player and its allies, until that
    /// status or task ends. With `true_sight` they see invisible units there too.
    pub fn reveal(&mut self, to: Player, at: impl Into<Place>, radius: f32, true_sight: bool) {
        self.host.reveal(to, at.into().into(), radius, true_sight);
    }

    /// Ends every status on the unit that can be dispelled, and returns how many there were.
    pub fn dispel(&mut self, target: Unit) -> u32 {
        self.host.dispel(target)
    }

    /// Switches the caster's ability on or off, without its `cast` or `turn_off`.
    pub fn switch(&mut self, on: bool) {
        self.host.switch(on);
    }

    /// A number from 0 up to but not including 1, from the map's seed.
    pub fn random(&mut self) -> f32 {
        self.host.random()
    }

    /// True `percent` times in a hundred.
    pub fn percent_chance(&mut self, percent: f32) -> bool {
        self.random() * 100.0 < percent
    }
}
