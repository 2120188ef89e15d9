use std::collections::HashMap;

use glam::{FloatExt, Vec2, Vec3};
use hotcast_frame::{Figure, Frame, Id};

/// Frames further apart than this many seconds are a cut, not motion.
const LONGEST_STEP: f32 = 1.0;
/// A figure that goes faster than this without being pushed has been teleported, and does not glide.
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
    text_tags: Vec<Pair>,
    /// Where each figure that has been pushed between the frames glides from, by its place in the later one.
    /// Whatever hangs from a figure is at that very place.
    pushed: HashMap<Spot, Vec2>,
}

/// A point on the ground, exactly.
type Spot = [u32; 2];

fn spot(at: Vec3) -> Spot {
    [at.x.to_bits(), at.y.to_bits()]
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
        self.text_tags = pairs(&self.earlier.text_tags, &frame.text_tags, |tag| tag.id);
        let pushed = self.units.iter().filter_map(|&(from, to)| {
            let (a, b) = (&self.earlier.units[from], &frame.units[to]);
            Some((spot(b.at), self.start_of_push(a, b)?))
        });
        self.pushed = pushed.collect();
    }

    /// Where a figure glides from, if it has been pushed since the earlier frame.
    fn start_of_push(&self, earlier: &Figure, later: &Figure) -> Option<Vec2> {
        let slide = later.slide.filter(|slide| slide.until > self.earlier.time)?;
        let was_at = earlier.at.truncate();
        let was_teleported_first = slide.began >= self.earlier.time
            && was_at.distance(slide.from) > self.step() * FASTEST_WALK;
        Some(if was_teleported_first { slide.from } else { was_at })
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
        let slide = |a: Vec3, b: Vec3| match self.pushed.get(&spot(b)) {
            Some(start) => start.extend(a.z).lerp(b, t),
            None if a.distance(b) > stride => b,
            None => a.lerp(b, t),
        };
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
        // One that is new has no earlier place, so it is taken back along its path.
        for (missile, latest) in now.missiles.iter_mut().zip(&later.missiles) {
            missile.at = latest.at - latest.velocity * rewind.min(latest.age);
            missile.age = younger(latest.age);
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
        for (pulse, latest) in now.pulses.iter_mut().zip(&later.pulses) {
            pulse.age = younger(latest.age);
        }
        for &(from, to) in &self.effects {
            let (a, b, effect) = (&earlier.effects[from], &later.effects[to], &mut now.effects[to]);
            effect.at = if b.on.is_some() { slide(a.at, b.at) } else { a.at.lerp(b.at, t) };
            effect.facing = turn(a.facing, b.facing, t);
        }
        let afterglow = now.afterglow.iter_mut().zip(&later.afterglow);
        for (effect, latest) in now.effects.iter_mut().zip(&later.effects).chain(afterglow) {
            effect.age = younger(latest.age);
            effect.ending = latest.ending.map(younger);
            if let Some((style, latest)) = effect.style.as_mut().zip(latest.style) {
                style.time = younger(latest.time);
            }
        }
        for &(from, to) in &self.effects {
            let styles = [earlier.effects[from].style, later.effects[to].style];
            if let ([Some(a), Some(b)], Some(style)) = (styles, &mut now.effects[to].style) {
                style.scale = a.scale.lerp(b.scale, t);
                // It may play at any pace, and may have started again.
                if a.names.is_some() == b.names.is_some() && a.time <= b.time {
                    style.time = a.time.lerp(b.time, t);
                }
            }
        }
        for &(from, to) in &self.text_tags {
            let (a, b, tag) =
                (&earlier.text_tags[from], &later.text_tags[to], &mut now.text_tags[to]);
            (tag.at, tag.drift) = (slide(a.at, b.at), a.drift.lerp(b.drift, t));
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
    use hotcast_frame::{AnimationState, Bolt, Effect, Projectile, Shape, Slide};

    use super::*;
    use crate::testing::{bolt, figure, frame};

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

    /// The moment half way from a frame at 1 s to one a tick later.
    fn between(earlier: Frame, later: Frame) -> Frame {
        let mut tween = Tween::default();
        tween.push(&Frame { time: 1.0, ..earlier });
        tween.push(&Frame { time: 1.05, ..later });
        tween.at(0.5).clone()
    }

    /// A unit with a buff's art on it and lightning that ends at it.
    fn adorned(x: f32, slide: Option<Slide>) -> Frame {
        let at = Vec3::X * x;
        Frame {
            effects: vec![Effect { at, on: Some(Id(1)), ..Effect::default() }],
            lightning: vec![Bolt { ends: [Vec3::Y, at + Vec3::Z * 60.0], ..bolt() }],
            ..frame([Figure { slide, ..figure(1, Shape::Soldier, x, 0.0) }])
        }
    }

    #[test]
    fn a_pushed_unit_glides_at_any_speed_with_all_that_hangs_from_it() {
        let slide = |from, began, until| Some(Slide { from: Vec2::X * from, began, until });
        for (case, before, after, expected) in [
            ("a push that begins", None, slide(0.0, 1.0, 1.05), 400.0),
            ("one that goes on", slide(-900.0, 0.9, 1.0), slide(-900.0, 0.9, 1.05), 400.0),
            ("a teleport and then a push", None, slide(600.0, 1.0, 1.05), 700.0),
            ("a teleport that ends a push", slide(-900.0, 0.9, 1.0), None, 800.0),
            ("a jump after a push", slide(-900.0, 0.9, 1.0), slide(-900.0, 0.9, 1.0), 800.0),
        ] {
            let Frame { units, effects, lightning, .. } =
                between(adorned(0.0, before), adorned(800.0, after));
            assert_eq!(
                [units[0].at.x, effects[0].at.x, lightning[0].ends[1].x],
                [expected; 3],
                "{case}"
            );
        }
    }

    #[test]
    fn an_effect_that_is_moved_glides_however_far() {
        let with_effect = |x| Frame {
            effects: vec![Effect { at: Vec3::X * x, ..Effect::default() }],
            ..frame([])
        };
        assert_eq!(between(with_effect(0.0), with_effect(900.0)).effects[0].at.x, 450.0);
    }

    #[test]
    fn a_projectile_glides_from_its_first_tick() {
        let flying = |x, age| {
            let (at, velocity) = (Vec3::X * x, Vec3::X * 6000.0);
            let missile = Projectile { id: Id(1), art: None, at, velocity, age, sprite: None };
            Frame { missiles: vec![missile], ..frame([]) }
        };
        for (earlier, later, expected) in [
            (frame([]), flying(300.0, 0.05), 150.0),
            (flying(300.0, 0.05), flying(600.0, 0.1), 450.0),
        ] {
            let x = between(earlier, later).missiles[0].at.x;
            assert!((x - expected).abs() < 0.01, "{x}");
        }
    }

    #[test]
    fn a_rewind_or_a_leap_is_a_cut() {
        assert_eq!(half_way([(1.0, &[(1, 0.0)]), (0.95, &[(1, 10.0)])]), [10.0]);
        assert_eq!(half_way([(1.0, &[(1, 0.0)]), (9.0, &[(1, 10.0)])]), [10.0]);
    }
}
