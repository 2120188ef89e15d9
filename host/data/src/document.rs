//! TOML values that know where they were written, with typed getters that say what they expected.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use ability_api::InvalidRawcode;
use hotcast_diagnostic::quote;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};

use crate::keys::{self, Key};
use crate::suggest::choose_from;
use crate::text::{Layer, Located, Location, Text};
use crate::{Error, Source, limits};

pub(crate) const BACKSLASH_HELP: &str =
    "in double quotes a backslash begins an escape, so put a path in single quotes";

/// Parses a TOML file, and hands its top-level table to `read`.
pub(crate) fn read<T>(
    source: &Source,
    layer: Layer,
    read: impl FnOnce(&Table<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    read_all(&[source], layer, |roots| read(&roots[0]))
}

/// The same for several files at once.
pub(crate) fn read_all<T>(
    sources: &[&Source],
    layer: Layer,
    read: impl FnOnce(&[Table<'_>]) -> Result<T, Error>,
) -> Result<T, Error> {
    let decode = |source: &&Source| {
        source.check_size(limits::TOML_BYTES)?;
        let file = Text::decode(source, layer)?;
        check_counts(&file).map(|()| file)
    };
    let files = sources.iter().map(decode).collect::<Result<Vec<_>, Error>>()?;
    let roots = files
        .iter()
        .map(|file| DeTable::parse(file.content()).map_err(|error| syntax_error(file, &error)));
    let roots = roots.collect::<Result<Vec<_>, _>>()?;
    let tables = files
        .iter()
        .zip(&roots)
        .map(|(file, root)| Table::new(file, file.at(0..0), root.get_ref()));
    read(&Vec::from_iter(tables))
}

/// Refuses a file that holds too much, before any of it is built. Each dot in a key counts as a table.
fn check_counts(file: &Arc<Text>) -> Result<(), Error> {
    use EventKind::{ArrayOpen, ArrayTableOpen, InlineTableOpen, KeySep, Scalar, StdTableOpen};
    const LIMITS: [(&str, usize); 2] =
        [("tables and lists", limits::TOML_TABLES), ("values", limits::TOML_VALUES)];
    /// As deep as the `toml` crate goes.
    const NESTING: u32 = 80;

    // Each of them takes at least a byte.
    if LIMITS.iter().all(|&(_, limit)| file.content().len() <= limit) {
        return Ok(());
    }
    let (mut counts, mut result) = ([0; LIMITS.len()], Ok(()));
    let mut count = |event: Event| {
        let which = match event.kind() {
            StdTableOpen | ArrayTableOpen | InlineTableOpen | ArrayOpen | KeySep => 0,
            Scalar => 1,
            _ => return,
        };
        counts[which] += 1;
        let ((things, limit), span) = (LIMITS[which], event.span());
        if counts[which] > limit && result.is_ok() {
            result = Err(file.at(span.start()..span.end()).too_many(things, limit));
        }
    };
    let tokens = toml_parser::Source::new(file.content()).lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut count, NESTING), &mut ());
    result
}

fn syntax_error(file: &Arc<Text>, error: &toml::de::Error) -> Error {
    let (text, span) = (file.content(), error.span().unwrap_or_default());
    if let Some((at, space)) = odd_space_to_blame(text, span.start) {
        let name = match space {
            '\u{a0}' | '\u{2007}' | '\u{202f}' => "a no-break space",
            _ => "an unusual space",
        };
        let cause = format!("invalid TOML: {name} (U+{:04X})", u32::from(space));
        return Error::at(&file.at(at..at + space.len_utf8()), cause)
            .help("replace it with an ordinary space");
    }
    let message = Vec::from_iter(error.message().lines()).join(", ");
    let error = Error::at(&file.at(span.clone()), format!("invalid TOML: {message}"));
    match text.split_at_checked(span.start).and_then(|(before, rest)| slip(before, rest)) {
        Some(help) => error.help(help),
        None => error,
    }
}

/// What to do about a common slip, given the text on either side of a syntax error.
fn slip(before: &str, rest: &str) -> Option<&'static str> {
    let is_digit = |c: char| c.is_ascii_digit();
    if before.ends_with('\\') {
        Some(BACKSLASH_HELP)
    } else if rest.starts_with(['“', '”', '„', '‘', '’']) {
        Some("write straight quotes in place of curly ones")
    } else if before.ends_with(is_digit) && rest.strip_prefix(',')?.starts_with(is_digit) {
        Some("write a point for decimals, and put a list in `[]`")
    } else {
        None
    }
}

