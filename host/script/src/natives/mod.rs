//! What a script can call. A native is written once, in JASS's types, and its declaration, its binding and
//! its line in the manual all come from that.
//!
//! A body may use `?` on a handle that is null or stale, and the native then gives its type's default.

/// The Rust type for a JASS type.
macro_rules! rust_type {
    () => { () };
    (integer) => { i32 };
    (real) => { f32 };
    (boolean) => { bool };
    (string) => { $crate::value::Text };
    (code) => { Option<$crate::value::Code> };
    ($handle:ident) => { $crate::value::Handle };
}

macro_rules! native {
    ($cx:ident; $name:expr, ($($parameter:ident: $of:ident),*) $(-> $returns:ident)?, $body:expr) => {
        $crate::natives::Native {
            name: $name,
            takes: &[$((stringify!($parameter), stringify!($of))),*],
            returns: [$(stringify!($returns),)? "nothing"][0],
            run: |#[allow(unused_variables)] $cx, #[allow(unused_variables)] arguments| {
                #[allow(unused_mut, unused_variables)]
                let mut arguments = arguments.iter();
                $(let $parameter: rust_type!($of) = arguments.next()?.get();)*
                native!(@result $body $(, $returns)?)
            },
        }
    };
    (@result $body:expr) => {{
        let _ = $body;
        None
    }};
    (@result $body:expr, $returns:ident) => {{
        let result: rust_type!($returns) = $body;
        Some($crate::value::Typed::into_value(result))
    }};
}

/// Defines a module's `NATIVES`. Names that are joined by `|` share a signature and a body.
macro_rules! natives {
    ($cx:ident; $($($name:ident)|+ ($($parameter:ident: $of:ident),*) $(-> $returns:ident)? = $body:expr;)*) => {
        pub(super) static NATIVES: &[$crate::natives::Native] = &[$(
            native!($cx; stringify!($($name)|+), ($($parameter: $of),*) $(-> $returns)?, $body)
        ),*];
    };
}

mod abilities;
mod animation;
mod buffs;
mod classes;
mod constants;
mod destructables;
mod effects;
mod environment;
mod fields;
mod fog;
mod groups;
mod heroes;
mod ignored;
mod items;
mod lightning;
mod maths;
mod mines;
mod orders;
mod page;
mod places;
mod players;
mod pools;
mod responses;
mod storage;
mod stored_units;
mod strings;
mod tech;
mod terrain;
mod text_tags;
mod timers;
mod triggers;
mod units;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_sim::script::Target;

pub(crate) use constants::{HANDLE_TYPES, constant};
pub use page::natives_page;
pub(crate) use players::USER;

use crate::machine::Machine;
use crate::program::{Import, Role};
use crate::value::Value;

pub(crate) struct Native {
    /// One name, or several joined by `|`.
    name: &'static str,
    /// Each parameter's name and type.
    pub(crate) takes: &'static [(&'static str, &'static str)],
    pub(crate) returns: &'static str,
    pub(crate) run: fn(&mut Machine<'_, '_>, &[Value]) -> Option<Value>,
}

impl Native {
    fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.name.split('|').map(str::trim)
    }
}

/// The implemented natives, under their headings in the manual.
static FAMILIES: &[(&str, &[Native])] = &[
    ("Effects", effects::NATIVES),
    ("Lightning", lightning::NATIVES),
    ("Animation and looks", animation::NATIVES),
    ("Floating text", text_tags::NATIVES),
    ("Terrain", terrain::NATIVES),
    ("Fog", fog::NATIVES),
    ("Weather, craters and time", environment::NATIVES),
    ("Units", units::NATIVES),
    ("Classes of unit", classes::NATIVES),
    ("Abilities", abilities::NATIVES),
    ("Buffs and timed life", buffs::NATIVES),
    ("Heroes", heroes::NATIVES),
    ("Fields of units, abilities and items", fields::NATIVES),
    ("Orders", orders::NATIVES),
    ("Items", items::NATIVES),
    ("Destructables and widgets", destructables::NATIVES),
    ("Players and messages", players::NATIVES),
    ("Research, types and counts", tech::NATIVES),
    ("Pools and random types", pools::NATIVES),
    ("Haunted mines", mines::NATIVES),
    ("Triggers", triggers::NATIVES),
    ("Event responses", responses::NATIVES),
    ("Timers", timers::NATIVES),
    ("Groups and forces", groups::NATIVES),
    ("Locations, rects and regions", places::NATIVES),
    ("Hashtables and game caches", storage::NATIVES),
    ("Maths", maths::NATIVES),
    ("Strings", strings::NATIVES),
];

/// What calling a name does.
#[derive(Clone, Copy)]
pub(crate) enum Binding {
    Implemented(&'static Native),
    /// Gives the constant of this type that has a number.
    Conversion(&'static str),
    /// Nothing, with any arguments, except to give a new handle if it makes one.
    Ignored {
        makes: Option<&'static str>,
    },
    Missing,
}

static BINDINGS: LazyLock<BTreeMap<&str, Binding>> = LazyLock::new(|| {
    let natives = FAMILIES.iter().flat_map(|(_, natives)| *natives);
    let implemented =
        natives.flat_map(|it| it.names().map(move |name| (name, Binding::Implemented(it))));
    let conversions = constants::conversions().map(|(name, to)| (name, Binding::Conversion(to)));
    let ignored = ignored::all().map(|(name, makes)| (name, Binding::Ignored { makes }));
    ignored.chain(conversions).chain(implemented).collect()
});

pub(crate) fn bind(name: &str) -> Binding {
    BINDINGS.get(name).copied().unwrap_or(Binding::Missing)
}

pub(crate) fn link(import: &Import) -> Binding {
    match import.role {
        Role::Variable | Role::Type => Binding::Missing,
        Role::Native | Role::Function => bind(&import.name),
    }
}

/// The game's natives that are neither implemented nor ignored.
fn missing() -> impl Iterator<Item = &'static str> {
    include_str!("missing.txt").split_whitespace()
}

pub(crate) fn is_of_the_game(name: &str) -> bool {
    missing().any(|missing| missing == name)
}

fn rawcode(id: i32) -> Rawcode {
    Rawcode::from_u32(id.cast_unsigned())
}

fn id_of(code: Rawcode) -> i32 {
    code.to_u32().cast_signed()
}

fn point(x: f32, y: f32) -> Target {
    Target::Point(Vec2::new(x, y))
}

/// A count or a level that a script gives. Less than none is none.
fn count(number: i32) -> u32 {
    number.max(0).cast_unsigned()
}
