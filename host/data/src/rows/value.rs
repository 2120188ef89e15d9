//! One cell.

use crate::text::{Dialect, Location};

/// How tables spell a cell that has no value.
const UNSET: &str = "-";

/// A cell's text, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    at: Location,
    /// Its text, when that is not simply what the file has at that place.
    rewritten: Option<Box<str>>,
}

impl Value {
    /// The text that is at `at`.
    pub(crate) fn verbatim(at: Location) -> Self {
        Self { at, rewritten: None }
    }

    /// Text that the file spells in another way, such as with quotes or escapes.
    pub(crate) fn rewritten(at: Location, text: &str) -> Self {
        Self { at, rewritten: Some(text.trim().into()) }
    }

    /// A cell that nothing sets.
    pub(crate) fn unset(at: Location) -> Self {
        Self::rewritten(at, UNSET)
    }

    pub(crate) fn at(&self) -> &Location {
        &self.at
    }

    pub(crate) fn text(&self) -> &str {
        self.rewritten.as_deref().unwrap_or_else(|| self.at.text())
    }

    pub(crate) fn dialect(&self) -> Dialect {
        self.at.dialect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        Self::means_nothing(self.text())
    }

    /// Whether `text` is one of the ways to write an empty cell.
    pub(crate) fn means_nothing(text: &str) -> bool {
        matches!(text, "" | "-" | "_" | "NULL")
    }

    /// Whether a fallback may stand in for it. In TOML and in the editor, `""` is a deliberate nothing.
    pub(crate) fn is_unset(&self) -> bool {
        match self.dialect() {
            Dialect::Own => false,
            Dialect::Game => self.is_empty(),
            Dialect::Editor => self.text() == UNSET,
        }
    }

    /// The items of its comma-separated list. An empty item keeps its place, as `""`.
    pub(crate) fn items(&self) -> impl Iterator<Item = &str> + Clone {
        self.text().split(',').map(|item| {
            let item = item.trim_matches(|c: char| c.is_whitespace() || c == '"');
            if Self::means_nothing(item) { "" } else { item }
        })
    }

    /// The items of its list that are not empty.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = &str> {
        self.items().filter(|item| !item.is_empty())
    }

    /// Whether its list of two could be one number with a decimal comma, as `0,15` could.
    pub(crate) fn may_have_decimal_comma(&self) -> bool {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
        let parts = self.text().trim_matches('"').trim_start_matches('-').split_once(',');
        !self.is_toml_list() && parts.is_some_and(|(a, b)| is_digits(a) && is_digits(b))
    }

    /// Whether it was written in brackets.
    pub(crate) fn is_toml_list(&self) -> bool {
        self.dialect() == Dialect::Own && self.at.text().starts_with('[')
    }

    /// It as a name. A profile lists one for each level, and quotes those that hold a comma.
    pub(crate) fn phrase(&self) -> &str {
        let text = self.text();
        if self.dialect() != Dialect::Game {
            return text;
        }
        let (text, end) = text.strip_prefix('"').map_or((text, ','), |quoted| (quoted, '"'));
        text.split_once(end).map_or(text, |(first, _)| first).trim()
    }

    /// The digits that `text` begins with, with their sign and decimals, or else 0. It may be infinite.
    pub(crate) fn leading_number(text: &str) -> f32 {
        let digits_from =
            |at: usize| at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
        let whole = digits_from(text.starts_with(['+', '-']).into());
        let end = if text[whole..].starts_with('.') { digits_from(whole + 1) } else { whole };
        text[..end].parse().unwrap_or(0.0)
    }

    /// The number that `text` spells, which may not be finite. Truth values are 1 and 0.
    pub(crate) fn parse_number(text: &str) -> Option<f32> {
        let truth = |word: &str, number| text.eq_ignore_ascii_case(word).then_some(number);
        text.parse().ok().or_else(|| truth("true", 1.0)).or_else(|| truth("false", 0.0))
    }
}
