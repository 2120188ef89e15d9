use std::collections::HashMap;

use glam::{FloatExt, Vec2, Vec3};
use hotcast_frame::{Frame, Id};

/// Frames further apart than this many seconds are a cut, not motion.
const LONGEST_STEP: f32 = 1.0;
/// A figure or effect that goes faster than this has been teleported, and does not slide.
const FASTEST_WALK: f32 = 2000.0;

/// The moments between the last two frames, so that motion is smooth at any tick rate.
#[derive(Debug, Default)]
pub struct Tween {
    earlier: Frame,
    later: Frame,
    between: Frame,
    units: Vec<Pair>,
    missiles: Vec<Pair>,
    effects: Vec<Pair>,
    lightning: Vec<Pair>,
}

/// One thing's position in a list of the earlier frame, and in that of the later.
type Pair = (usize, usize);

impl Tween {
    /// Takes the next frame. One that does not closely follow the last is shown as it is.
    pub fn push(&mut self, frame: &Frame) {
        self.earlier = std::mem::replace(&mut self.later, frame.clone());
        self.between = frame.clone();
        if self.step() <= 0.0 || self.step() > LONGEST_STEP {
            self.earlier = Frame { time: frame.time, ..Frame::default() };
        }
        self.units = pairs(&self.earlier.units, &frame.units, |unit| unit.id);
        self.missiles = pairs(&self.earlier.missiles, &frame.missiles, |missile| missile.id);
        self.effects = pairs(&self.earlier.effects, &frame.effects, |effect| effect.id);
        self.lightning = pairs(&self.earlier.lightning, &frame.lightning, |bolt| bolt.id);
    }

    /// The simulated seconds between the two frames: zero after a cut.
    pub fn step(&self) -> f32 {
        self.later.time - self.earlier.time
    }

    /// The moment `progress` of the way from the earlier frame to the later, whose things it holds.
    pub fn at(&mut self, progress: f32) -> &Frame {
        let (t, stride) = (progress.clamp(0.0, 1.0), self.step() * FASTEST_WALK);
        let rewind = self.step() * (1.0 - t);
        let younger = |age: f32| (age - rewind).max(0.0);
        let slide = |a: Vec3, b: Vec3| if a.distance(b) > stride { b } else { a.lerp(b, t) };
        let (earlier, later, now) = (&self.earlier, &self.later, &mut self.between);

        now.time = later.time - rewind;
        for &(from, to) in &self.units {
            let (a, b, unit) = (&earlier.units[from], &later.units[to], &mut now.units[to]);
            unit.at = slide(a.at, b.at);
            unit.facing = turn(a.facing, b.facing, t);
            unit.life = a.life.lerp(b.life, t);
            unit.pose_time = younger(b.pose_time);
            // A model may play at any pace, and may have started again.
            let (before, after) = (a.animation.time, b.animation.time);
            unit.animation.time =
                if before <= after { before.lerp(after, t) } else { younger(after) };
        }
        for &(from, to) in &self.missiles {
            let (a, b) = (&earlier.missiles[from], &later.missiles[to]);
            now.missiles[to].at = a.at.lerp(b.at, t);
            now.missiles[to].velocity = a.velocity.lerp(b.velocity, t);
            if let (Some(a), Some(b), Some(sprite)) =
                (a.sprite, b.sprite, &mut now.missiles[to].sprite)
            {
                // An animation that has started again does not run backwards.
                sprite.progress = a.progress.min(b.progress).lerp(b.progress, t);
                sprite.facing = turn(a.facing, b.facing, t);
            }
        }
        for (missile, latest) in now.missiles.iter_mut().zip(&later.missiles) {
            missile.age = younger(latest.age);
        }
        for (pulse, latest) in now.pulses.iter_mut().zip(&later.pulses) {
            pulse.age = younger(latest.age);
        }
        for &(from, to) in &self.effects {
            let (a, b, effect) = (&earlier.effects[from], &later.effects[to], &mut now.effects[to]);
            effect.at = slide(a.at, b.at);
            effect.facing = turn(a.facing, b.facing, t);
        }
        let afterglow = now.afterglow.iter_mut().zip(&later.afterglow);
        for (effect, latest) in now.effects.iter_mut().zip(&later.effects).chain(afterglow) {
            effect.age = younger(latest.age);
            effect.ending = latest.ending.map(younger);
        }
        for &(from, to) in &self.lightning {
            let (a, b) = (earlier.lightning[from].ends, later.lightning[to].ends);
            now.lightning[to].ends = [slide(a[0], b[0]), slide(a[1], b[1])];
        }
        for (bolt, latest) in now.lightning.iter_mut().zip(&later.lightning) {
            bolt.age = younger(latest.age);
        }
        now
    }
}

