//! An emitter's particles, each worked out from when it was born.

use std::f32::consts::TAU;

use fastrand::Rng;
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};

use super::{Canvas, Quad, View};
use crate::model::Moment;
use crate::model::parts::{Emitter, Look, Track};
use crate::seed::{Seed, signed};
use crate::{ModelInstance, Paint};

/// How many particles one stream or one burst has alive. A denser one is thinned.
const MOST_ALIVE: f32 = 2048.0;
/// The golden ratio's fraction, whose multiples modulo 1 are evenly spread.
const GOLDEN: f64 = 0.618_033_988_749_895;

/// A particle, now.
pub(super) struct Particle {
    pub(super) at: Vec3,
    pub(super) velocity: Vec3,
    /// Its direction at birth.
    pub(super) heading: Vec3,
    pub(super) age: f32,
    pub(super) scale: f32,
}

/// What the particles of one emitter of one instance share.
struct Emission<'a> {
    instance: &'a ModelInstance<'a>,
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
        instance: &ModelInstance<'_>,
        (number, emitter): (usize, &Emitter),
        camera: &Mat3,
    ) {
        let (look, playback, first) = (&emitter.look, &instance.playback, self.quads.len());
        let Some(latest) = playback.runs(look.life).last().filter(|_| look.life > 0.0) else {
            return;
        };
        let carrier = emitter.carries.then(|| {
            let moment = playback.moment(&latest, playback.now.min(latest.until));
            instance.placement * instance.model.parts.place_of(emitter.node, &moment, Some(camera))
        });
        let (paint, color) = look.image.paint(look.blend, Some(instance));
        let (color, seed) = (color.with_w(instance.tint.w), instance.seed.with(number as u64));
        let emission = Emission { instance, emitter, camera, carrier, color, seed };
        if emitter.squirts {
            self.bursts(&emission)
        } else {
            self.stream(&emission)
        }
        let paint = Paint { lit: look.lit, ..paint };
        self.close_batch(first, paint, emitter.priority, instance.placement.translation.into());
    }

    /// A particle may be born at each tick of a clock that runs at the emitter's highest rate. At a lower
    /// rate, an even share of those ticks is used.
    fn stream(&mut self, emission: &Emission<'_>) {
        let (emitter, playback) = (emission.emitter, &emission.instance.playback);
        let life = emitter.look.life;
        let highest = emitter.rate.values().fold(0.0, f32::max);
        let ticks = f64::from(highest.min(MOST_ALIVE / life));
        let lead = playback.clock - playback.now;
        for run in playback.runs(life) {
            let is_ever_on =
                |track: &Track<f32>| track.values_in(run.span).any(|value| value > 0.0);
            if ticks <= 0.0 || !is_ever_on(&emitter.visibility) || !is_ever_on(&emitter.rate) {
                continue;
            }
            let window =
                [run.from.max(playback.now - f64::from(life)), run.until.min(playback.now)];
            let [first, last] = window.map(|time| ((time + lead) * ticks).floor() as i64);
            for tick in (first..last).map(|tick| tick + 1) {
                if !self.spend_effort() {
                    return;
                }
                let time = tick as f64 / ticks - lead;
                let moment = playback.moment(&run, time);
                let threshold = (tick as f64 * GOLDEN).rem_euclid(1.0) as f32 * highest;
                if emitter.rate.at(&moment) > threshold && emitter.visibility.at(&moment) > 0.0 {
                    let place = emission.place(time, &moment);
                    let rng = &mut emission.seed.with(tick as u64).rng();
                    let particle =
                        emission.launch(&place, &moment, (playback.now - time) as f32, rng);
                    self.add_particle(&emitter.look, &particle, emission.color);
                }
            }
        }
    }

    fn bursts(&mut self, emission: &Emission<'_>) {
        let Emitter { look, rate, visibility, .. } = emission.emitter;
        let playback = &emission.instance.playback;
        for burst in playback.hits((&rate.keys, |key| key.frame), rate.period, look.life) {
            if burst.key.value < 1.0 || visibility.at(&burst.moment) <= 0.0 {
                continue;
            }
            let place = emission.place(burst.time, &burst.moment);
            let rng = &mut emission.seed.with(burst.seed.0).rng();
            for _ in 0..burst.key.value.min(MOST_ALIVE) as u32 {
                if !self.spend_effort() {
                    return;
                }
                let particle = emission.launch(&place, &burst.moment, burst.age, rng);
                self.add_particle(look, &particle, emission.color);
            }
        }
    }

    /// Adds a particle's head and tail.
    pub(super) fn add_particle(&mut self, look: &Look, particle: &Particle, color: Vec4) {
        let lived = (particle.age / look.life).clamp(0.0, 1.0);
        let (half, share) = if lived < look.middle {
            (0, lived / look.middle)
        } else {
            (1, ((lived - look.middle) / (1.0 - look.middle)).min(1.0))
        };
        let color = look.colors[half].lerp(look.colors[half + 1], share) * color;
        let size = look.sizes[half] + (look.sizes[half + 1] - look.sizes[half]) * share;
        let (size, at, View { right, up, .. }) = (size * particle.scale, particle.at, self.view);
        if let Some(cells) = look.head {
            let ahead = particle.heading.truncate().normalize_or(Vec2::Y);
            let level = [-ahead.perp(), ahead].map(|way| way.extend(0.0));
            let [right, up] = if look.level { level } else { [right, up] }.map(|way| way * size);
            let corners = [up - right, -up - right, right - up, right + up].map(|way| at + way);
            self.add_quad(Quad::new(corners, look.sheet.bounds(cells[half].at(share)), color));
        }
        if let Some(cells) = look.tail {
            let end = at - particle.velocity * look.tail_length;
            let side = particle.velocity.cross(right.cross(up)).normalize_or(right) * size;
            let corners = [at - side, end - side, end + side, at + side];
            self.add_quad(Quad::new(corners, look.sheet.bounds(cells[half].at(share)), color));
        }
    }
}

