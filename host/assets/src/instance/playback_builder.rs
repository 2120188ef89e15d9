//! Which sequences a figure, an effect and a missile play.

use std::borrow::Cow;

use hotcast_frame::{Effect, Figure, Frame, Pose, Request};
use smallvec::{SmallVec, smallvec};

use super::playback::{Cycle, Playback, Segment};
use crate::Model;
use crate::model::words;
use crate::seed::Seed;

/// The seconds of standing that are assumed before a figure's current pose.
const LEAD_IN: f64 = 60.0;
/// The range of speeds at which a walk is played, to keep the feet from sliding.
const PACES: [f32; 2] = [0.25, 2.5];
/// Bounds how long a rare variant is put off.
const MOST_RARITY: f32 = 8.0;
/// The most sequences in a cycle that has rare variants.
const MOST_TURNS: usize = 64;

/// Builds a [`Playback`], one segment after another.
pub(super) struct PlaybackBuilder<'a> {
    model: &'a Model,
    seed: Seed,
    playback: Playback<'a>,
    /// When the next segment starts.
    next: f64,
}

impl<'a> PlaybackBuilder<'a> {
    /// `now` is the time since the current pose began.
    pub(super) fn new(model: &'a Model, seed: Seed, now: f32) -> Self {
        let now = if now.is_finite() { f64::from(now.max(0.0)) } else { 0.0 };
        let (sequences, segments) = (model.sequences(), SmallVec::new());
        let playback = Playback { sequences, segments, now, clock: now, pose_seed: seed };
        Self { model, seed, playback, next: 0.0 }
    }

    pub(super) fn figure(mut self, frame: &Frame, figure: &Figure) -> Playback<'a> {
        let (animation, Request { names, required }) = (figure.animation, frame.request_of(figure));
        self.playback.clock = f64::from(frame.time);
        // When its pose began, in tenths of a second. Ticks fall well away from where this is rounded. The
        // playback's own time would not do, since a script can slow or stop it.
        let began = ((self.playback.clock - f64::from(figure.pose_time)) * 10.0 + 0.137).floor();
        self.playback.pose_seed = self.seed.with(began as i64 as u64);

        let by_index =
            animation.index.map(usize::from).filter(|&it| it < self.playback.sequences.len());
        let is_pose = |pose| by_index.is_none() && animation.names.is_none() && figure.pose == pose;
        if is_pose(Pose::Decay) {
            return self.corpse(required);
        }
        let (stand, mut asked) = (self.stand(required), self.model.variants(names, required));
        if let Some(index) = by_index {
            asked = vec![index].into();
        } else if is_pose(Pose::Channel) && !self.any_is_tagged(&asked, "channel") {
            let standing = self.model.variants("stand channel", required);
            asked = if self.any_is_tagged(&standing, "channel") { standing } else { asked };
        }

