//! A user's text: decoding it, numbering its lines and quoting it.

use std::borrow::Cow;
use std::path::Path;

use crate::FileError;

/// Decodes UTF-8, or UTF-16 that has a byte order mark.
///
/// # Errors
///
/// At the first byte that is neither.
pub fn decode<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, FileError> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if !is_malformed {
        return Ok(text);
    }
    let start = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
    let cause = format!("this is not {} text", encoding.name());
    Err(FileError::in_text(path, text, start..start + 1, cause).help("save the file as UTF-8"))
}

/// A user's text as a message shows it: in backticks, on one line, and cut short if it is long.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{}{ellipsis}`", String::from_iter(shown))
}

/// Where a text's lines start. They end with LF, CR or both.
#[derive(Clone, Debug)]
pub struct LineIndex(Vec<usize>);

impl LineIndex {
    /// Scans a text.
    pub fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let ends = (0..bytes.len()).filter(|&at| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        });
        Self(std::iter::once(0).chain(ends.map(|end| end + 1)).collect())
    }

    /// The line that a byte is on, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }

    /// The first byte of that line.
    pub fn line_start(&self, offset: usize) -> usize {
        self.0[self.line(offset) - 1]
    }
}

impl Default for LineIndex {
    fn default() -> Self {
        Self::new("")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_in_a_code_page_is_refused_at_its_first_wrong_byte() {
        let error = decode(Path::new("a.j"), b"a\r\nb = '\xe9'").unwrap_err();
        assert_eq!(error.to_string(), "a.j:2:6: this is not UTF-8 text; save the file as UTF-8");
    }

    #[test]
    fn quoted_text_stays_short_and_on_one_line() {
        assert_eq!(quote("a\nb"), "`a b`");
        assert_eq!(quote(&"x".repeat(99)), format!("`{}...`", "x".repeat(60)));
    }
}
