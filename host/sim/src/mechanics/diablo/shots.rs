//! Finding a shot, real or phantom.

use crate::Sim;
use crate::world::diablo::{Details, FRAME, Shot, ShotIx, Side, Volley};

impl Sim {
    #[inline]
    pub(crate) fn volley(&self, side: Side) -> &Volley {
        match side {
            Side::Real => &self.world.volley,
            Side::Phantom => &self.stage.scenery.phantoms,
        }
    }

    #[inline]
    pub(crate) fn volley_mut(&mut self, side: Side) -> &mut Volley {
        match side {
            Side::Real => &mut self.world.volley,
            Side::Phantom => &mut self.stage.scenery.phantoms,
        }
    }

    #[inline]
    pub(crate) fn shot(&self, ix: ShotIx) -> &Shot {
        &self.volley(ix.side).shots[ix.index]
    }

    #[inline]
    pub(crate) fn shot_mut(&mut self, ix: ShotIx) -> &mut Shot {
        &mut self.volley_mut(ix.side).shots[ix.index]
    }

    #[inline]
    pub(crate) fn details(&self, ix: ShotIx) -> &Details {
        self.volley(ix.side).shots.details(ix.index)
    }

    #[inline]
    pub(crate) fn details_mut(&mut self, ix: ShotIx) -> &mut Details {
        self.whole_mut(ix).1
    }

    #[inline]
    pub(crate) fn whole_mut(&mut self, ix: ShotIx) -> (&mut Shot, &mut Details) {
        self.volley_mut(ix.side).shots.whole_mut(ix.index)
    }

    /// In pixels.
    pub(crate) fn height_drawn(&self, ix: ShotIx) -> i32 {
        self.stage.scenery.looks[ix.side as usize][ix.index].height(self.shot(ix))
    }

    /// The number of the frame in progress, or else of the next.
    pub(crate) fn clock(&self) -> u32 {
        self.running_frame.unwrap_or(self.world.now.0.div_ceil(FRAME.0))
    }
}
