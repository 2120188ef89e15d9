//! Which clip a unit plays. It follows from what the unit is doing and for how long, so there is no
//! animation state that a morph or a load could leave pointing at the wrong clip.

use std::borrow::Cow;

use ability_api::Millis;
use hotcast_frame::{Pose, Request, in_turn};

use crate::Sim;
use crate::world::{InstanceId, UnitIx};

/// What is asked of a unit's clips.
pub(super) struct Asked<'a> {
    /// What to play, if not its pose.
    pub(super) names: Option<&'a str>,
    pub(super) required: Cow<'a, str>,
    pub(super) elapsed: Millis,
    /// The time to play it once in, if it does not loop.
    pub(super) once_in: Option<Millis>,
}

impl Sim {
    /// `pose` is what the unit is doing, and since when.
    pub(super) fn asked(&self, ix: UnitIx, (pose, since): (Pose, Millis)) -> Asked<'_> {
        let row = self.rules.row(&self.world, ix);
        let mut asked = Asked {
            names: None,
            required: Cow::Borrowed(""),
            elapsed: self.world.now - since,
            once_in: (pose == Pose::Death).then_some(row.death_time),
        };
        row.animation_properties.iter().for_each(|name| asked.require(name));
        let unit = self.world.units.handle(ix);
        let animations = self.stage.animations.range((unit, InstanceId::default())..);
        let animations = animations.take_while(|((on, _), _)| *on == unit);
        let mut is_exact = false;
        for ((_, owner), animation) in animations.filter(|_| self.world.units.is_alive(ix)) {
            asked.require(&animation.required);
            if let Some(((names, exactly, began), owner)) =
                animation.played.as_ref().zip(self.world.instances.get(*owner))
            {
                asked.names = Some(names);
                asked.elapsed = self.world.now - *began;
                asked.once_in = exactly.then(|| owner.expires - *began);
                is_exact = *exactly;
            }
        }
        if is_exact {
            asked.required = Cow::Borrowed("");
        }
        asked
    }

    /// The name of the clip of its row that a unit plays.
    pub(super) fn playing(&self, ix: UnitIx) -> String {
        let (clips, pose) = (&self.rules.row(&self.world, ix).clips, self.pose(ix));
        let Asked { names, required, elapsed, once_in } = self.asked(ix, pose);
        let request = Request { names: names.unwrap_or(pose.0.names()), required: &required };
        let variants = request.choose(clips.iter().map(|clip| clip.name.as_str()));
        let lengths = variants.iter().map(|&position| clips[position].length.0);
        let turn = if once_in.is_some() { 0 } else { in_turn(lengths, elapsed.0).0 };
        variants.get(turn).map_or_else(|| request.ideal(), |&position| clips[position].name.clone())
    }
}

impl<'a> Asked<'a> {
    fn require(&mut self, names: &'a str) {
        if self.required.is_empty() {
            self.required = names.into();
        } else if !names.is_empty() {
            self.required = format!("{} {names}", self.required).into();
        }
    }
}
