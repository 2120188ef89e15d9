//! Files as text: the one place that knows about encodings and line endings.

mod location;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use hotcast_diagnostic::LineIndex;

pub(crate) use location::{Located, Location, Position};

use crate::{Error, Source, limits};

/// Which kind of layer a file belongs to. Later ones win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The host's own data, or a pack's.
    Bundled,
    /// A `--data` folder.
    GameData,
    /// The map.
    Map,
}

/// Who wrote a file, which says how strictly its values are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// Hotcast's own formats, in which a doubtful value is an error.
    Own,
    /// The game's tables and profiles, whose quirks are tolerated.
    Game,
    /// The Object Editor, which means each value as it is, and checks few.
    Editor,
}

/// A decoded file.
pub(crate) struct Text {
    path: PathBuf,
    layer: Layer,
    dialect: Dialect,
    content: Arc<str>,
    /// Where the first byte that could not be decoded is in `content`.
    first_undecodable: Option<usize>,
    /// Built on first use: most files never need a line number.
    line_index: OnceLock<LineIndex>,
}

impl Text {
    /// Decodes UTF-8, or UTF-16 that has a byte order mark. Other bytes become U+FFFD and are no error,
    /// since the game's own tables have some.
    pub(crate) fn decode(source: &Source, layer: Layer) -> Result<Arc<Self>, Error> {
        let dialect = if layer == Layer::GameData { Dialect::Game } else { Dialect::Own };
        Self::decode_as(source, layer, dialect)
    }

    /// The same for a file that is not in its layer's usual dialect.
    pub(crate) fn decode_as(
        source: &Source,
        layer: Layer,
        dialect: Dialect,
    ) -> Result<Arc<Self>, Error> {
        source.check_size(limits::FILE_BYTES)?;
        let (content, _, is_malformed) = encoding_rs::UTF_8.decode(&source.bytes);
        if content.contains('\0') {
            let cause = "the file is not text, or is UTF-16 with no byte order mark";
            return Err(Error::in_file(&source.path, cause).help("save it as UTF-8 text"));
        }
        let content =
            if content.contains('\n') { content } else { Cow::Owned(content.replace('\r', "\n")) };
        let first_undecodable =
            is_malformed.then(|| content.find(char::REPLACEMENT_CHARACTER)).flatten();
        Ok(Arc::new(Self {
            first_undecodable,
            ..Self::new(&source.path, layer, dialect, &content)
        }))
    }

    /// A map's binary file, written out so that each line begins with the id of the object that it is about.
    pub(crate) fn of_objects(path: &Path, listing: String) -> Arc<Self> {
        Arc::new(Self::new(path, Layer::Map, Dialect::Editor, &listing))
    }

    fn new(path: &Path, layer: Layer, dialect: Dialect, content: &str) -> Self {
        Self {
            path: path.into(),
            layer,
            dialect,
            content: content.into(),
            first_undecodable: None,
            line_index: OnceLock::new(),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn content(&self) -> &str {
        &self.content
    }

    /// The lines of some content, whose endings may be of several kinds.
    pub(crate) fn split_lines(content: &str) -> impl Iterator<Item = &str> + Clone {
        // A table's lines are so short that a plain scan beats a search.
        let mut rest = content;
        std::iter::from_fn(move || {
            let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (line, ending) = rest.split_at(end.or((!rest.is_empty()).then_some(rest.len()))?);
            rest = ending.strip_prefix("\r\n").or(ending.get(1..)).unwrap_or_default();
            Some(line)
        })
    }

    /// Each line that is not blank, trimmed.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        // Old editors end a file with Ctrl-Z, and joining files leaves byte order marks inside.
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\x1a' | '\u{feff}');
        let lines = Self::split_lines(&self.content).map(move |line| line.trim_matches(is_padding));
        lines.filter(|line| !line.is_empty())
    }

    /// The location of a range of bytes.
    pub(crate) fn at(self: &Arc<Self>, span: Range<usize>) -> Location {
        // The size limit keeps every offset within 32 bits.
        let offset = |offset: usize| self.content.floor_char_boundary(offset) as u32;
        Location { file: Arc::clone(self), span: offset(span.start)..offset(span.end) }
    }

    /// The location of `part`, which is a slice of this file's content.
    pub(crate) fn locate(self: &Arc<Self>, part: &str) -> Location {
        let start = part.as_ptr().addr() - self.content.as_ptr().addr();
        self.at(start..start + part.len())
    }

    fn line_index(&self) -> &LineIndex {
        self.line_index.get_or_init(|| LineIndex::new(&self.content))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: impl Into<Vec<u8>>) -> Result<Arc<Text>, Error> {
        Text::decode(&Source::new("a.txt", bytes), Layer::GameData)
    }

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let variants = [
            "é=1\nb=2\n".into(),
            "é=1\r\n\r\nb=2".into(),
            "é=1\rb=2\r\x1a".into(),
            "\u{feff}é=1\nb=2".into(),
            "é=1\rb=2\r\n".into(),
            utf16("\u{feff}é=1\r\nb=2", u16::to_le_bytes),
            utf16("\u{feff}é=1\r\nb=2", u16::to_be_bytes),
        ];
        for bytes in variants {
            assert_eq!(Vec::from_iter(decode(bytes).unwrap().lines()), ["é=1", "b=2"]);
        }
    }

    #[test]
    fn one_broken_character_does_not_spoil_the_rest() {
        let bytes = ["Молния\n".as_bytes(), &"Я".as_bytes()[..1]].concat();
        assert_eq!(decode(bytes).unwrap().content(), "Молния\n\u{fffd}");
    }

    #[test]
    fn what_is_not_text_is_refused() {
        let cause = |bytes: Vec<u8>| decode(bytes).err().unwrap().to_string();
        assert!(cause(utf16("a=1", u16::to_le_bytes)).contains("no byte order mark"));
        assert!(cause(vec![b' '; limits::FILE_BYTES + 1]).contains("32 MiB"));
    }

    #[test]
    fn columns_count_characters() {
        let text = decode("a\r\néé=x").unwrap();
        let at = text.locate(text.content().split_once('=').unwrap().1);
        assert_eq!((at.line(), at.text()), (2, "x"));
        assert_eq!(Error::at(&at, "wrong").to_string(), "a.txt:2:4: wrong");
    }
}
