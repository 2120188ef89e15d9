//! Reads the MessagePack that state is stored in.
//!
//! `rmp_serde` offers every kind of value to every type, and all of that code lands in one codegen unit,
//! which takes seconds to compile again when any state gains a field. This offers a type only what it asks
//! for. Its generic functions are `#[inline]`, so each type's are compiled with that type's own module.

use serde::de::value::Error;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, Expected, MapAccess, SeqAccess,
    Unexpected, VariantAccess, Visitor,
};

use super::writer::{NIL, SOME};

/// Saves are not trusted, and a recursive type reads as deep as its bytes go.
const DEPTH_LIMIT: u32 = 256;

/// A plain value, or the start of a collection.
#[derive(Clone, Copy)]
enum Token<'de> {
    Nil,
    Bool(bool),
    /// An integer inside a newtype, or any that API 1.0 wrote and that is not negative.
    Unsigned(u64),
    Signed(i64),
    F32(f32),
    F64(f64),
    Text(&'de str),
    Bytes(&'de [u8]),
    Array(u32),
    Map(u32),
    /// A `Some` whose content, which follows, would otherwise read as `None`.
    Some,
}

impl Token<'_> {
    #[cold]
    fn refuse(self, expected: &dyn Expected) -> Error {
        let found = match self {
            Self::Nil => Unexpected::Unit,
            Self::Bool(value) => Unexpected::Bool(value),
            Self::Unsigned(value) => Unexpected::Unsigned(value),
            Self::Signed(value) => Unexpected::Signed(value),
            Self::F32(value) => Unexpected::Float(value.into()),
            Self::F64(value) => Unexpected::Float(value),
            Self::Text(text) => Unexpected::Str(text),
            Self::Bytes(bytes) => Unexpected::Bytes(bytes),
            Self::Array(_) => Unexpected::Seq,
            Self::Map(_) => Unexpected::Map,
            Self::Some => Unexpected::Option,
        };
        Error::invalid_type(found, expected)
    }

    fn integer(self) -> Option<i128> {
        match self {
            Self::Unsigned(value) => Some(value.into()),
            Self::Signed(value) => Some(value.into()),
            _ => None,
        }
    }
}

/// Whether two encodings differ in nothing but the formats of their integers.
pub(super) fn is_same_value(one: &[u8], other: &[u8]) -> bool {
    if one == other {
        return true;
    }
    let (mut one, mut other) = (Reader::new(one), Reader::new(other));
    while !(one.rest.is_empty() && other.rest.is_empty()) {
        match (one.spanning(Reader::token), other.spanning(Reader::token)) {
            (Some((_, one)), Some((_, other))) if one == other => {}
            (Some((one, _)), Some((other, _)))
                if one.integer().is_some_and(|one| Some(one) == other.integer()) => {}
            _ => return false,
        }
    }
    true
}

#[cold]
fn unit_would_be_lost(value: u64) -> Error {
    Error::custom(format_args!(
        "the whole number {value} may be in a unit of its own, such as milliseconds, and is not read as a float"
    ))
}

/// Says which field an error is in. `key` begins with that field's key.
#[cold]
fn in_field(key: &[u8], error: Error) -> Error {
    match Reader::new(key).token() {
        Ok(Token::Text(name)) => Error::custom(format_args!("in `{name}`, {error}")),
        _ => error,
    }
}

pub(super) struct Reader<'de> {
    rest: &'de [u8],
    depth: u32,
}

impl<'de> Reader<'de> {
    #[inline]
    pub(super) fn new(bytes: &'de [u8]) -> Self {
        Self { rest: bytes, depth: 0 }
    }

    /// The encoded keys and values of a map; `None` for anything else.
    pub(super) fn entries(mut self) -> Option<Vec<(&'de [u8], &'de [u8])>> {
        let Ok(Token::Map(length)) = self.token() else { return None };
        (0..length).map(|_| self.encoded_value().zip(self.encoded_value())).collect()
    }

