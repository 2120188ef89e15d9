//! Weather's particles. Each square of ground has its own stream, so they stay put as the camera moves.

use glam::{EulerRot, Quat, Vec2};

use super::Canvas;
use super::particles::{Particle, stray};
use crate::seed::{Seed, signed};
use crate::{Paint, WeatherEmitter};

/// How many particles are alive over one square, and over one area. Denser weather is thinned.
const MOST_IN_SQUARE: f32 = 1024.0;
const MOST_IN_AREA: f32 = 32_768.0;
/// How many squares along each side of an area are drawn.
const MOST_SQUARES: i32 = 64;

impl Canvas {
    /// Adds weather at a frame's `time`, between a south-west and a north-east corner, which should be
    /// cut down to what is in view. `ground` gives the height of the land.
    pub fn weather(
        &mut self,
        fall: &WeatherEmitter,
        [low, high]: [Vec2; 2],
        time: f32,
        ground: impl Fn(Vec2) -> f32,
    ) {
        let (look, first) = (&fall.look, self.quads.len());
        let corner = (low / WeatherEmitter::SQUARE).floor();
        let squares = ((high / WeatherEmitter::SQUARE).ceil() - corner).as_ivec2();
        let [columns, rows] = squares.to_array().map(|count| count.clamp(0, MOST_SQUARES));
        let rate = fall.rate.min(MOST_IN_SQUARE / look.life);
        if !(look.life > 0.0 && rate > 0.0) {
            return;
        }
        let stride = ((columns * rows) as f32 * rate * look.life / MOST_IN_AREA).ceil().max(1.0);
        let rate = f64::from(rate / stride);
        let tilt = Quat::from_euler(
            EulerRot::XYZ,
            fall.tilt.x.to_radians(),
            fall.tilt.y.to_radians(),
            0.0,
        );
        let (paint, color) = look.image.paint(look.blend, None);

        for square in 0..columns * rows {
            let square = corner + Vec2::new((square % columns) as f32, (square / columns) as f32);
            let seed = Seed(square.x.to_bits().into()).with(square.y.to_bits().into());
            let now = f64::from(time) * rate + f64::from(seed.rng().f32());
            for tick in (now - f64::from(look.life) * rate).floor() as i64..now.floor() as i64 {
                let (rng, age) =
                    (&mut seed.with(tick as u64).rng(), (now - tick as f64 - 1.0) / rate);
                let (age, end) = (
                    age as f32,
                    (square + Vec2::new(rng.f32(), rng.f32())) * WeatherEmitter::SQUARE,
                );
                if !self.spend_effort() || end.cmplt(low).any() || end.cmpgt(high).any() {
                    continue;
                }
                let heading = tilt * stray(fall.latitude, false, rng);
                let speed = fall.speed * (1.0 + fall.variation * signed(rng));
                let gone = |age: f32| heading * (speed + fall.acceleration * age / 2.0) * age;
                // It ends its life over its square, so that a slanting rain still wets the area.
                let start = (end - gone(look.life).truncate()).extend(ground(end) + fall.height);
                let velocity = heading * (speed + fall.acceleration * age);
                let particle =
                    Particle { at: start + gone(age), velocity, heading, age, scale: 1.0 };
                self.add_particle(look, &particle, color);
            }
        }
        self.close_batch(first, Paint { lit: look.lit, ..paint }, i32::MAX, self.view.eye);
    }
}
