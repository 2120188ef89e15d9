//! Which rows' missiles can skip the frames in which nothing happens to them.

use ability_api::diablo::{MissileFlags, Size};
use hotcast_model::diablo::{CollideType, Missile};

use crate::world::diablo::Sizes;

/// What the shortcut needs of a row.
#[derive(Clone, Copy)]
pub(crate) struct CoastRule {
    /// Its size if it touches units, and otherwise none.
    pub(crate) reach: Sizes,
}

impl CoastRule {
    /// `None` for a row whose frame depends on more than the terrain and the units that are near.
    pub(crate) fn of(row: &Missile) -> Option<Self> {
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
}