        self.next = -LEAD_IN;
        self.repeat(&stand[..1], 1.0).is_lead_in = true;
        self.cut(0.0);
        let Some(first) = asked.first().map(|&first| &self.playback.sequences[first]) else {
            // A model with no death sequence disappears at once.
            if !is_pose(Pose::Death) {
                self.repeat(&stand, 1.0);
            }
            return self.playback;
        };
        let family = words(&first.name).next().unwrap_or("");
        let is_final = is_final(&first.name);
        // The corpse must pick the same death variant later, so this uses the seed that never changes.
        let one = self.pick(&asked, if is_final { self.seed } else { self.playback.pose_seed });
        if let Some(time) = animation.once_in.filter(|&time| time > 0.0 && time.is_finite()) {
            self.hold(one).rate = self.playback.sequences[one].seconds() / f64::from(time);
        } else if is_final {
            self.hold(one);
        } else if first.loops || matches!(family, "stand" | "walk") || is_pose(Pose::Channel) {
            let is_paced = family == "walk" && first.speed > 0.0 && figure.speed > 0.0;
            let pace = figure.speed / (first.speed * figure.scale);
            let is_paced = is_paced && !pace.is_nan();
            self.repeat(&asked, if is_paced { pace.clamp(PACES[0], PACES[1]) } else { 1.0 });
        } else {
            self.once(&[one]);
            self.repeat(&stand, 1.0);
        }
        self.playback
    }

    /// A corpse, after its death sequence. It decays from flesh to bone, or dissipates if it is a hero, or
    /// else stays as it fell.
    fn corpse(mut self, required: &str) -> Playback<'a> {
        let death = self.model.variants("death", required);
        if !death.is_empty() {
            let death = self.pick(&death, self.seed);
            self.next = -self.playback.sequences[death].seconds();
            self.hold(death);
        }
        let [flesh, bone, dissipate] = ["decay flesh", "decay bone", "dissipate"]
            .map(|names| self.model.variants(names, required).first().copied());
        if let Some(last) = bone.or(dissipate) {
            self.cut(0.0);
            self.once(flesh.filter(|_| flesh != bone).as_slice());
            self.hold(last);
        }
        self.playback
    }

    pub(super) fn effect(mut self, effect: &Effect) -> Playback<'a> {
        if effect.is_one_shot() {
            return self.one_shot();
        }
        self.live();
        if let Some(ending) = effect.ending {
            self.cut((effect.age - ending).into());
            self.once(&self.model.variants("death", ""));
        }
        self.playback
    }

    /// A script's effect, which may have been told to play the sequence with these names. When it is ended, however soon,
    /// it plays its death; with none, it finishes the sequence that it is in.
    pub(super) fn scripted(mut self, names: Option<&str>, ended_at: Option<f32>) -> Playback<'a> {
        let asked = names.map(|names| self.model.variants(names, "")).unwrap_or_default();
        match asked.first().map(|&first| &self.playback.sequences[first]) {
            None if names.is_some() => _ = self.repeat(&self.stand(""), 1.0),
            None => self.live(),
            Some(first) if first.loops => _ = self.repeat(&asked, 1.0),
            Some(first) if is_final(&first.name) => _ = self.hold(self.pick(&asked, self.seed)),
            Some(_) => {
                self.once(&asked);
                self.repeat(&self.stand(""), 1.0);
            }
        }
        let Some(ended_at) = ended_at.map(f64::from) else { return self.playback };
        let death = self.model.variants("death", "");
        let then = Playback { now: ended_at, ..self.playback.clone() };
        let unfinished = then.present().filter(|_| death.is_empty());
        self.cut(unfinished.map_or(ended_at, |(run, _)| {
            run.from + self.playback.sequences[run.sequence].seconds()
        }));
        self.once(&death);
        self.playback
    }

    /// A lasting effect's birth, and then its stand.
    fn live(&mut self) {
        let [birth, stand, death] = self.life();
        let loops =
            |variants: &[usize]| variants.iter().any(|&it| self.playback.sequences[it].loops);
        let (birth_loops, stand_loops) = (loops(&birth), loops(&stand));
        match (&birth[..], &stand[..]) {
            ([], []) if death.first() != Some(&0) => _ = self.repeat(&[0], 1.0),
            ([_, ..], []) if birth_loops => _ = self.repeat(&birth, 1.0),
            _ => {
                self.once(&birth);
                if stand_loops {
                    self.repeat(&stand, 1.0);
                } else {
                    self.once(&stand);
                }
            }
        }
    }

    pub(super) fn one_shot(mut self) -> Playback<'a> {
        if let Some(variants) = self.life().iter().find(|variants| !variants.is_empty()) {
            self.once(variants);
        }
        self.playback
    }

    pub(super) fn missile(mut self) -> Playback<'a> {
        let [birth, stand, _] = self.life();
        if stand.is_empty() && !birth.is_empty() {
            self.repeat(&[self.pick(&birth, self.seed)], 1.0);
        } else {
            self.once(&birth);
            self.repeat(&self.stand(""), 1.0);
        }
        self.playback
    }

    pub(super) fn scenery(mut self) -> Playback<'a> {
        self.next = -LEAD_IN;
        self.repeat(&self.stand(""), 1.0);
        self.playback
    }

    fn life(&self) -> [Cow<'a, [usize]>; 3] {
        ["birth", "stand", "death"].map(|family| self.model.variants(family, ""))
    }

    /// Its stands, or else its first sequence.
    fn stand(&self, required: &str) -> Cow<'a, [usize]> {
        let stand = self.model.variants("stand", required);
        if stand.is_empty() { Cow::Borrowed(&[0]) } else { stand }
    }

    fn any_is_tagged(&self, variants: &[usize], tag: &str) -> bool {
        variants.iter().any(|&it| words(&self.playback.sequences[it].name).any(|word| word == tag))
    }

    fn pick(&self, variants: &[usize], seed: Seed) -> usize {
        variants[seed.with(0).rng().usize(..variants.len())]
    }

    /// Variants play in turn. A rare one plays after the commonest has played about as many times as its
    /// rarity. The count differs between instances, so that a crowd does not fidget in step.
    fn cycle(&self, variants: &[usize]) -> Cycle {
        let rarity = |variant: usize| self.playback.sequences[variant].rarity;
        let least = variants.iter().copied().map(rarity).fold(f32::INFINITY, f32::min);
        let common = variants.iter().filter(|&&variant| rarity(variant) == least);
        let (mut cycle, mut rng) = (Cycle::new(), self.seed.with(1).rng());
        for rare in variants.iter().filter(|&&variant| rarity(variant) > least) {
            let wait = (rarity(*rare) - least).min(MOST_RARITY) * (0.5 + rng.f32());
            let turns = (wait as usize).max(common.clone().count());
            cycle.extend(common.clone().cycle().take(turns).chain([rare]).map(|&it| it as u8));
        }
        cycle.truncate(MOST_TURNS);
        if cycle.is_empty() { common.map(|&variant| variant as u8).collect() } else { cycle }
    }

    fn repeat(&mut self, variants: &[usize], rate: f32) -> &mut Segment {
        let cycle = self.cycle(variants);
        let segment = self.hold(variants[0]);
        (segment.cycle, segment.rate, segment.repeats) = (cycle, rate.into(), true);
        segment
    }

    /// Plays one of some variants through, if there are any.
    fn once(&mut self, variants: &[usize]) {
        if !variants.is_empty() {
            let sequence = self.pick(variants, self.seed);
            self.hold(sequence);
            self.cut(self.next + self.playback.sequences[sequence].seconds());
        }
    }

    /// Plays a sequence through, and stays at its last frame.
    fn hold(&mut self, sequence: usize) -> &mut Segment {
        let position = self.playback.segments.len();
        self.playback.segments.push(Segment {
            cycle: smallvec![sequence as u8],
            from: self.next,
            until: f64::INFINITY,
            rate: 1.0,
            repeats: false,
            is_lead_in: false,
        });
        &mut self.playback.segments[position]
    }

    /// Ends whatever is playing at `time`.
    fn cut(&mut self, time: f64) {
        self.playback
            .segments
            .iter_mut()
            .for_each(|segment| segment.until = segment.until.min(time));
        self.next = time;
    }
}

/// Whether nothing follows the sequence of this name.
fn is_final(name: &str) -> bool {
    matches!(words(name).next(), Some("death" | "decay" | "dissipate"))
}
