use crate::abi::types::Property;
use crate::events::fields::EventField;
use crate::{Place, Targets};

/// A circle that a [`Task`](crate::Task::area) or a [status](crate::Modifiers::watch) keeps watch on. The host tells it
/// who enters and who leaves.
///
/// A unit is inside while its centre is, and while the mask accepts it, so one that dies leaves. Those who are inside
/// at the start enter then. Nobody leaves when the task or status ends, so give them statuses that last
/// [while it does](crate::Terms::while_this_lasts).
///
/// ```
/// # use ability_api::prelude::*;
/// # #[derive(Default, Serialize, Deserialize)]
/// # struct Mired;
/// # impl Status for Mired { const NAME: &str = "mired"; }
/// /// Mires whoever stands in it, until its time is up.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Bog {
///     at: Point,
/// }
///
/// impl Task for Bog {
///     const NAME: &str = "bog";
///
///     fn area(&self, row: Row<'_>) -> Option<Area> {
///         Some(Area::at(self.at, row.get(Field::AREA)))
///     }
///
///     fn enter(&mut self, cx: &mut Context, unit: Unit) {
///         cx.apply_with(unit, Mired, Terms::default().while_this_lasts());
///     }
///
///     fn leave(&mut self, cx: &mut Context, unit: Unit) {
///         cx.release(unit);
///     }
///
///     fn run(&mut self, _: &mut Context) -> Next {
///         Next::Stop
///     }
/// }
///
/// fn cast(cx: &mut Context, at: Point) {
///     cx.after(Field::DURATION, Bog { at });
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Area {
    centre: Option<Place>,
    radius: f32,
    mask: Option<Targets>,
    /// Set by a hook's default body, to the name of the task or missile that lacks the hook.
    pub(crate) missing_from: Option<&'static str>,
}

impl Area {
    /// Round a point, or round a unit wherever that goes. It takes the units that the row's mask accepts.
    pub fn at(centre: impl Into<Place>, radius: f32) -> Self {
        Self { centre: Some(centre.into()), ..Self::around_holder(radius) }
    }

    /// The same round a status's holder, or a task's caster.
    pub fn around_holder(radius: f32) -> Self {
        Self { centre: None, radius, mask: None, missing_from: None }
    }

    /// Takes the units that this mask accepts, in place of the row's.
    pub fn targeting(self, mask: Targets) -> Self {
        Self { mask: Some(mask), ..self }
    }

    pub(crate) fn missing(name: &'static str) -> Self {
        Self { missing_from: Some(name), ..Self::around_holder(0.0) }
    }

    pub(crate) fn each_property(self, mut declare: impl FnMut(Property, u64)) {
        declare(Property::Radius, self.radius.to_bits().into());
        match self.centre {
            Some(Place::Unit(unit)) => declare(Property::CentreUnit, unit.to_bits()),
            Some(Place::Point(point)) => declare(Property::CentrePoint, point.to_raw().bits),
            None => {}
        }
        if let Some(mask) = self.mask {
            declare(Property::Mask, mask.bits().into());
        }
    }
}

/// What a [`Missile`](crate::Missile::hitbox) touches on its way: the bodies that its circle sweeps over, other than its
/// caster's. It touches each unit once, nearest first, however fast it flies.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Hurts the first unit in its way.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Spear;
///
/// impl Missile for Spear {
///     const NAME: &str = "spear";
///
///     fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
///         Some(Hitbox::new(row.get(Field::AREA)).stopped_by_walls())
///     }
///
///     fn touch(&mut self, cx: &mut Context, unit: Unit) {
///         cx.damage(unit, Damage::spell(120.0));
///         cx.stop();
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Hitbox {
    pub(crate) area: Area,
    final_radius: Option<f32>,
    is_stopped_by_walls: bool,
}

impl Hitbox {
    /// A circle that touches the units which the row's mask accepts.
    pub fn new(radius: f32) -> Self {
        Self { area: Area::around_holder(radius), final_radius: None, is_stopped_by_walls: false }
    }

    /// Grows or shrinks evenly, to have this radius as it lands.
    pub fn growing_to(self, radius: f32) -> Self {
        Self { final_radius: Some(radius), ..self }
    }

    /// Touches the units that this mask accepts, in place of the row's.
    pub fn targeting(self, mask: Targets) -> Self {
        Self { area: self.area.targeting(mask), ..self }
    }

    /// Lands where its centre meets ground that cannot be walked on.
    pub fn stopped_by_walls(self) -> Self {
        Self { is_stopped_by_walls: true, ..self }
    }

    pub(crate) fn missing(name: &'static str) -> Self {
        Self { area: Area::missing(name), ..Self::new(0.0) }
    }

    pub(crate) fn each_property(self, mut declare: impl FnMut(Property, u64)) {
        self.area.each_property(&mut declare);
        if let Some(radius) = self.final_radius {
            declare(Property::FinalRadius, radius.to_bits().into());
        }
        if self.is_stopped_by_walls {
            declare(Property::StoppedByWalls, 1);
        }
    }
}