    /// The encoded elements of a list; `None` for anything else.
    pub(super) fn elements(mut self) -> Option<Vec<&'de [u8]>> {
        let Ok(Token::Array(length)) = self.token() else { return None };
        (0..length).map(|_| self.encoded_value()).collect()
    }

    fn encoded_value(&mut self) -> Option<&'de [u8]> {
        self.spanning(Self::skip).map(|((), bytes)| bytes)
    }

    /// What `read` gives, and the bytes that it took.
    fn spanning<T>(&mut self, read: fn(&mut Self) -> Result<T, Error>) -> Option<(T, &'de [u8])> {
        let before = self.rest;
        let value = read(self).ok()?;
        Some((value, &before[..before.len() - self.rest.len()]))
    }

    fn take(&mut self, length: u64) -> Result<&'de [u8], Error> {
        let taken = usize::try_from(length).ok().and_then(|at| self.rest.split_at_checked(at));
        let (taken, rest) = taken.ok_or_else(|| Error::custom("it is cut short"))?;
        self.rest = rest;
        Ok(taken)
    }

    /// A big-endian number of up to eight bytes.
    fn number(&mut self, width: u64) -> Result<u64, Error> {
        Ok(self.take(width)?.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    fn text(&mut self, length: u64) -> Result<Token<'de>, Error> {
        std::str::from_utf8(self.take(length)?).map(Token::Text).map_err(Error::custom)
    }

    fn token(&mut self) -> Result<Token<'de>, Error> {
        let marker = self.number(1)? as u8;
        // Within a family of markers, each has a field that is twice as wide as the last.
        let width = |first: u8, narrowest: u64| narrowest << (marker - first);
        Ok(match marker {
            0x00..=0x7f => Token::Unsigned(marker.into()),
            0x80..=0x8f => Token::Map((marker & 0x0f).into()),
            0x92 if self.skip_prefix(&SOME[1..]) => Token::Some,
            0x90..=0x9f => Token::Array((marker & 0x0f).into()),
            0xa0..=0xbf => self.text((marker & 0x1f).into())?,
            0xc0 => Token::Nil,
            0xc2 | 0xc3 => Token::Bool(marker == 0xc3),
            0xc4..=0xc6 => Token::Bytes(self.number(width(0xc4, 1)).and_then(|n| self.take(n))?),
            0xca => Token::F32(f32::from_bits(self.number(4)? as u32)),
            0xcb => Token::F64(f64::from_bits(self.number(8)?)),
            0xcc..=0xcf => Token::Unsigned(self.number(width(0xcc, 1))?),
            0xd0..=0xd3 => {
                let unused = 64 - 8 * width(0xd0, 1);
                Token::Signed((self.number(width(0xd0, 1))? << unused) as i64 >> unused)
            }
            0xd9..=0xdb => self.number(width(0xd9, 1)).and_then(|length| self.text(length))?,
            0xdc | 0xdd => Token::Array(self.number(width(0xdc, 2))? as u32),
            0xde | 0xdf => Token::Map(self.number(width(0xde, 2))? as u32),
            0xe0..=0xff => Token::Signed((marker as i8).into()),
            0xc1 | 0xc7..=0xc9 | 0xd4..=0xd8 => {
                return Err(Error::custom(format_args!("it has the unknown marker {marker:#x}")));
            }
        })
    }

    /// Passes over one whole value.
    fn skip(&mut self) -> Result<(), Error> {
        let mut left = 1_u64;
        while left > 0 {
            left = (left - 1).saturating_add(match self.token()? {
                Token::Array(length) => length.into(),
                Token::Map(length) => 2 * u64::from(length),
                Token::Some => 1,
                _ => 0,
            });
        }
        Ok(())
    }

    /// Passes over the next value if it is nil.
    fn skip_nil(&mut self) -> bool {
        self.skip_prefix(&[NIL])
    }

    #[inline]
    fn skip_prefix(&mut self, prefix: &[u8]) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn wide(&mut self, expected: &dyn Expected) -> Result<i128, Error> {
        match self.token()? {
            Token::Unsigned(value) => Ok(value.into()),
            Token::Signed(value) => Ok(value.into()),
            Token::Bytes(bytes) => (bytes.try_into().map(i128::from_be_bytes))
                .map_err(|_| Error::invalid_length(bytes.len(), expected)),
            other => Err(other.refuse(expected)),
        }
    }

    fn descend(&mut self) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > DEPTH_LIMIT {
            Err(Error::custom("it is nested too deeply"))
        } else {
            Ok(())
        }
    }

    fn enter(&mut self, left: u32) -> Result<Members<'_, 'de>, Error> {
        self.descend()?;
        Ok(Members { key: self.rest, reader: self, left })
    }

    #[inline]
    fn some<V: Visitor<'de>>(&mut self, visitor: V) -> Result<V::Value, Error> {
        // Nothing may have been read, so a type that is an option of itself would never end.
        self.descend()?;
        let value = visitor.visit_some(&mut *self);
        self.depth -= 1;
        value
    }

    #[inline]
    fn array<V: Visitor<'de>>(&mut self, length: u32, visitor: V) -> Result<V::Value, Error> {
        let mut members = self.enter(length)?;
        let value = visitor.visit_seq(&mut members)?;
        members.leave()?;
        Ok(value)
    }

    #[inline]
    fn map<V: Visitor<'de>>(&mut self, length: u32, visitor: V) -> Result<V::Value, Error> {
        let mut members = self.enter(length)?;
        let value = visitor.visit_map(&mut members)?;
        members.leave()?;
        Ok(value)
    }
}

