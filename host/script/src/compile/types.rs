//! Types, and which may stand for which.

use std::collections::BTreeMap;

use crate::natives::HANDLE_TYPES;
use crate::value::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Nothing,
    /// The type of the word `null`.
    Null,
    /// The type of something that is missing. It fits anywhere, and becomes what is wanted there.
    Unknown,
    Boolean,
    Integer,
    Real,
    String,
    Code,
    Handle(usize),
}

impl Type {
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Nothing | Self::Null | Self::Unknown => Kind::Other,
            Self::Boolean => Kind::Boolean,
            Self::Integer => Kind::Integer,
            Self::Real => Kind::Real,
            Self::String => Kind::String,
            Self::Code => Kind::Code,
            Self::Handle(_) => Kind::Handle,
        }
    }

    pub(super) fn may_be_number(self) -> bool {
        matches!(self, Self::Integer | Self::Real | Self::Unknown)
    }
}

pub(super) struct Types<'a> {
    by_name: BTreeMap<&'a str, Type>,
    /// Each handle type's name and parent. `handle` is first, and is its own parent.
    handles: Vec<(&'a str, usize)>,
}

impl<'a> Types<'a> {
    /// The language's own types, and the game's.
    pub(super) fn new() -> Self {
        let by_name = BTreeMap::from([
            ("nothing", Type::Nothing),
            ("boolean", Type::Boolean),
            ("integer", Type::Integer),
            ("real", Type::Real),
            ("string", Type::String),
            ("code", Type::Code),
            ("handle", Type::Handle(0)),
        ]);
        let mut types = Self { by_name, handles: vec![("handle", 0)] };
        for (parent, children) in HANDLE_TYPES {
            for child in children.split_whitespace() {
                types.declare(child, types.by_name[parent]);
            }
        }
        types
    }

    pub(super) fn find(&self, name: &str) -> Option<Type> {
        self.by_name.get(name).copied()
    }

    /// Adds a handle type. One that is already known stays as it is, so that what was compiled with it
    /// still agrees with what is compiled next.
    pub(super) fn declare(&mut self, name: &'a str, parent: Type) {
        if !self.by_name.contains_key(name) {
            self.by_name.insert(name, Type::Handle(self.handles.len()));
            self.handles.push((name, if let Type::Handle(parent) = parent { parent } else { 0 }));
        }
    }

    /// How many types a type extends, one through another.
    pub(super) fn depth(&self, of: Type) -> usize {
        let Type::Handle(index) = of else { return 0 };
        let parent = |&index: &usize| (index > 0).then(|| self.handles[index].1);
        std::iter::successors(parent(&index), parent).count()
    }

    /// Whether a value of type `given` may go where `wanted` is.
    pub(super) fn fits(&self, given: Type, wanted: Type) -> bool {
        match (given, wanted) {
            (Type::Nothing, _) | (Type::Null, Type::Boolean) => false,
            (Type::Unknown | Type::Null, _) | (_, Type::Unknown) | (Type::Integer, Type::Real) => {
                true
            }
            (Type::Handle(mut given), Type::Handle(wanted)) => {
                // A parent is always declared before its children.
                while given > wanted {
                    given = self.handles[given].1;
                }
                given == wanted
            }
            _ => given == wanted,
        }
    }

    /// The type as a message names it.
    pub(super) fn name(&self, of: Type) -> String {
        let name = match of {
            Type::Nothing => "nothing",
            Type::Null => "null",
            Type::Unknown => return "a value".into(),
            Type::Boolean => "boolean",
            Type::Integer => "integer",
            Type::Real => "real",
            Type::String => "string",
            Type::Code => "code",
            Type::Handle(index) => self.handles[index].0,
        };
        hotcast_diagnostic::quote(name)
    }
}
