use crate::{Item, Place, Rawcode};

/// What [`Context::order`](crate::Context::order) can tell a unit to do.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Its holder attacks the caster, whatever its player says.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Goaded;
///
/// impl Status for Goaded {
///     const NAME: &str = "goaded";
///
///     fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
///         modifiers.impose(Conditions::UNCOMMANDABLE);
///     }
///
///     fn apply(&mut self, cx: &mut Context) {
///         cx.order(cx.holder(), Order::Attack(cx.caster().into()));
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Order {
    /// Drop all orders.
    Stop,
    /// Stay put, and attack only what is in reach.
    Hold,
    /// Go to a point, or follow a unit.
    Move(Place),
    /// Attack a unit, or go to a point and fight on the way.
    Attack(Place),
    /// Cast one of its aliases, paying as usual. A toggle that is on is turned off.
    Cast(Rawcode, Option<Place>),
    /// Switch an alias's autocast on or off.
    Autocast(Rawcode, bool),
    /// Fetch an item from the ground.
    PickUp(Item),
    /// Use an item that it carries.
    Use(Item, Option<Place>),
    /// Put an item down, here or at a point, or give it to a unit.
    Drop(Item, Option<Place>),
}