/// Methods of `Deserializer` that take the same kinds of token, and refuse the rest.
macro_rules! accept {
    ($reader:ident, $visitor:ident: $($($method:ident($($hint:ty),*))+ => $arms:tt)*) => {
        $($(accept!(@one $reader, $visitor, $method($($hint),*), $arms);)+)*
    };
    (@one $reader:ident, $visitor:ident, $method:ident($($hint:ty),*), { $($arms:tt)* }) => {
        #[inline]
        fn $method<V: Visitor<'de>>(self, $(_: $hint,)* $visitor: V) -> Result<V::Value, Error> {
            let $reader = self;
            match $reader.token()? {
                $($arms)*
                other => Err(other.refuse(&$visitor)),
            }
        }
    };
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for &mut Reader<'de> {
    type Error = Error;

    accept! { reader, visitor:
        deserialize_bool() => { Token::Bool(value) => visitor.visit_bool(value), }
        deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64()
        deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() => {
            Token::Unsigned(value) => visitor.visit_u64(value),
            Token::Signed(value @ 0..) => visitor.visit_u64(value as u64),
            Token::Signed(value) => visitor.visit_i64(value),
        }
        deserialize_f32() deserialize_f64() => {
            Token::F32(value) => visitor.visit_f32(value),
            Token::F64(value) => visitor.visit_f64(value),
            Token::Signed(value) => visitor.visit_i64(value),
            Token::Unsigned(value) => Err(unit_would_be_lost(value)),
        }
        deserialize_char() deserialize_str() deserialize_string() deserialize_identifier() => {
            Token::Text(text) => visitor.visit_borrowed_str(text),
        }
        deserialize_bytes() deserialize_byte_buf() => {
            Token::Bytes(bytes) => visitor.visit_borrowed_bytes(bytes),
            Token::Array(length) => reader.array(length, visitor),
        }
        deserialize_unit() deserialize_unit_struct(&'static str) => {
            Token::Nil | Token::Array(0) => visitor.visit_unit(),
        }
        deserialize_seq() deserialize_tuple(usize) deserialize_tuple_struct(&'static str, usize) => {
            Token::Array(length) => reader.array(length, visitor),
        }
        deserialize_map() => { Token::Map(length) => reader.map(length, visitor), }
        deserialize_struct(&'static str, Names) => {
            Token::Map(length) => reader.map(length, visitor),
            // An earlier build's tuple, whose fields have been given names.
            Token::Array(length) => reader.array(length, visitor),
        }
    }

    #[inline]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.token()? {
            Token::Nil => visitor.visit_unit(),
            Token::Bool(value) => visitor.visit_bool(value),
            Token::Unsigned(value) => visitor.visit_u64(value),
            Token::Signed(value @ 0..) => visitor.visit_u64(value as u64),
            Token::Signed(value) => visitor.visit_i64(value),
            Token::F32(value) => visitor.visit_f32(value),
            Token::F64(value) => visitor.visit_f64(value),
            Token::Text(text) => visitor.visit_borrowed_str(text),
            Token::Bytes(bytes) => visitor.visit_borrowed_bytes(bytes),
            Token::Array(length) => self.array(length, visitor),
            Token::Map(length) => self.map(length, visitor),
            Token::Some => self.some(visitor),
        }
    }

    #[inline]
    fn deserialize_i128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let value = self.wide(&visitor)?;
        visitor.visit_i128(value)
    }

    #[inline]
    fn deserialize_u128<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let value = self.wide(&visitor)?;
        visitor.visit_u128(value as u128)
    }

    #[inline]
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.skip_nil() {
            return visitor.visit_none();
        }
        self.skip_prefix(&SOME);
        self.some(visitor)
    }

    #[inline]
    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    /// A case is its name, or a map from its name to its fields.
    #[inline]
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let fields = self.rest.strip_prefix(&[0x81]);
        self.rest = fields.unwrap_or(self.rest);
        self.descend()?;
        let value = visitor.visit_enum(Case { reader: self, has_fields: fields.is_some() });
        self.depth -= 1;
        value
    }

    #[inline]
    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.skip()?;
        visitor.visit_unit()
    }

    #[inline]
    fn is_human_readable(&self) -> bool {
        false
    }
}

