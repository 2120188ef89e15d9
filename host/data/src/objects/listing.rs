//! Reading one file of objects. It is written out as text, a value to a line, so that its values have
//! places and are read as those of any other row:
//!
//! ```text
//! A000 from AOcl
//! A000 Ocl1 1 = 500
//! ```

use std::fmt::Write;
use std::ops::Range;

use ability_api::Rawcode;

use super::{Change, Object};
use crate::binary::Cursor;
use crate::rows::Value;
use crate::text::Text;
use crate::w3x::Strings;
use crate::{Error, Source, Warning, limits};

/// The first version in which an object's changes come in sets.
const WITH_SETS: u32 = 3;
/// Two ids and a count.
const LEAST_OBJECT_BYTES: usize = 12;
/// An id, a type, an empty text and an end mark.
const LEAST_CHANGE_BYTES: usize = 13;

/// The objects of a file, by their ids. Abilities and doodads have levels.
pub(super) fn read(
    has_levels: bool,
    source: &Source,
    strings: &Strings,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<(Rawcode, Object)>, Error> {
    let mut cursor = Cursor::new(source);
    let version = cursor.u32("the version")?;
    if !(1..=WITH_SETS).contains(&version) {
        let cause = format!("object data of version {version} is not known; 1 to {WITH_SETS} are");
        return Err(Cursor::new(source).error(cause));
    }
    let mut lister =
        Lister { cursor, has_levels, version, strings, text: String::new(), skipped: 0 };
    let mut listed = lister.table("changed objects")?;
    // Some tools leave out a second table that would be empty.
    if !lister.cursor.rest().is_empty() {
        listed.extend(lister.table("new objects")?);
    }
    if lister.skipped > 0 {
        let cause = format!("objects that have no id or no base are skipped: {}", lister.skipped);
        warnings.push(Warning::in_file(&source.path, cause));
    }

    let text = Text::of_objects(&source.path, lister.text);
    let change = |ListedChange { field, level, data, span }| Change {
        field,
        level,
        data,
        value: Value::verbatim(text.at(span)),
    };
    let object = |Listed { id, base, span, changes }| {
        (id, Object { base, at: text.at(span), changes: changes.into_iter().map(change).collect() })
    };
    Ok(listed.into_iter().map(object).collect())
}

/// An [`Object`], while the text that it is in is being written.
struct Listed {
    id: Rawcode,
    base: Rawcode,
    span: Range<usize>,
    changes: Vec<ListedChange>,
}

struct ListedChange {
    field: Rawcode,
    level: u32,
    data: u32,
    span: Range<usize>,
}

struct Lister<'a> {
    cursor: Cursor<'a>,
    has_levels: bool,
    version: u32,
    strings: &'a Strings,
    text: String,
    skipped: usize,
}

impl Lister<'_> {
    fn table(&mut self, what: &str) -> Result<Vec<Listed>, Error> {
        let count = self.cursor.count(LEAST_OBJECT_BYTES, what)?;
        if count > limits::OBJECTS {
            return Err(self
                .cursor
                .error(format!("{count} {what} are over the limit of {}", limits::OBJECTS)));
        }
        (0..count).filter_map(|_| self.object().transpose()).collect()
    }

    fn object(&mut self) -> Result<Option<Listed>, Error> {
        let base = self.cursor.array("an object's base")?;
        let own = self.cursor.array("an object's id")?;
        let ids = rawcode(if own == [0; 4] { base } else { own }).zip(rawcode(base));
        let (id, base) = ids.unwrap_or_default();
        let start = self.text.len();
        _ = writeln!(self.text, "{id} from {base}");

        let mut changes = Vec::new();
        let has_sets = self.version >= WITH_SETS;
        for _ in 0..if has_sets { self.cursor.count(8, "sets of changes")? } else { 1 } {
            if has_sets {
                self.cursor.u32("a set's flags")?;
            }
            for _ in 0..self.cursor.count(LEAST_CHANGE_BYTES, "changes")? {
                changes.extend(self.change(id)?);
            }
        }
        self.skipped += usize::from(ids.is_none());
        Ok(ids.map(|_| Listed { id, base, span: start..start + 4, changes }))
    }

    fn change(&mut self, id: Rawcode) -> Result<Option<ListedChange>, Error> {
        let cursor = &mut self.cursor;
        let field = rawcode(cursor.array("a field's id")?);
        let at_type = cursor.clone();
        let value_type = cursor.u32("a value's type")?;
        let (level, data) = match self.has_levels {
            true => (cursor.u32("a level")?, cursor.u32("a data column")?),
            false => (0, 0),
        };
        let value = match value_type {
            0 => cursor.i32("a value")?.to_string(),
            1 | 2 => cursor.f32("a value")?.to_string(),
            3 => {
                let text = String::from_utf8_lossy(cursor.terminated("a text")?);
                let text = self.strings.resolve(&text);
                let text = text[..text.floor_char_boundary(limits::OBJECT_TEXT_BYTES)].trim();
                text.replace(char::is_control, " ")
            }
            _ => {
                return Err(
                    at_type.error(format!("`{id}` has a value of the unknown type {value_type}"))
                );
            }
        };
        cursor.u32("the end of a change")?;

        let Some(field) = field else { return Ok(None) };
        _ = writeln!(self.text, "{id} {field} {level} = {value}");
        if self.text.len() > limits::FILE_BYTES {
            let most = limits::FILE_BYTES >> 20;
            return Err(
                cursor.error(format!("its values are over the limit of {most} MiB as text"))
            );
        }
        let end = self.text.len() - 1;
        Ok(Some(ListedChange { field, level, data, span: end - value.len()..end }))
    }
}

/// An id is any four bytes but zeros, as it is in a script.
fn rawcode(bytes: [u8; 4]) -> Option<Rawcode> {
    (bytes != [0; 4]).then_some(Rawcode::from_u32(u32::from_be_bytes(bytes)))
}
