//! Live state as the host keeps it: MessagePack with named fields, decoded for each call.

mod reader;
mod stored;
mod writer;

use serde::Serialize;
use serde::de::DeserializeOwned;
use smallvec::SmallVec;

use reader::Reader;
use writer::{Fields, Writer};

pub use stored::Stored;
pub(crate) use stored::migrated;

/// The fields of a status, task or missile: any type that derives `Default`, `Serialize` and
/// `Deserialize`.
///
/// Between calls the host holds it as named fields. When a new build takes over, they are laid over
/// that build's `Default`, so fields can be added, removed and reordered freely, in nested structs
/// too. A struct inside a collection, a tuple, an enum or an `Option` that defaults to `None` has no
/// default to draw on: mark it `#[serde(default)]`. Hotcast names the fields that it dropped or
/// defaulted. State that cannot be read fails the reload, and the old code runs on.
///
/// A plain integer can become a float. One inside a newtype cannot, since its unit would be lost: a
/// [`Millis`](crate::Millis) that becomes seconds needs a `migrate` hook, as [`Stored`] shows.
///
/// Its bytes are part of the world's hash, so keep sets and maps in `Vec`, `BTreeSet` or `BTreeMap`: a
/// `HashSet` or `HashMap` comes out in another order in every process.
///
/// It holds handles, numbers and text, and never a reference:
///
/// ```
/// # use ability_api::prelude::*;
/// #[derive(Default, Serialize, Deserialize)]
/// struct Chain {
///     struck: Vec<Unit>,
///     last: Place,
///     damage: Damage,
///     began: Millis,
/// }
/// # fn is_state<T: ability_api::State>() {}
/// # is_state::<Chain>();
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be kept across reloads and saves",
    note = "add `#[derive(Default, Serialize, Deserialize)]` to it"
)]
pub trait State: Default + Serialize + DeserializeOwned + 'static {}

impl<T: Default + Serialize + DeserializeOwned + 'static> State for T {}

/// Encoded state. Most fits without allocating.
pub(crate) type Bytes = SmallVec<[u8; 256]>;

/// State that has been encoded again for this build; `None` if it was in that form already.
pub(crate) type Adopted = Result<Option<Bytes>, String>;

/// How state is stored. A type with no fields is stored as no bytes, and none of its serde code is compiled.
///
/// The compiler puts a method with its type's module, so an edit to one type compiles no other's again.
pub(crate) trait Codec: State {
    const HAS_FIELDS: bool = size_of::<Self>() > 0;

    fn encode(&self) -> Result<Bytes, String> {
        if Self::HAS_FIELDS { write(self, Fields::Named) } else { Ok(Bytes::new()) }
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        if Self::HAS_FIELDS && !bytes.is_empty() {
            Self::deserialize(&mut Reader::new(bytes)).map_err(explain)
        } else {
            Ok(Self::default())
        }
    }

    /// Re-encodes what any build stored as this build's type.
    fn adopt(bytes: &[u8], hook: fn(&mut Stored)) -> Adopted {
        if const { !Self::HAS_FIELDS } {
            return Ok((!bytes.is_empty()).then(Bytes::new));
        }
        // State that survives a round trip has this build's shape, though API 1.0 wrote integers otherwise.
        if let Ok(state) = Self::decode(bytes) {
            let again = state.encode()?;
            if bytes.is_empty() || reader::is_same_value(&again, bytes) {
                return Ok((*again != *bytes).then_some(again));
            }
        }
        let default = Self::default();
        let positional = write(&default, Fields::Positional)?;
        let merged = stored::overlay(&migrated(bytes, hook), &default.encode()?, &positional);
        Ok(Some(Self::decode(&merged)?.encode()?))
    }
}

impl<T: State> Codec for T {}

#[inline]
fn write(value: &impl Serialize, fields: Fields) -> Result<Bytes, String> {
    let mut bytes = Bytes::new();
    value.serialize(Writer::new(&mut bytes, fields)).map_err(explain)?;
    Ok(bytes)
}

