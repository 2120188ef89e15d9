//! Writes the MessagePack that state is stored in. It is what `rmp_serde` writes with named fields, with two
//! differences that keep what that would lose:
//!
//! - A `Some` whose content would read as `None`, such as `Some(None)` or `Some(())`, begins with [`SOME`].
//! - A bare integer takes one of the signed formats, and one inside a newtype such as `Millis` takes an unsigned
//!   one. The value is the same to any reader, but ours lets only a bare integer become a float.

use serde::de::value::Error;
use serde::ser::{self, Serialize, Serializer};

use super::Bytes;

pub(super) const NIL: u8 = 0xc0;
/// The start of a list of two, and its first member: an extension value of type 1. The content is the second.
pub(super) const SOME: [u8; 4] = [0x92, 0xd4, 0x01, 0x00];

/// How a struct's fields are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fields {
    Named,
    Positional,
}

pub(super) struct Writer<'a> {
    out: &'a mut Bytes,
    fields: Fields,
    in_newtype: bool,
}

impl<'a> Writer<'a> {
    #[inline]
    pub(super) fn new(out: &'a mut Bytes, fields: Fields) -> Self {
        Self { out, fields, in_newtype: false }
    }

    /// A marker, and the last `width` bytes of a big-endian number.
    fn number(&mut self, marker: u8, width: usize, bits: u64) {
        self.out.push(marker);
        self.out.extend_from_slice(&bits.to_be_bytes()[8 - width..]);
    }

    fn signed(mut self, value: i64) {
        match value {
            0.. if self.in_newtype => self.unsigned(value as u64),
            -32..0 => self.out.push(value as u8),
            -0x80..0x80 => self.number(0xd0, 1, value as u64),
            -0x8000..0x8000 => self.number(0xd1, 2, value as u64),
            -0x8000_0000..0x8000_0000 => self.number(0xd2, 4, value as u64),
            _ => self.number(0xd3, 8, value as u64),
        }
    }

    fn unsigned(mut self, value: u64) {
        match value {
            0..0x8000_0000_0000_0000 if !self.in_newtype => self.signed(value as i64),
            0..0x80 => self.out.push(value as u8),
            0x80..0x100 => self.number(0xcc, 1, value),
            0x100..0x1_0000 => self.number(0xcd, 2, value),
            0x1_0000..0x1_0000_0000 => self.number(0xce, 4, value),
            _ => self.number(0xcf, 8, value),
        }
    }

    /// Bytes after their length. `first` is the marker for a length of one byte.
    fn sized(&mut self, first: u8, bytes: &[u8]) {
        match bytes.len() as u64 {
            length @ 0..0x100 => self.number(first, 1, length),
            length @ 0x100..0x1_0000 => self.number(first + 1, 2, length),
            length => self.number(first + 2, 4, length),
        }
        self.out.extend_from_slice(bytes);
    }

    fn text(&mut self, text: &str) {
        if text.len() < 32 {
            self.out.push(0xa0 | text.len() as u8);
            self.out.extend_from_slice(text.as_bytes());
        } else {
            self.sized(0xd9, text.as_bytes());
        }
    }

    /// Begins a case of an enum that has fields: a map from its name to them.
    fn case(mut self, name: &str) -> Self {
        self.out.push(0x81);
        self.text(name);
        Self::new(self.out, self.fields)
    }

    pub(super) fn list(self) -> Members<'a> {
        self.begin(false)
    }

    pub(super) fn map(self) -> Members<'a> {
        self.begin(true)
    }

    fn begin(self, is_map: bool) -> Members<'a> {
        let start = self.out.len();
        self.out.push(0);
        Members { out: self.out, fields: self.fields, start, count: 0, is_map }
    }
}

/// Marks the content of a `Some`, written from `start` on, if it would be mistaken for the option's own.
fn mark_some(out: &mut Bytes, start: usize) {
    if out[start..] == [NIL] || out[start..].starts_with(&SOME) {
        out.insert_from_slice(start, &SOME);
    }
}

/// Methods of `Serializer` that take one plain value, and cannot fail.
macro_rules! plain {
    ($writer:ident, $value:ident: $($($method:ident($type:ty))+ => $write:expr;)*) => {$($(
        #[inline]
        #[allow(unused_mut, clippy::useless_conversion, reason = "one body serves several types")]
        fn $method(self, $value: $type) -> Result<(), Error> {
            let mut $writer = self;
            $write;
            Ok(())
        }
    )+)*};
}

type Name = &'static str;