fn pairs<T>(earlier: &[T], later: &[T], id: impl Fn(&T) -> Id) -> Vec<Pair> {
    let places: HashMap<Id, usize> = earlier.iter().map(&id).zip(0..).collect();
    later.iter().zip(0..).filter_map(|(thing, to)| Some((*places.get(&id(thing))?, to))).collect()
}

fn turn(from: Vec2, to: Vec2, progress: f32) -> Vec2 {
    from.lerp(to, progress).normalize_or(to)
}

#[cfg(test)]
mod tests {
    use hotcast_frame::{AnimationState, Effect, Figure, Shape};

    use super::*;
    use crate::testing::{figure, frame};

    /// Where units are half way between two frames, each given as a time and its units' ids and xs.
    fn half_way(frames: [(f32, &[(u64, f32)]); 2]) -> Vec<f32> {
        let mut tween = Tween::default();
        for (time, units) in frames {
            let units = units.iter().map(|&(id, x)| figure(id, Shape::Soldier, x, 0.0));
            tween.push(&Frame { time, ..frame(units) });
        }
        tween.at(0.5).units.iter().map(|unit| unit.at.x).collect()
    }

    #[test]
    fn units_are_matched_by_id_as_others_come_and_go() {
        let xs = half_way([(1.0, &[(1, 0.0), (2, 100.0)]), (1.05, &[(2, 110.0), (3, 50.0)])]);
        assert_eq!(xs, [105.0, 50.0]);
    }

    #[test]
    fn models_play_on_between_frames_at_their_own_pace() {
        let mut tween = Tween::default();
        // One keeps time, one is stopped, and one starts again.
        for (time, played) in [(1.0, [2.0, 2.0, 2.0]), (1.5, [2.5, 2.0, 0.375])] {
            let units = (0..).zip(played).map(|(id, time)| Figure {
                animation: AnimationState { time, ..AnimationState::default() },
                ..figure(id, Shape::Soldier, 0.0, 0.0)
            });
            let gone = Effect { age: time + 4.0, ending: Some(time + 2.0), ..Effect::default() };
            tween.push(&Frame { time, afterglow: vec![gone], ..frame(units) });
        }
        let Frame { units, afterglow, .. } = tween.at(0.5);
        assert_eq!(
            Vec::from_iter(units.iter().map(|unit| unit.animation.time)),
            [2.25, 2.0, 0.125]
        );
        assert_eq!((afterglow[0].age, afterglow[0].ending), (5.25, Some(3.25)));
    }

    #[test]
    fn a_teleport_does_not_slide() {
        assert_eq!(half_way([(1.0, &[(1, 0.0)]), (1.05, &[(1, 800.0)])]), [800.0]);
    }

    #[test]
    fn a_rewind_or_a_leap_is_a_cut() {
        assert_eq!(half_way([(1.0, &[(1, 0.0)]), (0.95, &[(1, 10.0)])]), [10.0]);
        assert_eq!(half_way([(1.0, &[(1, 0.0)]), (9.0, &[(1, 10.0)])]), [10.0]);
    }
}