/// The first space that TOML does not allow on the line of an error, if ordinary ones would mend the line.
/// In a string or a comment such a space does no harm.
fn odd_space_to_blame(text: &str, error_at: usize) -> Option<(usize, char)> {
    /// A longer line could hold many tables that were not counted while it was broken.
    const LONGEST_LINE: usize = 4096;
    let is_odd = |c: char| c.is_whitespace() && !c.is_ascii();
    let start = text.get(..error_at)?.rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().filter(|line| line.len() <= LONGEST_LINE)?;
    let (offset, space) = line.char_indices().find(|&(_, c)| is_odd(c))?;
    let mended = line.replace(is_odd, " ");
    let whole = [&text[..start], &mended, &text[start + line.len()..]].concat();
    let is_on_a_later_line =
        |error: toml::de::Error| error.span().is_some_and(|span| span.start > start + mended.len());
    DeTable::parse(&whole).err().is_none_or(is_on_a_later_line).then_some((start + offset, space))
}

/// A table's entries, in file order.
#[derive(Clone)]
pub(crate) struct Table<'a> {
    at: Location,
    entries: Vec<Node<'a>>,
    /// Those that others have been laid over, the oldest first.
    covered: Vec<Node<'a>>,
}

impl<'a> Table<'a> {
    fn new(file: &'a Arc<Text>, at: Location, table: &'a DeTable<'a>) -> Self {
        let mut entries =
            Vec::from_iter(table.iter().map(|(key, value)| Node { file, key, value }));
        entries.sort_by_key(|node| node.key.span().start);
        Self { at, entries, covered: Vec::new() }
    }

    /// Has an entry of another file take the place of its own.
    pub(crate) fn lay_over(&mut self, node: Node<'a>) {
        self.covered.extend(self.entries.extract_if(.., |own| own.key() == node.key()));
        self.entries.push(node);
    }

    /// The table under `key` as `read` takes it, with the entries of any that it was laid over.
    pub(crate) fn merged(
        &self,
        key: &str,
        read: impl Fn(Node<'a>) -> Result<Self, Error>,
    ) -> Result<Option<Self>, Error> {
        let covered = self.covered.iter().copied().filter(|node| node.key() == key);
        let mut tables = covered.chain(self.get(key)).map(read);
        let Some(mut merged) = tables.next().transpose()? else { return Ok(None) };
        for table in tables {
            table?.entries().for_each(|node| merged.lay_over(node));
        }
        Ok(Some(merged))
    }

    /// Its header, or the whole of an inline table.
    pub(crate) fn at(&self) -> &Location {
        &self.at
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = Node<'a>> {
        self.entries.iter().copied()
    }

    pub(crate) fn get(&self, key: &str) -> Option<Node<'a>> {
        self.entries().find(|node| node.key() == key)
    }

    /// Where the value of `key` is, or else where the table is.
    pub(crate) fn place_of(&self, key: &str) -> Location {
        self.get(key).map_or_else(|| self.at.clone(), Node::at)
    }

    /// The value of `key` as `read` takes it, if the key is there.
    pub(crate) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.get(key).map(read).transpose()
    }

    /// Each item of the list under `key` as `read` takes it; none if the key is not there.
    pub(crate) fn each<T>(
        &self,
        key: &str,
        read: impl FnMut(Node<'a>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.get(key).map_or(Ok(Vec::new()), |list| list.items()?.map(read).collect())
    }

    /// The value of a key that `owner`, such as "an order", must have.
    pub(crate) fn required(&self, key: &str, owner: &str) -> Result<Node<'a>, Error> {
        let missing = || Error::at(&self.at, format!("{owner} needs `{key}`")).help("add that key");
        self.get(key).ok_or_else(missing)
    }

    /// Refuses any key that is in none of these groups.
    pub(crate) fn only(&self, groups: &[&[Key]], owner: &str) -> Result<(), Error> {
        self.only_named(&keys::names(groups), owner)
    }

    /// Refuses any key that is not among `known`.
    pub(crate) fn only_named(&self, known: &[&str], owner: &str) -> Result<(), Error> {
        match self.entries().find(|node| !known.contains(&node.key())) {
            Some(node) => Err(node.unknown_key(owner).help(choose_from(node.key(), known))),
            None => Ok(()),
        }
    }
}

