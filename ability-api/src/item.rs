use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

/// A handle to an item, carried or on the ground. Like a [`Unit`](crate::Unit) it is safe to keep for ever.
///
/// An item that is used up leaves its carrier at once, but can be asked about until the tick ends.
#[repr(transparent)]
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    StableAbi,
)]
pub struct Item(u64);

#[doc(hidden)]
impl Item {
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub const fn to_bits(self) -> u64 {
        self.0
    }
}
