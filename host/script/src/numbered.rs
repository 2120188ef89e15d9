//! Enums that a program holds by number.

/// Defines an enum whose numbers are written out, and its `from_number`. Saves hold these numbers, so a new
/// variant takes a new one, wherever it is listed, and none is ever changed or used again.
macro_rules! numbered {
    ($(#[$meta:meta])* enum $name:ident { $($(#[$doc:meta])* $variant:ident = $number:literal,)* }) => {
        $(#[$meta])*
        pub(crate) enum $name { $($(#[$doc])* $variant = $number,)* }

        impl $name {
            pub(crate) fn from_number(number: usize) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use numbered;
