//! Types that cross the ABI as plain integers, so that they can grow without breaking old packs.

/// Declares a non-exhaustive enum with fixed codes. A code from a later release reads as `else`.
macro_rules! coded {
    (
        $(#[$meta:meta])*
        pub enum $name:ident else $fallback:ident {
            $($(#[$case_meta:meta])* $case:ident = $code:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$case_meta])* $case = $code,)*
        }

        impl $name {
            #[doc(hidden)]
            pub const HIGHEST_CODE: u32 = {
                let mut highest = 0;
                $(if Self::$case.code() > highest { highest = $code })*
                highest
            };

            #[doc(hidden)]
            #[inline]
            pub const fn code(self) -> u32 {
                self as u32
            }

            #[doc(hidden)]
            #[inline]
            pub const fn from_code(code: u32) -> Self {
                match code {
                    $($code => Self::$case,)*
                    _ => Self::$fallback,
                }
            }
        }
    };
}

/// Declares a set of flags that is a plain `u32` in the ABI and in stored state.
macro_rules! flags {
    ($(#[$meta:meta])* pub struct $name:ident { $($body:tt)* }) => {
        $(#[$meta])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, abi_stable::StableAbi)]
        pub struct $name(u32);

        bitflags::bitflags! {
            impl $name: u32 {
                $($body)*
                // Bits from a later release survive every operation.
                const _ = !0;
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                bitflags::parser::to_writer(self, f)
            }
        }
    };
}

/// Declares a handle: a number whose meaning is the host's, and whose default means nothing.
macro_rules! handle {
    ($(#[$meta:meta])* pub struct $name:ident;) => {
        $(#[$meta])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, abi_stable::StableAbi)]
        pub struct $name(u64);

        #[doc(hidden)]
        impl $name {
            #[inline]
            pub const fn from_bits(bits: u64) -> Self {
                Self(bits)
            }

            #[inline]
            pub const fn to_bits(self) -> u64 {
                self.0
            }
        }
    };
}