fn explain(error: impl ToString) -> String {
    error.to_string()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use super::*;
    use crate::Millis;

    fn carry<New: State>(old: &impl State, hook: fn(&mut Stored)) -> Result<New, String> {
        let bytes = old.encode()?;
        New::decode(&New::adopt(&bytes, hook)?.unwrap_or(bytes))
    }

    #[derive(Default, Serialize, Deserialize)]
    struct Old {
        dropped: bool,
        damage: f32,
        inner: OldInner,
        counts: BTreeMap<u8, u8>,
    }

    #[derive(Default, Serialize, Deserialize)]
    struct OldInner {
        jumps: u32,
    }

    fn old() -> Old {
        Old { dropped: true, damage: 85.0, inner: OldInner { jumps: 3 }, counts: [(1, 1)].into() }
    }

    #[test]
    fn stored_fields_are_laid_over_the_default() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct New {
            inner: NewInner,
            added: Option<u8>,
            counts: BTreeMap<u8, u8>,
            damage: f32,
        }
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct NewInner {
            bonus: u8,
            jumps: u32,
        }
        impl Default for New {
            fn default() -> Self {
                let inner = NewInner { bonus: 7, jumps: 0 };
                Self { inner, added: Some(9), counts: [(2, 2)].into(), damage: 0.0 }
            }
        }
        let inner = NewInner { bonus: 7, jumps: 3 };
        let expected = New { inner, added: Some(9), counts: [(1, 1)].into(), damage: 85.0 };
        assert_eq!(carry(&old(), |_| ()), Ok(expected));
    }

    #[test]
    fn the_hook_renames_and_converts() {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        struct New {
            power: f32,
            label: String,
        }
        let carried = carry(&old(), |stored| {
            stored.rename("damage", "power");
            assert_eq!(stored.take::<String>("dropped"), None);
            let dropped = stored.take::<bool>("dropped").unwrap();
            stored.set("label", dropped.to_string());
        });
        assert_eq!(carried, Ok(New { power: 85.0, label: "true".into() }));
    }

    #[test]
    fn a_changed_type_is_an_error() {
        #[derive(Debug, Default, Serialize, Deserialize)]
        struct New {
            damage: String,
        }
        assert!(carry::<New>(&old(), |_| ()).is_err());
    }

    #[test]
    fn a_unit_struct_can_gain_and_lose_fields() {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        struct Empty;
        assert_eq!(carry::<OldInner>(&Empty, |_| ()).map(|new| new.jumps), Ok(0));
        assert_eq!(carry(&old(), |_| ()), Ok(Empty));
    }

    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Waiting<T> {
        wait: T,
    }

    #[test]
    fn a_time_does_not_become_a_float_but_a_count_does() {
        let time = Waiting { wait: Millis(1500) };
        let error = carry::<Waiting<f32>>(&time, |_| ()).unwrap_err();
        assert!(error.starts_with("in `wait`, the whole number 1500 "), "{error}");
        let listed = Waiting { wait: vec![Some(Millis(1))] };
        assert!(carry::<Waiting<Vec<Option<f64>>>>(&listed, |_| ()).is_err());

        let converted = carry(&time, |stored| {
            assert_eq!(stored.take::<f32>("wait"), None);
            let wait = stored.take::<Millis>("wait").unwrap();
            stored.set("wait", wait.seconds());
        });
        assert_eq!(converted, Ok(Waiting { wait: 1.5 }));
        assert_eq!(carry(&Waiting { wait: 1500_u32 }, |_| ()), Ok(Waiting { wait: 1500.0 }));
    }

    #[test]
    fn the_state_of_api_1_0_fits_without_the_hook() {
        let released = rmp_serde::to_vec_named(&old()).unwrap();
        assert_eq!(Old::adopt(&released, |_| unreachable!()), Ok(Some(old().encode().unwrap())));
        // It wrote a time as it did a count.
        let time = rmp_serde::to_vec_named(&Waiting { wait: Millis(1500) }).unwrap();
        assert!(Waiting::<f32>::adopt(&time, |_| ()).is_err());
    }

    #[test]
    fn every_depth_of_option_is_kept() {
        type Nested = Waiting<Vec<Option<Option<Option<()>>>>>;
        let nested =
            Nested { wait: vec![None, Some(None), Some(Some(None)), Some(Some(Some(())))] };
        assert_eq!(carry(&nested, |_| ()), Ok(nested));
    }

    #[test]
    fn unchanged_state_is_left_alone() {
        assert_eq!(Old::adopt(&old().encode().unwrap(), |_| unreachable!()), Ok(None));
    }
}
