//! The keys that a TOML table may have. A reader refuses any other, and [the schemas](crate::schema) list them.

use serde_json::Value;

/// One key, with what an editor shows of it.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub(crate) name: &'static str,
    pub(crate) shape: Shape,
    pub(crate) about: &'static str,
}

pub(crate) const fn key(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, about }
}

/// What kind of value a key takes. The reader checks more, such as its range.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Number,
    Whole,
    Text,
    Truth,
    /// `[x, y]`.
    Pair,
    /// One of the words that this gives.
    Word(fn() -> Vec<&'static str>),
    List(&'static Shape),
    Either(&'static Shape, &'static Shape),
    /// A table with the keys of any of these groups.
    Table(&'static [&'static [Key]]),
    /// A table whose keys are names or ids of the user's.
    Each(&'static Shape),
    /// Whatever this schema says.
    Schema(fn() -> Value),
}

impl Shape {
    /// A name, or a list of them.
    pub(crate) const NAMES: Self = Self::Either(&Self::Text, &Self::List(&Self::Text));
}

/// The names in some groups of keys.
pub(crate) fn names(groups: &[&[Key]]) -> Vec<&'static str> {
    groups.iter().copied().flatten().map(|key| key.name).collect()
}

/// The words in a list of words and their meanings.
pub(crate) fn words<T>(meanings: &[(&'static str, T)]) -> Vec<&'static str> {
    meanings.iter().map(|&(word, _)| word).collect()
}