/// A value with its key. An item of a list has the list's key.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    file: &'a Arc<Text>,
    key: &'a Spanned<Cow<'a, str>>,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub(crate) fn key(self) -> &'a str {
        self.key.get_ref()
    }

    pub(crate) fn key_at(self) -> Location {
        self.file.at(self.key.span())
    }

    pub(crate) fn at(self) -> Location {
        self.file.at(self.value.span())
    }

    pub(crate) fn raw(self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub(crate) fn located<T>(self, value: T) -> Located<T> {
        Located { value, at: self.at() }
    }

    pub(crate) fn error(self, cause: impl Into<String>) -> Error {
        Error::at(&self.at(), cause)
    }

    pub(crate) fn unknown_key(self, owner: &str) -> Error {
        Error::at(&self.key_at(), format!("unknown key {} in {owner}", quote(self.key())))
    }

    /// An error which says what the value must be instead.
    pub(crate) fn expected(self, what: impl Display) -> Error {
        let found = match self.raw() {
            DeValue::Table(_) => "a table".into(),
            _ => quote(self.at().text()),
        };
        self.error(format!("{} must be {what}, not {found}", quote(self.key())))
    }

    pub(crate) fn text(self) -> Result<&'a str, Error> {
        self.raw().as_str().ok_or_else(|| self.expected("text in quotes"))
    }

    pub(crate) fn located_text(self) -> Result<Located<String>, Error> {
        Ok(self.located(self.text()?.to_owned()))
    }

    pub(crate) fn boolean(self) -> Result<bool, Error> {
        self.raw().as_bool().ok_or_else(|| self.expected("true or false"))
    }

    /// The value, if it is a whole number.
    pub(crate) fn as_integer(self) -> Option<i128> {
        let integer = self.raw().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    /// The value, if it is any number. It may not be finite.
    pub(crate) fn as_number(self) -> Option<f64> {
        match self.raw() {
            DeValue::Float(float) => float.as_str().parse().ok(),
            _ => self.as_integer().map(|integer| integer as f64),
        }
    }

    pub(crate) fn number<T>(self, range: RangeInclusive<T>) -> Result<f64, Error>
    where
        T: Copy + Display + Into<f64>,
    {
        let (least, most) = range.into_inner();
        self.as_number()
            .filter(|number| (least.into()..=most.into()).contains(number))
            .ok_or_else(|| self.expected(format_args!("a number from {least} to {most}")))
    }

    pub(crate) fn number_f32(self, range: RangeInclusive<f32>) -> Result<f32, Error> {
        self.number(range).map(|number| number as f32)
    }

    pub(crate) fn integer<T>(self, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let integer = self.as_integer().and_then(|integer| T::try_from(integer).ok());
        integer.filter(|integer| range.contains(integer)).ok_or_else(|| {
            self.expected(format_args!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// The value as a rawcode or a unit type.
    pub(crate) fn id<T: FromStr<Err = InvalidRawcode>>(self) -> Result<Located<T>, Error> {
        parse_id(self.text()?, self.at())
    }

    /// The key as a rawcode or a unit type.
    pub(crate) fn key_id<T: FromStr<Err = InvalidRawcode>>(self) -> Result<Located<T>, Error> {
        parse_id(self.key(), self.key_at())
    }

    /// The meaning of the value, which is one of some words.
    pub(crate) fn word<T: Copy>(self, what: &str, words: &[(&str, T)]) -> Result<T, Error> {
        let text = self.text()?;
        let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            self.error(format!("unknown {what} {}", quote(text)))
                .help(choose_from(text, words.iter().map(|(word, _)| word)))
        })
    }

    pub(crate) fn is_list(self) -> bool {
        self.raw().is_array()
    }

    pub(crate) fn items(self) -> Result<impl ExactSizeIterator<Item = Self>, Error> {
        let Some(items) = self.raw().as_array() else {
            let error = self.expected("a list");
            return Err(match self.raw() {
                DeValue::Table(_) => error.help(format!("write `[[{}]]`", self.key())),
                _ => error,
            });
        };
        Ok(items.iter().map(move |value| Self { value, ..self }))
    }

    /// The items of a list, or any other value alone.
    pub(crate) fn one_or_more(self) -> Result<Vec<Self>, Error> {
        if !self.is_list() {
            return Ok(vec![self]);
        }
        let items = Vec::from_iter(self.items()?);
        if items.is_empty() { Err(self.expected("at least one value")) } else { Ok(items) }
    }

    pub(crate) fn table(self) -> Result<Table<'a>, Error> {
        let table = self.raw().as_table().ok_or_else(|| self.expected("a table"))?;
        Ok(Table::new(self.file, self.at(), table))
    }

    /// A table whose keys match in any case, so that no two may differ only in that.
    pub(crate) fn caseless_table(self) -> Result<Table<'a>, Error> {
        let (table, mut seen) = (self.table()?, HashSet::new());
        let repeat = table.entries().find(|node| !seen.insert(node.key().to_ascii_lowercase()));
        repeat.map_or(Ok(table), |node| {
            Err(Error::at(&node.key_at(), format!("{} is given twice", quote(node.key())))
                .help("these names match in any case, so remove one"))
        })
    }
}

fn parse_id<T: FromStr>(text: &str, at: Location) -> Result<Located<T>, Error> {
    match text.parse() {
        Ok(value) => Ok(Located { value, at }),
        Err(_) => Err(Error::at(&at, format!("{} is not an id", quote(text)))
            .help("an id is four ASCII characters, such as `A000`")),
    }
}
