use crate::Place;
use crate::abi::types::RawMotion;

/// A forced movement, for [`Context::push`](crate::Context::push): a dash, a knockback, a pull or a leap.
///
/// The unit slides in a straight line, and cannot walk meanwhile. It passes through other units, stops at the first
/// ground that it cannot be on, however thin, and ends on a free spot.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Drags its holder up to the caster, and hurts it if a wall is in the way.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Dragged;
///
/// impl Status for Dragged {
///     const NAME: &str = "dragged";
///
///     fn apply(&mut self, cx: &mut Context) {
///         cx.push(cx.holder(), Motion::to(cx.caster(), 900.0));
///     }
///
///     fn push_ended(&mut self, cx: &mut Context, unit: Unit, why: PushEnd) {
///         if why == PushEnd::Blocked {
///             cx.damage(unit, Damage::spell(50.0));
///         }
///         cx.stop();
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Motion(pub(crate) RawMotion);

impl Motion {
    /// To a point, or after a unit until it touches that unit, at `speed` world units a second.
    pub fn to(goal: impl Into<Place>, speed: f32) -> Self {
        Self(RawMotion { to: goal.into().into(), speed, gap: 0.0, leap: None.into() })
    }

    /// Stops this far short of its goal.
    pub fn stopping_short(self, gap: f32) -> Self {
        Self(RawMotion { gap, ..self.0 })
    }

    /// Goes over walls and cliffs, in an arc of this height, and lands on the nearest ground that it can be on.
    pub fn leaping(self, height: f32) -> Self {
        Self(RawMotion { leap: Some(height).into(), ..self.0 })
    }
}

coded! {
    /// Why a [`Motion`] ended.
    ///
    /// A reason from a later release reads as [`Interrupted`](Self::Interrupted).
    pub enum PushEnd else Interrupted {
        /// The unit reached its goal.
        Arrived = 0,
        /// It met a wall, or the edge of the map.
        Blocked = 1,
        /// It died, was teleported or stopped, or was pushed by something else.
        Interrupted = 2,
    }
}
