use std::fmt;
use std::str::FromStr;

use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

/// A four-character id of an ability, buff, unit type or item, such as `AOcl`. Case matters.
///
/// ```
/// # use ability_api::prelude::*;
/// assert_eq!("AOcl".parse(), Ok(rawcode!("AOcl")));
/// assert!("Chain Lightning".parse::<Rawcode>().is_err());
/// ```
#[repr(transparent)]
#[derive(
    Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, StableAbi,
)]
pub struct Rawcode(u32);

/// A [`Rawcode`] that is checked at compile time.
///
/// ```
/// assert_eq!(ability_api::rawcode!("AOcl").to_string(), "AOcl");
/// ```
#[macro_export]
macro_rules! rawcode {
    ($text:literal) => {
        const {
            match $crate::Rawcode::new($text) {
                Some(code) => code,
                None => panic!("a rawcode is four printable ASCII characters"),
            }
        }
    };
}

impl Rawcode {
    /// The code that `text` spells, if it is four printable ASCII characters.
    pub const fn new(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [a @ b'!'..=b'~', b @ b'!'..=b'~', c @ b'!'..=b'~', d @ b'!'..=b'~'] => {
                Some(Self(u32::from_be_bytes([a, b, c, d])))
            }
            _ => None,
        }
    }

    /// The code that a map script writes as this integer.
    pub const fn from_u32(value: u32) -> Self {
        Self(value)
    }

    /// The integer that a map script sees.
    pub const fn to_u32(self) -> u32 {
        self.0
    }
}

/// Text that is not four printable ASCII characters, as in the example of [`Rawcode`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidRawcode(String);

impl fmt::Display for InvalidRawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not an id: an id is four ASCII characters", self.0)
    }
}

impl std::error::Error for InvalidRawcode {}

impl FromStr for Rawcode {
    type Err = InvalidRawcode;

    fn from_str(text: &str) -> Result<Self, InvalidRawcode> {
        Self::new(text).ok_or_else(|| InvalidRawcode(text.to_owned()))
    }
}

impl fmt::Display for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let printable = |byte: u8| if byte.is_ascii_graphic() { char::from(byte) } else { '?' };
        f.pad(&String::from_iter(self.0.to_be_bytes().map(printable)))
    }
}

impl fmt::Debug for Rawcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
