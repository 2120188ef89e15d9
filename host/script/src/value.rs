//! What variables hold. Values carry their kind, so no program, however damaged, can misread one.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::numbered::numbered;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Value {
    /// A variable that has not been given a value. Reading one ends the thread.
    Unset,
    /// No handle, string or code. Where a number or a boolean is wanted it is zero or false.
    #[default]
    Null,
    Boolean(bool),
    Integer(i32),
    Real(f32),
    String(Text),
    Handle(Handle),
    Code(Code),
}

numbered! {
    /// A type, without the differences between handles.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    enum Kind {
        /// No value, or one of a type that is not known.
        #[default]
        Other = 0,
        Boolean = 1,
        Integer = 2,
        Real = 3,
        String = 4,
        Handle = 5,
        Code = 6,
    }
}

impl Kind {
    pub(crate) fn zero(self) -> Value {
        Value::Null.convert(self)
    }
}

numbered! {
    /// What makes one value of two.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    enum Operator {
        Equal = 0,
        Unequal = 1,
        Less = 2,
        AtMost = 3,
        Greater = 4,
        AtLeast = 5,
        Add = 6,
        Subtract = 7,
        Multiply = 8,
        Divide = 9,
        Remainder = 10,
    }
}

/// An object's id, or the number of a constant such as `UNIT_STATE_MANA`. Zero is `null`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Handle(pub(crate) i32);

impl Handle {
    pub(crate) const NULL: Self = Self(0);
}

/// A function, by its place in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Code(pub(crate) u32);

/// A string. It is bytes, because `SubString` can cut a character in two. The box keeps a [`Value`] to two words.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Text(Rc<Box<[u8]>>);

impl Text {
    pub(crate) const LONGEST: usize = 16 << 10;

    pub(crate) fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self(Rc::new(bytes.as_ref().into()))
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub(crate) fn shown(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_bytes::ByteBuf::deserialize(deserializer).map(Self::new)
    }
}

impl Value {
    /// This as a variable of that kind holds it: an integer becomes a real, and `null` a zero.
    pub(crate) fn convert(self, kind: Kind) -> Self {
        match kind {
            Kind::Boolean => Self::Boolean(self.get()),
            Kind::Integer => Self::Integer(self.get()),
            Kind::Real => Self::Real(self.get()),
            _ => self,
        }
    }

    /// Drops it with no call unless it is a string.
    #[inline(always)]
    pub(crate) fn discard(self) {
        match self {
            Self::String(text) => drop(text),
            plain => std::mem::forget(plain),
        }
    }

    pub(crate) fn get<T: Typed>(&self) -> T {
        T::from_value(self)
    }

    /// The object that this may keep alive. An integer may, because scripts turn ids back into handles.
    pub(crate) fn reference(&self) -> Handle {
        match *self {
            Self::Handle(handle) => handle,
            Self::Integer(id) => Handle(id),
            _ => Handle::NULL,
        }
    }
}

/// The game has no NaN, and its bits differ from one processor to the next.
#[inline(always)]
pub(crate) fn finite(real: f32) -> f32 {
    match real.is_finite() {
        true => real,
        false if real.is_nan() => 1.0,
        false => f32::MAX.copysign(real),
    }
}

/// A Rust type that stands for a JASS type. A value of another kind reads as its default.
pub(crate) trait Typed: Default {
    fn from_value(value: &Value) -> Self;
    fn into_value(self) -> Value;
}

macro_rules! typed {
    ($($rust:ty { $($pattern:pat => $read:expr),+; |$this:pat_param| $written:expr })*) => {$(
        impl Typed for $rust {
            fn from_value(value: &Value) -> Self {
                match *value {
                    $($pattern => $read,)+
                    _ => Self::default(),
                }
            }

            fn into_value(self) -> Value {
                let $this = self;
                $written
            }
        }
    )*};
}

typed! {
    () { Value::Null => (); |()| Value::Null }
    bool { Value::Boolean(truth) => truth; |truth| Value::Boolean(truth) }
    i32 { Value::Integer(whole) => whole; |whole| Value::Integer(whole) }
    f32 {
        Value::Real(real) => real, Value::Integer(whole) => whole as f32;
        |real| Value::Real(finite(real))
    }
    Handle {
        Value::Handle(handle) => handle;
        |handle| if handle == Handle::NULL { Value::Null } else { Value::Handle(handle) }
    }
    Text { Value::String(ref text) => text.clone(); |text| Value::String(text) }
    Option<Text> {
        Value::String(ref text) => Some(text.clone());
        |text| text.map_or(Value::Null, Value::String)
    }
    Option<Code> { Value::Code(code) => Some(code); |code| code.map_or(Value::Null, Value::Code) }
}
