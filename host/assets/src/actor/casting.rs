//! Which sequences a figure, an effect and a missile play.

use std::borrow::Cow;

use hotcast_frame::{Effect, Figure, Frame, Pose, Request};
use smallvec::{SmallVec, smallvec};

use super::reel::{Act, Reel, Round};
use crate::Model;
use crate::model::words;
use crate::seed::Seed;

/// How long a figure is supposed to have stood before it did what it is doing.
const SUPPOSED_PAST: f64 = 60.0;
/// How much slower or faster than it was made to a walk is played, to keep its feet from sliding.
const PACES: [f32; 2] = [0.25, 2.5];
/// Bounds how long a rare variant is put off.
const MOST_RARITY: f32 = 8.0;
/// Bounds a round that has rare variants.
const MOST_TURNS: usize = 64;

/// Writes a reel, one act after another.
pub(super) struct Casting<'a> {
    model: &'a Model,
    seed: Seed,
    reel: Reel<'a>,
    /// When the next act starts.
    next: f64,
}

impl<'a> Casting<'a> {
    /// `now` is how long it has been doing what it does.
    pub(super) fn new(model: &'a Model, seed: Seed, now: f32) -> Self {
        let now = if now.is_finite() { f64::from(now.max(0.0)) } else { 0.0 };
        let (sequences, acts) = (model.sequences(), SmallVec::new());
        let reel = Reel { sequences, acts, now, clock: now, occasion: seed };
        Self { model, seed, reel, next: 0.0 }
    }

    pub(super) fn figure(mut self, frame: &Frame, figure: &Figure) -> Reel<'a> {
        let (acting, Request { names, required }) = (figure.acting, frame.request_of(figure));
        self.reel.clock = f64::from(frame.time);
        // When its pose began, in tenths of a second. Ticks fall well away from where this is rounded. The
        // reel's own time would not do, since a script can slow or stop it.
        let began = ((self.reel.clock - f64::from(figure.pose_time)) * 10.0 + 0.137).floor();
        self.reel.occasion = self.seed.with(began as i64 as u64);

        let by_index = acting.index.map(usize::from).filter(|&it| it < self.reel.sequences.len());
        let is_pose = |pose| by_index.is_none() && acting.names.is_none() && figure.pose == pose;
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

        self.next = -SUPPOSED_PAST;
        self.repeat(&stand[..1], 1.0).is_supposed = true;
        self.cut(0.0);
        let Some(first) = asked.first().map(|&first| &self.reel.sequences[first]) else {
            // What has no way to fall is gone at once.
            if !is_pose(Pose::Death) {
                self.repeat(&stand, 1.0);
            }
            return self.reel;
        };
        let family = words(&first.name).next().unwrap_or("");
        let is_final = matches!(family, "death" | "decay" | "dissipate");
        // A corpse has to know which death it died.
        let one = self.pick(&asked, if is_final { self.seed } else { self.reel.occasion });
        if let Some(time) = acting.once_in.filter(|&time| time > 0.0 && time.is_finite()) {
            self.hold(one).rate = self.reel.sequences[one].seconds() / f64::from(time);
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
        self.reel
    }

    /// The death is behind it. Flesh decays and then bones, or a hero dissipates, or it lies as it fell.
    fn corpse(mut self, required: &str) -> Reel<'a> {
        let death = self.model.variants("death", required);
        if !death.is_empty() {
            let death = self.pick(&death, self.seed);
            self.next = -self.reel.sequences[death].seconds();
            self.hold(death);
        }
        let [flesh, bone, dissipate] = ["decay flesh", "decay bone", "dissipate"]
            .map(|names| self.model.variants(names, required).first().copied());
        if let Some(last) = bone.or(dissipate) {
            self.cut(0.0);
            self.once(flesh.filter(|_| flesh != bone).as_slice());
            self.hold(last);
        }
        self.reel
    }

    pub(super) fn effect(mut self, effect: &Effect) -> Reel<'a> {
        if effect.is_one_shot() {
            return self.one_shot();
        }
        let [birth, stand, death] = self.life();
        let loops = |variants: &[usize]| variants.iter().any(|&it| self.reel.sequences[it].loops);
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
        if let Some(ending) = effect.ending {
            self.cut((effect.age - ending).into());
            self.once(&death);
        }
        self.reel
    }

    pub(super) fn one_shot(mut self) -> Reel<'a> {
        if let Some(variants) = self.life().iter().find(|variants| !variants.is_empty()) {
            self.once(variants);
        }
        self.reel
    }

    pub(super) fn missile(mut self) -> Reel<'a> {
        let [birth, stand, _] = self.life();
        if stand.is_empty() && !birth.is_empty() {
            self.repeat(&[self.pick(&birth, self.seed)], 1.0);
        } else {
            self.once(&birth);
            self.repeat(&self.stand(""), 1.0);
        }
        self.reel
    }

    pub(super) fn scenery(mut self) -> Reel<'a> {
        self.next = -SUPPOSED_PAST;
        self.repeat(&self.stand(""), 1.0);
        self.reel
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
        variants.iter().any(|&it| words(&self.reel.sequences[it].name).any(|word| word == tag))
    }

    fn pick(&self, variants: &[usize], seed: Seed) -> usize {
        variants[seed.with(0).dice().usize(..variants.len())]
    }

    /// Variants play in turn. A rarer one waits for the commonest to play about as many times as its
    /// rarity, which differs from actor to actor so that a crowd does not fidget as one.
    fn round(&self, variants: &[usize]) -> Round {
        let rarity = |variant: usize| self.reel.sequences[variant].rarity;
        let least = variants.iter().copied().map(rarity).fold(f32::INFINITY, f32::min);
        let common = variants.iter().filter(|&&variant| rarity(variant) == least);
        let (mut round, mut dice) = (Round::new(), self.seed.with(1).dice());
        for rare in variants.iter().filter(|&&variant| rarity(variant) > least) {
            let wait = (rarity(*rare) - least).min(MOST_RARITY) * (0.5 + dice.f32());
            let turns = (wait as usize).max(common.clone().count());
            round.extend(common.clone().cycle().take(turns).chain([rare]).map(|&it| it as u8));
        }
        round.truncate(MOST_TURNS);
        if round.is_empty() { common.map(|&variant| variant as u8).collect() } else { round }
    }

    fn repeat(&mut self, variants: &[usize], rate: f32) -> &mut Act {
        let round = self.round(variants);
        let act = self.hold(variants[0]);
        (act.round, act.rate, act.repeats) = (round, rate.into(), true);
        act
    }

    /// Plays one of some variants through, if there are any.
    fn once(&mut self, variants: &[usize]) {
        if !variants.is_empty() {
            let sequence = self.pick(variants, self.seed);
            self.hold(sequence);
            self.cut(self.next + self.reel.sequences[sequence].seconds());
        }
    }

    /// Plays a sequence through, and stays at its last frame.
    fn hold(&mut self, sequence: usize) -> &mut Act {
        let position = self.reel.acts.len();
        self.reel.acts.push(Act {
            round: smallvec![sequence as u8],
            from: self.next,
            until: f64::INFINITY,
            rate: 1.0,
            repeats: false,
            is_supposed: false,
        });
        &mut self.reel.acts[position]
    }

    /// Ends whatever is playing at `time`.
    fn cut(&mut self, time: f64) {
        self.reel.acts.iter_mut().for_each(|act| act.until = act.until.min(time));
        self.next = time;
    }
}