impl Emission<'_> {
    /// The emitter's transform for a particle that was born at `time`.
    fn place(&self, time: f64, moment: &Moment) -> Affine3A {
        self.carrier.unwrap_or_else(|| {
            let own =
                self.instance.model.parts.place_of(self.emitter.node, moment, Some(self.camera));
            self.instance.placement_at(time) * own
        })
    }

    fn launch(&self, place: &Affine3A, moment: &Moment, age: f32, rng: &mut Rng) -> Particle {
        let emitter = self.emitter;
        let [x, y] = emitter.area.each_ref().map(|side| side.at(moment) / 2.0 * signed(rng));
        let way = stray(emitter.latitude.at(moment), emitter.fans, rng);
        let speed = emitter.speed.at(moment) * (1.0 + emitter.variation.at(moment) * signed(rng));
        let heading = place.transform_vector3(way);
        let scale = place.matrix3.x_axis.length();
        let down =
            if emitter.carries { -Vec3::from(place.matrix3.z_axis) } else { -Vec3::Z * scale };
        let fall = down * emitter.gravity.at(moment) * age;
        let at =
            place.transform_point3(Vec3::new(x, y, 0.0)) + (heading * speed + fall / 2.0) * age;
        Particle { at, velocity: heading * speed + fall, heading, age, scale }
    }
}

/// A unit vector up to so many `degrees` from z: in a cone, or else in a fan towards y.
pub(super) fn stray(degrees: f32, fans: bool, rng: &mut Rng) -> Vec3 {
    let tilt = Vec2::from_angle(degrees.to_radians() * signed(rng));
    let bearing = if fans { Vec2::Y } else { Vec2::from_angle(TAU * rng.f32()) };
    (bearing * tilt.y).extend(tilt.x)
}
