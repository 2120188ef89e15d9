//! Read-only pictures of the world: for reports, for the renderer and for the window's panels.

mod anatomy;
mod animation;
pub(crate) mod digest;
mod effects;
mod floaters;
mod frame;
mod inspection;
mod report;
mod shots;
mod sounds;
mod state;
mod texts;

use ability_api::{Millis, Player};
use glam::Vec2;
use hotcast_frame::{Id, Pose};

use super::stage::{Anchor, Lightning};
use crate::Sim;
use crate::world::{CastStage, Gait, Item, ItemId, Missile, Order, UnitIx, Whereabouts};

/// Frames tell things apart by a serial number, with one of these in its top bits.
#[derive(Clone, Copy)]
enum Family {
    Staged,
    Item,
    /// Whatever has one of the world's serial numbers: a status, a state or a missile.
    Real,
    Scenery,
    /// A state's overlays, of which there may be four to a serial number.
    Overlaid,
    /// A buff's models, of which there may be eight to a serial number.
    Worn,
    /// The sound of a buff being put on.
    Donned,
}

impl Family {
    fn id(self, serial: u64) -> Id {
        Id((self as u64) << 60 | serial)
    }
}

impl Sim {
    fn is_shown(&self, viewer: Option<Player>, ix: UnitIx) -> bool {
        viewer.is_none_or(|viewer| self.can_see(viewer, ix, None))
    }

    /// Whether something on a unit, or else at a point, is to be shown.
    fn is_shown_at(&self, viewer: Option<Player>, on: Option<UnitIx>, at: Vec2) -> bool {
        on.map_or_else(
            || viewer.is_none_or(|viewer| self.can_see_point(viewer, at)),
            |ix| self.is_shown(viewer, ix),
        )
    }

    /// Lightning shows if either of its ends is out of the fog.
    fn live_bolts(&self, viewer: Option<Player>) -> impl Iterator<Item = &Lightning> {
        let is_shown =
            move |anchor: &Anchor| self.is_shown_at(viewer, None, self.locate(*anchor).1);
        self.stage
            .bolts
            .iter()
            .chain(self.stage.lasting_bolts.values())
            .chain(self.stage.props.bolts.values())
            .filter(move |bolt| bolt.ignores_fog || bolt.anchors.iter().any(is_shown))
    }

    fn ground_items(&self, viewer: Option<Player>) -> impl Iterator<Item = (ItemId, &Item, Vec2)> {
        self.world.items.iter().filter_map(move |(id, item)| match item.whereabouts {
            Whereabouts::Ground(at) if !item.is_hidden && self.is_shown_at(viewer, None, at) => {
                Some((id, item, at))
            }
            _ => None,
        })
    }

    fn live_missiles(&self, viewer: Option<Player>) -> impl Iterator<Item = &Missile> {
        self.world.missiles.iter().filter(move |missile| self.is_shown_at(viewer, None, missile.at))
    }

    /// The anchor's unit if it is still in the world, and where it is.
    fn locate(&self, anchor: Anchor) -> (Option<UnitIx>, Vec2) {
        let units = &self.world.units;
        let on = anchor.unit.and_then(|unit| units.find(unit)).filter(|&ix| units.is_somewhere(ix));
        (on, on.map_or(anchor.at, |ix| units.bodies[ix].at))
    }

    /// What a unit is doing, and since when.
    pub(crate) fn pose(&self, ix: UnitIx) -> (Pose, Millis) {
        let units = &self.world.units;
        let orders = &units.orders[ix];
        if !units.is_alive(ix) {
            let died_at = units.states[ix].died_at;
            let fallen_at =
                died_at + self.rules.row(&self.world, ix).death_time.max(Millis::SECOND);
            return if self.world.now <= fallen_at {
                (Pose::Death, died_at)
            } else {
                (Pose::Decay, fallen_at)
            };
        }
        match (orders.order, units.bodies[ix].gait) {
            (Order::Cast(casting), _) if matches!(casting.stage, CastStage::Channel(_)) => {
                (Pose::Channel, casting.began)
            }
            (Order::Cast(casting), _) if casting.stage != CastStage::Approach => {
                (Pose::Spell, casting.began)
            }
            (_, Gait::Fighting) => (Pose::Attack, orders.fought_at),
            (_, Gait::Walking) => (Pose::Walk, Millis::ZERO),
            (_, Gait::Standing | Gait::Waiting) => (Pose::Stand, Millis::ZERO),
        }
    }
}
