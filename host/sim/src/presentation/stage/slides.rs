//! Which units have lately been pushed, so that a fast one is not drawn as if it had been teleported.

use std::collections::BTreeMap;

use ability_api::{Millis, Unit};
use glam::Vec2;
use hotcast_frame::Slide;
use serde::{Deserialize, Serialize};

use crate::world::World;

/// How long a slide is kept once it has stopped. A window may skip frames, but not for this long.
const KEPT_FOR: Millis = Millis::SECOND;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Slides(BTreeMap<Unit, Sliding>);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Sliding {
    from: Vec2,
    began: Millis,
    until: Millis,
}

impl Slides {
    /// Notes that a unit is being pushed from a point in this tick.
    pub(crate) fn note(&mut self, unit: Unit, from: Vec2, world: &World) {
        let unbroken = self.0.get(&unit).filter(|sliding| sliding.until >= world.now);
        let (from, began) = unbroken.map_or((from, world.now), |it| (it.from, it.began));
        self.0.insert(unit, Sliding { from, began, until: world.now + world.step });
    }

    /// Notes that a unit has been put down somewhere.
    pub(crate) fn forget(&mut self, unit: Unit) {
        self.0.remove(&unit);
    }

    pub(super) fn expire(&mut self, now: Millis) {
        self.0.retain(|_, sliding| sliding.until + KEPT_FOR >= now);
    }

    pub(crate) fn of(&self, unit: Unit) -> Option<Slide> {
        let Sliding { from, began, until } = *self.0.get(&unit)?;
        Some(Slide { from, began: began.seconds(), until: until.seconds() })
    }
}
