/// Repeatable random numbers (SplitMix64). The same keys always roll the same numbers, so nothing random
/// has to be remembered between frames.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyedRng(u64);

impl KeyedRng {
    pub(crate) fn new(key: u64) -> Self {
        Self(0).with(key)
    }

    /// A new generator, seeded from this one and `key`.
    pub(crate) fn with(mut self, key: u64) -> Self {
        self.0 ^= key;
        Self(self.bits())
    }

    /// A number from 0 up to 1.
    pub(crate) fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    /// A number from -1 up to 1.
    pub(crate) fn signed(&mut self) -> f32 {
        self.unit() * 2.0 - 1.0
    }

    /// One of some things.
    pub(crate) fn pick<T: Copy, const N: usize>(&mut self, among: &[T; N]) -> T {
        among[(self.unit() * N as f32) as usize]
    }

    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