/// The elements of an array, or the entries of a map.
struct Members<'a, 'de> {
    reader: &'a mut Reader<'de>,
    left: u32,
    /// The bytes from the latest key on.
    key: &'de [u8],
}

impl Members<'_, '_> {
    fn leave(self) -> Result<(), Error> {
        self.reader.depth -= 1;
        match self.left {
            0 => Ok(()),
            left => Err(Error::custom(format_args!("a list is too long by {left}"))),
        }
    }
}

impl<'de> SeqAccess<'de> for Members<'_, 'de> {
    type Error = Error;

    #[inline]
    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        if self.left == 0 {
            return Ok(None);
        }
        self.left -= 1;
        Ok(Some(seed.deserialize(&mut *self.reader)?))
    }

    #[inline]
    fn size_hint(&self) -> Option<usize> {
        Some(self.reader.rest.len().min(self.left as usize))
    }
}

impl<'de> MapAccess<'de> for Members<'_, 'de> {
    type Error = Error;

    #[inline]
    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.key = self.reader.rest;
        self.next_element_seed(seed)
    }

    #[inline]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut *self.reader).map_err(|error| in_field(self.key, error))
    }
}

/// One case of an enum, before its name.
struct Case<'a, 'de> {
    reader: &'a mut Reader<'de>,
    has_fields: bool,
}

impl<'a, 'de> Case<'a, 'de> {
    fn fields(self) -> Result<&'a mut Reader<'de>, Error> {
        match self.has_fields {
            true => Ok(self.reader),
            false => Err(Error::invalid_type(Unexpected::UnitVariant, &"a case with fields")),
        }
    }
}

impl<'de> EnumAccess<'de> for Case<'_, 'de> {
    type Error = Error;
    type Variant = Self;

    #[inline]
    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(&mut *self.reader)?, self))
    }
}