impl<'a> Serializer for Writer<'a> {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Members<'a>;
    type SerializeTuple = Members<'a>;
    type SerializeTupleStruct = Members<'a>;
    type SerializeTupleVariant = Members<'a>;
    type SerializeMap = Members<'a>;
    type SerializeStruct = Members<'a>;
    type SerializeStructVariant = Members<'a>;

    plain! { writer, value:
        serialize_bool(bool) => writer.out.push(0xc2 | u8::from(value));
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) => writer.signed(value.into());
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) => writer.unsigned(value.into());
        serialize_i128(i128) serialize_u128(u128) => writer.sized(0xc4, &value.to_be_bytes());
        serialize_f32(f32) => writer.number(0xca, 4, value.to_bits().into());
        serialize_f64(f64) => writer.number(0xcb, 8, value.to_bits());
        serialize_char(char) => writer.text(value.encode_utf8(&mut [0; 4]));
        serialize_str(&str) => writer.text(value);
        serialize_bytes(&[u8]) => writer.sized(0xc4, value);
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        let start = self.out.len();
        value.serialize(Writer { out: &mut *self.out, ..self })?;
        mark_some(self.out, start);
        Ok(())
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.out.push(NIL);
        Ok(())
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        self.list().finish();
        Ok(())
    }

    fn serialize_unit_variant(self, _: Name, _: u32, case: Name) -> Result<(), Error> {
        self.serialize_str(case)
    }

    #[inline]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(Self { in_newtype: true, ..self })
    }

    #[inline]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        case: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self.case(case))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Members<'a>, Error> {
        Ok(self.list())
    }

    fn serialize_tuple(self, _: usize) -> Result<Members<'a>, Error> {
        Ok(self.list())
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Members<'a>, Error> {
        Ok(self.list())
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        _: u32,
        case: Name,
        _: usize,
    ) -> Result<Members<'a>, Error> {
        Ok(self.case(case).list())
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Members<'a>, Error> {
        Ok(self.map())
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Members<'a>, Error> {
        Ok(if self.fields == Fields::Named { self.map() } else { self.list() })
    }

    fn serialize_struct_variant(
        self,
        name: Name,
        _: u32,
        case: Name,
        length: usize,
    ) -> Result<Members<'a>, Error> {
        self.case(case).serialize_struct(name, length)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// A list or a map that is being written. Its length goes in front once it is known.
pub(super) struct Members<'a> {
    out: &'a mut Bytes,
    fields: Fields,
    start: usize,
    count: u32,
    is_map: bool,
}

impl Members<'_> {
    /// Where the next element, or the next entry's key, is written.
    #[inline]
    fn member(&mut self) -> Writer<'_> {
        self.count += 1;
        Writer::new(self.out, self.fields)
    }

    fn field(&mut self, name: &str) -> Writer<'_> {
        if self.is_map {
            Writer::new(self.out, self.fields).text(name);
        }
        self.member()
    }

    /// Adds an entry whose key and value are encoded already.
    pub(super) fn copy_entry(&mut self, key: &[u8], value: &[u8]) {
        let out = self.member().out;
        out.extend_from_slice(key);
        out.extend_from_slice(value);
    }

    pub(super) fn finish(self) {
        let (short, long) = if self.is_map { (0x80, 0xde) } else { (0x90, 0xdc) };
        let (marker, width) = match self.count {
            0..16 => (short | self.count as u8, 0),
            16..0x1_0000 => (long, 2),
            _ => (long + 1, 4),
        };
        self.out[self.start] = marker;
        if width > 0 {
            self.out.insert_from_slice(self.start + 1, &self.count.to_be_bytes()[4 - width..]);
        }
    }
}

/// One of serde's traits for a collection. Each method names what it writes its value with.
macro_rules! members {
    ($members:ident: $($trait:ident { $($method:ident($($name:ident)?) => $writer:expr;)+ })*) => {$(
        impl ser::$trait for Members<'_> {
            type Ok = ();
            type Error = Error;

            $(
                #[inline]
                fn $method<T: Serialize + ?Sized>(&mut self, $($name: Name,)? value: &T) -> Result<(), Error> {
                    let $members = self;
                    value.serialize($writer)
                }
            )+

            fn end(self) -> Result<(), Error> {
                self.finish();
                Ok(())
            }
        }
    )*};
}

members! { members:
    SerializeSeq { serialize_element() => members.member(); }
    SerializeTuple { serialize_element() => members.member(); }
    SerializeTupleStruct { serialize_field() => members.member(); }
    SerializeTupleVariant { serialize_field() => members.member(); }
    SerializeStruct { serialize_field(name) => members.field(name); }
    SerializeStructVariant { serialize_field(name) => members.field(name); }
    SerializeMap {
        serialize_key() => members.member();
        serialize_value() => Writer::new(members.out, members.fields);
    }
}
