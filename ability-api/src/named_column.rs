//! The columns that an ability declares, and their names.

use crate::abi::types::RawColumn;

/// Declares [`Field`](crate::Field)s, and a list `COLUMNS` in which each has its constant's name.
///
/// Give that list as [`Ability::COLUMNS`](crate::Ability::COLUMNS) or [`Passive::COLUMNS`](crate::Passive::COLUMNS).
/// A row may then say `damage = [85, 125]` in place of `DataA`, messages and the window use the name, and
/// `hotcast check` reports a row that lacks a column which is not [`optional`](crate::Field::optional).
///
/// ```
/// # use ability_api::prelude::*;
/// columns! {
///     const DAMAGE: Field<f32> = Field::data('A');
///     /// What a hero takes on top.
///     const HERO_BONUS: Field<f32> = Field::data('B').optional();
/// }
///
/// struct Smite;
///
/// impl Ability for Smite {
///     const CODE: Rawcode = rawcode!("Xsmi");
///     const COLUMNS: &[NamedColumn] = COLUMNS;
///     type Target = Unit;
///
///     fn cast(cx: &mut Context, target: Unit) {
///         cx.damage(target, Damage::spell(cx.get(DAMAGE)));
///     }
/// }
/// ```
///
/// `as NAME;` gives the list another name, for a second one in a module. Each `..LIST;` after that takes in the columns
/// of code that several abilities share:
///
/// ```
/// # use ability_api::prelude::*;
/// columns! {
///     as WAVE;
///     const WIDTH: Field<f32> = Field::data('A');
/// }
///
/// columns! {
///     as FROST_WAVE;
///     ..WAVE;
///     const SLOWED: Field<f32> = Field::data('B');
/// }
/// ```
///
/// A name may not be the key of another column, such as `area` or `cost`.
#[macro_export]
macro_rules! columns {
    (
        as $list:ident;
        $(..$shared:path;)*
        $($(#[$meta:meta])* $visibility:vis const $name:ident: $type:ty = $field:expr;)*
    ) => {
        $($(#[$meta])* $visibility const $name: $type = $field;)*

        pub(crate) const $list: &[$crate::NamedColumn] =
            &[$($crate::NamedColumn::all($shared),)* $($name.named(stringify!($name)),)*];
    };
    (as $($mistake:tt)*) => {
        compile_error!(
            "`columns!` takes `as LIST;`, then any `..SHARED;`, then `const NAME: Field<Type> = ..;` for each column"
        );
    };
    ($($body:tt)*) => {
        $crate::columns! { as COLUMNS; $($body)* }
    };
}

/// An entry of [`Ability::COLUMNS`](crate::Ability::COLUMNS). [`columns!`] writes these.
///
/// Code that is shared by abilities whose letters differ can name their fields itself:
///
/// ```
/// # use ability_api::prelude::*;
/// trait Stomp {
///     const DAMAGE: Field<f32>;
///     const COLUMNS: &[NamedColumn] = &[Self::DAMAGE.named("damage"), Field::AREA.named("area")];
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct NamedColumn(Entry);

#[derive(Clone, Copy, Debug)]
enum Entry {
    One { name: &'static str, column: u32, flags: u32 },
    All(&'static [NamedColumn]),
}

impl NamedColumn {
    /// All the columns of another list.
    pub const fn all(columns: &'static [Self]) -> Self {
        Self(Entry::All(columns))
    }

    pub(crate) const fn new(name: &'static str, column: u32, flags: u32) -> Self {
        assert!(
            is_key(name),
            "a column's name is a letter, and then letters, digits and underscores"
        );
        Self(Entry::One { name, column, flags })
    }

    /// A list with the lists in it spelled out.
    pub(crate) fn flatten(columns: &[Self]) -> Vec<RawColumn> {
        let spell_out = |entry: &Self| match entry.0 {
            Entry::One { name, column, flags } => {
                vec![RawColumn { name: name.into(), column, flags }]
            }
            Entry::All(columns) => Self::flatten(columns),
        };
        columns.iter().flat_map(spell_out).collect()
    }
}

/// Whether a name can be written bare in a row and in a description.
const fn is_key(name: &str) -> bool {
    let mut rest = name.as_bytes();
    if !matches!(rest.first(), Some(first) if first.is_ascii_alphabetic()) {
        return false;
    }
    while let [first, later @ ..] = rest {
        if !first.is_ascii_alphanumeric() && *first != b'_' {
            return false;
        }
        rest = later;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Field;

    columns! {
        as SHARED;
        const WIDTH: Field<f32> = Field::data('A');
    }

    columns! {
        ..SHARED;
        /// A comment is allowed.
        pub(super) const PATH: Field<String> = Field::data('C').optional();
    }

    #[test]
    fn a_list_has_the_shared_columns_and_then_its_own() {
        let columns = NamedColumn::flatten(COLUMNS);
        let columns = columns.iter().map(|raw| (raw.name.as_str(), raw.column, raw.flags));
        assert_eq!(
            Vec::from_iter(columns),
            [("WIDTH", 256, RawColumn::NUMERIC), ("PATH", 258, RawColumn::OPTIONAL)]
        );
    }

    #[test]
    fn a_name_is_a_bare_key() {
        assert!(is_key("damage_per_100"));
        assert!(!["", "1st", "hero damage", "dégâts", "a}"].into_iter().any(is_key));
    }
}
