use crate::{Context, Place, State, Stored};

/// A projectile's payload. Start one with [`Context::launch`]; the host flies it.
///
/// In its hook the context gives the caster, alias and level that launched it.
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

    /// Runs when it arrives. May do anything.
    ///
    /// `at` is the unit that it was aimed at, or the point where it came down: because it was aimed at
    /// one, its unit died on the way, or it does not home and its unit has moved off.
    fn land(&mut self, cx: &mut Context, at: Place);

    /// Adapts state that an earlier build stored, if a field was renamed or changed type.
    ///
    /// Runs at a reload or a load, for each one whose stored fields are not exactly this build's. It can
    /// change only those; [`Stored`] has an example.
    fn migrate(stored: &mut Stored) {
        let _ = stored;
    }
}
