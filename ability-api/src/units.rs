use smallvec::{SmallVec, smallvec};

use crate::Unit;

/// The units that a search found.
///
/// It does not borrow the context, so a hook can act on each in turn. It is a list made at the time of the
/// search: a unit in it may be dead by its turn.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Shares the damage out among all who are near.
/// fn cast(cx: &mut Context, at: Point) {
///     let victims = cx.targets_in(at, cx.get(Field::AREA));
///     let share = 300.0 / victims.len() as f32;
///     for unit in victims {
///         cx.damage(unit, Damage::spell(share));
///     }
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use = "a search does nothing to the units that it finds"]
pub struct Units(smallvec::IntoIter<[Unit; 64]>);

impl Units {
    pub(crate) fn filled(count: u32, fill: impl FnOnce(&mut [Unit])) -> Self {
        let mut units: SmallVec<[Unit; 64]> = smallvec![Unit::default(); count as usize];
        fill(&mut units);
        Self(units.into_iter())
    }
}

impl Iterator for Units {
    type Item = Unit;

    #[inline]
    fn next(&mut self) -> Option<Unit> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Units {
    fn next_back(&mut self) -> Option<Unit> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for Units {}
