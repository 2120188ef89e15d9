//! An emitter's particles, each worked out from when it was born.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};

use super::{Canvas, Quad, View};
use crate::model::Moment;
use crate::model::parts::{Emitter, Look, Track};
use crate::seed::{Seed, signed};
use crate::{Actor, Paint};

/// How many particles one stream or one burst has alive. A denser one is thinned.
const MOST_ALIVE: f32 = 2048.0;
/// Its multiples are spread as evenly between whole numbers as any can be.
const GOLDEN: f64 = 0.618_033_988_749_895;

/// A particle, now.
pub(super) struct Mote {
    pub(super) at: Vec3,
    pub(super) velocity: Vec3,
    /// The way that it set out.
    pub(super) heading: Vec3,
    pub(super) age: f32,
    pub(super) scale: f32,
}

/// What the particles of one emitter of one actor share.
struct Spray<'a> {
    actor: &'a Actor<'a>,
    emitter: &'a Emitter,
    camera: &'a Mat3,
    /// Where the emitter is now, if it carries its particles.
    carrier: Option<Affine3A>,
    color: Vec4,
    seed: Seed,
}

impl Canvas {
    pub(super) fn particles(
        &mut self,
        actor: &Actor<'_>,
        (number, emitter): (usize, &Emitter),
        camera: &Mat3,
    ) {
        let (look, reel, first) = (&emitter.look, &actor.reel, self.quads.len());
        let Some(latest) = reel.takes(look.life).last().filter(|_| look.life > 0.0) else { return };
        let carrier = emitter.carries.then(|| {
            let moment = reel.moment(&latest, reel.now.min(latest.until));
            actor.placement * actor.model.parts.place_of(emitter.node, &moment, Some(camera))
        });
        let (paint, color) = look.image.paint(look.blend, Some(actor));
        let (color, seed) = (color.with_w(actor.tint.w), actor.seed.with(number as u64));
        let spray = Spray { actor, emitter, camera, carrier, color, seed };
        if emitter.squirts {
            self.bursts(&spray)
        } else {
            self.stream(&spray)
        }
        let paint = Paint { lit: look.lit, ..paint };
        self.close_batch(first, paint, emitter.priority, actor.placement.translation.into());
    }

    /// A particle may be born at each tick of a clock that runs at the emitter's highest rate. At a lower
    /// rate, an even share of those ticks is used.
    fn stream(&mut self, spray: &Spray<'_>) {
        let (emitter, reel) = (spray.emitter, &spray.actor.reel);
        let life = emitter.look.life;
        let highest = emitter.rate.values().fold(0.0, f32::max);
        let ticks = f64::from(highest.min(MOST_ALIVE / life));
        let lead = reel.clock - reel.now;
        for take in reel.takes(life) {
            let is_ever_on =
                |track: &Track<f32>| track.values_in(take.span).any(|value| value > 0.0);
            if ticks <= 0.0 || !is_ever_on(&emitter.visibility) || !is_ever_on(&emitter.rate) {
                continue;
            }
            let window = [take.from.max(reel.now - f64::from(life)), take.until.min(reel.now)];
            let [first, last] = window.map(|time| ((time + lead) * ticks).floor() as i64);
            for tick in (first..last).map(|tick| tick + 1) {
                if !self.strive() {
                    return;
                }
                let time = tick as f64 / ticks - lead;
                let moment = reel.moment(&take, time);
                let threshold = (tick as f64 * GOLDEN).rem_euclid(1.0) as f32 * highest;
                if emitter.rate.at(&moment) > threshold && emitter.visibility.at(&moment) > 0.0 {
                    let place = spray.place(time, &moment);
                    let dice = &mut spray.seed.with(tick as u64).dice();
                    let mote = spray.launch(&place, &moment, (reel.now - time) as f32, dice);
                    self.add_mote(&emitter.look, &mote, spray.color);
                }
            }
        }
    }

