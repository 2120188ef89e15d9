use crate::{Context, Damage, Hit, Unit};

/// # Actions
///
/// Each is credited to the caster and the alias. An amount that is negative or not finite does nothing.
impl Context {
    /// Damages a unit, and returns the life that it really lost.
    ///
    /// The target's [`defend`](crate::Status::defend) hooks run before this returns.
    pub fn damage(&mut self, target: Unit, damage: Damage) -> f32 {
        self.host.damage(Hit::new(self.caster(), target, damage).to_raw())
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

    /// Kills a unit, whatever protects it.
    pub fn kill(&mut self, target: Unit) {
        self.host.kill(target);
    }

    /// Ends every status on the unit that can be dispelled, and returns how many there were.
    pub fn dispel(&mut self, target: Unit) -> u32 {
        self.host.dispel(target)
    }

    /// Switches the caster's ability on or off without casting it.
    pub fn switch(&mut self, on: bool) {
        self.host.switch(on);
    }

    /// A number from 0 up to but not including 1, from the map's seed.
    pub fn random(&mut self) -> f32 {
        self.host.random()
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: f32) -> bool {
        self.random() * 100.0 < percent
    }
}
