//! Finding one unit of some players, without looking at the districts in which they have none.
//!
//! During movement the grid has each step before the unit's body does. So these searches go by where units were
//! filed, and widen by the drift, which covers both places.

use std::ops::{ControlFlow, Range};

use glam::{UVec2, Vec2};

use super::{DISTRICT, Grid, NEIGHBOURHOOD, ROUNDING};
use crate::world::{Lot, UnitIx};

/// Where to look for the nearest unit.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(crate) centre: Vec2,
    /// The most that the measure may be.
    pub(crate) range: f32,
    /// The most by which the measure may be less than the distance from `centre` to a unit's edge.
    pub(crate) margin: f32,
    /// A bit for each player whose living units count.
    pub(crate) players: u32,
}

impl Grid {
    /// A quick test that a search would find nobody. It may be false even so.
    #[inline]
    pub(crate) fn has_nobody_for(&self, search: Search) -> bool {
        self.is_clear_of(search.centre, search.range + self.slack(search.margin), search.players)
    }

    #[inline]
    fn slack(&self, margin: f32) -> f32 {
        margin + self.widest + self.drift + ROUNDING
    }

    /// The acceptable unit with the least measure. The lot settles exact ties. One unit is asked about for all
    /// of a [stack](super::stacks), so the measure must go by where units stood before this tick's steps.
    #[inline]
    pub(crate) fn nearest(
        &self,
        Search { centre, range, margin, players }: Search,
        measure: impl Fn(UnitIx) -> f32,
        accepts: impl Fn(UnitIx) -> bool,
        lot: impl Fn() -> Lot,
    ) -> Option<UnitIx> {
        let slack = self.slack(margin);
        let (mut least, mut best) = (range, None::<UnitIx>);
        self.sweep(centre, range + slack, players, |mut run, mut radius| {
            while !run.is_empty() {
                let (part, next) = match self.stacks.first_in(&run).map(|stack| stack.members()) {
                    None => (run.clone(), run.end),
                    Some(stack) if stack.start > run.start => (run.start..stack.start, stack.start),
                    Some(stack) => {
                        let drawn = stack.start + lot().below(stack.len() as u32) as usize;
                        (drawn..drawn + 1, stack.end)
                    }
                };
                run.start = next;
                self.each_candidate(part, centre, &mut radius, players, |ix, radius| {
                    let distance = measure(ix);
                    let wins_tie = || best.is_none_or(|best| lot().of(ix.0) < lot().of(best.0));
                    if (distance < least || (distance == least && wins_tie())) && accepts(ix) {
                        (least, best, *radius) = (distance, Some(ix), (distance + slack).max(0.0));
                    }
                    ControlFlow::Continue(())
                })?;
            }
            ControlFlow::Continue(radius)
        });
        best
    }

    /// Any living unit of one of `players` that passes a test, which none whose centre is beyond `radius` may.
    pub(crate) fn any(
        &self,
        centre: Vec2,
        radius: f32,
        players: u32,
        mut test: impl FnMut(UnitIx) -> bool,
    ) -> Option<UnitIx> {
        let radius = radius + self.drift + ROUNDING;
        if self.is_clear_of(centre, radius, players) {
            return None;
        }
        self.sweep(centre, radius, players, |run, mut radius| {
            self.each_candidate(run, centre, &mut radius, players, |ix, _| {
                if test(ix) { ControlFlow::Break(ix) } else { ControlFlow::Continue(()) }
            })?;
            ControlFlow::Continue(radius)
        })
    }

    /// Visits the living units of `players` in a run that were filed within `radius`, which a visit may lessen.
    #[inline(always)]
    fn each_candidate(
        &self,
        run: Range<usize>,
        centre: Vec2,
        radius: &mut f32,
        players: u32,
        mut visit: impl FnMut(UnitIx, &mut f32) -> ControlFlow<UnitIx>,
    ) -> ControlFlow<UnitIx> {
        let places = self.filed_at[run.clone()].iter().zip(&self.owners[run.clone()]);
        for (offset, (at, owner)) in places.enumerate() {
            if (owner & players != 0) & (at.distance_squared(centre) <= *radius * *radius) {
                visit(self.entries[run.start + offset].ix, radius)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// A quick test. It is never true if a living unit of `players` was filed within `radius`, and mostly is if none was.
    #[inline]
    fn is_clear_of(&self, centre: Vec2, radius: f32, players: u32) -> bool {
        let is_narrow = 2.0 * radius < ((NEIGHBOURHOOD - 1) * DISTRICT) as f32 * self.cell;
        self.players & players == 0
            || (is_narrow && self.strays().is_empty() && {
                let corner = self.cell_of(centre - radius) / DISTRICT;
                self.neighbourhoods[self.district_index(corner)] & players == 0
            })
    }

    /// Visits runs of entries that include all living units of `players` that were filed within `radius`. Each
    /// visit ends the search, or gives the radius that is still of interest.
    #[inline(never)]
    fn sweep(
        &self,
        centre: Vec2,
        mut radius: f32,
        players: u32,
        mut visit: impl FnMut(Range<usize>, f32) -> ControlFlow<UnitIx, f32>,
    ) -> Option<UnitIx> {
        let [low, high] =
            [centre - radius, centre + radius].map(|corner| self.cell_of(corner) / DISTRICT);
        let mut search = || {
            if self.is_patched {
                radius = visit(self.strays(), radius)?;
            }
            for y in low.y..high.y + 1 {
                let row = self.district_index(UVec2::new(0, y));
                let row = &self.districts[row + low.x as usize..=row + high.x as usize];
                for (x, _) in (low.x..).zip(row).filter(|(_, owners)| *owners & players != 0) {
                    let first = UVec2::new(x, y) * DISTRICT;
                    let corner = self.origin + first.as_vec2() * self.cell;
                    let closest = centre.max(corner).min(corner + DISTRICT as f32 * self.cell);
                    if closest.distance_squared(centre) <= radius * radius {
                        let last = (first + DISTRICT).min(self.size) - 1;
                        for row in first.y..last.y + 1 {
                            radius = visit(self.run(row, first.x, last.x), radius)?;
                        }
                    }
                }
            }
            ControlFlow::Continue(())
        };
        search().break_value()
    }
}
