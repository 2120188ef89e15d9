//! Random numbers that need no memory.

use fastrand::Rng;

/// The same keys always lead to the same seed, and the same seed to the same numbers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    /// Another seed, chosen by this one and `key`.
    pub(crate) fn with(self, key: u64) -> Self {
        Self(Rng::with_seed(self.0 ^ key.wrapping_mul(0x9e37_79b9_7f4a_7c15)).u64(..))
    }

    /// The numbers that it leads to.
    pub(crate) fn rng(self) -> Rng {
        Rng::with_seed(self.0)
    }
}

/// A number from -1 up to 1.
pub(crate) fn signed(rng: &mut Rng) -> f32 {
    rng.f32() * 2.0 - 1.0
}
