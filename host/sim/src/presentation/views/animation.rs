//! Which clip a unit plays. It follows from what the unit is doing and for how long, so there is no
//! animation state that a morph or a load could leave pointing at the wrong clip.

use std::borrow::Cow;

use ability_api::Millis;
use hotcast_frame::{Pose, Request, in_turn};

use crate::Sim;
use crate::world::{InstanceId, UnitIx};

/// What is asked of a unit's clips.
pub(crate) struct Asked<'a> {
    /// What to play, if not its pose.
    pub(crate) names: Option<&'a str>,
    pub(crate) required: Cow<'a, str>,
    /// The position of a sequence in its model, which a script may give in place of names.
    pub(crate) index: Option<u16>,
    pub(crate) elapsed: Millis,
    /// The time to play it once in, if it does not loop.
    pub(crate) once_in: Option<Millis>,
}

impl Sim {
    /// `pose` is what the unit is doing, and since when.
    pub(super) fn asked(&self, ix: UnitIx, (pose, since): (Pose, Millis)) -> Asked<'_> {
        let row = self.rules.row(&self.world, ix);
        let unit = self.world.units.handle(ix);
        let (looks, now) = (self.stage.looks.get(&unit), self.world.now);
        let elapsed = |began| looks.map_or(now - began, |looks| looks.elapsed(began, now));
        let mut asked = Asked {
            names: None,
            required: Cow::Borrowed(""),
            index: None,
            elapsed: elapsed(since),
            once_in: (pose == Pose::Death).then_some(row.death_time),
        };
        let stage = &self.stage;
        let is_plain = looks.is_none() && row.animation_properties.is_empty();
        if is_plain && stage.played.is_empty() && stage.animations.is_empty() {
            return asked;
        }
        let changed = looks.map_or(&[][..], |looks| &looks.required);
        let own = row.animation_properties.iter();
        let kept = own.filter(|&name| changed.iter().all(|(other, _)| other != name));
        let added = changed.iter().filter(|(_, is_required)| *is_required).map(|(name, _)| name);
        kept.chain(added).for_each(|name| asked.require(name));

        let fought_at = self.world.units.orders[ix].fought_at;
        let played = self.stage.played.get(&unit);
        if let Some(played) =
            played.filter(|played| played.pose == pose && played.began >= fought_at)
        {
            let first = Request { names: &played.names, required: &asked.required };
            let chosen = first.choose(row.clips.iter().map(|clip| clip.name.as_str()));
            let length = chosen.first().map_or(Millis::SECOND, |&clip| row.clips[clip].length);
            (asked.names, asked.index, asked.elapsed) = match (&played.next, elapsed(played.began))
            {
                (Some(next), time) if time >= length => (Some(next.as_str()), None, time - length),
                (_, time) => (Some(played.names.as_str()), played.index, time),
            };
        }
        let animations = self.stage.animations.range((unit, InstanceId::default())..);
        let animations = animations.take_while(|((on, _), _)| *on == unit);
        let mut is_exact = false;
        for ((_, owner), animation) in animations.filter(|_| self.world.units.is_alive(ix)) {
            asked.require(&animation.required);
            if let Some((playing, owner)) =
                animation.played.as_ref().zip(self.world.instances.get(*owner))
            {
                let began = playing.began;
                (asked.names, asked.index) = (Some(playing.names.as_str()), None);
                is_exact = playing.is_exact;
                // What is fitted to its owner's time keeps to its owner's clock.
                asked.elapsed = if is_exact { owner.clock(now) - began } else { elapsed(began) };
                asked.once_in = is_exact.then(|| owner.expires - began);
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
        let Asked { names, required, index, elapsed, once_in } = self.asked(ix, pose);
        if let Some(clip) = index.and_then(|index| clips.get(usize::from(index))) {
            return clip.name.clone();
        }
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
