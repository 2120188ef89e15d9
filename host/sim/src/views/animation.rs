//! Which clip a unit plays. It follows from what the unit is doing and for how long, so there is no
//! animation state that a morph or a load could leave pointing at the wrong clip.

use ability_api::Millis;
use hotcast_frame::Pose;
use hotcast_model::Clip;

use crate::Sim;
use crate::world::{InstanceId, UnitIx};

/// A clip, and how far into it the unit is, from 0 to 1.
#[derive(Debug, PartialEq)]
pub(super) struct Playing {
    pub(super) name: String,
    pub(super) progress: f32,
}

/// What is asked of a unit's clips.
struct Request<'a> {
    /// The first is the family, such as `walk`; any others are wishes.
    names: Vec<&'a str>,
    required: Vec<&'a str>,
    elapsed: Millis,
    /// The time to play it once in, if it does not loop.
    once_in: Option<Millis>,
}

impl Sim {
    pub(super) fn playing(&self, ix: UnitIx) -> Playing {
        let (row, (pose, since)) = (self.rules.row(&self.world, ix), self.pose(ix));
        let mut request = Request {
            names: family(pose).split(' ').collect(),
            required: row.animation_properties.iter().map(String::as_str).collect(),
            elapsed: self.world.now - since,
            once_in: (pose == Pose::Death).then_some(row.death_time),
        };
        let unit = self.world.units.handle(ix);
        let asked = self
            .stage
            .animations
            .range((unit, InstanceId::default())..)
            .take_while(|((on, _), _)| *on == unit);
        let mut is_exact = false;
        for ((_, owner), animation) in asked.filter(|_| self.world.units.is_alive(ix)) {
            request.required.extend(animation.required.split_whitespace());
            if let Some(((names, exactly, began), owner)) =
                animation.played.as_ref().zip(self.world.instances.get(*owner))
            {
                request.names = names.split_whitespace().collect();
                request.elapsed = self.world.now - *began;
                request.once_in = exactly.then(|| owner.expires - *began);
                is_exact = *exactly;
            }
        }
        if is_exact {
            request.required.clear();
        }
        request.select(&row.clips)
    }
}

fn family(pose: Pose) -> &'static str {
    match pose {
        Pose::Stand => "stand",
        Pose::Walk => "walk",
        Pose::Attack => "attack",
        Pose::Spell => "spell",
        Pose::Channel => "spell channel",
        Pose::Death => "death",
        Pose::Decay => "decay",
    }
}

/// A clip's names, without its variant's number.
fn names(clip: &Clip) -> impl Iterator<Item = &str> + Clone {
    clip.name.split([' ', '-']).filter(|name| name.contains(char::is_alphabetic))
}

impl Request<'_> {
    fn select(mut self, clips: &[Clip]) -> Playing {
        // Models share one `alternate` set between both names, unless they have a real `alternateex`.
        if !clips.iter().any(|clip| names(clip).any(|name| name == "alternateex")) {
            self.required
                .iter_mut()
                .filter(|name| **name == "alternateex")
                .for_each(|name| *name = "alternate");
        }
        let wanted = self.names.first().copied().unwrap_or("stand");
        let of_family =
            |family| clips.iter().filter(move |clip| names(clip).next() == Some(family));
        let family = if of_family(wanted).next().is_some() { wanted } else { "stand" };
        let best = of_family(family).map(|clip| self.fit(clip)).max();
        let variants: Vec<&Clip> =
            of_family(family).filter(|clip| Some(self.fit(clip)) == best).collect();
        match (variants.first(), self.once_in) {
            (None, once_in) => Playing {
                name: [self.names, self.required].concat().join(" "),
                progress: once_in.map_or((self.elapsed.0 % 1000) as f32 / 1000.0, |time| {
                    self.elapsed.fraction_of(time)
                }),
            },
            (Some(clip), Some(time)) => {
                Playing { name: clip.name.clone(), progress: self.elapsed.fraction_of(time) }
            }
            (Some(_), None) => in_turn(&variants, self.elapsed),
        }
    }

    /// Required names count most, then having no name that was not asked for, then wishes.
    fn fit(&self, clip: &Clip) -> (usize, isize, usize) {
        let count =
            |among: &[&str]| names(clip).skip(1).filter(|name| among.contains(name)).count();
        let unasked = names(clip)
            .skip(1)
            .filter(|name| !self.required.contains(name) && !self.names.contains(name));
        (count(&self.required), -(unasked.count() as isize), count(&self.names))
    }
}

/// Numbered variants are one family: each plays to its end, and then the next begins.
fn in_turn(variants: &[&Clip], elapsed: Millis) -> Playing {
    let round: u64 = variants.iter().map(|clip| u64::from(clip.length.0)).sum();
    let mut left = (u64::from(elapsed.0) % round.max(1)) as u32;
    for clip in variants {
        match left.checked_sub(clip.length.0) {
            Some(rest) => left = rest,
            None => {
                return Playing {
                    name: clip.name.clone(),
                    progress: Millis(left).fraction_of(clip.length),
                };
            }
        }
    }
    Playing { name: variants[0].name.clone(), progress: 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(clips: &[&str], names: &str, required: &[&str], elapsed: u32) -> (String, f32) {
        let clips: Vec<_> =
            clips.iter().map(|&name| Clip { name: name.into(), length: Millis(800) }).collect();
        let (names, required) = (names.split(' ').collect(), required.to_vec());
        let playing =
            Request { names, required, elapsed: Millis(elapsed), once_in: None }.select(&clips);
        (playing.name, playing.progress)
    }

    const RAVEN: &[&str] =
        &["stand", "walk", "walk 2", "morph", "stand alternate", "walk alternate"];

    #[test]
    fn required_names_pick_the_tagged_clip_and_only_then() {
        assert_eq!(play(RAVEN, "stand", &[], 0).0, "stand");
        assert_eq!(play(RAVEN, "stand", &["alternate"], 0).0, "stand alternate");
        assert_eq!(play(RAVEN, "morph", &["alternate"], 0).0, "morph");
    }

    #[test]
    fn alternateex_falls_back_only_when_the_model_has_none() {
        assert_eq!(play(RAVEN, "walk", &["alternateex"], 0).0, "walk alternate");
        let genuine = ["stand", "stand alternate", "stand alternateex"];
        assert_eq!(play(&genuine, "stand", &["alternateex"], 0).0, "stand alternateex");
    }

    #[test]
    fn a_variant_plays_to_its_end_before_the_next() {
        let at = |elapsed| play(RAVEN, "walk", &[], elapsed);
        assert_eq!(
            [at(200), at(600), at(1000), at(1600)],
            [
                ("walk".into(), 0.25),
                ("walk".into(), 0.75),
                ("walk 2".into(), 0.25),
                ("walk".into(), 0.0)
            ]
        );
    }

    #[test]
    fn a_missing_family_stands_and_a_missing_table_has_everything() {
        assert_eq!(play(RAVEN, "spell channel", &["alternate"], 0).0, "stand alternate");
        assert_eq!(play(&[], "spell channel", &["alternateex"], 0).0, "spell channel alternate");
    }
}
