//! The frames in which nothing happens to a missile, which are most of them.
//!
//! This is a shortcut through [`Sim::run_shot`]. It takes a shot only where it can tell cheaply that the whole
//! frame would do no more than move and age it, so no result depends on it.

use ability_api::diablo::{Cell, MissileFlags, Size};
use hotcast_model::diablo::{CollideType, Missile};

use super::cover::Sizes;
use super::{Cover, Shot, Side, Terrain};
use crate::Sim;

/// What the shortcut needs of a row.
#[derive(Clone, Copy)]
pub(crate) struct Glide {
    /// Its size if it touches units, and otherwise none.
    reach: Sizes,
}

impl Glide {
    /// `None` for a row whose frame depends on more than the terrain and the units that are near.
    pub(super) fn of(row: &Missile) -> Option<Self> {
        let reach = match row.collide_type {
            CollideType::Nothing | CollideType::Barriers => Sizes::NONE,
            CollideType::Players | CollideType::Monsters | CollideType::Units => {
                Sizes::of(Size::from_code(row.size as u32))
            }
            CollideType::Fragile | CollideType::Missiles | CollideType::UnitsAndGround => {
                return None;
            }
        };
        let is_steady = row.motion.acceleration == 0 && !row.flags.contains(MissileFlags::SRC_TOWN);
        is_steady.then_some(Self { reach })
    }

    /// Runs a shot's frame if nothing can come of it, and says whether it did.
    #[inline]
    fn carry(self, shot: &mut Shot, terrain: &Terrain, cover: &Cover) -> bool {
        let Some(motion) = shot.motion.coasted() else { return false };
        let (from, to) = (shot.motion.cell(), motion.cell());
        // A move to a neighbouring cell stays within these, which spares tracing its line.
        let is_short = (to.x.abs_diff(from.x) | to.y.abs_diff(from.y)) <= 1;
        let square = [from, Cell::new(from.x, to.y), Cell::new(to.x, from.y), to];
        let is_uneventful = is_short
            && shot.left > 1
            && terrain.is_open(square)
            && !cover.may_touch(square, self.reach);
        if is_uneventful {
            (shot.motion, shot.was) = (motion, from);
            (shot.age, shot.left) = (shot.age.saturating_add(1), shot.left - 1);
        }
        is_uneventful
    }
}

impl Sim {
    /// Runs the first `count` shots of a side, newest first, for as long as nothing happens to them. Gives how many
    /// are left.
    pub(super) fn coast(&mut self, side: Side, count: usize) -> usize {
        // A client function runs in every frame.
        if self.is_watched || side == Side::Phantom {
            return count;
        }
        let (glides, terrain, cover) =
            (&self.rules.catalogue.glides[..], &self.terrain, &self.space.cover);
        let shots = &mut self.world.volley.shots.as_mut_slice()[..count];
        carry_until_eventful(shots, glides, terrain, cover).map_or(0, |index| index + 1)
    }
}

/// Apart from the tick, so that its loop has the registers to itself.
#[inline(never)]
fn carry_until_eventful(
    shots: &mut [Shot],
    glides: &[Option<Glide>],
    terrain: &Terrain,
    cover: &Cover,
) -> Option<usize> {
    shots.iter_mut().rposition(|shot| {
        let glide = glides[shot.row.index()].filter(|_| shot.is_coasting && !shot.is_gone);
        !glide.is_some_and(|glide| glide.carry(shot, terrain, cover))
    })
}