impl<'de> VariantAccess<'de> for Case<'_, 'de> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        match !self.has_fields || self.reader.skip_nil() {
            true => Ok(()),
            false => Err(Error::invalid_type(Unexpected::NewtypeVariant, &"a case with no fields")),
        }
    }

    #[inline]
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.fields()?)
    }

    #[inline]
    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.fields()?.deserialize_seq(visitor)
    }

    #[inline]
    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Result<V::Value, Error> {
        self.fields()?.deserialize_struct("", names, visitor)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::ffi::CString;

    use serde::de::DeserializeOwned;
    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::state::{Fields, write};

    fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
        T::deserialize(&mut Reader::new(bytes)).map_err(|error| error.to_string())
    }

    fn written(value: &impl Serialize) -> Vec<u8> {
        write(value, Fields::Named).unwrap().into_vec()
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Marker;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Wrapped(u16);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Plain,
        One(Wrapped),
        Two(bool, char),
        Named { depth: f64 },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Loose {
        Number(i32),
        Words(Vec<String>),
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Everything {
        signed: Vec<i64>,
        unsigned: Vec<u64>,
        wide: (i128, u128),
        real: f32,
        texts: Vec<String>,
        bytes: CString,
        nothing: ((), Marker),
        options: [Option<u8>; 2],
        shapes: Vec<Shape>,
        loose: Vec<Loose>,
        map: BTreeMap<u16, bool>,
    }

    /// With each width of number, text and collection that is `long` or under.
    fn everything(long: usize) -> Everything {
        Everything {
            signed: Vec::from_iter((0..64).map(|bits| i64::MIN >> bits)),
            unsigned: Vec::from_iter((0..64).map(|bits| u64::MAX >> bits)),
            wide: (i128::MIN, u128::MAX),
            real: -1.5,
            texts: [0, 31, 32, long.min(256), long].map(|length| "x".repeat(length)).into(),
            bytes: c"owl".into(),
            nothing: ((), Marker),
            options: [None, Some(7)],
            shapes: vec![
                Shape::Plain,
                Shape::One(Wrapped(300)),
                Shape::Two(true, 'é'),
                Shape::Named { depth: 0.1 },
            ],
            loose: vec![Loose::Number(-3), Loose::Words(vec![String::new(); long])],
            map: BTreeMap::from_iter((0..=u16::MAX).take(long).map(|key| (key, key % 2 == 0))),
        }
    }

    #[test]
    fn it_reads_and_writes_the_values_that_rmp_serde_does() {
        for long in [1, 300, 70_000] {
            let value = everything(long);
            let (ours, theirs) = (written(&value), rmp_serde::to_vec_named(&value).unwrap());
            assert!(is_same_value(&ours, &theirs), "{long}");
            assert!(read(&ours).as_ref() == Ok(&value) && read(&theirs) == Ok(value), "{long}");
        }
    }

    #[test]
    fn fields_may_be_dropped_widened_or_named() {
        #[derive(Debug, PartialEq, Deserialize)]
        struct Less {
            real: f64,
            options: Vec<Option<f32>>,
        }
        let expected = Less { real: -1.5, options: vec![None, Some(7.0)] };
        assert_eq!(read(&written(&(-1.5, [None, Some(7)]))).as_ref(), Ok(&expected));
        assert_eq!(read(&written(&everything(20))), Ok(expected));
    }

    #[test]
    fn a_value_that_does_not_fit_is_an_error() {
        let error = read::<String>(&written(&1.5)).unwrap_err();
        assert_eq!(error, "invalid type: floating point `1.5`, expected a string");
        assert!(read::<u8>(&written(&256)).is_err() && read::<u8>(&written(&-1)).is_err());
        assert!(read::<[u8; 2]>(&written(&[1, 2, 3])).is_err());
        assert!(read::<Shape>(&written(&"One")).is_err());
        assert!(read::<Shape>(&written(&BTreeMap::from([("Plain", 1)]))).is_err());
    }

    #[test]
    fn damaged_bytes_are_an_error() {
        #[derive(Debug, Deserialize)]
        struct Nest(#[expect(dead_code, reason = "it is only read into")] Vec<Nest>);

        let bytes = written(&everything(1));
        assert!((0..bytes.len()).all(|length| read::<Everything>(&bytes[..length]).is_err()));
        assert!(read::<Vec<u64>>(&[0xdd, 0xff, 0xff, 0xff, 0xff]).is_err());
        assert!(read::<String>(&[0xa1, 0xff]).is_err() && read::<u8>(&[0xc1]).is_err());
        assert_eq!(read::<Nest>(&[0x91; 100_000]).unwrap_err(), "it is nested too deeply");
    }
}
