//! How the fields of events cross the ABI. Both sides know a field's type from its name.

use crate::abi::types::RawValue;
use crate::{
    Cause, Conditions, Context, Item, Millis, MissileKind, Place, Player, Point, Rawcode, Tag, Unit,
};

/// A type that an event's field can have. Each has a form that never changes, and reads any value without a panic.
pub trait EventField {
    /// Its form in the ABI.
    fn to_raw(&self) -> RawValue;

    /// The value that has that form.
    fn from_raw(raw: RawValue) -> Self;
}

pub(crate) fn read_field<T: EventField>(cx: &Context, name: &str) -> T {
    T::from_raw(cx.host.event_field(name.into()))
}

fn case(case: u32, bits: u64) -> RawValue {
    RawValue { case, bits, ..RawValue::default() }
}

/// The types that are only a number.
macro_rules! plain {
    ($($type:ty: $to_bits:expr, $from_bits:expr;)*) => {$(
        impl EventField for $type {
            fn to_raw(&self) -> RawValue {
                let to_bits: fn($type) -> u64 = $to_bits;
                case(0, to_bits(*self))
            }

            fn from_raw(raw: RawValue) -> Self {
                let from_bits: fn(u64) -> $type = $from_bits;
                from_bits(raw.bits)
            }
        }
    )*};
}

plain! {
    bool: u64::from, |bits| bits != 0;
    Millis: |time| time.0.into(), |bits| Millis(bits as u32);
    Conditions: |conditions| conditions.bits().into(), |bits| Conditions::from_bits_retain(bits as u32);
    Option<Rawcode>: |id| id.map_or(0, |id| id.to_u32().into()), |bits| (bits != 0).then_some(Rawcode::from_u32(bits as u32));
    u32: u64::from, |bits| bits as u32;
    f32: |number| number.to_bits().into(), |bits| f32::from_bits(bits as u32);
    Unit: Unit::to_bits, Unit::from_bits;
    Item: Item::to_bits, Item::from_bits;
    Option<Item>: |item| item.unwrap_or_default().to_bits(), |bits| (bits != 0).then_some(Item::from_bits(bits));
    Rawcode: |id| id.to_u32().into(), |bits| Rawcode::from_u32(bits as u32);
    Player: |player| player.number().into(), |bits| Player::new(bits as u8).unwrap_or(Player::NEUTRAL_PASSIVE);
    Point: |at| u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()),
        |bits| Point::new(f32::from_bits((bits >> 32) as u32), f32::from_bits(bits as u32));
}

impl EventField for String {
    fn to_raw(&self) -> RawValue {
        RawValue { text: self.as_str().into(), ..RawValue::default() }
    }

    fn from_raw(raw: RawValue) -> Self {
        raw.text.into()
    }
}

impl EventField for Vec<Tag> {
    fn to_raw(&self) -> RawValue {
        RawValue { list: self.iter().map(|tag| tag.to_bits()).collect(), ..RawValue::default() }
    }

    fn from_raw(raw: RawValue) -> Self {
        raw.list.into_iter().map(Tag::from_bits).collect()
    }
}

impl EventField for Option<Place> {
    fn to_raw(&self) -> RawValue {
        match self {
            None => case(0, 0),
            Some(Place::Unit(unit)) => case(1, unit.to_bits()),
            Some(Place::Point(point)) => case(2, point.to_raw().bits),
        }
    }

    fn from_raw(raw: RawValue) -> Self {
        match raw.case {
            1 => Some(Place::Unit(Unit::from_bits(raw.bits))),
            2 => Some(Place::Point(Point::from_raw(raw))),
            _ => None,
        }
    }
}

impl EventField for Cause {
    fn to_raw(&self) -> RawValue {
        match self {
            Self::Other => case(0, 0),
            Self::Attack => case(1, 0),
            Self::Ability(alias) => case(2, alias.to_u32().into()),
            Self::DiabloMissile(kind) => case(3, kind.to_bits()),
            Self::Script => case(4, 0),
        }
    }

    fn from_raw(raw: RawValue) -> Self {
        match raw.case {
            1 => Self::Attack,
            2 => Self::Ability(Rawcode::from_u32(raw.bits as u32)),
            3 => Self::DiabloMissile(MissileKind::from_bits(raw.bits)),
            4 => Self::Script,
            _ => Self::Other,
        }
    }
}