    fn bursts(&mut self, spray: &Spray<'_>) {
        let Emitter { look, rate, visibility, .. } = spray.emitter;
        let reel = &spray.actor.reel;
        for burst in reel.strikes((&rate.keys, |key| key.frame), rate.period, look.life) {
            if burst.key.value < 1.0 || visibility.at(&burst.moment) <= 0.0 {
                continue;
            }
            let place = spray.place(burst.time, &burst.moment);
            let dice = &mut spray.seed.with(burst.seed.0).dice();
            for _ in 0..burst.key.value.min(MOST_ALIVE) as u32 {
                if !self.strive() {
                    return;
                }
                let mote = spray.launch(&place, &burst.moment, burst.age, dice);
                self.add_mote(look, &mote, spray.color);
            }
        }
    }

    /// Adds a particle's head and tail.
    pub(super) fn add_mote(&mut self, look: &Look, mote: &Mote, color: Vec4) {
        let lived = (mote.age / look.life).clamp(0.0, 1.0);
        let (half, share) = if lived < look.middle {
            (0, lived / look.middle)
        } else {
            (1, ((lived - look.middle) / (1.0 - look.middle)).min(1.0))
        };
        let color = look.colors[half].lerp(look.colors[half + 1], share) * color;
        let size = look.sizes[half] + (look.sizes[half + 1] - look.sizes[half]) * share;
        let (size, at, View { right, up, .. }) = (size * mote.scale, mote.at, self.view);
        if let Some(cells) = look.head {
            let ahead = mote.heading.truncate().normalize_or(Vec2::Y);
            let level = [-ahead.perp(), ahead].map(|way| way.extend(0.0));
            let [right, up] = if look.level { level } else { [right, up] }.map(|way| way * size);
            let corners = [up - right, -up - right, right - up, right + up].map(|way| at + way);
            self.add_quad(Quad::new(corners, look.sheet.bounds(cells[half].at(share)), color));
        }
        if let Some(cells) = look.tail {
            let end = at - mote.velocity * look.tail_length;
            let side = mote.velocity.cross(right.cross(up)).normalize_or(right) * size;
            let corners = [at - side, end - side, end + side, at + side];
            self.add_quad(Quad::new(corners, look.sheet.bounds(cells[half].at(share)), color));
        }
    }
}

impl Spray<'_> {
    /// What a particle that was born at some time moves from.
    fn place(&self, time: f64, moment: &Moment) -> Affine3A {
        self.carrier.unwrap_or_else(|| {
            let own = self.actor.model.parts.place_of(self.emitter.node, moment, Some(self.camera));
            self.actor.placement_at(time) * own
        })
    }

    fn launch(&self, place: &Affine3A, moment: &Moment, age: f32, dice: &mut Rng) -> Mote {
        let emitter = self.emitter;
        let [x, y] = emitter.area.each_ref().map(|side| side.at(moment) / 2.0 * signed(dice));
        let way = stray(emitter.latitude.at(moment), emitter.fans, dice);
        let speed = emitter.speed.at(moment) * (1.0 + emitter.variation.at(moment) * signed(dice));
        let heading = place.transform_vector3(way);
        let scale = place.matrix3.x_axis.length();
        let down =
            if emitter.carries { -Vec3::from(place.matrix3.z_axis) } else { -Vec3::Z * scale };
        let fall = down * emitter.gravity.at(moment) * age;
        let at =
            place.transform_point3(Vec3::new(x, y, 0.0)) + (heading * speed + fall / 2.0) * age;
        Mote { at, velocity: heading * speed + fall, heading, age, scale }
    }
}

/// A unit vector up to so many `degrees` from z: in a cone, or else in a fan towards y.
pub(super) fn stray(degrees: f32, fans: bool, dice: &mut Rng) -> Vec3 {
    let tilt = Vec2::from_angle(degrees.to_radians() * signed(dice));
    let bearing = if fans { Vec2::Y } else { Vec2::from_angle(TAU * dice.f32()) };
    (bearing * tilt.y).extend(tilt.x)
}
