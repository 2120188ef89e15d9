use smallvec::{SmallVec, smallvec};

use crate::abi::types::Measure;
use crate::{
    Activity, Conditions, Context, Player, Point, Rawcode, Relation, Stat, Targets, Traits, Unit,
};

/// # Queries
///
/// A unit that has left the world gives `None` or `false`. A corpse is still in the world.
impl Context {
    /// Whether the unit is in the world, alive or dead.
    pub fn exists(&self, unit: Unit) -> bool {
        self.owner(unit).is_some()
    }

    /// Whether the unit is alive.
    pub fn is_alive(&self, unit: Unit) -> bool {
        self.life(unit).is_some_and(|life| life > 0.0)
    }

    /// Whether the unit has any of these traits.
    pub fn is(&self, unit: Unit, traits: Traits) -> bool {
        self.host.traits(unit).intersects(traits)
    }

    /// Whether the unit is in any of these conditions.
    pub fn is_in(&self, unit: Unit, conditions: Conditions) -> bool {
        self.host.conditions(unit).intersects(conditions)
    }

    /// Whether the unit shows this buff.
    pub fn has_buff(&self, unit: Unit, buff: Rawcode) -> bool {
        self.host.has_buff(unit, buff)
    }

    /// The unit's owner.
    pub fn owner(&self, unit: Unit) -> Option<Player> {
        self.host.owner(unit).into()
    }

    /// How the caster's player regards the unit.
    pub fn relation(&self, unit: Unit) -> Option<Relation> {
        let owner = self.owner(unit)?;
        Some(Relation::from_code(self.host.relation(self.player(), owner)))
    }

    /// Whether the unit is an enemy of the caster's player.
    pub fn is_enemy(&self, unit: Unit) -> bool {
        self.relation(unit) == Some(Relation::Enemy)
    }

    /// Whether the unit belongs to the caster's player or an ally.
    pub fn is_friend(&self, unit: Unit) -> bool {
        self.relation(unit).is_some_and(Relation::is_friend)
    }

    /// Where the unit's centre is.
    pub fn position(&self, unit: Unit) -> Option<Point> {
        self.host.position(unit).into()
    }

    /// Which way the unit faces, in radians anticlockwise from east.
    pub fn facing(&self, unit: Unit) -> Option<f32> {
        self.measure(unit, Measure::Facing)
    }

    /// How high above the ground the unit is.
    pub fn height(&self, unit: Unit) -> Option<f32> {
        self.measure(unit, Measure::Height)
    }

    /// What the unit is doing.
    pub fn activity(&self, unit: Unit) -> Option<Activity> {
        self.measure(unit, Measure::Activity).map(|code| Activity::from_code(code as u32))
    }

    /// The id of the unit's type. The dummy has none.
    pub fn unit_type(&self, unit: Unit) -> Option<Rawcode> {
        self.host.unit_type(unit).into()
    }

    /// Whether the caster's player can see the unit: it is in sight, and not invisible to them.
    pub fn can_see(&self, unit: Unit) -> bool {
        self.host.can_see(unit)
    }

    /// Whether it is between dusk and dawn.
    pub fn is_night(&self) -> bool {
        self.host.is_night()
    }

    /// Whether the caster's ability is switched on.
    pub fn is_on(&self) -> bool {
        self.host.is_on()
    }

    /// The unit's life.
    pub fn life(&self, unit: Unit) -> Option<f32> {
        self.measure(unit, Measure::Life)
    }

    /// The unit's mana.
    pub fn mana(&self, unit: Unit) -> Option<f32> {
        self.measure(unit, Measure::Mana)
    }

    /// A hero's level, or the level in another unit's row.
    pub fn unit_level(&self, unit: Unit) -> Option<u32> {
        self.measure(unit, Measure::Level).map(|level| level as u32)
    }

    /// A stat, with every modifier applied.
    pub fn stat(&self, unit: Unit, stat: Stat) -> Option<f32> {
        self.host.stat(unit, stat.code()).into()
    }

    /// Whether the unit is alive with less than all of its life.
    pub fn is_hurt(&self, unit: Unit) -> bool {
        self.is_alive(unit) && self.life(unit) < self.stat(unit, Stat::MaxLife)
    }

    /// Whether the row's target mask accepts the unit.
    pub fn accepts(&self, unit: Unit) -> bool {
        self.matches(unit, self.row().targets())
    }

    /// Whether `mask` accepts the unit, from the caster's point of view.
    pub fn matches(&self, unit: Unit, mask: Targets) -> bool {
        self.host.matches(unit, mask)
    }

    /// The units that the row's target mask accepts whose centres are within `radius` of `centre`.
    ///
    /// Fog and invisibility make no difference. They come nearest first, and at equal distances in the order of their slots in the world.
    pub fn targets_in(&self, centre: Point, radius: f32) -> impl Iterator<Item = Unit> + use<> {
        self.units_in(centre, radius, self.row().targets())
    }

    /// As [`targets_in`](Self::targets_in), with another mask.
    pub fn units_in(
        &self,
        centre: Point,
        radius: f32,
        mask: Targets,
    ) -> impl Iterator<Item = Unit> + use<> {
        self.found(self.host.search(centre, radius, mask))
    }

    /// The living units that the caster has summoned with this base code.
    pub fn summons(&self) -> impl Iterator<Item = Unit> + use<> {
        self.found(self.host.search_summons())
    }

    pub(crate) fn found(&self, count: u32) -> smallvec::IntoIter<[Unit; 64]> {
        let mut found: SmallVec<[Unit; 64]> = smallvec![Unit::default(); count as usize];
        self.host.found(found.as_mut_slice().into());
        found.into_iter()
    }

    fn measure(&self, unit: Unit, measure: Measure) -> Option<f32> {
        self.host.measure(unit, measure.code()).into()
    }
}
