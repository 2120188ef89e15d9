use crate::abi::hook::Hook;
use crate::{Context, Hitbox, Place, Point, Row, State, Stored, Unit};

/// A projectile's payload. Start one with [`Context::launch`]; the host flies it.
///
/// In its hooks the context gives the caster, alias and level that launched it.
///
/// ```
/// # use ability_api::prelude::*;
/// struct Javelin;
///
/// impl Ability for Javelin {
///     const CODE: Rawcode = rawcode!("Xjav");
///     const BLOCKING: Blocking = Blocking::AtImpact;
///     const USES: &[Export] = &[Export::missile::<Thrown>()];
///     type Target = Unit;
///
///     fn cast(cx: &mut Context, target: Unit) {
///         cx.launch(target, Thrown { flown: cx.distance(cx.caster(), target).unwrap_or(0.0) });
///     }
/// }
///
/// /// Hurts more the further it was thrown.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Thrown {
///     flown: f32,
/// }
///
/// impl Missile for Thrown {
///     const NAME: &str = "javelin";
///
///     fn land(&mut self, cx: &mut Context, at: Place) {
///         if let Place::Unit(target) = at {
///             cx.damage(target, Damage::spell(self.flown / 10.0));
///         }
///     }
/// }
/// ```
pub trait Missile: State {
    /// Its name in saves and across reloads: unique in the pack, and never to be changed.
    const NAME: &'static str;

    /// Says what it touches on its way, if anything. [`Hitbox`] has an example.
    ///
    /// Runs whenever its fields, its row or the pack's code may have changed. It sees nothing else and can do nothing
    /// else.
    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        let _ = row;
        Some(Hitbox::missing(Self::NAME))
    }

    /// Runs for each unit that its hitbox touches. May [`stop`](Context::stop) or [`redirect`](Context::redirect) it, and
    /// do anything else.
    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        let _ = unit;
        cx.unsubscribe(Self::NAME, Hook::Touch);
    }

    /// Runs in each tick in which it has flown as far as `at`, and not landed. May do the same as `touch`. This is for a
    /// course that no point or homing can give, or to take something along with [`set_position`](Context::set_position).
    fn fly(&mut self, cx: &mut Context, at: Point) {
        let _ = at;
        cx.unsubscribe(Self::NAME, Hook::Fly);
    }

    /// Runs when it arrives. May [`redirect`](Context::redirect) it, to bounce or come back, and do anything else.
    ///
    /// `at` is the unit that it was aimed at, or the point where it came down: because it was aimed at
    /// one, its unit died on the way, or it does not home and its unit has moved off.
    fn land(&mut self, cx: &mut Context, at: Place) {
        let _ = (cx, at);
    }

    /// Adapts state that an earlier build stored, if a field was renamed or changed type.
    ///
    /// Runs at a reload or a load, for each one whose stored fields are not exactly this build's. It can
    /// change only those; [`Stored`] has an example.
    fn migrate(stored: &mut Stored) {
        let _ = stored;
    }
}
