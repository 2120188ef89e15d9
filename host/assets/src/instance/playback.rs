//! The sequences that an instance has played, and when. Times count from the start of its current pose.

use smallvec::SmallVec;

use crate::model::parts::Sequence;
use crate::model::{Moment, between};
use crate::seed::Seed;

/// How many past cycles of a loop are looked at.
const MOST_CYCLES: f64 = 256.0;
/// The most hits of one event or emitter that are active at once.
const MOST_HITS: usize = 256;
/// Less than a frame, and more than an `f32` loses of a time.
const SLACK: f64 = 1e-4;

/// Sequences that play in turn.
pub(super) type Cycle = SmallVec<[u8; 32]>;

#[derive(Clone, Debug)]
pub(crate) struct Playback<'a> {
    pub(super) sequences: &'a [Sequence],
    /// In order, and none overlapping the next.
    pub(super) segments: SmallVec<[Segment; 3]>,
    /// The present.
    pub(crate) now: f64,
    /// The present on a clock that does not restart when the pose changes.
    pub(crate) clock: f64,
    /// A seed that differs each time a pose begins.
    pub(super) pose_seed: Seed,
}

/// A span of time in which one cycle repeats, or one sequence plays and holds its last frame.
#[derive(Clone, Debug)]
pub(super) struct Segment {
    pub(super) cycle: Cycle,
    pub(super) from: f64,
    pub(super) until: f64,
    /// The playback speed, where 1 is as authored.
    pub(super) rate: f64,
    pub(super) repeats: bool,
    /// Whether it is made-up history, which gives steady streams of particles a past. It fires no events.
    pub(super) is_lead_in: bool,
}

/// One pass through one sequence.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) sequence: usize,
    pub(crate) span: [i32; 2],
    pub(crate) from: f64,
    pub(crate) until: f64,
    rate: f64,
    is_lead_in: bool,
    seed: Seed,
}

/// One time that playback crossed a key frame.
pub(crate) struct KeyHit<'k, K> {
    pub(crate) key: &'k K,
    pub(crate) time: f64,
    pub(crate) age: f32,
    pub(crate) moment: Moment,
    /// A seed that is unique to this hit.
    pub(crate) seed: Seed,
}

impl Playback<'_> {
    /// What is playing now, if anything is.
    pub(crate) fn present(&self) -> Option<(Run, Moment)> {
        let run = self.runs(0.0).last().filter(|run| self.now < run.until)?;
        Some((run, self.moment(&run, self.now)))
    }

    pub(crate) fn moment(&self, run: &Run, time: f64) -> Moment {
        let clock = self.clock - (self.now - time);
        self.sequences[run.sequence].moment((time - run.from) * run.rate, clock)
    }

    /// The runs of the last `seconds`, in order.
    pub(crate) fn runs(&self, seconds: f32) -> impl Iterator<Item = Run> {
        let since = self.now - f64::from(seconds) - SLACK;
        let segments = (0..).zip(&self.segments);
        let segments = segments
            .filter(move |(_, segment)| segment.until >= since && segment.until > segment.from);
        segments.flat_map(move |(number, segment)| {
            self.runs_of(segment, self.pose_seed.with(number), since)
        })
    }

    fn runs_of(&self, segment: &Segment, seed: Seed, since: f64) -> impl Iterator<Item = Run> {
        let length = |sequence: u8| self.sequences[usize::from(sequence)].seconds() / segment.rate;
        let cycle: f64 = segment.cycle.iter().copied().map(length).sum();
        let cycle_at =
            |time: f64| if segment.repeats { (time - segment.from) / cycle } else { 0.0 };
        let last = cycle_at(self.now.min(segment.until));
        let cycles = cycle_at(since).max(last - MOST_CYCLES) as u32..=last as u32;
        let runs = cycles.flat_map(move |number| {
            let mut next = segment.from + f64::from(number) * cycle;
            (0..).zip(&segment.cycle).map(move |(turn, &sequence)| {
                let from = next;
                next += length(sequence);
                Run {
                    sequence: sequence.into(),
                    span: self.sequences[usize::from(sequence)].span,
                    from,
                    // Rounding must leave no gap before the next cycle.
                    until: if segment.repeats {
                        segment.until.min(next + 1e-9)
                    } else {
                        segment.until
                    },
                    rate: segment.rate,
                    is_lead_in: segment.is_lead_in,
                    seed: Seed(seed.0 ^ (u64::from(number) << 8 | turn)),
                }
            })
        });
        runs.filter(move |run| {
            run.from <= self.now + 1e-9 && run.from < run.until && run.until >= since
        })
    }

    /// The times in the last `seconds` that playback crossed one of the sorted `keys`. With a `period` they
    /// are keys of a global sequence.
    pub(crate) fn hits<'k, K>(
        &self,
        (keys, frame): (&'k [K], fn(&K) -> i32),
        period: Option<i32>,
        seconds: f32,
    ) -> impl Iterator<Item = KeyHit<'k, K>> {
        let since = self.now - f64::from(seconds);
        let runs = self.runs(seconds).filter(|run| !run.is_lead_in);
        let hits = runs.flat_map(move |run| {
            let window = [run.from.max(since), run.until.min(self.now) + SLACK];
            self.passes(run, period, window).flat_map(move |(span, origin, rate, seed)| {
                let frame_at = |time: f64| f64::from(span[0]) + (time - origin) * rate * 1000.0;
                let [first, last] =
                    [frame_at(window[0] - 1e-9).ceil(), frame_at(window[1]).floor()];
                let passed = [span[0].max(first as i32), span[1].min(last as i32)];
                between(keys, frame, passed).iter().map(move |key| {
                    let played = (f64::from(frame(key)) - f64::from(span[0])) / 1000.0;
                    let time = origin + played / rate;
                    KeyHit {
                        key,
                        time,
                        age: (self.now - time).max(0.0) as f32,
                        // A hair later, so that what is keyed at the same frame has taken effect.
                        moment: self.moment(&run, time + 1e-7),
                        seed: seed.with(frame(key) as u64),
                    }
                })
            })
        });
        hits.take(MOST_HITS)
    }

    /// The runs over a stretch of frames within a window of time: the frames, when they start, their rate,
    /// and a seed. There is one, unless the frames are those of a global sequence.
    fn passes(
        &self,
        run: Run,
        period: Option<i32>,
        [from, until]: [f64; 2],
    ) -> impl Iterator<Item = ([i32; 2], f64, f64, Seed)> {
        let own = period.is_none().then_some((run.span, run.from, run.rate, run.seed));
        let lead = self.clock - self.now;
        let global = period.filter(|&period| period > 0).into_iter().flat_map(move |period| {
            let length = f64::from(period) / 1000.0;
            let [first, last] = [from, until].map(|time| ((time + lead) / length).floor());
            (first.max(last - MOST_CYCLES) as i64..=last as i64)
                .map(move |lap| ([0, period], lap as f64 * length - lead, 1.0, Seed(lap as u64)))
        });
        own.into_iter().chain(global)
    }
}
