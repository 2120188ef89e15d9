//! Several files as one input: each is its name, a line break and its contents, with `\n@@` between them.

use hotcast_data::Source;

const SEPARATOR: &[u8] = b"\n@@";

/// The files, each with `folder` before its name.
pub(crate) fn split(folder: &str, mut input: &[u8]) -> Vec<Source> {
    let mut files = Vec::new();
    while !input.is_empty() {
        let (file, rest) = cut(input, SEPARATOR);
        let (name, contents) = cut(file, b"\n");
        files.push(Source::new(format!("{folder}{}", String::from_utf8_lossy(name)), contents));
        input = rest;
    }
    files
}

pub(crate) fn join(files: &[(&str, &[u8])]) -> Vec<u8> {
    let files = files.iter().map(|&(name, contents)| [name.as_bytes(), b"\n", contents].concat());
    Vec::from_iter(files).join(SEPARATOR)
}

fn cut<'a>(bytes: &'a [u8], mark: &[u8]) -> (&'a [u8], &'a [u8]) {
    match bytes.windows(mark.len()).position(|window| window == mark) {
        Some(at) => (&bytes[..at], &bytes[at + mark.len()..]),
        None => (bytes, &[]),
    }
}
