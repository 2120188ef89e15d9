use crate::{Context, Place, State, Stored};

/// A projectile's payload. Start one with [`Context::launch`]; the host flies it.
///
/// In its hook the context gives the caster, alias and level that launched it.
pub trait Missile: State {
    /// Its name in saves and across reloads: unique in the pack, and never to be changed.
    const NAME: &'static str;

    /// Runs when it arrives. May do anything.
    ///
    /// `at` is the unit that it was aimed at, or the point where it came down: because it was aimed at
    /// one, its unit died on the way, or it does not home and its unit has moved off.
    fn land(&mut self, cx: &mut Context, at: Place);

    /// Adapts state that an earlier build stored, if a field was renamed or changed type.
    fn migrate(stored: &mut Stored) {
        let _ = stored;
    }
}
