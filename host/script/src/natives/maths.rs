//! Numbers. Where a function has no answer, the game gives zero.

use crate::machine::Machine;
use crate::value::Handle;

natives! { cx;
    Deg2Rad(degrees: real) -> real = degrees.to_radians();
    Rad2Deg(radians: real) -> real = radians.to_degrees();
    Sin(radians: real) -> real = libm::sinf(radians);
    Cos(radians: real) -> real = libm::cosf(radians);
    Tan(radians: real) -> real = libm::tanf(radians);
    Asin(y: real) -> real = defined(libm::asinf(y))?;
    Acos(x: real) -> real = defined(libm::acosf(x))?;
    Atan(x: real) -> real = libm::atanf(x);
    // Adding zero drops the sign of -0, which would turn the result half a circle or a whole one.
    Atan2(y: real, x: real) -> real = libm::atan2f(y + 0.0, x + 0.0);
    SquareRoot(x: real) -> real = defined(x.sqrt())?;
    Pow(x: real, power: real) -> real = defined(libm::powf(x, power)).filter(|_| x != 0.0 || power >= 0.0)?;
    MathRound(x: real) -> integer = x.round() as i32;
    I2R(whole: integer) -> real = whole as f32;
    R2I(x: real) -> integer = x as i32;
    BlzBitOr(x: integer, y: integer) -> integer = x | y;
    BlzBitAnd(x: integer, y: integer) -> integer = x & y;
    BlzBitXor(x: integer, y: integer) -> integer = x ^ y;
    GetHandleId(any: handle) -> integer = { let Handle(id) = any; id };

    // As in the game, bounds that are the wrong way round give numbers from `low` upwards, and the range of
    // all integers has one number in it.
    GetRandomInt(low: integer, high: integer) -> integer =
        low.wrapping_add_unsigned(cx.below(low.abs_diff(high).wrapping_add(1).into()));
    GetRandomReal(low: real, high: real) -> real = {
        let span = (f64::from(high) - f64::from(low)).abs();
        let [drawn, end] = [cx.share(), 1.0].map(|share| (f64::from(low) + share * span) as f32);
        // Rounding must not reach the end, which is left out.
        drawn.min(end.next_down()).max(low)
    };
    SetRandomSeed(seed: integer) = cx.state.seed.replace(seed.cast_unsigned().into());
}

fn defined(result: f32) -> Option<f32> {
    Some(result).filter(|result| !result.is_nan())
}

impl Machine<'_, '_> {
    /// A random number from 0 up to but not including 1.
    pub(super) fn share(&mut self) -> f64 {
        f64::from(self.below(1 << 24)) / f64::from(1 << 24)
    }

    /// A random number below `count`, which is at most 2^32. A script that has set a seed has numbers of its
    /// own, so that it cannot make fights repeat.
    pub(super) fn below(&mut self, count: u64) -> u32 {
        let bits = match &mut self.state.seed {
            Some(seed) => {
                *seed = xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes());
                *seed >> 32
            }
            None => self.world.random().into(),
        };
        ((bits * count) >> 32) as u32
    }
}
