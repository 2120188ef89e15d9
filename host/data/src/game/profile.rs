//! The game's `.txt` files: `[section]` headers over `key=value` lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_diagnostic::quote;
use smallvec::smallvec;

use super::Balance;
use crate::rows::{Column, Entry, Setting, Value};
use crate::text::{Located, Text};
use crate::warning::Damage;
use crate::{Error, Warning, limits};

/// The names, art and order names of one folder, by id. As in the game, it does not matter which
/// file a section is in.
#[derive(Debug, Default)]
pub(crate) struct Profiles {
    plain: BTreeMap<Rawcode, Entry>,
    /// Reforged's `:sd` keys, which are for the classic models that Hotcast shows.
    classic: BTreeMap<Rawcode, Entry>,
    /// Reforged's keys for one balance, such as `:custom,V1`.
    balanced: BTreeMap<Rawcode, Entry>,
}

impl Profiles {
    pub(super) fn read(
        &mut self,
        file: &Arc<Text>,
        balance: Balance,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), Error> {
        for_each_line(file, warnings, |line, warnings| {
            let mut parts = line.key.split(':');
            let key = parts.next().unwrap_or_default();
            let is_classic = |suffix: &str| suffix.eq_ignore_ascii_case("sd");
            let sections = match (parts.next(), parts.next()) {
                (None, _) => &mut self.plain,
                (Some(art), None) if is_classic(art) => &mut self.classic,
                (Some(set), None) if balance.has_suffix(set) => &mut self.balanced,
                (Some(art), Some(set)) if is_classic(art) && balance.has_suffix(set) => {
                    &mut self.balanced
                }
                _ => return Ok(()),
            };
            if let (Some(id), Some(column)) = (Rawcode::new(line.section), Column::profile_key(key))
            {
                let new = || Entry::new(id, file.locate(line.section));
                let value =
                    if column.is_name() { line.name(file, warnings) } else { line.value(file) };
                add(sections.entry(id).or_insert_with(new), column, value);
            }
            if sections.len() > limits::ROWS {
                return Err(file.locate(line.section).too_many("sections", limits::ROWS));
            }
            Ok(())
        })
    }

    /// The sections, in the order in which to apply them.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        [&self.plain, &self.classic, &self.balanced].into_iter().flat_map(BTreeMap::values)
    }
}

/// Of repeated keys the last that is not empty wins, except that every order name is kept: the stock
/// files disagree about some, and which the game takes is not known.
fn add(section: &mut Entry, column: Column, value: Value) {
    match section.fields.iter_mut().find(|(other, _)| *other == column) {
        None => section.fields.push((column, smallvec![value])),
        Some(_) if value.is_empty() => {}
        Some((_, values)) if column.is_order() && !values[0].is_empty() => values.push(value),
        Some((_, values)) => values[0] = value,
    }
}

/// The `[Misc]` section of a file of gameplay constants.
pub(super) fn constants(
    file: &Arc<Text>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Setting>, Error> {
    let mut settings = Vec::new();
    for_each_line(file, warnings, |line, _| {
        if line.section.eq_ignore_ascii_case("misc") {
            let name = Located { value: line.key.to_owned(), at: file.locate(line.key) };
            settings.push(Setting { name, value: line.value(file) });
        }
        if settings.len() > limits::ROWS {
            return Err(file.locate(line.key).too_many("constants", limits::ROWS));
        }
        Ok(())
    })?;
    Ok(settings)
}

/// A `key=value` line. Its parts are slices of the file.
struct Line<'a> {
    section: &'a str,
    key: &'a str,
    rest: &'a str,
}

impl Line<'_> {
    /// What follows the `=`, up to any comment. A `#` or `;` begins one only beside a space, since `#REF!`
    /// is a value and a path may hold either.
    fn value(&self, file: &Arc<Text>) -> Value {
        let text = before_unquoted(self.rest.trim_start(), |rest| {
            matches!(
                rest,
                [b'/', b'/', ..]
                    | [b' ' | b'\t', b'#' | b';', ..]
                    | [b'#' | b';', b' ' | b'\t', ..]
            )
        });
        Value::verbatim(file.locate(text))
    }

    /// The same for a name, which only `//` ends: `Tower #2` is whole.
    fn name(&self, file: &Arc<Text>, warnings: &mut Vec<Warning>) -> Value {
        let name = before_unquoted(self.rest.trim_start(), |rest| rest.starts_with(b"//"));
        let is_like_comment =
            |rest: &[u8]| matches!(rest, [b' ' | b'\t', b'#' | b';', b' ' | b'\t', ..]);
        let at = file.locate(name);
        if before_unquoted(name, is_like_comment) != name {
            let cause = format!(
                "all of {} is read as the name; begin a comment with `//`, or quote the name",
                quote(name)
            );
            warnings.push(Warning::at(&at, cause));
        }
        Value::verbatim(at)
    }
}

/// `text` up to the first ASCII mark outside quotes that `is_end` finds at the start of the rest.
fn before_unquoted(text: &str, is_end: impl Fn(&[u8]) -> bool) -> &str {
    let bytes = text.as_bytes();
    let mut quoted = false;
    let end = (0..bytes.len()).find(|&at| {
        quoted ^= bytes[at] == b'"';
        !quoted && is_end(&bytes[at..])
    });
    text[..end.unwrap_or(text.len())].trim_end()
}

/// Visits each `key=value`, alone on its line or after a header. The stock files have stray lines of other
/// kinds, which are skipped.
fn for_each_line<'a>(
    file: &'a Arc<Text>,
    warnings: &mut Vec<Warning>,
    mut visit: impl FnMut(Line<'a>, &mut Vec<Warning>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut section = None;
    // A spreadsheet puts quotes around a line that holds a comma.
    let unquoted = |line: &'a str| line.strip_prefix('"')?.strip_suffix('"');
    for mut line in file.lines().map(|line| unquoted(line).unwrap_or(line)) {
        if let Some(header) = line.strip_prefix('[') {
            let Some((name, rest)) = header.split_once(']') else {
                let cause = format!("the header {} is not closed", quote(line));
                Damage { at: file.locate(line), cause, help: "end it with `]`" }
                    .refuse_outside_maps("read as if it were", warnings)?;
                section = Some(header.trim());
                continue;
            };
            (section, line) = (Some(name.trim()), rest.trim_start());
        }
        if let Some((key, rest)) = line.split_once('=')
            && !line.starts_with(['/', ';', '#'])
        {
            match section {
                Some(section) => visit(Line { section, key: key.trim_end(), rest }, warnings)?,
                None => {
                    let cause = format!("{} is not in any section", quote(line));
                    let help = "put a header such as `[A000]` or `[Misc]` above it";
                    Damage { at: file.locate(line), cause, help }
                        .refuse_outside_maps("skipped", warnings)?;
                }
            }
        }
    }
    Ok(())
}
