use crate::abi::types::Measure;
use crate::{
    Activity, Conditions, Context, Place, Player, Point, Rawcode, Relation, Stat, Targets, Traits,
    TypeNumber, TypeText, Unit, Units,
};

/// # Queries
///
/// A unit that has left the world gives `None` or `false`. A corpse is still in the world.
///
/// ```
/// # use ability_api::prelude::*;
/// /// The hurt, living foe that is nearest to the caster, as far as the caster can see.
/// fn prey(cx: &Context) -> Option<Unit> {
///     cx.units_in(cx.caster(), 800.0, Targets::ENEMY | Targets::ORGANIC)
///         .find(|&unit| cx.can_see(unit) && cx.is_hurt(unit) && !cx.is(unit, Traits::UNDEAD))
/// }
/// ```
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

    /// Where a unit's centre is. A point is where it is, so any [`Place`] will do.
    pub fn position(&self, of: impl Into<Place>) -> Option<Point> {
        match of.into() {
            Place::Unit(unit) => self.host.position(unit).into(),
            Place::Point(point) => Some(point),
        }
    }

    /// How far apart two units or points are, from centre to centre.
    pub fn distance(&self, from: impl Into<Place>, to: impl Into<Place>) -> Option<f32> {
        Some(self.position(from)?.distance(self.position(to)?))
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

    /// A word in a unit type's row, in lower case. It is `None` if the cell is empty, or there is no such type.
    pub fn type_text(&self, unit_type: Rawcode, what: TypeText) -> Option<String> {
        Some(self.host.type_text(unit_type, what.code()).into_string())
            .filter(|text| !text.is_empty())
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

    /// The units that the row's target mask accepts whose centres are within `radius` of a point, or of a
    /// unit's centre. Round a unit that has left the world there are none.
    ///
    /// Fog and invisibility make no difference. They come nearest first, and at equal distances in an order
    /// that is the same in every run.
    pub fn targets_in(&self, centre: impl Into<Place>, radius: f32) -> Units {
        self.units_in(centre, radius, self.row().targets())
    }

    /// As [`targets_in`](Self::targets_in), with another mask.
    pub fn units_in(&self, centre: impl Into<Place>, radius: f32, mask: Targets) -> Units {
        self.found(self.position(centre).map_or(0, |centre| self.host.search(centre, radius, mask)))
    }

    /// As [`targets_in`](Self::targets_in), for the units whose bodies the circle touches. Warcraft III's areas work so.
    pub fn targets_touching(&self, centre: impl Into<Place>, radius: f32) -> Units {
        self.units_touching(centre, radius, self.row().targets())
    }

    /// The same with another mask.
    pub fn units_touching(&self, centre: impl Into<Place>, radius: f32, mask: Targets) -> Units {
        self.found(
            self.position(centre).map_or(0, |centre| self.host.search_bodies(centre, radius, mask)),
        )
    }

    /// Whether the ability's [`SpellClass`](crate::SpellClass) lets it affect a unit.
    pub fn can_affect(&self, unit: Unit) -> bool {
        self.host.can_affect(unit)
    }

    /// A number from the row of a unit type, if the data has that type.
    pub fn type_number(&self, unit_type: Rawcode, number: TypeNumber) -> Option<f32> {
        self.host.type_number(unit_type, number.code()).into()
    }

    /// The living units that the caster has summoned with this base code.
    pub fn summons(&self) -> Units {
        self.found(self.host.search_summons())
    }

    pub(crate) fn found(&self, count: u32) -> Units {
        Units::filled(count, |units| self.host.found(units.into()))
    }

    pub(super) fn measure(&self, unit: Unit, measure: Measure) -> Option<f32> {
        self.host.measure(unit, measure.code()).into()
    }
}
