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
    Atan2(y: real, x: real) -> real = libm::atan2f(y, x);
    SquareRoot(x: real) -> real = defined(x.sqrt())?;
    Pow(x: real, power: real) -> real = defined(libm::powf(x, power)).filter(|_| x != 0.0 || power >= 0.0)?;
    MathRound(x: real) -> integer = x.round() as i32;
    I2R(whole: integer) -> real = whole as f32;
    R2I(x: real) -> integer = x as i32;
    BlzBitOr(x: integer, y: integer) -> integer = x | y;
    BlzBitAnd(x: integer, y: integer) -> integer = x & y;
    BlzBitXor(x: integer, y: integer) -> integer = x ^ y;
    GetHandleId(any: handle) -> integer = { let Handle(id) = any; id };

    GetRandomInt(low: integer, high: integer) -> integer = {
        low.min(high).wrapping_add_unsigned(cx.below(u64::from(low.abs_diff(high)) + 1))
    };
    GetRandomReal(low: real, high: real) -> real = {
        let share = f64::from(cx.below(1 << 24)) / f64::from(1 << 24);
        (f64::from(low) + share * (f64::from(high) - f64::from(low))) as f32
    };
    SetRandomSeed(seed: integer) = cx.state.seed.replace(seed.cast_unsigned().into());
}

fn defined(result: f32) -> Option<f32> {
    Some(result).filter(|result| !result.is_nan())
}

impl Machine<'_, '_> {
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
