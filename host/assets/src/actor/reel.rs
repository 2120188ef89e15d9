//! What an actor has played, and when. Times count from the start of what it is doing now.

use smallvec::SmallVec;

use crate::model::parts::Sequence;
use crate::model::{Moment, between};
use crate::seed::Seed;

/// How many times round a loop is remembered.
const MOST_ROUNDS: f64 = 256.0;
/// How many of one event's or one emitter's strikes count at once.
const MOST_STRIKES: usize = 256;
/// Less than a frame, and more than an `f32` loses of a time.
const SLACK: f64 = 1e-4;

/// Sequences that play in turn.
pub(super) type Round = SmallVec<[u8; 32]>;

#[derive(Clone, Debug)]
pub(crate) struct Reel<'a> {
    pub(super) sequences: &'a [Sequence],
    /// In order, and none overlapping the next.
    pub(super) acts: SmallVec<[Act; 3]>,
    /// The present.
    pub(crate) now: f64,
    /// The present on a clock that runs on from one thing that it does to the next.
    pub(crate) clock: f64,
    /// Tells this doing from its others.
    pub(super) occasion: Seed,
}

/// A stretch of time in which one round plays over and over, or one sequence plays and holds.
#[derive(Clone, Debug)]
pub(super) struct Act {
    pub(super) round: Round,
    pub(super) from: f64,
    pub(super) until: f64,
    /// How many times faster than it was made to.
    pub(super) rate: f64,
    pub(super) repeats: bool,
    /// Whether it is only supposed, so that steady streams of particles have a past. Nothing happens in it.
    pub(super) is_supposed: bool,
}

/// One playing of one sequence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Take {
    pub(crate) sequence: usize,
    pub(crate) span: [i32; 2],
    pub(crate) from: f64,
    pub(crate) until: f64,
    rate: f64,
    is_supposed: bool,
    seed: Seed,
}

/// One passing of a key frame.
pub(crate) struct Strike<'k, K> {
    pub(crate) key: &'k K,
    pub(crate) time: f64,
    pub(crate) age: f32,
    pub(crate) moment: Moment,
    /// Tells it from every other of this actor's key.
    pub(crate) seed: Seed,
}

impl Reel<'_> {
    /// What is playing now, if anything is.
    pub(crate) fn present(&self) -> Option<(Take, Moment)> {
        let take = self.takes(0.0).last().filter(|take| self.now < take.until)?;
        Some((take, self.moment(&take, self.now)))
    }

    pub(crate) fn moment(&self, take: &Take, time: f64) -> Moment {
        let clock = self.clock - (self.now - time);
        self.sequences[take.sequence].moment((time - take.from) * take.rate, clock)
    }

    /// What has played in the last so many seconds, in order.
    pub(crate) fn takes(&self, seconds: f32) -> impl Iterator<Item = Take> {
        let since = self.now - f64::from(seconds) - SLACK;
        let acts = (0..).zip(&self.acts);
        let acts = acts.filter(move |(_, act)| act.until >= since && act.until > act.from);
        acts.flat_map(move |(number, act)| self.takes_of(act, self.occasion.with(number), since))
    }

    fn takes_of(&self, act: &Act, seed: Seed, since: f64) -> impl Iterator<Item = Take> {
        let length = |sequence: u8| self.sequences[usize::from(sequence)].seconds() / act.rate;
        let round: f64 = act.round.iter().copied().map(length).sum();
        let round_at = |time: f64| if act.repeats { (time - act.from) / round } else { 0.0 };
        let last = round_at(self.now.min(act.until));
        let rounds = round_at(since).max(last - MOST_ROUNDS) as u32..=last as u32;
        let takes = rounds.flat_map(move |number| {
            let mut next = act.from + f64::from(number) * round;
            (0..).zip(&act.round).map(move |(turn, &sequence)| {
                let from = next;
                next += length(sequence);
                Take {
                    sequence: sequence.into(),
                    span: self.sequences[usize::from(sequence)].span,
                    from,
                    // Rounding must leave no gap before the next round.
                    until: if act.repeats { act.until.min(next + 1e-9) } else { act.until },
                    rate: act.rate,
                    is_supposed: act.is_supposed,
                    seed: Seed(seed.0 ^ (u64::from(number) << 8 | turn)),
                }
            })
        });
        takes.filter(move |take| {
            take.from <= self.now + 1e-9 && take.from < take.until && take.until >= since
        })
    }

    /// Each time in the last so many `seconds` that one of some sorted `keys` was passed. With a `period`
    /// they are keys of a global sequence.
    pub(crate) fn strikes<'k, K>(
        &self,
        (keys, frame): (&'k [K], fn(&K) -> i32),
        period: Option<i32>,
        seconds: f32,
    ) -> impl Iterator<Item = Strike<'k, K>> {
        let since = self.now - f64::from(seconds);
        let takes = self.takes(seconds).filter(|take| !take.is_supposed);
        let strikes = takes.flat_map(move |take| {
            let window = [take.from.max(since), take.until.min(self.now) + SLACK];
            self.passes(take, period, window).flat_map(move |(span, origin, rate, seed)| {
                let frame_at = |time: f64| f64::from(span[0]) + (time - origin) * rate * 1000.0;
                let [first, last] =
                    [frame_at(window[0] - 1e-9).ceil(), frame_at(window[1]).floor()];
                let passed = [span[0].max(first as i32), span[1].min(last as i32)];
                between(keys, frame, passed).iter().map(move |key| {
                    let played = (f64::from(frame(key)) - f64::from(span[0])) / 1000.0;
                    let time = origin + played / rate;
                    Strike {
                        key,
                        time,
                        age: (self.now - time).max(0.0) as f32,
                        // A hair later, so that what is keyed at the same frame has taken effect.
                        moment: self.moment(&take, time + 1e-7),
                        seed: seed.with(frame(key) as u64),
                    }
                })
            })
        });
        strikes.take(MOST_STRIKES)
    }

    /// The runs over a stretch of frames within a window of time: the frames, when they start, their rate,
    /// and a seed. There is one, unless the frames are those of a global sequence.
    fn passes(
        &self,
        take: Take,
        period: Option<i32>,
        [from, until]: [f64; 2],
    ) -> impl Iterator<Item = ([i32; 2], f64, f64, Seed)> {
        let own = period.is_none().then_some((take.span, take.from, take.rate, take.seed));
        let lead = self.clock - self.now;
        let global = period.filter(|&period| period > 0).into_iter().flat_map(move |period| {
            let length = f64::from(period) / 1000.0;
            let [first, last] = [from, until].map(|time| ((time + lead) / length).floor());
            (first.max(last - MOST_ROUNDS) as i64..=last as i64)
                .map(move |lap| ([0, period], lap as f64 * length - lead, 1.0, Seed(lap as u64)))
        });
        own.into_iter().chain(global)
    }
}
